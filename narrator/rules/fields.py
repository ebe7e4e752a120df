"""The details that a table file or a spoken set-up can give."""

import re
from dataclasses import dataclass
from typing import Any, Literal

from narrator import limits


@dataclass(frozen=True)
class Field:
    name: str
    kind: Literal["text", "texts", "number", "truth", "choice", "records"] = "text"
    of: Literal["character", "table", "switch"] = "character"
    default: Any = None
    least: int = 0
    most: int = limits.ATTRIBUTE
    choices: tuple[str, ...] = ()
    """The values of a choice, or the keys of a record, whose first two name people."""
    names: str | None = None
    """Its values name people whom the GM plays, in this role: `extra`, or the game's own."""
    asked: bool = True
    """The full interview covers it."""
    early: bool = False
    """The short interview covers it too."""
    asked_with: str = ""
    """Another field, which the short interview asks for in the same question."""
    described_in: str = ""
    """For a name: the field that takes what follows it, as in "Mr. Holt, a shy curate"."""
    stops: bool = False
    """A number that is raised or lowered past its limit stops there."""
    shares: tuple[str, int] | None = None
    """Another number, and the points that the two begin with between them."""

    def accept(self, value: Any) -> Any:
        """The value in its stored form. Raises ValueError if it is not one."""
        if self.kind == "number":
            if not re.fullmatch(r"[-+]?\d{1,9}(\.0+)?", str(value)):
                raise ValueError(value)
            if not self.least <= float(value) <= self.most:
                raise ValueError(value)
            return int(float(value))
        if self.kind == "choice":
            choice = re.sub(r"[\s-]+", "_", str(value).lower().replace("+", " plus "))
            return self.choices[self.choices.index(choice)]
        texts = tuple(value) if self.kind == "texts" else (value,)
        if len(texts) > limits.LIST_ITEMS or any(len(text) > self.longest for text in texts):
            raise ValueError(value)
        return texts if self.kind == "texts" else value

    def could_hold(self, value: Any) -> bool:
        """For a value from another game, whose field of this name may be of another kind."""
        if self.kind == "number":
            return isinstance(value, int) and self.least <= value <= self.most
        return self.kind not in ("text", "texts") or isinstance(
            value, str if self.kind == "text" else tuple
        )

    @property
    def longest(self) -> int:
        is_name = self.names or self.name in ("nickname", "sounds_like")
        return limits.NAME_CHARACTERS if is_name else limits.DETAIL_CHARACTERS
