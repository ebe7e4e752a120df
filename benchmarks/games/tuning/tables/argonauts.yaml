game: ../games/argonauts.yaml
characters: [Telamon, Idas, Mopsus, Atalanta]
