"""Weighs each detail that the network finds against what is likely, and the harm of a wrong one."""

from dataclasses import replace
from typing import Any

import numpy as np

from narrator.grammar.tokens import words_of
from narrator.grammar.word_lists import phrases
from narrator.language.gathering import thresholds
from narrator.language.gathering.mending import as_text, telling
from narrator.language.gathering.remarks import NAME, Form, Mark, Remark, Stance
from narrator.language.gathering.tracker import Gathering
from narrator.language.passage import Passage


def odds(gathering: Gathering, speaker: int | None, said: Passage, form: Form) -> Any:
    """For each seat's each blank. The network's slips would otherwise feed on each other."""
    found = np.ones((len(gathering.seats) + 1, len(form)))
    if speaker:
        found[-1], found[speaker] = thresholds.ABSENT_ODDS, thresholds.OWN_ODDS
    for number, seat in enumerate(gathering.seats):
        if number in gathering.hosts:
            found[number] = thresholds.HOST_ODDS
        for column, field in enumerate(form):
            old = seat.details.get(field) if field != NAME else None
            if _is_spoken_of(old, said) and _has_second_thoughts(said):
                found[number, column] *= thresholds.MENDING_ODDS
            elif field in seat.details and not _may_change(gathering, number, field, said, form):
                found[number, column] *= thresholds.FILLED_ODDS
    return found


def _has_second_thoughts(said: Passage) -> bool:
    return phrases("second_thoughts").within(said.words)


def _is_spoken_of(value: Any, said: Passage) -> bool:
    words = telling(value) if isinstance(value, str) else set()
    return bool(words) and 2 * len(words.intersection(said.words)) >= len(words)


def _may_change(gathering: Gathering, seat: int, field: str, said: Passage, form: Form) -> bool:
    asked = gathering.asked
    return (
        form[field].kind != "text"
        or (field == NAME and len(gathering.seats[seat].details) == 1)
        or bool(asked and asked[:2] == (seat, field) and asked[2] == gathering.now)
        or _has_second_thoughts(said)
        or bool(phrases("exceptions").starting(said.words, 0))
        or _is_spoken_of(gathering.seats[seat].details[field], said)
    )


def credible(
    remark: Remark, gathering: Gathering, said: Passage, form: Form, usual_game: str
) -> Remark:
    def least_chance(mark: Mark) -> float:
        if not gathering.games and form[mark.field].game not in ("", usual_game):
            return thresholds.IMPLIES_A_GAME
        if mark.seat in gathering.hosts:
            return thresholds.UNLIKELY
        details = gathering.seats[mark.seat].details if mark.seat < len(gathering.seats) else {}
        if mark.stance != Stance.DECLARES or mark.field not in details:
            return thresholds.LEAST_CHANCE
        expected = _may_change(gathering, mark.seat, mark.field, said, form)
        return thresholds.OVERWRITES if expected else thresholds.UNLIKELY

    marks = (m for m in remark.marks if m.chance > least_chance(m))
    return replace(remark, marks=tuple(m for m in marks if not _is_taken(m, gathering, form)))


def _is_taken(mark: Mark, gathering: Gathering, form: Form) -> bool:
    """A player's own name is no character's, and nor is that of somebody whom a sheet names."""
    own = telling(mark.text)
    if mark.field != NAME:
        names = (telling(seat.details.get(NAME, "")) for seat in gathering.seats)
        return not form[mark.field].shared and any(own <= name for name in names if own)
    players = {words_of(seat.label) for seat in gathering.seats if seat.typed}
    others = (
        telling(as_text(value))
        for number, seat in enumerate(gathering.seats)
        for field, value in seat.details.items()
        if field in form and form[field].names and (number, field) != (mark.seat, NAME)
    )
    return words_of(mark.text) in players or any(own and own <= known for known in others)
