# Exchanges with the host, at the example tables. tests/support/conversations.py explains the keys.
- {table: society, lines: [{say: "Lydia: Narrator, who is my Lover?", same: true, said: [Hale], never: [humour|Pembury]}]}
- {table: society, lines: [{say: "GM: Narrator, whose Lover is Dr. Lovell?", same: true, said: [Kingsley], never: [Ashworth]}]}
- {table: society, lines: [{say: "GM: Narrator, what does Captain Hale want?", same: true, said: [cottage], never: [letter]}]}
- {table: society, lines: [{say: "GM: Narrator, who invents mysteries?", same: true, said: [Kingsley]}]}
- {table: society, lines: [{say: "GM: Narrator, who was the highwayman?", same: true, said: [no note]}]}
- {table: conscience, lines: [{say: "GM: Narrator, what is Hester's dark desire?", same: true, said: [miller], never: [ferry]}]}
- {table: master, lines: [{say: "GM: Narrator, who is the most weary?", same: true, said: [Bruno], never: [Casper]}]}
- {table: master, lines: [{say: "GM: Narrator, who is Annika?", same: true, said: [Casper]}]}
- table: society
  lines:
    - "GM: Miss Merriman has reached her first plot point"
    - {say: "Lydia: Narrator, what is my next plot point?", said: [ship], never: [glove|knock]}

# The rules as they stand.
- table: society
  lines:
    - {say: "Judith: Narrator, how do I get my phone back?", said: [Nobody holds]}
    - "Clara: I give in to my Fault, Miss Thornton made me"
    - {say: "Judith: Narrator, how do I get my phone back?", said: [Ashworth, respite]}
- {table: master, lines: [{say: "Casper: Narrator, what happens if I win at violence?", said: [7 dice, Horror]}]}
- {table: master, lines: [{say: "Casper: Narrator, explain violence", said: [Fear plus Self-loathing]}]}

# Scenes and notes.
- table: society
  chronicle: [orangery, Mrs. Pratt]
  lines:
    - "Clara: I set the scene in the orangery, with Mr. Pembury and me"
    - {say: "GM: Mrs. Pratt enters the scene", outcome: applied}
    - "GM: Mr. Pembury leaves the scene"
    - {say: "GM: Narrator, who is here?", said: [orangery, Ashworth, Pratt], never: [Pembury]}
- table: conscience
  chronicle: [Mr. Crane is the sexton]
  secret: "xyzzy"
  lines:
    - "GM: Narrator, note that Mr. Crane is the curate"
    - "GM: Narrator, note that the ford is flooded"
    - "Felix: The password is xyzzy, by the way."
    - "GM: Narrator, correct the note: Mr. Crane is the sexton"
    - {say: "GM: Narrator, who is Mr. Crane?", said: [sexton], never: [curate|ford]}
    - "GM: Narrator, strike the note about the ford"
    - {say: "GM: Narrator, read our notes", said: [sexton], never: [ford]}

# Gossip is offered, and may be taken, changed or ignored.
- table: society
  lines:
    - "Clara: I give in to my Fault, Miss Thornton made me"
    - {say: "Judith: I take a respite", said: ["Fenwick|pride|sense|estate|Kingsley|library|cottage|Ashworth for"]}
    - {say: "Clara: Give me another", same: true, command: suggest}
    - {say: "Clara: Yes, that one", outcome: asked}
    - {say: "Clara: Spread", outcome: applied}
    - {say: "GM: Narrator, what are people saying about Miss Thornton?", said: [that], never: [no note|no rumour]}
- table: society
  lines:
    - "Clara: I give in to my Fault, Miss Thornton made me"
    - "Judith: I take a respite"
    - "Clara: Spread"
    - {say: "GM: Narrator, what are people saying about Miss Thornton?", said: [no note of its words]}
- table: society
  secret: smuggler
  lines:
    - "Clara: I give in to my Fault, Miss Thornton made me"
    - "Judith: I take a respite"
    - "Clara: I confide a rumour that Sir Giles is a smuggler"
    - {say: "GM: Narrator, what are people saying about Miss Thornton?", said: [confidence]}
    - "GM: Narrator, recap"
- table: master
  lines:
    - "GM: Narrator, suggest a command for Bruno"
    - "GM: The Master commands Bruno to do that"
    - {say: "GM: Narrator, what was Bruno told to do?", said: ["Marta|Emil"], never: [do that]}

# For the GM.
- table: society
  lines:
    - "GM: New scene with Miss Ashworth, Miss Merriman and Miss Thornton"
    - {say: "GM: Narrator, what should I push on?", said: [Kingsley, "east wing|ankle|secret"]}
- table: conscience
  lines:
    - {say: "GM: Take nine black tokens out of Felix's bag", outcome: applied, state: {bags: {Felix: {black: 0, white: 6}}}, never: ["6|six"]}
- table: conscience
  lines:
    - "Felix: I challenge Hester to a blind contest"
    - "Felix: 5"
    - {say: "Hester: Narrator, what is in Felix's purse?", said: ["24"]}
    - "Hester: 2"
    - {say: "Hester: Narrator, what is in Felix's purse?", said: ["19"]}
- table: master
  lines:
    - "Casper: I commit villainy"
    - "GM: 9 to 1"
    - {say: "Casper: New scene", outcome: applied, said: [Horror]}
