"""What the network is shown of a gathering. Training and play share this.

The encoder reads a turn after those just before it, with flags on its words. Whose detail it gives
is then chosen among the seats by their cues: who spoke, who was asked, whose sheet lacks it.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

import numpy as np

from narrator.grammar.phonetics import likeness
from narrator.grammar.tokens import Token
from narrator.language.gathering.mending import as_text, telling
from narrator.language.gathering.remarks import GAME, NAME, TABLE, Form, Stance
from narrator.language.gathering.tracker import Gathering, Heard
from narrator.language.learned.features import Encoder, voice_of

REACH = 4
"""How many earlier turns a word attends to."""
RELATIONS = 3 * (REACH + 1) + 1
"""Of one piece to another: so many turns back, by which speaker, or else out of its sight."""
FLAGS, SEAT_CUES, BLANK_CUES, HIDDEN = 24, 26, 11, 96
LONGEST_TURN = 80
"""In words. A longer one is read in parts."""
_SAME_NAME, _FRESH = 0.83, 2
_LIKE_A_NAME_FROM = 4
"""In letters. A shorter word must be spelt as the name is."""

_telling = lru_cache(maxsize=512)(telling)


@dataclass(frozen=True, eq=False)
class Seen:
    ids: list[int]
    flags: Any
    firsts: list[int]
    """The place of each word's first piece."""


def relations(turns: Sequence[Heard]) -> Any:
    """How each piece stands to each other. None attends to a later turn."""
    kinds = np.full((len(turns), len(turns)), RELATIONS - 1)
    for n, turn in enumerate(turns):
        for back in range(min(n, REACH) + 1):
            voices = (str(each.speaker or "") for each in (turns[n - back], turn))
            kinds[n, n - back] = 3 * back + (voice_of(*voices) if back else 0)
    owners = np.repeat(np.arange(len(turns)), [len(turn.seen.ids) for turn in turns])
    return kinds[np.ix_(owners, owners)]


def _is_among(word: str, names: set[str]) -> bool:
    long = len(word) >= _LIKE_A_NAME_FROM
    return word in names or (
        long and any(name[0] == word[0] and likeness(word, name) >= _SAME_NAME for name in names)
    )


