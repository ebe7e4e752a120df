"""Writes the sound cues in assets/cues. They differ in shape, not just in pitch."""

from pathlib import Path

import numpy as np
import soundfile

RATE = 22_050
CUES = {
    "applied": ((784, 0.06), (1175, 0.14)),  # a quick rise
    "refused": ((220, 0.09), (0, 0.04), (185, 0.14)),  # two low knocks
    "unsure": ((587, 0.05), (523, 0.05), (659, 0.12)),  # a turn, like a raised eyebrow
    "asleep": ((659, 0.1), (523, 0.1), (392, 0.2)),
    "awake": ((392, 0.1), (523, 0.1), (659, 0.2)),
}


def note(hertz, seconds):
    time = np.arange(int(seconds * RATE)) / RATE
    tone = np.sin(2 * np.pi * hertz * time) + 0.3 * np.sin(4 * np.pi * hertz * time)
    return 0.7 * tone * np.minimum(1, time / 0.005) * (1 - time / seconds) ** 1.5


if __name__ == "__main__":
    for name, notes in CUES.items():
        path = Path(__file__).parent.parent / "assets" / "cues" / f"{name}.wav"
        soundfile.write(path, np.concatenate([note(*one) for one in notes]), RATE)
