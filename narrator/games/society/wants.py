"""The map of Lovers and wants: read out, and with a want taken off it."""

from dataclasses import replace

from narrator.games.society.state import WANTS, lover_of, wants_of
from narrator.grammar.likeness import marks
from narrator.grammar.phrasing import as_object
from narrator.messages import SPEAKER, Line, Named, line
from narrator.rules.answering import in_prose
from narrator.rules.questions import Missing, Refusal
from narrator.rules.table import PLAY, DetailSet, Table
from narrator.rules.turn import Turn
from narrator.rules.world import World

Want = tuple[Named, Named, str]
_MOST_READ_OUT = 3


def want_line(world: World, want: Want, key: str = "want") -> Line:
    source, target, text = want
    wanted = as_object(in_prose(world, text), "she" if world[Table].named(source) else source)
    return line(key, source=source, target=target, want=wanted)


def ask_map(turn: Turn) -> None:
    """Whole, it goes heroine by heroine. For one person, it is all that touches her."""
    command, wants = turn.command, wants_of(turn.table)
    one = (
        turn.name("who") if "who" in {*command.slots, *command.options, *command.strangers} else ""
    )
    for heroine in turn.table.players:
        lover = lover_of(heroine)
        if lover and one in ("", heroine.name, lover):
            turn.say("fact.lover", who=heroine.name, lover=lover)
        hers = [want for want in wants if want[1] == heroine.name and one in ("", *want[:2])]
        for number, want in enumerate(hers):
            turn.lines.append(want_line(turn.world, want, "map.want" + ".next" * bool(number)))
    if not turn.lines:
        turn.say("map.empty.for" if one else "map.empty", who=one)


def _meant(turn: Turn) -> list[Want]:
    """The wants that fit all that was said. The two people may have been named either way round."""
    command, wants = turn.command, wants_of(turn.table)
    given = {*command.slots, *command.options, *command.strangers}
    ends = {at: turn.name(slot) for at, slot in enumerate(("from", "of")) if slot in given}
    exact = [want for want in wants if all(want[at] == name for at, name in ends.items())]
    wants = exact or [want for want in wants if {*ends.values()} <= {*want[:2]}]
    if words := marks(turn.words("want")):
        shared = [len(words & marks(" ".join(want))) for want in wants]
        wants = [want for want, n in zip(wants, shared, strict=True) if n == max(shared) > 0]
    return wants if ends or words else wants[-1:]


def remove_want(turn: Turn) -> None:
    PLAY.require(turn.table.phase, "change_cast")
    slots, wants = turn.command.slots, _meant(turn)
    if not wants:
        raise Refusal("no_such_want")
    if len(wants) > 1:
        key = "want.which" + ".many" * (len(wants) > _MOST_READ_OUT)
        question = turn.question("want", "text", key, wants=[text for *_, text in wants])
        raise Missing(replace(question, asked_of=()))
    source, target, text = gone = wants[0]
    named = slots.get("from") in (source, SPEAKER) and slots.get("of") == target
    if not (named or slots.get("want")):
        turn.make_sure("remove_want", **want_line(turn.world, gone).values)
    kept = tuple(want for want in turn.table.details[WANTS.name] if want != (source, target, text))
    turn.record(DetailSet(None, WANTS.name, kept))
    turn.lines.append(want_line(turn.world, gone, "want_removed"))
