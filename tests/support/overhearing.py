"""Types an evening to a game, and counts what was followed.

A move is followed if it is applied with the right people by the end of its lines. A refusal counts,
since dice can make a scripted move illegal. A missed move of a built-in game is then pressed, and
a wrong one undone, so that one fault does not spoil the evening. Scenes count only in Society.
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


class Score:
    """Takes the replies to an evening's stretches, in order."""

    def __init__(self, session, log=lambda line: None):
        self.counts, self._session, self._log = Counter(), session, log
        self._unscored = _NO_MOVES | (set() if session.table.game == "society" else _SCENES)
        self._moves, self._due = [], []

    @property
    def made(self):
        """Of this stretch's moves."""
        return len(self._moves) - len(self._due)

    def begin(self, stretch):
        self._stretch = stretch
        self._moves = [move for move in stretch.moves if move[0] not in self._unscored]
        self._due = list(self._moves)
        self._log(f"{{ {self._moves}" if self._moves else "}")

    def take(self, reply):
        for record in (r for r in reply["moves"] if r["command"] not in self._unscored):
            verdict = _verdict(record, self._moves, self._due)
            self._log(f"      {verdict.upper()} {record} {reply['said'][:60]}")
            self.counts[verdict] += verdict in ("wrong", "needless")
            if verdict == "wrong" or (record["outcome"] == "asked" and not self._moves):
                retort = "undo" if verdict == "wrong" else "never mind"
                respond(self._session, Typed(f"GM: Narrator, {retort}"))

    def end(self):
        for move in self._due:
            self._log(f"      MISSED {move}")
            declared = self._session.game.declarations.get(move[0])
            if declared and not declared.examples:
                respond(self._session, _pressed(self._session, move))
        lines, moves = len(self._stretch.lines), len(self._moves)
        length = "in one line" if lines == 1 else "over several"
        self.counts.update({"lines": lines, "moves": moves, length: moves})
        self.counts.update(
            dict.fromkeys(["followed", f"followed {length}"], moves - len(self._due))
        )


def overhear(path, log=lambda line: None):
    with open_game(table_of(path)) as session:
        score = Score(session, log)
        for stretch in stretches(path):
            score.begin(stretch)
            for spoken in stretch.lines:
                log(f"  {spoken.speaker}: {spoken.text}")
                score.take(respond(session, Typed(f"{spoken.speaker}: {spoken.text}")).to_json())
            score.end()
    return +score.counts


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
