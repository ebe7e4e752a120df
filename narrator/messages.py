"""The immutable values that pass between stages."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, Literal, Protocol

RATE = 16_000
"""Samples a second. All times are counted in samples."""

GM = "GM"
SPEAKER = "$speaker"
"""A slot's value for "I", until the speaker is known."""

Slots = Mapping[str, Any]
Span = tuple[int, int]
ReplyKind = Literal["person", "people", "new_name", "text", "number", "yes_no", "choice"]


class Named(str):
    """A character's name, which the narrator says in its polite form."""


@dataclass(frozen=True)
class Person:
    """Someone whose name may be spoken."""

    name: str
    role: Literal["player", "extra", "villain"] = "player"
    sounds_like: str = ""
    aliases: tuple[str, ...] = ()
    honorific: str = ""
    """The title to assume when the name has none."""

    @property
    def plays(self) -> bool:
        return self.role == "player"


@dataclass(frozen=True)
class Expected:
    """The bare reply that an open question will take."""

    command: str
    slot: str
    kind: ReplyKind


@dataclass(frozen=True)
class Command:
    name: str
    slots: Slots = field(default_factory=dict)
    doubt: float = 0.0
    span: Span = (0, 0)
    """Where its words are in the text."""
    name_spans: Mapping[str, Span] = field(default_factory=dict)
    options: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """For each slot left empty by an ambiguous name, the people it could mean."""
    strangers: Mapping[str, str] = field(default_factory=dict)
    """For each slot left empty by an unknown name, that name."""
    addressed: bool = False
    """Said with the wake word."""
    bare: bool = False
    """The whole utterance, and meaningful only at the right moment ("yes", "roll")."""
    answers: Expected | None = None
    unfinished: bool = False
    open_ended: bool = False
    repaired: bool = False

    SURE_BELOW = 0.35
    WORTH_ASKING_BELOW = 0.75

    @property
    def sure(self) -> bool:
        return self.doubt < self.SURE_BELOW

    def spoken_by(self, speaker: str | None) -> "Command":
        slots: dict[str, Any] = {}
        for slot, value in self.slots.items():
            if isinstance(value, list):
                names = (speaker if item == SPEAKER else item for item in value)
                slots[slot] = [name for name in dict.fromkeys(names) if name not in (None, GM)]
            elif value != SPEAKER:
                slots[slot] = value
            elif speaker:
                slots[slot] = speaker
        return replace(self, slots=slots)


class Evidence(Protocol):
    """What an engine can still tell about the audio behind a transcript."""

    def alternatives(self) -> Sequence[str]:
        """Other transcripts, likeliest first."""

    def hear_again(self, hints: str) -> str:
        """The transcript under other hints."""

    def fit(self, wording: str, hints: str) -> Sequence[tuple[Span, float]] | None:
        """The log probability of each piece of a wording, if the engine can tell."""

    def best_of(
        self, wordings: Sequence[str], hints: str, count: int, floor: float
    ) -> Sequence[tuple[float, str]]:
        """The few likeliest beginnings above a log probability. A full stop ends the speech."""

    def locate(self, wording: str, span: Span) -> Span:
        """The samples of the clip in which part of a wording was said."""


class Stage(StrEnum):
    SPEAKING = "speaking"
    PAUSED = "paused"


@dataclass(frozen=True)
class OwnWords:
    """A sentence of the narrator's, and when it left the loudspeaker."""

    text: str
    start: int
    end: int


@dataclass(frozen=True, eq=False)
class Clip:
    """The last few seconds of an utterance that may not be over."""

    audio: Any
    start: int = 0
    utterance_start: int = 0
    stage: Stage = Stage.PAUSED
    own_words: tuple[OwnWords, ...] = ()

    @property
    def end(self) -> int:
        return self.start + len(self.audio)

    @property
    def cut(self) -> bool:
        """Its first words lack what came before them."""
        return self.start > self.utterance_start


@dataclass(frozen=True)
class Heard:
    text: str
    clip: Clip
    evidence: Evidence


@dataclass(frozen=True)
class Silence:
    """Nobody has spoken between two sample times."""

    since: int
    now: int


@dataclass(frozen=True)
class Gap:
    """Audio was lost or muted here, so nothing joins across it."""


@dataclass(frozen=True)
class Notice:
    """Something about a device that the table should be told, as a key in `voices/`."""

    key: str


@dataclass(frozen=True)
class Typed:
    text: str


@dataclass(frozen=True)
class Line:
    """Something to tell the table: a key in `voices/` and the values for its blanks."""

    key: str
    values: Mapping[str, Any] = field(default_factory=dict)


def line(key: str, /, **values: Any) -> Line:
    return Line(key, values)


@dataclass(frozen=True)
class Panel:
    """Public facts for a screen, as rows of a heading and its text."""

    title: Line
    rows: Sequence[tuple[Any, Any]]
    links: Sequence[tuple[str, str]] = ()
    """Arrows between people, where the facts make a map."""
