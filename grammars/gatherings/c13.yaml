game: society
gm: Jules
characters:
  - {name: Lady Honoria Blythe, player: Xavier, lover: [Duke of Wexcombe], virtue: [generosity], fault: [vanity], unmarried_because: [scandal], plot_points: [[portrait], [bankrupt], [ship]]}
  - {name: Prudence Oakes, player: Nell, lover: [Miss Adelaide Crewe], virtue: [botany], fault: [blunt], unmarried_because: [beetles], plot_points: [[greenhouse], [pressed flower]]}
  - {name: Dorcas Whitlow, player: Simone, lover: [Mr. Jasper Kite], virtue: [loyal], fault: [jealousy], unmarried_because: [second]}
wants:
  - {from: Dorcas Whitlow, of: Lady Honoria Blythe, want: [apology]}
  - {from: Lady Honoria Blythe, of: Prudence Oakes, want: [chaperone]}
  - {from: Mr. Jasper Kite, of: Prudence Oakes, want: [orchid]}
lines:
  - "Simone: How long are they going to be with the lights?"
  - "Jules: Dmitri's up the ladder and he's crying, so an hour at least. Narrator, set up [Society:game]. | declares table"
  - "Xavier: Are you stage-managing this as well?"
  - "Jules: I run everything, darling. I'm GM. | runs Jules"
  - "Xavier: Then picture her. Top of a staircase. Twenty-nine, admits to twenty-two. [Lady Honoria Blythe:name]. | declares Xavier"
  - "Nell: [Vanity:fault]. | proposes Xavier"
  - "Xavier: We haven't got to faults!"
  - "Simone: Seconded. | agrees"
  - "Jules: Carried. Why has nobody snapped her up? | asks Xavier unmarried_because"
  - "Xavier: There was [a scandal at Brighton:unmarried_because]. We don't discuss it. There was a bathing machine. | declares Xavier"
  - "Jules: Destined for? | asks Xavier lover"
  - "Xavier: [The Duke of Wexcombe:lover], who alone sees [her secret generosity:virtue]. | declares Xavier"
  - "Nell: Can my lover be a woman?"
  - "Jules: As long as she's got four thousand a year."
  - "Nell: Then she's [Miss Adelaide Crewe:lover], and I'm, um, I'm [Prudence Oakes:name], and I'm single because [I talk to suitors about beetles:unmarried_because]. | declares Nell"
  - "Jules: What does Miss Crewe see in you? | asks Nell virtue"
  - "Nell: [My passion for botany:virtue]. | declares Nell"
  - "Xavier: Fault, [muddy hems:fault]. | proposes Nell"
  - "Jules: That won't get her into enough trouble. | objects"
  - "Simone: She's [appallingly blunt:fault]. | proposes Nell"
  - "Nell: Oh, I can do that. | agrees"
  - "Simone: Has anyone seen my act two shoes? Wardrobe says Felicity had them."
  - "Xavier: Felicity has everything, she's a magpie in a leotard."
  - "Jules: Simone, you're on. | asks Simone"
  - "Simone: [Dorcas Whitlow:name]. [She's always everybody's second choice:unmarried_because]. And she's eaten up with [jealousy:fault], if you'll all allow it. | declares Simone"
  - "Nell: Spoken like an understudy."
  - "Simone: But she's [loyal to the bone:virtue], and [Mr. Jasper Kite:lover] notices. | declares Simone"
  - "Jules: Beats, please. Three each. | asks all plot_points"
  - "Xavier: [He finds her portrait in a pawnshop:plot_points]. [She goes bankrupt:plot_points]. [She runs after his ship:plot_points]. Curtain. | declares Xavier"
  - "Nell: [Locked in a greenhouse:plot_points], and [a pressed flower in a borrowed book:plot_points]. | declares Nell"
  - "Nell: And maybe [a shipwreck:plot_points]? | proposes Nell"
  - "Xavier: Ships are mine."
  - "Nell: Fine, no shipwreck. | objects"
  - "Simone: I'll improvise mine. But [I:want_from] want [a public apology:want] from [Honoria:want_of]. | declares table"
  - "Xavier: Never. And Prudence, [I:want_from] need [you:want_of] [to be a very inattentive chaperone:want]. | declares table"
  - "Jules: What if [Mr. Kite:want_from] is after [a rare orchid:want] from [Prudence:want_of]? | proposes table"
  - "Nell: He can try. Yes. | agrees"
  - "Simone: Was that a bang? Is Dmitri all right?"
  - "Jules: He's swearing, so he's alive. Places, please, and curtain up. | begins"
