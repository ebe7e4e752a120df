"""Decides, for each command that was heard, whether to act, to ask or to keep quiet."""

from collections.abc import Sequence
from dataclasses import replace

from narrator import limits
from narrator.games.questions import Missing, Question, Refusal, WrongMoment
from narrator.messages import GM, SPEAKER, Command, Line, Named, line
from narrator.session.controls import CONTROLS
from narrator.session.dialogue import BARE_REPLY_UTTERANCES, Open
from narrator.session.results import HIDDEN, IGNORED, Reply, Result
from narrator.session.session import Said, Session
from narrator.session.typed import split_speaker
from narrator.session.voices import introduce, learn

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
    return session.reply(heard, speaker, results)


def _respond(session: Session, said: Said) -> Result:
    command = said.command
    if session.paused and command.name not in _WHILE_PAUSED:
        return Result("refused", [line("refuse.paused")]) if command.addressed else IGNORED
    if command.answers:
        return _answer(session, said)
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
        and _out_of_place(session, said)
    ):
        return IGNORED  # "roll", with no conflict pending
    if not command.sure and (
        command.name in session.game.moves or command.name in _CONFIRMED_WHEN_UNSURE
    ):
        return _confirm(session, said)
    return run(session, said)


def run(session: Session, said: Said, answered: Open | None = None) -> Result:
    command = said.command
    if command.name == "add_character" and command.slots.get("own"):
        known = session.understanding.names.whole(command.slots["name"])
        if known and known.plays and len(known.names) == 1:
            return _identify(
                session, replace(said, command=Command("identify", {"who": known.names[0]}))
            )
    if command.name not in CONTROLS:
        return session.play(said, answered)
    try:
        return CONTROLS[command.name](session, said)
    except Refusal as refusal:
        return Result("refused", [refusal.line])


def _out_of_place(session: Session, said: Said) -> bool:
    try:
        session.decide(said)
    except Refusal as refusal:
        return isinstance(refusal, WrongMoment)
    except Missing:
        pass
    return False


def _confirm(session: Session, said: Said) -> Result:
    command = said.command.spoken_by(said.speaker) if said.speaker else said.command
    if (
        command.name in session.game.moves
        and not command.name_spans
        and _out_of_place(session, said)
    ):
        return IGNORED  # unsure, and it could not happen anyway
    names = [
        Named(value)
        for slot, value in command.slots.items()
        if slot in command.name_spans or (slot == "who" and value != SPEAKER)
    ]
    key = f"confirm.{command.name}.{len(names)}" if names else "confirm.unnamed"
    values = dict(zip(("first", "second"), names, strict=False))
    asking = line(key, **values, names=names, move=line(f"move.{command.name}"))
    secret = session.game.is_secret(command)
    question = Question(
        asking, command.name, "yes_no", command.slots, options=command.options, secret=secret
    )
    return Result(
        "asked", [session.ask(Open(question, said.speaker, half_move=True, voice=said.voice))]
    )


def _answer(session: Session, said: Said) -> Result:
    reply = said.command
    candidates = [o for o in session.dialogue.questions if reply.answers in o.question.expected]
    own = [o for o in candidates if said.speaker and o.question.slots.get("who") == said.speaker]
    opened = next(iter(own or candidates), None)
    if not opened or not (reply.addressed or session.dialogue.is_fresh(opened)):
        return HIDDEN if opened and opened.question.secret else IGNORED
    question = opened.question
    if (
        question.kind == "text"
        and said.speaker
        and question.asked_of
        and said.speaker not in question.asked_of
    ):
        return IGNORED
    if question.teaches_voice:
        learn(session, question.teaches_voice, said.voice)
    if (options := question.options.get(question.slot)) and question.slot in reply.options:
        narrowed = tuple(name for name in reply.options[question.slot] if name in options)
        if len(narrowed) == 1:
            reply = replace(reply, slots={question.slot: narrowed[0]}, options={})
    return _complete(session, opened, replace(said, command=reply))


def _complete(session: Session, opened: Open, said: Said) -> Result:
    """Runs the command that a question held back, with what the reply adds."""
    question, reply = opened.question, said.command
    speaker = said.speaker if opened.owed else opened.speaker
    added = dict(reply.spoken_by(said.speaker).slots if said.speaker else reply.slots)
    if question.slot == SPEAKER:
        named = added.pop(SPEAKER, None)
        if not named or named == SPEAKER or not (named == GM or session.table.named(named)):
            if options := reply.options.get(SPEAKER):
                return Result("asked", [line("ask.which", options=list(options))], reply)
            return Result("asked", [session.ask(opened)], reply)
        speaker = named
        learn(session, named, opened.voice)
    options = {slot: names for slot, names in question.options.items() if slot not in added}
    command = replace(
        reply,
        slots={**question.slots, **added},
        options={**options, **reply.options},
        bare=False,
        answers=None,
    )
    if not opened.owed:
        session.dialogue = session.dialogue.without(opened)
    completed = Said(command, speaker, opened.voice)
    if question.amends:
        if question.secret:
            return HIDDEN
        return replace(session.play(completed, amending=True), lines=[], command=command)
    if not reply.sure and question.kind == "person":
        result = _confirm(session, completed)
    else:
        result = run(session, completed, opened)
    if result.outcome == "refused" and question.kind != "yes_no":
        session.ask(opened)  # she may try again with a bare reply
    return replace(result, command=command.spoken_by(speaker), secret=question.secret)


