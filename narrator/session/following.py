"""Takes each turn through the reader and the tracker, to the commands that it brings."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from narrator.language.reader import Reader, reader_for
from narrator.language.tracker import Standing, Tracker
from narrator.messages import UNCLEAR, Command, Declaration, Moment, Reading, Said, Utterance
from narrator.rules.questions import Missing, Refusal
from narrator.session.context import declarations_of, expected_from, vocabulary_of
from narrator.session.results import Result
from narrator.session.secrecy import is_veiled
from narrator.session.session import Session


def reader_of(session: Session) -> Reader:
    return reader_for(vocabulary_of(session.world, session.dialogue.wake_word))


@dataclass(frozen=True)
class _Rules:
    session: Session
    speaker: str | None

    @property
    def declarations(self) -> Mapping[str, Declaration]:
        return declarations_of(self.session.game)

    def standing(self, command: Command) -> Standing:
        try:
            self.session.decide(Said(command, self.speaker))
        except Refusal:
            return (
                Standing.REFUSED if command.name in self.session.game.handlers else Standing.WHOLE
            )
        except Missing:
            return Standing.LACKING
        except Exception:  # a rule's fault, which is logged and told if the move is played
            return Standing.WHOLE
        return Standing.WHOLE

    def owed(self, move: str) -> Mapping[str, Sequence[str]]:
        owed = (opened for opened in self.session.dialogue.questions if opened.owed)
        choices = ((opened.asked_of, opened.question.command.split()) for opened in owed)
        return {who: sides for asked, sides in choices if move in sides for who in asked}


def followed(
    session: Session, words: str, speaker: str | None, veiled: bool, voice: Any
) -> list[Said]:
    tracker, brought = _following(session, words, speaker, veiled)
    session.follow(tracker)
    return [replace(said, voice=voice) if said.speaker == speaker else said for said in brought]


def is_ripe(session: Session, turn: Utterance) -> bool:
    """Whether a turn that may yet go on is a whole command, which should not be kept waiting."""
    if is_veiled(session, turn.speaker, turn.text):
        return False
    if not (brought := _following(session, turn.text, turn.speaker, veiled=False)[1]):
        return False
    command, rules = brought[-1].command, _Rules(session, turn.speaker)
    declared = rules.declarations.get(command.name)
    if command.learned:
        quotes = not declared or {"text", "people"} & {*declared.slots.values()}
        may_go_on = quotes or not (command.addressed or turn.paused_for >= turn.SECOND_THOUGHTS)
    else:
        may_go_on = command.open_ended or command.unfinished
    introduces = command.answers and command.answers.teaches_voice
    whole = command.answers or rules.standing(command) is Standing.WHOLE
    no_command = command.aside or command.name == UNCLEAR
    return bool(command.sure and whole and not (may_go_on or introduces or no_command))


def _following(
    session: Session, words: str, speaker: str | None, veiled: bool
) -> tuple[Tracker, list[Said]]:
    reader, tracker = reader_of(session), session.dialogue.tracker
    expected = expected_from(session, speaker)
    moment = Moment(expected, speaker, tracker.earlier, tracker.unfinished, traces=tracker.traces)
    reading = reader.reading(words, moment)
    if session.dialogue.from_page:
        commands = reading.commands
        if all(command.aside for command in commands):
            commands = reader.reading(words, replace(moment, addressed=True)).commands
        called = (replace(c, addressed=True) for c in commands or [Command(UNCLEAR)])
        reading = replace(reading, commands=tuple(called))
    if session.dialogue.paused or session.idle:
        reading = Reading(reading.text, reading.commands, secret=True)
    elif veiled:
        reading = _discreet(session, reading)
    return tracker.follow(reading, speaker, _Rules(session, speaker))


def _discreet(session: Session, reading: Reading) -> Reading:
    """Of words that may be secret, nothing is remembered that another move could show."""
    parts = {}
    for name, move in reading.parts.items():
        declared = session.game.declarations[name]
        quoted = [s for s, k in declared.slots.items() if k in ("text", "people", "newcomer")]
        kept = {s: v for s, v in move.slots.items() if s not in quoted or declared.secret_when}
        parts[name] = replace(move, slots=kept, strangers={})
    return replace(reading, parts=parts, named=(), secret=True)


def remember(session: Session, results: Sequence[Result], speaker: str | None) -> None:
    """What was really made, so that talk of it afterwards is no second move."""
    applied = [r.command for r in results if r.command and r.outcome == "applied"]
    moves = [Said(command, speaker) for command in applied if command.name in session.game.moves]
    if moves or any(command.name == "undo" for command in applied):
        session.follow(session.dialogue.tracker.having_made(*moves))
