"""Tells a recogniser what to expect."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

from narrator.grammar.tokens import words_of
from narrator.language.names import split_title
from narrator.language.reader import Reader
from narrator.listening import thresholds
from narrator.listening.usage import usage_of
from narrator.messages import Clip
from narrator.recognition.recogniser import Heard, Recogniser


@lru_cache(maxsize=4)
def table_prompt(reader: Reader) -> str:
    """The names, then each move once. More than that and noise is heard as moves."""
    names = reader.names
    players = [names.called(person.name) for person in names.people if person.plays]
    speakers = (players or ["she"]) * 4
    phrases = [
        hint.format(*speakers) for hint in reader.grammar.hints if players or "{" not in hint
    ]
    own = reader.vocabulary
    phrases += [f"{own.wake_word}, undo."] * bool(own.wake_word)
    phrases += [
        f"{phrase.capitalize()}." for phrase, _ in own.phrases[-thresholds.MOST_PHRASES_PROMPTED :]
    ]
    # The names go last: a phrase that ends the hints is taken as already written down.
    return " ".join([*phrases, names_prompt(reader)]).strip()


def transcribe(
    recogniser: Recogniser,
    reader: Reader,
    clip: Clip,
    checkpoint: Callable[[], None] = lambda: None,
) -> Heard:
    heard = recogniser.transcribe(clip, table_prompt(reader), checkpoint, usage_of(reader))
    return replace(heard, text="") if _is_recited(heard, reader) else heard


def _is_recited(heard: Heard, reader: Reader) -> bool:
    """For one unclear word, Whisper may copy out the whole list of names."""
    words = words_of(heard.text)
    too_many = len(heard.clip.audio) < thresholds.ONE_WORD and len(words) > thresholds.FEW_WORDS
    return too_many and words == words_of(names_prompt(reader))


def names_prompt(reader: Reader) -> str:
    people = reader.names.people
    listed = [
        person.name if split_title(person.name)[0] else f"{person.honorific} {person.name}".strip()
        for person in people
        if person.role != "extra" or len(people) < thresholds.MOST_NAMES_PROMPTED
    ]
    return ", ".join(listed) + "." if listed else ""
