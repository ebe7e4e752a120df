game: ../games/praetorian.yaml
characters: [Varro, Sabina, Quintus, Drusa]
