game: society
gm: Carys
characters:
  - {name: Angharad Pryce, player: Bethan, lover: [Mr. Lucian Thorne], virtue: [poetry], fault: [dramatic], unmarried_because: [vow], plot_points: [[storm], [reads], [abbey]]}
  - {name: Maria Selwyn, player: Non, lover: [Dr. Fairlie], virtue: [common sense], fault: [mean], unmarried_because: [sister], plot_points: [[bill], [snowed], [ring]]}
  - {name: Sophy Tremlett, player: Lowri, lover: [Lord Penhallow], virtue: [laugh], fault: [flirt], unmarried_because: [choose], plot_points: [[wrong man]]}
wants:
  - {from: Sophy Tremlett, of: Angharad Pryce, want: [sonnet]}
  - {from: Angharad Pryce, of: Maria Selwyn, want: [publish]}
lines:
  - "Lowri: Who's had the top bunk? There's sand in it already."
  - "Non: It's a caravan, Lowri, it comes with sand."
  - "Carys: Right, bride picks. What are we playing, Beth? | asks table game"
  - "Bethan: [The Austen one:game], obviously. | declares table"
  - "Carys: Then chief bridesmaid's GM. | runs Carys"
  - "Bethan: I'm [Angharad Pryce:name], and I walk about on cliffs, and [I made a vow never to marry:unmarried_because] when I was fourteen and told everyone. | declares Bethan"
  - "Lowri: And her true love is [Dai from the tyre place:lover]. | jokes Bethan"
  - "Bethan: I'm having him in real life, give me one night off. [Mr. Lucian Thorne:lover]. | declares Bethan"
  - "Carys: What does he fall for? | asks Bethan virtue"
  - "Bethan: [Her poetry:virtue]. | declares Bethan"
  - "Carys: Girls, what's wrong with her? | asks Bethan fault"
  - "Non: [Overdramatic:fault]. | proposes Bethan"
  - "Lowri: Oh, God, aye. | agrees"
  - "Bethan: I have never been so insulted. I want [a storm:plot_points], and [he reads her diary:plot_points], and [a kiss in a ruined abbey:plot_points]. | declares Bethan"
  - "Non: Is there a corkscrew in this place?"
  - "Carys: It's prosecco, mun. Who are you being? | asks Non name"
  - "Non: [Maria Selwyn:name]. Said like Mariah. | declares Non"
  - "Carys: Why's she on the shelf? | asks Non unmarried_because"
  - "Non: [Her sister pinched her fiance:unmarried_because]. | declares Non"
  - "Lowri: That happened to Siwan Tŷ Capel, that did."
  - "Non: She's got [common sense:virtue], and there's a nice [Mr. Bunce:lover] who appreciates it. | declares Non"
  - "Bethan: You can't swoon over a Bunce."
  - "Non: No, you can't, can you? Rub him out. | withdraws Non lover"
  - "Lowri: Fault is she's [mean with money:fault]. Four pound twenty you asked me for, for petrol. | proposes Non"
  - "Non: And I'm still waiting. Fine. | agrees"
  - "Carys: Lowri, while she's thinking. | asks Lowri"
  - "Lowri: [Sophy Tremlett:name], [too many offers and she can't choose:unmarried_because], ends up with [Lord Penhallow:lover] because he loves [her laugh:virtue]. | declares Lowri"
  - "Carys: That one's [a shocking flirt:fault], I'm not even putting it to a vote. | declares Lowri"
  - "Lowri: At some point [she gets engaged to the wrong man:plot_points]. That's all I've got. | declares Lowri"
  - "Non: [Dr. Fairlie:lover]. And [they row over his bill:plot_points], [they get snowed in:plot_points], and [she buys the ring herself:plot_points]. | declares Non"
  - "Bethan: Mam's sent another photo of the napkins."
  - "Carys: Ignore it. Anybody want anything off anybody? | asks table"
  - "Lowri: [Sophy:want_from] wants [a sonnet to pass off as her own:want] from [Angharad:want_of]. | declares table"
  - "Carys: Would [Angharad:want_from] be after [money to publish her book:want] from [Maria:want_of]? | proposes table"
  - "Bethan: She would, and good luck to her. | agrees"
  - "Non: We'll start now in a minute, I need a wee first."
  - "Lowri: You have to hold the door with your foot."
  - "Carys: Everyone back? Tidy. Away we go, then, ladies. | begins"
