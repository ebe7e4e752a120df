"""Devices that lend the table a microphone or a loudspeaker. No sound is kept here or anywhere.

A seat's microphone names its speaker, and its loudspeaker is an earpiece. A device with no seat
hears and speaks for the whole table.
"""

import threading
import time
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, Any

from narrator import limits
from narrator.messages import Named, Typed, line
from narrator.session.loop import Loop
from narrator.session.results import Reply
from narrator.session.session import Session
from narrator.views.page.feed import Device, Feed, NotAllowedError

if TYPE_CHECKING:  # typed play never loads these
    from narrator.audio.remote_loudspeaker import RemoteLoudspeaker, Sound, Stop
    from narrator.audio.remote_microphone import RemoteMicrophone
    from narrator.speech.room import Room

_IDLE_SECONDS = 10
"""After so long, a handset gives way to a new one if there is no room for both."""
_ASIDE_SECONDS = 15
"""How long the reply to a whisper stays on her screen, where a neighbour might read it."""


class SwitchedOffError(Exception):
    """The device has lost its seat, or another of its pages has the sound."""


@dataclass(eq=False)
class _Handset:
    device: str
    page: str
    seat: str | None
    name: str | None
    """What the seat speaks under, which can change."""
    microphone: "RemoteMicrophone | None" = None
    loudspeaker: "RemoteLoudspeaker | None" = None
    whispering: bool = False
    aside: str = ""
    aside_until: float = 0
    used: float = field(default_factory=time.monotonic)
    fetching: threading.Lock = field(default_factory=threading.Lock)

    @property
    def in_her_ear(self) -> bool:
        return bool(self.seat and self.loudspeaker and not self.loudspeaker.missing)


