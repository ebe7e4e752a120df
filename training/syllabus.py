"""All that there is to learn from, and each epoch's share of it in batches."""

import re
from collections import defaultdict
from dataclasses import replace
from itertools import chain
from random import Random

from narrator.games.catalogue import GAMES
from narrator.language.learned.features import EARLIER_TURNS, Encoder, voice_of
from narrator.language.learned.model import base_folder
from narrator.messages import GM
from training import corpora, evenings
from training.examples import read_examples, reader_at
from training.labels import Labels
from training.mishearing import Mishearing
from training.variation import Variation

_TALK_AN_EPOCH, _OTHER_REQUESTS_AN_EPOCH, _PHRASES_AN_EPOCH = 2500, 400, 700
_LOOKED_AT_AN_EPOCH, _MOST_MINED = 30000, 2000
"""Each epoch looks through this much public text for lines that fool the network."""
_SHARE_AN_EPOCH, _FEWEST_AN_EPOCH = 0.34, 30
"""Of the plentiful lines. They take turns, so that any three epochs see them all."""
_RUNS_LOOKED_AT_TOGETHER, _MINED_TOGETHER = 6, 3
_MID_PLAY = (
    *[("society", ""), ("conscience", "follow")] * 3,
    ("society", "gossip"),
    ("conscience", ""),
    ("conscience", "keep_tokens"),
    *[("master", "")] * 2,
    ("master", "resist_master"),
)
"""Each is a game and the question that stands, as often as talk is put under it."""
_TURNS_TOGETHER, _RUNS_IN_A_BATCH, _LONGEST = 9, 2, 72


