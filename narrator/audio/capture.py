"""From the microphone's blocks to clips that wait, in bounded queues, to be decoded."""

import queue
import threading
from collections import deque
from collections.abc import Sequence
from dataclasses import replace

from narrator.audio import thresholds
from narrator.audio.devices import Block
from narrator.audio.echo import EchoCanceller
from narrator.audio.recordings import Converter, Samples
from narrator.audio.seats import Aligner, Seat
from narrator.audio.segmentation import Segmenter
from narrator.messages import RATE, Clip, Gap, Notice, OwnWords, Silence

Item = Clip | Silence | Gap | Notice


class Backlog:
    """What the listener has yet to see."""

    def __init__(self) -> None:
        self.last_voice = 0
        self._items: list[Item] = []
        self._changed = threading.Condition()

    def __len__(self) -> int:
        return len(self._items)

    def has_speech_after(self, sample: int) -> bool:
        return self.last_voice > sample

    def put(self, item: Item) -> None:
        with self._changed:
            last = self._items[-1] if self._items else None
            if isinstance(item, Silence | Gap) and type(item) is type(last):
                self._items.pop()
            self._items.append(item)
            waiting = sum(len(each.audio) for each in self._items if isinstance(each, Clip))
            if waiting > thresholds.MOST_WAITING:
                self._items = [Gap(), Notice("device.overrun"), item]
            self._changed.notify()

    def get(self) -> Item:
        with self._changed:
            self._changed.wait_for(lambda: self._items)
            return self._items.pop(0)


class _Ear:
    """One microphone, or one channel of it."""

    def __init__(self, seat: Seat) -> None:
        self.seat = seat
        self.echo = EchoCanceller()
        self._converters: dict[tuple[int, int], Converter] = {}

    def __call__(self, block: Block) -> Samples:
        form = block.rate, block.frames.shape[1]
        if form not in self._converters:
            self._converters[form] = Converter(*form, self.seat.channel)
        convert = self._converters[form]
        return self.echo.clean(convert(block.frames, narrator_sounds=self.echo.sounding))


class Capture:
    def __init__(self, seats: Sequence[Seat] = ()) -> None:
        self.backlog = Backlog()
        self.muted = False
        self._blocks: queue.Queue[Block] = queue.Queue(
            thresholds.MOST_BLOCKS * max(1, len({seat.device for seat in seats}))
        )
        self._overflowed = self._interrupted = False
        self._loudspeaker: dict[int, Converter] = {}
        self._ears = [_Ear(seat) for seat in seats or [Seat("")]]
        self._aligner = Aligner(len(seats)) if seats else None
        self._segmenter = Segmenter([seat.name for seat in seats])
        self._own_words: deque[OwnWords] = deque(maxlen=30)
        self._zeros = 0
        self._warned_at: int | None = None

    def quiet_for(self) -> float:
        """The seconds since anybody spoke."""
        return (self._segmenter.now - self._segmenter.last_voice) / RATE

    def someone_is_speaking(self) -> bool:
        return self.quiet_for() < thresholds.PAUSE * thresholds.FRAME / RATE

    def offer(self, block: Block) -> None:
        """Called by PortAudio, so it must not wait."""
        try:
            self._blocks.put_nowait(block)
        except queue.Full:
            self._overflowed = True

    def interrupt(self) -> None:
        self._interrupted = True

    def run(self) -> None:
        while True:
            self.process(self._blocks.get())

    def process(self, block: Block) -> None:
        if block.kind == "output":
            if block.rate not in self._loudspeaker:
                self._loudspeaker[block.rate] = Converter(block.rate, 1)
            played = self._loudspeaker[block.rate](block.frames)
            for ear in self._ears:
                ear.echo.played(played)
            self._note(block.caption)
            return
        if self._overflowed or block.after_loss:
            if self.someone_is_speaking() or self._overflowed:
                self.backlog.put(Notice("device.overrun"))
            self._overflowed, self._interrupted = False, True
        if self._interrupted or self.muted:
            self._interrupted = False
            self._segmenter.forget()
            self.backlog.put(Gap())
        samples = self._heard(block)  # even when muted, or the echo would be lost track of
        if self.muted:
            return
        before, self._zeros = self._zeros, 0 if block.frames.any() else self._zeros + len(samples)
        now = self._segmenter.now
        due = self._warned_at is None or now - self._warned_at > thresholds.WARN_AGAIN_AFTER
        if before < thresholds.DEAD_AFTER <= self._zeros and due:
            self.backlog.put(Notice("device.silent"))
            self._warned_at = now
        for item in self._segmenter.feed(samples):
            self.backlog.put(self._with_own_words(item) if isinstance(item, Clip) else item)
        self.backlog.last_voice = self._segmenter.last_voice

    def _with_own_words(self, clip: Clip) -> Clip:
        recent = (words for words in self._own_words if words.end > clip.start - 2 * RATE)
        return replace(clip, own_words=tuple(recent))

    def _heard(self, block: Block) -> Samples:
        if not self._aligner:
            return self._ears[0](block)
        for number, ear in enumerate(self._ears):
            if ear.seat.device == block.source:
                self._aligner.add(number, ear(block))
        aligned: Samples = self._aligner.take()
        return aligned

    def _note(self, caption: str) -> None:
        now = self._segmenter.now
        if caption:
            last = self._own_words[-1] if self._own_words else None
            goes_on = last and last.text == caption and now - last.end < RATE // 2
            start = self._own_words.pop().start if goes_on else now
            self._own_words.append(OwnWords(caption, start, now))
