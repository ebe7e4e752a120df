game: society
characters: Ada Vane, Phoebe Marsh
tracks: {scandal: {max: 3}}
house_rules:
  moves:
    swoon: {examples: [I swoon.], do: [{add: 1, track: scandal}], say: "{who} swoons."}
