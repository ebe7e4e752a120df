"""The words of a clip, as well as they can be heard at one table."""

import re
from collections.abc import Callable
from dataclasses import replace

from narrator.audio.clips import quietest, split
from narrator.grammar.tokens import words_of
from narrator.language.reader import Reader
from narrator.listening import thresholds
from narrator.listening.key_words import with_key_words
from narrator.listening.own_voice import is_talking_over
from narrator.listening.prompts import names_prompt, table_prompt
from narrator.messages import Clip
from narrator.recognition.recogniser import Heard, Recogniser


def words_in(
    recogniser: Recogniser,
    reader: Reader,
    clip: Clip,
    yes_or_no: bool = False,
    checkpoint: Callable[[], None] = lambda: None,
) -> Heard:
    """`yes_or_no` is whether one of those may be awaited."""
    heard = recogniser.transcribe(clip, table_prompt(reader), checkpoint)
    if _is_recited(heard, reader):
        return replace(heard, text="")
    # The remains of an echo are a syllable too.
    return with_key_words(heard, reader, yes_or_no and not is_talking_over(clip))


def last_words(recogniser: Recogniser, reader: Reader, clip: Clip, count: int) -> Clip:
    """The end of a clip, from the gap before so many words."""
    clip = split(clip, max(0, len(clip.audio) - thresholds.PIECE_IN_UNBROKEN_TALK))[1]
    heard = recogniser.transcribe(clip, table_prompt(reader))
    first = [0, *(word.start() for word in re.finditer(r"\S+", heard.text))][-count:][0]
    start = heard.evidence.locate(heard.text, (first, len(heard.text)))[0]
    leeway = thresholds.WORD_TIMES_WITHIN
    start = min(max(start, leeway), len(clip.audio) - leeway)
    return split(clip, quietest(clip, start - leeway, start + leeway))[1]


def _is_recited(heard: Heard, reader: Reader) -> bool:
    """For one unclear word, Whisper may copy out the whole list of names."""
    words = words_of(heard.text)
    too_many = len(heard.clip.audio) < thresholds.ONE_WORD and len(words) > thresholds.FEW_WORDS
    return too_many and words == words_of(names_prompt(reader))
