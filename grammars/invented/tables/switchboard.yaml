game: ../games/switchboard.yaml
characters: [Sandy, Kevin, Tracy, Rick]
