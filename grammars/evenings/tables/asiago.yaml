game: society
characters:
  - {name: Violet Sparkle, lover: Prince Henry, virtue: kindness to animals, fault: shouting, plot_points: [a lost pony, a dance, a wedding]}
  - {name: Ruby Moon, lover: Captain Jack, virtue: bravery, fault: getting muddy, plot_points: [a tree rescue, a treasure map, a voyage]}
  - {name: Olive Green, lover: Mr. Baker, virtue: baking, fault: tattling, plot_points: [a pie contest, a burnt cake, a shop]}
