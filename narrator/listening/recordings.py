"""Understands a recording of one speaker, with no game to answer her."""

from collections.abc import Callable

from narrator.audio.recordings import Samples
from narrator.language.reader import Reader
from narrator.listening import thresholds
from narrator.listening.words import words_in
from narrator.messages import Clip, Command, Reading
from narrator.recognition.recogniser import Recogniser


def read_whole(recogniser: Recogniser, reader: Reader, speech: Samples) -> Reading:
    def hear(clip: Clip) -> Reading:
        text = words_in(recogniser, reader, clip, yes_or_no=True).text
        return Reading(text, tuple(reader.read(text)))

    return by_windows(hear, speech)


def by_windows(hear: Callable[[Clip], Reading], speech: Samples) -> Reading:
    window, step = thresholds.RECORDING_WINDOW, thresholds.RECORDING_STEP
    texts: list[str] = []
    commands: list[Command] = []
    for start in range(0, max(min(1, len(speech)), len(speech) - window + step), step):
        reading = hear(Clip(speech[start : start + window]))
        for found in reading.commands:
            # Windows overlap, and people say things twice.
            seen = commands[-2:] if start else commands[-1:]
            if all((found.name, found.slots) != (old.name, old.slots) for old in seen):
                commands.append(found)
        texts.append(reading.text)
    return Reading(" ".join(texts), tuple(commands))
