"""Set on the `gatherings` benchmark's tuning part. A blank is asked for later, but a slip stays."""

from narrator.language.gathering.remarks import Deed

# The words of a detail.
WITHIN, FRINGE = 0.4, 0.08
"""The least chance of a word that is taken in, and of one beside it. Too many does less harm."""
LONGEST_GAP, LONGEST_ASIDE = 2, 8
"""In words: how far a detail runs on over doubtful ones, and what may part its two pieces."""

# Whose it is, as odds on the network's choice.
OWN_ODDS, HOST_ODDS, ABSENT_ODDS = 2, 0.05, 0.2
"""The speaker's, the GM's, and somebody's who has not spoken."""
FILLED_ODDS, MENDING_ODDS = 0.15, 25
"""A blank that is filled, and one whose words are named with second thoughts: "scratch pride"."""
USUAL_GAME_ODDS = 5
"""A blank of the game that is played if none is named, while none has been."""
NOWHERE = 0.25
"""The share of what those odds take away that goes to no blank at all."""

# The chance that a detail needs.
LEAST_CHANCE, UNASKED, ITEM = 0.4, 0.55, 0.7
"""If it was asked for or is only an idea, if it was not, and if it goes in a list."""
OVERWRITES, SLACK = 0.5, 0.4
"""With second thoughts, to replace another; and how much less likely than that one it may be."""
SHAKY = 0.85
"""Below this, a detail gives way to any likelier one."""
UNLIKELY, CERTAIN = 0.9, 0.97
"""For the GM's sheet or to replace a detail, and to rename, with no sign that it is meant."""
IMPLIES_A_GAME = 0.75
"""To change the game, at a table that has not named one."""
PLAIN = 0.75
"""To outrank the reader's guess at the same words."""

# The chance that a turn needs to do something else.
DEEDS = dict.fromkeys(Deed, 0.5) | {Deed.WITHDRAWS: 0.8, Deed.BEGINS: 0.25}
BEGINS, EMPTY = (0.75, 0.985), 0.18
"""To start play unaddressed: with full sheets, and with that share of them blank."""
BEGINS_ANYWAY, MAY_BEGIN = 0.995, 0.7
"""For a player to start it while there are blanks, and for the GM to be asked if she meant to."""
BEGINS_PLAINLY = 0.9
"""To outrank another request that the reader guesses at."""
LINGERS = 6
"""In turns without a detail: how long the sheets are kept after such a start."""

BRIEF, STRAY = 7, 2
"""In words: a turn that does one thing, and one too short to break off the round of names."""
ANSWER_WITHIN = 3
"""In turns. After so many, a question no longer explains what is said."""
