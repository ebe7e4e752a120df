"""A gathering's memory: who sits where, whose character is discussed, and what is in the air.

It is an immutable value, with no model and no rules in it.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from narrator.grammar.tokens import words_of
from narrator.grammar.word_lists import phrases
from narrator.language.gathering import mending
from narrator.language.gathering.remarks import (
    GAME,
    NAME,
    TABLE,
    WANT,
    WANT_FROM,
    WANT_OF,
    Blank,
    Deed,
    Form,
    Mark,
    Remark,
    Stance,
)

MOST_SEATS = 32
"""A crowded room may bring any number of voices."""
TURNS_KEPT = 6
_IDEA_LASTS, _OBJECTION_REACHES = 4, 2
"""In turns: how long an idea can be agreed to, and something settled can be talked down."""


@dataclass(frozen=True)
class Seat:
    """Somebody at the table, and her sheet. Until it has a name, a sheet is kept only here."""

    label: str = ""
    """What her lines are headed with, or her voice is known as."""
    typed: bool = False
    """The label is her own name."""
    who: str = ""
    """Her character's id."""
    details: Mapping[str, Any] = field(default_factory=dict)
    chances: Mapping[str, float] = field(default_factory=dict)
    """How likely each overheard detail was."""
    disputed: bool = False
    """Her name was turned down, and stands only until there is another."""
    questions: int = 0
    """How often she has asked for details or given the setting, as a GM does."""


@dataclass(frozen=True)
class Heard:
    """A turn, as it was when it was said."""

    speaker: int | None
    text: str
    named: tuple[int, ...] = ()
    """The seats that it names, in order."""
    seen: Any = None
    """What the network saw of it."""


@dataclass(frozen=True)
class Idea:
    marks: tuple[Mark, ...]
    by: int | None
    at: int
    before: tuple[Seat, ...] | None = None
    """If it was settled at once, the seats as an objection would leave them."""


