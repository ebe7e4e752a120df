"""The immutable values that pass between stages."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import time
from enum import IntEnum, StrEnum
from pathlib import Path
from time import monotonic
from typing import Any, Literal

RATE = 16_000
"""Samples a second. All times are counted in samples."""

GM = "GM"
SPEAKER = "$speaker"
"""A slot's value for "I", until the speaker is known."""
IMPLIED, YOU, THEM = "$implied", "$you", "$them"
"""For an actor who goes unsaid, "you", and "her" or "him". The conversation settles these."""
UNHEEDED = "unheeded"
"""The slot for words that change a command's meaning in a way that it cannot carry out."""
OF_THE_SAME_NAME = "_"
"""It ends the name of a move from a file, if one of our own commands has that name too."""

Slots = Mapping[str, Any]
Span = tuple[int, int]
ReplyKind = Literal["person", "people", "new_name", "text", "number", "yes_no", "choice", "request"]


class Named(str):
    """A character's name, which the narrator says in its polite form."""


@dataclass(frozen=True)
class Person:
    """Someone whose name may be spoken."""

    name: str
    role: str = "player"
    """`player`, `extra`, or a role of the game's own."""
    sounds_like: str = ""
    aliases: tuple[str, ...] = ()
    honorific: str = ""
    """The title to assume when the name has none."""
    played_by: str = ""
    """The player's own name. It labels a typed line, and means nobody in the story."""

    @property
    def plays(self) -> bool:
        return self.role == "player"


@dataclass(frozen=True)
class Expected:
    """The bare reply that an open question will take."""

    command: str
    slot: str
    kind: ReplyKind
    teaches_voice: bool = False
    guided: bool = False
    """It is a step of an interview, a lesson or the like, which may be passed or broken off."""

    @property
    def follows_a_new_name(self) -> bool:
        return self.teaches_voice and self.command == "introduce"


UNASKED = Expected("add_character", "name", "choice")
"""For set-up with no question open: somebody may still introduce herself, or want to begin."""


class Act(StrEnum):
    """What a turn does about the move or request that it concerns."""

    TALKS = "talks"
    DECLARES = "declares"
    DESCRIBES = "describes"
    """It narrates a deed that may be the move, without claiming it."""
    PROPOSES = "proposes"
    AGREES = "agrees"
    OBJECTS = "objects"
    ASKS = "asks"
    """For a part that is missing."""
    SUPPLIES = "supplies"
    ECHOES = "echoes"
    RECALLS = "recalls"
    """Or supposes, or explains the rule."""


class Risk(IntEnum):
    """What it costs to run a command that was not meant."""

    READS = 0
    UNDOABLE = 1
    DRASTIC = 2
    """It stops the game or takes somebody out of it, though nothing is lost."""
    FINAL = 3


SlotKind = Literal["actor", "player", "person", "newcomer", "people", "number", "text", "flag"]
"""An actor is the speaker unless another is named. A newcomer may be a name not yet known."""


@dataclass(frozen=True, eq=False)
class Declaration:
    """All that is known of a command outside its handler. `rules/declaring.py` makes these."""

    name: str
    example: str
    """Words that give it. `{player}` and `{extra}` stand for names."""
    slots: Mapping[str, SlotKind | tuple[str, ...]]
    """What each slot holds: a kind, or one of these choices."""
    risk: Risk
    needs_wake_word: bool = True
    only_in_play: bool = False
    while_paused: bool = False
    secret_when: Slots | None = None
    """Its words are hidden when its slots have these values. Empty for always."""
    secret_for: str = ""
    """The slot that names whoever is to be told the secret."""
    personal: bool = False
    """From a seat, only the player whom it concerns may give it, or the GM."""
    repeats_for: tuple[str, ...] = ("who",)
    """The slots in which two names, or "everyone", repeat it. In any other, it asks which."""
    on_the_sheet: str = ""
    """The field that gives each character's own name for this move."""
    leads_to: tuple[str, ...] = ()
    """The commands that come next, which may be answered with it before they are asked for."""
    notation: Literal["", "dice", "duration"] = ""
    """Its slots are read from the words as this, whoever found the command."""
    examples: tuple[str, ...] = ()
    """For a move from a file: the sentences that it is learnt from. `{slot}` marks a blank."""
    summary: str = ""
    """For such a move: what its author says that it is."""

    def hides(self, slots: Slots) -> bool:
        """Unless its slots already show that it is not the secret kind."""
        wanted = self.secret_when
        return wanted is not None and all(
            slots.get(s, value) == value for s, value in wanted.items()
        )

    @property
    def actor(self) -> str:
        """The slot for whoever makes the move, if it has one."""
        return next((slot for slot, kind in self.slots.items() if kind == "actor"), "")

    @property
    def text_slots(self) -> list[str]:
        return [slot for slot, kind in self.slots.items() if kind == "text"]


