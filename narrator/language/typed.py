"""Typed lines."""

import re

from narrator import limits
from narrator.grammar.tokens import tokenise, words_of
from narrator.grammar.word_lists import phrases
from narrator.language.names import Names
from narrator.language.passage import Passage
from narrator.messages import GM


def split_speaker(text: str, names: Names) -> tuple[str | None, str]:
    """Takes "Name:" off the front, if it means exactly one player or the GM."""
    prefix, colon, words = text.partition(":")
    if colon and len(prefix) <= 2 * limits.NAME_CHARACTERS:
        if prefix.strip().upper() == GM:
            return GM, words.strip()
        mention = names.whole(prefix)
        if mention and mention.plays and len(mention.names) == 1:
            return mention.names[0], words.strip()
        if len(played := _played_by(prefix, names)) == 1:
            return played[0], words.strip()
    return None, text.strip()


def _played_by(label: str, names: Names) -> list[str]:
    """The characters of the player who has this name, or this first name."""
    said = words_of(label)
    return [p.name for p in names.people if said and words_of(p.played_by)[: len(said)] == said]


def split_label(text: str) -> tuple[str, str]:
    """Takes off a "Name:" that means nobody, as a player's own does until she has a character."""
    prefix, colon, words = text.partition(":")
    name = re.sub(r"(?<=\w)-\w+", "", prefix)  # "Sun-hee" needs no second capital
    tokens = tokenise(name) if colon and len(prefix) <= limits.NAME_CHARACTERS else []
    is_name = tokens and Passage(name, tokens).could_be_a_name(0, len(tokens))
    is_name = is_name or prefix.strip().lower() in phrases("also_names")
    return (prefix.strip(), words.strip()) if is_name and words.strip() else ("", text)