@dataclass(frozen=True)
class Gathering:
    seats: tuple[Seat, ...] = (Seat(),)
    gm: int | None = None
    now: int = 0
    turns: tuple[Heard, ...] = ()
    """Oldest first, as are the ideas."""
    ideas: tuple[Idea, ...] = ()
    subjects: tuple[tuple[int, int], ...] = ()
    """The seats that were last discussed and when, latest first."""
    asked: tuple[int, str, int] | None = None
    """The seat and the field that were last asked for, and when."""
    settled: tuple[int, str, int] | None = None
    lingers: int = 0
    """After a start that was only overheard, the turn until which the sheets are still kept."""

    @property
    def games(self) -> tuple[str, ...]:
        """The game that the table has chosen, and any that it has added."""
        games: tuple[str, ...] = self.seats[TABLE].details.get(GAME, ())
        return games

    @property
    def hosts(self) -> list[int]:
        """The GM. Until somebody is said to be, whoever asks the most and has made nobody."""
        if self.gm:
            return [self.gm]
        asking = {n: s.questions for n, s in enumerate(self.seats) if s.questions > 1}
        idle = (n for n in asking if not self.seats[n].details)
        return sorted(idle, key=lambda n: -asking[n])[:1]

    def seat_of(self, label: str) -> int | None:
        labels = (seat.label.casefold() for seat in self.seats)
        return next((n for n, own in enumerate(labels) if own and own == label.casefold()), None)

    def seating(self, seat: Seat) -> tuple["Gathering", int | None]:
        if len(self.seats) >= MOST_SEATS:
            return self, None
        return replace(self, seats=(*self.seats, seat)), len(self.seats)

    def with_seat(self, number: int, **changes: Any) -> "Gathering":
        seats = (replace(s, **changes) if n == number else s for n, s in enumerate(self.seats))
        return replace(self, seats=tuple(seats))

    def follow(self, heard: Heard, remark: Remark, form: Form) -> "Gathering":
        later = replace(self, now=self.now + 1, turns=(*self.turns, heard)[-TURNS_KEPT:])
        fresh = (idea for idea in self.ideas if later.now - idea.at <= _IDEA_LASTS)
        later = replace(later, ideas=tuple(fresh))
        later, marks = later._with_newcomers(remark.marks)
        if Deed.RUNS in remark.deeds:
            later = later._run_by(remark.runner)
            marks = tuple(mark for mark in marks if mark.seat != later.gm)
        if Deed.WITHDRAWS in remark.deeds:
            later = later._withdrawing(*remark.about, heard)
        elif Deed.OBJECTS in remark.deeds:
            later = later._objecting(heard)
        elif Deed.AGREES in remark.deeds or self._takes_up_a_name(heard):
            later = later._agreeing(heard.speaker, form)
        for stance in (Stance.JOKES, Stance.PROPOSES, Stance.DECLARES):
            if taken := tuple(mark for mark in marks if mark.stance == stance):
                later = later._offered(Idea(taken, heard.speaker, later.now), form)
        if heard.speaker and any(mark.seat == TABLE for mark in marks):
            later = later._leading(heard.speaker)
        if Deed.ASKS in remark.deeds:
            later = later.asking(*remark.about, by=heard.speaker)
        return later._unopposed(form, 0 if Deed.BEGINS in remark.deeds else _OBJECTION_REACHES)

    def _unopposed(self, form: Form, turns: int) -> "Gathering":
        """A player's idea for a blank of her own stands if the table lets it pass."""
        later = self
        for idea in self.ideas:
            mark = idea.marks[-1]
            hers = mark.seat == idea.by and mark.field not in later.seats[mark.seat].details
            wondered = idea.before is None and mark.stance == Stance.PROPOSES
            if hers and wondered and self.now - idea.at >= turns:
                later = later._settling(idea, idea.by, form)
        return later

    def _takes_up_a_name(self, heard: Heard) -> bool:
        """Whoever goes on to use the name that she was offered has accepted it."""
        words = words_of(heard.text)
        offered = (m for idea in self.ideas[-1:] if idea.before is None for m in idea.marks)
        return not phrases("second_thoughts").within(words) and any(
            (mark.seat, mark.field) == (heard.speaker, NAME) and {*words_of(mark.text)} <= {*words}
            for mark in offered
        )

    def asking(self, seat: int, blank: str, by: int | None = None) -> "Gathering":
        seat = seat if seat < len(self.seats) else TABLE
        later = replace(self._discussing(seat), asked=(seat, blank, self.now))
        return later._leading(by) if by else later

    def _leading(self, seat: int) -> "Gathering":
        return self.with_seat(seat, questions=self.seats[seat].questions + 1)

    def _with_newcomers(self, marks: tuple[Mark, ...]) -> tuple["Gathering", tuple[Mark, ...]]:
        """Each new name has a seat of its own, and the details that follow it are hers."""
        later, seated, named = self, [], False
        newest: int | None = None
        for mark in marks:
            if mark.seat < len(self.seats):
                seated.append(mark)
            elif mark.stance != Stance.JOKES:
                if newest is None or (named and mark.field == NAME):
                    later, newest = later.seating(Seat())
                named |= mark.field == NAME
                seated += [replace(mark, seat=newest)] if newest else []
        return later, tuple(seated)

    def _run_by(self, runner: int) -> "Gathering":
        known = TABLE < runner < len(self.seats)
        return (
            replace(self, gm=runner) if known and NAME not in self.seats[runner].details else self
        )

    def _discussing(self, seat: int) -> "Gathering":
        others = (subject for subject in self.subjects if subject[0] != seat)
        return self if seat == TABLE else replace(self, subjects=((seat, self.now), *others))

    def _offered(self, idea: Idea, form: Form) -> "Gathering":
        later = self._discussing(idea.marks[-1].seat)
        if idea.marks[0].stance == Stance.DECLARES:
            idea, later = replace(idea, before=later.seats), later._settling(idea, idea.by, form)
        return replace(later, ideas=(*later.ideas, idea))

    def _agreeing(self, speaker: int | None, form: Form) -> "Gathering":
        """To the last idea that is open. Only its owner can take a joke in earnest."""
        for idea in reversed(self.ideas):
            hers = idea.marks[0].seat == speaker
            if idea.before is None and (hers or idea.marks[0].stance == Stance.PROPOSES):
                later = self._discussing(idea.marks[-1].seat)._settling(idea, speaker, form)
                return replace(later, ideas=(*later.ideas, replace(idea, before=self.seats)))
            if idea.before is not None and hers:
                break
        return self

    def _objecting(self, heard: Heard) -> "Gathering":
        if not self.ideas:
            return self
        idea, later = self.ideas[-1], replace(self, ideas=self.ideas[:-1])
        mark = idea.marks[-1]
        reach = _OBJECTION_REACHES if heard.speaker in (mark.seat, None) else 1
        plain = phrases("second_thoughts").within(words_of(heard.text))
        if idea.before is None or self.now - idea.at > reach:
            return later
        if not plain:  # "behave!" may be a laugh, so the detail stands until there is another
            chances = {**self.seats[mark.seat].chances, mark.field: 0}
            disputed = self.seats[mark.seat].disputed or mark.field == NAME
            later = later.with_seat(mark.seat, chances=chances, disputed=disputed)
            return replace(later, settled=self.settled and (TABLE, "", self.now))
        old = idea.before[mark.seat].details.get(mark.field)
        if isinstance(items := self.seats[mark.seat].details.get(mark.field), tuple):
            old = mending.without_item(items, mark.text) or None
        if mark.field == NAME and not old:
            return later.with_seat(mark.seat, disputed=True)
        return later._with_detail(mark.seat, mark.field, old)

    def _withdrawing(self, seat: int, blank: str, heard: Heard) -> "Gathering":
        if seat >= len(self.seats) or not (old := self.seats[seat].details.get(blank)):
            return self._objecting(heard)
        later = replace(self, ideas=()).asking(seat, blank)
        if blank == NAME:
            return later.with_seat(seat, disputed=True)
        left = mending.without_item(old, heard.text) if isinstance(old, tuple) else None
        return later._with_detail(seat, blank, left or None)

    def _with_detail(self, seat: int, blank: str, value: Any) -> "Gathering":
        details = {**self.seats[seat].details, blank: value}
        return self.with_seat(seat, details={k: v for k, v in details.items() if v is not None})

    def _settling(self, idea: Idea, speaker: int | None, form: Form) -> "Gathering":
        later = self
        for mark in idea.marks:
            if not mark.field.startswith((f"{GAME}.", WANT_FROM, WANT_OF)) and mark.field != WANT:
                later = later._writing(mark, form)._claimed(mark.seat, speaker)
        if games := [m.field.partition(".")[2] for m in idea.marks if m.field.startswith(GAME)]:
            later = later._with_detail(TABLE, GAME, tuple(dict.fromkeys(games)))
        for want in _wants(idea):
            wants = later.seats[TABLE].details.get(WANT, ())
            later = later._with_detail(TABLE, WANT, (*wants, want))
        done = {(mark.seat, mark.field) for mark in idea.marks}
        left = (i for i in later.ideas if done.isdisjoint((m.seat, m.field) for m in i.marks))
        last = idea.marks[-1]
        return replace(later, ideas=tuple(left), settled=(last.seat, last.field, self.now))

    def _writing(self, mark: Mark, form: Form) -> "Gathering":
        seat, blank = self.seats[mark.seat], form[mark.field]
        old, later = seat.details.get(mark.field), self
        talk = [word for turn in self.turns[-2:] for word in words_of(turn.text)]
        value: Any = mark.text
        if mark.field == NAME:
            if old and not seat.disputed:
                value = mending.mended_name(old, mark.text, talk, self._has_surnames(form))
            later = replace(self, gm=None if self.gm == mark.seat else self.gm)
            later = later.with_seat(mark.seat, disputed=False)._off_the_lists(mark.text, form)
        elif blank.kind == "texts":
            value = mending.with_item(old or (), mark.text)
        elif old and blank.kind == "text":
            prompt = words_of(self.turns[-2].text) if self.turns[1:] else ()
            value = mending.mended_text(old, mark.text, phrases("exceptions").within(prompt))
        if blank.kind == "text" and phrases("negations").within(words_of(self.turns[-1].text)):
            later = later._without_elsewhere(mark)
        if blank.game and not self.games:
            later = later._with_detail(TABLE, GAME, (blank.game,))
        later = later.with_seat(mark.seat, chances={**seat.chances, mark.field: mark.chance})
        return later._with_detail(mark.seat, mark.field, value)

    def _off_the_lists(self, name: str, form: Form) -> "Gathering":
        """A name that was mooted for a character may have been taken for somebody in the town."""
        later = self
        for number, seat in enumerate(self.seats):
            for blank, items in seat.details.items():
                if blank in form and form[blank].kind == "texts" and name in items:
                    left = mending.without_item(items, name)
                    later = later._with_detail(number, blank, left or None)
        return later

    def _without_elsewhere(self, mark: Mark) -> "Gathering":
        """ "Snobbery is Phoebe's Fault, not Augusta's" moves it."""
        later, words = self, mending.telling(mark.text)
        for number, seat in enumerate(self.seats):
            for blank, value in seat.details.items():
                if blank != NAME and isinstance(value, str) and mending.telling(value) == words:
                    later = later._with_detail(number, blank, None)
        return later

    def _has_surnames(self, form: Form) -> bool:
        return any(form.get(f"{GAME}.{game}", Blank()).names for game in self.games)

    def _claimed(self, seat: int, speaker: int | None) -> "Gathering":
        """A character that nobody plays is hers who settles its details, if she has none."""
        if not (seat and speaker) or speaker == self.gm or self.seats[seat].label:
            return self
        own = self.seats[speaker]
        if own.details or own.questions > 1 or not own.label:
            return self
        return self.with_seat(seat, label=own.label, typed=own.typed).with_seat(speaker, label="")


def _wants(idea: Idea) -> list[tuple[str, str, str, int | None]]:
    """Who wants, of whom, what, and who said so. The people are still in her words."""
    parts = (WANT_FROM, WANT_OF, WANT)
    sources, targets, wants = ([m.text for m in idea.marks if m.field == part] for part in parts)

    def nth(people: list[str], n: int) -> str:
        return people[min(n, len(people) - 1)] if people else ""

    return [(nth(sources, n), nth(targets, n), want, idea.by) for n, want in enumerate(wants)]
