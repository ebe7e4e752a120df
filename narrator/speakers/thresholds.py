"""The numbers that naming a speaker depends on. `benchmarks speakers --part tuning` set them."""

from narrator.messages import RATE

# --- How much speech, in samples.
SHORTEST_SAMPLE, ENOUGH = RATE // 2, 5 * RATE
"""Less says nothing of a voice. A print names nobody until it has had the second."""
LONGEST_SAMPLE, LONGEST_CLIP = 30 * RATE, 12 * RATE
"""More only costs time."""
MOST_WEIGHT = 60 * RATE
"""Of the past, so that a print goes on following its speaker."""
PIECE, MOST_IN_ROOMS, MOST_ACTED = 3 * RATE, 6, 9
"""A sample is learnt in pieces of a move's length, and in so many copies: about a second's work."""
SHARES = (0.3, 0.3, 0.4)
"""In a print: of the sample as it was heard, its copies in other rooms, and its acted copies."""
STAND_IN_SPEEDS = (0.86, 1.16)
"""At these speeds a voice is a stranger's, in the same room."""

# --- Learning from moves.
SHORTEST_MOVE, MOST_MOVES = int(1.2 * RATE), 20
"""The latest are kept apart, so that one can be taken back, and so that a print has many moods."""
INTRODUCTION_IN_MOVES, MOOD = 7, 0.2
"""What the introduction counts for, and how far a print leans towards its most like move."""

# --- Frames.
LOUD_WITHIN = 0.01
"""Of the loudest frame's power. A fainter one is mostly the room."""
REFIT_AT, SHRINKAGE, FEW_FRAMES = 1.25, 0.25, 50
"""How often the way that words move a frame is learnt again, and how far it is doubted."""
ENOUGH_VOICES = 4
"""With fewer to compare, the frames say less of whether a voice is any of them."""

# --- The evening's voices.
HALF_RELIABLE_SECONDS = 2
"""So much speech says half of what there is to say of a voice."""
SHORTEST_TURN = int(1.2 * RATE)
"""The least that is learnt from."""
MOST_UNPLACED = 80
"""Turns, which is about five minutes of a table at which nobody is known."""
ONE_VOICE = {"always": 10.0, "long": -23.9, "likeness": 24.9, "frames": 2.9, "distance": -1.35}
"""The weight of each sign that two groups of turns are in one voice, in log odds."""
LEARNT_ABOVE, NAMED_ABOVE = 0.4, 0.8
"""The chances at which a turn is added to a voice, and is put down to her."""
VOUCHED_FOR_ABOVE, MERGED_ABOVE, TURNS_TO_MERGE = 0.03, 0.005, 2
"""The margins over the bar that make one turn hers, and a few turns of one voice on average."""
APART_BELOW = -0.005
"""The mean margin of a voice that is taken for a visitor's."""

# --- Naming, in log odds.
WHOSE = {
    "margin": 52.6,
    "print": 5.6,
    "print, long": -5.3,
    "frames, with a print": 12.3,
    "heard, with a print": 0.3,
    "likeness, with a print": 5.2,
    "long, with a print": -5.4,
    "frames, alone": 12.5,
    "heard, alone": 2.2,
    "likeness, alone": 12.4,
    "long, alone": -12.1,
}
"""The weight of each sign that some speech is in a voice."""
AMPLE_MARGIN = 0.1
"""Two prints that both clear the bar by this much are too alike to choose between."""
USUALLY_UNPLACED, WARINESS_STEP, LEAST_WARY = 0.3, 0.15, -1.3
"""The share of turns with no name at which a visitor is likely, and how that is followed."""
BY_SPECTRUM_ALONE = 1.5
"""That it is in none of the known voices, since a stranger comes nearer without Whisper's layer."""
NOISY_DECIBELS, QUIET_DECIBELS = 18, 30
"""The dynamic range of a clip over babble, and of one in a quiet room."""
HARMLESS_OVERLAP, MOST_OVERLAP, OVERLAP_COST = (0.16, 0.08), 0.25, 60
"""Babble passes for a little, and quiet for less. With more, it may be either voice."""

# --- The bar: a fitted sum, of how like a print a stranger's clip could be.
BASE = 0.108
COMMON_PRINT, COMMON_CLIP = 0.31, 0.32
"""An ordinary voice is like many others."""
LEARNT_PRINT = 0.13
"""A print that was learnt in this room's noise is like anybody who speaks in it."""
BOTH_QUIET, SMALL_TABLE = 0.03, 0.015
"""Quiet recordings are more alike, and among few prints a stranger seldom has a runner-up."""
LONG_CLIP = 0.05
"""More speech is more like everybody."""
SAME_ROOM, LIKE_THE_OTHERS, USUAL_LIKENESS = 0.27, 0.51, 0.15
"""What a clip shares with the stand-ins and the other prints is the room, not the voice."""
