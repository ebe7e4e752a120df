"""Keeps a secret from the table, however the line that holds it was read.

A line is *veiled*, and so never shown, when a secret may be in it: one is owed by its speaker, or
she has begun a confidence. What the line asks for is still done, if that gives no words away.
"""

from dataclasses import replace
from random import Random

from narrator.messages import SPEAKER, Command, Declaration, Risk, Said, Whisper, line
from narrator.rules.questions import Missing, Question, Refusal
from narrator.session.confidence import Confidence
from narrator.session.context import declarations_of
from narrator.session.dialogue import BARE_REPLY_UTTERANCES, LastMove
from narrator.session.discretion import Wording
from narrator.session.results import HIDDEN, Result
from narrator.session.session import Session

_UNCLEAR = "unclear"


def is_veiled(session: Session, speaker: str | None, heard: str = "") -> bool:
    return bool(_owed(session, speaker, heard) or _confidence(session, speaker, heard))


def lifts_the_veil(session: Session, result: Result) -> bool:
    """The thing that might have been secret was plainly made public."""
    applied = result.command if result.outcome == "applied" else None
    return bool(applied and is_public_form(session, applied))


def is_public_form(session: Session, command: Command) -> bool:
    declared = session.game.declarations.get(command.name)
    return bool(declared and declared.secret_when and not declared.hides(command.slots))


def is_part_of(session: Session, earlier: list[Result], said: Said) -> bool:
    """Words that follow a secret in the same line belong to it, though they read as a request."""
    return any(result.secret for result in earlier) and bool(_quoted(session, said.command))


def _owed(session: Session, speaker: str | None, heard: str) -> list[Question]:
    """The questions that she may be about to answer with a secret."""
    found = []
    for opened in session.dialogue.questions:
        question = opened.question
        declared = session.game.declarations.get(question.command)
        may_be_secret = question.secret or (declared and declared.hides(question.slots))
        if may_be_secret and (opened.owed or session.dialogue.is_fresh(opened)):
            givers = (*opened.asked_of, *filter(None, [opened.speaker]))
            hers = not speaker or not givers or speaker in givers
            # Anyone may make the move for her.
            if hers or (declared and declared.text_slots and _wording(session, heard).is_private):
                found.append(question)
    return found


def _confidence(session: Session, speaker: str | None, heard: str) -> Confidence | None:
    standing = session.confidences
    runs_on = bool(standing) and _wording(session, heard).runs_on
    now = session.dialogue.now
    return next((c for c in standing if c.covers(session.table, speaker, now, runs_on)), None)


def _wording(session: Session, heard: str, quoted: str = "") -> Wording:
    return Wording(heard, session.names, quoted)


def _quoted(session: Session, command: Command) -> str:
    """The longest of the speaker's own words that the command carries."""
    declared = declarations_of(session.game).get(command.name)
    slots = [*(declared.text_slots if declared else ())]
    slots += [command.answers.slot] if command.answers and command.answers.kind == "text" else []
    known = {person.name for person in session.people}
    for slot, kind in declared.slots.items() if declared else ():
        if kind == "newcomer" and command.slots.get(slot) not in known:
            slots.append(slot)
    texts = (*map(command.slots.get, slots), *command.strangers.values())
    return max((text for text in texts if isinstance(text, str)), key=len, default="")


def taken_in_confidence(
    session: Session, heard: str, speaker: str | None, commands: list[Said], aloud: bool
) -> Result | None:
    """What comes of a line that is a confidence, or makes one. None if it is to be obeyed."""
    if session.dialogue.paused or not heard.strip():
        return None
    last = _just_made_public(session, speaker)
    if last and (result := _second_thoughts(session, last, heard, speaker, commands)):
        return result
    if not (confidence := _confidence(session, speaker, heard)):
        session.end_confidences(of=speaker, told_only=True)
        return None
    wording = _wording(session, heard)
    on_shared_page = session.dialogue.from_page and not speaker
    giver = session.table.name(confidence.giver)
    hers = speaker == giver or on_shared_page or (not speaker and not confidence.maker)
    if hers and wording.says_it_was_whispered:
        return tell(session, confidence, "")
    if commands and all(_may_be_obeyed(session, said, heard) for said in commands):
        return None
    if confidence.told and not wording.runs_on:
        session.keep_confidence(replace(confidence, trailing=False))
        result = HIDDEN
    else:
        result = tell(session, confidence, heard, aloud) if hers else HIDDEN
    asked_for = (s.command for s in commands if s.command.addressed and s.command.name != _UNCLEAR)
    if any(asked_for) and not session.dialogue.from_page:
        refusal = line("refuse.in_confidence", to=session.table.name(confidence.to))
        return replace(result, outcome="refused", lines=[refusal])
    return result


