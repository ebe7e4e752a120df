"""Ready-made characters whom the narrator plays, so that one person can practise."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from narrator.messages import Command
from narrator.rules.attendance import asked_of
from narrator.rules.declaring import request
from narrator.rules.questions import Missing, Question, Refusal
from narrator.rules.table import PLAY, Character, CharacterJoined, DetailSet, PlayBegan, Table
from narrator.rules.turn import Turn
from narrator.rules.world import Event, Id, World

PRACTISE = request("practise", "let me practise alone")
_PARTNERS = 2
_MOST_IN_A_ROW = 12
"""More choices than any move leaves to make."""


@dataclass(frozen=True)
class Understudies:
    cast: frozenset[Id] = frozenset()


class UnderstudyCast(Event, kind="understudy_cast"):
    who: Id

    def evolve(self, world: World) -> World:
        return world.change(Understudies, cast=world[Understudies].cast | {self.who})


def _people(world: World) -> list[Character]:
    return [who for who in world[Table].attending if who.id not in world[Understudies].cast]


def soloist(world: World) -> Character | None:
    """The one person at a table of understudies, who need never say who is speaking."""
    people = _people(world) if world[Understudies].cast else []
    return people[0] if len(people) == 1 else None


def _join(turn: Turn, sheet: Character) -> Character:
    who = Id(f"c{len(turn.table.cast) + 1}")
    turn.record(CharacterJoined(who, str(sheet.name)))
    for field, value in sheet.details.items():
        turn.record(DetailSet(who, field, value))
    return turn.table.cast[who]


def practise(turn: Turn) -> None:
    """The slot `example` is the game's example table, which the session has read."""
    PLAY.require(turn.table.phase, "change_cast")
    if len(_people(turn.world)) > 1 or turn.world[Understudies].cast:
        raise Refusal("not_alone")
    if not (sheets := turn.command.slots.get("example")):
        return  # the page only asks whether it is allowed
    taken = {person.name for person in turn.game.people(turn.world)}
    spare = [sheet for sheet in sheets.players if sheet.name not in taken]
    room = turn.game.main.players[-1] - len(turn.table.players)
    if len(spare) < 2 or room < 1:
        raise Refusal("no_more_ready_made")
    if not turn.table.players:
        own = _join(turn, spare.pop(0))
        turn.say("character_joined.ready_made", name=own.name)
        turn.lines += turn.game.gather(lambda views: views.describe(turn.world, own))
    partners = [_join(turn, sheet) for sheet in spare[: min(_PARTNERS, room)]]
    for partner in partners:
        turn.record(UnderstudyCast(partner.id))
    for field, value in sheets.details.items():
        if field not in turn.table.details and turn.game.fields[field].kind != "records":
            turn.record(DetailSet(None, field, value))
    if turn.table.phase == "setup":
        turn.record(PlayBegan())
    turn.say("practice_begun", others=[partner.name for partner in partners])


def with_their_moves(turn: Turn) -> Turn:
    """What understudies do in answer is part of the same turn, so one undo takes it all back."""
    cast, partner = turn.world[Understudies].cast, next(iter(_people(turn.world)), None)
    if not (cast and partner and turn.events and turn.command.name in turn.game.moves):
        return turn
    table = turn.table
    if table.phase == "between" and table.order[0] in cast:
        who = table.cast[table.order[0]]
        scene = Command("set_scene", {"by": who.name, "present": [who.name, partner.name]})
        turn = _one_of(turn, who, [scene]) or turn
        turn = _improvised(turn, who, partner, None) or turn
    for _ in range(_MOST_IN_A_ROW):
        owed = ((q, asked_of(q, turn.table)) for q in turn.game.owed(turn.world))
        theirs = next(((who, question) for question, who in owed if who and who.id in cast), None)
        if not theirs or not (answered := _improvised(turn, theirs[0], partner, theirs[1])):
            break
        turn = answered
    offers = [o for o in turn.offers if o.queues or not _is_for(cast, o, turn.table)]
    return replace(turn, offers=offers)


def _is_for(cast: frozenset[Id], question: Question, table: Table) -> bool:
    who = asked_of(question, table)
    return bool(who and who.id in cast)


def _improvised(
    turn: Turn, who: Character, partner: Character, question: Question | None
) -> Turn | None:
    if not question:
        return _one_of(turn, who, turn.game.main.views.openings(turn.world, who, partner))
    ways = turn.game.gather(lambda views: views.answers(turn.world, question)) or [{}]
    names = question.command.split()
    return _one_of(turn, who, (Command(n, {**question.slots, **w}) for n in names for w in ways))


def _one_of(turn: Turn, who: Character, choices: Iterable[Command]) -> Turn | None:
    """Any that the rules allow, by chance."""
    commands = list(choices)
    turn.dice(f"understudy {who.id}").shuffle(commands)
    for command in commands:
        hers = turn.continued(command, who.name)
        hers.say(f"understudy.{command.name}", name=who.name)
        try:
            turn.game.handlers[command.name](hers)
        except (Refusal, Missing):
            continue
        return replace(hers, command=turn.command, speaker=turn.speaker)
    return None
