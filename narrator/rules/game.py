"""What a set of rules registers, and a game as the sum of the rules in play."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from narrator.messages import Command, Declaration, Line, Panel, Person, Slots
from narrator.paths import DATA
from narrator.rules.attendance import asked_of, require_the_actor
from narrator.rules.beats import Tales
from narrator.rules.everyone import for_each_player
from narrator.rules.facts import Fact
from narrator.rules.fields import Field
from narrator.rules.notes import townsfolk
from narrator.rules.questions import Question, Refusal
from narrator.rules.table import PLAY, Character, Table
from narrator.rules.turn import Turn
from narrator.rules.understudies import with_their_moves
from narrator.rules.world import Event, World

Handler = Callable[[Turn], None]


class Views:
    """What a game can tell about itself. Only `referee` may show secrets."""

    def owed(self, world: World) -> Iterable[Question]:
        """Choices that the rules are waiting for."""
        return ()

    def referee(self, world: World) -> dict[str, Any]:
        return {}

    def panels(self, world: World) -> Iterable[Panel]:
        return ()

    def status(self, world: World) -> Iterable[Line]:
        return ()

    def describe(self, world: World, character: Character) -> Iterable[Line]:
        return ()

    def facts(self, world: World) -> Iterable[Fact]:
        """All that the table may ask for."""
        return ()

    def advice(self, world: World, topic: str, who: Character) -> Iterable[Line]:
        """A rule as it applies to her now. It is said in place of the general explanation."""
        return ()

    def material(self, world: World, character: Character) -> Iterable[Mapping[str, str]]:
        """Values for the blanks in `assets/ideas/`, grouped where they belong together."""
        return ()

    def portrait(self, world: World, character: Character | None) -> Iterable[Line]:
        """How the chronicle introduces a character or, for None, the story."""
        return ()

    def ending(self, world: World, character: Character) -> Iterable[Line]:
        """What became of a character. The first line is also spoken when the game ends."""
        return ()

    def title(self, world: World) -> Iterable[Line]:
        """A name for this table's story."""
        return ()

    def help(self, world: World) -> Iterable[Line]:
        return ()

    def odds(self, world: World) -> Iterable[Line]:
        return ()

    def summing_up(self, world: World) -> Iterable[Line]:
        return ()

    def restored(self, before: World, after: World) -> Iterable[Line]:
        """What the table must know when an undo or a redo goes from one world to another."""
        return ()

    def likely(self, world: World) -> Iterable[Command]:
        """Moves whose announcements are worth rendering ahead."""
        return ()

    def epilogue_of(self, world: World) -> Character | None:
        """Who has been asked for her epilogue, and is telling it."""
        return None

    def awaits_dice(self, world: World) -> bool:
        return False

    def openings(self, world: World, who: Character, partner: Character) -> Iterable[Command]:
        """Moves that an understudy may make in her own scene, for her partner to answer."""
        return ()

    def answers(self, world: World, question: Question) -> Iterable[Slots]:
        """What an understudy may add to a choice that she owes, where naming it is not enough."""
        return ()

    def clashes(self, world: World) -> Iterable[tuple[str, str]]:
        """Each key of a table file that does not agree with another, and what to write."""
        return ()


@dataclass(frozen=True, eq=False)
class Rules:
    """A pack: one game's rules, and where its grammar, lines and example table are."""

    name: str
    """Also the name of its file in `grammars/`, in each persona and in `assets/tables/`."""
    titles: tuple[str, ...] = ()
    """What it is called, and then any other names that it may be asked for by."""
    commands: Mapping[Declaration, Handler] = field(default_factory=dict)
    reactions: Mapping[type[Event], Callable[[Turn, Any], None]] = field(default_factory=dict)
    tales: Tales = field(default_factory=dict)
    fields: tuple[Field, ...] = ()
    views: Views = field(default_factory=Views)
    players: range = range(1, 9)
    honorific: str = ""
    scenes_follow_cast: bool = False
    """A scene belongs to a character in it, and not to whoever set it."""
    lesson: tuple[str, ...] = ()
    """The move to try at each step of its lesson."""
    throws: tuple[str, ...] = ()
    """The moves that take the table's own dice, in the slot `rolled`.

    The first only gives them, and is empty if no move does just that.
    """
    topics: Mapping[str, str] = field(default_factory=dict)
    """What "explain that" means after a command, or after a line with this key or a variant."""
    joins: tuple[str, str] | None = None
    """For a join: the main game, and the game that is added to it."""
    data: Path = DATA
    """The folder that holds its `grammars/`, `voices/` and `assets/`."""
    wordings: Mapping[str, Line] = field(default_factory=dict)
    """For a pack from a file: lines that it cannot have in `voices/`, each told as another."""
    lists: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """For such a pack: the lists that its grammar takes from the file, as words and values."""
    ready_made: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    """For such a pack: the sheets that stand for an example table, by name."""

    @property
    def example_table(self) -> Path:
        return self.data / "assets" / "tables" / f"{self.name}.yaml"


