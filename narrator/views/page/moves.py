"""The buttons for what is legal now. A command's label also says where its button goes:

    panel.opening.COMMAND    among the moves, during set-up
    panel.first.COMMAND      before the moves, and marked, whenever it is legal
    panel.move.COMMAND       among the moves; empty for no button
    panel.more.COMMAND       under "More"
    panel.for_gm.COMMAND     as well as one of those: under "More" on a player's seat

A move that has no such line is among the moves, under its own name.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from narrator.messages import Command, Declaration
from narrator.session.context import declarations_of
from narrator.session.naming import naming
from narrator.session.session import Session
from narrator.storage.history import Step
from narrator.views.page.blanks import Blanks
from narrator.views.page.legality import legal_offer
from narrator.views.page.offers import Offer
from narrator.views.page.watching import Watched
from narrator.views.page.wording import Wording, spelt_out

GROUPS = ("first", "move", "more")


def _place(declared: Declaration, words: Wording, setting_up: bool) -> tuple[str, str]:
    if setting_up and (label := words.given(f"panel.opening.{declared.name}")):
        return "move", label
    for group in GROUPS:
        if (label := words.given(f"panel.{group}.{declared.name}")) is not None:
            return group, label
    group = "more" if declared.needs_wake_word else "move"
    return group, spelt_out(declared.name) if declared.only_in_play else ""


@dataclass(frozen=True)
class Tried:
    """Most moves leave most buttons as they were, and trying them all again is slow."""

    offer: Offer
    world: Watched
    legal: Offer | None


def legal_moves(
    session: Session, words: Wording, tried: dict[Declaration, Tried]
) -> dict[str, list[Offer]]:
    """`tried` is brought up to date."""
    groups: dict[str, list[Offer]] = {group: [] for group in GROUPS}
    blanks, game, world = Blanks(session, words), session.game, session.world
    of_any_table = {declared.name for declared in game.rules[0].commands}
    for declared in sorted(declarations_of(game).values(), key=lambda d: d.name in of_any_table):
        group, label = _place(declared, words, session.table.phase == "setup")
        if label:
            name, needs = declared.name, tuple(blanks.of(declared))
            for_gm = words.given(f"panel.for_gm.{name}") is not None
            offer = Offer(name, label, Command(name), needs, for_gm=for_gm)
            last = tried.get(declared)
            if not (last and last.offer == offer and last.world.reads_the_same_as(world)):
                watched = Watched(world.parts)
                found = legal_offer(session, words, declared, offer, world=watched)
                tried[declared] = Tried(offer, watched, found)
            if legal := tried[declared].legal:
                groups[group].append(legal)
    return groups


def controls(session: Session, words: Wording) -> Iterator[Offer]:
    """An undo is named for the step that it means, so a second press cannot take another."""
    x_card = Offer("x_card", "X-card", Command("x_card"))
    if session.dialogue.paused:
        yield from (Offer("resume", "Resume", Command("resume")), x_card)
        return
    history = session.history

    def travel(name: str, step: Step) -> Offer:
        what = words.sentences(naming(session, step)) or "The last change."
        return Offer(f"{name} {step.places[-1]}", spelt_out(name), Command(name), detail=what)

    if len(history.steps) > 1:
        yield travel("undo", history.steps[-1])
    if history.undone:
        yield travel("redo", history.undone[-1])
    yield from (Offer("pause", "Pause", Command("pause")), x_card)
