"""What a player whispers to her own phone: a secret move, a secret roll or a question.

Nothing else is done, so no reading of a whisper, however wrong, can bring its words to the table.
"""

from dataclasses import replace

from narrator.messages import UNCLEAR, UNHEEDED, Command, Risk, Said, line
from narrator.session import secrecy
from narrator.session.acting import run
from narrator.session.answers import answer
from narrator.session.confiding import taken_in_confidence
from narrator.session.context import declarations_of
from narrator.session.discretion import Wording, reported
from narrator.session.enquiries import reconsidered
from narrator.session.following import followed, remember
from narrator.session.policy import is_sure
from narrator.session.results import Reply, Result
from narrator.session.session import Session
from narrator.session.unseen import throw_unseen, throws

_ONLY_TELL = ("repeat", "recap", "ask_heard", "ask_why", "ask_timer", "privacy", "thanks")
"""Of the controls. The others that risk nothing still change something for the whole table."""
_NOT_QUESTIONS = ("interview", "introduce")
_NEVER_REFUSED = ("x_card", "hush")


def is_a_question(session: Session, command: Command | None) -> bool:
    """Its answer is all that comes of it, so it need concern only whoever asked."""
    if not command or command.name in _NOT_QUESTIONS:
        return False
    declared = session.game.declarations.get(command.name)
    return command.name in _ONLY_TELL or bool(
        declared and declared.risk is Risk.READS and declared.needs_wake_word
    )


def respond_to_whisper(session: Session, heard: str, speaker: str) -> Reply:
    """The table is told only of a move that is made. All else is in the reply's `aside`."""
    with session.taking(True, speaker):
        before = session.dialogue
        session.next_utterance()
        commands = followed(session, heard, speaker, True, None) if heard else []
        session.follow(before.tracker)
        result = _outcome(session, heard, speaker, [s for s in commands if not s.command.aside])
        for_the_table = result.outcome == "applied" or result.cue == "hush"
        if for_the_table:
            remember(session, [result], speaker)
            hers = [line("whisper.taken", words=heard)] * (result.outcome == "applied")
        else:
            session.go_back_to(before)  # or the page would show a question about her words
            hers, result = result.lines, replace(result, lines=[])
        reply = session.reply(heard, speaker, [replace(result, secret=True)], veiled=True)
        return replace(reply, came="whispered", aside=session.plain_teller().tell(hers))


def _refused(key: str, **values: str) -> Result:
    return Result("refused", [line(key, **values)])


def _outcome(session: Session, heard: str, speaker: str, commands: list[Said]) -> Result:
    if not heard:
        return _refused("whisper.unheard")
    taken = taken_in_confidence(session, heard, speaker, commands, aloud=False)
    if taken and taken.outcome == "ignored":
        told = line("whisper.taken" if taken.whispers else "whisper.unclear", words=heard)
        return replace(taken, lines=[told])
    result = taken or _obeyed(session, heard, speaker, commands)
    if result.outcome == "asked" and not is_a_question(session, result.command):
        return replace(result, outcome="refused", lines=[*result.lines, line("whisper.again")])
    return result


def _obeyed(session: Session, heard: str, speaker: str, commands: list[Said]) -> Result:
    """Words that follow a secret belong to it, so only the first command counts."""
    said = reconsidered(session, next(iter(commands), Said(Command(UNCLEAR), speaker)), heard)
    command = said.command
    declared = declarations_of(session.game).get(command.name)
    sure = command.name != UNCLEAR and is_sure(command, declared)
    if sure and command.name in _NEVER_REFUSED:
        return run(session, said)
    if session.dialogue.paused:
        return _refused("refuse.paused")
    if declared and declared.secret_when is not None and (sure or declared.text_slots):
        return _made_in_secret(session, said, heard)
    if sure and throws(session, command):
        thrown = throw_unseen(session, said, speaker)
        return replace(thrown, lines=[]) if thrown.whispers else thrown
    plainly = sure and (not command.learned or "?" in heard)
    if not plainly and (owed := _as_the_secret_owed(session, heard, speaker)):
        return _made_in_secret(session, owed, heard)
    if sure and is_a_question(session, command):
        result = run(session, said)
        return replace(result, command=result.command or command.spoken_by(speaker))
    return _refused("whisper.aloud" if sure else "whisper.unclear", words=heard)


def _as_the_secret_owed(session: Session, heard: str, speaker: str) -> Said | None:
    """If she owes a secret and whispers what is not plainly something else, that is the secret."""
    wording = Wording(heard, session.names)
    if wording.only_stalls or wording.says_it_was_whispered or heard.endswith("?"):
        return None
    for question in secrecy.owed_by(session, speaker, ""):
        for slot in session.game.declarations[question.command].text_slots:
            if speaker in question.asked_of:
                return Said(Command(question.command, {slot: reported(heard) or heard}), speaker)
    return None


def _made_in_secret(session: Session, said: Said, heard: str) -> Result:
    command = secrecy.screened(session, replace(said, words=""), heard).command
    declared = session.game.declarations[command.name]
    asked = (
        o.question for o in session.dialogue.questions if command.answers in o.question.expected
    )
    if not all(declared.hides(slots) for slots in (command.slots, *(one.slots for one in asked))):
        return _refused("whisper.aloud", words=heard)
    if UNHEEDED in command.slots:
        return _refused("whisper.unclear", words=heard)
    command = replace(command, slots={**command.slots, **(declared.secret_when or {})})
    said = Said(command, said.speaker, veiled=True)
    result = answer(session, said) if command.answers else run(session, said)
    if result.outcome == "ignored":
        return _refused("whisper.unclear", words=heard)
    return replace(result, command=result.command or command.spoken_by(said.speaker))