class Syllabus:
    def __init__(self, data, random):
        self._random = random
        declarations = {
            name: declared
            for rules in GAMES.values()
            for name, declared in reader_at(rules.example_table)[1].declarations.items()
        }
        own, mishearing = list(read_examples()), Mishearing()
        moves = {name for name, declared in declarations.items() if declared.only_in_play}
        self.labels = Labels(own, moves, mishearing)
        self._encoder = Encoder(base_folder() / "tokenizer.json")
        self._evenings = [
            list(evenings.turns_of(path, self.labels.replies))
            for path in sorted(evenings.FOLDER.glob("*.txt"))
        ]
        self._phrases = [
            *corpora.project_phrases(),
            *corpora.labelled_phrases(data.parent / "phrases"),
        ]
        talk, requests = list(corpora.public_talk(data)), list(corpora.public_requests(data))
        # Role-play is the talk that is most like a move.
        self._talk = [e for source, e in talk for _ in range(1 if source == "cabnc" else 6)]
        self._conversations = [
            ([e for name, e in talk if name == source], weight)
            for source, weight in (("cabnc", 10), ("crd3", 8), ("pride_and_prejudice", 1))
        ]
        self._others = [e for e in requests if e.command == "unclear"]
        self._sentences = [
            *own,
            *mishearing.examples(),
            *corpora.labelled_phrases(data.parent / "phrases" / "free"),
            *(e for e in requests if e.command != "unclear"),
        ]
        chatter = [e for source, e in talk if source == "cabnc"]
        self._vary = Variation(self._sentences, declarations, chatter, random)
        self.mined = []

    def _row(self, example):
        row = self.labels.row(example, self._encoder, self._random)
        return replace(row, ids=row.ids[:_LONGEST], tags=row.tags[:_LONGEST])

    def mine(self, is_fooled):
        """`is_fooled` tells, for each of some rows, whether the network gets it wrong."""
        for _ in range(_LOOKED_AT_AN_EPOCH // (_TURNS_TOGETHER * _RUNS_LOOKED_AT_TOGETHER)):
            runs = [self._run_of_talk() for _ in range(_RUNS_LOOKED_AT_TOGETHER)]
            fooled = iter(is_fooled([*chain(*runs)]))
            for run in runs:
                ends = [end for end in range(1, len(run) + 1) if next(fooled)]
                self.mined += (_last_of(run[:end]) for end in ends)
        self._random.shuffle(self.mined)

    def _run_of_talk(self):
        """Public talk as it was spoken, at a table that may be waiting on a choice."""
        random = self._random
        lines = random.choices(*zip(*self._conversations, strict=True))[0]
        start, (pack, question) = random.randrange(len(lines)), random.choice(_MID_PLAY)
        speakers, rows = [], []
        for example in lines[start : start + _TURNS_TOGETHER]:
            speaker = random.choice([*"abcd", GM, None])
            role = {GM: "host", None: ""}.get(speaker, "player")
            row = self._row(replace(example, pack=pack, question=question, speaker=role))
            earlier = tuple(voice_of(one, speaker) for one in speakers[-EARLIER_TURNS:])
            rows.append(replace(row, earlier=earlier))
            speakers.append(speaker)
        return rows

    def batches(self, epoch):
        """Each has some runs of turns from evenings, and then some lines that stand alone."""
        runs = [run for evening in self._evenings for run in self._runs(evening, epoch)]
        runs += (self._run_of_talk() for _ in range(_TALK_AN_EPOCH // _TURNS_TOGETHER))
        count = len(runs) // _RUNS_IN_A_BATCH
        runs += self.mined[:_MOST_MINED]
        alone = list(self._lines(epoch))
        for items in (runs, alone):
            self._random.shuffle(items)
        return [[*chain(*runs[n::count]), *alone[n::count]] for n in range(count)]

    def lines_for(self, commands, variants, samples, others):
        """Many rows for a few commands, among lines and turns that must not be taken for them."""
        random = self._random
        marked = (
            re.findall(r"\[([\w ]+):(?:text|want|about|rumour)\]", e.text) for e in self._sentences
        )
        texts = [*chain(*marked)]
        worded = [e for _ in range(samples) for e in corpora.manual_wordings(random, texts)]
        own = [e for e in self._sentences if e.command in commands]
        own = [*own * variants, *(e for e in worded if e.command in commands)]
        called = [e for e in self._sentences if "narrator" in e.text.lower()]
        rest = [*self._sentences, *self._phrases, *self._others, *self._talk[::20]]
        rest = [
            *called,
            *worded[: len(worded) // 4],
            *random.sample(rest, max(0, others - len(called))),
        ]
        # All that is typed on the page counts as said to the narrator, narration included.
        told = [turn[0] for evening in self._evenings for turn in evening if turn[0].pack in GAMES]
        told = [*random.sample(told, others // 3), *random.sample(self._talk, others // 8)]
        rest += (replace(e, text=f"Narrator, {e.text}", question="") for e in told)
        examples = [v for e in own for v in self._vary(e)]
        examples += (e for e in rest if e.command not in commands)
        random.shuffle(examples)
        voices = (random.choices((0, 1, 2), k=random.randint(0, EARLIER_TURNS)) for _ in examples)
        rows = [replace(self._row(e), earlier=(*v,)) for e, v in zip(examples, voices, strict=True)]
        evenings = random.sample(self._evenings, 15)
        return rows + [row for evening in evenings for run in self._runs(evening, 0) for row in run]

    def _runs(self, evening, epoch):
        """Cut only in mere talk, so that no move is parted from what led to it."""
        if evening[0][0].pack not in GAMES and (len(evening) + epoch) % 2:
            return
        rows, speakers, known = [], [], True
        for example, spoken, goes_on in evening:
            if len(rows) >= _TURNS_TOGETHER + self._random.randrange(4) and not goes_on:
                yield rows
                rows, speakers, known = [], [], self._random.random() < 0.85
            speaker = spoken.speaker if known else None
            row = self._row(
                self._vary.overheard(example if known else replace(example, speaker=""))
            )
            earlier = tuple(voice_of(one, speaker) for one in speakers[-EARLIER_TURNS:])
            rows.append(replace(row, earlier=earlier))
            speakers.append(speaker)
        yield rows

    def _lines(self, epoch):
        sample, known = self._random.sample, {*self.labels.commands, "yes", "no", "reply"}
        sentences = [
            *_in_turns(self._sentences, epoch),
            *sample(self._phrases, _PHRASES_AN_EPOCH),
            *corpora.manual_wordings(self._random),
            *sample(self._talk, _TALK_AN_EPOCH // 2),
            *sample(self._others, _OTHER_REQUESTS_AN_EPOCH),
        ]
        examples = [
            *(varied for e in sentences if e.command in known for varied in self._vary(e)),
            *(e for turn in chain(*self._evenings) for e in evenings.sequel_of(*turn[:2])),
        ]
        for example in examples:
            # Half are read after the rows that happen to come before them, which change nothing.
            amid = self._random.random() < 0.5
            voices = self._random.choice([(0,), (1, 2, 2)])
            count = self._random.randint(1, EARLIER_TURNS) * amid
            yield replace(self._row(example), earlier=(*self._random.choices(voices, k=count),))


def _last_of(run):
    rows = run[-_MINED_TOGETHER:]
    return [replace(row, earlier=row.earlier[len(row.earlier) - n :]) for n, row in enumerate(rows)]


def _in_turns(examples, epoch):
    groups = defaultdict(list)
    for e in examples:
        groups[e.pack, e.command, e.question, str(e.choices)].append(e)
    for group in groups.values():
        size = min(len(group), max(_FEWEST_AN_EPOCH, round(len(group) * _SHARE_AN_EPOCH)))
        Random(0).shuffle(group)
        yield from (group[(epoch * size + n) % len(group)] for n in range(size))
