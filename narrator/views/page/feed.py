"""Between the game and the devices: it tells them of each change, and hands on what they do."""

import secrets
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from narrator.language.typed import split_speaker
from narrator.messages import Pressed, Typed, line
from narrator.rules.world import Id
from narrator.session.loop import Loop
from narrator.session.results import Reply
from narrator.session.session import Session
from narrator.views.page.audiences import Audience, View
from narrator.views.page.captions import Captions
from narrator.views.page.guests import Guests
from narrator.views.page.offers import clean
from narrator.views.page.seats import Note, Seats
from narrator.views.page.snapshot import Snapshot, snapshot_of

_GLANCE_SECONDS = 0.1
"""How often a waiting request looks at the voice, and at whether its device has gone."""
_LINGER_SECONDS = 0.7
_HEARING_AFTER = {
    "muted": "muted",
    "unmuted": "listening",
    "device.lost": "deaf",
    "device.deaf": "deaf",
    "device.back": "listening",
}
_MOVED_ON = "The game has moved on, and that is no longer open."
_FAILED = "Something went wrong, and that was not done."
_CHANGED = "Somebody has changed that since you opened it. Cancel, and look at it again."


class NotAllowedError(Exception):
    """Its text is shown to the player."""


@dataclass(frozen=True)
class Device:
    id: str
    host: bool
    television: bool = False


def _refusal_in(reply: Reply) -> str:
    if reply.last.outcome == "ignored" and not reply.secret:
        return _MOVED_ON
    return reply.said if reply.last.outcome == "refused" else ""


