"""Plays a move from a file: its conditions, its roll, its steps, and all that they set off."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache

from narrator import limits
from narrator.games.homebrew.definition import (
    NUMBER,
    OTHER,
    WHO,
    Definition,
    Move,
    Outcome,
    Step,
    blanks_of,
    spoken,
    titled,
)
from narrator.games.homebrew.rolls import rolled
from narrator.games.homebrew.scope import Scope, as_line, value_of
from narrator.games.homebrew.shape import name_of
from narrator.games.homebrew.state import (
    CardDrawn,
    Homebrew,
    MoveMade,
    ProseRead,
    ThingGiven,
    TrackMoved,
    TurnPassed,
)
from narrator.games.homebrew.views import thing_called
from narrator.grammar.meanings import touches
from narrator.messages import Line, line
from narrator.rules import scenes, topics
from narrator.rules.fields import Field
from narrator.rules.questions import Missing, Refusal
from narrator.rules.table import PLAY, DetailSet
from narrator.rules.turn import Turn
from narrator.rules.world import Id

Whose = tuple[Id | None, str]
"""A track, after its owner. The table's has none."""


class _Act:
    """One move, with whatever comes of it."""

    def __init__(self, turn: Turn, variant: int = 0) -> None:
        self._turn, self._variant = turn, variant
        self.told: list[ProseRead | Line] = []
        self._changed: dict[Whose, int] = {}
        """Each track's value as the table last heard it."""
        self._reached: list[tuple[Whose, Outcome]] = []
        self._steps = 0
        self._ending: list[ProseRead] | None = None

    def carry_out(self, outcome: Outcome, scope: Scope, kind: str = "move") -> None:
        """Its words come first, but give the numbers as its steps leave them."""
        place = len(self.told)
        for step in outcome.steps:
            self._steps += 1
            if self._steps > limits.STEPS_IN_A_MOVE:
                raise Refusal("endless", most=limits.STEPS_IN_A_MOVE)
            if scope.value(self._turn.world, step.condition):
                self._take(step, scope)
                self.told += self._prose(step.say, scope, kind)
        self.told[place:place] = self._prose(outcome.say, scope, kind)

    def _prose(self, variants: tuple[str, ...], scope: Scope, kind: str) -> list[ProseRead]:
        if not variants or not (text := variants[self._variant % len(variants)]):
            return []
        for whose, _, name in (blank.rpartition(".") for blank in blanks_of(text)):
            if name in scope.numbers and whose in ("", OTHER):  # it need not be told twice
                self._changed.pop((self._owners(name, whose or WHO, scope)[0], name), None)
        return [ProseRead(scope.parts(self._turn.world, text), kind)]

    def _owners(self, track: str, whose: str, scope: Scope) -> list[Id | None]:
        if scope.numbers[track].of == "table":
            return [None]
        if whose in (WHO, OTHER):
            return [scope.who() if whose == WHO else scope.other()]
        left_out = scope.who() if whose == "others" else None
        return [one.id for one in self._turn.table.attending if one.id != left_out]

    def _take(self, step: Step, scope: Scope) -> None:
        turn = self._turn
        if step.verb in ("add", "set"):
            name, amount = scope.meant(step.track), scope.value(turn.world, step.value)
            for owner in self._owners(name, step.whose, scope):
                old = value_of(turn.world, scope.numbers[name], owner)
                self._move_track(
                    owner, scope.numbers[name], amount + old * (step.verb == "add"), scope
                )
        elif step.verb == "give":
            holder = {WHO: scope.who, OTHER: scope.other}.get(step.whose)
            turn.record(ThingGiven(step.value, holder() if holder else None))
        elif step.verb == "draw":
            self._draw(step.value, scope)
        elif step.verb == "end" and self._ending is None:
            self._ending = self._prose((step.value,), scope, "turning_point")

    def _move_track(self, owner: Id | None, number: Field, wanted: int, scope: Scope) -> None:
        old = value_of(self._turn.world, number, owner)
        new = max(number.least, min(number.most, wanted))
        if new != old:
            if number.shares:  # or the other would go on being reckoned from this one
                partner = scope.numbers[number.shares[0]]
                stays = value_of(self._turn.world, partner, owner)
                self._turn.record(TrackMoved(owner, partner.name, stays))
            self._turn.record(TrackMoved(owner, number.name, new))
            self._changed.setdefault((owner, number.name), old)
            self.notice((owner, number.name), new, scope.definition)

    def notice(self, whose: Whose, value: int, definition: Definition) -> None:
        """Each end of a track is acted on once in a move, so that two cannot go on for ever."""
        if track := definition.tracks.get(whose[1]):
            outcome = {track.least: track.empty, track.most: track.full}.get(value)
            if outcome and (whose, outcome) not in self._reached:
                self._reached.append((whose, outcome))

    def _draw(self, name: str, scope: Scope) -> None:
        turn, pile = self._turn, scope.definition.piles[name]
        gone, avoided = turn.world[Homebrew].drawn.get(name, ()), topics.avoided(turn.world)
        cards = [n for n in range(len(pile.cards)) if n not in gone] or [*range(len(pile.cards))]
        turn.dice(f"pile {name}").shuffle(cards)
        for number in cards:
            card = pile.cards[number]
            unwanted = any(touches(text, topic) for text in card.say for topic in avoided)
            if not pile.repeats:
                turn.record(CardDrawn(name, number))
            if not unwanted:
                self.carry_out(card, scope, "prompt")
                return
        self.told.append(line("no_prompt_left"))

    def finish(self, scope: Scope, actor: Id | None, ends_turn: bool = False) -> None:
        turn = self._turn
        self._tell_changes(scope, actor)
        for (owner, _), outcome in self._reached:  # which grows as it is gone through
            subject = owner or actor or turn.table.order[0]
            self.carry_out(outcome, scope.of(subject), "turning_point")
            self._tell_changes(scope, subject)
        for told in (*self.told, *(self._ending or ())):
            if isinstance(told, ProseRead):
                turn.record(told)
            turn.lines.append(
                as_line(told.parts, turn.table) if isinstance(told, ProseRead) else told
            )
        if self._ending is not None:
            scenes.end_game(turn)
        elif ends_turn:
            turn.record(TurnPassed(actor or turn.table.order[0]))
            turn.say("turn_passed", next=turn.table.name(turn.table.order[0]))

    def _tell_changes(self, scope: Scope, actor: Id | None) -> None:
        table, news = self._turn.table, dict[Id | None, list[Line]]()
        for (owner, name), old in self._changed.items():
            if (value := value_of(self._turn.world, scope.numbers[name], owner)) != old:
                news.setdefault(owner, []).append(line("track", track=titled(name), value=value))
        for owner, tracks in news.items():
            if owner is None or (owner == actor and news.keys() <= {actor, None}):
                self.told.append(line("tracks_now", tracks=tracks))
            else:
                self.told.append(line("tracks_now.of", who=table.name(owner), tracks=tracks))
        self._changed.clear()


