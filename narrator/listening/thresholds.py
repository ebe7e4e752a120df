"""The numbers that listening depends on. `benchmarks spoken --part tuning` set them.

A fit is the natural logarithm of a wording's probability.
"""

from narrator.messages import RATE, Utterance

# --- Decoding along a `--grammar`.
BEAM, MOST_WORDS = 8, 24
"""Wider finds no more sentences, and none is longer."""

# --- Restoring a key word.
ONE_WORD = int(1.6 * RATE)
"""With the quiet on either side of it."""
FEW_WORDS = 3
"""As many names as might really be said in that time."""
REPLY_WITHIN, REPLY_LEAD = {"yes": 1.2, "no": 2.0}, 1.5
"""A wrong yes costs more than a wrong no."""
CALL_WITHIN, CALL_LIKENESS, MOST_CALLS = 5, 0.55, 3
"""Only words that sound this like the narrator's name are worth scoring."""
OPENS_ABOVE = -7
"""The fit of the name as the first word, above which any first words may have been it."""

# --- The end of a turn, in samples.
TURN_ENDS, PATIENCE = int(0.8 * RATE), 2 * RATE
"""The silence that is longer than a breath, and than a pause for thought inside a move."""
SECOND_OFFER = Utterance.SECOND_THOUGHTS
"""The game is shown a turn when she pauses, and again when the pause has lasted so long."""
LONGEST_TURN = 40 * RATE
"""A longer speech is handed on in parts."""

# --- Decoding a turn.
PIECE_AT_A_PAUSE, PIECE_AT_A_DIP, PIECE_IN_UNBROKEN_TALK = 3 * RATE, 4 * RATE, 5 * RATE
"""After so much speech, what follows each kind of break is decoded apart."""
LONGER_THAN_A_DIP = RATE // 8
"""Of further quiet, once the dip has been noticed."""
WORD_TIMES_WITHIN = RATE // 6
LONGEST_HURRIED = 8 * RATE
"""A pause in a longer speech is seldom a wait for a reply."""
FIRST_LOOK, KEEN_LOOK, IDLE_LOOK = int(3.2 * RATE), RATE, int(2.1 * RATE)
"""The time to a look at unbroken talk: from a pause, from a move's opening, and from talk."""
OPENING_WORDS = 10
"""A move that began earlier would have been found by now."""

# --- Who spoke, in log odds.
WAS_ASKED, WAS_ADDRESSED = 0.7, 0.5
"""Too little to choose between two voices that are alike."""
SEAT_TURNS, LOUD_PERCENTILE, FAINTEST_OWN = 40, 90, 0.18
"""A turn 7.5 dB below a seat's louder recent ones may be a neighbour's."""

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

# --- Cutting turns.
SHORTEST_PHRASE, LONGEST_PHRASE = int(0.28 * RATE), int(3.5 * RATE)
"""Less says nothing of a voice, and more may hide two changes of it."""
LATE_ONSET, CONTEXT = RATE // 16, 2 * RATE
"""How far the voice detector lags, and how much the segmentation model hears before a phrase."""
CHANGE_FRAMES = 30
"""The speech that is compared on either side of a place."""
MODEL_CHANGE, VOICES_CHANGE, SEATS_CHANGE = 0.4, 60, 5
"""What is worth a look, from the segmentation model, the evening's voices and the seats."""
LOOSE_WORDS = int(1.3 * RATE)
"""So little, at the end of a turn, may yet prove to be the next speaker's."""
NEW_TURN = {
    "always": -4.0,
    "long": 1.2,
    "likeness": -2.4,
    "common": 3.6,
    "agreement": -1.2,
    "model": 4.6,
    "gap": 3.2,
    "no dip": -1.3,
    "distance": 0.9,
    "room known": -1.0,
    "unfinished": -1.0,
    "one seat": -3.0,
    "two seats": 12.0,
}
"""The weight of each sign that the voice has changed, in log odds.

Down to "room known", they were fitted by logistic regression on the tuning evenings and on
conversations spliced from the tuning readers. A cut with no dip costs words, so it takes more.
"""
