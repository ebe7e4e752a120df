"""The page's words, which are the `panel.` lines of the plain persona."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from narrator.messages import GM, Line, Named, line
from narrator.narration.persona import PLAIN, load_persona
from narrator.rules.game import Game
from narrator.session.session import Session


@lru_cache(maxsize=16)
def _beneath(game: Game, stem: str) -> tuple[str, ...]:
    plain = load_persona(PLAIN)
    keys = [key for key in (*game.wordings, *plain.lines(game.packs)) if key.startswith(stem)]
    of_any_table = plain.lines(game.packs[:1])
    return tuple(key.removeprefix(stem) for key in sorted(keys, key=of_any_table.__contains__))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def spelt_out(name: str) -> str:
    """For a pack that gives a command, slot or choice no words of its own."""
    return capitalised(name.replace("_", " "))


class Wording:
    def __init__(self, session: Session) -> None:
        self._teller = session.plain_teller()
        self._game = session.game

    def beneath(self, key: str) -> tuple[str, ...]:
        """What follows this key in each of the more particular ones, with the game's own first."""
        return _beneath(self._game, f"{key}.")

    def given(self, *keys: str) -> str | None:
        """The first of these lines that exists. An empty one asks for the thing to be left out."""
        key = next((key for key in keys if self._teller.find(key) == key), None)
        return None if key is None else self.of(line(key))

    def of(self, value: Any) -> str:
        return self._teller.words(value)

    def sentences(self, lines: list[Line]) -> str:
        return self._teller.tell(lines)

    def person(self, name: str) -> str:
        return capitalised(self.of(line("word.gm") if name == GM else Named(name)))

    def question(self, asking: Line) -> str:
        """A screen may put a question otherwise than the voice does."""
        written = Line(f"panel.{asking.key}", asking.values)
        return self.sentences([written if self._teller.find(written.key) else asking])

    def throughout(self, facts: Any) -> Any:
        """The same facts as JSON, with every line and name put into words."""
        if isinstance(facts, Line | Named):
            return self.of(facts)
        if isinstance(facts, Mapping):
            return {key: self.throughout(value) for key, value in facts.items()}
        if isinstance(facts, list | tuple):
            return [self.throughout(value) for value in facts]
        return facts
