"""The prose that tells a recogniser what to expect."""

from functools import lru_cache

from narrator.language.names import split_title
from narrator.language.understanding import Understanding


@lru_cache(maxsize=4)
def table_hints(understanding: Understanding) -> str:
    """The names, then each move once. More than that and noise is heard as moves."""
    names = understanding.names
    players = [names.called(person.name) for person in names.people if person.plays]
    speakers = (players or ["she"]) * 4
    phrases = [
        hint.format(*speakers) for hint in understanding.grammar.hints if players or "{" not in hint
    ]
    # The names go last: a phrase that ends the hints is taken as already written down.
    return " ".join([*phrases, name_hints(understanding)]).strip()


def name_hints(understanding: Understanding) -> str:
    people = understanding.names.people
    listed = [
        person.name if split_title(person.name)[0] else f"{person.honorific} {person.name}".strip()
        for person in people
        if person.role != "extra" or len(people) < 16
    ]
    return ", ".join(listed) + "." if listed else ""
