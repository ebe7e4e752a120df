"""Gives the rules what the table's own dice showed, wherever in a turn that was said."""

import re
from collections import Counter
from dataclasses import replace

from narrator.language.notation.rolls import Report, read_rolls
from narrator.messages import SPEAKER, Command, Said
from narrator.rules.table import ChanceUsed
from narrator.session.dialogue import BARE_REPLY_UTTERANCES
from narrator.session.session import Session

OVERRULES = "overrules"
"""The slot of a move that is made again, with real dice in place of the narrator's."""


def with_their_dice(
    session: Session, heard: str, speaker: str | None, commands: list[Said]
) -> list[Said]:
    throws = [rules.throws for rules in session.game.rules if rules.throws]
    if not throws or not (report := read_rolls(heard, session.names)):
        return commands
    if any(session.game.is_secret(said.command) for said in commands) or _is_staking(session):
        return commands
    rolled = tuple((speaker or who if who == SPEAKER else who, *ns) for who, *ns in report.handfuls)
    throwing, giving = {name for names in throws for name in names}, [n[0] for n in throws if n[0]]

    def given(said: Said, **more: bool) -> Said:
        slots = {**said.command.slots, "rolled": rolled, **more}
        return replace(said, command=replace(said.command, slots=slots, answers=None))

    # Whatever else a bare report was taken for, it was mistaken.
    others = [s for s in commands if s.command.name not in giving and not s.command.aside]
    others = [s for s in others if not (report.whole and s.command.learned)]
    asked = (o for o in session.dialogue.fresh if o.half_move and o.question.kind == "number")
    opened = next((o for o in asked if o.question.command in throwing), None)
    counts_successes = opened and opened.question.slot == "count" and sum(map(len, rolled)) < 3
    if opened and (report.stated or report.whole) and not counts_successes:
        held = Command(opened.question.command, opened.question.slots)
        return [given(Said(held, opened.speaker or speaker))]
    if not _is_meant(session, report):
        return commands
    if thrower := next((s for s in reversed(others) if s.command.name in throwing), None):
        return [given(said) if said is thrower else said for said in others]
    due = [rules for rules in session.game.rules if rules.views.awaits_dice(session.world)]
    if not (due or others) and report.stated and (last := _just_rolled(session, throwing)):
        repeats = Counter(str(n) for _, *numbers in rolled for n in numbers)
        said_aloud = Counter(re.findall(r"\d+", session.dialogue.last_said))
        return [] if repeats <= said_aloud else [given(last, **{OVERRULES: True})]
    if due or (
        giving
        and others
        and report.stated
        and all(s.command.name in session.game.moves for s in others)
    ):
        name = due[0].throws[0] if due else giving[0]
        whose = {"who": rolled[0][0]} if session.table.named(str(rolled[0][0])) else {}
        said = given(Said(Command(name, whose, bare=True), speaker))
        # "I got thirty" is talk if these dice cannot show it.
        if report.stated or (report.whole and session.allows(said)):
            return [*others, said]
    return commands


def _is_staking(session: Session) -> bool:
    return any(opened.question.secret for opened in session.dialogue.questions)


def _is_meant(session: Session, report: Report) -> bool:
    """ "I got two" may answer a friend, and a bare number may be anything."""
    turns = session.dialogue.tracker.turns
    after_a_question = len(turns) > 1 and turns[-2][1].text.endswith("?")
    owned = len(report.handfuls) > 1 or bool(report.handfuls[0][0])
    owned &= [numbers for _, *numbers in report.handfuls] != [[1]]  # "I have one"
    return report.stated or (owned and not after_a_question)


def _just_rolled(session: Session, throwing: set[str]) -> Said | None:
    last, events = session.dialogue.last_move, session.history.steps[-1].events
    if not last or session.dialogue.now - last.at > BARE_REPLY_UTTERANCES:
        return None
    by_chance = any(isinstance(event, ChanceUsed) for event in events)
    command = Command(last.said.command.name, last.said.command.slots)
    return replace(last.said, command=command) if by_chance and command.name in throwing else None
