"""Turns hassil's template trees into a graph of words, explored only as far as it is used.

hassil itself matches only whole, exactly spelt utterances.
"""

import re
from collections import ChainMap
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import permutations
from typing import Any

from hassil import expression as tree
from hassil.intents import IntentData, Intents, RangeSlotList, SlotList, TextSlotList

from narrator import limits
from narrator.grammar.tokens import words_of
from narrator.messages import Slots

SUBJECT_LISTS = ("subject", "someone")


@dataclass(frozen=True, eq=False)
class Phrase:
    """What a sentence means, and where it counts. docs/architecture.md describes the roles."""

    command: str
    slots: Slots
    role: str = "move"
    ends_clause: bool = False
    needs: tuple[str, ...] = ()
    rest: str = ""
    absorbs: tuple[str, ...] = ()
    outright: bool = False
    """It is taken at its word, whatever its free text sounds like."""


@dataclass(frozen=True)
class Blank:
    """A place for words that the grammar cannot list: a name, a number or free text."""

    kind: str
    slot: str
    numbers: range | None = None


@dataclass(frozen=True, eq=False)
class Tag:
    """A slot's value, fixed by the path taken."""

    slot: str
    value: Any


Tags = tuple[Tag, ...]


@dataclass(eq=False, slots=True)
class Node:
    """A word, part of a word, a space, a tag, a blank, a fork or a sentence's end."""

    holds: str | Tag | Blank | Phrase | None
    following: tuple["Node", ...] = ()


class Builder:
    def __init__(self, intents: Intents, table_lists: Mapping[str, SlotList]) -> None:
        self._intents = intents
        self._table_lists = table_lists
        self._size = 0
        self.texts: set[str] = set()

    def sentence(self, sentence: tree.Sentence, data: IntentData, phrase: Phrase) -> Node:
        self._rules = ChainMap(data.expansion_rules, self._intents.expansion_rules)
        self._lists = ChainMap(data.slot_lists, self._intents.slot_lists, dict(self._table_lists))
        try:
            return self._build(sentence.expression, Node(phrase))
        except RecursionError:
            raise ValueError("a rule refers to itself") from None

    def _build(self, part: tree.Expression, then: Node) -> Node:
        self._size += 1
        if self._size > limits.GRAMMAR_NODES:
            raise ValueError(f"the grammar expands past {limits.GRAMMAR_NODES:,} parts")
        if isinstance(part, tree.TextChunk):
            self.texts.add(part.text)
            return Node(part.text, (then,)) if part.text else then
        if isinstance(part, tree.Alternative):
            return Node(None, tuple(self._build(item, then) for item in part.items))
        if isinstance(part, tree.Permutation):
            orders = (tree.Sequence(list(order)) for order in permutations(part.items))
            return Node(None, tuple(self._build(order, then) for order in orders))
        if isinstance(part, tree.Group):
            for item in reversed(part.items):
                then = self._build(item, then)
            return then
        if isinstance(part, tree.RuleReference):
            if part.rule_name not in self._rules:
                raise ValueError(f"there is no rule <{part.rule_name}>")
            return self._build(self._rules[part.rule_name].expression, then)
        assert isinstance(part, tree.ListReference)
        return self._list(part, then)

    def _list(self, reference: tree.ListReference, then: Node) -> Node:
        name, slot = reference.list_name, reference.slot_name
        found = self._lists.get(name)
        if isinstance(found, TextSlotList):
            choices = (
                Node(Tag(slot, value.value_out), (self._build(value.text_in, then),))
                for value in found.values
            )
            return Node(None, tuple(choices))
        bounds = reference.get_inline_range()
        if isinstance(found, RangeSlotList):
            bounds = found.start, found.stop, found.step
        if bounds:
            return Node(Blank("number", slot, range(bounds[0], bounds[1] + 1, bounds[2])), (then,))
        if found is None:
            raise ValueError(f"there is no list {{{name}}}")
        kind = name if name in self._table_lists else "text"
        # A subject takes up no words here: it is looked for to the left of the phrase.
        return Node(_subject(kind, slot) if kind in SUBJECT_LISTS else Blank(kind, slot), (then,))


_SUBJECTS: dict[Blank, Tag] = {}


def _subject(kind: str, slot: str) -> Tag:
    blank = Blank(kind, slot)
    return _SUBJECTS.setdefault(blank, Tag(slot, blank))


@dataclass
class Steps:
    words: dict[str, list[tuple[Tags, "State"]]] = field(default_factory=dict)
    blanks: list[tuple[Blank, Tags, "State"]] = field(default_factory=list)
    ends: list[tuple[Tags, Phrase]] = field(default_factory=list)


class State:
    """A place between two words, shared by every sentence that can be there."""

    def __init__(
        self,
        nodes: Iterable[Node],
        seen: dict[frozenset[Node], "State"] | None = None,
        split: Callable[[str], tuple[str, ...]] = words_of,
    ) -> None:
        """`split` gives the words that one written word stands for."""
        self._nodes, self._split = tuple(nodes), split
        self._seen = {} if seen is None else seen

    def _state(self, nodes: list[Node]) -> "State":
        state = State(dict.fromkeys(nodes), self._seen, self._split)
        return self._seen.setdefault(frozenset(nodes), state)

    @cached_property
    def steps(self) -> Steps:
        steps = Steps()
        targets: dict[tuple[str | Blank, Tags], list[Node]] = {}
        stack: list[tuple[Node, str, Tags]] = [(node, "", ()) for node in reversed(self._nodes)]
        visited = set()
        while stack:
            if (entry := stack.pop()) in visited:
                continue
            visited.add(entry)
            node, letters, tags = entry
            holds = node.holds
            if isinstance(holds, str):
                word, space, rest = re.sub(r"\s", " ", letters + holds).lstrip().partition(" ")
                if not space:
                    stack.append((node.following[0], word, tags))
                    continue
                letters, node = (
                    word,
                    Node(f" {rest}", node.following) if rest else node.following[0],
                )
            elif isinstance(holds, Tag) or holds is None:
                tags += (holds,) if holds else ()
                stack += [(following, letters, tags) for following in reversed(node.following)]
                continue
            elif not letters:
                if isinstance(holds, Phrase):
                    steps.ends.append((tags, holds))
                else:
                    targets.setdefault((holds, tags), []).append(node.following[0])
                continue
            first, *others = self._split(letters) or ("",)
            if others:
                node = Node(" ".join(others) + " ", (node,))
            if first:
                targets.setdefault((first, tags), []).append(node)
            else:
                stack.append((node, "", tags))
        for (step, tags), nodes in targets.items():
            if isinstance(step, str):
                steps.words.setdefault(step, []).append((tags, self._state(nodes)))
            else:
                steps.blanks.append((step, tags, self._state(nodes)))
        return steps
