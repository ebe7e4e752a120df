"""Makes examples of whole evenings. Each turn gets the moment that it was said in.

The labels are played through the rules, to find which question is open at each turn.
"""

import re
from contextlib import suppress
from dataclasses import replace

from narrator.games.catalogue import GAMES, game_of
from narrator.language.learned.features import topic_of
from narrator.messages import GM, Act, Command
from narrator.paths import GRAMMARS
from narrator.rules.questions import Missing, Refusal
from narrator.storage.table_file import read_table
from tests.support.evenings import stretches, table_of
from training.examples import Example, reader_at

FOLDER = GRAMMARS / "evenings"
_SETTLING = (Act.DECLARES, Act.AGREES, Act.SUPPLIES)
_EVERYONE = re.compile(r"\[[^\]]*\b(all|every\w+|us|lot)\b[^\]]*:present\]", re.IGNORECASE)


class _Game:
    """An invented game has no rules here, so every move of it is whole and asks nothing."""

    def __init__(self, table, has_rules):
        self._world = read_table(table).world if has_rules else None
        self._reader = reader_at(table)[1]

    def _name(self, words):
        mention = self._reader.names.whole(words)
        return mention.names[0] if mention and mention.names else words

    def play(self, move, slots):
        """Returns the question that holds it back, if any."""
        if self._world:
            slots = {slot: self._name(value) for slot, value in slots.items()}
            slots |= {"present": [slots.get("who")]} if "present" in slots else {}
            try:
                with suppress(Refusal):
                    turn = game_of(self._world).decide(self._world, Command(move, slots), None, 1)
                    self._world = turn.world
            except Missing as missing:
                return missing.question
        return None

    def topic(self, asking, known):
        owed = game_of(self._world).owed(self._world) if self._world else []
        expected = [
            reply for question in filter(None, (asking, *owed)) for reply in question.expected
        ]
        return next(filter(None, (topic_of(reply, known) for reply in expected)), "")


def turns_of(path, topics):
    """In order, each with its speaker's name, and whether a move is being settled across it."""
    table = table_of(path)
    games, _ = reader_at(table)
    game = _Game(table, bool(games))
    for stretch in stretches(path):
        due, given, asking, declared = list(stretch.moves), {}, None, False
        for number, spoken in enumerate(stretch.lines):
            example = Example(
                games[0] if games else "invented",
                "talk",
                spoken.marked,
                question=game.topic(asking, topics),
                cast=table,
                speaker="host" if spoken.speaker == GM else "player",
            )
            example = _labelled(example, spoken, stretch, declared)
            declared |= bool(stretch.moves) and example.settles != (False,)
            yield example, spoken, bool(number and stretch.moves) or example.command != "talk"
            given |= spoken.marks
            for label in spoken.labels:
                given |= label.choices
                if label.act in _SETTLING and due:
                    move, slots = due[0]
                    known = {s: v for s, v in slots.items() if s == "who" or s in given}
                    asking = game.play(move, given | known)
                    due = due if asking else due[1:]
        for move, slots in due:
            game.play(move, {"present": "", "convention": "a lady does not whistle"} | slots)


def sequel_of(example, spoken):
    """The turn again with the next question open, if it makes a move that raises one."""
    declared = reader_at(example.cast)[1].declarations.get(example.command)
    if example.pack in GAMES and declared and declared.leads_to and example.acts == (Act.DECLARES,):
        moves = [label.move for label in spoken.labels if label.move in declared.leads_to]
        name = next(iter(moves), example.command)
        yield replace(example, command=name, about=(name,), question=declared.leads_to[0])


def _labelled(example, spoken, stretch, begun):
    """`begun` is whether an earlier line of the passage could already have made its move."""
    made, acts = [name for name, _ in stretch.moves], [label.act for label in spoken.labels]
    closes = made and spoken is stretch.lines[-1]
    if closes or (made and Act.DECLARES in acts):
        settles = (True,)
    else:
        may = (made and (begun or {*acts} & {*_SETTLING})) or Act.DECLARES in acts
        settles = () if may else (False,)
    if not acts:
        about = made if closes else ["talk", *made]
        return replace(example, acts=(Act.TALKS,), about=tuple(about), settles=settles)
    first = min(spoken.labels, key=lambda label: (label.act != Act.DECLARES, not label.move))
    return replace(
        _with_label(example, first, stretch),
        acts=(Act.DECLARES,) if Act.DECLARES in acts else tuple(acts),
        about=(first.move,) if first.move else tuple(made),
        settles=settles,
    )


def _with_label(example, label, stretch):
    settled = dict(stretch.moves).get(label.move, {})
    alone = len(stretch.lines) == 1
    choices = {s: v for s, v in settled.items() if alone or v[:5] in example.text.lower()}
    choices |= {"everyone": "true"} if _EVERYONE.search(example.text) else {}
    text = example.text.replace(":who]", ":by]") if label.move == "set_scene" else example.text
    # The evenings do not mark a victim, and their "yes" may name anybody.
    marked = label.move not in ("", "violence", "villainy") and label.act != Act.RECALLS
    return replace(
        example,
        command=label.move,
        text=text,
        choices=choices | label.choices,
        marked=marked,
    )
