"""Weighs each detail that the network finds against what is likely, and the harm of a wrong one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from narrator.grammar.meanings import listed
from narrator.grammar.tokens import words_of
from narrator.grammar.word_lists import phrases
from narrator.language.gathering import thresholds
from narrator.language.gathering.mending import as_text, is_retold, telling
from narrator.language.gathering.remarks import NAME, TABLE, Deed, Form, Mark, Remark, Stance
from narrator.language.gathering.tracker import Gathering, Heard
from narrator.language.passage import Passage


@dataclass(frozen=True)
class Doubts:
    """Of one turn. Without them the network's slips would feed on each other."""

    gathering: Gathering
    heard: Heard
    said: Passage
    form: Form
    addressed: bool
    usual_game: str
    """The one that is played if none is named."""

    def odds(self) -> Any:
        """For each seat's each blank."""
        gathering, speaker = self.gathering, self.heard.speaker
        found = np.ones((len(gathering.seats) + 1, len(self.form)))
        if speaker:
            found[-1], found[speaker] = thresholds.ABSENT_ODDS, thresholds.OWN_ODDS
        found[gathering.hosts] = thresholds.HOST_ODDS
        if not gathering.games:
            others = [blank.game not in ("", self.usual_game) for blank in self.form.values()]
            found[:, ~np.array(others)] *= thresholds.USUAL_GAME_ODDS
        for number, seat in enumerate(gathering.seats):
            for column, field in enumerate(self.form):
                if field not in seat.details:
                    continue
                if self._has_second_thoughts and self._speaks_of(seat.details[field]):
                    found[number, column] *= thresholds.MENDING_ODDS
                elif not (self._may_change(number, field) or self._is_shaky(number, field)):
                    found[number, column] *= thresholds.FILLED_ODDS
        return found

    def credible(self, remark: Remark) -> Remark:
        marks = map(self._with_authority, self._with_their_name(remark.marks))
        kept = (m for m in marks if m.chance > self._least_chance(m, remark))
        marks_kept = tuple(mark for mark in kept if not self._is_taken(mark))
        deeds = frozenset(deed for deed in remark.deeds if self._bears_out(deed, remark))
        if self._says_no and Deed.AGREES not in deeds:
            deeds |= {Deed.OBJECTS}
        return replace(remark, marks=marks_kept, deeds=deeds)

    @property
    def _says_no(self) -> bool:
        """To what somebody else has just said of her character."""
        speaker, now = self.heard.speaker, self.gathering.now
        hers = (i for i in self.gathering.ideas[-1:] if i.marks[-1].seat == speaker != i.by)
        denies = self.said.words[0] == "no" and len(self.said) <= thresholds.BRIEF
        return denies and any(idea.at == now for idea in hers)

    def _bears_out(self, deed: Deed, remark: Remark) -> bool:
        if deed == Deed.RUNS:
            answered = self._just_before * (len(self.said) <= thresholds.BRIEF)
            return phrases("running_a_game").within([*answered, *self.said.words])
        if deed == Deed.WITHDRAWS:
            seat, field = remark.about
            settled, old = self.gathering.settled, self._details(seat).get(field, "")
            named = self._names_it(field) or bool(telling(as_text(old)) & {*self.said.words})
            return named or self.addressed or bool(settled and settled[:2] == remark.about)
        return True

    @cached_property
    def _just_before(self) -> list[str]:
        return [word for turn in self.gathering.turns[-1:] for word in words_of(turn.text)]

    @cached_property
    def _has_second_thoughts(self) -> bool:
        return phrases("second_thoughts").within(self.said.words)

    def _speaks_of(self, value: Any) -> bool:
        words = telling(value) if isinstance(value, str) else set()
        return bool(words) and 2 * len(words.intersection(self.said.words)) >= len(words)

    def _details(self, seat: int) -> Any:
        seats = self.gathering.seats
        return seats[seat].details if seat < len(seats) else {}

    def _was_asked(self, seat: int, field: str, within: int) -> bool:
        asked = self.gathering.asked
        if not asked or self.gathering.now - asked[2] >= within:
            return False
        return asked[0] in (seat, TABLE) and asked[1] == field

    def _may_change(self, seat: int, field: str) -> bool:
        details, words = self._details(seat), self.said.words
        return (
            self.addressed
            or self.form[field].kind != "text"
            or (field == NAME and len(details) == 1)
            or self._was_asked(seat, field, 1)
            or self._has_second_thoughts
            or bool(phrases("giving_way").starting(words, 0))
            or bool(phrases("exceptions").starting(words, 0))
            or self._speaks_of(details[field])
            or self._was_frowned_on(seat, field)
        )

    def _is_shaky(self, seat: int, field: str) -> bool:
        """A likelier detail may replace it, but not one that merely goes on from it."""
        gathering = self.gathering
        latest = gathering.settled and gathering.settled[:2] == (seat, field)
        return not latest and gathering.seats[seat].chances.get(field, 1) < thresholds.SHAKY

    def _was_frowned_on(self, seat: int, field: str) -> bool:
        settled = self.gathering.settled == (seat, field, self.gathering.now - 1)
        return settled and phrases("second_thoughts").within(self._just_before)

    def _with_their_name(self, marks: Sequence[Mark]) -> Iterator[Mark]:
        """The details that follow a new name in one breath are that character's."""
        owner = None
        for mark in marks:
            if mark.field == NAME and mark.stance == Stance.DECLARES:
                owner = self._with_authority(mark).seat
            elif owner and mark.seat != TABLE and mark.seat not in self.heard.named:
                mark = replace(mark, seat=owner)
            yield mark

    def _asserts(self, mark: Mark) -> bool:
        """ "Her Fault has to be snobbery" fills a blank whoever says it, until somebody objects."""
        words = self.said.words
        asks = any(token.pause == "?" for token in self.said.tokens)
        if mark.stance == Stance.JOKES or asks or phrases("wondering_aloud").within(words):
            return False
        blank = mark.field not in self._details(mark.seat)
        named = any(telling(label) & {*words} for label in listed("labels").get(mark.field, ()))
        return self.addressed or (blank and named)

    def _with_authority(self, mark: Mark) -> Mark:
        """Another's sheet is hers to settle, unless the turn names her or takes up an idea."""
        speaker, gathering = self.heard.speaker, self.gathering
        if self._asserts(mark) and mark.field != NAME:
            return replace(mark, stance=Stance.DECLARES)
        own = not speaker or mark.seat in (TABLE, speaker, len(gathering.seats))
        if own or mark.stance != Stance.DECLARES or mark.seat in self.heard.named:
            return mark
        if mark.field == NAME and speaker and speaker not in gathering.hosts:
            hers = self._details(speaker).get(NAME)
            if not hers or speaker in self.heard.named or phrases("naming").within(self.said.words):
                return replace(mark, seat=speaker)
        aired = (other for idea in gathering.ideas for other in idea.marks)
        if any(other.field == mark.field and is_retold(other.text, mark.text) for other in aired):
            return mark
        unplayed = not gathering.seats[mark.seat].label
        return mark if unplayed else replace(mark, stance=Stance.PROPOSES)

    def _least_chance(self, mark: Mark, remark: Remark) -> float:
        gathering, blank = self.gathering, self.form[mark.field]
        if not gathering.games and blank.game not in ("", self.usual_game):
            return thresholds.IMPLIES_A_GAME
        if mark.seat in gathering.hosts:
            return thresholds.UNLIKELY
        if blank.kind == "texts":
            return thresholds.ITEM if blank.names or self._is_the_topic(mark.field) else 1
        if mark.stance != Stance.DECLARES:
            return thresholds.LEAST_CHANCE
        if Deed.AGREES in remark.deeds and self._only_enlarges(mark):
            return 1
        if mark.field == NAME and NAME in self._details(mark.seat):
            return thresholds.OVERWRITES if self._may_rename(mark.seat) else thresholds.CERTAIN
        if blank.kind == "text" and mark.field in self._details(mark.seat):
            old = gathering.seats[mark.seat].chances.get(mark.field, 1)
            if self._may_change(mark.seat, mark.field):
                return max(thresholds.OVERWRITES, old - thresholds.SLACK)
            if self._is_shaky(mark.seat, mark.field):
                return max(old, thresholds.LEAST_CHANCE)
            return thresholds.UNLIKELY if blank.names or self._names_it(mark.field) else 1
        asked = self._was_asked(mark.seat, mark.field, thresholds.ANSWER_WITHIN)
        leads = mark.seat < len(gathering.seats) and gathering.seats[mark.seat].questions > 0
        if leads and mark.field == NAME and not (asked or gathering.subjects):
            return thresholds.UNLIKELY
        introduces = any(other.field == NAME for other in remark.marks)
        usual = asked or introduces or blank.kind == "number"
        return thresholds.LEAST_CHANCE if usual else thresholds.UNASKED

    def _may_rename(self, seat: int) -> bool:
        """A wrong new name loses a whole character, so the talk must show that one is meant."""
        gathering = self.gathering
        lately = range(gathering.now - thresholds.ANSWER_WITHIN + 1, gathering.now + 1)
        fresh = gathering.settled in [(seat, NAME, at) for at in lately]
        return bool(
            self.addressed
            or gathering.seats[seat].disputed
            or (fresh and self.heard.speaker in (seat, None))
            or self._speaks_of(self._details(seat)[NAME])
            or phrases("naming").within(self.said.words)
        )

    def _names_it(self, field: str) -> bool:
        talk = {*self._just_before, *self.said.words}
        return any(telling(label) & talk for label in listed("labels").get(field, ()))

    def _is_the_topic(self, field: str) -> bool:
        lately = (self.gathering.asked, self.gathering.settled)
        return self._names_it(field) or any(last and last[1] == field for last in lately)

    def _only_enlarges(self, mark: Mark) -> bool:
        """ "Yes, vanity. She cannot pass a mirror" settles on vanity."""
        aired = [m for idea in self.gathering.ideas[-1:] if idea.before is None for m in idea.marks]
        rivals = [m for m in aired if (m.seat, m.field) == (mark.seat, mark.field)]
        return bool(rivals) and not any(is_retold(m.text, mark.text) for m in rivals)

    def _is_taken(self, mark: Mark) -> bool:
        """A player's own name is no character's, and no name is both a character's and a detail."""
        own, seats = telling(mark.text), self.gathering.seats
        if mark.field != NAME:
            names = (telling(seat.details.get(NAME, "")) for seat in seats)
            return not self.form[mark.field].shared and any(own <= name for name in names if own)
        sure = mark.chance > thresholds.PLAIN and NAME in self._details(mark.seat)
        players = {words_of(seat.label) for seat in seats if seat.typed}
        others = (
            telling(as_text(value))
            for number, seat in enumerate(seats)
            for field, value in seat.details.items()
            if field in self.form
            and self.form[field].names
            and (number, field) != (mark.seat, NAME)
            and not (sure and isinstance(value, tuple) and mark.seat in self.heard.named)
        )
        return words_of(mark.text) in players or any(own and own <= known for known in others)
