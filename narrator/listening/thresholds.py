"""The numbers that listening depends on.

A fit is the natural logarithm of a wording's probability, and a loss is how much worse it fits than
the transcript. These were set with `benchmarks moves coffee --part tuning`.
"""

from dataclasses import dataclass

from narrator.messages import RATE, Command

UNSURE = Command.SURE_BELOW + 0.05
"""The doubt of a command that the audio does not settle."""

# --- Checking a phrase that the prompt may have put there.
KEY_PHRASE_CLEAR_ABOVE = -2.6
"""The mean fit of a phrase that needs no second hearing."""
WORD_FORCED_BELOW = -5
"""One word is all that parts "I return his bow" from a move."""
HEARD_WITHIN, IMAGINED_BEYOND = 11, 20
"""Against the second hearing: sure within the first, and dropped beyond the second."""
HALF_IMAGINED_BEYOND = 3
"""Half a move has no name to vouch for it."""
WORD_CLEAR_ABOVE = -0.8
"""A "might" or "gave" that is this clear is believed."""

# --- Checking a name.
NAME_CLEAR_ABOVE = -2.5
"""No other name need be tried."""
NAME_LEAD, PROMPTED_NAME_LEAD = 2.0, 1.0
"""Over the next name, or it asks. The prompt favours names, so the first heard needs both."""

# --- Weighing other wordings against the transcript.
SETTLED_WITHIN = 2
"""A near miss that fits this well ends the search."""
SURE_WITHIN, WORTH_ASKING_WITHIN = 5.5, 12.5
"""The losses at which a rival is acted on, and asked about."""
WORTH_A_SECOND_LOOK_WITHIN = 24
"""The recogniser's other transcripts cost a beam search."""
COMPLETENESS = 7
"""What a whole move is worth against half of one."""
GARBLED_BELOW, GARBLED_ALLOWANCE = -1.4, 4
"""A transcript with this mean fit is itself a guess, so its rivals may lose more."""
LIKENESS_IN_UNBROKEN_TALK, LIKENESS_AT_A_PAUSE = 0.7, 0.5
"""Scoring costs time, of which unbroken talk leaves little."""
SHORT_CLIP = 4 * RATE
"""This little speech, and then a pause, is often a move."""
PROPOSALS, MOST_RIVALS = 12, 5
"""How many near misses are read, and how many rivals are scored."""
WORDS_TO_FINISH = 4
"""With fewer words after half a move, the rest is still being said."""

# --- Decoding along the grammar.
BEAM, MOST_WORDS = 8, 24
"""Wider finds no more moves, and no move is longer."""
CONSTRAINED_LEAD = 3
"""Over a sentence that means something else."""
CONSTRAINED_SURE_WITHIN = 4
"""For the sum of the losses with the whole prompt and with only the names."""


@dataclass(frozen=True)
class Odds:
    """How readily a command is believed in, by how likely one is."""

    longest_clip: int
    """Longer speech is not one sentence of the grammar."""
    most_loss: float
    least_fit: float
    """Garbled talk fits every wording badly, so a small loss alone is not enough."""
    constrained_within: float
    near_miss_within: float
    near_misses: int


AMID_TALK = Odds(6 * RATE, 7, -8.5, 15, WORTH_ASKING_WITHIN, 2)
"""At a table, a hundred utterances are talk for each that is a move."""

# --- Restoring a key word. `benchmarks words moves --part tuning` set these.
ONE_WORD = int(1.6 * RATE)
"""With the quiet on either side of it."""
FEW_WORDS = 3
"""As many names as might really be said in that time."""
REPLY_WITHIN, REPLY_LEAD = {"Yes.": 1.2, "No.": 2.0}, 1.5
"""A wrong yes costs more than a wrong no."""
CALL_WITHIN, CALL_LIKENESS, MOST_CALLS = 5, 0.55, 3
"""Only words that sound this like the narrator's name are worth scoring."""
OPENS_ABOVE = -7
"""The fit of the name as the first word, above which any first words may have been it."""

# --- Waiting for the end of a move, in samples.
PATIENCE, FREE_TEXT_PATIENCE = 2 * RATE, int(3.5 * RATE)
"""People pause for a second or so inside a move, and longer to think of a rumour."""
LONGEST_INTRODUCTION = 15 * RATE
"""By then there is enough of the voice."""
CUT_EDGE = int(0.6 * RATE)
"""Room for a "what if" that was cut from the front of a clip."""
SHORTEST_VOICE, VOICE_MARGIN = 2 * RATE, RATE // 4
"""Less speech seldom names its speaker, and word times are this far out."""
SAID_AGAIN_WITHIN = int(1.5 * RATE)
"""A breath, and the error of two words' times."""
REMEMBERED_MOVES = 8
"""More than one window can hold."""

# --- Following unbroken talk.
KEEN_LOOK, IDLE_LOOK = RATE, 2 * RATE
"""The least time between looks, after words that may begin a move and after mere talk."""
OPENING_WORDS = 10
"""A move that began earlier would have been found by now."""

# --- The narrator's own voice.
LATEST_ECHO, PLAYBACK_DELAY = int(1.3 * RATE), int(0.15 * RATE)
"""Through a wireless loudspeaker, and through a wired one."""
ECHO_LIKENESS = 78
"""Out of 100. An echo is transcribed less well than speech."""
HUSH_WORDS, HUSH_LIKENESS = 3, 0.6
"""More words are a remark to another player. "Push" is like enough, and costs only a silence."""
LONGEST_HUSH, HUSH_ABOVE = 3 * RATE, -9
"""Other short speech, and the echo's own remains, have fitted "Narrator, hush" at -12 at best."""
TALKING_OVER = int(0.6 * RATE)
"""A player's own reply would outlast the narrator by more."""

# --- Prompts and long recordings.
MOST_PHRASES_PROMPTED = 4
"""Of a table's own, the latest. Every word of a prompt slows the recogniser."""
MOST_NAMES_PROMPTED = 16
"""With more, noise is heard as moves."""
RECORDING_WINDOW, RECORDING_STEP = 20 * RATE, 12 * RATE
"""They overlap by the longest sentence."""
