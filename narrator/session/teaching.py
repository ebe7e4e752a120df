""" "No, that was a flashback" makes that move of some words, now and for the rest of the game."""

from dataclasses import dataclass, replace

from narrator.grammar.tokens import words_of
from narrator.grammar.word_lists import phrases
from narrator.messages import GM, SPEAKER, UNCLEAR, Act, Command, Reading, Said
from narrator.session.dialogue import LastMove
from narrator.session.session import Session

_TURNS_BACK, _RECALLED = 3, 12
"""How far back "that" reaches, and within how many turns of a move its name only recalls it."""
_NO_DEEDS = (Act.AGREES, Act.OBJECTS, Act.ASKS)


@dataclass(frozen=True)
class Meant:
    said: Said
    replaces_the_last_move: bool


def what_was_meant(session: Session, correction: Said) -> Meant | None:
    given = dict(correction.command.spoken_by(correction.speaker).slots)
    name, last, called = given.pop("move"), session.dialogue.last_move, correction.command.addressed
    last = last if last and last.said.command.name in session.game.moves else None
    age = session.dialogue.now - last.at if last else _RECALLED
    turns = session.dialogue.tracker.turns[-2::-1][:_TURNS_BACK]
    missed = [(who, turn) for who, turn in turns[: age - 1] if _may_be_a_deed(turn)]
    if not called:  # among friends, she speaks only for herself
        missed = [each for each in missed if correction.speaker in (each[0], GM)]
    repeats = bool(last and last.said.command.name == name and age < _RECALLED)
    mine = [each for each in missed if phrases("first_person").within(words_of(each[1].text))]
    if last and age <= len(turns) and not mine:
        speaker, turn = turns[age - 1]
        if repeats or not (called or correction.speaker in (speaker, GM, _actor(last))):
            return None
        if turn.secret or session.game.is_secret(last.said.command):
            return None
        slots, replaces = last.said.command.spoken_by(last.said.speaker).slots, True
    elif missed and (called or not repeats):
        speaker, turn = max(mine or missed, key=lambda each: each[1].about.get(name, 0))
        slots, replaces = {} if speaker == GM else {"who": SPEAKER}, False
    else:
        return None
    if (
        len(named := [other for other in turn.named if other not in (speaker, *slots.values())])
        == 1
    ):
        slots = {"other" if "who" in slots else "who": named[0], **slots}
    kinds = session.game.declarations[name].slots
    slots = {slot: value for slot, value in {**slots, **given}.items() if slot in kinds}
    return Meant(Said(Command(name, slots, addressed=True), speaker, words=turn.text), replaces)


def _actor(last: LastMove) -> str | None:
    return last.said.command.spoken_by(last.said.speaker).slots.get("who")


def _may_be_a_deed(turn: Reading) -> bool:
    request = any(c.addressed and c.name != UNCLEAR and not c.learned for c in turn.commands)
    act = max(turn.acts, key=turn.acts.__getitem__, default=None)
    brief = len(words_of(turn.text)) < 3
    return not (turn.secret or request or brief or act in _NO_DEEDS or turn.text.endswith("?"))


def learn_the_words(session: Session, meant: Said) -> None:
    """As one of the table's own phrases, unless they were only a "yes", or are an example."""
    words, moves = words_of(meant.words), session.game.declarations.values()
    examples = {words_of(example) for declared in moves for example in declared.examples}
    if words not in examples and not all(
        word in phrases("function_words")
        or word in phrases("padding")
        or word in phrases("openers")
        for word in words
    ):
        taught = {"phrase": meant.words, "meaning": meant.command.name.replace("_", " ").strip()}
        session.play(replace(meant, command=Command("teach_phrase", taught), words=""))
