"""Speaks on its own thread: a cue at once, then each sentence while it is rendered."""

import logging
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache
from itertools import chain, islice, zip_longest
from math import inf
from typing import Any

import numpy as np
import soundfile

from narrator.audio.seam import Output
from narrator.onnx_session import return_memory
from narrator.paths import ASSETS
from narrator.speech.clauses import first_clause
from narrator.speech.piper_voice import Voice
from narrator.speech.speakable import sentences, speakable
from narrator.speech.vocoder import PIECE_SECONDS, Abandoned, yield_to_hearing
from narrator.speech.voice_change import VoiceChange

_log = logging.getLogger(__name__)
_SPEAKING_WITHIN_SECONDS, _LULL_SECONDS = 0.16, 0.5
"""A reply may follow its turn at once. Once others have gone on, a mere breath is no opening."""
_LONGEST_HOLD_SECONDS = 30.0
"""A television may never pause."""
_BETWEEN_SENTENCES_SECONDS = 0.12
_SILENT = 0.005
"""Piper begins with a twentieth of a second below this, which a reply cannot spare."""
_CUE_LEVEL = 0.5
_LONGEST_SILENCE_SECONDS = 0.5
"""A sentence that would keep the table waiting longer is rendered a clause at a time."""
_SLOWER_BY, _SLOWER_AMID_TALK_BY = 1.2, 2.0
"""Rendering may slow so much, and speech that has begun must not run dry in mid-word."""


@dataclass(frozen=True)
class Manner:
    voice: str
    pace: float = 1.0
    volume: float = 0.7
    pronunciations: tuple[tuple[str, str], ...] = ()

    def pieces(self, text: str) -> list[str]:
        return sentences(speakable(text, self.pronunciations))


@dataclass(frozen=True)
class _Job:
    sentence: str
    manner: Manner
    waits_for_a_lull: bool = False
    stands: bool = True
    """It is still worth saying after the table has moved on."""


@cache
def _cue(name: str) -> tuple[Any, int]:
    audio, rate = soundfile.read(ASSETS / "cues" / f"{name}.wav", dtype="float32")
    return audio, rate


def _lead_needed(cost: float, to_come: float) -> float:
    """The seconds of sound that last until the next piece is ready, and until the last is."""
    piece = min(to_come, PIECE_SECONDS)
    return piece * cost + (to_come - piece) * max(0, cost - 1)


