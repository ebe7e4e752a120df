game: society
characters:
  - {name: Caroline Tew, lover: Mr. Dacre, virtue: candour, fault: recklessness, plot_points: [a cliff walk, a scandal, a proposal]}
  - {name: Matilda Rook, lover: Admiral Finch, virtue: warmth, fault: big mouth, plot_points: [a toast, a gaffe forgiven, a voyage]}
  - {name: Selina Byrd, lover: Mr. Noble, virtue: serenity, fault: sloth, plot_points: [a nap disturbed, a gift, a declaration]}
