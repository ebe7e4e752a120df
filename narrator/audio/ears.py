"""One microphone, or one channel of it, on its way into the table's mix."""

from collections.abc import Callable

import numpy as np

from narrator import limits
from narrator.audio.aligning import Lane
from narrator.audio.backlog import Aside
from narrator.audio.echo import EchoCanceller
from narrator.audio.recordings import Converter, Samples
from narrator.audio.seam import Block, Source
from narrator.audio.seats import Seat
from narrator.messages import RATE


class Ear:
    def __init__(self, source: Source, seat: Seat, on_whisper: Callable[[str], None]) -> None:
        self.source, self.seat = source, seat
        self.echo, self.lane = EchoCanceller(), Lane()
        self.was_lost = self.is_whispered_to = False
        self.private_until = 0
        """Until this sample of the table's time, what it hears is kept out of the mix."""
        self._on_whisper = on_whisper
        self._whisper: list[Samples] | None = []
        """None once part of it is lost."""
        self._form: tuple[int, int] | None = None

    def hear(self, block: Block) -> Samples:
        if (form := (block.rate, block.frames.shape[1])) != self._form:
            self._form, self._convert = form, Converter(*form, self.seat.channel)
        if not self.lane.live:
            self.echo.resume()
        samples = self.echo.clean(self._convert(block.frames, narrator_sounds=self.echo.sounding))
        self.is_whispered_to |= block.private
        if block.private and self._whisper is not None:
            self._whisper.append(samples)
            if sum(map(len, self._whisper)) > limits.WHISPER_SECONDS * RATE:
                self.spoil_whisper()
        return samples

    def spoil_whisper(self) -> None:
        if self.is_whispered_to:
            self._whisper = None

    def end_whisper(self) -> Aside:
        audio = np.concatenate([np.zeros(0, np.float32), *(self._whisper or ())])
        self._whisper, self.is_whispered_to = [], False
        return Aside(audio, self._on_whisper)
