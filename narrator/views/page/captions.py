"""The latest of what was heard and said, for every screen. It is kept in memory alone."""

from collections import deque
from dataclasses import dataclass
from itertools import count
from typing import Any

from narrator.grammar.storytelling import is_off_the_record
from narrator.messages import line
from narrator.session.results import Reply
from narrator.session.session import Session
from narrator.views.screen import caption, speaker_of

_MOST = 200
_LONGEST = 2_000
"""Every device is sent every caption, so one pasted page must not weigh on the whole evening."""


@dataclass(frozen=True)
class _Caption:
    id: int
    speaker: str
    text: str
    narrator: bool


class Captions:
    def __init__(self) -> None:
        self.replies = 0
        """How many the narrator has had."""
        self.withdrawn: deque[int] = deque(maxlen=2 * _MOST)
        # Each is with the number of its utterance. Talk is apart, or it would crowd out the game.
        self._game: deque[tuple[int, _Caption]] = deque(maxlen=_MOST)
        self._talk: deque[tuple[int, _Caption]] = deque(maxlen=_MOST)
        self._ids, self._utterance = count(1), 0

    def after(self, known: int, talk: bool) -> list[dict[str, Any]]:
        new = [vars(one) for _, one in self._game if one.id > known]
        new += [vars(one) | {"talk": True} for _, one in self._talk if talk and one.id > known]
        return sorted(new, key=lambda one: one["id"])

    def take_down(self, reply: Reply, session: Session) -> None:
        self._utterance = session.dialogue.now
        for result in reply.results:
            if result.withdraws is not None:  # others may have repeated it since
                self._withdraw(self._game, result.withdraws)
                self._withdraw(self._talk, result.withdraws)
            if result.anonymous:  # the X-card does not say what it is about
                self._withdraw(self._talk, 0)
        heard = caption(reply, session)
        if heard and reply.is_talk and is_off_the_record(heard):
            heard = session.plain_teller().words(line("caption.secret"))
        speaker = speaker_of(reply) or ("" if reply.secret else reply.voice) or "Someone"
        self._add(speaker, heard, talk=reply.is_talk)
        self.narrate(reply.said)

    def narrate(self, text: str) -> None:
        self._add("Narrator", text, narrator=True)

    def _add(self, speaker: str, text: str, narrator: bool = False, talk: bool = False) -> None:
        if text.strip():
            text = text if len(text) <= _LONGEST else text[:_LONGEST] + "…"
            added = _Caption(next(self._ids), speaker, text, narrator)
            (self._talk if talk else self._game).append((self._utterance, added))
            self.replies += narrator

    def _withdraw(self, captions: deque[tuple[int, _Caption]], since: int) -> None:
        while captions and captions[-1][0] >= since:
            self.withdrawn.append(captions.pop()[1].id)
