"""Settles whom "you", "her" and an unsaid actor mean, from what has just been said."""

from dataclasses import replace

from narrator.grammar.tokens import tokenise
from narrator.messages import GM, IMPLIED, SPEAKER, THEM, YOU, Said
from narrator.rules.questions import Missing, Refusal
from narrator.session.session import Session

_REMEMBERED_UTTERANCES = 2
"""After more than this, "her" could be anyone."""


def settled(session: Session, said: Said) -> Said:
    """A pronoun that is unclear is left out, so that the rules ask or supply the name."""
    slots, dialogue = said.command.slots, session.dialogue
    if not any(value in (IMPLIED, YOU, THEM) for value in slots.values()):
        return said
    taken = (said.speaker, GM, *slots.values())
    lately = dialogue.named if dialogue.now - dialogue.named_at <= _REMEMBERED_UTTERANCES else ()
    others = {
        THEM: [name for name in lately if name not in taken],
        YOU: [name for name in dialogue.speakers if name not in taken and said.speaker],
    }
    known = {IMPLIED: SPEAKER} if said.speaker not in (None, GM) else {}
    guessed = {
        pronoun: names[0]
        for pronoun, names in others.items()
        if len(names) == 1 or (names and pronoun == YOU)
    }
    if guessed and _is_refused(session, guess := _with(said, known | guessed)):
        guessed = {}
    return guess if guessed else _with(said, known)


def _with(said: Said, meanings: dict[str, str]) -> Said:
    slots = {
        slot: meanings[value] if value in (IMPLIED, YOU, THEM) else value
        for slot, value in said.command.slots.items()
        if value not in (IMPLIED, YOU, THEM) or value in meanings
    }
    return replace(said, command=replace(said.command, slots=slots))


def _is_refused(session: Session, said: Said) -> bool:
    try:
        session.decide(said)
    except Refusal:
        return said.command.name in session.game.handlers
    except Missing:
        pass
    return False


def remember(session: Session, heard: str, speaker: str | None) -> None:
    mentions = (token.mention for token in session.names.mark(tokenise(heard[-500:])))
    named = [m.names[0] for m in mentions if m and m.plays and len(m.names) == 1]
    session.overhear(named, speaker)
