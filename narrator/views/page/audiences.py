"""What each audience is shown and may do. Nothing reaches a device but through `View`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from narrator.messages import GM
from narrator.views.page.offers import Offer
from narrator.views.page.questions import Asked
from narrator.views.page.sheets import VERSION
from narrator.views.page.snapshot import Snapshot

_OPEN_TO_NEWCOMERS = ("add_character",)


@dataclass(frozen=True)
class Audience:
    host: bool = False
    """It is on the machine that runs the narrator."""
    seat: str | None = None
    television: bool = False

    @property
    def speaks_for_all(self) -> bool:
        return self.host and not self.seat and not self.television

    @property
    def plays(self) -> bool:
        return self.speaks_for_all or bool(self.seat)


class View:
    def __init__(self, snapshot: Snapshot, audience: Audience) -> None:
        self._snapshot, self._audience = snapshot, audience
        self.speaker = snapshot.position.seats.get(audience.seat or "")
        self._questions = [*self._own_questions()]
        asked = {name for one in self._questions if one.answers for name in one.commands}
        self._moves: dict[str, list[Offer]] = {group: [] for group in snapshot.position.moves}
        self._also_asked: list[Offer] = []
        """Shown as a question now, but its button may have been pressed a moment before."""
        for group, offers in snapshot.position.moves.items():
            for own in filter(None, map(self._own_move, offers)):
                if own.id in asked:
                    self._also_asked.append(own)
                else:
                    aside = own.for_gm and self.speaker not in (None, GM)
                    self._moves["more" if aside else group].append(own)
        self._controls = snapshot.controls if audience.plays else ()

    def offer(self, name: object) -> Offer | None:
        """Only what this audience is shown can be pressed."""
        sheets = (s.entries for s in self._snapshot.position.sheets if self._may_mend(s.who))
        answers = (question.answers for question in self._questions)
        groups = (*self._moves.values(), self._also_asked, self._controls, *sheets, *answers)
        return next((offer for offers in groups for offer in offers if offer.id == name), None)

    def has_changed(self, name: object) -> bool:
        """Whether it names an entry of a sheet as that entry used to be."""
        entries = (entry for sheet in self._snapshot.position.sheets for entry in sheet.entries)
        place = str(name).partition(VERSION)[0]
        return any(e.id.partition(VERSION)[0] == place and e.id != name for e in entries)

    def to_json(self, whispers: Sequence[str]) -> dict[str, Any]:
        snapshot, audience = self._snapshot, self._audience
        return {
            **snapshot.position.public,
            "host": audience.host,
            "seat": audience.seat,
            "plays": audience.plays,
            "paused": snapshot.paused,
            "secret": any(one.secret and one.answers and one.commands for one in self._questions),
            "whispers": whispers,
            "questions": [
                {"text": one.text, "answers": _listed(one.answers)} for one in self._questions
            ],
            "moves": {group: _listed(offers) for group, offers in self._moves.items()},
            "controls": _listed(self._controls),
            "sheets": [
                {"who": s.who, "entries": _listed(s.entries), "mendable": self._may_mend(s.who)}
                for s in snapshot.position.sheets
            ],
        }

    def _own_move(self, offer: Offer) -> Offer | None:
        audience = self._audience
        if self._snapshot.paused or audience.television:
            return None
        if not self.speaker:
            return offer if audience.host or offer.id in _OPEN_TO_NEWCOMERS else None
        always_secret = offer.secret_when is not None and not offer.secret_when
        if offer.personal and not offer.actor and self.speaker != GM:
            return offer.narrowed("who", self.speaker)
        has_actor = any(blank.name == offer.actor for blank in offer.blanks)
        if not has_actor or (self.speaker == GM and not always_secret):
            return offer
        return offer.narrowed(offer.actor, self.speaker)

    def _own_questions(self) -> Iterator[Asked]:
        for question in self._snapshot.questions:
            if self._may_answer(question):
                yield question
            elif not question.unspoken:
                yield replace(question, answers=())

    def _may_answer(self, question: Asked) -> bool:
        if not self.speaker:
            return self._audience.speaks_for_all
        if not question.of or self.speaker in question.of:
            return True
        return self.speaker == GM and not question.secret

    def _may_mend(self, who: str | None) -> bool:
        audience = self._audience
        if self._snapshot.paused or self._snapshot.position.over or not audience.plays:
            return False
        return audience.speaks_for_all or audience.seat in (GM, who)


def _listed(offers: Sequence[Offer]) -> list[dict[str, Any]]:
    return [offer.to_json() for offer in offers]
