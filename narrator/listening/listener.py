"""Turns clips into utterances for the game. It runs on a thread of its own."""

import logging
from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from typing import Protocol

from narrator.audio.capture import Backlog, Item, Outdated
from narrator.audio.recordings import Samples
from narrator.audio.segmentation import Lull, Segmenter
from narrator.language.reader import Reader, reader_for
from narrator.listening import thresholds
from narrator.listening.endpointing import Endpointer
from narrator.listening.key_words import with_key_words
from narrator.listening.prompts import transcribe
from narrator.listening.rescoring import Reading, rescore
from narrator.messages import Clip, Command, Context, Gap, Notice, Pause, Silence, Stage, Utterance
from narrator.recognition.recogniser import Heard, Recogniser
from narrator.speakers.prints import VoicePrints

_log = logging.getLogger(__name__)


class Game(Protocol):
    context: Context

    def submit(self, item: Utterance | Notice | Pause | Gap) -> None:
        """Returns once the game has dealt with it, so that the next clip meets the new context."""


class Listener:
    def __init__(
        self, recogniser: Recogniser, game: Game, prints: VoicePrints | None = None
    ) -> None:
        self._recogniser = recogniser
        self._game = game
        self.start_afresh(prints)

    def start_afresh(self, prints: VoicePrints | None) -> None:
        self._prints = prints
        self._early: tuple[Lull, Reader, Heard] | None = None
        self._endpointer = Endpointer(lambda: self._game.context, prints)

    def take(self, item: Item, checkpoint: Callable[[], None] = lambda: None) -> None:
        if isinstance(item, Notice):
            self._game.submit(item)
            return
        reader = reader_for(self._game.context.vocabulary)
        pacing = self._endpointer.pacing
        if isinstance(item, Clip):
            if not pacing.is_due(item):
                return
            item = replace(item, urgent=pacing.is_urgent(item))
        if isinstance(item, Lull):
            if pacing.is_urgent(item.clip) and not self._recogniser.streams:
                checkpoint()
                heard = transcribe(self._recogniser, reader, item.clip, checkpoint)
                self._early = item, reader, heard
                checkpoint()
                self._endpointer.rehearse(heard)
            return
        taken = self._transcribed(item, reader, checkpoint) if isinstance(item, Clip) else item
        for utterance in self._endpointer.take(taken):
            self._game.submit(utterance)
            if isinstance(item, Gap):
                self._game.submit(item)
        quiet = isinstance(item, Silence) and item.now - item.since >= thresholds.PATIENCE
        if quiet and self._game.context.awaits_a_pause:
            self._game.submit(Pause())

    def _transcribed(self, clip: Clip, reader: Reader, checkpoint: Callable[[], None]) -> Heard:
        early, self._early = self._early, None
        if early and early[0].became(clip) and early[1] is reader:
            # The rest is silence. Without it, what was found in the lull is found again at once.
            return replace(early[2], clip=replace(clip, audio=early[0].clip.audio))
        heard = transcribe(self._recogniser, reader, clip, checkpoint)
        checkpoint()
        return heard

    def play_back(self, recordings: Iterable[Iterable[Samples]], seats: Sequence[str] = ()) -> None:
        segmenter = Segmenter(seats)
        for recording in recordings:
            for samples in recording:
                for item in segmenter.feed(samples):
                    self.take(item)
            for item in segmenter.finish():
                self.take(item)

    def follow(
        self, backlog: Backlog, urgently: Callable[[], AbstractContextManager[None]]
    ) -> None:
        """Listens for ever. `urgently` is entered while a reply may be waiting on a clip."""
        failing = False
        while True:
            item = backlog.get()
            paused = isinstance(item, Clip) and item.stage is Stage.PAUSED
            with urgently() if paused or isinstance(item, Lull) else nullcontext():
                try:
                    self.take(item, backlog.check_taken)
                    failing &= not isinstance(item, Clip)
                except Outdated:
                    continue
                except Exception as error:  # one bad clip must not end the evening
                    _log.error("The recogniser failed: %s", error)
                    self.start_afresh(self._prints)
                    if not failing:
                        self._game.submit(Notice("device.deaf"))
                    failing = True


def read_whole(recogniser: Recogniser, reader: Reader, speech: Samples, at: int = 0) -> Reading:
    """The commands in a recording that begins at a sample time, with no game to answer them."""

    def hear(clip: Clip) -> Reading:
        heard = transcribe(recogniser, reader, clip)
        return rescore(reader, with_key_words(heard, reader, reply=True))

    return by_windows(hear, speech, at)


def by_windows(hear: Callable[[Clip], Reading], speech: Samples, at: int) -> Reading:
    window, step = thresholds.RECORDING_WINDOW, thresholds.RECORDING_STEP
    texts: list[str] = []
    commands: list[Command] = []
    for start in range(0, max(min(1, len(speech)), len(speech) - window + step), step):
        reading = hear(Clip(speech[start : start + window], at + start, at + start))
        for found in reading.commands:
            # Windows overlap, and people say things twice.
            seen = commands[-2:] if start else commands[-1:]
            if all((found.name, found.slots) != (old.name, old.slots) for old in seen):
                commands.append(found)
        texts.append(reading.text)
    return Reading(" ".join(texts), commands)
