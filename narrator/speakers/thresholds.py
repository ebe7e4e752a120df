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

# --- Voices with no name yet.
SAME_STRANGER, MOST_STRANGERS = 0.35, 16
"""The likeness above which a turn is in a voice that was heard before."""

# --- Naming.
LEAD_BY_CLARITY = (0, 0.8), (0.058, 0.09)
"""Over the runner-up, or it asks. Prints that share a noisy room's sound lie closer together."""
LEARNT_LEAD, TWINS = 0.04, 0.5
"""The lead is less as prints learn, and more if both clear the bar."""
ALL_KNOWN, ALL_BUT_THE_GM, A_PLAYER_UNKNOWN = 0.07, 0.04, -0.02
"""What a clip is given, by how likely it is that a stranger speaks."""
WAS_ASKED = 0.03
"""A reply is likelier to be from the player who was asked."""
NOISY_DECIBELS, QUIET_DECIBELS = 18, 30
"""The dynamic range of a clip over babble, and of one in a quiet room."""
HARMLESS_OVERLAP, MOST_OVERLAP, OVERLAP_COST = (0.12, 0.05), (0.3, 0.2), (0.1, 0.2)
"""Each in noise and in quiet. Babble passes for a little overlap, which only raises the bar."""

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