def written_in_confidence(session: Session, command: Command) -> Result | None:
    """What comes of the form that a screen offers for a confidence."""
    for confidence in session.confidences:
        giver = session.table.name(confidence.giver)
        hers = command.answers == confidence.reply and command.slots.get("who") == giver
        if hers and session.game.is_secret(command):
            return tell(session, confidence, command.slots.get(confidence.slot, ""))
    return None


def tell(session: Session, confidence: Confidence, words: str, aloud: bool = False) -> Result:
    """With no words, she has whispered it herself."""
    if not words:
        session.end_confidences(of=session.table.name(confidence.giver))
        return Result("answered", [line("confidence_over")], secret=True)
    session.keep_confidence(confidence.added_to(session.dialogue.now, aloud))
    return replace(HIDDEN, whispers=[confidence.whisper(session.table, words)])


def _may_be_obeyed(session: Session, said: Said, heard: str) -> bool:
    """During a confidence: whether this is surely something else, and would repeat none of it."""
    command, dialogue = said.command, session.dialogue
    declared = declarations_of(session.game).get(command.name)
    if not declared or not command.sure or command.aside or command.name == _UNCLEAR:
        return False
    quotes = bool(_quoted(session, command))
    if command.answers:
        own = (o for o in dialogue.fresh if o.half_move and o.speaker == said.speaker)
        return not quotes or any(command.answers in o.question.expected for o in own)
    if declared.only_in_play and not declared.needs_wake_word:
        actor = command.spoken_by(said.speaker).slots.get(declared.actor, said.speaker)
        return not said.speaker or actor in (said.speaker, SPEAKER)
    # All that is typed on the page counts as said to the narrator, so there it proves nothing.
    called = command.addressed and not dialogue.from_page
    if declared.risk is Risk.READS and (called or "?" in heard):
        return True
    return not quotes and (called or not command.learned)


def screened(session: Session, said: Said, heard: str) -> Said:
    """The command, made such that nothing is shown or saved which was not plainly public."""
    command = said.command
    declared = declarations_of(session.game).get(command.name)
    quoted = _quoted(session, command)
    if declared and declared.secret_when:
        return replace(said, command=_for_whom(session, said, declared, said.words or heard))
    owed = _owed(session, said.speaker, heard)
    if not owed and not _confidence(session, said.speaker, heard):
        return said
    said = replace(said, veiled=bool(quoted))
    # Somebody may have undone her confidence while she was still putting it into words.
    begun = (each for each in session.dialogue.confidences if not each.told)
    undone = any(session.table.name(each.giver) == said.speaker for each in begun)
    private = quoted and (undone or _wording(session, heard, quoted).is_private)
    for question in owed if private and not _confidence(session, said.speaker, heard) else ():
        for slot in session.game.declarations[question.command].text_slots:
            return replace(said, command=Command(question.command, {slot: quoted}))
    awaited = {question.command for question in owed}
    guessed = command.addressed and not (command.sure or command.answers or command.name in awaited)
    if guessed or command.name == _UNCLEAR:
        # The reply must neither quote the words nor say what they sounded like.
        return replace(said, command=replace(command, name=_UNCLEAR, slots={}, doubt=0))
    is_a_move = declared and declared.only_in_play and not command.answers
    if is_a_move and command.learned and quoted and not owed:
        return replace(said, command=replace(command, doubt=max(command.doubt, Command.SURE_BELOW)))
    return said


