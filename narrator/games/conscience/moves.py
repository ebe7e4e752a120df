"""Draws, rolls and tokens."""

from itertools import product
from typing import Any

from narrator import limits
from narrator.games.conscience.chance import (
    STRONGEST,
    WHITE,
    Bag,
    draw_run,
    opposite,
)
from narrator.games.conscience.state import (
    AUTO_TOKENS,
    DRAW,
    AtrocityWitnessed,
    Conscience,
    DiceReported,
    EffortMade,
    EffortsRenewed,
    GutAnswered,
    GutDrawn,
    TaskRolled,
    TokensAdded,
    TokensDiscarded,
    TokensKept,
    TokensRemoved,
    bag_of,
    task_die,
    throws_for,
)
from narrator.games.conscience.tasks import reported, thrown
from narrator.messages import GM, Line, line
from narrator.rules.interview import ask_in_play
from narrator.rules.questions import Question, Refusal, WrongMoment
from narrator.rules.switches import OWN_DICE
from narrator.rules.table import Character, SceneSet
from narrator.rules.turn import Turn
from narrator.rules.world import Id

_EFFORT_DICE = 3
_MOST_TOLD_SINGLY = 6


def colour_word(colour: str) -> Line:
    return line(f"word.{colour}")


def tell_tokens(turn: Turn, bag: Bag, colour: str, run: int) -> dict[str, Any]:
    """Tells a draw token by token, and returns the words for its result."""
    word = colour_word(colour)
    turn.say("token.first", colour=word)
    for _ in range(1, min(run, _MOST_TOLD_SINGLY)):
        turn.say("token.again", colour=word)
    if run > _MOST_TOLD_SINGLY:
        turn.say("token.many", colour=word, run=run)
    turn.say(
        "token.stopper" if run < bag.size else "token.last", colour=colour_word(opposite(colour))
    )
    return {"colour": word, "strength": line(f"strength.{min(run, STRONGEST)}")}


def draw(turn: Turn) -> None:
    who = turn.character("who", "draw")
    if not draw_gut(turn, who):
        roll_task(turn, who)


def _require_a_free_bag(turn: Turn, who: Character) -> None:
    """She may not draw until she likes the result. An unanswered gut lapses with its scene."""
    gut = turn.world[Conscience].guts.get(who.id)
    if gut and not (gut.phase == "drawn" and gut.scene != turn.table.scene):
        DRAW.require(gut.phase, "draw", who=who.name)


def draw_gut(turn: Turn, who: Character) -> bool:
    """False if the bag was empty."""
    _require_a_free_bag(turn, who)
    bag = bag_of(turn.world, who.id)
    if not bag.size:
        turn.say("bag_empty", who=who.name)
        return False
    colour, run = draw_run(bag, turn.dice(f"bag {who.id}"))
    turn.say("draw_begins", who=who.name)
    words = tell_tokens(turn, bag, colour, run)
    turn.announce(GutDrawn(who.id, colour, run), colour, **words)
    return True


def roll_task(turn: Turn, who: Character) -> None:
    faces = thrown(turn, 1, f"task {who.id}", "plain", who=who.name)
    if len(faces) > 1:
        raise Refusal("one_face")
    succeeded = task_die(turn.world).succeeds(faces[0])
    turn.announce(TaskRolled(who.id, faces), "success" if succeeded else "failure")


def own_roll(turn: Turn) -> None:
    """Dice that were thrown before the choice wait for it. With no draw, it is a plain roll."""
    state = turn.world[Conscience]
    who = turn.character_if_clear() or turn.table.named(turn.speaker or "")
    drawn = [one for one in state.guts if state.phase(one) == "drawn"]
    if not (who.id in drawn if who else drawn):
        if "rolled" in turn.command.slots and "face" not in turn.command.slots:
            raise WrongMoment("answer_gut.no_draw")
        turn.need("face", "number", "face.plain", who=turn.character().name)
        roll_task(turn, turn.character())
        return
    who = who or drawer(turn, "answer_gut", "drawn")
    if not reported(turn):
        turn.need("face", "number", "face.plain", who=who.name)
    turn.announce(DiceReported(who.id, reported(turn)))


def drawer(turn: Turn, trigger: str, phase: str) -> Character:
    """Whose open draw a move is about: the one named, or the only one it could be."""
    state = turn.world[Conscience]
    who = turn.character_if_clear()
    if not who:
        waiting = [one for one, gut in state.guts.items() if gut.phase == phase] or [*state.guts][
            -1:
        ]
        if not waiting:
            DRAW.require("no_draw", trigger)
        who = turn.table.cast[waiting[0]] if len(waiting) == 1 else turn.character()
    DRAW.require(state.phase(who.id), trigger, who=who.name)
    return who


def answer_gut(turn: Turn, who: Character) -> GutAnswered:
    followed = turn.command.name == "follow"
    gut = turn.world[Conscience].guts[who.id]
    count, asking = throws_for(turn.world, gut.run), "best" if followed else "worst"
    faces = (
        reported(turn) or gut.faces or thrown(turn, count, f"task {who.id}", asking, who=who.name)
    )
    count = count if len(faces) == 1 else len(faces)
    kept = max(faces) if followed else min(faces)
    event = GutAnswered(who.id, followed, faces, task_die(turn.world).succeeds(kept))
    turn.say("gut_followed" if followed else "gut_defied", who=who.name, count=count, kept=kept)
    turn.announce(event, "success" if event.succeeded else "failure")
    return event