@dataclass(frozen=True)
class Vocabulary:
    """What can be said at one table."""

    grammars: tuple[Path, ...]
    commands: tuple[Declaration, ...] = ()
    people: tuple[Person, ...] = ()
    games: tuple[tuple[str, str], ...] = ()
    """Each title that a game can be asked for by, with the game's name."""
    packs: tuple[str, ...] = ()
    wake_word: str = ""
    """The name that this table has given the narrator."""
    phrases: tuple[tuple[str, str], ...] = ()
    """Each phrase that it has taught, with the words that it stands for."""
    terms: tuple[tuple[str, frozenset[str]], ...] = ()
    """Moves, each with the stems of what the sheets call it: "vanity", for a Fault."""
    lists: tuple[tuple[str, str, str], ...] = ()
    """What a game file adds to the grammar: a list's name, some words, and their value."""


@dataclass(frozen=True)
class Context:
    """The game's moment, as other threads may know it."""

    vocabulary: Vocabulary
    expected: tuple[Expected, ...] = ()
    speakers: Mapping[str, str] = field(default_factory=dict)
    """The name that goes with each voice print."""
    wants_a_secret: bool = False
    asked: str | None = None
    """The player to whom the open question was put."""
    addressed: str | None = None
    """The player whom the last turn named."""
    gathering: bool = False
    """Play has yet to begin."""
    awaits_a_pause: bool = False
    """The narrator has something to ask, if the table does not settle it first."""


@dataclass(frozen=True)
class Command:
    name: str
    slots: Slots = field(default_factory=dict)
    doubt: float = 0.0
    """From 0, for the very words of a phrase, to 1."""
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
    aside: bool = False
    """Noticed in talk between players, and no move."""
    answers: Expected | None = None
    unfinished: bool = False
    open_ended: bool = False
    learned: bool = False
    """It was freely worded, and read by the network."""
    as_written: bool = False
    """Its slots were filled in a form, so their words are not searched for anything more."""
    otherwise: tuple["Command", ...] = ()
    """For a reply: what the words mean from someone who was not asked."""

    # The two marks on the scale of doubt. `session/policy.py` says what is done at each.
    SURE_BELOW = 0.35
    WORTH_ASKING_BELOW = 0.75

    @property
    def sure(self) -> bool:
        return self.doubt < self.SURE_BELOW

    @property
    def public_name(self) -> str:
        return self.name.removesuffix(OF_THE_SAME_NAME)

    def spoken_by(self, speaker: str | None) -> "Command":
        slots: dict[str, Any] = {}
        for slot, value in self.slots.items():
            if isinstance(value, list):
                names = (speaker if item == SPEAKER else item for item in value)
                slots[slot] = [name for name in dict.fromkeys(names) if name not in (None, GM)]
            elif value not in (SPEAKER, IMPLIED, YOU, THEM):
                slots[slot] = value
            elif speaker and (value == SPEAKER or (value == IMPLIED and speaker != GM)):
                slots[slot] = speaker
        return replace(self, slots=slots)


UNCLEAR = "unclear"
"""The command for words addressed to the narrator that match nothing."""
MISSED = "missed"
"""The command for "you missed one", which stands for the move that was missed."""


@dataclass(frozen=True)
class Moment:
    """What the reader is told besides a turn's words."""

    expected: tuple[Expected, ...] = ()
    speaker: str | None = None
    earlier: tuple[tuple[str | None, Any], ...] = ()
    """The speaker and the gist of each turn just before, oldest first."""
    unfinished: tuple[str, ...] = ()
    """The moves that wait for a part, which this turn may give whatever it seems to be about."""
    addressed: bool = False
    traces: tuple[Any, ...] = ()
    """The trace of each turn just before, oldest first."""


