game: ../games/pochteca.yaml
characters: [Yaotl, Citlali, Mazatl, Xochitl]
