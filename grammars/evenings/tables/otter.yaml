game: society
characters:
  - name: Poppy Sparkle
    lover: Prince Felix
    virtue: being nice to animals
    fault: showing off
    plot_points: [he sees her pony, a midnight picnic, a crown]
  - name: Rosalind Moon
    lover: Sir Jack
    virtue: bravery
    fault: eating everything
    plot_points: [a ghost hunt, a rescue, a wedding cake]
  - name: Bella Frost
    lover: Duke Oliver
    virtue: drawing
    fault: telling tales
    plot_points: [a portrait, a snowball fight, a sleigh ride]
