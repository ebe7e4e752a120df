game: ../games/heirloom.yaml
characters: [Anjali, Rohan, Meher, Kabir]
