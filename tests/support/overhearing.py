"""Types an evening to a game, and counts what was followed.

A move is followed if it is applied with the right people by the end of its lines. A refusal counts,
since dice can make a scripted move illegal. A missed move is then pressed, and a wrong one undone,
so that one fault does not spoil the evening. Scenes count only in Society.
"""

from collections import Counter

from narrator.messages import Command, Pressed, Typed
from narrator.session.responding import respond
from tests.support.evenings import stretches, table_of
from tests.support.playing import open_game

_SCENES = {"set_scene", "end_scene"}
_NO_MOVES = {"enter_scene", "leave_scene", "courtesy", "honorific_slip", "yes", "no"}
_TEXTS = {"return_phone": "convention", "gossip": "rumour", "command_minion": "task"}


def _is(move, record):
    name, slots = move
    found = {"who": slots.get("who", "")} | record["slots"]
    same = all(value in str(found.get(slot)) for slot, value in slots.items())
    return record["command"] == name and (same or name in _SCENES)


def _pressed(session, move):
    name, slots = move
    named = {slot: session.names.whole(value) for slot, value in slots.items()}
    slots = {slot: m.names[0] if m and m.names else slots[slot] for slot, m in named.items()}
    slots |= {_TEXTS[name]: "a lady does not whistle"} if name in _TEXTS else {}
    slots |= {"present": [slots["who"]]} if name == "set_scene" else {}
    return Pressed(Command(name, slots), slots.get("who"))


def overhear(path, log=lambda line: None):
    counts = Counter()
    with open_game(table_of(path)) as session:
        unscored = _NO_MOVES | (set() if session.table.game == "society" else _SCENES)
        for stretch in stretches(path):
            moves = [move for move in stretch.moves if move[0] not in unscored]
            due = list(moves)
            log(f"{{ {moves}" if moves else "}")
            for spoken in stretch.lines:
                reply = respond(session, Typed(f"{spoken.speaker}: {spoken.text}")).to_json()
                log(f"  {spoken.speaker}: {spoken.text}")
                for record in (r for r in reply["moves"] if r["command"] not in unscored):
                    verdict = _verdict(record, moves, due)
                    log(f"      {verdict.upper()} {record} {reply['said'][:60]}")
                    counts[verdict] += verdict in ("wrong", "needless")
                    if verdict == "wrong" or (record["outcome"] == "asked" and not moves):
                        retort = "undo" if verdict == "wrong" else "never mind"
                        respond(session, Typed(f"GM: Narrator, {retort}"))
            for move in due:
                log(f"      MISSED {move}")
                respond(session, _pressed(session, move))
            length = "in one line" if len(stretch.lines) == 1 else "over several"
            counts.update({"lines": len(stretch.lines), "moves": len(moves), length: len(moves)})
            counts.update(dict.fromkeys(["followed", f"followed {length}"], len(moves) - len(due)))
    return +counts


def _verdict(record, moves, due):
    outcome = record["outcome"]
    made = next((move for move in due if _is(move, record)), None)
    if made and outcome in ("applied", "refused"):
        due.remove(made)
        return "followed"
    if outcome == "applied":
        # A rumour's words may come after the choice of what to do with it.
        goes_on = record["command"] == "gossip" and any(_is(move, record) for move in moves)
        return "more" if goes_on else "wrong"
    about_one_due = outcome == "asked" and any(name == record["command"] for name, _ in due)
    return "asked" if about_one_due else "quiet" if outcome == "ignored" else "needless"
