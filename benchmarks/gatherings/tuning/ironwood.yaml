game: master
characters:
  - name: Kasimir
    self_loathing: 0
    weariness: 3
    more_than_human: [track, water]
    less_than_human: [crawls, moon]
    connections: [Agnes, Piet]
  - name: Sister Moth
    self_loathing: 2
    weariness: 1
    more_than_human: [heal, caused]
    less_than_human: [whisper, praying]
    connections: [Ruben, Hanne]
  - name: Ladle
    self_loathing: 1
    weariness: 2
    more_than_human: [poison, milk]
    less_than_human: [count, spoons]
    connections: [Oskar, Trude]
lines:
  - "Annika: The warden says the pass is shut until noon, so we have all evening. Narrator, My Life with Master, please."
  - "Matteo: Whose socks are on the stove? They are starting to cook."
  - "Jorun: Mine. Leave them, they're nearly done."
  - "Annika: Your Master is the Abbot Severin. He has a monastery on a glacier, and he's keeping something in the ice."
  - "Wojtek: I am his dog."
  - "Annika: You have to be more or less a person."
  - "Wojtek: Then I'm the man who used to look after the dogs, and there are no more dogs. Kasimir."
  - "Jorun: I'd like to be a nun who came to the wrong monastery and was too polite to leave."
  - "Matteo: And I cook. Naturally. I have no name, they just shout Soup."
  - "Annika: Fine. Everybody has one marvel and one defect, and each has an exception."
  - "Wojtek: He can track anyone, anywhere, unless they've crossed water."
  - "Jorun: Is snow water?"
  - "Annika: For his sake, no."
  - "Wojtek: And he crawls on all fours, except under a full moon. Then he stands up like a gentleman."
  - "Matteo: A backwards werewolf."
  - "Wojtek: Exactly so."
  - "Jorun: She's called Sister Moth. She can heal any wound, except one she caused herself."
  - "Annika: Oh, I'm going to use that."
  - "Jorun: I know you are. Has anyone got tape? My heel has opened again."
  - "Matteo: Top of my pack. So, no poison can harm me, I taste everything for the Abbot. Unless it's in milk."
  - "Wojtek: This is just your lactose."
  - "Matteo: It is art from suffering."
  - "Annika: And the defect?"
  - "Jorun: He could have no sense of smell."
  - "Matteo: For a cook? Too cruel, no. He can't count. Except spoons."
  - "Annika: Points, everyone. Three, shared between Self-Loathing and Weariness."
  - "Wojtek: After today? Weariness three, and nothing for the other."
  - "Jorun: Two and two."
  - "Annika: That's four."
  - "Jorun: It's the altitude. Two Self-Loathing, one Weariness. And her Less is that she can only whisper, except when she's praying."
  - "Matteo: For me one of loathing and two of weariness. And I've changed my mind, Soup is undignified. He is Ladle."
  - "Wojtek: Much more dignified."
  - "Annika: Now the village. Two people each that you'd like to be loved by."
  - "Matteo: Oskar, who brings up the cheese, and his mother Trude, who once asked for a recipe."
  - "Jorun: Ruben the postman. He's the one who gave her the wrong directions, and she forgives him. And Hanne, a girl with a cough."
  - "Annika: Wojtek?"
  - "Wojtek: Agnes. She bought the last puppy."
  - "Annika: And?"
  - "Wojtek: The puppy."
  - "Annika: A human, please."
  - "Wojtek: Then Piet, the ferryman. Everybody I lose, I lose at Piet's, so we've got talking."
  - "Annika: Fear five, I think, and Reason three."
  - "Jorun: Now they really are burning. One moment."
  - "Matteo: Lights go off at ten, remember."
  - "Annika: Then we'll finish by head torch. Narrator, we have our minions, you can start the game."