class Feed:
    def __init__(
        self,
        loop: Loop,
        mute: Callable[[], None] | None = None,
        speaking: Callable[[], bool] = lambda: False,
    ) -> None:
        self.mute = mute
        self._loop, self._speaking = loop, speaking
        self._changed = threading.Condition()
        self._one_at_a_time = threading.Lock()
        self._run = secrets.token_hex(4)
        self._version = 0
        self._captions = Captions()
        self._hears_talk = bool(mute)
        self._refusal = ""
        """Why the press that is under way came to nothing."""
        self._hearing = "listening" if mute else "typed"
        self._was_speaking = self._watched = False
        self._if_silent = ""
        self.guests = Guests(loop.session.journal)
        self._session = loop.session
        self._snapshot: Snapshot | None = None

    @property
    def _seats(self) -> Seats:
        return self.guests.seats

    @property
    def snapshot(self) -> Snapshot:
        with self._changed:
            self._changed.wait_for(lambda: self._snapshot)
            assert self._snapshot
            return self._snapshot

    def show(self, reply: Reply, session: Session) -> None:
        """The loop's view."""
        session.keep_questions_on_show()
        snapshot = snapshot_of(session, self._snapshot)
        with self._changing():
            if session is not self._session:
                self._session = session
                self.guests.turn_to(session.journal)
            self._snapshot = snapshot
            self._hears_talk |= reply.came == "aloud"
            if reply.came == "by_button":
                self._refusal = _refusal_in(reply)
            self._seats.keep_only(snapshot.position.seats, len(session.history.steps))
            self._captions.take_down(reply, session)
            undelivered = self._deliver_whispers(reply, session)
            self._if_silent = undelivered or session.plain_teller().words(line("caption.noted"))
            self._captions.narrate(undelivered if reply.said else "")
            for told in (told for result in reply.results for told in result.lines):
                self._hearing = _HEARING_AFTER.get(told.key, self._hearing)

    def wait(self, seen: int, seconds: float, gone: Callable[[], bool]) -> None:
        """Until there is a version other than this one."""
        deadline, self._watched = time.monotonic() + seconds, True
        with self._changed:
            while self._version == seen and time.monotonic() < deadline and not gone():
                self._notice_the_voice()
                self._changed.wait_for(lambda: self._version != seen, _GLANCE_SECONDS)

    def touch(self) -> None:
        """Something else that the pages show has changed."""
        with self._changing():
            pass

    def linger(self) -> None:
        """Before the process ends, so that the last words reach the pages."""
        with self._changing():
            self._hearing, self._speaking = "stopped", lambda: False
        time.sleep(_LINGER_SECONDS * self._watched)

    def state(
        self, device: Device, run: str = "", last_caption: int = 0, talk: bool = False
    ) -> dict[str, Any]:
        """A device that says which captions it has, and of which run, is sent only the rest."""
        known = last_caption if run == self._run else 0
        with self._changed:
            snapshot = self.snapshot
            self._notice_the_voice()
            audience = self._audience(device)
            return View(snapshot, audience).to_json(self._seats.whispers(audience.seat)) | {
                "run": self._run,
                "version": self._version,
                "captions": self._captions.after(known, talk),
                "withdrawn": [*self._captions.withdrawn],
                "hears_talk": self._hears_talk,
                "can_mute": bool(self.mute) and audience.plays,
                "timers": snapshot.timers,
                "hearing": self._hearing,
                "speaking": self._was_speaking,
                "seats": [
                    {"id": seat, "name": name, "taken": self._seats.is_taken(seat)}
                    for seat, name in snapshot.position.seats.items()
                ],
            }

    def press(self, device: Device, name: object, values: Mapping[str, Any]) -> None:
        with self._one_at_a_time:  # so that each is checked against what the last one left
            view = self.playing(device, newcomers_too=True)
            if not (offer := view.offer(name)):
                raise NotAllowedError(_CHANGED if view.has_changed(name) else _MOVED_ON)
            command, label = offer.filled(values)
            speaker = view.speaker or command.slots.get(offer.actor)
            self._refusal = _FAILED  # unless its reply comes
            self._submit(Pressed(command, speaker, label, seated=bool(view.speaker)))
            if self._refusal:
                raise NotAllowedError(self._refusal)

    def say(self, device: Device, text: str, chosen: object = None) -> None:
        """`chosen` is who the shared page says is speaking, unless the line begins with a name."""
        seat, snapshot, text = self.playing(device).speaker, self.snapshot, clean(text)
        speaker = seat
        if not speaker and not split_speaker(text, snapshot.names)[0]:
            speaker = next((one for one in snapshot.position.seats.values() if one == chosen), None)
        with self._one_at_a_time:
            self._submit(Typed(text, speaker, on_page=True, seated=bool(seat)))

    def playing(self, device: Device, newcomers_too: bool = False) -> View:
        with self._changed:
            snapshot, audience = self.snapshot, self._audience(device)
        if not audience.plays and not newcomers_too:
            raise NotAllowedError("Take a seat first.")
        return View(snapshot, audience)

    def sit(self, device: Device, seat: str) -> None:
        with self._changing():
            if seat not in self.snapshot.position.seats:
                raise NotAllowedError("There is no such seat.")
            if not self._seats.take(seat, device.id):
                raise NotAllowedError("That seat is taken. The host can free it.")

    def free(self, device: Device, seat: str) -> None:
        with self._changing():
            if not device.host and seat != self._seats.of(device.id):
                raise NotAllowedError("Only the host can free another's seat.")
            self._seats.free(seat)

    def revoke(self, device: Device) -> None:
        if not device.host:
            raise NotAllowedError("Only the host can replace the links.")
        with self._changing():
            self.guests.revoke(but=device.id)

    def burn(self, device: Device) -> None:
        with self._changing():
            self._seats.burn(self._seats.of(device.id))

    def _submit(self, item: Pressed | Typed) -> None:
        """Where the narrator takes a thing in silence, the page still says that it arrived."""
        before = self._captions.replies
        self._loop.submit(item)
        if self._captions.replies == before:
            with self._changing():
                self._captions.narrate(self._if_silent)

    @contextmanager
    def _changing(self) -> Iterator[None]:
        with self._changed:
            yield
            self.guests.keep()
            self._version += 1
            self._changed.notify_all()

    def _notice_the_voice(self) -> None:
        if self._speaking() != self._was_speaking:
            with self._changing():
                self._was_speaking = not self._was_speaking

    def _audience(self, device: Device) -> Audience:
        seat = None if device.television else self._seats.of(device.id)
        return Audience(device.host, seat, device.television)

    def _deliver_whispers(self, reply: Reply, session: Session) -> str:
        """Returns what to tell the table of those that have no seat to go to."""
        teller, undelivered = session.plain_teller(), []
        for whisper in (whisper for result in reply.results for whisper in result.whispers):
            if self._seats.is_taken(whisper.seat):
                self._seats.whisper(whisper.seat, Note(teller.tell([whisper.line]), whisper.step))
            elif to := session.table.cast.get(Id(whisper.seat)):
                undelivered.append(line("panel.undelivered", who=to.name))
        return teller.tell(undelivered)
