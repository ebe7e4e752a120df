"""Scenes, turns and the end of play."""

import re
from collections.abc import Sequence

from narrator import limits
from narrator.grammar.meanings import stems, word_set
from narrator.grammar.phrasing import as_whereabouts
from narrator.messages import GM, SPEAKER, Named
from narrator.rules.cast import name_problem, written_as_a_name
from narrator.rules.mentions import is_proper, mentioned, unheard
from narrator.rules.questions import Missing, Refusal
from narrator.rules.table import (
    PLAY,
    ExtrasMet,
    GameEnded,
    SceneEnded,
    SceneEntered,
    SceneLeft,
    SceneSet,
    TurnSkipped,
)
from narrator.rules.turn import Turn
from narrator.rules.world import Id

_UNNAMED = r"the \w+( \w+)?"


def set_scene(turn: Turn) -> None:
    table, slots = turn.table, turn.command.slots
    PLAY.require(table.phase, "set_scene")
    everyone = [
        who.name
        for who in table.attending
        if slots.get("everyone") and who.name not in slots.get("absent", ())
    ]
    listed = [*everyone, *slots.get("present", ()), *_unnamed_extras(turn)]
    names = [name for name in dict.fromkeys(listed) if name != GM]
    if not names:
        raise Missing(turn.question("present", "people", "present"))
    if SPEAKER in names:
        raise turn.who_speaks()
    present = [character.id for name in names if (character := table.named(name))]
    setter = turn.character_if_clear("by") or table.named(turn.speaker or "")
    candidates = [*([setter.id] if setter else []), *table.order]
    if turn.game.main.scenes_follow_cast:
        candidates = [who for who in candidates if who in present] or candidates
    extras = _extras(turn, [name for name in names if not table.named(name)])
    open_scene(turn, candidates[0], present, extras, tells_cast=True)


def _place_and_company(turn: Turn) -> tuple[str, str]:
    """The words for the place may run on into who is there."""
    spoken = turn.words("place")
    if turn.command.as_written:
        return spoken.strip(" .,"), ""
    spoken = re.sub(r"(?i)^(the |a |my )?(new |next )?scene (?!of )(is )?(set )?", "", spoken)
    for joint in re.finditer(r"(?:^|,? )(?:with|featuring) ", spoken):
        if _is_company(turn, company := spoken[joint.end() :]):
            return spoken[: joint.start()].strip(" .,"), company
    return spoken.strip(" .,"), ""


def _is_company(turn: Turn, text: str) -> bool:
    """Whether it begins with people. "A room with a view" has none."""
    first = re.split(r",| and | with ", text.strip(" ."))[0]
    listed = any(name in first for name in turn.command.slots.get("present", ()))
    known = listed or mentioned(first, turn.game.people(turn.world))
    return bool(known or is_proper(first) or not stems(first) or re.fullmatch(_UNNAMED, first))


def _unnamed_extras(turn: Turn) -> list[str]:
    """Such as "the housekeeper"."""
    people, said = turn.game.people(turn.world), turn.command.slots.get("present", ())
    company = re.split(r",? and |, ", _place_and_company(turn)[1].rstrip("."))
    short = (text for text in company if re.fullmatch(_UNNAMED, text))
    return [
        text
        for text in short
        if not mentioned(text, people)
        and not any(name in text for name in said)
        and text.lower() != "the gm"
    ]


def _extras(turn: Turn, spoken: Sequence[str]) -> list[str]:
    """Meets any who are new. One with no proper name ("the innkeeper") is only in this scene."""
    people = turn.game.people(turn.world)
    known = {person.name for person in people}
    names = [name if name in known else written_as_a_name(name, if_titled=True) for name in spoken]
    if len(names) + len(turn.table.extras) > 2 * limits.LIST_ITEMS:
        raise Refusal("scene_full")
    if problem := next(filter(None, map(name_problem, names)), ""):
        raise Refusal(f"name.{problem}", most=limits.NAME_CHARACTERS)
    if new := unheard([name for name in names if is_proper(name)], people):
        turn.record(ExtrasMet(new))
    return names


def _same_place_words(place: str) -> frozenset[str]:
    return stems(" ".join(word_set("same_place_words")) if "same" in stems(place) else "")


def open_scene(
    turn: Turn, who: Id, present: Sequence[Id], extras: Sequence[str] = (), tells_cast: bool = False
) -> None:
    place = _place_and_company(turn)[0]
    if stems(place) <= _same_place_words(place):
        place = turn.table.place if place else ""
    if turn.table.phase == "scene":
        turn.record(SceneEnded())
    event = SceneSet(turn.table.scene + 1, who, tuple(present), tuple(map(str, extras)), place)
    cast = [*map(turn.table.name, present), *map(Named, extras)]
    variant = "implied" if not tells_cast else "placed" if place else ""
    turn.announce(event, variant, present=cast, where=place and as_whereabouts(place))


def enter_scene(turn: Turn) -> None:
    PLAY.require(turn.table.phase, "end_scene")
    name = turn.command.strangers.get("who") or turn.name("who", "enter")
    if name == GM:
        raise Refusal("gm", players=turn.table.names)
    if name.casefold() in map(str.casefold, turn.table.in_scene):
        raise Refusal("in_scene", who=name)
    character = turn.table.named(name)
    name = character.name if character else Named(_extras(turn, [name])[0])
    turn.announce(SceneEntered(character.id if character else None, str(name)), who=name)


def leave_scene(turn: Turn) -> None:
    PLAY.require(turn.table.phase, "end_scene")
    spoken = turn.command.strangers.get("who") or turn.name("who", "leave")
    name = next((n for n in turn.table.in_scene if n.casefold() == spoken.casefold()), None)
    if not name:
        raise Refusal("not_in_scene", who=spoken)
    character = turn.table.named(name)
    turn.announce(SceneLeft(character.id if character else None, str(name)), who=name)


def end_scene(turn: Turn) -> None:
    PLAY.require(turn.table.phase, "end_scene")
    turn.announce(SceneEnded(), next=turn.table.name(turn.table.order[0]))


def skip_turn(turn: Turn) -> None:
    named = (
        turn.character() if turn.command.slots.get("who") == SPEAKER else turn.character_if_clear()
    )
    who = named.id if named else turn.table.order[0]
    turn.announce(TurnSkipped(who), next=turn.table.name(turn.table.sent_to_back(who)[0]))


def end_game(turn: Turn) -> None:
    PLAY.require(turn.table.phase, "end_game")
    turn.announce(GameEnded(), "" if turn.table.scene else "sceneless", scenes=turn.table.scene)
    world, views = turn.world, turn.game.main.views
    for who in turn.table.players:
        turn.lines += [*views.ending(world, who)][:1]
    turn.lines += turn.game.gather(lambda views: views.summing_up(world))
    turn.say("chronicle_offer")
