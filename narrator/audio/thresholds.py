"""The numbers that capturing and cutting sound depend on."""

from narrator.messages import RATE

FRAME = 512
"""The samples that the voice detector judges at once."""


def _frames(seconds: float) -> int:
    return round(seconds * RATE / FRAME)


# --- Voice detection.
STARTS_ABOVE, GOES_ON_ABOVE = 0.5, 0.3
"""Silero's probabilities. The gap keeps a quiet syllable from ending an utterance."""
USUAL_PEAK, MOST_GAIN, PEAK_DECAY = 0.25, 30.0, 0.998
"""A faint microphone is lifted to the level that Silero was trained on, over a quarter minute."""
MOST_NOISE = 0.005
"""Noise that is lifted further hides a short word, since the gain falls as the word begins."""

# --- Cutting clips, in frames.
LEAD_IN = _frames(0.35)
"""Detection is late, and a first consonant is quiet."""
SHORTEST = _frames(0.12)
"""Anything shorter is a knock."""
DIP, PAUSE, END = _frames(0.1), _frames(0.2), _frames(0.9)
"""The voice may change at the first, a reply may follow the second, and the last ends a turn."""
LONGEST_CLIP = _frames(0.55)
"""A move that ends inside unbroken talk waits for no more than this."""
TICK, TICKS_FOR = _frames(0.1), _frames(4)
"""Silence is reported this often, for longer than any half-made move waits."""
TORN_WITHIN, LONGEST_TORN = _frames(0.4), _frames(6)
"""Speech that follows a gap so closely is dropped up to a pause as long, or later up to a dip."""

# --- Queues.
MOST_BLOCKS, MOST_WAITING = 1_000, 12 * RATE
"""About ten seconds each. A reply later than that is no use."""

# --- Devices.
DEAD_AFTER, WARN_AGAIN_AFTER = 5 * RATE, 30 * 60 * RATE
"""Of exact zeros. A noise gate gives them in every lull, so the warning is rare."""
BLOCK_SECONDS = 0.02
"""Short enough for a hush, and long enough not to drop out."""
LOST_AFTER_SECONDS, RESCAN_SECONDS = 1.2, 1.0
"""So that a lost microphone is told within three seconds."""
HISS, WAKING_SECONDS = 2e-4, 1.0
"""Speakerphones doze through silence and swallow the next second. A faint hiss keeps them awake."""

IDLE_SECONDS = 0.03
"""How often time moves on while no microphone is live."""

# --- Sound over the network, in seconds.
OVERTAKING_SECONDS = 0.25
"""How long a block waits for the one that it overtook."""
CHEAPEST_BLOCK_SECONDS = 0.005
"""A shorter block costs as much to handle, so it counts as this long against the limit."""
UNFETCHED_SECONDS = 5.0
"""A page that has asked for no sound for so long has gone."""
LEAST_LEAD_SECONDS, STREAM_LINGERS_SECONDS = 0.06, 0.7
"""Silence keeps a stream from running dry, and keeps it open between the sentences of a reply."""
FINISHING_SECONDS = 0.4
"""How much later than we reckon a device may come to the end of a stream."""
ECHO_SECONDS = 1.3
"""After its last sound, for which the echo canceller must be told that an output is silent."""

# --- Choosing a channel, in blocks.
NOISE_BLOCKS, RISE_DECAY_DECIBELS = 150, 0.2
"""Any speech has a gap in three seconds. A rise is remembered for about as long."""
SILENT_DECIBELS, WIRE_BELOW_DECIBELS = -85, -75
"""The last bits of a 16-bit sample, and a little above the loudspeaker's own hiss."""
ENOUGH_RISE_DECIBELS, WIRE_RISE_DECIBELS, BETTER_CHANNEL_DECIBELS = 30, 10, 6
"""More than the first hears no better. A microphone that hears anything at all beats the second."""

# --- A microphone to a seat. Ratios are of powers.
SEAT_LEAD, SHARED = 3.0, 0.15
"""The nearest hears 5 dB more than the next, and no other leads for this share of the words."""
SEAT_HOLD = 0.8
"""For each frame, so that a seat keeps the mix through the gaps between words."""
SEAT_NOISE_FRAMES, SPEECH_OVER_NOISE, MOST_SEAT_GAIN = _frames(20), 100, 3.0
"""Gains are judged in lulls 20 dB below speech, and only so far, since a seat may be by a fan."""
QUIET_ROOM, NOISE_RISE, WHISPER_OVER_NOISE = 1e-7, 1.05, 10
"""A microphone's noise is at least the first, and is followed upwards by so much a frame."""
PRIVATE_TAIL, EARPIECE_TAIL = RATE // 4, int(0.35 * RATE)
"""Samples for which a microphone stays out of the mix after a whisper, and after its earpiece."""

# --- Keeping microphones in step.
LONGEST_STALL, HARMLESS_SKEW = RATE // 2, RATE // 40
"""In samples: how long the others wait for one, and how far they may differ."""
SETTLE_EVERY, TIMED_BLOCKS = (RATE // 2, 10 * RATE), 60
"""Samples between corrections, in a lull and without one. Of so many blocks, one came promptly."""
FEWEST_COMPARED, MOST_COMPARED, MOST_LAG = _frames(2.5), _frames(8), _frames(0.4)
SAME_SOUND, CLEARLY_BETTER = 0.5, 0.15
"""Correlations of two microphones' changes in level: at the best lag, and over that at none."""

# --- Echo, in blocks of a fiftieth of a second.
AUDIBLE, ECHO_BLOCKS = 0.003, 60
"""The level above which the loudspeaker is sounding, and how long after that its echo may come."""
WORKING_BELOW, SEARCH_EVERY = 0.2, 8
"""While subtraction leaves more of the power than this, the echo's delay is sought, so often."""
SEARCH_AGAIN_EVERY = 4
"""A loudspeaker on the network has another delay for each reply, and is deaf until it is found."""
RINGING = int(0.3 * RATE)
"""In samples: how long a room rings, and by how much the next delay may be longer."""
FOUND_WITHIN, LEARNT_WITHIN = 70, 40
"""Of the evening's first words. Until then, whatever is heard may be their echo."""
ECHO_DECAY, FAINTEST_ECHO = 0.8, 1e-7
"""The remains of an echo outlast it as a room rings. Below the second there are none."""
LEAK_BLOCKS, CLEAR_OF_LEAK, MOST_LEAK = 100, 8, 1.0
"""A player speaks when what is left is so many times the usual share of the echo, or equals it."""
HOLD_BLOCKS = 20
"""The quiet parts of a player's words are let through too."""

# --- The doctor's verdicts.
FAINT_BELOW_DECIBELS, CLEAR_OF_NOISE_DECIBELS, CLIPPED_SHARE = -45, 12, 0.002
"""Past any of these, moves begin to be missed."""
