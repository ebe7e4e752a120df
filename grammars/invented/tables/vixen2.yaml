game: ../games/vixen.yaml
characters: [Sorrel, Bracken, Ash, Tizzy]
