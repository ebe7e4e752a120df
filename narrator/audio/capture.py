"""From every microphone's blocks to one stream of clips, on a thread of its own."""

import queue
import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from narrator.audio import thresholds
from narrator.audio.aligning import Aligner
from narrator.audio.backlog import Backlog
from narrator.audio.ears import Ear
from narrator.audio.recordings import Converter
from narrator.audio.seam import Block, Output, Source
from narrator.audio.seats import TABLE, Mixer, Seat
from narrator.audio.segmentation import Segmenter
from narrator.messages import RATE, Clip, Gap, Notice, OwnWords


class Capture:
    """Other threads only queue things. All else happens in `run`, or in `process` for a test."""

    def __init__(self) -> None:
        self.backlog = Backlog()
        self.muted = False
        self.echoes: Output | None = None
        """The output whose sound is taken out of the microphones. The others play the same."""
        self._inbox: queue.SimpleQueue[Block | Callable[[], None]] = queue.SimpleQueue()
        self._overflowed = False
        self._ears: list[Ear] = []
        self._aligner, self._mixer = Aligner(), Mixer(())
        self._segmenter = Segmenter()
        self._segmenter.mix_with(self._mixer)
        self._played: tuple[object, int, Converter] | None = None
        self._own_words: deque[OwnWords] = deque(maxlen=30)
        self._zeros = 0
        self._warned_at: int | None = None
        self._fed_at = time.monotonic()

    def quiet_for(self) -> float:
        """The seconds since anybody spoke."""
        return (self._segmenter.now - self._segmenter.last_voice) / RATE

    def someone_is_speaking(self) -> bool:
        return self.quiet_for() < thresholds.PAUSE * thresholds.FRAME / RATE

    def add(
        self,
        source: Source,
        seats: Sequence[Seat] = (TABLE,),
        on_whisper: Callable[[str], None] = lambda text: None,
    ) -> None:
        ears = [Ear(source, seat, on_whisper) for seat in seats]
        self._inbox.put(lambda: self._reseat([*self._ears, *ears]))
        source.on_block = self.offer

    def remove(self, source: Source) -> None:
        self._inbox.put(partial(self._remove, source))

    def offer(self, block: Block) -> None:
        """Called by PortAudio, so it must not wait."""
        if self._inbox.qsize() < thresholds.MOST_BLOCKS * max(1, len(self._ears)):
            self._inbox.put(block)
        else:
            self._overflowed = True

    def keep_private(self, seat: str) -> None:
        """Her earpiece is sounding, and her microphone may catch a secret from it."""
        self._inbox.put(partial(self._keep_private, seat))

    def run(self) -> None:
        while True:
            with suppress(queue.Empty):
                self._take(self._inbox.get(timeout=thresholds.IDLE_SECONDS))
            if self._inbox.empty():
                self.keep_time(time.monotonic())

    def catch_up(self) -> None:
        """Deals with all that is queued, for a caller that has no thread in `run`."""
        while not self._inbox.empty():
            self._take(self._inbox.get())

    def keep_time(self, now: float) -> None:
        """Gives up on silent sources. With none left, time must still pass, or no turn ends."""
        for ear in self._ears:
            if ear.lane.live and not ear.source.working:
                self._lose(ear)
        if not any(ear.lane.live for ear in self._ears):
            self._feed(now, idle=int(min(1, max(0, now - self._fed_at)) * RATE))

    def _take(self, item: Block | Callable[[], None]) -> None:
        if isinstance(item, Block):
            self.process(item)
        else:
            item()

    def process(self, block: Block) -> None:
        if block.source is self.echoes:
            self._note_played(block)
        ears = [ear for ear in self._ears if ear.source is block.source]
        if not ears:
            return
        if self._overflowed or block.after_loss:
            if self.someone_is_speaking() or self._overflowed:
                self.backlog.put(Notice("device.overrun"))
            for ear in self._ears if self._overflowed else ears:
                self._lose(ear)
            self._overflowed = False
        for ear in ears:
            self._hear(ear, block)
        before = self._segmenter.now
        self._feed(block.at)
        if block.then == "more":
            self._watch_for_zeros(block, self._segmenter.now - before)

    def _hear(self, ear: Ear, block: Block) -> None:
        if ear.is_whispered_to and not block.private and block.then != "loss":
            self.backlog.put(ear.end_whisper())
        if block.then == "loss":
            self._lose(ear)
            ear.was_lost = True  # at rest too, when it is a first block that never came
        elif block.then == "rest":
            ear.lane.live = ear.was_lost = False
        else:
            if ear.was_lost and (self._is_alone(ear) or not self.someone_is_speaking()):
                self._segmenter.skip_torn_speech()
            # Even when muted, or the echo would be lost track of.
            self._aligner.add(ear.lane, ear.hear(block), block.at)
            if self.muted or ear.was_lost:
                ear.spoil_whisper()
            ear.was_lost = False
            if block.private:
                ear.private_until = ear.lane.end + thresholds.PRIVATE_TAIL

    def _is_alone(self, ear: Ear) -> bool:
        return not any(other.lane.live for other in self._ears if other is not ear)

    def _lose(self, ear: Ear) -> None:
        ear.spoil_whisper()
        if ear.lane.live:
            if self._is_alone(ear) or self._carries_the_speech(ear):
                self._tear()
            ear.lane.live, ear.was_lost = False, True

    def _carries_the_speech(self, ear: Ear) -> bool:
        in_a_turn = self.quiet_for() < thresholds.END * thresholds.FRAME / RATE
        return in_a_turn and self._ears[self._mixer.loudest] is ear

    def _tear(self) -> None:
        self._segmenter.forget()
        self._segmenter.skip_torn_speech()
        self.backlog.put(Gap())

    def _remove(self, source: Source) -> None:
        for ear in self._ears:
            if ear.source is source:
                self._lose(ear)
                if ear.is_whispered_to:
                    self.backlog.put(ear.end_whisper())
        self._reseat([ear for ear in self._ears if ear.source is not source])

    def _reseat(self, ears: list[Ear]) -> None:
        columns = [self._ears.index(ear) if ear in self._ears else None for ear in ears]
        self._mixer.reseat([ear.seat.name for ear in ears], columns)
        self._segmenter.mix_with(self._mixer)
        self._ears, self._aligner.lanes = ears, [ear.lane for ear in ears]

    def _keep_private(self, seat: str) -> None:
        for ear in self._ears:
            if ear.seat.name == seat:
                ear.private_until = self._aligner.now + thresholds.EARPIECE_TAIL

    def _feed(self, now: float, idle: int = 0) -> None:
        self._mixer.private = [ear.private_until > self._aligner.now for ear in self._ears]
        frames, late = self._aligner.take(idle)
        if not len(frames):
            return
        self._fed_at = now - idle % thresholds.FRAME / RATE
        if self.muted:
            self._segmenter.forget()
            self.backlog.put(Gap())
            frames[:] = 0
        if any(ear.lane in late and self._carries_the_speech(ear) for ear in self._ears):
            self._tear()
        for item in self._segmenter.feed(frames):
            if not self.muted:
                self.backlog.put(self._with_own_words(item) if isinstance(item, Clip) else item)
        self.backlog.last_voice = self._segmenter.last_voice
        self._aligner.settle(in_a_lull=not self.someone_is_speaking())

    def _watch_for_zeros(self, block: Block, passed: int) -> None:
        dead = not (self.muted or block.frames.any())
        before, self._zeros = self._zeros, (self._zeros + passed) * dead
        now = self._segmenter.now
        due = self._warned_at is None or now - self._warned_at > thresholds.WARN_AGAIN_AFTER
        if before < thresholds.DEAD_AFTER <= self._zeros and due:
            self.backlog.put(Notice("device.silent"))
            self._warned_at = now

    def _note_played(self, block: Block) -> None:
        jumped = block.after_loss
        if not self._played or self._played[:2] != (block.source, block.rate):
            jumped |= bool(self._played)
            self._played = block.source, block.rate, Converter(block.rate, 1)
        played = self._played[2](block.frames)
        for ear in self._ears:
            if jumped:
                ear.echo.lose_time()
            ear.echo.played(played, words=bool(block.caption))
        now = self._segmenter.now
        if caption := block.caption:
            last = self._own_words[-1] if self._own_words else None
            goes_on = last and last.text == caption and now - last.end < RATE // 2
            start = self._own_words.pop().start if goes_on else now
            self._own_words.append(OwnWords(caption, start, now))

    def _with_own_words(self, clip: Clip) -> Clip:
        recent = (words for words in self._own_words if words.end > clip.start - 2 * RATE)
        return replace(clip, own_words=tuple(recent))
