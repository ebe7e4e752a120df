game: society
gm: Lakshmi
characters:
  - {name: Henrietta Voss, player: Divya, lover: [Colonel Marchbanks], virtue: [courage], fault: [gambl], unmarried_because: [dowry], plot_points: [[horse], [duel], [letter]]}
  - {name: Cecily Dunmore, player: Tanvi, lover: [Aldous Reed], virtue: [singing], fault: [eavesdrop], unmarried_because: [aunt], plot_points: [[masked ball], [carriage]]}
wants:
  - {from: Henrietta Voss, of: Cecily Dunmore, want: [fifty pounds]}
  - {from: Cecily Dunmore, of: Henrietta Voss, want: [introduction]}
lines:
  - "Divya: Close the door, yaar, otherwise Chinnu will come and want to play."
  - "Tanvi: He's watching the match with Mama, he won't move."
  - "Lakshmi: Okay so this is [Society:game], the Jane Austen one. You two are heroines and I'm everybody else. | declares table ; runs Lakshmi"
  - "Tanvi: So it's this wedding, only with bonnets."
  - "Lakshmi: Exactly that. Names first. | asks all name"
  - "Divya: [Henrietta Voss:name]. Very tall. | declares Divya"
  - "Tanvi: I want to be [Arabella:name] something. [Arabella Dunmore:name]. | declares Tanvi"
  - "Lakshmi: And why is Henrietta still sitting at home? | asks Divya unmarried_because"
  - "Tanvi: [She's doing her MBA first:unmarried_because]. | jokes Divya"
  - "Divya: Shut up. [Her father lost the dowry at cards:unmarried_because]. | declares Divya"
  - "Lakshmi: Oh, then her fault should be [gambling:fault], no? Runs in the family. | proposes Divya"
  - "Tanvi: Hundred percent. | agrees"
  - "Lakshmi: Who's the boy? | asks Divya lover"
  - "Divya: [Colonel Marchbanks:lover], and he likes her for [her courage:virtue], not her face and all. | declares Divya"
  - "Tanvi: What time is the mehendi tomorrow?"
  - "Lakshmi: Card says ten, so one o'clock."
  - "Lakshmi: Tanvi, same questions. | asks Tanvi"
  - "Tanvi: So basically [she has to look after a rich aunt who refuses to die:unmarried_because]. | declares Tanvi"
  - "Divya: And she's in love with [the vicar:lover]. | proposes Tanvi"
  - "Tanvi: Chee, no. | objects"
  - "Tanvi: He's a composer, but with money. [Mr. Aldous Reed:lover]. He heard [her singing:virtue] through a window and he was finished. | declares Tanvi"
  - "Lakshmi: What do we give her for a fault? | asks Tanvi fault"
  - "Divya: [Eavesdropping:fault]. | proposes Tanvi"
  - "Tanvi: One time I did that. Fine, [eavesdropping:fault]. | declares Tanvi"
  - "Lakshmi: Three things that must happen in the love story. | asks Divya plot_points"
  - "Divya: [A runaway horse:plot_points], then [she stops a duel:plot_points], then, uh, [a letter that comes one year late:plot_points]. | declares Divya"
  - "Tanvi: For me [a masked ball:plot_points] and [getting stuck in a carriage:plot_points]. Third I'll tell later. | declares Tanvi"
  - "Divya: Is that Periamma calling? Don't answer, she wants someone to fold saris."
  - "Tanvi: Also Arabella is sounding like a pasta. Change it to [Cecily:name]. | declares Tanvi"
  - "Lakshmi: Done. What do you want from each other? | asks table"
  - "Divya: [I:want_from] need [fifty pounds:want] from [Cecily:want_of], urgently. | declares table"
  - "Tanvi: And [Cecily:want_from] wants [an introduction in London:want] from [Henrietta:want_of]. | declares table"
  - "Divya: Shall we start or eat first?"
  - "Tanvi: I've had four jalebis, I can't look at food."
  - "Lakshmi: Phones in the middle, then. Narrator, let us begin. | begins"
