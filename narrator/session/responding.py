"""Decides, for each command that was heard, whether to act, to ask or to keep quiet."""

from collections.abc import Sequence
from dataclasses import replace

from narrator import limits
from narrator.messages import Command, line
from narrator.session.acting import confirm, out_of_place, run
from narrator.session.answers import answer, cancel, identify, no, yes
from narrator.session.controls import CONTROLS
from narrator.session.corrections import correct
from narrator.session.results import HIDDEN, IGNORED, Reply, Result
from narrator.session.session import Said, Session
from narrator.session.typed import split_speaker

_DIALOGUE = {"yes": yes, "no": no, "cancel": cancel, "identify": identify, "correct": correct}
_WHILE_PAUSED = ("resume", "quit", "pause", "hush")
_CONFIRMED_WHEN_UNSURE = ("undo", "redo", "end_game", "remove_character", "quit", "set_detail")


def respond_to_typed(session: Session, text: str) -> Reply:
    if len(text) > limits.LINE_CHARACTERS:
        refusal = Result("refused", [line("refuse.too_long", most=limits.LINE_CHARACTERS)])
        return session.reply(text[:80] + "…", None, [refusal])
    speaker, words = split_speaker(text, session.understanding.names)
    commands = session.understanding.read(words, session.dialogue.expected)
    return respond(session, words, speaker, [Said(command, speaker) for command in commands])


def respond(session: Session, heard: str, speaker: str | None, commands: Sequence[Said]) -> Reply:
    if heard.strip() and not session.paused:
        session.dialogue = session.dialogue.next_utterance()
    results = []
    offered = session.dialogue.awaiting_yes
    for said in commands:
        if (
            not said.speaker
            and session.introduced
            and session.dialogue.now - session.introduced[1] <= 1
        ):
            speaker = session.introduced[0]
            said = replace(said, speaker=speaker)
        result = _respond(session, said)
        if said.command.name == "identify" and len(commands) > 1:
            result = replace(result, lines=[])
        command = result.command or said.command.spoken_by(said.speaker)
        secret = result.secret or session.game.is_secret(command)
        results.append(
            replace(result, command=None if result in (IGNORED, HIDDEN) else command, secret=secret)
        )
    waiting = session.dialogue.awaiting_yes
    if waiting and waiting is not offered and waiting.asked_at < session.dialogue.now:
        # An offer has come to the front, and the table must know what "yes" now means.
        results[-1] = replace(results[-1], lines=[*results[-1].lines, session.ask(waiting)])
    return session.reply(heard, speaker, results)


def _respond(session: Session, said: Said) -> Result:
    command = said.command
    if session.idle and not command.addressed:
        return IGNORED
    if session.paused and command.name not in _WHILE_PAUSED:
        return Result("refused", [line("refuse.paused")]) if command.addressed else IGNORED
    if command.answers:
        return answer(session, said)
    if command.name == "add_character" and command.slots.get("own"):
        known = session.understanding.names.whole(command.slots["name"])
        if known and known.plays and len(known.names) == 1:
            return identify(
                session, replace(said, command=Command("identify", {"who": known.names[0]}))
            )
    if command.name in _DIALOGUE:
        return _DIALOGUE[command.name](session, said)
    if (
        command.name in CONTROLS
        and command.bare
        and not command.addressed
        and not session.dialogue.fresh
    ):
        return IGNORED
    if not command.addressed and not command.bare and session.settings.wake_word_only:
        return IGNORED
    if (
        not command.addressed
        and command.bare
        and command.name not in CONTROLS
        and out_of_place(session, said)
    ):
        return IGNORED  # "roll", with no conflict pending
    if not command.sure and (
        command.name in session.game.moves or command.name in _CONFIRMED_WHEN_UNSURE
    ):
        return confirm(session, said)
    return run(session, said)
