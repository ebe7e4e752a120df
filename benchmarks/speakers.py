"""Who spoke: human readers, five to a table."""

from collections import Counter

import numpy as np

from benchmarks.acoustics import in_a_room, peak, recording
from narrator.audio.utterances import Detector, spoken_part
from narrator.hearing.speakers import VoicePrints
from narrator.hearing.voice_features import VoiceFeatures
from narrator.messages import RATE

ENROLMENT, TEST = 15 * RATE, 3 * RATE


def run(options, seats=5):
    random, detector = np.random.default_rng(0), Detector()
    prints, tests = VoicePrints(VoiceFeatures(None), None), {}
    for folder in sorted(path for path in (options.data / "speakers").iterdir() if path.is_dir()):
        speech = np.concatenate([spoken_part(recording(path), detector) for path in sorted(folder.glob("*.flac"))])
        prints.learn(folder.name, speech[:ENROLMENT])
        half = np.array_split(speech[ENROLMENT:], 2)[options.part == "report"]
        tests[folder.name] = [half[start : start + TEST] for start in range(0, len(half) - TEST, TEST)][:8]
    counts = {decibels: Counter() for decibels in (10, 30)}
    mixtures = Counter()
    for _ in range(8):
        seated = random.permutation(list(tests)).tolist()[:seats]
        table = prints.only(seated)
        for who, clips in tests.items():
            for clip in clips:
                for decibels, count in counts.items():
                    heard = in_a_room(clip, options.data, decibels, random, options.part, margin=0)
                    named, likenesses = table.identify(heard), table.likenesses(heard)
                    if who in seated:
                        count["enrolled clips"] += 1
                        count["named"] += named == who
                        count["named wrongly"] += named not in (None, who)
                        count["baseline: nearest is right"] += max(likenesses, key=likenesses.get) == who
                    else:
                        count["unenrolled clips"] += 1
                        count["unenrolled named"] += named is not None
        for one, other in zip(seated, seated[1:], strict=False):
            mixtures["clips"] += 1
            mixtures["named"] += table.identify(peak(tests[one][0]) + peak(tests[other][0])) is not None
    for decibels, count in counts.items():
        yield f"babble at {decibels} dB", dict(count)
    yield "two at once", dict(mixtures)
