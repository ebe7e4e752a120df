"""Finds the legal ways to give a command by trying each on the rules, which changes nothing.

Numbers and text are never tried but for one fixed sample. Which stakes a purse allows is secret.
A pack may narrow the people on offer, in a `forms.py` beside its rules:

    options(world, command, slot, given)     each value with its label, or None for the usual

`given` holds the earlier choices. A value that begins with `$` sets that flag in place of the slot.
"""

import logging
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import product
from typing import Any

from narrator.messages import GM, Command, Declaration, Risk
from narrator.rules.questions import Missing, Refusal
from narrator.rules.understudies import soloist
from narrator.rules.world import Event, World
from narrator.session.session import Session
from narrator.views.page.boards import modules_of
from narrator.views.page.offers import SOMEONE_NEW, Blank, Offer, as_slots
from narrator.views.page.wording import Wording, capitalised

_log = logging.getLogger(__name__)
_SAMPLE_TEXT = "Sample"
Way = Mapping[str, str]


def legal_offer(
    session: Session,
    words: Wording,
    declared: Declaration,
    offer: Offer,
    speaker: str | None = None,
    world: World | None = None,
) -> Offer | None:
    """The offer with only its legal ways and the options that they use, if it has any."""
    trial = _Trial(session, world or session.world, declared, offer, speaker)
    ways = tuple(trial.ways())
    if not ways:
        return None
    blanks = []
    for blank in offer.blanks:
        narrowed = trial.narrowed.get(blank.name, {})
        own = {value: capitalised(words.of(label)) for value, label in narrowed.items()}
        blanks.append(replace(blank, options={**blank.options, **own}).limited_to(ways))
    return replace(
        offer,
        blanks=tuple(blanks),
        ways=ways,
        actor=declared.actor,
        personal=declared.personal,
        secret_when=declared.secret_when,
        warning="Are you sure?" if declared.risk >= Risk.DRASTIC else "",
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
        self,
        session: Session,
        world: World,
        declared: Declaration,
        offer: Offer,
        speaker: str | None,
    ) -> None:
        self.narrowed: dict[str, dict[str, Any]] = {}
        """For each blank, the options that a pack has given."""
        self._game, self._world, self._seed = session.game, world, session.seed
        self._declared = declared
        self._speaker = speaker or (alone.name if (alone := soloist(self._world)) else None)
        self._picks = [blank for blank in offer.blanks if blank.picks_one]
        needed = (blank for blank in offer.blanks if not (blank.picks_one or blank.optional))
        command = offer.command.spoken_by(self._speaker) if self._speaker else offer.command
        self._slots = {blank.name: _sample(blank) for blank in needed} | dict(command.slots)
        self._others = {GM, *(person.name for person in session.people if not person.plays)}

    def ways(self) -> Iterator[Way]:
        declared = self._declared
        if declared.name not in self._game.handlers:
            yield from _combinations(self._picks)  # no rule has a say in a control
            return
        if declared.risk is Risk.READS:  # if it can be asked at all, it can be of anything
            every = _combinations(self._picks)
            yield from every if every and self._events(every[-1]) is not None else ()
            return
        kinds = declared.slots
        objects = [b for b in self._picks if kinds.get(b.name) in ("player", "person", "newcomer")]
        seen: list[list[Event]] = []
        for start in _combinations([blank for blank in self._picks if blank not in objects]):
            # The rules ask for a person who is left out, so a refusal here holds for everyone.
            if objects and self._events(start) is None:
                continue
            for way in self._completed(start, objects):
                events = self._events(way)
                if events is not None and not self._is_needless(way, events, seen):
                    seen.append(events)
                    yield way

    def _completed(self, way: Way, blanks: Sequence[Blank]) -> Iterator[Way]:
        if not blanks:
            yield way
            return
        for value in self._options(blanks[0], way):
            yield from self._completed({**way, blanks[0].name: value}, blanks[1:])

    def _options(self, blank: Blank, way: Way) -> list[str]:
        for _, forms in modules_of(self._game, "forms"):
            own = forms.options(
                self._world, self._declared.name, blank.name, {**self._slots, **way}
            )
            if own is not None:
                self.narrowed.setdefault(blank.name, {}).update(own)
                return [*own, *[SOMEONE_NEW] * (blank.kind == "name")]
        return [*blank.options]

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
        command = Command(self._declared.name, slots, addressed=True, as_written=True)
        try:  # briefly, since the ideas that a move volunteers are slow to find
            turn = self._game.decide(self._world, command, self._speaker, self._seed, briefly=True)
        except Missing:
            return []
        except Refusal:
            return None
        except Exception:
            _log.debug("A rule failed on %s, so it has no button", command.name, exc_info=True)
            return None
        return turn.events