@dataclass(frozen=True)
class Game:
    rules: tuple[Rules, ...]
    """The rules of any table, the main game, then any additions. Later commands replace earlier."""

    @property
    def main(self) -> Rules:
        return self.rules[1]

    @cached_property
    def packs(self) -> tuple[tuple[Path, str], ...]:
        """Where each pack's files are, and their name."""
        return tuple((rules.data, rules.name) for rules in self.rules)

    @cached_property
    def wordings(self) -> dict[str, Line]:
        return {key: told for rules in self.rules for key, told in rules.wordings.items()}

    @cached_property
    def fields(self) -> dict[str, Field]:
        return {field.name: field for rules in self.rules for field in rules.fields}

    @cached_property
    def own_fields(self) -> frozenset[str]:
        """Those that a game file or house rules have named."""
        return frozenset(f.name for rules in self.rules if rules.wordings for f in rules.fields)

    @cached_property
    def declarations(self) -> dict[str, Declaration]:
        return {declared.name: declared for rules in self.rules for declared in rules.commands}

    @cached_property
    def handlers(self) -> dict[str, Handler]:
        return {d.name: handler for rules in self.rules for d, handler in rules.commands.items()}

    @cached_property
    def moves(self) -> frozenset[str]:
        return frozenset(name for name, d in self.declarations.items() if d.only_in_play)

    def topic_of(self, command: str, lines: Iterable[Line]) -> str:
        """The rule behind the last of these lines that has one, or else behind the command."""
        happenings = [command, *(k for told in lines for k in (told.key.split(".")[0], told.key))]
        topics = {name: topic for rules in self.rules for name, topic in rules.topics.items()}
        return next((topics[name] for name in reversed(happenings) if name in topics), "")

    def decide(
        self,
        world: World,
        command: Command,
        speaker: str | None,
        seed: int,
        moment: int = 0,
        briefly: bool = False,
    ) -> Turn:
        """Raises Refusal or Missing, or returns the turn with its events and lines."""
        if command.name not in self.handlers:
            raise Refusal("other_game")
        if self.declarations[command.name].only_in_play:
            PLAY.require(world[Table].phase, "move")
        turn = Turn(self, world, command, speaker, seed, moment, briefly)
        require_the_actor(turn)
        if "each" in command.slots:
            turn = for_each_player(turn, self.handlers[command.name])
        else:
            self.handlers[command.name](turn)
        return with_their_moves(turn)

    def react(self, turn: Turn, event: Event) -> None:
        for rules in self.rules:
            if reaction := rules.reactions.get(type(event)):
                reaction(turn, event)

    def gather(self, view: Callable[[Views], Iterable[Any]]) -> list[Any]:
        return [item for rules in self.rules for item in view(rules.views)]

    def owed(self, world: World) -> list[Question]:
        """What a player owes is not asked while she is away."""
        table = world[Table]
        owed = [] if table.phase == "over" else self.gather(lambda views: views.owed(world))
        return [question for question in owed if asked_of(question, table) not in table.absent]

    def referee(self, world: World) -> dict[str, Any]:
        return dict(self.gather(lambda views: views.referee(world).items()))

    def is_secret(self, command: Command) -> bool:
        declaration = self.declarations.get(command.name)
        return bool(declaration and declaration.hides(command.slots))

    def people(self, world: World) -> tuple[Person, ...]:
        table = world[Table]
        people: dict[str, Person] = {}
        for character in table.players:
            details = character.details
            aliases = tuple(details[key] for key in ("nickname", "first_heard") if key in details)
            people[character.name] = Person(
                character.name,
                sounds_like=details.get("sounds_like", ""),
                aliases=aliases,
                honorific=self.main.honorific,
                played_by=details.get("player", ""),
            )
        for person in (*self._extras(table), *townsfolk(world)):
            people.setdefault(person.name, person)
        return tuple(people.values())

    def _extras(self, table: Table) -> Iterator[Person]:
        for known in self.fields.values():
            if known.names:
                aliases = (known.default,) if known.default else ()
                owners: list[Character | Table] = (
                    [*table.players] if known.of == "character" else [table]
                )
                for owner in owners:
                    value = owner.details.get(known.name, known.default) or ()
                    for name in [value] if isinstance(value, str) else value:
                        yield Person(name, known.names, aliases=aliases)
