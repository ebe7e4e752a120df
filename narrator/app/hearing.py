"""Loads the recogniser and the voice prints."""

from argparse import Namespace
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from narrator.audio.recordings import Samples, read_recording
from narrator.audio.seats import Seat, parse_seats
from narrator.audio.segmentation import Detector, spoken_part
from narrator.errors import BadInputError, likely_fix
from narrator.language.names import Names
from narrator.listening.who_spoke import player_called
from narrator.messages import GM
from narrator.recognition.recogniser import load_recogniser
from narrator.session.ears import Ears
from narrator.session.session import Session
from narrator.speakers.features import VoiceFeatures, layer_at_hand, whisper_layer
from narrator.speakers.prints import VoicePrints
from narrator.storage.home import voice_prints


def voice_features(options: Namespace) -> VoiceFeatures:
    whisper = options.engine == "whisper"
    return VoiceFeatures(whisper_layer(options.model) if whisper else layer_at_hand())


def chosen_seats(options: Namespace) -> tuple[Seat, ...]:
    return parse_seats(getattr(options, "seat", ()))


def check_seats(seats: Sequence[Seat], session: Session) -> None:
    """While a table is being set up, a seat may be for somebody who has yet to join."""
    for seat in seats if session.table.phase != "setup" else ():
        _player(seat.name, session.names, f"--seat {seat.name}")


def _player(name: str, names: Names, source: str) -> str:
    if player := player_called(name, names):
        return player
    known = [GM, *(person.name for person in names.people if person.plays)]
    raise BadInputError(f"{source} does not name one player. {likely_fix(name, known)}")


def voice_samples(folder: Path, names: Names | None) -> Iterator[tuple[str, list[Samples]]]:
    """Each subfolder's speaker and speech. With a table, a folder's name must mean one of it."""
    speakers = sorted(p for p in folder.glob("[!.]*") if p.is_dir())
    if not speakers:
        raise BadInputError(f"{folder} has no folders of recordings. Make one for each speaker.")
    detector = Detector()
    for speaker in speakers:
        name = _player(speaker.name, names, str(speaker)) if names else speaker.name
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


class Hearing:
    """The models, which outlast any one game."""

    def __init__(self, options: Namespace) -> None:
        self.recogniser = load_recogniser(options.engine, options.model)
        self.features = voice_features(options)
        self.remote_seats: Callable[[], Sequence[str]] = tuple
        self._seats = chosen_seats(options)
        self._folder: Path | None = getattr(options, "voices", None)

    def no_voices(self) -> VoicePrints:
        return VoicePrints(self.features, None)

    def attend(self, session: Session) -> VoicePrints:
        """Gives a game its voice prints."""
        path = voice_prints(session.journal.name)
        if not session.journal.path.exists():
            path.unlink(missing_ok=True)  # left by a deleted game of the same name
        prints = VoicePrints(self.features, path)
        session.listen_with(Ears(prints, self.recogniser.unknown_words))
        prints.has_a_seat = lambda who: any(
            (name := player_called(seat, session.names)) and session.voice_key(name) == who
            for seat in (*(seat.name for seat in self._seats), *self.remote_seats())
        )
        if self._folder:
            for name, speech in list(voice_samples(self._folder, session.names)):
                prints.forget(session.voice_key(name))
                prints.learn(session.voice_key(name), *speech)
        return prints
