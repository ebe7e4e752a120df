"""Runs a command, or asks first whether it was meant."""

from dataclasses import replace

from narrator.games.catalogue import GAMES, SHIPPED, title_of
from narrator.messages import GM, SPEAKER, UNHEEDED, Command, Line, Named, Risk, Said, line
from narrator.rules.questions import Missing, Question, Refusal
from narrator.rules.world import without
from narrator.session.controls import CONTROLS, DECLARED
from narrator.session.corrections import amend
from narrator.session.dialogue import Open
from narrator.session.lesson import practise
from narrator.session.own_dice import OVERRULES
from narrator.session.results import Result
from narrator.session.seats import require_the_right
from narrator.session.session import Session
from narrator.session.sheet_keeping import name_the_gm
from narrator.session.voices import invitation


def run(session: Session, said: Said, answered: Open | None = None) -> Result:
    if UNHEEDED in said.command.slots:
        return confirm(session, said)
    if practised := practise(session, said):
        return practised
    if OVERRULES in said.command.slots:
        slots = without(said.command.slots, OVERRULES)
        return amend(session, replace(said, command=replace(said.command, slots=slots)))
    if said.command.name == "begin" and session.table.phase == "setup":
        name_the_gm(session)
    if said.command.name not in CONTROLS:
        result = session.play(said, answered)
        told = result.lines if result.outcome == "applied" else ()
        session.remember_topic(said.command.name, told)
        if said.command.name == "begin" and result.outcome == "applied":
            result.lines.extend(invitation(session, "voices.invitation"))
        return result
    try:
        return CONTROLS[said.command.name](session, said)
    except Refusal as refusal:
        return Result("refused", [refusal.line])
    except Missing as missing:
        return Result(
            "asked", [session.ask(Open(missing.question, said.speaker, voice=said.voice))]
        )


def confirm(session: Session, said: Said, asking: Line | None = None) -> Result:
    command = said.command.spoken_by(said.speaker) if said.speaker else said.command
    if refusal := _not_hers(session, said):
        return Result("refused", [refusal.line])
    if part := command.slots.get(UNHEEDED):
        if (
            command.name == "roll"
            and command.slots.get("count") == 1
            and "sides" not in command.slots
        ):
            # With no dice named, there is nothing to go ahead with.
            return session.hold(
                Question(line("ask.dice", part=part), "roll", "number", {}, "count"), said
            )
        command = replace(command, slots=without(command.slots, UNHEEDED))
        asking = line("confirm_unheeded", part=part, move=_named(session, command))
    question = Question(
        asking or _best_guess(session, command),
        command.name,
        "yes_no",
        command.slots,
        options=command.options,
    )
    last = session.dialogue.awaiting_yes
    same_breath = last and last.half_move and last.asked_at == session.dialogue.now
    earlier = (*last.earlier, last) if last and same_breath else ()
    result = session.hold(question, said, earlier)
    return replace(result, lines=[]) if earlier and earlier[-1].question.line == asking else result


def _not_hers(session: Session, said: Said) -> Refusal | None:
    """Otherwise any "yes" in the room would do what her seat may not."""
    if not session.dialogue.seat or said.command.name in CONTROLS:
        return None
    try:
        turn = session.decide(said)
    except (Refusal, Missing):
        return None
    try:
        require_the_right(session.dialogue.seat, session.world, turn, None)
    except Refusal as refusal:
        return refusal
    return None


def warning(said: Said) -> Line:
    return line(f"confirm_final.{said.command.name}" + ".one" * ("who" in said.command.slots))


def _best_guess(session: Session, command: Command) -> Line:
    names = [
        Named(value)
        for slot, value in command.slots.items()
        if slot in command.name_spans or (slot == "who" and value not in (SPEAKER, GM))
    ]
    if command.name == "explain" and (topic := command.slots.get("topic")):
        return line("confirm.explain.topic", topic=topic.replace("_", " "))
    move = _named(session, command)
    if session.teller().find(move.key) == "move":
        declared = next(
            d for d in (*session.game.declarations.values(), *DECLARED) if d.name == command.name
        )
        somebody = session.teller().words(names[0] if names else line("word.somebody"))
        example = declared.example.format(player=somebody, extra=somebody).rstrip(".?")
        if declared.needs_wake_word and declared.risk is Risk.READS:
            return line("confirm_request", example=example)
    key = f"confirm.{command.name}.{len(names)}" if names else "confirm.unnamed"
    return line(key, **dict(zip(("first", "second"), names, strict=False)), names=names, move=move)


def _named(session: Session, command: Command) -> Line:
    """Enough of what it would do for the table to say yes or no."""
    slots = command.slots
    if command.name == "set_detail" and slots.get("field") in session.game.fields:
        return line("move.set_detail.named", field=line(f"field.{slots['field']}"))
    if command.name == "add_character" and "name" in slots:
        return line("move.add_character.named", name=slots["name"])
    if command.name == "choose_game" and slots.get("game") in (*GAMES, *SHIPPED):
        return line("move.choose_game.named", game=title_of(slots["game"]))
    if command.name == "undo" and slots.get("count", 1) != 1:
        return line("move.undo.several", count=slots["count"])
    return line(f"move.{command.name}")
