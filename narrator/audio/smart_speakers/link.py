"""Keeps one smart speaker connected, on a thread of its own, whatever its protocol."""

import asyncio
import logging
import threading
import time
from collections.abc import AsyncGenerator, Callable, Sequence
from dataclasses import dataclass
from importlib import import_module
from itertools import count
from queue import SimpleQueue

from narrator.audio.remote_loudspeaker import StreamedLoudspeaker
from narrator.audio.remote_microphone import RemoteMicrophone
from narrator.audio.smart_speakers.addresses import Address
from narrator.errors import BadInputError, NarratorError

_log = logging.getLogger(__name__)
ANSWER_SECONDS, SILENT_SECONDS = 4.0, 1.5
"""How long a speaker may take over each step of connecting, and between two blocks."""
CALL_SECONDS = 1.5
"""A call that is lost is repeated ever more slowly by TCP, so a new one is sooner answered."""
_RETRY_SECONDS = 0.3
_STEADY_SECONDS, _LONGEST_RUSH_SECONDS = 0.15, 1.0
"""What comes in a rush as a stream begins was buffered, and may have a hole in it."""
_TOLD_AFTER_SECONDS, _HELD_AFTER_SECONDS = 1.0, 10.0
"""A blink is not worth a word, and for a while it may be our own old connection that holds it."""


class Trouble(NarratorError):
    """Why a speaker cannot be used just now."""


class Held(Trouble):
    def __init__(self, address: Address, integration: str) -> None:
        super().__init__(
            f"The speaker at {address} is being held by Home Assistant, or by another program. "
            f"Disable it under Settings, Devices & services, {integration} while you play."
        )


class KeyTrouble(Trouble):
    """Waiting will not mend it."""

    exit_status = BadInputError.exit_status


class Unreachable(Trouble):
    def __init__(self, address: Address) -> None:
        super().__init__(
            f"The speaker at {address} does not answer. Check its address, and that it is "
            "switched on and on this network."
        )


@dataclass(frozen=True)
class Heard:
    pcm: bytes
    rate: int
    channels: int = 1


Conversation = Callable[[Address, Sequence[str], StreamedLoudspeaker], AsyncGenerator[Heard, None]]
"""One connection. It gives the loudspeaker somewhere to send, and ends only in `Trouble`."""


async def _skip_the_rush(conversation: AsyncGenerator[Heard, None]) -> None:
    await anext(conversation)
    began = steady_since = time.monotonic()
    seconds = 0.0
    async for heard in conversation:
        now = time.monotonic()
        seconds += len(heard.pcm) / max(1, 2 * heard.channels * heard.rate)
        if seconds > now - steady_since + _STEADY_SECONDS:
            steady_since, seconds = now, 0.0
        if now > min(steady_since + _STEADY_SECONDS, began + _LONGEST_RUSH_SECONDS):
            return


class SmartSpeaker:
    def __init__(self, address: Address, keys: Sequence[str] = ()) -> None:
        self.address = address
        self.microphone, self.loudspeaker = RemoteMicrophone(), StreamedLoudspeaker()
        self.news: SimpleQueue[str] = SimpleQueue()
        """`lost`, `held` or `back`, when the table should be told."""
        self._keys = keys
        self._converse: Conversation = import_module(f"{__package__}.{address.protocol}").converse
        self._numbers = count()
        self._tried = threading.Event()
        self._trouble: Trouble | None = None
        self._told, self._changed_at = "back", time.monotonic()
        self._stop: Callable[[], object] = lambda: None
        self._thread = threading.Thread(target=lambda: asyncio.run(self._run()), daemon=True)

    def open(self, patient: bool = False) -> None:
        """Returns once it is heard. If `patient`, one that is not there yet is only warned of."""
        self._thread.start()
        while not self._tried.wait(0.25):  # on Windows, Ctrl-C cannot break a wait
            pass
        if trouble := self._trouble:
            if not patient or isinstance(trouble, KeyTrouble):
                self.close()
                raise trouble
            _log.warning("%s Narrator will keep trying.", trouble)

    def close(self) -> None:
        if self._thread.is_alive():
            self._stop()
            self._thread.join(SILENT_SECONDS)

    async def _run(self) -> None:
        loop, staying = asyncio.get_running_loop(), asyncio.create_task(self._stay_connected())
        self._stop = lambda: loop.call_soon_threadsafe(staying.cancel)
        while not staying.done():
            await asyncio.wait([staying], timeout=0.1)
            if self._tried.is_set():
                self._tell()

    async def _stay_connected(self) -> None:
        while True:
            try:
                await self._listen()
            except Trouble as trouble:
                self._note(trouble)
            except Exception as error:  # whatever a device sends, play goes on
                self._note(Trouble(f"The speaker at {self.address} has failed: {error}"))
            finally:
                self.microphone.interrupt()
                self.loudspeaker.disconnect()
            await asyncio.sleep(_RETRY_SECONDS)

    async def _listen(self) -> None:
        conversation = self._converse(self.address, self._keys, self.loudspeaker)
        try:
            await _skip_the_rush(conversation)
            async for heard in conversation:
                number = next(self._numbers)
                self.microphone.push(number, heard.pcm, heard.rate, channels=heard.channels)
                self._note(None)
        except BadInputError as refusal:
            raise Trouble(f"The speaker at {self.address} was refused. {refusal}") from refusal
        finally:
            await conversation.aclose()

    def _note(self, trouble: Trouble | None) -> None:
        if bool(trouble) != bool(self._trouble):
            self._changed_at = time.monotonic()
        if trouble and not self._tried.is_set():
            self._told = "held" if isinstance(trouble, Held) else "lost"
        self._trouble = trouble
        self._tried.set()

    def _tell(self) -> None:
        lasted, trouble = time.monotonic() - self._changed_at, self._trouble
        held = isinstance(trouble, Held) and (lasted > _HELD_AFTER_SECONDS or self._told == "held")
        news = "held" if held else "lost" if trouble else "back"
        if news != self._told and lasted > _TOLD_AFTER_SECONDS:
            self._told = news
            if held or (trouble and not isinstance(trouble, Held)):
                _log.warning("%s", trouble)
            self.news.put(news)
