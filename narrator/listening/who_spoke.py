"""Names a speaker, by her seat's microphone if she has one, or else by her voice."""

from collections.abc import Callable
from typing import Any

from narrator.audio.seats import nearest_seat
from narrator.language.names import Names
from narrator.language.reader import reader_for
from narrator.language.typed import split_speaker
from narrator.messages import Clip, Context, Span
from narrator.speakers.prints import VoicePrints


def player_called(name: str, names: Names) -> str | None:
    return split_speaker(f"{name}:", names)[0]


class WhoSpoke:
    def __init__(self, context: Callable[[], Context], prints: VoicePrints | None) -> None:
        self._context = context
        self._prints = prints

    def __call__(
        self, clip: Clip, voice: Any, samples: Span | None = None, replying: bool = False
    ) -> str | None:
        """`samples` are those of the clip that hold a command, and `voice` is their sound."""
        if not clip.seats:
            if self._prints and samples:
                self._prints.measure(voice)
            return self.by_voice(voice, replying)
        names = reader_for(self._context().vocabulary).names
        seated = {seat: player_called(seat, names) for seat, _ in clip.seats}
        nearest = seated.get(nearest_seat(clip, samples) or "")
        if nearest and set(self._context().speakers.values()) <= set(seated.values()):
            return nearest
        # Somebody with no microphone of her own is loudest at her neighbour's.
        by_voice = self.by_voice(voice, replying)
        return by_voice if by_voice and by_voice not in seated.values() else nearest or by_voice

    def by_voice(self, voice: Any, replying: bool = False) -> str | None:
        """Only a reply is tipped, towards the player who was asked. A move never is."""
        if not self._prints:
            return None
        context = self._context()
        asked = (key for key, name in context.speakers.items() if name == context.asked)
        likely = next(asked, None) if replying else None
        return context.speakers.get(self._prints.identify(voice, context.speakers, likely) or "")
