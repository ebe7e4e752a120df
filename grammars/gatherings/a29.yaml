game: master
gm: Astrid
master: {name: Lady Vinterberg, needs: [warmth], wants: [son], fear: 5}
town: Skarvik
reason: 4
characters:
  - {name: Knut, player: Mikko, self_loathing: 1, weariness: 2, more_than_human: [cold, touched], less_than_human: [talk, drunk], connections: [Aino, Pastor Holm]}
  - {name: Little Ash, player: Freja, self_loathing: 2, weariness: 1, more_than_human: [chimney, lit], less_than_human: [remember, smell], connections: [Sigrid, Olle]}
  - {name: Mister Tallow, player: Jonas, self_loathing: 3, weariness: 0, more_than_human: [persuade, mothers], less_than_human: [melts, night], connections: [Ebba]}
lines:
  - "Freja: The sauna needs one more hour, Mikko says."
  - "Mikko: Yes."
  - "Astrid: Then we have time. I suggest the [Master:game] game. | proposes table"
  - "Jonas: Good, it's dark at three anyway. | agrees"
  - "Freja: Astrid should lead it, she has the book. | runs Astrid"
  - "Astrid: Okay. A fishing town. What do we call it? | asks table town"
  - "Jonas: [IKEA:town]. | jokes table"
  - "Freja: [Skarvik:town]. | proposes table"
  - "Astrid: [Skarvik:town]. And in the big house lives [Lady Vinterberg:master]. | declares table"
  - "Jonas: She takes [the warmth from people's houses:needs], I think, because she wants [to thaw her frozen son:wants]. | proposes table"
  - "Astrid: Oh, that is terrible. Yes to both. | agrees"
  - "Astrid: How frightening is she? | asks table fear"
  - "Freja: [Five:fear]? And Reason [four:reason], they are Lutherans. | proposes table"
  - "Astrid: Agreed. Mikko, your servant. | agrees ; asks Mikko name"
  - "Mikko: [Knut:name]. | declares Mikko"
  - "Astrid: Tell something more. | asks Mikko more_than_human"
  - "Mikko: [Does not feel cold, unless he is touched:more_than_human]. | declares Mikko"
  - "Astrid: And less than human? | asks Mikko less_than_human"
  - "Mikko: [Cannot talk, except when drunk:less_than_human]. | declares Mikko"
  - "Jonas: You are supposed to invent someone."
  - "Astrid: Weariness? | asks Mikko weariness"
  - "Mikko: [Two:weariness]. | declares Mikko"
  - "Astrid: So self-loathing is [one:self_loathing]. | declares Mikko"
  - "Freja: Did someone take in the beer from the snow? It will burst."
  - "Jonas: Henrik did, before he drove."
  - "Freja: So I am a sweep's child, [Little Ash:name], and [she can get in by any chimney, unless the fire is lit:more_than_human], and, what was it, yes, [she can't remember people, except by smell:less_than_human]. | declares Freja"
  - "Freja: And [two:self_loathing] in self-hate, [one:weariness] in weariness. | declares Freja"
  - "Jonas: I am the butler, made of wax. [Mister Candle:name]. | declares Jonas"
  - "Jonas: No, better, [Mister Tallow:name]. [He can persuade anyone, except mothers:more_than_human]. | declares Jonas"
  - "Freja: And [he melts if he goes outside, except at night:less_than_human]? | proposes Jonas"
  - "Jonas: Exactly so. | agrees"
  - "Astrid: Points? | asks Jonas self_loathing"
  - "Jonas: Self-loathing [three:self_loathing], weariness [none:weariness]. | declares Jonas"
  - "Astrid: And who do they watch through the windows? | asks all connections"
  - "Mikko: [Aino:connections]. [Pastor Holm:connections]. | declares Mikko"
  - "Freja: The net-mender [Sigrid:connections] and her boy [Olle:connections]. | declares Freja"
  - "Jonas: Only [Ebba:connections], who sells matches. It's a dangerous love. | declares Jonas"
  - "Freja: Is there more coffee before we begin?"
  - "Mikko: In the thermos."
  - "Astrid: Now we begin. The sun went down in November and has not come back. | begins"
