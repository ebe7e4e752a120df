"""A table's grammar: the sentence files of its games, as one graph of words."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from hassil import Intents
from hassil.intents import IntentData, WildcardSlotList

from narrator.grammar.graph import SUBJECT_LISTS, Builder, Node, Phrase, State
from narrator.grammar.sentence_files import read_sentence_files
from narrator.grammar.tokens import words_of

WAKE_WORD = "narrator"
# Lists that the table supplies at run time. docs/architecture.md says what each one matches.
TABLE_LISTS = (
    *SUBJECT_LISTS,
    "player",
    "players",
    "person",
    "newcomer",
    "new_name",
    "extra",
    "number",
)
FILE_LISTS = ("own_track", "shared_track", "own_detail", "own_thing", "own_deck", "own_topic")
"""Those that a game file supplies."""


@dataclass(frozen=True)
class Grammar:
    intents: Intents
    starts: Mapping[tuple[str, str], State]
    """The first state of all phrases with a role, under a command or under "" for any."""
    vocabulary: frozenset[str]
    contrasts: Sequence[frozenset[str]]
    """Words that can replace each other in a self-correction."""
    hints: Sequence[str]
    """What the recogniser is told to expect."""

    absorbed: Mapping[str, frozenset[str]]
    """For each command, those that are part of it when they follow it."""
    requests: State
    """The wake word, and then any phrase that needs it."""

    def start(self, role: str, command: str = "") -> State:
        return self.starts.get((role, command)) or State(())


@lru_cache(maxsize=32)
def load_grammar(
    paths: tuple[Path, ...],
    games: tuple[tuple[str, str], ...],
    lists: tuple[tuple[str, str, str], ...] = (),
) -> Grammar:
    """`games` and `lists` are as a `Vocabulary` has them."""
    titles = [{"in": re.sub("^the ", "[the] ", t.lower()), "out": name} for t, name in games]
    own: dict[str, Any] = {name: {"values": []} for name in FILE_LISTS}
    for name, words, value in lists:  # either singular or plural will do
        spellings = dict.fromkeys((words, words.removesuffix("s"), f"{words}s"))
        own[name]["values"] += [
            {"in": spelling, "out": value} for spelling in spellings if spelling
        ]
    files = read_sentence_files(paths, game={"values": titles}, **own)
    intents, table_lists = files.intents, (*TABLE_LISTS, *files.listed("roles"))
    builder = Builder(intents, {name: WildcardSlotList(name) for name in table_lists})
    firsts: dict[tuple[str, str], list[Node]] = {}
    for name, parsed in intents.intents.items():
        for data in parsed.data:
            phrase = _phrase(name, data)
            for text in data.sentence_texts:
                first = files.graph(builder, text, data, phrase)
                for command in (name, ""):
                    firsts.setdefault((phrase.role, command), []).append(first)
    return Grammar(
        intents,
        {key: State(nodes) for key, nodes in firsts.items()},
        frozenset(word for text in builder.texts for word in words_of(text)),
        [frozenset(group) for group in files.listed("contrasts")],
        files.listed("hints"),
        {
            name: frozenset(c for data in parsed.data for c in _phrase(name, data).absorbs)
            for name, parsed in intents.intents.items()
        },
        State([Node(f"{WAKE_WORD}, ", (Node(None, tuple(firsts.get(("addressed", ""), ()))),))]),
    )


def _phrase(command: str, data: IntentData) -> Phrase:
    metadata = data.metadata or {}
    return Phrase(
        command,
        data.slots,
        role=metadata.get("role", "move"),
        ends_clause=metadata.get("ends_clause", False),
        needs=tuple(metadata.get("needs", ())),
        rest=metadata.get("rest", ""),
        absorbs=tuple(metadata.get("absorbs", ())),
        outright=metadata.get("outright", False),
    )
