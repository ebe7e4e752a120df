"""Tells a recogniser what to expect."""

from functools import lru_cache

from narrator.language.reader import Reader
from narrator.listening import thresholds


@lru_cache(maxsize=4)
def table_prompt(reader: Reader) -> str:
    """The game's terms, then the names. The adapter was trained on this form."""
    own = reader.vocabulary
    taught = [phrase for phrase, _ in own.phrases[-thresholds.MOST_PHRASES_PROMPTED :]]
    terms = ", ".join(filter(None, (*reader.grammar.hints, own.wake_word, *taught)))
    return f"{terms}. {names_prompt(reader)}".strip()


def names_prompt(reader: Reader) -> str:
    people = reader.names.people
    few = len(people) < thresholds.MOST_NAMES_PROMPTED
    listed = [person.name for person in people if few or person.role != "extra"]
    return ", ".join(listed) + "." if listed else ""
