"""What comes of a command, and of a whole utterance."""

from dataclasses import dataclass, field
from typing import Any, Literal

from narrator.messages import SPEAKER, Command, Line, Whisper

Outcome = Literal["applied", "answered", "asked", "refused", "ignored"]


@dataclass(frozen=True, eq=False)
class Result:
    outcome: Outcome
    lines: list[Line] = field(default_factory=list)
    command: Command | None = None
    secret: bool = False
    anonymous: bool = False
    """Who said it must not be shown either."""
    cue: str | None = None
    """In place of the outcome's usual sound."""
    margin: list[Line] = field(default_factory=list)
    whispers: list[Whisper] = field(default_factory=list)
    withdraws: int | None = None
    """Whatever has been shown since this utterance is to be taken down."""
    leaves: Literal["quit", "resume"] | None = None
    """Why the loop should stop running this game."""
    routine: bool = False
    """It is told in its brief lines."""

    def to_json(self) -> dict[str, Any]:
        slots = self.command.spoken_by(None).slots if self.command else {}
        return {
            "command": self.command.public_name if self.command else None,
            "slots": {slot: value for slot, value in slots.items() if slot != SPEAKER},
            "outcome": self.outcome,
        }


IGNORED = Result("ignored")
"""Ordinary talk, whatever it looked like."""
HIDDEN = Result("ignored", secret=True)
_CUES = {"applied": "applied", "refused": "refused", "asked": "unsure"}


@dataclass(frozen=True)
class Reply:
    heard: str | None
    """None when the narrator speaks unprompted."""
    speaker: str | None = None
    said: str = ""
    results: tuple[Result, ...] = ()
    state: dict[str, Any] = field(default_factory=dict)
    veiled: bool = False
    """A secret may be among the words, whatever came of them."""
    came: Literal["", "aloud", "by_button", "whispered"] = ""
    voice: str = ""
    """The label of a voice that has no name yet."""
    aside: str = ""
    """For whoever whispered, and nobody else."""
    asked_by: str | None = None
    """The seat whose own question it answers. An earpiece of hers gets it, and not the room."""

    @property
    def last(self) -> Result:
        return self.results[-1] if self.results else IGNORED

    @property
    def secret(self) -> bool:
        """What was heard must not be shown."""
        return self.veiled or any(result.secret for result in self.results)

    @property
    def is_talk(self) -> bool:
        """It was overheard in the room, and nothing came of it."""
        return self.came == "aloud" and all(result.outcome == "ignored" for result in self.results)

    @property
    def leaves(self) -> str | None:
        return next((result.leaves for result in self.results if result.leaves), None)

    @property
    def cue(self) -> str | None:
        return self.last.cue or (_CUES.get(self.last.outcome) if self.said else None)

    def to_json(self) -> dict[str, Any]:
        moves = [result.to_json() for result in self.results if result.command]
        return {
            "heard": self.heard,
            "speaker": self.speaker,
            **self.last.to_json(),
            "said": self.said,
            "state": self.state,
            "moves": moves,
        }


def answer_with(*lines: Line, cue: str | None = None) -> Result:
    return Result("answered", list(lines), cue=cue)
