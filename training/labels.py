"""The network's outputs, and an example's right answers among them."""

import re
from dataclasses import dataclass

from narrator.language.learned.features import Setting
from narrator.messages import Act
from training.examples import filled, reader_at, some_table

UNKNOWN = -100
"""What torch leaves out of a loss."""
_REPLIES = {"yes": Act.AGREES, "no": Act.OBJECTS, "reply": Act.SUPPLIES}
"""Headings of the example lines that say what a line does, and not what it is about."""
_NOT_DECLARING = tuple(act for act in Act if act not in (Act.DECLARES, Act.SUPPLIES))


@dataclass(frozen=True)
class Row:
    ids: list
    commands: list
    acts: list
    settles: list
    """For each of these heads, the answers that are right. Empty where any may be."""
    choices: list
    """For each slot whose value is known: the outputs that compete, and the right one."""
    tags: list
    earlier: tuple = ()
    """The voice of each row before it that is read with it, oldest first."""


class Labels:
    def __init__(self, examples, moves, as_transcribed):
        self._moves = moves
        self._as_transcribed = as_transcribed
        self.commands = sorted({example.command for example in examples} - _REPLIES.keys())
        self.acts = [*Act]
        self.tags = [
            "",
            *sorted({slot for e in examples for slot in re.findall(r"[{:]([a-z_]+)[}\]]", e.text)}),
        ]
        self.values, self.replies = {}, {}
        for e in examples:
            for slot, value in e.choices.items():
                _add(self.values.setdefault(e.pack, {}).setdefault(e.command, {}), slot, value)
            if e.question:
                _add(self.replies, e.question, e.command)
        pairs = {(slot, value) for e in examples for slot, value in e.choices.items()}
        self.choices = sorted({f"{slot}={value}" for slot, known in pairs for value in (known, "")})

    def to_json(self):
        return {
            name: getattr(self, name)
            for name in ("commands", "acts", "choices", "tags", "values", "replies")
        }

    def row(self, example, encoder, random):
        games, reader = (
            reader_at(example.cast) if example.cast else some_table(example.pack, random)
        )
        text, spans = filled(example.text, reader.names, random)
        if random.random() < 0.15:
            text = text.lower()
        tokens = self._as_transcribed(reader.tidied(text).tokens, random)
        speaker = example.speaker
        speaker = (
            random.choice(["player", "player", "host", "", ""]) if speaker is None else speaker
        )
        setting = Setting(games, example.question, speaker)
        ids, firsts = encoder.encode(tokens, setting)
        tags = [UNKNOWN] * len(ids)
        for token, first in zip(tokens, firsts, strict=True):
            tags[first] = self._tag(example, token, spans)
        commands, acts = _meaning(example)
        declares = example.command in self._moves and list(acts) == [Act.DECLARES]
        moot = example.command in _REPLIES and example.question
        settles = [] if moot else [declares]
        return Row(
            ids,
            [self.commands.index(name) for name in commands if name in self.commands],
            [self.acts.index(act) for act in acts],
            [*map(int, settles if example.settles is None else example.settles)],
            [*self._choices(example, games)],
            tags,
        )

    def _tag(self, example, token, spans):
        for start, end, slot in spans if example.marked or example.acts else ():
            possessive = token.word == "s" and token.end > end
            if token.start < end and start < token.end and not possessive:
                return self.tags.index(slot) if slot in self.tags else UNKNOWN
        if example.marked and example.command not in ("talk", "unclear", "cancel"):
            return 0
        roles = [
            slot
            for slot, who in example.people.items()
            if token.mention and slot in self.tags
            if {*token.mention.names} & {*(who if isinstance(who, list) else [who])}
        ]
        return self.tags.index(roles[0]) if len(roles) == 1 else UNKNOWN

    def _choices(self, example, games):
        offered = {}
        for pack in ("table", *games):
            for slot, values in self.values.get(pack, {}).get(example.command, {}).items():
                offered[slot] = [*offered.get(slot, [""]), *values]
        for slot, values in offered.items():
            value = example.choices.get(slot, "" if example.marked else None)
            if value in values:
                yield (
                    [self.choices.index(f"{slot}={rival}") for rival in values],
                    self.choices.index(f"{slot}={value}"),
                )


def _meaning(example):
    """What it may be about, and what it may do."""
    if example.acts:
        return [example.command] if example.about is None else example.about, example.acts
    if example.command in _REPLIES:
        return ["talk"], [_REPLIES[example.command]]
    if example.command != "talk":
        return [example.command], [Act.DECLARES]
    # A look-alike may well be about a move. It only does not make one, or answer a question.
    answers = (Act.AGREES, Act.OBJECTS) if example.question else ()
    return [], [act for act in _NOT_DECLARING if act not in answers]


def _add(groups, key, value):
    groups[key] = sorted({*groups.get(key, ()), value})
