"""Whether a turn of set-up is the reader's command, or talk about the sheets.

The manual's wordings, and answers to the narrator's questions, are always commands. The reader's
guesses give way, since it has learnt play and not gatherings.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from narrator.grammar.tokens import words_of
from narrator.grammar.word_lists import phrases
from narrator.language.gathering import thresholds
from narrator.language.gathering.remarks import GAME, NAME, Deed, Remark, Stance
from narrator.language.gathering.tracker import Gathering
from narrator.messages import UNCLEAR, Command, Said
from narrator.rules.sheets import ASK_MISSING, READ_BACK
from narrator.session.session import Session

ROUND = ("add_character", "introduce")
"""The questions with which the narrator goes round the table for names."""
ABOUT_THE_SHEETS = (
    *ROUND,
    *("rename", "set_detail", "set_want", "choose_game", "identify", "correct", "begin"),
    *("set_scene", "enter_scene"),
)
QUERIES = {Deed.REVIEWS: READ_BACK.name, Deed.CHECKS: ASK_MISSING.name}
_LIKE_A_START = ("status", "resume", "roll", "undo", "suggest", "explain", "ready_made", "practise")
_LIKE_A_QUERY = ("status", "recap", "describe", "who_is_here", "ask_heard")
"""What the reader may make of "take it away", and of "read that back"."""
_STOPS = ("quit", "pause", "end_game", "cancel", "x_card")


@dataclass(frozen=True)
class Overheard:
    """A turn, read both ways."""

    words: str
    label: str
    commands: Sequence[Said]
    addressed: bool
    remark: Remark
    before: Gathering
    after: Gathering
    unmarked: Gathering
    """As `after`, had it given no details."""

    @property
    def settled(self) -> set[str]:
        return {mark.field for mark in self.remark.marks if mark.stance == Stance.DECLARES}

    @property
    def plainly_settled(self) -> set[str]:
        plain = (mark.field for mark in self.remark.marks if mark.chance > thresholds.PLAIN)
        return self.settled.intersection(plain)

    @property
    def is_brief(self) -> bool:
        return len(self.words.split()) <= thresholds.BRIEF


def is_for_the_reader(session: Session, turn: Overheard) -> bool:
    heeded = _request_is_heeded if turn.addressed else _talk_is_heeded
    return any(heeded(session, turn, said) for said in turn.commands)


def _request_is_heeded(session: Session, turn: Overheard, said: Said) -> bool:
    command, deeds = said.command, turn.remark.deeds
    wants = deeds & {Deed.BEGINS, *QUERIES}
    names_a_game = any(field.startswith(GAME) for field in turn.settled)
    if command.name == "set_scene":
        return False
    if not (wants or turn.settled or deeds & {Deed.RUNS, Deed.WITHDRAWS}):
        return True
    if command.name == UNCLEAR:
        return False
    if command.name not in ABOUT_THE_SHEETS:
        return not (command.learned and _is_mistaken(turn, command, names_a_game))
    if not command.sure:
        return False
    says_more = len(turn.settled) > len(turn.commands) and not turn.is_brief
    if (command.answers and names_a_game) or _holds_its_own_mending(turn, command):
        return False
    if not command.learned:
        return not (says_more and (command.name == "set_detail" or command.slots.get("own")))
    if command.name in ("begin", "identify"):
        return not says_more
    return not (says_more or wants or names_a_game) and session.allows(said)


def _is_mistaken(turn: Overheard, command: Command, names_a_game: bool) -> bool:
    """The gathering's network has heard few requests, and would take "sign off" for a start."""
    deeds = turn.remark.deeds
    if turn.remark.begins > thresholds.BEGINS_PLAINLY:
        doubtful = not command.sure or turn.remark.begins > thresholds.BEGINS_ANYWAY
        return command.name in _LIKE_A_START or (doubtful and command.name not in _STOPS)
    if not deeds.isdisjoint(QUERIES):
        return command.name in _LIKE_A_QUERY or not command.sure
    gives = turn.plainly_settled or Deed.WITHDRAWS in deeds
    return (names_a_game and Deed.RUNS in deeds) or bool(gives and not command.sure)


def _holds_its_own_mending(turn: Overheard, command: Command) -> bool:
    """The reader would give her the Fault "pride, not snobbery"."""
    value = str(command.slots.get("value", ""))
    marks = (mark for mark in turn.remark.marks if mark.field == command.slots.get("field"))
    rests = (value.replace(mark.text, "") for mark in marks if mark.text in value)
    return any(phrases("second_thoughts").within(words_of(rest)) for rest in rests)


def _talk_is_heeded(session: Session, turn: Overheard, said: Said) -> bool:
    command, dialogue = said.command, session.dialogue
    asked = {opened.question.command for opened in dialogue.fresh}
    if command.name in ("yes", "no", "cancel"):
        plain = not (command.learned and turn.settled)
        return bool(asked) and plain and (command.sure or not asked <= {*ROUND})
    if command.name in ("set_detail", "set_want") and command.answers:
        # Once the table has fallen to talking, any words would fit the interview's blank.
        opened = dialogue.interviewing
        field = session.game.fields.get(opened.question.slots.get("field", "")) if opened else None
        if field and field.names and field.kind == "text" and _gives_only(turn, field.name):
            return False  # "probably the vicar" gives the vicar
        return not opened or dialogue.now - opened.asked_at <= thresholds.ANSWER_WITHIN
    if command.name in ABOUT_THE_SHEETS and not asked.isdisjoint(ROUND):
        return _answers_the_round(turn, command)
    if command.answers or command.name == "x_card":
        return True
    if command.name == "identify":
        return command.bare and not (command.learned or turn.settled)
    if command.name in ABOUT_THE_SHEETS or command.aside:
        return False
    if command.learned:
        return bool(asked) and not (turn.settled or turn.remark.begins > thresholds.PLAIN)
    return bool(asked) or command.name == "spell_name" or not turn.settled


def _gives_only(turn: Overheard, field: str) -> bool:
    marks = turn.remark.marks
    return [mark.field for mark in marks] == [field] and marks[0].chance > thresholds.PLAIN


def _answers_the_round(turn: Overheard, command: Command) -> bool:
    """The round goes on for as long as the table answers it, and does nothing else."""
    begins = turn.remark.begins > thresholds.PLAIN
    if command.name == "introduce":
        return not (turn.plainly_settled or begins)
    if command.name == "begin":
        return command.sure and (begins or turn.is_brief or not command.learned)
    if command.name == "add_character":
        name = words_of(command.slots.get("name", ""))
        if turn.label and name == words_of(turn.label):
            return False
        if command.slots.get("own") and not command.sure and NAME in turn.settled:
            return False  # the sheets have it, so there is no need to ask
        if turn.label and len(words_of(turn.words)) == 1:
            return turn.settled == {NAME}
        return (turn.is_brief and len(turn.settled) < 2) or (
            turn.settled == {NAME} and not turn.label
        )
    return command.name != "set_scene" and not (command.learned and turn.remark.marks)
