"""The most that Narrator accepts. docs/files.md states these for users."""

FILE_BYTES = 1_000_000
FILE_DEPTH = 20
FILE_VALUES = 50_000
LINE_CHARACTERS = 20_000
REQUESTS_IN_A_LINE = 20
NAME_CHARACTERS = 60
DETAIL_CHARACTERS = 1_000
KEPT_CHARACTERS = 4_000
"""Of what is narrated with one move, or as one epilogue."""
LIST_ITEMS = 12
DICE = 100
ROLLS = 20
SIDES = 1_000
DICE_MODIFIER = 10_000
TOKENS_AT_ONCE = 50
BAG_TOKENS = 500
ATTRIBUTE = 30
WAKE_WORDS = 3
PHRASES = 50
PHRASE_CHARACTERS = 200
TIMERS = 8
TIMER_SECONDS = 12 * 3600
UNDO_AT_ONCE = 20
NOTES = 500
TOPICS = 50
PLAYERS = 8
TRACK = 1_000_000
EXAMPLES = 1_000
"""In one game, with its house rules."""
STEPS_IN_A_MOVE = 200
GRAMMAR_NODES = 300_000
MICROPHONES = LOUDSPEAKERS = 16
"""On the network, at one time."""
SOUND_RATES, SOUND_CHANNELS, SOUND_BLOCK_BYTES = (8_000, 48_000), 8, 96_000
SOUND_SPEED, SOUND_BURST_SECONDS = 2, 5
"""A microphone may send so many times faster than speech, and this much at once after a stall."""
WHISPER_SECONDS = 30
