"""As set with the `gatherings` benchmark's tuning part."""

from narrator.language.gathering.remarks import Deed

WITHIN = 0.4
"""The least chance of a word that is taken into a detail. A word too many does the less harm."""
LONGEST_GAP = 2
"""In words: how far a detail runs on over those that were doubted."""
LEAST_CHANCE = 0.4
"""That some words are a detail, and for that blank. A blank is asked for later; a slip stays."""
STANCE_ODDS = (1, 1, 1)
DEEDS = dict.fromkeys(Deed, 0.5)
IMPLIES_A_GAME = 0.75
"""The chance that a detail needs to change the game, at a table that has not named one."""
BEGINS_IF_ADDRESSED, BEGINS, EMPTY = 0.4, (0.6, 0.985), 0.3
"""The chance that it takes to start play: unaddressed, with full sheets and with so much blank."""
BRIEF = 7
"""In words: a turn so short does one thing."""
LONGEST_ASIDE = 8
"""In words: what may stand between two pieces of one detail."""
OVERWRITES, UNLIKELY = 0.5, 0.85
"""The chance needed to replace a detail with a sign of second thoughts, and with none."""
OWN_ODDS, HOST_ODDS, ABSENT_ODDS, FILLED_ODDS = 2, 0.05, 0.2, 0.15
"""Of a detail for the speaker, the GM, somebody who has not spoken, and a blank that is filled."""
ANSWER_WITHIN = 3
"""In turns. After so many, the reader no longer takes words for the interview's answer."""
STRAY = 2
"""In words: so short a turn is no sign that the table has stopped going round for names."""
PLAIN = 0.75
"""The chance at which a detail outranks the reader's guess at the same words."""
MENDING_ODDS = 25
"""Of a blank whose words are spoken of with second thoughts: "scratch snobbery"."""
