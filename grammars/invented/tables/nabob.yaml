game: ../games/nabob.yaml
characters: [Jagat, Scrafton, Mehrun, Durlabh]
