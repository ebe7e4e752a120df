game: ../games/terriers.yaml
characters: [Biscuit, Major, Pickle]
