"""Tells a recogniser what to expect."""

from functools import lru_cache

from narrator.language.by_example.naming import terms_of
from narrator.language.reader import Reader
from narrator.listening import thresholds

_LONGEST_TERM = 6
"""In words. A whole sentence in the prompt is apt to be heard in noise."""


@lru_cache(maxsize=4)
def table_prompt(reader: Reader) -> str:
    """The game's terms, then the names. The adapter was trained on this form."""
    own = reader.vocabulary
    taught = [phrase for phrase, _ in own.phrases[-thresholds.MOST_PHRASES_PROMPTED :]]
    brief = [phrase for phrase in taught if len(phrase.split()) <= _LONGEST_TERM]
    hints = dict.fromkeys((*reader.grammar.hints, *terms_of(reader.from_a_file), own.wake_word))
    terms = ", ".join(filter(None, (*hints, *brief)))
    return f"{terms}. {names_prompt(reader)}".strip()


def names_prompt(reader: Reader) -> str:
    people = reader.names.people
    few = len(people) < thresholds.MOST_NAMES_PROMPTED
    listed = [person.name for person in people if few or person.role != "extra"]
    return ", ".join(listed) + "." if listed else ""
