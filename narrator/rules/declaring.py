"""Declares a command. Its slots are given as keywords, each with a kind or its choices."""

from typing import Any

from narrator.messages import Declaration, Risk

_OPTIONS = (
    "risk",
    "needs_wake_word",
    "only_in_play",
    "while_paused",
    "secret_when",
    "secret_for",
    "personal",
    "repeats_for",
    "on_the_sheet",
    "leads_to",
    "notation",
    "examples",
    "summary",
)


def request(name: str, example: str, /, **given: Any) -> Declaration:
    """Said to the narrator, to change something."""
    options = {"risk": Risk.UNDOABLE} | {key: given.pop(key) for key in _OPTIONS if key in given}
    return Declaration(name, example, given, **options)  # type: ignore[arg-type]


def query(name: str, example: str, /, **given: Any) -> Declaration:
    """Said to the narrator, and answered with speech alone."""
    return request(name, example, **{"risk": Risk.READS} | given)


def move(name: str, example: str, /, **given: Any) -> Declaration:
    """Said in the course of play, with no wake word."""
    return request(name, example, **{"needs_wake_word": False, "only_in_play": True} | given)


def reply(name: str, example: str, /, **given: Any) -> Declaration:
    """Said with no wake word, and meaningful only for what came before."""
    return query(name, example, needs_wake_word=False, **given)
