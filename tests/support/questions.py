"""Asks free questions at a table with a story, and marks the answers.

An answer is right if it matches every `said` pattern and no `never` pattern or, for a question
marked `unknown`, if it states no fact. Any other answer that states a fact is wrong.
"""

import re

import yaml

from narrator.messages import Typed
from narrator.session.responding import respond_to_typed
from tests.support.tables import Table

RIGHT, DECLINED, WRONG = "right", "declined", "wrong"
_STATES_NOTHING = ("fact.none", "fact.blank", "want.none", "describe.blank", "bag_is_secret")
_NOT_FOLLOWED = ("unclear", "confirm", "ask.", "refuse.")


def _mark(question, reply):
    keys = [told.key for result in reply.results for told in result.lines]
    said, never = (
        [bool(re.search(pattern, reply.said, re.IGNORECASE)) for pattern in question.get(key, ())]
        for key in ("said", "never")
    )
    if reply.last.outcome == "applied":
        return WRONG
    no_note = all(key.startswith(_STATES_NOTHING) for key in keys)
    if keys and not any(never) and (no_note if question.get("unknown") else all(said)):
        return RIGHT
    return DECLINED if all(k.startswith(_STATES_NOTHING + _NOT_FOLLOWED) for k in keys) else WRONG


def marked(path, tables):
    """Each question, with its mark and its reply. None is asked with another still open."""
    for game in yaml.safe_load(path.read_bytes()):
        table = Table(tables / f"{game['table']}.yaml")
        table.say(*game["story"])
        dialogue = table.session.dialogue
        for question in game["questions"]:
            table.session._dialogue = dialogue
            reply = respond_to_typed(table.session, Typed(question["say"]))
            yield question, _mark(question, reply), reply
            if reply.last.outcome == "applied":
                table.say("Narrator, undo")
        table.session.journal.close()
