game: society
gm: Ewa
characters:
  - {name: Isadora Lyle, player: Tom, lover: [Mr. Carrow], virtue: [curiosity], fault: [snoop], unmarried_because: [India], plot_points: [[telescope], [locked room], [comet]]}
  - {name: Mrs. Anne Devereux, player: Grandad, lover: [Admiral Stokes], virtue: [steadiness], fault: [stubborn], unmarried_because: [widow], plot_points: [[whist], [son], [seaside]]}
wants:
  - {from: Isadora Lyle, of: Mrs. Anne Devereux, want: [key]}
  - {from: Admiral Stokes, of: Isadora Lyle, want: [good word]}
lines:
  - "Grandad: Is it recording? I don't want to end up on the internet."
  - "Ewa: It only listens for the game. Tom, is the baby down?"
  - "Tom: She's down. Nobody flush anything."
  - "Ewa: Quietly, then. I was going to do Master but it's too shouty, so it's [Society:game], with me running. | declares table ; runs Ewa"
  - "Grandad: Your nan had all those books. I know more than you'd think."
  - "Ewa: You first, then. | asks Grandad"
  - "Grandad: Does she have to be a young slip of a thing? I'd sooner she was [a widow, and not over it:unmarried_because]. | declares Grandad"
  - "Ewa: That's fine. Name? | asks Grandad name"
  - "Grandad: [Mrs. Anne Devereux:name]. | declares Grandad"
  - "Tom: And who comes along? | asks Grandad lover"
  - "Grandad: Navy man. [Admiral Stokes:lover]. He's been chucked about at sea all his life, and what he likes is [her steadiness:virtue]. | declares Grandad"
  - "Tom: Which is a nice way of saying [stubborn:fault]. | proposes Grandad"
  - "Ewa: I think that has to be it. | agrees"
  - "Grandad: I don't know where you'd get that from."
  - "Tom: Have you rung the surgery about your knee?"
  - "Grandad: I have not."
  - "Ewa: Three moments for the romance. | asks Grandad plot_points"
  - "Grandad: [She thrashes him at whist:plot_points]. | declares Grandad"
  - "Grandad: Then, let's see. [Her son objects:plot_points]. | declares Grandad"
  - "Ewa: And to finish, [a big cathedral wedding:plot_points]? | proposes Grandad"
  - "Grandad: No, no, no fuss. | objects"
  - "Grandad: [A day at the seaside:plot_points]. That's how I did it. | declares Grandad"
  - "Tom: Was that her? Shh."
  - "Ewa: That's the dishwasher. Go on, yours. | asks Tom"
  - "Tom: I've had three hours' sleep. Um. Niece. His, her niece. [Isadora Lyle:name]. [Just back from India and knows nobody:unmarried_because]. | declares Tom"
  - "Ewa: Virtue? | asks Tom virtue"
  - "Tom: [Sleeps through the night:virtue]. | jokes Tom"
  - "Tom: No. [Curiosity:virtue]. And he's an astronomer, [Mr. Carrow:lover]. | declares Tom"
  - "Grandad: She'll be [a snooper:fault], then. | proposes Tom"
  - "Tom: Yep, makes sense. | agrees"
  - "Tom: So [she breaks his telescope:plot_points], [she's caught in the locked room:plot_points], [he names a comet after her:plot_points]. | declares Tom"
  - "Ewa: Then [Isadora:want_from] probably wants [the key to that room:want] from [her aunt:want_of]. | proposes table"
  - "Tom: Definitely. | agrees"
  - "Ewa: And from [Isadora:want_of], [the Admiral:want_from] wants [a good word put in for him:want]. | declares table"
  - "Grandad: I've no phone to put in. Will the remote do?"
  - "Ewa: Perfect. Narrator, softly please, let us begin. | begins"
