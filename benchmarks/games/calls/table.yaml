game: game.yaml
characters: [Beau, Caleb, Fjord, Jester, Nott, Vex, Vax, Keyleth]
