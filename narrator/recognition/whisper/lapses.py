"""Tells words that were heard from words that were only written, by where the decoder looked.

The text alone cannot: "Mei Mei" and a loop read alike. But what is said twice is heard in two
places, and a loop goes over the same sound again.
"""

from collections.abc import Sequence
from typing import NamedTuple

_SAME_PLACE = 3
"""Frames. The quickest syllable is twice as long."""
_FAR_BACK = 25
"""Half a second. Between neighbours, as in "no, no, no", one look may stray."""
_LAST_FRAMES = 4
"""A word that begins in these has not been heard yet."""


class Piece(NamedTuple):
    """A token's text, and the frame at which the decoder looked to write it."""

    text: str
    place: int

    @property
    def spoken(self) -> bool:
        """Punctuation has no sound, so it may be written from anywhere."""
        return any(map(str.isalnum, self.text))


def before_loop(pieces: Sequence[Piece]) -> int | None:
    """If the last piece shows that they loop, how many came before the loop."""
    spoken = [number for number, piece in enumerate(pieces) if piece.spoken]
    if len(spoken) < 2 or not pieces[-1].spoken or not _is_reread(pieces, spoken[-1]):
        return None
    previous, last = spoken[-2:]
    if _is_reread(pieces, previous):
        return _word_start(pieces, previous)
    if pieces[last].place < pieces[previous].place - _FAR_BACK:
        return _word_start(pieces, last)
    return None


def before_guess(pieces: Sequence[Piece], frames: int) -> int | None:
    """If the last piece lies at the very end of the sound, how many came before its word."""
    guessed = pieces[-1].spoken and pieces[-1].place >= frames - _LAST_FRAMES
    return _word_start(pieces, len(pieces) - 1) if guessed else None


def _is_reread(pieces: Sequence[Piece], number: int) -> bool:
    text, place = pieces[number]
    return any(
        old.text == text and abs(old.place - place) <= _SAME_PLACE for old in pieces[:number]
    )


def _word_start(pieces: Sequence[Piece], number: int) -> int:
    while number and not pieces[number].text.startswith(" "):
        number -= 1
    return number