class Handsets:
    def __init__(self, loop: Loop, feed: Feed, room: "Room") -> None:
        self._loop, self._feed, self._room = loop, feed, room
        self._by_device: dict[str, _Handset] = {}
        self._lock = threading.RLock()
        self._shown: object = None
        self._welcome = loop.session.plain_teller().words(line("earpiece.on"))

    # What a device asks for.

    def switch(self, device: Device, page: str, microphone: bool, loudspeaker: bool) -> None:
        with self._lock:
            self._follow_the_seats()
            handset = self._by_device.get(device.id)
            if not (microphone or loudspeaker):
                if handset and handset.page == page:
                    self._drop(device.id)
            else:
                if not handset or handset.page != page:
                    handset = self._add(device, page)
                greets = loudspeaker and not handset.loudspeaker
                self._connect(handset, microphone, loudspeaker)
                if greets and handset.name:
                    self._room.tell(handset.name, self._welcome)
        self.notice()

    def hear(
        self, device: Device, page: str, number: int, pcm: bytes, rate: int, private: bool
    ) -> None:
        """An empty block says that she has stopped on purpose."""
        with self._lock:
            handset = self._of(device, page)
            if not (microphone := handset.microphone):
                raise SwitchedOffError
            if private and not handset.name:
                raise NotAllowedError("Take a seat first.")
            if private and handset.name and not handset.whispering:
                self._room.hush(handset.name)
            handset.whispering = private and bool(pcm)
            if pcm:
                microphone.push(number, pcm, rate, private)
            else:
                microphone.rest()
        self.notice()

    def fetch(self, device: Device, page: str, seconds: float) -> "list[Sound | Stop]":
        """Waits so long for something to play."""
        with self._lock:
            handset = self._of(device, page)
            if not (loudspeaker := handset.loudspeaker):
                raise SwitchedOffError
        if not handset.fetching.acquire(blocking=False):  # or one device could hold every thread
            raise NotAllowedError("This device is waiting for sound already.")
        try:
            sounds = loudspeaker.take(seconds)
        finally:
            handset.fetching.release()
        with self._lock:
            self._of(device, page)  # somebody else may have the seat by now
        return sounds

    def read_notes(self, device: Device) -> None:
        seat = self._feed.guests.seats.of(device.id)
        name = self._feed.snapshot.position.seats.get(seat or "", "")
        self._room.hush(name)
        if not self.tell(name, " ".join(self._feed.guests.seats.whispers(seat))):
            raise NotAllowedError("Switch the earpiece on first.")

    def hush(self, device: Device, page: str) -> None:
        with self._lock:
            self._room.hush(self._of(device, page).name or "")

    def state(self, device: Device) -> dict[str, Any]:
        with self._lock:
            self._follow_the_seats()
            own = None if device.television else self._by_device.get(device.id)
            return {
                "live": self._live(),
                "aside": own.aside if own else "",
                "earpiece": bool(own and own.in_her_ear),
            }

    def notice(self) -> None:
        """Tells the pages if what `state` gives them has changed."""
        with self._lock:
            for handset in self._by_device.values():
                if time.monotonic() > handset.aside_until:
                    handset.aside = ""
            asides = {each: one.aside for each, one in self._by_device.items() if one.aside}
            playing = [each for each, one in self._by_device.items() if one.in_her_ear]
            before, self._shown = self._shown, (self._live(), asides, playing)
            changed = before not in (None, self._shown)
        if changed:
            self._feed.touch()

    # What the game says.

    def tell(self, name: str, text: str) -> bool:
        """False, with nothing said, if that seat has no earpiece."""
        with self._lock:
            self._follow_the_seats()
            return self._room.tell(name, text)

    def show(self, reply: Reply, session: Session) -> None:
        """The loop's view. It comes after the feed's, which knows the seats."""
        names, teller = self._feed.snapshot.position.seats, session.plain_teller()
        whispers = [whisper for result in reply.results for whisper in result.whispers]
        if reply.cue == "hush" and reply.speaker:
            self._room.hush(reply.speaker)
        if reply.aside and reply.speaker:
            absent = {one.seat for one in whispers} - {*self._feed.guests.seats.devices}
            lost = (line("panel.undelivered", who=Named(names[seat])) for seat in absent)
            self._say_aside(reply.speaker, f"{reply.aside} {teller.tell(lost)}".strip())
        for whisper in whispers:
            self.tell(names.get(whisper.seat, ""), teller.tell([whisper.line]))
        self.notice()

    def _say_aside(self, name: str, text: str) -> None:
        """On her screen only for want of an earpiece, since she may not see who is reading it."""
        with self._lock:
            if self.tell(name, text):
                return
            for handset in self._by_device.values():
                if handset.name == name:
                    handset.aside, handset.aside_until = text, time.monotonic() + _ASIDE_SECONDS

    # The rest is called with the lock held.

    def _live(self) -> list[str | None]:
        """The seats that the table is hearing. Nobody is told who whispers."""
        heard = (one for one in self._by_device.values() if not one.whispering)
        return [one.seat for one in heard if one.microphone and one.microphone.live]

    def _of(self, device: Device, page: str) -> _Handset:
        self._follow_the_seats()
        handset = self._by_device.get(device.id)
        if not handset or handset.page != page:
            raise SwitchedOffError
        handset.used = time.monotonic()
        return handset

    def _add(self, device: Device, page: str) -> _Handset:
        self._drop(device.id)
        if len(self._by_device) >= limits.MICROPHONES:
            oldest = min(self._by_device, key=lambda each: self._by_device[each].used)
            if time.monotonic() - self._by_device[oldest].used < _IDLE_SECONDS:
                raise NotAllowedError(f"{limits.MICROPHONES} devices have their sound on already.")
            self._drop(oldest)
        seat = self._feed.guests.seats.of(device.id)
        name = self._feed.snapshot.position.seats.get(seat or "")
        return self._by_device.setdefault(device.id, _Handset(device.id, page, seat, name))

    def _drop(self, device: str) -> None:
        if handset := self._by_device.pop(device, None):
            self._connect(handset, False, False)

    def _connect(self, handset: _Handset, microphone: bool, loudspeaker: bool) -> None:
        if handset.microphone and not microphone:
            handset.microphone.close()
            handset.microphone = None
        if handset.loudspeaker and not loudspeaker:
            handset.loudspeaker.close()
            handset.loudspeaker = None
        if microphone and not handset.microphone:
            on_whisper = partial(self._pass_on_whisper, handset)
            handset.microphone = self._room.add_microphone(handset.name, on_whisper)
        if loudspeaker and not handset.loudspeaker:
            handset.loudspeaker = self._room.add_loudspeaker(handset.name)

    def _follow_the_seats(self) -> None:
        seats = {device: seat for seat, device in self._feed.guests.seats.devices.items()}
        names = self._feed.snapshot.position.seats
        for device, handset in [*self._by_device.items()]:
            if seats.get(device) != handset.seat:
                self._drop(device)
            elif (name := names.get(handset.seat or "", handset.name)) != handset.name:
                had, handset.name = (bool(handset.microphone), bool(handset.loudspeaker)), name
                self._connect(handset, False, False)
                self._connect(handset, *had)

    def _pass_on_whisper(self, handset: _Handset, text: str) -> None:
        """Called on the listening thread, and without the lock."""
        if self._feed.guests.seats.of(handset.device) == handset.seat:
            self._loop.submit(Typed(text, handset.name, on_page=True, seated=True, whispered=True))