def _for_whom(session: Session, said: Said, declared: Declaration, heard: str) -> Command:
    """Leaves out the choice of a public form that the words do not bear out, so the rules ask."""
    command, slots = said.command, dict(said.command.slots)
    wording = _wording(session, heard, _quoted(session, command))
    questions = [o for o in session.dialogue.questions if o.question.command == command.name]
    givers = [o.question.slots.get("who") for o in questions if o.owed]
    teller = command.spoken_by(said.speaker).slots.get("who") or said.speaker
    hearers = {*wording.players} - {teller} - ({*givers} if teller not in givers else set())
    if len(hearers) == 1 and declared.secret_for:
        slots[declared.secret_for] = hearers.pop()
    if not declared.hides(slots) and not wording.is_plainly_public(teller):
        slots = {slot: v for slot, v in slots.items() if slot not in (declared.secret_when or ())}
    elif _is_secret_form(session, command):
        # She need not say again the words that the narrator has just asked about.
        for held in (o.question.slots for o in questions if o.half_move and o.speaker == teller):
            slots = {slot: held[slot] for slot in declared.text_slots if slot in held} | slots
    return replace(command, slots=slots)


def _is_secret_form(session: Session, command: Command) -> bool:
    wanted = session.game.declarations[command.name].secret_when
    return bool(wanted and wanted.items() <= command.slots.items())


def _just_made_public(session: Session, speaker: str | None) -> LastMove | None:
    last = session.dialogue.last_move
    if not last or session.dialogue.now - last.at > BARE_REPLY_UTTERANCES:
        return None
    command = last.said.command
    hers = speaker in (None, last.said.speaker, command.slots.get("who"))
    return last if hers and is_public_form(session, command) else None


def _second_thoughts(
    session: Session, last: LastMove, heard: str, speaker: str | None, commands: list[Said]
) -> Result | None:
    """Just after the public form of a move: a line that takes it back, or may."""
    wording, made = _wording(session, heard, heard), last.said.command
    again = [said.command for said in commands if said.command.name == made.name]
    if wording.begins_with_a_correction:
        retracts = wording.has("retracting") or any(_is_secret_form(session, c) for c in again)
    else:  # while more is owed, "I confide it" may be the next piece
        retracts = wording.has("retracting") and not _owed(session, speaker, "")
    if retracts:
        return retract(session, last)
    reply = next((c for c in again if c.answers and c.answers.kind == "text"), None)
    if not (reply and wording.is_private):
        return None
    choice = session.game.declarations[made.name].secret_when or ()
    slots = {slot: v for slot, v in {**made.slots, **reply.slots}.items() if slot not in choice}
    said = replace(last.said, command=Command(made.name, slots))
    try:
        session.decide(said, amending=True)
    except Missing as missing:
        return replace(session.hold(replace(missing.question, amends=True), said), secret=True)
    return HIDDEN


def retract(session: Session, last: LastMove) -> Result:
    """Makes the last move again in its secret form, and takes its words off the record."""
    declared = session.game.declarations[last.said.command.name]
    events = session.history.steps[-1].events
    words = {s: getattr(e, s) for e in events for s in declared.text_slots if getattr(e, s, "")}
    command = Command(
        declared.name, {**words, **last.said.command.slots, **(declared.secret_when or {})}
    )
    result = session.play(replace(last.said, command=command), amending=True)
    if result.outcome == "applied" and words:
        erased = session.erase(words)
        lines = [line("retracted" if erased else "retracted.not_saved"), *result.lines]
        result = replace(result, lines=lines, withdraws=last.at)
    return replace(result, command=command.spoken_by(last.said.speaker), secret=True)


def thrown_unseen(session: Session, said: Said, heard: str) -> Result | None:
    """Dice or a coin that were asked for in secret go to the asker's seat, and are not saved."""
    command, seat = said.command, session.dialogue.seat
    declared = session.game.declarations.get(command.name)
    by_chance = declared and (declared.notation == "dice" or declared.name == "coin")
    if not (by_chance and _wording(session, heard).has("unseen")) or session.dialogue.paused:
        return None
    if not seat:
        return Result("refused", [line("refuse.unseen")], command) if command.addressed else None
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
