"""Words each line: every variant before any repeats, and fewer words on later visits."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from functools import cache
from string import Formatter
from typing import Any
from zlib import crc32

from narrator.messages import Line, Named
from narrator.narration.persona import Lines

_HINT = re.compile(r"\[\[([^\[\]]*)\]\]")
"""Said only the first time."""
_FLOURISH = re.compile(r"\[([^\[\]]*)\]")
"""Said on the first visits, if the whole reply is then no longer than a routine one."""
_ROUTINE_WORDS = 12  # about five seconds
_STOP = re.compile(r"[.!?…][\"'”’]?$")
_FEWEST_FULL_VISITS = 2


class Verbatim(str):
    """Words that a teller has already written, and must not escape again."""


@cache
def _ordinal(number: object) -> str:
    from num2words import num2words  # slow to import, and seldom needed

    return str(num2words(number, ordinal=True) if isinstance(number, int) else number)


class Teller:
    def __init__(
        self,
        lines: Lines,
        called: Callable[[str], str],
        visits: Counter[str] | None = None,
        seed: int = 0,
        escape: Callable[[str], str] = str,
        flourishes: bool = True,
        wordings: Mapping[str, Line] | None = None,
    ) -> None:
        """Each of the `wordings` is told as another line, which is also given its values."""
        self._wordings = wordings or {}
        self._flourishes = flourishes
        self._lines = lines
        self._called = called
        self._visits = Counter() if visits is None else visits
        self._seed = seed
        self._escape = escape
        self._spare_words = 0

    def find(self, key: str) -> str | None:
        """The most particular line there is: `a.b.c`, else `a.b`, else `a`."""
        while key and key not in self._lines and key not in self._wordings:
            key = key.rpartition(".")[0]
        return key or None

    def briefly(self, told: Line) -> Line:
        """Its short form, if it has one."""
        return Line(f"brief_{told.key}", told.values) if self.find(f"brief_{told.key}") else told

    def has_words(self, key: str) -> bool:
        return key in self._wordings or bool(self._lines[key])

    def variants(self, wanted: str) -> int:
        key = self.find(wanted) or ""
        return 1 if key in self._wordings else len(self._lines.get(key, ()))

    def tell(self, lines: Iterable[Line]) -> str:
        lines = list(lines)
        rehearsal = Teller(
            self._lines, self._called, self._visits.copy(), self._seed, wordings=self._wordings
        )
        self._spare_words = _ROUTINE_WORDS - sum(
            len(rehearsal.words(line).split()) for line in lines
        )
        texts = [self.words(line) for line in lines]
        self._spare_words = 0
        return " ".join(text[0].upper() + text[1:] for text in texts if text)

    def words(self, value: Any, style: str = "") -> str:
        if isinstance(value, Line):
            if other := self._wordings.get(self.find(value.key) or ""):
                value = Line(other.key, {**value.values, **other.values})
            return self._fill(self._next_variant(value.key), value.values)
        if isinstance(value, Verbatim):
            return value
        if isinstance(value, Named):
            return self._escape(self._called(value))
        if isinstance(value, list | tuple):
            return self._list([self.words(item) for item in value], style)
        if isinstance(value, Fraction):
            percent = round(float(value) * 100, 1)
            return f"{min(99.9, max(0.1, percent)) if 0 < value < 1 else percent:g}"
        if style == "times":
            return self.words(Line(f"word.times.{value}", {"count": value}))
        if style == "nth":
            return _ordinal(value)
        if "|" in style:
            return f"{value} {style.split('|')[value != 1]}"
        text = self._escape(str(value))
        return f"{text}." if style == "sentence" and text and not _STOP.search(text) else text

    def _next_variant(self, wanted: str) -> str:
        key = self.find(wanted)
        if key is None:
            raise KeyError(f"no line '{wanted}'")
        variants, visit = self._lines[key], self._visits[key]
        self._visits[key] += 1
        if not variants:
            return ""
        variant = variants[(visit + self._seed + crc32(key.encode())) % len(variants)]
        early = self._flourishes and visit < max(len(variants), _FEWEST_FULL_VISITS)
        variant = _HINT.sub(r"\1" if visit < len(variants) else "", variant)
        return " ".join(_FLOURISH.sub(self._if_it_fits if early else "", variant).split())

    def _if_it_fits(self, flourish: re.Match[str]) -> str:
        length = len(re.findall(r"[\w'’]+", flourish[1]))
        if length > self._spare_words:
            return ""
        self._spare_words -= length
        return flourish[1]

    def _fill(self, template: str, values: Mapping[str, Any]) -> str:
        text = ""
        for literal, name, style, _ in Formatter().parse(template):
            # A player's own words may bring their own full stop.
            text += literal.removeprefix(".") if _STOP.search(text) else literal
            if name is not None:
                words = self.words(values[name], style or "")
                begins_sentence = re.search(r"[.!?] $", text)
                text += words[:1].upper() + words[1:] if begins_sentence else words
        return text.strip()

    def _list(self, items: Sequence[str], style: str) -> str:
        if style == "sentences":
            return " ".join(items)
        if len(items) < 2 or style == "run":
            return "".join(items)
        joined = Line(f"word.{style or 'and'}")
        return f"{', '.join(items[:-1])} {self.words(joined)} {items[-1]}"
