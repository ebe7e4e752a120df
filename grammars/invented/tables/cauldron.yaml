game: ../games/cauldron.yaml
characters: [Grizel, Mudge, Nettle, Hagatha]
