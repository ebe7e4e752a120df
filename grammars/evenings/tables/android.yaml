game: ../games/android.yaml
characters: [Alan, Susan, Greg]