@dataclass(frozen=True)
class Reading:
    """All that the reader makes of one turn, and of which it keeps nothing."""

    text: str
    commands: tuple[Command, ...] = ()
    """What it says outright, in order."""
    acts: Mapping[str, float] = field(default_factory=dict)
    """The chance that it does each thing."""
    about: Mapping[str, float] = field(default_factory=dict)
    """The chance that it concerns each move."""
    settles: float = 0.0
    """The chance that with this turn the table has made that move."""
    parts: Mapping[str, Command] = field(default_factory=dict)
    """What it gives of each move that it may well concern."""
    gist: Any = None
    """What the reader needs of it to read the next turns."""
    named: tuple[str, ...] = ()
    """The players that it names, latest first."""
    trace: Any = None
    """As its gist, for the moves that are learnt from a file."""
    secret: bool = False
    """Its words may be, so they are never repeated or kept."""


@dataclass(frozen=True, eq=False)
class Said:
    """One command, with who said it and, if it was spoken, how it sounded."""

    command: Command
    speaker: str | None = None
    voice: Any = None
    words: str = ""
    """All the lines in which it was settled, if that took more than the last."""
    veiled: bool = False
    """It carries words that may be secret, so a question about it is not saved."""


@dataclass(frozen=True, eq=False)
class Utterance:
    """One speaker's turn, as it was heard."""

    text: str
    speaker: str | None = None
    voice: Any = None
    label: str = ""
    """For a voice with no name yet: the same for each of its turns, or empty if that is unclear."""
    samples: Span = (0, 0)
    """When it began and ended."""
    paused_for: int = 0
    """The quiet so far, if she may yet go on. It then comes again, unless it is answered."""
    seated: bool = False
    """The speaker's own microphone named her."""

    SECOND_THOUGHTS = int(0.45 * RATE)
    """The pause within which a move in her own words is often taken back or added to."""


@dataclass(frozen=True, eq=False)
class Timer:
    due: float
    seconds: int
    label: str
    set_at: int
    """The utterance that asked for it."""
    at: time | None = None
    """The time of day, if it was set for one."""
    held: float | None = None
    """While it is paused, the seconds that are left."""

    @property
    def left(self) -> float:
        return self.due - monotonic() if self.held is None else self.held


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
    """Some speech, with the quiet that led up to it."""

    audio: Any
    start: int = 0
    lead_in: int = 0
    """The samples before the voice begins."""
    stage: Stage = Stage.PAUSED
    own_words: tuple[OwnWords, ...] = ()
    seats: tuple[tuple[str, Any], ...] = ()
    """Where seats have microphones: each one's name, and its power through the clip."""
    urgent: bool = True
    """Somebody may be waiting on it, so it is better heard quickly than cheaply."""

    @property
    def onset(self) -> int:
        return self.start + self.lead_in

    @property
    def end(self) -> int:
        return self.start + len(self.audio)


@dataclass(frozen=True)
class Silence:
    """Nobody has spoken between two sample times."""

    since: int
    now: int


@dataclass(frozen=True)
class Gap:
    """Audio was lost or muted here, so nothing joins across it."""


@dataclass(frozen=True)
class Pause:
    """The table has fallen quiet."""


@dataclass(frozen=True)
class Notice:
    """Something about a device that the table should be told, as a key in `voices/`."""

    key: str


@dataclass(frozen=True)
class Typed:
    text: str
    speaker: str | None = None
    """Known from where it was typed, so that the text is not searched for "Name:"."""
    on_page: bool = False
    """It is surely meant for the narrator, so it always gets a reply and no question has lapsed."""
    seated: bool = False
    """It comes from the speaker's own device."""
    whispered: bool = False
    """She said it to that device, and nobody else is to know the words."""


@dataclass(frozen=True)
class Pressed:
    """A command that was chosen, and not put into words."""

    command: Command
    speaker: str | None = None
    label: str = ""
    """What stands for it in a transcript."""
    seated: bool = False


@dataclass(frozen=True)
class Line:
    """Something to tell the table: a key in `voices/` and the values for its blanks."""

    key: str
    values: Mapping[str, Any] = field(default_factory=dict)


def line(key: str, /, **values: Any) -> Line:
    return Line(key, values)


@dataclass(frozen=True)
class Whisper:
    """Something for one seat's own screen, which is neither spoken nor saved."""

    seat: str
    """A character's id, or the GM."""
    line: Line
    step: int
    """The place in the history of the move whose undoing takes it back."""


@dataclass(frozen=True)
class Panel:
    """Public facts for a screen, as rows of a heading and its text."""

    title: Line
    rows: Sequence[tuple[Any, Any]]
    links: Sequence[tuple[str, str]] = ()
    """Arrows between people, where the facts make a map."""
