"""Corrections of the last move, or of one that is being asked about."""

from dataclasses import replace

from narrator.messages import GM, SPEAKER, Command, Line, Said, Slots, line
from narrator.rules.questions import Missing, Refusal
from narrator.session.dialogue import BARE_REPLY_UTTERANCES, Open
from narrator.session.results import IGNORED, Result
from narrator.session.session import Session
from narrator.session.teaching import learn_the_words, what_was_meant
from narrator.session.voices import learn, unlearn_last_move


def correct(session: Session, said: Said) -> Result:
    if "move" in said.command.slots:
        return _as_another_move(session, said)
    doubted = next((opened for opened in session.dialogue.fresh if opened.half_move), None)
    last = session.dialogue.last_move
    if doubted:
        earlier = Said(Command(doubted.question.command, doubted.question.slots), doubted.speaker)
    elif last and session.dialogue.now - last.at <= BARE_REPLY_UTTERANCES:
        earlier = last.said
    else:
        return _nothing_to_correct(said)
    meant = said.command.spoken_by(said.speaker).slots
    if meant.get("who") and not session.table.named(meant["who"]) and meant["who"] != GM:
        meant = {"name": meant["who"]}  # an extra makes no moves, so she was its object
    if said.command.slots.get("who") == SPEAKER and not said.speaker:
        return Result("asked", [line("ask.which.speaker")])
    # From another player, "No, Miss Norland" is most likely an answer to the lady, in character.
    anothers = said.speaker and earlier.speaker and said.speaker not in (earlier.speaker, GM)
    owns_up = said.command.slots.get("who") == SPEAKER
    if (
        earlier.command.name not in session.game.moves
        or (not doubted and session.game.is_secret(earlier.command))  # it would change hands
        or (anothers and not (said.command.addressed or owns_up))
        or not (said.command.sure or said.command.addressed)
    ):
        return _nothing_to_correct(said)
    if namesakes := said.command.options.get("name"):
        return Result("asked", [line("ask.which.correction", options=list(namesakes))])
    slots = earlier.command.slots
    changes = {slot: value for slot, value in meant.items() if slot in slots and slot != "who"}
    if actor := meant.get("who"):
        acting = session.game.declarations[earlier.command.name].actor or "who"
        voice_mistaken = slots.get(acting, SPEAKER) == SPEAKER and earlier.speaker != actor
        if voice_mistaken:
            slots = earlier.command.spoken_by(earlier.speaker).slots
            if not doubted:
                unlearn_last_move(session)
                learn(session, actor, earlier.voice)
            earlier = replace(earlier, speaker=actor)
        changes[acting] = actor
    if (name := meant.get("name")) and (slot := _slot_for(session, name, slots, doubted)):
        changes[slot] = name
    if all(slots.get(slot) == value for slot, value in changes.items()):
        return _nothing_to_correct(said)
    corrected = replace(earlier, command=Command(earlier.command.name, {**slots, **changes}))
    if not doubted:
        return amend(session, corrected)
    session.drop(doubted)
    return replace(session.play(corrected), command=corrected.command.spoken_by(earlier.speaker))


def _as_another_move(session: Session, correction: Said) -> Result:
    if not (meant := what_was_meant(session, correction)):
        return _nothing_to_correct(correction)
    said, amends = meant.said, meant.replaces_the_last_move
    session.drop(*(opened for opened in session.dialogue.fresh if opened.half_move))
    told = []
    try:
        session.decide(said, amends)
    except Missing:
        if amends:  # it must go now, whether or not the question is answered
            told, amends = [line("corrected"), *session.travel(back=True)], False
    except Refusal as refusal:
        return Result("refused", [refusal.line])
    result = amend(session, said) if amends else session.play(said)
    learn_the_words(session, said)
    return replace(
        result, lines=[*told, *result.lines], command=said.command.spoken_by(said.speaker)
    )


def _nothing_to_correct(said: Said) -> Result:
    return Result("answered", [line("nothing_to_correct")]) if said.command.addressed else IGNORED


def _slot_for(session: Session, name: str, slots: Slots, doubted: Open | None) -> str | None:
    """The slot that was asked about, else the move's object, else its actor."""
    if name == SPEAKER:
        return None
    if doubted and doubted.question.kind == "person":
        return None if doubted.question.slot == SPEAKER else doubted.question.slot
    roles = {person.name: person.role for person in session.people}
    alike = [
        s
        for s, v in slots.items()
        if isinstance(v, str) and v in roles and roles[v] == roles.get(name)
    ]
    return min(alike, key=lambda slot: slot in ("who", "by"), default=None)


def amend(session: Session, corrected: Said) -> Result:
    """Replaces the last move, and says where whatever it moved now belongs."""
    mistaken, before = session.world, session.history.before_the_last_move
    result = session.play(corrected, amending=True)
    lines: list[Line] = result.lines
    if result.outcome == "applied":
        lines = [
            line("corrected"),
            *session.game.gather(lambda v: v.restored(mistaken, before)),
            *lines,
        ]
    return replace(result, lines=lines, command=corrected.command.spoken_by(corrected.speaker))
