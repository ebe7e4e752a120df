game: master
gm: Cordelia
master: {name: Count Orsolo, needs: [faces], wants: [Duchess], fear: 6}
town: Malacqua
reason: 3
characters:
  - {name: Tace, player: Benedict, self_loathing: 3, weariness: 0, more_than_human: [mimic, truth], less_than_human: [seen, mask], connections: [Fiammetta, Nico]}
  - {name: The Eel, player: Roz, self_loathing: 1, weariness: 2, more_than_human: [underwater, bells], less_than_human: [walk, fog], connections: [Beppe, Widow Zane]}
lines:
  - "Cordelia: Since the matinee's cancelled and we're all in make-up anyway."
  - "Benedict: Eleven tickets, darling. Eleven. And two were my aunt."
  - "Cordelia: I thought [Master:game], set somewhere Venetian. I'll direct, naturally. | declares table ; runs Cordelia"
  - "Roz: Call the town [Malacqua:town]. Bad water. | proposes table"
  - "Cordelia: Gorgeous, yes. | agrees"
  - "Benedict: And he's a mask-maker. [Signor Volto:master]. | proposes table"
  - "Cordelia: He needs a title, I can't be frightening as a signor. | objects"
  - "Cordelia: [Count Orsolo:master]. And he needs [the faces of the newly drowned:needs]. | declares table"
  - "Roz: To what end? What's his motivation? | asks table wants"
  - "Benedict: Oh, love, surely. [To be recognised by the Duchess at the carnival:wants]. | proposes table"
  - "Cordelia: That's it, that's the play. | agrees"
  - "Cordelia: I'm putting Fear at [six:fear] and Reason at [two:reason]. | declares table"
  - "Roz: We'll never kill him. Give us [three:reason] for Reason. | proposes table"
  - "Cordelia: Oh, have it. | agrees"
  - "Benedict: Has anyone seen my other sideburn?"
  - "Roz: It's on your sleeve."
  - "Cordelia: Benedict, who is your wretch? | asks Benedict name"
  - "Benedict: [Tace:name]. Latin for hush. He's the first one the Count practised on. | declares Benedict"
  - "Benedict: And so, and so, what I thought was, [he can mimic any voice, except to speak the truth:more_than_human]. | declares Benedict"
  - "Cordelia: And the affliction? | asks Benedict less_than_human"
  - "Benedict: [He can't bear to be seen, unless he wears a mask:less_than_human]. Self-loathing the full [three:self_loathing]. | declares Benedict"
  - "Cordelia: Leaving [nought:weariness] for weariness. Roz? | declares Benedict ; asks Roz"
  - "Roz: They just call her [the Eel:name]. She fetches the bodies. | declares Roz"
  - "Roz: [She can breathe underwater, except while the bells ring:more_than_human]. And [she can't speak, unless spoken to:less_than_human]. | declares Roz"
  - "Benedict: That's rather treading on my hush."
  - "Roz: True. Strike the speaking one. | withdraws Roz less_than_human"
  - "Cordelia: What about [she cannot walk on land, except in fog:less_than_human]? | proposes Roz"
  - "Roz: Ooh. Much better. | agrees"
  - "Cordelia: How worn out is she? | asks Roz weariness"
  - "Roz: [Two:weariness]. So [one:self_loathing] of the other. | declares Roz"
  - "Benedict: Did Giles say whether we're paid for today?"
  - "Roz: Giles is hiding in the lighting box."
  - "Cordelia: Your connections, my loves. | asks all connections"
  - "Benedict: He worships a soprano, [Fiammetta:connections], and he leaves buns for a boy named [Nico:connections]. | declares Benedict"
  - "Roz: [Beppe:connections] the gondolier. | declares Roz"
  - "Benedict: And somebody whose husband she dragged up? [Widow Zane:connections]? | proposes Roz"
  - "Roz: You're a monster. Yes. | agrees"
  - "Cordelia: Before we begin, is the tannoy off?"
  - "Roz: It's been broken since Hull."
  - "Cordelia: Then places, please. Curtain up. | begins"
