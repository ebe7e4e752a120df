"""Writes a turn down as it grows. Only its last few seconds are ever decoded again."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from narrator.audio.clips import joined, trimmed
from narrator.listening import thresholds
from narrator.listening.turns import Turn
from narrator.messages import Clip, Span, Stage


class Transcripts:
    def __init__(self) -> None:
        self._known: dict[tuple[Span, Stage], str] = {}

    def of(self, turn: Turn, ended: bool, write: Callable[[Clip], str]) -> str:
        known, pieces, text = self._known, [*_pieces(turn)], ""
        for before, piece in zip([None, *pieces], pieces, strict=False):
            stage = Stage.PAUSED if ended or piece is not pieces[-1] else piece.stage
            key = (piece.start, piece.end), stage
            if key not in known:
                known[key] = write(replace(piece, stage=stage)).strip()
            # Each piece is written as if it were all that was said.
            runs_on = before and (before.stage is Stage.SPEAKING or known[key][:1].islower())
            text = f"{text.removesuffix('.') if runs_on else text} {known[key]}"
        start = turn.phrases[0].clip.start
        self._known = {key: words for key, words in known.items() if key[0][1] > start}
        return " ".join(text.split())


def _pieces(turn: Turn) -> Iterator[Clip]:
    """A word is heard better with others around it, so each piece is as long as a sentence."""
    gathered: list[Clip] = []
    for clip in (phrase.clip for phrase in turn.phrases):
        if gathered and _is_full(gathered, clip):
            yield trimmed(joined(gathered))
            gathered = []
        gathered.append(clip)
    yield trimmed(joined(gathered))


def _is_full(gathered: list[Clip], following: Clip) -> bool:
    last, gap = gathered[-1], following.onset - gathered[-1].end
    if following.start != last.end:
        return True
    enough = (
        thresholds.PIECE_IN_UNBROKEN_TALK
        if last.stage is Stage.SPEAKING
        else thresholds.PIECE_AT_A_PAUSE
        if gap > thresholds.LONGER_THAN_A_DIP
        else thresholds.PIECE_AT_A_DIP
    )
    return last.end - gathered[0].onset > enough
