"""Master with the bag: a draw before the roll has the minion's pool thrown several times."""

from dataclasses import dataclass

from narrator.games.conscience import moves as bag
from narrator.games.conscience import rules
from narrator.games.conscience.chance import BLACK, WHITE
from narrator.games.conscience.state import DRAW, Conscience, GutMovedOn, throws_for
from narrator.games.master.conflicts import pending
from narrator.games.master.formulas import decided_by_traits
from narrator.games.master.state import (
    ConflictCancelled,
    ConflictDeclared,
    ConflictSettled,
    Household,
    ThrowsSet,
)
from narrator.rules.declaring import move
from narrator.rules.game import Rules
from narrator.rules.questions import Refusal
from narrator.rules.turn import Turn
from narrator.rules.world import Event, Id, World


@dataclass(frozen=True)
class Deed:
    colour: str = ""


class ConflictColoured(Event, kind="conflict_coloured"):
    colour: str

    def evolve(self, world: World) -> World:
        return world.change(Deed, colour=self.colour)


def _draw(turn: Turn) -> None:
    conflict, who = turn.world[Household].conflict, turn.character("who", "draw")
    side = conflict.side_of(who.id) if conflict else None
    if conflict is None or side is None:
        bag.draw(turn)
    elif conflict.sides[side].who != who.id:
        raise Refusal("helper_draws")
    elif decided_by_traits(conflict):
        raise Refusal("trait_has_settled")
    elif bag.draw_gut(turn, who):
        _sway(turn, who.id)


def _sway(turn: Turn, who: Id) -> None:
    gut, side = turn.world[Conscience].guts[who], pending(turn).side_of(who)
    assert side is not None
    if gut.phase != "committed":
        turn.record(GutMovedOn(who, DRAW.require(gut.phase, "commit")))
    follows = gut.colour == turn.world[Deed].colour
    event = ThrowsSet(side, throws_for(turn.world, gut.run), follows)
    turn.announce(event, "best" if follows else "worst", who=turn.table.name(who))


def _sway_all(turn: Turn, phase: str) -> None:
    for side in pending(turn).sides:
        if side.who and turn.world[Conscience].phase(side.who) == phase:
            _sway(turn, side.who)


def _colour_conflict(turn: Turn) -> None:
    pending(turn)
    colour = turn.need("colour", "choice", "colour.conflict")
    turn.announce(ConflictColoured(colour), colour=bag.colour_word(colour))
    _sway_all(turn, "committed")


def _on_declared(turn: Turn, event: ConflictDeclared) -> None:
    turn.record(ConflictColoured(BLACK if event.matter in ("violence", "villainy") else WHITE))
    _sway_all(turn, "drawn")  # a draw made just before the declaration counts for it


def _release_draws(turn: Turn, phase: str) -> None:
    for who, gut in turn.world[Conscience].guts.items():
        if gut.phase == "committed":
            turn.record(GutMovedOn(who, phase))


def _on_settled(turn: Turn, event: ConflictSettled) -> None:
    _release_draws(turn, DRAW.require("committed", "spend"))
    winner = {"win": event.who, "loss": event.against}.get(event.result)
    if event.matter == "overture" or (event.matter == "resist" and winner):
        bag.offer_token(turn, event.who, WHITE)
    elif event.matter in ("violence", "villainy") and winner:
        bag.offer_token(turn, winner, BLACK)


RULES = Rules(
    "master_conscience",
    joins=("master", "conscience"),
    commands={
        rules.DRAW: _draw,
        move(
            "colour_conflict", "This conflict counts as white.", colour=rules.COLOURS
        ): _colour_conflict,
    },
    reactions={
        ConflictDeclared: _on_declared,
        ConflictSettled: _on_settled,
        ConflictCancelled: lambda turn, event: _release_draws(turn, "drawn"),
    },
)