def _given(turn: Turn, move: Move) -> dict[str, int | str]:
    slots, given = {**move.usually, **turn.command.slots}, dict[str, int | str]()
    for slot, words in move.choices.items():
        if (chosen := name_of(str(slots.get(slot, "")))) not in words:
            options = [*map(spoken, words)]
            raise Missing(
                turn.question(slot, "choice", "option", what=spoken(slot), options=options)
            )
        given[slot] = chosen
    if NUMBER in move.blanks:
        number = slots[NUMBER] if NUMBER in slots else turn.need(NUMBER, "number", "how_many")
        if not isinstance(number, int) or not 0 <= number <= limits.TRACK:
            raise Refusal("whole_number", most=limits.TRACK)
        given[NUMBER] = number
    return given


def _actor_if_known(turn: Turn) -> Id | None:
    actor = turn.table.named(str(turn.command.slots.get(WHO, "")))
    return actor.id if actor else None


def make_move(definition: Definition, numbers: Mapping[str, Field], move: Move, turn: Turn) -> None:
    name = titled(move.name)

    def who() -> Id:
        return turn.character(WHO, "who_moves", move=name).id

    @cache
    def other() -> Id:
        """A prompt may name somebody else though its move names nobody. Chance then chooses."""
        if OTHER in move.blanks:
            return turn.character(OTHER, "other", move=name).id
        rest = [one.id for one in turn.table.attending if one.id != _actor_if_known(turn)]
        return turn.dice("somebody else").choice(rest) if rest else who()

    if WHO in move.blanks:
        who()
    if OTHER in move.blanks and who() == other():
        raise Refusal("needs_another", move=name)
    scope = Scope(definition, numbers, who, other, _given(turn, move))
    for condition, reason in move.needs:
        if not scope.value(turn.world, condition):
            raise Refusal("prose", prose=as_line(scope.parts(turn.world, reason), turn.table))
    act, actor = _Act(turn, turn.world[Homebrew].made.get(move.name, 0)), _actor_if_known(turn)
    turn.record(MoveMade(move.name, actor))
    if move.roll:
        result, throw = rolled(turn, move.roll, scope)
        scope = replace(scope, given={**scope.given, **result})
    act.carry_out(move.outcome, scope)
    if move.roll:
        act.told.insert(bool(move.outcome.say), throw)
        for band in (band for band in move.bands if band.least <= result["roll"] <= band.most):
            act.carry_out(band.outcome, scope)
    if not (move.outcome.say or (act.told and not move.roll)):
        act.told.insert(0, ProseRead(("", actor, f": {name}.") if actor else (f"{name}.",)))
    act.finish(scope, actor, move.ends_turn)


def give_thing(turn: Turn) -> None:
    PLAY.require(turn.table.phase, "change_cast")
    things = turn.game.declarations[turn.command.name].slots["thing"]
    if (thing := str(turn.command.slots.get("thing"))) not in [*things]:
        options = [*map(thing_called, things)]
        raise Missing(turn.question("thing", "choice", "option", what="one", options=options))
    who = None if turn.command.slots.get("nobody") else turn.character()
    turn.record(ThingGiven(thing, who.id if who else None))
    turn.say(
        "has_thing" if who else "has_thing.nobody", who=who and who.name, thing=thing_called(thing)
    )


def on_detail_set(
    definition: Definition, numbers: Mapping[str, Field], turn: Turn, event: DetailSet
) -> None:
    """A track that is filled by hand is full all the same."""
    if turn.command.name == "set_detail" and turn.table.phase in ("between", "scene"):
        act, actor = _Act(turn), event.who or _actor_if_known(turn) or turn.table.order[0]
        if isinstance(event.value, int):
            act.notice((event.who, event.field), event.value, definition)
        others = [one for one in turn.table.order if one != actor] or [actor]
        act.finish(Scope(definition, numbers, lambda: actor, lambda: others[0]), actor)