def follow_or_defy(turn: Turn) -> None:
    answer_gut(turn, drawer(turn, "answer_gut", "drawn"))


def keep_tokens(turn: Turn) -> None:
    turn.announce(TokensKept(drawer(turn, "settle_tokens", "answered").id))


def discard_tokens(turn: Turn) -> None:
    who = drawer(turn, "settle_tokens", "answered")
    gut = turn.world[Conscience].guts[who.id]
    turn.announce(TokensDiscarded(who.id, gut.colour, gut.run), colour=colour_word(gut.colour))


def _tokens_named(turn: Turn) -> tuple[Id, str, int]:
    who = turn.character("who", "whose_bag")
    colour = turn.need("colour", "choice", "colour.token", who=who.name)
    count = turn.command.slots.get("count", 1)
    if not isinstance(count, int) or not 1 <= count <= limits.TOKENS_AT_ONCE:
        raise Refusal("tokens", most=limits.TOKENS_AT_ONCE)
    return who.id, colour, count


def add_token(turn: Turn) -> None:
    add_tokens(turn, *_tokens_named(turn))


def remove_token(turn: Turn) -> None:
    """Never refused for lack of tokens, which would tell what the bag holds."""
    event = TokensRemoved(*_tokens_named(turn))
    turn.announce(event, colour=colour_word(event.colour))


def add_tokens(turn: Turn, who: Id, colour: str, count: int) -> None:
    if count > limits.TOKENS_AT_ONCE:
        raise Refusal("tokens", most=limits.TOKENS_AT_ONCE)
    _check_room(turn, who, count)
    turn.announce(TokensAdded(who, colour, count), colour=colour_word(colour))


def _check_room(turn: Turn, who: Id, count: int) -> None:
    if bag_of(turn.world, who).size + count > limits.BAG_TOKENS:
        raise Refusal("bag_full", who=turn.table.name(who))


def offer_token(turn: Turn, who: Id, colour: str) -> None:
    """For the joins: a deed earns a token, if the table agrees or has waived its vote."""
    if bag_of(turn.world, who).size >= limits.BAG_TOKENS:
        return
    if turn.table.setting(AUTO_TOKENS):
        add_tokens(turn, who, colour, 1)
    else:
        name = turn.table.name(who)
        offer = line("ask.token", who=name, colour=colour_word(colour))
        slots = {"who": name, "colour": colour}
        turn.offers.append(Question(offer, "add_token", "yes_no", slots, queues=True))


def _make_effort(turn: Turn, effort: str, by: str, who: Character, colour: str) -> None:
    if (by, effort) in turn.world[Conscience].used_this_scene:
        raise Refusal(f"once_a_scene.{effort}")
    turn.record(EffortMade(by, effort, who.id))
    die = task_die(turn.world)
    count = None if reported(turn) else turn.command.slots.get("count")
    if count is None and turn.table.setting(OWN_DICE) and not reported(turn):
        turn.need("count", "number", "successes", dice=_EFFORT_DICE, success=die.success_on)
    if count is not None and (not isinstance(count, int) or count < 0):
        raise Refusal("tokens", most=limits.TOKENS_AT_ONCE)
    if count is None:
        faces = reported(turn) or die.roll(_EFFORT_DICE, turn.dice(f"{effort} {by}"))
        count = sum(map(die.succeeds, faces))
        turn.record(TaskRolled(who.id, faces))
    turn.say(f"effort.{effort}" + ("" if count else ".in_vain"), who=who.name, count=count)
    if count:
        add_tokens(turn, who.id, colour, count)


def persuade(turn: Turn) -> None:
    listener = turn.character()
    name = turn.name("by", "counsellor")
    counsellor = turn.table.named(name)
    if counsellor == listener:
        raise Refusal("counsel_self")
    # The GM speaks for many people, so each listener may hear one of them.
    by = counsellor.id if counsellor else f"{GM} {listener.id}"
    _make_effort(turn, "counsel", by, listener, turn.command.slots.get("colour", WHITE))


def meditate(turn: Turn) -> None:
    who = turn.character()
    if (who.id, "meditation") in turn.world[Conscience].used_this_scene:
        raise Refusal("once_a_scene.meditation")
    colour = turn.need("colour", "choice", "colour.meditation", who=who.name)
    _make_effort(turn, "meditation", who.id, who, colour)


def atrocity(turn: Turn) -> None:
    who = turn.character("who", "witness")
    _require_a_free_bag(turn, who)
    if who.id in turn.world[Conscience].guts:
        turn.record(TokensKept(who.id))
    bag = bag_of(turn.world, who.id)
    colour, run = draw_run(bag, turn.dice(f"bag {who.id}"))
    _check_room(turn, who.id, run)
    if run:
        turn.say("atrocity_begins", who=who.name)
    words = tell_tokens(turn, bag, colour, run) if run else {}
    turn.announce(AtrocityWitnessed(who.id, colour, run), colour or "empty", **words)


def on_scene_set(turn: Turn, event: SceneSet) -> None:
    if turn.world[Conscience].used_this_scene:
        turn.record(EffortsRenewed())
    if turn.command.name == "set_scene":
        for who, field in product(event.present, ("noble_aspiration", "dark_desire")):
            ask_in_play(turn, turn.table.cast[who], field)
