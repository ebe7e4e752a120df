"""Where turns are cut in human meetings, with nobody's voice known beforehand."""

from collections import Counter, defaultdict
from itertools import pairwise

import numpy as np

from benchmarks.commands import TABLES
from narrator.audio.segmentation import Segmenter
from narrator.listening.thresholds import TURN_ENDS
from narrator.messages import RATE, Clip, Utterance
from tests.support.acoustics import recording
from tests.support.listening_in import Ear
from tests.support.playing import open_game
from tests.support.voicing import Recording

NEAR = RATE // 2


def labelled_turns(folder):
    meetings = defaultdict(list)
    for line in (folder / "turns.rttm").read_text(encoding="utf-8").splitlines():
        _, name, _, start, seconds, _, _, who, *_ = line.split()
        start = int(float(start) * RATE)
        meetings[name].append((start, start + int(float(seconds) * RATE), who))
    return meetings


def ours(audio, turns):
    found = []

    def note(line, item, reply, delay):
        found.extend([item.samples] if isinstance(item, Utterance) else [])

    with open_game(TABLES["society"]) as session:
        Ear(session, Recording(audio, [turn[:2] for turn in turns], {})).listen(after=note)
    return found


def at_pauses_alone(audio, turns):
    found, segmenter = [], Segmenter()
    for clip in (i for i in (*segmenter.feed(audio), *segmenter.finish()) if isinstance(i, Clip)):
        goes_on = found and clip.onset - found[-1][1] < TURN_ENDS
        found.append((found.pop()[0] if goes_on else clip.onset, clip.end))
    return found


def scored(found, turns):
    """A remark that lies wholly under another's words is no change of speaker."""
    turns = [t for t in turns if not any(o[0] < t[0] and t[1] < o[1] for o in turns)]
    changes = [
        sorted((one[1], other[0])) for one, other in pairwise(sorted(turns)) if one[2] != other[2]
    ]
    cuts = [(one[1], other[0]) for one, other in pairwise(found)]
    meet = np.array(
        [[a - NEAR < end and start < b + NEAR for a, b in changes] for start, end in cuts], bool
    ).reshape(len(cuts), len(changes))
    counts = Counter({"changes": len(changes), "changes cut": int(meet.any(axis=0).sum())})
    for (start, end), meets in zip(cuts, meet, strict=True):
        counts["cuts within one speaker's run"] += end - start < TURN_ENDS and not meets.any()
    for start, end in found:
        voices = Counter()
        for a, b, who in turns:
            voices[who] += max(0, min(b, end) - max(a, start)) / RATE
        counts.update(
            {"turns": 1, "s": voices.total(), "s of the main voice": max(voices.values())}
        )
    return counts


def run(options):
    folder = options.data / "conversation"
    for cut in (ours, at_pauses_alone):
        counts = Counter()
        for name, turns in labelled_turns(folder).items():
            counts.update(scored(cut(recording(folder / f"{name}.flac"), turns), turns))
        yield cut.__name__.replace("_", " "), {key: round(n) for key, n in counts.items()}
