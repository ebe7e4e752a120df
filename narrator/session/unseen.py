"""Dice and coins that are asked for in secret."""

from random import Random

from narrator.messages import Command, Said, Whisper, line
from narrator.rules.questions import Missing, Refusal
from narrator.session.discretion import Wording
from narrator.session.results import Result
from narrator.session.session import Session


def throws(session: Session, command: Command) -> bool:
    declared = session.game.declarations.get(command.name)
    return bool(declared and (declared.notation == "dice" or declared.name == "coin"))


def thrown_unseen(session: Session, said: Said, heard: str) -> Result | None:
    """None if the words do not ask for that."""
    command, dialogue = said.command, session.dialogue
    wanted = throws(session, command) and Wording(heard, session.names).wants_it_unseen
    if not wanted or dialogue.paused:
        return None
    if seat := dialogue.seat or (dialogue.microphone if command.addressed else None):
        return throw_unseen(session, said, seat)
    return Result("refused", [line("refuse.unseen")], command) if command.addressed else None


def throw_unseen(session: Session, said: Said, seat: str) -> Result:
    """They go to the asker's seat, and are not saved."""
    command = said.command
    # Its own stream of chance, or it would foretell the next roll in the open.
    steps = len(session.history.steps)
    seed = Random(f"{session.seed} unseen {steps} {session.dialogue.now}").getrandbits(63)
    try:
        turn = session.game.decide(session.world, command, said.speaker, seed)
    except Refusal as refusal:
        return Result("refused", [refusal.line], command)
    except Missing:
        return Result("refused", [line("refuse.unseen.which")], command)
    whispers = [Whisper(session.voice_key(seat), told, 0) for told in turn.lines]
    return Result("answered", [line("thrown_unseen")], command, whispers=whispers)
