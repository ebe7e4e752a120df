"""The microphones and loudspeakers of one table, which may come and go during play."""

import threading
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from narrator import limits
from narrator.audio.capture import Capture
from narrator.audio.remote_loudspeaker import RemoteLoudspeaker
from narrator.audio.remote_microphone import RemoteMicrophone
from narrator.audio.seam import Block, Output
from narrator.audio.seats import Seat
from narrator.errors import BadInputError

if TYPE_CHECKING:
    from narrator.speech.announcer import Announcer


class Outputs:
    """Several outputs that play as one."""

    def __init__(self) -> None:
        self.all: tuple[Output, ...] = ()
        self.spare: Output | None = None
        """It plays only while all the others are missing."""
        self.on_sound: Callable[[Output], None] = lambda first: None

    def add(self, output: Output) -> None:
        self.all = (*self.all, output)

    def remove(self, output: Output) -> None:
        self.all = tuple(other for other in self.all if other is not output)

    @property
    def _with_spare(self) -> list[Output]:
        return [*self.all, *filter(None, [self.spare])]

    def _sounding(self) -> list[Output]:
        working = [output for output in self.all if not output.missing]
        if chosen := working or [*filter(None, [self.spare])]:
            self.on_sound(chosen[0])
        return chosen

    def play(self, audio: Any, rate: int, caption: str) -> None:
        for output in self._sounding():
            output.play(audio, rate, caption)

    def chime(self, audio: Any, rate: int) -> None:
        for output in self._sounding():
            output.chime(audio, rate)

    def flush(self) -> None:
        for output in self._with_spare:
            output.flush()

    def stop(self) -> None:
        for output in self._with_spare:
            output.stop()

    @property
    def busy(self) -> bool:
        return any(output.busy for output in self._with_spare)

    @property
    def missing(self) -> bool:
        return all(output.missing for output in self._with_spare)


class Room:
    """Any thread may call it. A seat is a player's name or the GM, and None is the whole table."""

    def __init__(self, capture: Capture) -> None:
        self.announcer: Announcer | None = None
        self.outputs = Outputs()
        self.outputs.on_sound = lambda first: setattr(capture, "echoes", first)
        self._capture = capture
        self._earpieces: dict[str, Outputs] = {}
        self._microphones: dict[RemoteMicrophone, str | None] = {}
        self._lock = threading.Lock()

    @property
    def muted(self) -> bool:
        return self._capture.muted

    @property
    def seats(self) -> list[str]:
        """Those that have a microphone on the network."""
        return [seat for seat in self._microphones.copy().values() if seat]

    def add_microphone(
        self, seat: str | None, on_whisper: Callable[[str], None] = lambda text: None
    ) -> RemoteMicrophone:
        microphone = RemoteMicrophone()

        def remove() -> None:
            del self._microphones[microphone]
            self._capture.remove(microphone)

        with self._lock:
            if len(self._microphones) >= limits.MICROPHONES:
                raise BadInputError(f"There are {limits.MICROPHONES} microphones already.")
            self._microphones[microphone] = seat
        microphone.on_close = remove
        self._capture.add(microphone, [Seat(seat or "")], on_whisper)
        return microphone

    def add_loudspeaker(self, seat: str | None) -> RemoteLoudspeaker:
        """A seat's is an earpiece, which plays only what is told to that seat."""
        loudspeaker = RemoteLoudspeaker()

        def on_block(block: Block) -> None:
            if not seat:
                self._capture.offer(block)
            elif block.caption:
                self._capture.keep_private(seat)

        def remove() -> None:
            with self._lock:
                group.remove(loudspeaker)

        with self._lock:
            group = self._earpieces.setdefault(seat, Outputs()) if seat else self.outputs
            if len(group.all) >= limits.LOUDSPEAKERS:
                raise BadInputError(f"There are {limits.LOUDSPEAKERS} loudspeakers already.")
            loudspeaker.on_block, loudspeaker.on_close = on_block, remove
            group.add(loudspeaker)
        return loudspeaker

    def has_earpiece(self, seat: str) -> bool:
        return seat in self._earpieces and not self._earpieces[seat].missing

    def tell(self, seat: str, text: str) -> bool:
        """Speaks to her earpiece alone. It is false, and nothing is said, if she has none."""
        if not self.announcer or not self.has_earpiece(seat):
            return False
        self.announcer.confide(text, self._earpieces[seat])
        return True

    def hush(self, seat: str) -> None:
        if self.announcer and seat in self._earpieces:
            self.announcer.hush_confidences(self._earpieces[seat])
