"""Wires a microphone or recordings, through the recogniser, to the loop."""

import logging
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from narrator.audio.recordings import Samples, read_recording, stream_recording
from narrator.audio.utterances import Detector, Segmenter, spoken_part
from narrator.errors import BadInputError, NarratorError, likely_fix
from narrator.hearing.engine import Engine, load_engine
from narrator.hearing.speakers import VoicePrints
from narrator.hearing.voice_features import VoiceFeatures
from narrator.language.hints import table_hints
from narrator.language.names import Names
from narrator.messages import GM, Clip, Gap, Heard, Notice, Silence
from narrator.paths import voice_prints
from narrator.session.loop import Loop
from narrator.session.session import Session
from narrator.session.typed import split_speaker

_log = logging.getLogger(__name__)


def voice_features(options: Namespace) -> VoiceFeatures | None:
    try:
        return VoiceFeatures(options.model if options.engine == "whisper" else None)
    except NarratorError as error:
        if getattr(options, "voices", None):
            raise
        _log.warning("I cannot tell voices apart, so I will ask who speaks. %s", error)
        return None


def voice_samples(folder: Path, names: Names | None) -> Iterator[tuple[str, list[Samples]]]:
    """Each subfolder's speaker and speech. With a table, a folder's name must mean one of it."""
    speakers = sorted(p for p in folder.glob("[!.]*") if p.is_dir())
    if not speakers:
        raise BadInputError(f"{folder} has no folders of recordings. Make one for each speaker.")
    detector = Detector()
    for speaker in speakers:
        name = split_speaker(f"{speaker.name}:", names)[0] if names else speaker.name
        if not name:
            assert names
            known = [GM, *(person.name for person in names.people if person.plays)]
            raise BadInputError(
                f"{speaker} does not name one player. {likely_fix(speaker.name, known)}"
            )
        files = (
            p
            for p in sorted(speaker.glob("[!.]*"))
            if p.suffix.lower() not in (".txt", ".ini", ".db")
        )
        speech = [
            part for path in files if len(part := spoken_part(read_recording(path), detector))
        ]
        if not speech:
            raise BadInputError(f"{speaker} holds no recording of speech.")
        yield name, speech


class Listener:
    def __init__(self, options: Namespace) -> None:
        self.engine: Engine = load_engine(options.engine, options.model)
        self._features = voice_features(options)
        self._folder: Path | None = getattr(options, "voices", None)

    def attend(self, session: Session) -> None:
        session.unknown_words = self.engine.unknown_words
        if not self._features:
            return
        path = voice_prints(session.journal.name)
        if not session.journal.path.exists():
            path.unlink(missing_ok=True)  # left by a deleted game of the same name
        session.voices = prints = VoicePrints(self._features, path)
        if self._folder:
            for name, speech in list(voice_samples(self._folder, session.understanding.names)):
                prints.forget(session.voice_key(name))
                prints.learn(session.voice_key(name), *speech)

    def decode(
        self,
        item: Clip | Silence | Gap | Notice,
        loop: Loop,
        checkpoint: Callable[[], None] = lambda: None,
    ) -> Heard | Silence | Gap | Notice:
        if not isinstance(item, Clip):
            return item
        return self.engine.transcribe(item, table_hints(loop.session.understanding), checkpoint)

    def play_back(self, recordings: Iterable[Iterable[Samples]], loop: Loop) -> None:
        segmenter = Segmenter()
        for recording in recordings:
            for samples in recording:
                for item in segmenter.feed(samples):
                    loop.submit(self.decode(item, loop))
            for item in segmenter.finish():
                loop.submit(self.decode(item, loop))

    def play_files(self, paths: Iterable[Path], loop: Loop) -> None:
        self.play_back(map(stream_recording, paths), loop)