class Announcer:
    def __init__(self, voice: Voice, outputs: Sequence[Output], aloud: bool = False) -> None:
        self.quiet_for: Callable[[], float] = lambda: inf
        """The seconds since anybody at the table spoke."""
        self.is_waiting = False
        self.voice_change = VoiceChange(voice)
        self.manner = Manner(voice.name)
        """How it speaks to one listener alone."""
        self._voice = voice
        self._aloud = aloud
        self._sounds_until = 0.0
        self._outputs = outputs
        self._changed = threading.Condition()
        self._jobs: deque[_Job] = deque()
        self._ahead: deque[_Job] = deque()
        self._current: _Job | None = None
        self._confidences: deque[tuple[str, Output]] = deque()
        self._confiding: Output | None = None
        self._rendering_ahead = self._standing_back = self.has_failed = False
        threading.Thread(target=self._work, daemon=True).start()

    @property
    def busy(self) -> bool:
        return self.rendering or any(output.busy for output in self._outputs)

    @property
    def rendering(self) -> bool:
        return bool(self._jobs or self._current)

    def _someone_is_speaking(self) -> bool:
        return self.quiet_for() < _SPEAKING_WITHIN_SECONDS

    def say(
        self,
        text: str,
        manner: Manner,
        cue: str | None = None,
        stands: bool = True,
        interrupts: bool = False,
    ) -> None:
        """The words wait for a lull. Meanwhile, the cue tells of a change to the game."""
        if cue and (stands or not self._someone_is_speaking()):
            audio, rate = _cue(cue)
            self._guarded(lambda output: output.chime(audio * manner.volume * _CUE_LEVEL, rate))
        with self._changed:
            pieces = enumerate(manner.pieces(text))
            self._jobs += (
                _Job(piece, manner, not (n or interrupts), stands) for n, piece in pieces
            )
            self._abandon_ahead()

    def confide(self, text: str, output: Output) -> None:
        """Speaks through one output alone, whatever the table is doing."""
        with self._changed:
            self._confidences += ((piece, output) for piece in self.manner.pieces(text))
            self._abandon_ahead()

    def hush_confidences(self, output: Output) -> None:
        with self._changed:
            self._confidences = deque(each for each in self._confidences if each[1] is not output)
            if self._confiding is output:
                self._confiding = None
            output.stop()

    def relay(self, audio: Any, rate: int) -> None:
        """Plays somebody else's speech."""
        self._guarded(lambda output: output.play(np.pad(audio, rate // 3), rate, ""))

    def prepare(self, texts: Sequence[str], manner: Manner) -> None:
        """Begins these when idle: every opening sentence, and on a slow machine then the rest."""
        places = zip_longest(*map(manner.pieces, texts))
        by_place = chain.from_iterable(places if self._voice.cost > 1 else islice(places, 1))
        with self._changed:
            self._ahead = deque(_Job(piece, manner) for piece in dict.fromkeys(by_place) if piece)
            self._changed.notify_all()

    def hush(self) -> None:
        with self._changed:
            self._jobs.clear()
            if self._current and not self._confiding:
                self._voice.abandon(True)
            self._current, self._sounds_until = None, 0.0
            for output in self._outputs:
                output.stop()

    def withdraw(self) -> None:
        """Drops a question or an answer that has not been begun."""
        with self._changed:
            waiting = self._current if self.is_waiting else None
            if waiting or (self._current and self._current.stands):
                self._jobs = deque(job for job in self._jobs if job.stands)
            if waiting and not waiting.stands:
                self._current = None

    def finish(self) -> None:
        while self.busy:
            time.sleep(0.01)

    @contextmanager
    def standing_back(self) -> Iterator[None]:
        """Leaves the processor to the recogniser while a reply may be waiting on it."""
        with self._changed:
            self._standing_back = True
            self._abandon_ahead()
        try:
            yield
        finally:
            with self._changed:
                self._standing_back = False
                self._changed.notify_all()

    def _abandon_ahead(self) -> None:
        if self._rendering_ahead:
            self._voice.abandon(True)
        self._changed.notify_all()

    def _work(self) -> None:
        yield_to_hearing()
        while True:
            if not self._jobs:
                self._guarded(lambda output: output.flush())
            if not (self._jobs or self._ahead):
                return_memory()
            with self._changed:
                self._changed.wait_for(
                    lambda: (
                        self._jobs or self._confidences or (self._ahead and not self._standing_back)
                    )
                )
                job = self._current = self._jobs.popleft() if self._jobs else None
                self._rendering_ahead = not (job or self._confidences)
                job = self._ahead[0] if self._rendering_ahead else job
                self._voice.abandon(False)
            try:
                if job:
                    self._render(job)
                else:
                    self._confide_next()
            except Abandoned:
                continue
            except Exception as error:
                self._failed(error)
                self._ahead = deque()
            finally:
                with self._changed:
                    self._current, self._rendering_ahead, self.is_waiting = None, False, False

    def _render(self, job: _Job) -> None:
        self._voice = self.voice_change.towards(job.manner.voice)
        if self._rendering_ahead:
            self._voice.begin(job.sentence, job.manner.pace, self._is_a_head_start)
            with self._changed:
                self._ahead = deque(other for other in self._ahead if other != job)
            return
        self._speak(job, self._part_to_render(job))

    def _speak(self, job: _Job, sentence: str) -> None:
        """Sound is held back until there is a lull, if it needs one, and enough to go on with."""
        voice, held, begun = self._voice, np.zeros(0, np.float32), False
        deadline = time.monotonic() + _LONGEST_HOLD_SECONDS * job.waits_for_a_lull

        def waits_for_a_lull() -> bool:
            needed = _LULL_SECONDS if self.is_waiting else _SPEAKING_WITHIN_SECONDS
            may_wait = not begun and self._current is job and time.monotonic() < deadline
            self.is_waiting = may_wait and self.quiet_for() < needed
            if self.is_waiting:
                self._guarded(lambda output: output.flush())
            return self.is_waiting

        for piece in voice.stream(sentence, job.manner.pace):
            held = np.concatenate([held, piece.audio])
            if not begun:
                held = held[next(iter(np.flatnonzero(np.abs(held) > _SILENT)), len(held)) :]
            if not piece.seconds_to_come:
                held = np.pad(held, (0, int(_BETWEEN_SENTENCES_SECONDS * voice.rate)))
                while waits_for_a_lull():
                    self._confide_next()
                    time.sleep(0.02)
            elif not (begun and self._seconds_queued) and (
                waits_for_a_lull()
                or not self._is_enough(len(held) / voice.rate, piece.seconds_to_come)
            ):
                continue
            self._play(job, held * job.manner.volume, sentence)
            held, begun = held[:0], True

    def _confide_next(self) -> None:
        with self._changed:
            if not self._confidences:
                return
            sentence, output = self._confidences.popleft()
            self._confiding = output
            self._voice.abandon(False)
        voice, manner, held, begun = self._voice, self.manner, np.zeros(0, np.float32), False
        try:
            for piece in voice.stream(sentence, manner.pace, secret=True):
                held = np.concatenate([held, piece.audio])
                needed = _lead_needed(voice.cost * _SLOWER_AMID_TALK_BY, piece.seconds_to_come)
                with self._changed:
                    if self._confiding is not output:
                        return
                    if begun or len(held) / voice.rate >= needed:
                        output.play(held * manner.volume, voice.rate, sentence)
                        held, begun = held[:0], True
        finally:
            self._confiding = None

    @property
    def _seconds_queued(self) -> float:
        return max(0, self._sounds_until - time.monotonic())

    def _is_enough(self, seconds: float, to_come: float) -> bool:
        slower = _SLOWER_AMID_TALK_BY if self._someone_is_speaking() else _SLOWER_BY
        needed = _lead_needed(self._voice.cost * slower, to_come)
        return self._aloud and self._seconds_queued + seconds >= needed

    def _is_a_head_start(self, seconds: float, to_come: float) -> bool:
        """One that is half made is worth finishing, since it is then kept for good."""
        cost = self._voice.cost * _SLOWER_AMID_TALK_BY
        resuming = PIECE_SECONDS * cost  # the vocoder must first go over what came before
        return resuming + _lead_needed(cost, to_come) <= seconds < to_come

    def _play(self, job: _Job, audio: Any, caption: str) -> None:
        rate = self._voice.rate
        with self._changed:
            if self._current is job:
                self._guarded(lambda output: output.play(audio, rate, caption))
                self._sounds_until = time.monotonic() + self._seconds_queued + len(audio) / rate

    def _part_to_render(self, job: _Job) -> str:
        """The sentence, or as much as there is time for. The rest is then the next job."""
        if not self._aloud or self._voice.has(job.sentence, job.manner.pace):
            return job.sentence
        letters = self._voice.letters_within(self._seconds_queued + _LONGEST_SILENCE_SECONDS)
        first, rest = first_clause(job.sentence, letters)
        with self._changed:
            if rest and self._current is job:
                self._jobs.appendleft(replace(job, sentence=rest, waits_for_a_lull=False))
        return first

    def _guarded(self, act: Callable[[Output], None]) -> None:
        for output in self._outputs:
            try:
                act(output)
            except Exception as error:
                self._failed(error)

    def _failed(self, error: Exception) -> None:
        if not self.has_failed:
            _log.error("Speech failed (%s). Play goes on in text.", error)
        self.has_failed = True