class Cues:
    """Of one turn, at the moment when it is said."""

    def __init__(
        self, gathering: Gathering, speaker: int | None, tokens: Sequence[Token], form: Form
    ) -> None:
        self._gathering, self._speaker, self._tokens, self._form = gathering, speaker, tokens, form
        seats = gathering.seats
        self._characters = self._mentions([str(seat.details.get(NAME, "")) for seat in seats])
        self._players = self._mentions([seat.label * seat.typed for seat in seats])
        self._on_sheets = [
            _telling(" ".join(as_text(v) for k, v in seat.details.items() if k not in (NAME, GAME)))
            for seat in seats
        ]
        self._open = [idea for idea in gathering.ideas if idea.before is None]

    def _mentions(self, names: list[str]) -> list[list[int]]:
        """For each word, the seats whose name it is part of."""
        known = [(seat, _telling(name)) for seat, name in enumerate(names) if name]
        return [[s for s, words in known if _is_among(t.word, words)] for t in self._tokens]

    @cached_property
    def _named(self) -> list[tuple[int, int]]:
        both = zip(self._characters, self._players, strict=True)
        return [(at, seat) for at, (one, other) in enumerate(both) for seat in (*one, *other)]

    def heard(self, text: str, encoder: Encoder) -> Heard:
        ids, firsts = list(encoder.pieces("[CLS]")), []
        rows = [[0] * 8]
        aired = _telling(" ".join(mark.text for idea in self._open for mark in idea.marks))
        for at, token in enumerate(self._tokens):
            firsts.append(len(ids))
            ids += encoder.pieces(token.word) + (encoder.pieces(token.pause) if token.pause else [])
            characters, players = self._characters[at], self._players[at]
            flags = [
                token.capital and token.word != "i",
                self._speaker in characters,
                any(seat != self._speaker for seat in characters),
                self._speaker in players,
                any(seat != self._speaker for seat in players),
                any(token.word in words for words in self._on_sheets),
                token.word in aired,
                1,
            ]
            rows += [flags] * (len(ids) - len(rows))
        flags_of_all = np.array([[*row, *self._setting] for row in rows], np.float32)
        named = tuple(seat for _, seat in self._named)
        return Heard(self._speaker, text, named, Seen(ids, flags_of_all, firsts))

    @cached_property
    def _setting(self) -> list[float]:
        gathering, speaker = self._gathering, self._speaker
        own = gathering.seats[speaker] if speaker else None
        ideas = [i for i in self._open[-1:] if i.marks[0].stance == Stance.PROPOSES]
        games = [name.partition(".")[2] for name in self._form if name.startswith(f"{GAME}.")]
        asked = gathering.asked if gathering.asked and gathering.asked[2] == gathering.now else None
        sheets = [seat.details for seat in gathering.seats[1:] if seat.details]
        blanks = [n for n, b in self._form.items() if b.game in gathering.games and not b.shared]
        filled = [name in sheet for sheet in sheets for name in (NAME, *blanks)]
        return [
            own is None,
            bool(speaker) and speaker == gathering.gm,
            bool(own and NAME in own.details),
            bool(own and not own.details and own.questions > 1),
            bool(ideas),
            any(idea.marks[0].seat == speaker for idea in ideas),
            bool(asked),
            bool(asked and asked[0] == speaker),
            bool(gathering.subjects) and gathering.subjects[0][0] == speaker,
            not sheets,
            gathering.gm is None,
            sum(filled) / max(1, len(filled)),
            bool(filled) and all(filled),
            *(game in gathering.games for game in [*games, "", "", ""][:3]),
        ]

    def of_seats(self, start: int, end: int) -> Any:
        """For some of the words, a row for each seat and one for somebody new."""
        gathering, speaker = self._gathering, self._speaker
        seats, now = gathering.seats, gathering.now
        new, everyone = len(seats), list(enumerate(seats))
        words = {token.word for token in self._tokens}
        others = [t.speaker for t in reversed(gathering.turns) if t.speaker != speaker]
        subjects, asked = gathering.subjects, gathering.asked
        earlier = [seat for turn in gathering.turns for seat in turn.named]
        holders: list[Sequence[int | None]] = [
            [TABLE],
            [new],
            [speaker],
            [new] * (speaker is None),
            others[:1],
            others[1:2],
            [gathering.gm],
            [n for n, seat in everyone if NAME in seat.details],
            [n for n, seat in everyone if n and not seat.details],
            [n for n, seat in everyone if not seat.details and seat.questions > 1],
            [n for n, seat in everyone if n and not seat.label],
            [seat for seat, _ in subjects[:1]],
            [seat for seat, at in subjects[:1] if now - at < _FRESH],
            [seat for seat, _ in subjects[1:2]],
            [asked[0]] if asked else [],
            [asked[0]] if asked and now - asked[2] < _FRESH else [],
            [idea.marks[0].seat for idea in self._open[-1:]],
            [seat for seats in self._characters for seat in seats],
            [seat for seats in self._players for seat in seats],
            [seat for at, seat in self._named if at < start][-1:],
            [seat for at, seat in self._named if at >= end][:1],
            [seat for at, seat in self._named if start <= at < end],
            gathering.turns[-1].named if gathering.turns else (),
            earlier[-1:],
            [n for n, known in enumerate(self._on_sheets) if known & words],
            [n for n, seat in everyone if seat.disputed],
        ]
        cues = np.zeros((new + 1, SEAT_CUES), np.float32)
        for column, held in enumerate(holders):
            cues[[seat for seat in held if seat is not None], column] = 1
        return cues

    def of_blanks(self, start: int, end: int) -> Any:
        """The cues of each blank of each seat, with the seat's own after them."""
        gathering, place = self._gathering, {name: n for n, name in enumerate(self._form)}
        words = {token.word for token in self._tokens[start:end]}
        cues = np.zeros((len(gathering.seats) + 1, len(place), BLANK_CUES), np.float32)
        for n, seat in enumerate(gathering.seats):
            for name in seat.details.keys() & place.keys():
                cues[n, place[name], :2] = 1, bool(words & _telling(as_text(seat.details[name])))
        for column, last in ((2, gathering.asked), (5, gathering.settled)):
            if last and last[1] in place:
                cues[last[0], place[last[1]], column] = 1
                cues[:, place[last[1]], column + 1] = 1
                cues[:, place[last[1]], column + 2] = gathering.now - last[2] < _FRESH
        for mark in (mark for idea in self._open for mark in idea.marks):
            cues[mark.seat, place[mark.field], 8] = 1
            cues[mark.seat, place[mark.field], 9] += bool(words & _telling(mark.text))
            cues[:, place[mark.field], 10] = 1
        seats = np.broadcast_to(self.of_seats(start, end)[:, None], (*cues.shape[:2], SEAT_CUES))
        return np.concatenate([cues, seats], axis=2)

    @cached_property
    def possible(self) -> Any:
        """Which seats have which blanks, in the game that the table has chosen."""
        games, blanks = self._gathering.games, self._form.values()
        in_play = np.array([not (games and b.game) or b.game in games for b in blanks])
        is_table = np.arange(len(self._gathering.seats) + 1) == TABLE
        return in_play & (is_table[:, None] == np.array([blank.shared for blank in blanks]))
