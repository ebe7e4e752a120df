"""Takes a script through the tracker with its own labels, to find what the network would see."""

from dataclasses import dataclass
from typing import Any

from narrator.grammar.tokens import tokenise
from narrator.language.gathering.cues import LONGEST_TURN, Cues
from narrator.language.gathering.remarks import GAME, TABLE, Deed, Mark, Remark
from narrator.language.gathering.tracker import Gathering, Heard, Seat
from training.gatherings.scripts import EVERYONE, FORM


@dataclass(frozen=True)
class Row:
    heard: Heard
    remark: Remark
    cues: Cues
    spans: list[tuple[int, int]]
    after: Any


@dataclass(frozen=True)
class Manner:
    """How the lines reach the narrator."""

    label: Any = str
    """Gives a turn's label from its speaker's name."""
    typed: bool = True
    hear: Any = list
    """Changes a turn's tokens as a recogniser would."""
    game_is_known: bool = False
    slips: Any = lambda remark: remark
    """What the tracker is told of a remark, since in play it is not always told the truth."""


class _Seating:
    def __init__(self):
        self.labels, self.sheets = {}, {}

    def seat(self, gathering, player):
        if player in EVERYONE:
            return TABLE
        own = gathering.seat_of(self.labels.get(player, ""))
        return self.sheets.get(player) or own or len(gathering.seats)

    def note(self, before, after, players):
        fresh = len(before.seats)
        for player in players:
            if (seat := self.seat(before, player)) == len(before.seats):
                seat, fresh = fresh, fresh + 1
            if TABLE < seat < len(after.seats):
                self.sheets[player] = seat


def rehearse(script, manner, encoder):
    gathering, seating = Gathering(), _Seating()
    if manner.game_is_known:
        gathering = gathering.with_seat(TABLE, details={GAME: (script.game,)})
    for line in script.lines:
        if not (tokens := manner.hear(tokenise(line.text))[:LONGEST_TURN]):
            continue
        label = manner.label(line.speaker)
        if (speaker := gathering.seat_of(label)) is None and label:
            gathering, speaker = gathering.seating(Seat(label, manner.typed))
            seating.labels.setdefault(line.speaker, label)
        marks, spans, players, end = [], [], [], 0
        for part in line.parts:
            start, end = end, end + len(part.text)
            inside = [n for n, token in enumerate(tokens) if start <= token.start < end]
            if part.field and inside and (FORM[part.field].shared or part.player not in EVERYONE):
                seat = seating.seat(gathering, part.player)
                marks.append(Mark(part.field, seat, part.text, part.stance))
                spans.append((inside[0], inside[-1] + 1))
                players += [part.player] * (part.stance != "jokes")
        about = seating.seat(gathering, line.about[0]), line.about[1]
        runner = seating.seat(gathering, line.runner) if Deed.RUNS in line.deeds else TABLE
        remark = Remark(tuple(marks), line.deeds, about, runner)
        cues = Cues(gathering, speaker, tokens, FORM)
        heard = cues.heard(line.text, encoder)
        before, gathering = gathering, gathering.follow(heard, manner.slips(remark), FORM)
        seating.note(before, gathering, dict.fromkeys(players))
        if manner.game_is_known:
            details = {**gathering.seats[TABLE].details, GAME: (script.game,)}
            gathering = gathering.with_seat(TABLE, details=details)
        yield Row(heard, remark, cues, spans, gathering)
