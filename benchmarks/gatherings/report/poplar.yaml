game: society
characters:
  - name: Isadora Penhale
    virtue: [singing]
    fault: [temper]
    lover: [Carlyon]
    unmarried_because: [smuggler]
  - name: Winifred Ames
    virtue: [patience]
    fault: [novels]
    lover: [Thackeray]
    unmarried_because: [twin]
  - name: Charlotte Dunmore
    virtue: [frankness]
    fault: [greed]
    lover: [Ellery]
    unmarried_because: [poor]
lines:
  - "Aoife: The driver says two more hours. Narrator, the back row of the coach wants to play Society."
  - "Ruth: Keep it down, the basses are asleep."
  - "Kwame: The basses were asleep in the Sanctus."
  - "Aoife: I'll be the gentlemen. I need a name from each of you, and why you're still a Miss."
  - "Ruth: I've always wanted to be a Winifred."
  - "Kwame: Nobody has always wanted that."
  - "Ruth: Winifred Ames. And every man who comes to court her ends up marrying her twin."
  - "Lottie: How many can the twin marry?"
  - "Ruth: She's on her third. She's very unlucky."
  - "Kwame: Mine's Cornish and windswept. Isadora Penhale. The trouble is her father's a smuggler and everybody knows."
  - "Lottie: Is it cheating if I'm just Charlotte?"
  - "Aoife: Nobody's called you that since the font. Have it. Charlotte what?"
  - "Lottie: What did that sign say? Dunmore. Charlotte Dunmore, three miles."
  - "Aoife: And she's unmarried because?"
  - "Lottie: She's plain. No, hang that, she's stunning. She's just poor."
  - "Ruth: Has anybody a mint? I can't do sideways on these roads."
  - "Kwame: Throat sweet. Look at the horizon."
  - "Aoife: Who's destiny got lined up for Isadora?"
  - "Kwame: It has to be the customs officer, doesn't it? Lieutenant Carlyon. He comes to search the cellar and stays for her singing."
  - "Lottie: Soprano?"
  - "Kwame: Alto. He's a man of substance."
  - "Ruth: Thank you."
  - "Lottie: I'll have a Mr. Ellery, with nine thousand a year and everyone sucking up to him. She tells him his house is ugly. So it's her frankness."
  - "Aoife: That he prizes, yes. Ruth, are you well enough for a man?"
  - "Ruth: A small one. Dr. Thackeray. He's the only person who can tell them apart."
  - "Aoife: How?"
  - "Ruth: By her patience. He takes ages to finish a sentence and she lets him. He thinks it's the finest thing he ever saw."
  - "Kwame: Did anyone pick up the music stands, by the way?"
  - "Lottie: Gerald had them."
  - "Kwame: Did anyone pick up Gerald?"
  - "Aoife: He's down the front. Faults, now, and we all get a say. Isadora."
  - "Ruth: Always late."
  - "Lottie: That's only Kwame. Give her a temper. She throws things off cliffs."
  - "Ruth: Yes, temper's more Cornish."
  - "Kwame: I'll take the temper and resent the other thing."
  - "Aoife: Charlotte?"
  - "Kwame: Greed. She leaves every ball with a ham in her reticule."
  - "Lottie: I would, too. Done."
  - "Aoife: It's hard to think of one for Winifred."
  - "Lottie: Envy, surely, with the sister."
  - "Ruth: Oh, I don't think she minds, they were dreadful men. Could she read too many novels? And think everyone's a murderer?"
  - "Kwame: With three dead brothers-in-law she may be on to something. Novels, yes."
  - "Aoife: Novels has it. There's no table, so phones go in my hat."
  - "Ruth: I'm feeling a bit better, actually."
  - "Lottie: Roundabout."
  - "Aoife: Quick, while she lasts. Narrator, from the top, please, let's play."
