"""Finds the legal ways to give a command by trying each on the rules, which changes nothing.

Numbers and text are never tried but for one fixed sample. Which stakes a purse allows is secret.
"""

import logging
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import product
from typing import Any

from narrator.messages import GM, Command, Declaration, Risk, Said
from narrator.rules.questions import Missing, Refusal
from narrator.rules.world import Event
from narrator.session.session import Session
from narrator.views.page.offers import SOMEONE_NEW, Blank, Offer, as_slots

_log = logging.getLogger(__name__)
_SAMPLE_TEXT = "Sample"
Way = Mapping[str, str]


def legal_offer(
    session: Session,
    declared: Declaration,
    offer: Offer,
    speaker: str | None = None,
) -> Offer | None:
    """The offer with only its legal ways and the options that they use, if it has any."""
    ways = tuple(_Trial(session, declared, offer, speaker).ways())
    if not ways:
        return None
    blanks = tuple(blank.limited_to(ways) for blank in offer.blanks)
    warning = "Are you sure?" if declared.risk >= Risk.DRASTIC else ""
    return replace(
        offer,
        blanks=blanks,
        ways=ways,
        actor=declared.actor,
        personal=declared.personal,
        secret_when=declared.secret_when,
        warning=warning,
    )


def _combinations(blanks: Sequence[Blank]) -> list[Way]:
    names = [blank.name for blank in blanks]
    return [dict(zip(names, row, strict=True)) for row in product(*(b.options for b in blanks))]


def _sample(blank: Blank) -> Any:
    if blank.kind == "many":
        return [*blank.options][:1]
    return int(blank.value or 1) if blank.kind == "number" else _SAMPLE_TEXT


class _Trial:
    def __init__(
        self, session: Session, declared: Declaration, offer: Offer, speaker: str | None
    ) -> None:
        self._session, self._declared, self._speaker = session, declared, speaker
        self._picks = [blank for blank in offer.blanks if blank.picks_one]
        needed = (blank for blank in offer.blanks if not (blank.picks_one or blank.optional))
        self._slots = {blank.name: _sample(blank) for blank in needed} | dict(offer.command.slots)
        self._players = set(session.table.names)
        self._others = {GM, *(person.name for person in session.people)} - self._players

    def ways(self) -> Iterator[Way]:
        if self._declared.name not in self._session.game.handlers:
            yield from _combinations(self._picks)  # no rule has a say in a control
            return
        kinds = self._declared.slots
        objects = [b for b in self._picks if kinds.get(b.name) in ("player", "person", "newcomer")]
        seen: list[list[Event]] = []
        for start in _combinations([blank for blank in self._picks if blank not in objects]):
            # The rules ask for a person who is left out, so a refusal here holds for everyone.
            if objects and self._events(start) is None:
                continue
            for way in ({**start, **rest} for rest in _combinations(objects)):
                events = self._events(way)
                if events is not None and not self._is_needless(way, events, seen):
                    seen.append(events)
                    yield way

    def _is_needless(self, way: Way, events: list[Event], seen: list[list[Event]]) -> bool:
        """The rules often take the GM, or one whom she plays, for nobody in particular."""
        if not events:
            return GM in way.values() and self._declared.only_in_play
        return not self._others.isdisjoint(way.values()) and events in seen

    def _events(self, way: Way) -> list[Event] | None:
        """None if it is refused. Empty if the rules would ask for more."""
        slots = dict(self._slots)
        for name, picked in way.items():
            slots |= as_slots(name, _SAMPLE_TEXT if picked == SOMEONE_NEW else picked)
        command = Command(self._declared.name, slots, addressed=True)
        try:
            return self._session.decide(Said(command, self._speaker)).events
        except Missing:
            return []
        except Refusal:
            return None
        except Exception:
            _log.debug("A rule failed on %s, so it has no button", command.name, exc_info=True)
            return None
