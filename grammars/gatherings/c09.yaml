game: society
gm: Loretta
characters:
  - {name: Miss Philippa Grey, player: Darlene, lover: [Lord Ashcombe], virtue: [honesty], fault: [temper], unmarried_because: [turned down], plot_points: [[pond], [fever], [proposal]]}
  - {name: Georgiana Pike, player: Renee, lover: [Tolliver], virtue: [wit], fault: [meddling], unmarried_because: [mourning], plot_points: [[will], [waltz], [elopement]]}
  - {name: Kitty Larch, player: Hank, lover: [Lieutenant Frost], virtue: [horses], fault: [fib]}
wants:
  - {from: Kitty Larch, of: Georgiana Pike, want: [gown]}
  - {from: Lord Ashcombe, of: Georgiana Pike, want: [silence]}
lines:
  - "Loretta: Now since not one of y'all finished the book, we're playing [Society:game] instead. | declares table"
  - "Darlene: I got to chapter four. Wayne had his kidney stone."
  - "Renee: Are you the dungeon lady, Loretta?"
  - "Loretta: I am hosting and I am the GM. Hank, get in here, we need a third. | runs Loretta"
  - "Hank: I just came for the pimento cheese."
  - "Loretta: Darlene, honey, tell us about your girl. | asks Darlene"
  - "Darlene: Well, she is [Miss Philippa Grey:name], and [she has turned down five men:unmarried_because] and now they've quit asking. | declares Darlene"
  - "Renee: That's [a temper:fault], is what that is. That's her fault right there. | proposes Darlene"
  - "Darlene: I won't argue. | agrees"
  - "Loretta: Who's number six? | asks Darlene lover"
  - "Darlene: [Lord Ashcombe:lover]. Everybody butters him up, so he just loves [her honesty:virtue]. | declares Darlene"
  - "Loretta: Give me three things you want to see happen. | asks Darlene plot_points"
  - "Darlene: [He falls in a pond:plot_points]. [She nurses him through a fever:plot_points]. And [a proposal in front of his mother:plot_points]. | declares Darlene"
  - "Renee: Is this tea sweet or unsweet?"
  - "Loretta: Blue pitcher's sweet. Your turn. | asks Renee"
  - "Renee: [Georgiana Pike:name]. [She's been in mourning for one relative after another:unmarried_because] since she was seventeen. | declares Renee"
  - "Hank: Sounds like a suspect."
  - "Renee: Her fella's a lawyer, [Mr. Tolliver:lover], and her virtue is [patience:virtue]. | declares Renee"
  - "Renee: No, I can't keep that up two hours. [Wit:virtue]. | declares Renee"
  - "Loretta: Fault, ladies? | asks Renee fault"
  - "Hank: [Bringing store-bought pie:fault]. | jokes Renee"
  - "Darlene: [Meddling:fault]. | proposes Renee"
  - "Loretta: [Meddling:fault], so ordered. | declares Renee"
  - "Renee: And I want [a missing will:plot_points], [a scandalous waltz:plot_points] and [an elopement:plot_points]. | declares Renee"
  - "Loretta: Hank, you need a lady's name. | asks Hank name"
  - "Hank: Lord. [Kitty Larch:name]. She's [good with horses:virtue], that's what the boy likes. | declares Hank"
  - "Darlene: Give him a soldier. [Lieutenant Frost:lover]. | proposes Hank"
  - "Hank: Suits me. | agrees"
  - "Renee: And she [tells fibs:fault@Hank], like you and that bass. | proposes Hank"
  - "Hank: It was eleven pounds, ask Earl. But all right. | agrees"
  - "Loretta: Now who wants what from who? | asks table"
  - "Hank: [Kitty:want_from] wants [to borrow a gown:want] off [Georgiana:want_of]. | declares table"
  - "Loretta: And I'll say [Lord Ashcombe:want_from] wants [silence about his debts:want] from [Georgiana:want_of]. | declares table"
  - "Darlene: Before we get going, did everybody sign the card for Pastor Jim?"
  - "Renee: I signed it twice."
  - "Loretta: We'll do the rest of Hank's as we go. Ladies, the season is open. Let's begin. | begins"
