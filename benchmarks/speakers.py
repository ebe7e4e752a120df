"""Who spoke: human readers, five to a table, all in one room. Praat does their acting."""

from collections import Counter
from itertools import pairwise

import numpy as np

from narrator.audio.segmentation import Detector, spoken_part
from narrator.messages import RATE
from narrator.speakers.features import VoiceFeatures, whisper_layer
from narrator.speakers.prints import VoicePrints
from narrator.speakers.samples import sample_of
from tests.support.acoustics import in_a_room, recording, with_feeling

READERS = {"tuning": "readers", "report": "speakers"}
INTRODUCTION, TESTS, MOVES, TABLES, SEATS, VISITORS = 9 * RATE, 8, 10, 8, 5, 2


def pieces(speech, count, seconds):
    """Spread over the speech. They overlap if it is short."""
    length = int(seconds * RATE)
    return [
        speech[at : at + length] for at in np.linspace(0, len(speech) - length, count, dtype=int)
    ]


def tally(prints, tests, random):
    """Each table hears its players and some visitors in a random order, as one evening."""
    count = Counter()
    samples = {who: [(sample_of(prints.features, c), c) for c in tests[who]] for who in tests}
    for _ in range(TABLES):
        present = random.permutation(list(tests)).tolist()[: SEATS + VISITORS]
        seated, turns = present[:SEATS], [(who, *turn) for who in present for turn in samples[who]]
        table, fresh = prints.only(seated), prints.only(seated)
        for who, sample, sound in map(turns.__getitem__, random.permutation(len(turns))):
            in_turn, alone = table.whose(sample, sound, seated), fresh.whose(sample, None, seated)
            count["clips" if who in seated else "visitors' clips"] += 1
            for how, named in (("", in_turn), (", as the evening's first", alone)):
                if named in seated:
                    kind = (
                        "named"
                        if named == who
                        else "misnamed"
                        if who in seated
                        else "visitors named"
                    )
                    count[kind + how] += 1
    return dict(sorted(count.items()))


def in_one_room(options, room, speech, features, random):
    def heard(audio, decibels):
        return in_a_room(audio, options.data, decibels, random, options.part, 0, room)

    def introduced(decibels):
        prints = VoicePrints(features, None)
        for who, audio in speech.items():
            prints.learn(who, heard(audio[:INTRODUCTION], decibels))
        return prints

    def acted(half, count):
        return {
            who: [heard(with_feeling(p, random), 20) for p in pieces(audio[half], count, 2.5)]
            for who, audio in halves.items()
        }

    halves = {who: np.array_split(audio[INTRODUCTION:], 2) for who, audio in speech.items()}
    calm = {
        who: [heard(piece, 20) for piece in pieces(audio[INTRODUCTION:], TESTS, 2)]
        for who, audio in speech.items()
    }
    prints = introduced(15)
    yield "introduced over babble at 15 dB, 2 s tests", tally(prints, calm, random)
    mixtures = Counter()
    for pair in pairwise(calm):
        seated = [*pair, *[who for who in calm if who not in pair][: SEATS - 2]]
        table = prints.only(seated)
        for one, other in list(zip(*map(calm.get, pair), strict=True))[:2]:
            mixtures.update({"clips": 1, "named": int(bool(table.identify(one + other, seated)))})
    yield "two at once", mixtures
    prints, acting = introduced(25), acted(1, TESTS)
    yield "acting, from a calm introduction", tally(prints, acting, random)
    for who, moves in acted(0, MOVES).items():
        for move in moves:
            prints.confirm(who, move)
    yield f"acting, after {MOVES} moves each", tally(prints, acting, random)


def run(options):
    random, detector, totals = np.random.default_rng(0), Detector(), {}
    features = VoiceFeatures(whisper_layer(None))
    speech = {
        folder.name: np.concatenate(
            [spoken_part(recording(path), detector) for path in sorted(folder.glob("*.flac"))]
        )
        for folder in sorted((options.data / READERS[options.part]).iterdir())
        if folder.is_dir()
    }
    for room in range(3):
        for label, count in in_one_room(options, room, speech, features, random):
            totals.setdefault(label, Counter()).update(count)
    for label, count in totals.items():
        yield label, dict(count)
