"""Takes each thing that is said, typed or pressed to its reply."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from narrator import limits
from narrator.language.typed import split_label, split_speaker
from narrator.messages import (
    GM,
    UNCLEAR,
    Command,
    Gap,
    Line,
    Pause,
    Pressed,
    Said,
    Typed,
    Utterance,
    line,
)
from narrator.session import secrecy
from narrator.session.acting import confirm, run, warning
from narrator.session.answers import REPLIES, answer, identify
from narrator.session.confiding import taken_in_confidence, written_in_confidence
from narrator.session.context import declarations_of
from narrator.session.dialogue import Open
from narrator.session.enquiries import reconsidered
from narrator.session.following import followed, is_ripe, reader_of, remember
from narrator.session.gathering import Speaker, gathered, take_note
from narrator.session.notes import as_a_mended_note, refused_if_private
from narrator.session.own_dice import with_their_dice
from narrator.session.own_terms import as_one_change
from narrator.session.policy import Verdict, verdict
from narrator.session.results import HIDDEN, IGNORED, Reply, Result, answer_with
from narrator.session.session import Session
from narrator.session.unseen import thrown_unseen
from narrator.session.voices import called
from narrator.session.whispering import is_a_question, respond_to_whisper


def respond(session: Session, item: Typed | Pressed | Utterance | Pause | Gap) -> Reply | None:
    if isinstance(item, Gap):  # the words that were lost may have taken a move back
        session.follow(replace(session.dialogue.tracker, air={}))
        return None
    if isinstance(item, Pause):
        tracker, unfinished = session.dialogue.tracker.at_a_pause()
        session.follow(tracker)
        results = [_outcome_of_words(session, said, said.words) for said in unfinished]
        return session.reply(None, None, results) if any(r.lines for r in results) else None
    if isinstance(item, Typed) and item.whispered and item.speaker:
        return respond_to_whisper(session, item.text.strip(), item.speaker)
    seat = item.speaker if item.seated else None
    if isinstance(item, Typed):
        reply = respond_to_typed(session, item)
    elif isinstance(item, Pressed):
        reply = replace(_respond_to_press(session, item), came="by_button")
    elif item.paused_for and not is_ripe(session, item):
        return None
    else:
        with session.taking(False, None, microphone=seat):
            reply = _respond_to_words(session, item.text, item.speaker, item, item.label)
        reply = replace(reply, came="aloud", voice=item.label)
    answers = (r.outcome != "asked" and is_a_question(session, r.command) for r in reply.results)
    return replace(reply, asked_by=seat) if seat and all(answers) else reply


def respond_to_typed(session: Session, typed: Typed) -> Reply:
    if len(typed.text) > limits.LINE_CHARACTERS:
        refusal = Result("refused", [line("refuse.too_long", most=limits.LINE_CHARACTERS)])
        return session.reply(
            typed.text[:80] + "…", None, [refusal], secrecy.is_veiled(session, None)
        )
    speaker, words = (
        split_speaker(typed.text, session.names)
        if not typed.speaker
        else (typed.speaker, typed.text.strip())
    )
    with session.taking(typed.on_page, speaker if typed.seated else None):
        label, rest = ("", words) if speaker else split_label(words)
        if reader_of(session).is_addressed(label) or session.names.whole(label):
            label = ""
        elif label and label.casefold() == session.table.details.get("gm", "").casefold():
            speaker, words, label = GM, rest, ""
        elif session.table.phase == "setup":
            words = rest
        return _respond_to_words(session, words, speaker, label=label)


def _signed(command: Command, label: str, aloud: bool) -> Command:
    """Whoever types "Priya: I am Ada Vane" can go on typing as Priya. A voice can be learnt."""
    if aloud and command.name in ("add_character", "ready_made", "rename", "spell_name"):
        return replace(command, slots={**command.slots, "aloud": True})
    joins = label and command.name in ("add_character", "ready_made")
    return replace(command, slots={**command.slots, "player": label}) if joins else command


def _respond_to_press(session: Session, press: Pressed) -> Reply:
    """A press says exactly what it is, so it is hidden only if that is secret."""
    said = Said(replace(press.command, addressed=True), press.speaker)
    with session.taking(True, press.speaker if press.seated else None):
        lapsed, offered = _pass_time(session), session.dialogue.awaiting_yes
        result = written_in_confidence(session, said.command) or _outcome(session, said)
        remember(session, [result], press.speaker)
        results = _rounded_off(session, [result], lapsed, offered)
        return session.reply(press.label, press.speaker, results)


def _respond_to_words(
    session: Session,
    heard: str,
    speaker: str | None,
    spoken: Utterance | None = None,
    label: str = "",
) -> Reply:
    veiled, aloud = secrecy.is_veiled(session, speaker, heard), spoken is not None
    brought = followed(session, heard, speaker, veiled, spoken and spoken.voice)
    if change := as_one_change(session.game, session.names, [s.command for s in brought], heard):
        brought = [replace(brought[0], command=change)]
    commands = [replace(said, command=_signed(said.command, label, aloud)) for said in brought]
    if len(commands) > limits.REQUESTS_IN_A_LINE:
        refusal = Result("refused", [line("refuse.too_many", most=limits.REQUESTS_IN_A_LINE)])
        return session.reply(heard, speaker, [refusal], veiled)
    lapsed = _pass_time(session) if heard.strip() else []
    offered = session.dialogue.awaiting_yes
    if taken := taken_in_confidence(session, heard, speaker, commands, aloud):
        return session.reply(heard, speaker, [taken], veiled=True)
    commands = with_their_dice(session, heard, speaker, commands)
    if veiled and all(said.command.aside or said.command.name == UNCLEAR for said in commands):
        commands = secrecy.unnoticed(session, heard, speaker) or commands
    voice = Speaker(speaker, label, typed=not aloud)
    results, commands = ([], commands) if veiled else gathered(session, heard, voice, commands)
    for said in commands:
        introduced = session.dialogue.introduced
        if not said.speaker and introduced and session.dialogue.now - introduced[1] <= 1:
            speaker = introduced[0]
            said = replace(said, speaker=speaker)
        if (veiled and said.command.aside) or secrecy.is_part_of(session, results, said):
            continue
        asked = session.dialogue.questions
        result = refused_if_private(said, heard) or _outcome_of_words(session, said, heard)
        results = _without_answered(session, results, asked)
        if said.command.name == "identify" and len(commands) > 1:
            result = replace(result, lines=[])
        results.append(result)
    remember(session, results, speaker)
    take_note(session, results)
    # On the page a move is given to the narrator, so a name in it is said to nobody.
    given = session.dialogue.from_page and any(
        result.command and result.command.name != UNCLEAR for result in results
    )
    if not (veiled or given or session.dialogue.paused):
        for courtesy in reader_of(session).courtesies(heard) if speaker else ():
            session.play(Said(courtesy, speaker))
    veiled = veiled and not any(secrecy.lifts_the_veil(session, result) for result in results)
    return session.reply(heard, speaker, _rounded_off(session, results, lapsed, offered), veiled)


def _outcome_of_words(session: Session, said: Said, heard: str) -> Result:
    said = secrecy.screened(session, said, heard)
    said = reconsidered(session, as_a_mended_note(session, said, heard), heard)
    result = thrown_unseen(session, said, heard) or _outcome(session, said)
    if result.outcome == "ignored" and not result.command:
        for command in said.command.otherwise:
            result = _outcome_of_words(session, replace(said, command=command), heard)
    return result


def _rounded_off(
    session: Session, results: list[Result], lapsed: list[Line], offered: Open | None
) -> list[Result]:
    waiting = session.dialogue.awaiting_yes
    if results and waiting and waiting is not offered and waiting.asked_at < session.dialogue.now:
        # An offer has come to the front, and the table must know what "yes" now means.
        results[-1] = replace(results[-1], lines=[*results[-1].lines, session.ask(waiting)])
    results = results or [IGNORED]
    if lapsed and not any(result.lines for result in results):
        results.insert(0, answer_with(*lapsed))
    return results


def _without_answered(
    session: Session, results: list[Result], asked: Sequence[Open]
) -> list[Result]:
    """A question is not put if the same breath went on to answer it."""
    standing = [opened.question for opened in session.dialogue.questions]
    moot = [o.question.line for o in asked if o.owed and o.question not in standing]
    return [
        replace(result, lines=[told for told in result.lines if told not in moot])
        for result in results
    ]


def _pass_time(session: Session) -> list[Line]:
    """Returns what to say of any half-made move that lapses."""
    if session.dialogue.paused:
        return []
    gone = [opened for opened in session.next_utterance() if opened.half_move]
    return [
        line("lapsed", who=called(opened.speaker))
        for opened in gone
        if opened.question.kind != "yes_no" and opened.speaker
    ][:1]


def _outcome(session: Session, said: Said) -> Result:
    result = _respond_to_one(session, said)
    command = result.command or said.command.spoken_by(said.speaker)
    secret = result.secret or session.game.is_secret(command)
    talk = result in (IGNORED, HIDDEN) or (
        result.outcome == "ignored" and (result.secret or command.learned)
    )
    margin = result.margin
    if result.outcome == "applied" and not secret:
        margin = [*margin, *_for_another(session, command)]
    return replace(result, command=None if talk else command, secret=secret, margin=margin)


def _for_another(session: Session, command: Command) -> Iterator[Line]:
    """In the room the table hears who made a move. From a seat, it has to be told."""
    seat, declared = session.dialogue.seat, session.game.declarations.get(command.name)
    actor = command.slots.get(declared.actor) if declared and declared.only_in_play else None
    if seat and actor and actor != seat:
        yield line("caption.for_another", by=called(seat), who=called(actor))


def _respond_to_one(session: Session, said: Said) -> Result:
    command = said.command
    declared = declarations_of(session.game).get(command.name)
    if session.idle and not command.addressed:
        return IGNORED
    if session.dialogue.paused and not (declared and declared.while_paused):
        return Result("refused", [line("refuse.paused")]) if command.addressed else IGNORED
    if command.answers:
        return answer(session, said)
    if not declared:
        return Result("refused", [line("refuse.other_game")])
    if command.name == "add_character" and command.slots.get("own"):
        known = session.names.whole(str(command.slots.get("name", "")))
        if known and known.plays and len(known.names) == 1:
            return identify(
                session, replace(said, command=Command("identify", {"who": known.names[0]}))
            )
    if declared in REPLIES:
        return REPLIES[declared](session, said)
    if command.aside:
        return _noticed(session, said)
    match verdict(session, said, declared):
        case Verdict.ACT:
            return run(session, said)
        case Verdict.ASK:
            return confirm(session, said)
        case Verdict.WARN:
            return confirm(session, said, warning(said))
    return IGNORED


def _noticed(session: Session, said: Said) -> Result:
    """The rules may note an aside, but it is remarked on only if the table wants reminders."""
    result = session.play(said)
    if result.outcome == "answered" and result.lines and session.settings.reminders:
        return result
    return Result("ignored", margin=result.margin)