def _yes(session: Session, said: Said) -> Result:
    opened = next((o for o in session.dialogue.fresh if o.question.kind == "yes_no"), None)
    if not opened:
        return Result("ignored")
    return _complete(session, opened, replace(said, command=Command(opened.question.command)))


def _no(session: Session, said: Said) -> Result:
    declinable = (o for o in session.dialogue.fresh if not o.owed and not o.question.amends)
    opened = next(declinable, None)
    if not opened:
        return _cancel(session, said)
    session.dialogue = session.dialogue.without(opened)
    if instead := opened.question.if_declined:
        return run(session, Said(Command(instead, opened.question.slots), opened.speaker))
    return Result("answered", [line("dropped")])


def _cancel(session: Session, said: Said) -> Result:
    droppable = [opened for opened in session.dialogue.fresh if not opened.owed]
    practising, session.practising_since = session.practising_since is not None, None
    session.dialogue = session.dialogue.without(*droppable)
    if droppable or practising or said.command.addressed:
        return Result("answered", [line("dropped")])
    return Result("ignored")


def _identify(session: Session, said: Said) -> Result:
    command = said.command
    for opened in session.dialogue.fresh:
        if (slot := opened.question.slot) in (SPEAKER, "who") and opened.question.kind == "person":
            reply = Command(
                opened.question.command,
                {slot: value for value in command.slots.values()},
                command.doubt,
                options={slot: names for names in command.options.values()},
            )
            return _complete(session, opened, replace(said, command=reply))
    name = command.slots.get("who")
    if name in (None, SPEAKER) or not command.sure:
        return Result("ignored")
    session.introduced = (name, session.dialogue.now)
    return replace(introduce(session, name, said.voice), command=command)


def _correct(session: Session, said: Said) -> Result:
    """ "No, Miss Norland": the name in the last move, or in the one being confirmed."""
    name = said.command.slots.get("name")
    doubted = next((o for o in session.dialogue.fresh if o.half_move), None)
    last = session.last_move
    if doubted:
        earlier = Said(Command(doubted.question.command, doubted.question.slots), doubted.speaker)
    elif last and session.dialogue.now - last.at <= BARE_REPLY_UTTERANCES:
        earlier = last.said
    else:
        return IGNORED
    slots = earlier.command.slots
    asked = [doubted.question.slot] if doubted and doubted.question.kind == "person" else []
    named = [
        slot
        for slot, value in slots.items()
        if isinstance(value, str) and session.table.named(value)
    ]
    slot = next(iter(asked or [slot for slot in named if slot not in ("who", "by")] or named), None)
    others_talk = said.speaker and earlier.speaker and said.speaker not in (earlier.speaker, GM)
    if not slot or slot == SPEAKER or earlier.command.name not in session.game.moves:
        return IGNORED
    if not name and not others_talk:
        return Result(
            "asked",
            [line("ask.which.correction", options=list(said.command.options.get("name", ())))],
        )
    if name in (None, SPEAKER, slots.get(slot)) or (others_talk and not said.command.addressed):
        return IGNORED  # most likely her answer to the lady, in character
    corrected = replace(earlier, command=Command(earlier.command.name, {**slots, slot: name}))
    if doubted:
        session.dialogue = session.dialogue.without(doubted)
        return replace(
            session.play(corrected), command=corrected.command.spoken_by(earlier.speaker)
        )
    return amend(session, corrected)


def amend(session: Session, corrected: Said) -> Result:
    """Replaces the last move, and says where whatever it moved now belongs."""
    mistaken, before = session.world, session.history.steps[-2].world
    result = session.play(corrected, amending=True)
    lines: list[Line] = result.lines
    if result.outcome == "applied":
        lines = [
            line("corrected"),
            *session.game.gather(lambda v: v.restored(mistaken, before)),
            *lines,
        ]
    return replace(result, lines=lines, command=corrected.command.spoken_by(corrected.speaker))


_DIALOGUE = {"yes": _yes, "no": _no, "cancel": _cancel, "identify": _identify, "correct": _correct}
