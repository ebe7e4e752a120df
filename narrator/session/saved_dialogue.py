"""The part of a conversation that outlasts a stop: open questions, and awaited confidences."""

import logging
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from narrator.messages import Line, Named
from narrator.narration.teller import Teller
from narrator.rules.game import Game
from narrator.rules.questions import Question
from narrator.rules.table import Table
from narrator.session.confidence import Confidence
from narrator.session.dialogue import Dialogue, Open

_log = logging.getLogger(__name__)
Stored = dict[str, Any]
_CONFIDENCE = "confidence"
_OF_A_CONFIDENCE = {"command": str, "slot": str, "giver": str, "to": str, "step": int, "scene": int}
_DAMAGED = "A question in this save is damaged, and will not be asked again."


def to_save(dialogue: Dialogue) -> list[Stored]:
    questions = filter(None, map(question_to_save, dialogue.questions))
    awaited = (each for each in dialogue.confidences if not each.told)
    return [
        *questions,
        *({_CONFIDENCE: {n: getattr(c, n) for n in _OF_A_CONFIDENCE}} for c in awaited),
    ]


def question_to_save(opened: Open) -> Stored | None:
    """None for a question that the rules will ask again anyway, or that must not be saved."""
    question = opened.question
    secret = opened.veiled or question.secret
    if secret or opened.owed or question.amends or question.kind == "request":
        return None
    return {"speaker": opened.speaker, **{k: _encode(v) for k, v in vars(question).items()}}


def saved_questions(saved: Sequence[Stored], teller: Teller) -> Iterator[Open]:
    """Oldest first, leaving out any that is too damaged to ask or to answer."""
    for stored in (each for each in reversed(saved) if _CONFIDENCE not in each):
        try:
            values = {key: _decode(value) for key, value in stored.items()}
            speaker = values.pop("speaker")
            question = Question(**values)
            teller.tell([question.line])
            hash((*question.expected, *question.slots.keys()))
        except (LookupError, TypeError, ValueError, AttributeError):
            _log.warning(_DAMAGED)
        else:
            yield Open(question, speaker)


def saved_confidences(saved: Sequence[Stored], game: Game, table: Table) -> Iterator[Confidence]:
    for values in (each[_CONFIDENCE] for each in saved if _CONFIDENCE in each):
        whole = (
            isinstance(values, dict) and {k: type(v) for k, v in values.items()} == _OF_A_CONFIDENCE
        )
        if (
            whole
            and values["command"] in game.moves
            and table.cast.keys() >= {values["giver"], values["to"]}
        ):
            yield Confidence(**values)
        else:
            _log.warning(_DAMAGED)


def _encode(value: Any) -> Any:
    if isinstance(value, Named):
        return {"name": value}
    if isinstance(value, Line):
        return {"line": value.key, "values": _encode(value.values)}
    if isinstance(value, Mapping):
        return {"map": {key: _encode(item) for key, item in value.items()}}
    return [_encode(item) for item in value] if isinstance(value, list | tuple) else value


def _decode(value: Any) -> Any:
    if isinstance(value, list):
        return [_decode(item) for item in value]
    if not isinstance(value, dict):
        return value
    if "line" in value:
        return Line(value["line"], _decode(value["values"]))
    return (
        Named(value["name"])
        if "name" in value
        else {k: _decode(v) for k, v in value["map"].items()}
    )
