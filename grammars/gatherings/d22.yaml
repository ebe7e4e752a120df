game: conscience
gm: Leader
lines:
  - "Al: It's [the Conscience Bag:game] we want. | declares table"
  - "Al: I'm playing [Marshal Teague:name]. | declares Al"
  - "Bo: My character's called [Juno:name]. | declares Bo"
  - "Leader: What is Marshal Teague's noble aspiration, and what dark desire? | asks Al noble_aspiration"
  - "Al: [To bring the law to the valley:noble_aspiration], but he wants [to be feared:dark_desire]. | declares Al"
  - "Leader: What is Juno's noble aspiration? | asks Bo noble_aspiration"
  - "Bo: Good question."
  - "Al: You said something about a well."
  - "Bo: Oh yeah, [dig a well for the town:noble_aspiration]. | declares Bo"
  - "Leader: What is Juno's dark desire? | asks Bo dark_desire"
  - "Al: Is that the doorbell?"
  - "Bo: It's next door."
  - "Al: Sounded like ours."
  - "Bo: Anyway. [Revenge:dark_desire]. | declares Bo"
  - "Bo: Okay, start the game. | begins"
