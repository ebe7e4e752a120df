"""Finds a turn that is one of a move's examples, word for word. This needs no model."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from narrator.grammar.meanings import stem
from narrator.grammar.tokens import Token, tokenise, words_of
from narrator.grammar.word_lists import phrases
from narrator.language import thresholds
from narrator.language.names import Names
from narrator.language.numbers import amount
from narrator.language.passage import Passage
from narrator.messages import IMPLIED, SPEAKER, Command, Declaration

BLANK = re.compile(r"\{(\w+)\}")


def _words(text: str) -> list[str]:
    return [token.word for token in tokenise(text)]


class _Example:
    def __init__(self, declared: Declaration, text: str) -> None:
        self.declared, self.asks = declared, "?" in text
        self.blanks = BLANK.findall(text)
        # A word that no example holds, and that "'s" can follow.
        self._words = _words(BLANK.sub("xblankx", text))
        self._own = {*self._words} - {"xblankx"}

    def fillings(self, words: Sequence[str]) -> Sequence[str] | None:
        """What stands in each blank."""
        if not self._own <= {*words} or len(words) > len(self._words) + self._room:
            return None
        blank = rf"(\S+(?: \S+){{0,{thresholds.LONGEST_NAME}}}?)"
        pattern = " ".join(map(re.escape, self._words)).replace("xblankx", blank)
        found = re.fullmatch(pattern, " ".join(words))
        return found.groups() if found else None

    @property
    def _room(self) -> int:
        return thresholds.LONGEST_NAME * len(self.blanks)


class Literal:
    def __init__(self, examples: Iterable[tuple[Declaration, str]], names: Names) -> None:
        self._examples = [_Example(declared, text) for declared, text in examples]
        self._names = names

    def command(self, passage: Passage, addressed: bool) -> Command | None:
        if not self._examples:
            return None
        # From the text again, since a name or a slip that was mended may be the example's word.
        first, last = passage.span(0, len(passage))
        calls = {token.start for token in passage.tokens if token.wakes}
        said = [token for token in tokenise(passage.text) if first <= token.start < last]
        asks = any(token.pause == "?" for token in said)
        for tokens in (said, [token for token in said if token.start not in calls])[
            : 1 + bool(calls)
        ]:
            words = [token.word for token in tokens]
            for example in self._examples:
                given = example.fillings(words) if example.asks or not asks else None
                if given is not None and (command := self._made(example, given)):
                    called = addressed or len(tokens) < len(said)
                    return replace(command, span=(first, last), addressed=called)
        return None

    def _made(self, example: _Example, given: Sequence[str]) -> Command | None:
        declared = example.declared
        slots: dict[str, object] = {}
        options: dict[str, tuple[str, ...]] = {}
        for slot, words in zip(example.blanks, given, strict=True):
            kind = declared.slots.get(slot, "text")
            if _words(slot) == words.split():
                continue  # the blank was typed as it stands
            if not isinstance(kind, str) or kind == "number":
                value = chosen(kind, tokenise(words)) if kind != "number" else amount(words)
            elif words in phrases("first_person"):
                value = SPEAKER
            elif (named := self._names.whole(words)) and named.names[1:]:
                options[slot] = named.names
                continue
            else:
                value = named.names[0] if named and named.names else None
            if value is None or slots.setdefault(slot, value) != value:
                return None
        if declared.actor and declared.actor not in options:
            slots = {declared.actor: IMPLIED} | slots
        return Command(declared.name, slots, options=options)


def chosen(choices: Sequence[str], tokens: Sequence[Token]) -> str | None:
    """The last of them that is said."""
    said = [stem(token.word) for token in tokens]
    stems = {choice: [*map(stem, words_of(choice.replace("_", " ")))] for choice in choices}
    found = [
        (at + len(own), len(own), choice)
        for choice, own in stems.items()
        for at in range(len(said))
        if own and said[at : at + len(own)] == own
    ]
    return max(found)[2] if found else None
