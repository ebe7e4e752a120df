"""The one thread that owns the game, fed by one queue."""

import logging
import queue
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from narrator.errors import NarratorError
from narrator.messages import Gap, Notice, Pause, Pressed, Typed, Utterance, line
from narrator.session.context import context_of
from narrator.session.responding import respond
from narrator.session.results import Reply
from narrator.session.session import Session
from narrator.session.timers import now_due

_log = logging.getLogger(__name__)
Item = Typed | Pressed | Utterance | Notice | Pause | Gap
View = Callable[[Reply, Session], None]
_NOTICE_CUES = {"muted": "asleep", "unmuted": "awake"}


@dataclass(frozen=True)
class Finished:
    """The input has run out, or has failed."""

    error: BaseException | None = None


@dataclass
class _Letter:
    item: Item | Finished
    read: threading.Event = field(default_factory=threading.Event)
    answered: bool = False


class Loop:
    def __init__(self, session: Session, views: Sequence[View]) -> None:
        self.views = list(views)
        self.is_waiting_to_speak: Callable[[], bool] = lambda: False
        self._inbox: queue.SimpleQueue[_Letter] = queue.SimpleQueue()
        self.switch_to(session)

    def switch_to(self, session: Session) -> None:
        self.session = session
        self.context = context_of(session)
        """The game's moment for other threads, replaced whole after each item."""

    def submit(self, item: Item | Finished) -> bool:
        """For other threads. It waits, so that nothing piles up, and says if there was a reply."""
        letter = _Letter(item)
        self._inbox.put(letter)
        letter.read.wait()
        return letter.answered

    def start(self, source: Callable[[], Any], ends_play: bool = False, vital: bool = True) -> None:
        """Runs a source on its own thread. If a vital one fails, so does `run`."""

        def run() -> None:
            try:
                source()
            except BaseException as error:
                if vital:
                    self.submit(Finished(error))
                else:
                    _log.exception("A view failed, and play goes on")
            else:
                if ends_play:
                    self.submit(Finished())

        threading.Thread(target=run, daemon=True).start()

    def show(self, reply: Reply) -> None:
        self.context = context_of(self.session)
        for view in self.views:
            try:
                view(reply, self.session)
            except BrokenPipeError:
                raise  # whoever was reading has gone
            except Exception:
                _log.exception("A view failed, and play goes on")

    def run(self, until_game_ends: bool = False) -> str:
        """Returns why it stopped: `finished`, `over`, `quit` or `resume`."""
        while True:
            if due := now_due(self.session):
                self.show(self.session.announce(*due, cue="awake"))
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
            if reply := self._guarded(letter.item):
                self.show(reply)
            letter.answered = bool(reply)
            letter.read.set()
            if until_game_ends and self.session.table.phase == "over" and not was_over:
                return "over"
            if reply and reply.leaves:
                return reply.leaves

    def _guarded(self, item: Item) -> Reply | None:
        try:
            if isinstance(item, Notice):
                return self.session.announce(
                    line(item.key), cue=_NOTICE_CUES.get(item.key, "unsure")
                )
            if self.is_waiting_to_speak():
                self.session.keep_questions_fresh()
            return respond(self.session, item)
        except Exception as error:
            # Whatever was saved stands, and one bad utterance must not end the evening.
            _log.error("%s", error, exc_info=not isinstance(error, NarratorError))
            return self.session.announce(line("refuse.fault"), cue="refused")
