"""How closely long talk is followed: idly while it is mere talk, and keenly once a move begins."""

from narrator.grammar.loader import WAKE_WORD
from narrator.grammar.tokens import words_of
from narrator.language.near_misses import lexicon_of
from narrator.language.reader import Reader
from narrator.listening import thresholds
from narrator.listening.own_voice import is_talking_over
from narrator.messages import Clip, Stage


class Pacing:
    def __init__(self) -> None:
        self._utterance: int | None = None
        self._looked_at = self._interval = 0
        self._promising = False

    def note(self, clip: Clip, text: str, reader: Reader, caught: bool) -> None:
        """`caught` is whether a command in this clip is waiting for its end."""
        self._utterance, self._looked_at = clip.utterance_start, clip.end
        self._promising = caught or _may_begin_a_move(text, reader)
        if not (self._promising and clip.cut):
            # A move that opens a speech mostly closes it too, and a look would delay the reply.
            self._interval = thresholds.IDLE_LOOK
        else:
            self._interval = 0 if caught else thresholds.KEEN_LOOK

    def is_due(self, clip: Clip) -> bool:
        if clip.stage is Stage.PAUSED or clip.utterance_start != self._utterance:
            return True
        waited = clip.end - self._looked_at
        return waited >= self._interval or (
            is_talking_over(clip) and waited >= thresholds.KEEN_LOOK
        )

    def is_urgent(self, clip: Clip) -> bool:
        """Whether somebody is likely to be waiting for a reply to it."""
        if clip.utterance_start != self._utterance:
            return clip.stage is Stage.PAUSED
        if clip.stage is Stage.SPEAKING:
            return not self._interval
        short = clip.end - clip.utterance_start < thresholds.SHORT_CLIP
        return short or self._promising or is_talking_over(clip)


def _may_begin_a_move(text: str, reader: Reader) -> bool:
    """Nearly every command opens with "I", a player's name or the narrator's."""
    openers = [*lexicon_of(reader).subjects, WAKE_WORD, reader.vocabulary.wake_word]
    first_words = {word for opener in filter(None, openers) for word in words_of(opener)[:1]}
    return not first_words.isdisjoint(words_of(text)[-thresholds.OPENING_WORDS :])
