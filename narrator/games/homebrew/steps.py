"""Carries out the steps of an outcome, with all that they set off, and tells the table."""

from narrator import limits
from narrator.games.homebrew.definition import (
    OTHER,
    WHO,
    Definition,
    Outcome,
    Step,
    blanks_of,
    titled,
)
from narrator.games.homebrew.scope import Scope, as_line, value_of
from narrator.games.homebrew.state import (
    CardDrawn,
    Homebrew,
    ProseRead,
    ThingGiven,
    TrackMoved,
    TurnPassed,
)
from narrator.grammar.meanings import touches
from narrator.messages import Line, line
from narrator.rules import scenes, topics
from narrator.rules.fields import Field
from narrator.rules.questions import Refusal
from narrator.rules.turn import Turn
from narrator.rules.world import Id

Whose = tuple[Id | None, str]
"""A track, after its owner. The table's has none."""


class Act:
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
