"""What a game knows of how it is heard. A typed game has neither voices nor a recogniser."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from narrator.language.names import Names
from narrator.messages import Line, line
from narrator.rules.table import Character, Table


class VoicePrints(Protocol):
    def learn(self, who: str, audio: Any) -> None: ...
    def adopt(self, who: str, label: str) -> None: ...
    def confirm(self, who: str, audio: Any) -> None: ...
    def unlearn(self, audio: Any) -> None: ...
    def knows(self, who: str) -> bool: ...
    def forget(self, who: str | None) -> None: ...


@dataclass(frozen=True)
class Ears:
    voices: VoicePrints | None = None
    unknown_words: Callable[[str], Sequence[str]] = lambda name: ()
    """The words of a name that the recogniser cannot write."""

    def warnings_about(self, character: Character, table: Table, names: Names) -> Iterator[Line]:
        """Why her name may be misheard."""
        other = table.named(names.sound_alike(character.name) or "")
        if other and table.players.index(other) < table.players.index(character):
            yield line("names_alike", who=character.name, other=other.name)
        if words := self.unknown_words(character.details.get("sounds_like", character.name)):
            yield line("name_unknown", who=character.name, words=list(words))
