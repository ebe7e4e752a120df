game: society
characters:
  - name: Philippa Grey
    virtue: [fossils]
    fault: [interrupting]
    lover: [Lyell]
    unmarried_because: [mud]
  - name: Amelia Rudd
    virtue: [loyalty]
    fault: [spying]
    lover: [Cavendish]
    unmarried_because: [governess]
  - name: Sophronia Wilde
    virtue: [cheerfulness]
    fault: [exaggeration]
    lover: [Northcote]
    unmarried_because: [engaged, cousin]
  - name: Nell Farthing
    virtue: [piano]
    fault: [stealing]
    lover: [Adair]
    unmarried_because: [young]
lines:
  - "Yuki: Okay, we've got the drama room till the late bus. Narrator, we're playing Society."
  - "Caleb: Does this count as revising Persuasion?"
  - "Yuki: I'm telling my mum it does. Everyone's a lady, I'm the love interests, don't make it weird."
  - "Zainab: I've done a whole page. Philippa Grey, twenty-four, lives at Lyme, collects fossils. No one will marry her because she's always covered in mud."
  - "Ollie: You've drawn her."
  - "Zainab: And that's him. Mr. Lyell. He thinks the fossils are the most attractive thing he's ever seen."
  - "Yuki: So that's her Virtue. Great, Zainab's done, the rest of you are a disgrace."
  - "Caleb: Lady Gaga."
  - "Yuki: Caleb."
  - "Caleb: What's the longest name they had?"
  - "Zainab: Sophronia's pretty long."
  - "Caleb: Sophronia Wilde. With an E."
  - "Maddie: I want to be a sad one. Amelia Rudd. She's had to go and be a governess, so she never meets anyone over nine."
  - "Ollie: Can I be your pupil?"
  - "Maddie: You have to be old enough to get married."
  - "Ollie: Oh, yeah. Okay, I'm twenty-one but I'm the baby of the family and they keep saying I'm too young. Nell Penny."
  - "Caleb: Is that the caretaker?"
  - "Yuki: We've signed the sheet, sir! Yeah, we'll stack them. Thanks."
  - "Ollie: What's less than a penny? Farthing. Change it to Nell Farthing."
  - "Yuki: Caleb, why's Sophronia single?"
  - "Caleb: She isn't, technically. She's been engaged to her cousin since birth and he's in no hurry."
  - "Maddie: So is the cousin the Lover?"
  - "Caleb: Ew, no. It's his friend. Sir Hugo Northcote. He's really depressed and he likes her cheerfulness."
  - "Maddie: Mine's the children's uncle, Mr. Cavendish. He offers her double to work for someone else and she says no, and it's a test, and he loves her loyalty."
  - "Zainab: That's such a red flag."
  - "Maddie: He's got a lake, Zainab."
  - "Ollie: Can I have a highwayman?"
  - "Yuki: He has to be well off."
  - "Ollie: A good highwayman. No, okay, a naval guy. Captain Adair. And it's her piano playing he's into."
  - "Yuki: Faults. You don't choose your own. Philippa is"
  - "Zainab: I've actually got some suggestions on the back."
  - "Yuki: Interrupting."
  - "Maddie: Yep."
  - "Zainab: That's fair."
  - "Caleb: Nell should do the highwayman stuff herself. Stealing. Just spoons and things."
  - "Ollie: Yes! Stealing. Whose crisps are these?"
  - "Maddie: Mine. For Sophronia, is stupid a fault?"
  - "Zainab: It's a bit mean. Exaggeration?"
  - "Caleb: That is the greatest idea anyone's ever had."
  - "Yuki: Exaggeration, then. And Amelia?"
  - "Ollie: Sulking."
  - "Caleb: No, spying. She's got the kids reporting to her."
  - "Maddie: Ooh, I'd rather have spying. Everyone okay with that? Cool."
  - "Yuki: Phones on the block."
  - "Ollie: This is just school."
  - "Yuki: Narrator, we've finished making people, can we start now?"
