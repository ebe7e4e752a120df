"""The dialogue: chooses a command, asks, calls the game, saves and announces."""
