"""One command being decided. It works on a copy of the world, so a refusal changes nothing."""

from dataclasses import dataclass, field, replace
from random import Random
from typing import TYPE_CHECKING, Any
from zlib import crc32

from narrator import limits
from narrator.messages import GM, SPEAKER, Command, Line, Named, ReplyKind, line
from narrator.rules.questions import Missing, Question, Refusal
from narrator.rules.table import ChanceUsed, Character, Table
from narrator.rules.world import Event, Id, World

if TYPE_CHECKING:
    from narrator.rules.game import Game


def told(event: Event, world: World) -> dict[str, Any]:
    """An event's fields, with names in place of ids."""
    cast = world[Table].cast
    values = dict(vars(event))
    for name in event.character_fields():
        ids = values[name]
        if isinstance(ids, tuple):
            values[name] = [cast[one].name for one in ids]
        elif ids:
            values[name] = cast[ids].name if ids != GM else line("word.gm")
    return values


@dataclass
class Turn:
    game: "Game"
    world: World
    command: Command
    speaker: str | None = None
    seed: int = 0
    moment: int = 0
    """How much has been said so far, so that a suggestion differs from the last."""
    briefly: bool = False
    """The table wants only the gist, so nothing is volunteered."""
    events: list[Event] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    offers: list[Question] = field(default_factory=list)
    margin: list[Line] = field(default_factory=list)
    """Shown beside the words that were heard, and not spoken."""
    confides: tuple[Id, Id, str] | None = None
    """Who begins a confidence, to whom, and its words if she has given them. They are not saved."""

    @property
    def table(self) -> Table:
        return self.world[Table]

    def say(self, key: str, /, **values: Any) -> None:
        self.lines.append(Line(key, values))

    def record(self, event: Event) -> None:
        self.events.append(event)
        self.world = event.evolve(self.world)
        self.game.react(self, event)

    def announce(self, event: Event, variant: str = "", /, **values: Any) -> None:
        """Records an event, and tells it with the line that is named after it."""
        key = f"{event.kind}.{variant}" if variant else event.kind
        self.say(key, **told(event, event.evolve(self.world)) | values)
        self.record(event)

    def continued(self, command: Command, speaker: str | None) -> "Turn":
        """A copy that goes on with another command, and can be dropped if that is refused."""
        return replace(
            self,
            command=command,
            speaker=speaker,
            events=[*self.events],
            lines=[*self.lines],
            offers=[*self.offers],
        )

    def dice(self, purpose: str) -> Random:
        """Chance that depends only on how often it was used for this purpose and not undone."""
        dice = Random(f"{self.seed} {purpose} {self.table.chances.get(purpose, 0)}")
        self.record(ChanceUsed(purpose))
        return dice

    def question(self, slot: str, kind: ReplyKind, key: str, /, **values: Any) -> Question:
        """Asks for one more slot of this command."""
        slots = self.command.slots
        actor = slots.get("who")
        asked_of = tuple(name for name in (self.speaker, actor) if name not in (None, SPEAKER))
        return Question(
            Line(f"ask.{key}", values),
            self.command.name,
            kind,
            slots,
            slot,
            asked_of,
            self.command.options,
        )

    def need(self, slot: str, kind: ReplyKind, key: str, /, **values: Any) -> Any:
        if slot not in self.command.slots:
            raise Missing(self.question(slot, kind, key, **values))
        return self.command.slots[slot]

    def words(self, slot: str) -> str:
        """The free text in a slot, whole. Text past the limit is refused, and never cut."""
        text = str(self.command.slots.get(slot, ""))
        if len(text) > limits.DETAIL_CHARACTERS:
            raise Refusal("words.long", most=limits.DETAIL_CHARACTERS)
        return text

    def make_sure(self, key: str, /, **values: Any) -> None:
        """Asks before something goes that was not plainly named.

        A yes holds only for what was asked, so the question is put again if the game has moved on.
        """
        asked = f"{key} {crc32(repr(values).encode()):x}"
        if asked not in (agreed := self.command.slots.get("agreed", [])):
            question = self.question("", "yes_no", f"sure.{key}", **values)
            raise Missing(replace(question, slots={**question.slots, "agreed": [*agreed, asked]}))

    def name(self, slot: str, key: str = "who", /, **values: Any) -> Named:
        """The person in a slot, player or not. Asks if that is open, and refuses a stranger."""
        if stranger := self.command.strangers.get(slot):
            raise Refusal("stranger", name=stranger, players=self.table.names)
        if options := self.command.options.get(slot):
            raise Missing(self.question(slot, "person", "which", options=_told_apart(options)))
        key = f"who.{self.command.name}" if key == "who" else key
        name = self.need(slot, "person", key, **values)
        if name == SPEAKER:
            raise self.who_speaks()
        return Named(name)

    def who_speaks(self) -> Missing:
        name = self.command.name
        if name not in self.game.moves:
            key = "who_speaks.request"
        else:
            key = f"who.{name}" if self.command.slots.get("who") == SPEAKER else "who_speaks.move"
        question = self.question(SPEAKER, "person", key, move=line(f"move.{name}"))
        return Missing(replace(question, asked_of=()))

    def character(self, slot: str = "who", key: str = "who", /, **values: Any) -> Character:
        name = self.name(slot, key, **values)
        if character := self.table.named(name):
            return character
        reason = "gm" if name == GM else f"not_a_player.{slot}"
        raise Refusal(reason, name=name, players=self.table.names)

    def character_if_clear(self, slot: str = "who") -> Character | None:
        """For a move whose actor the rules can supply, unless one was named."""
        command = self.command
        named = command.slots.get(slot) not in (None, SPEAKER, GM)
        if named or slot in command.options or slot in command.strangers:
            return self.character(slot)
        return None


def _told_apart(names: tuple[str, ...]) -> list[str]:
    """Only the words that differ, for "Jane or Catherine?"."""
    shared = set.intersection(*(set(name.split()) for name in names))
    return [" ".join(w for w in name.split() if w not in shared) or name for name in names]
