game: ../games/terriers.yaml
characters: [Biscuit, Nugget, Duchess, Moose]
