"""The one thread that owns the game, fed by one queue."""

import logging
import queue
import threading
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from narrator.errors import NarratorError
from narrator.messages import Gap, Heard, Notice, Silence, Typed, line
from narrator.session.responding import respond_to_typed
from narrator.session.results import Reply
from narrator.session.session import Session

if TYPE_CHECKING:
    from narrator.session.ear import Ear

_log = logging.getLogger(__name__)
View = Callable[[Reply, Session], None]
_NOTICE_CUES = {"muted": "asleep", "unmuted": "awake"}


@dataclass(frozen=True)
class Finished:
    """The input has run out, or has failed."""

    error: BaseException | None = None


@dataclass(frozen=True)
class _Letter:
    item: Typed | Heard | Silence | Gap | Notice | Finished
    read: threading.Event = field(default_factory=threading.Event)


class Loop:
    def __init__(self, session: Session, views: Sequence[View]) -> None:
        self.views = list(views)
        self._inbox: queue.SimpleQueue[_Letter] = queue.SimpleQueue()
        self.switch_to(session)

    def switch_to(self, session: Session) -> None:
        self.session = session
        self._ear: Ear | None = None

    def submit(self, item: Typed | Heard | Silence | Gap | Notice | Finished) -> None:
        """For other threads. It returns when the item is dealt with, so nothing piles up."""
        letter = _Letter(item)
        self._inbox.put(letter)
        letter.read.wait()

    def start(self, source: Callable[[], Any], ends_play: bool = False) -> None:
        def run() -> None:
            try:
                source()
            except BaseException as error:
                self.submit(Finished(error))
            else:
                if ends_play:
                    self.submit(Finished())

        threading.Thread(target=run, daemon=True).start()

    def show(self, reply: Reply) -> None:
        for view in self.views:
            view(reply, self.session)

    def run(self, until_game_ends: bool = False) -> str:
        """Returns why it stopped: `finished`, `over`, or the session's own reason."""
        while not self.session.leaving:
            try:
                letter = self._inbox.get(timeout=0.25)  # on Windows, Ctrl-C cannot break a wait
            except queue.Empty:
                continue
            was_over = self.session.table.phase == "over"
            if isinstance(letter.item, Finished):
                letter.read.set()
                if letter.item.error:
                    raise letter.item.error
                return "finished"
            for reply in self._guarded(letter.item):
                self.show(reply)
            letter.read.set()
            if until_game_ends and self.session.table.phase == "over" and not was_over:
                return "over"
        return self.session.leaving

    def _guarded(self, item: Typed | Heard | Silence | Gap | Notice) -> Iterator[Reply]:
        try:
            yield from self._handle(item)
        except Exception as error:
            # Whatever was saved stands, and one bad utterance must not end the evening.
            _log.error("%s", error, exc_info=not isinstance(error, NarratorError))
            self._ear = None
            yield self.session.announce(line("refuse.fault"), cue="refused")

    def _handle(self, item: Typed | Heard | Silence | Gap | Notice) -> Iterator[Reply]:
        if isinstance(item, Typed):
            yield respond_to_typed(self.session, item.text)
        elif isinstance(item, Notice):
            yield self.session.announce(line(item.key), cue=_NOTICE_CUES.get(item.key, "unsure"))
        else:
            from narrator.session.ear import Ear  # typed play starts faster without NumPy

            self._ear = self._ear or Ear(self.session)
            yield from self._ear.take(item)
