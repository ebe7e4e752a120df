game: society
characters:
  - name: Marianne Oakes
    virtue: [garden]
    fault: [stubborn]
    lover: [Whitlock]
    unmarried_because: [jilted]
  - name: Letitia Crane
    virtue: [French]
    fault: [sherry]
    lover: [Beaumont]
    unmarried_because: [mother]
  - name: Dorothea Pike
    virtue: [kindness]
    fault: [curiosity]
    lover: [Ferrars]
    unmarried_because: [shy]
lines:
  - "Winston: That rain's set in. Nobody's digging anything today."
  - "Hyacinth: Then get your game out, you've been carrying it round since Easter."
  - "Winston: Narrator, four of us in a shed would like to play Society."
  - "Derek: Do I have to be a woman?"
  - "Winston: You get to be a woman, Derek."
  - "Bev: I'll go, before I lose it. Marianne Oakes. She was jilted at the church door and she's not been near a man since."
  - "Hyacinth: Who by?"
  - "Bev: Some rat called Simmons. He's not in it, he's gone to Canada."
  - "Winston: So who's the one she's meant for?"
  - "Bev: Mr. Whitlock, who's just taken the big house. He looks over the wall and falls in love with her garden."
  - "Derek: He's not seen your leeks, then."
  - "Bev: That was rust, and it came from your side."
  - "Hyacinth: I shall be Lady Letitia."
  - "Winston: Just a Miss, I'm afraid. You're gentry, not nobility."
  - "Hyacinth: For now. Miss Letitia Crane."
  - "Derek: Is there any more in that flask?"
  - "Hyacinth: A drop. Use the lid."
  - "Winston: What's kept Miss Crane on her own?"
  - "Hyacinth: Her mother frightens them off. She asks to see their accounts."
  - "Derek: Could mine be called Doris? After the wife's mum?"
  - "Bev: It's a bit modern. Dorothea's near enough."
  - "Derek: Dorothea, then. Dorothea Pike. I don't know anything else about her."
  - "Winston: What's she like at a party?"
  - "Derek: Stood by the coats. That's it, really, she's too shy. Nobody's ever got a word out of her to propose to."
  - "Hyacinth: Bless her. She needs a gentle one."
  - "Derek: Who was that lad in the film, with the hair? Ferrars. I'll have a Mr. Ferrars."
  - "Winston: And he notices what?"
  - "Derek: Her kindness. She moves snails off the path."
  - "Bev: You put yours over my fence."
  - "Hyacinth: I want a foreigner. The Comte de Beaumont, who got out with the jewels. And it's her French he treasures, because nobody else in Dorset can talk to him."
  - "Winston: It's coming in by the window, shift the seed trays. Ta. Now we give each other a fault."
  - "Derek: Marianne's stubborn."
  - "Bev: She is not."
  - "Derek: She is."
  - "Bev: She is not, and I'll sit here all day. Oh. Yes, all right, put it down."
  - "Winston: Letitia?"
  - "Bev: Pride?"
  - "Hyacinth: I don't consider that a fault. Try again."
  - "Derek: Too fond of the sherry."
  - "Hyacinth: Now that I can play. Sherry."
  - "Winston: And our Dorothea, by the coats."
  - "Hyacinth: She goes through the pockets. Not to steal, only to know. Curiosity."
  - "Derek: Curiosity, aye. It's the quiet ones."
  - "Winston: Telephones in the trug, please."
  - "Derek: Mine's not been charged since Sunday."
  - "Winston: It's only for holding. Well, Narrator, I believe the ladies are at home. Let's make a start."