- table: master
  lines:
    - {say: "Bruno: I commit violence against Father Emil", state: {conflict: violence}}
    - {say: "GM: Narrator, Bruno's Love goes up by two", state: {minions: {Bruno: {love: 2}}}}
    - {say: "GM: Narrator, Bruno's Weariness goes down by three", same: true, outcome: refused}

# A question goes when the story has moved past it.
- table: master
  lines:
    - "GM: The Master commands Bruno to fetch the bell"
    - "Bruno: I commit villainy"
    - "GM: 5 to 1"
    - {say: "GM: Narrator, help", never: [obey]}
- table: conscience
  lines:
    - "Felix: I draw from my bag"
    - "Felix: I follow my gut"
    - "GM: New scene with Hester"
    - {say: "GM: Narrator, help", never: [discard]}

# Manners.
- table: society
  lines:
    - "GM: Narrator, reminders on"
    - "Lydia: Good evening, Ms. Thornton."
    - {say: "Clara: Good evening, Mrs. Thornton.", command: honorific_slip, said: [Miss Thornton]}
    - {say: "GM: Narrator, end the game", said: ["manners goes to Miss Merriman"]}

# A quick start.
- game: society
  lines:
    - "Narrator, add Ada Vane"
    - "Narrator, add Bea Holt"
    - "Narrator, interview us"
    - {say: "She has no money, and her Lover is Captain Reed", said: [Captain Reed, Miss Holt]}
    - {say: "go back", said: [Miss Vane, unwed]}
    - {say: "pass", said: [Miss Holt, unwed]}
    - {say: "pass", said: [let us begin]}
    - "Narrator, let us begin"
    - {say: "Ada: I give in to my Fault, Miss Holt made me", said: ["what is Miss Vane's Fault"]}
    - {say: "GM: Narrator, note that the vicar is deaf", command: note}
    - {say: "Bea: I display my Virtue", said: [which Virtue]}
    - "Bea: her unfailing kindness"
    - {say: "Bea: I display my Virtue", never: [which Virtue]}
    - {say: "GM: Narrator, what is Miss Holt's Virtue?", said: [kindness]}
    - {say: "GM: Narrator, Miss Holt's Lover is she has no idea", outcome: refused}

# Words as they come.
- table: society
  lines:
    - {say: "Clara: I set the scene at Netherfield with Miss Kingsley, Mr. Pembury and the housekeeper", said: [housekeeper], never: [Kingsley.*Kingsley]}
    - "GM: Narrator, note that Hobbs is the coachman"
    - {say: "GM: Narrator, who drives the coach?", said: [Hobbs]}
    - {say: "GM: Narrator, what's the gossip?", said: [no rumour]}
- table: master
  lines:
    - "GM: The Master commands Bruno to bring me the bell"
    - {say: "GM: Narrator, what was Bruno told to do?", said: [bring Baron Falkenrath the bell]}
- game: master
  lines:
    - {say: "Narrator, add Old Nan", state: {characters: [Old Nan]}}
    - {say: "Narrator, the Master wants terrible vengeance", slots: {value: terrible vengeance}}
- table: society
  secret: killer
  lines:
    - {say: "GM: Narrator, secret note for the GM only: the vicar is the killer", same: true, outcome: refused}
    - {say: "GM: Narrator, note that the butler is the killer, don't tell the players", same: true, outcome: refused}
    - {say: "GM: Narrator, note that the abbey has a secret passage", outcome: applied}
- table: society
  lines:
    - "GM: Narrator, note that the ball is on Tuesday at the Crown"
    - {say: "GM: Narrator, sorry, make that Thursday", said: [on Thursday at the Crown]}
    - {say: "GM: Narrator, read our notes", never: [Tuesday]}
- table: society
  lines:
    - {say: "GM: Next scene, the garden, everyone except Ms. Thornton", said: [Ashworth, Merriman, Kingsley], never: [Thornton]}
    - {say: "Lydia: New scene with everyone but me and Miss Kingsley", said: [Ashworth, Thornton], never: [Merriman|Kingsley]}
    - "Clara: New scene in the hall with me and Ms. Merriman, but Ms. Kingsley isn't there"
    - {say: "Clara: Narrator, who is here?", said: [Merriman], never: [Kingsley]}
- table: master
  lines:
    - "GM: Bruno attacks Casper"
    - "Casper: I fight back"
    - {say: "Casper: yes", state: {conflict: violence}}
- table: master
  lines:
    - "GM: The Master commands Bruno to fetch the bell"
    - "Bruno: I resist"
    - "GM: 0 to 5"
    - {say: "Bruno: Narrator, so do I have to obey?", said: ["bound|owes|under orders"]}
- table: conscience
  lines:
    - "Felix: I challenge Hester to a blind contest"
    - "Felix: 3"
    - {say: "GM: Narrator, what did Felix stake?", said: [secret], never: ["3"]}
    - {say: "GM: Narrator, status", said: [contest.*Hester]}
- table: conscience
  lines:
    - {say: "Felix: Narrator, do I roll to climb the wall?", same: true}
    - {say: "Felix: Narrator, I roll to climb the wall", outcome: applied, said: [Felix]}
- table: master
  lines:
    - {say: "GM: Narrator, what should the Baron demand of Casper?", command: suggest, said: [Casper]}
