"""During set-up, takes each turn to the sheets: in silence, unless it was said to the narrator."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from narrator.games.catalogue import DEFAULT_GAME
from narrator.grammar.meanings import stems
from narrator.grammar.tokens import tokenise, words_of
from narrator.grammar.word_lists import phrases
from narrator.language.gathering import thresholds
from narrator.language.gathering.mending import telling
from narrator.language.gathering.remarks import NAME, Deed, Mark, Remark
from narrator.language.gathering.tracker import Gathering, Seat
from narrator.language.passage import Passage
from narrator.messages import GM, Command, Said, line
from narrator.rules.sheets import ASK_MISSING
from narrator.session.beginning import beginning, is_unfinished
from narrator.session.dialogue import Open
from narrator.session.following import reader_of
from narrator.session.leading import asking, going_on, plain_answer
from narrator.session.precedence import (
    ABOUT_THE_SHEETS,
    QUERIES,
    ROUND,
    Overheard,
    is_for_the_reader,
)
from narrator.session.results import Result
from narrator.session.session import Session
from narrator.session.sheet_keeping import Scribe, as_the_game_has_it, seated
from narrator.session.voices import learn_if_asked_for

if TYPE_CHECKING:
    from narrator.language.gathering.model import Model


@dataclass(frozen=True)
class Speaker:
    name: str | None
    """A character's, or the GM, where the game already knows her."""
    label: str
    typed: bool


def _is_gathering(session: Session) -> bool:
    gathering, phase = session.dialogue.gathering, session.table.phase
    return phase == "setup" or (phase == "between" and gathering.now < gathering.lingers)


def _model(session: Session) -> "Model | None":
    from narrator.language.gathering.model import model_if_any  # slow to import

    if _is_gathering(session):
        return model_if_any()
    model_if_any.cache_clear()
    return None


def gathered(
    session: Session, words: str, speaker: Speaker, commands: list[Said]
) -> tuple[list[Result], list[Said]]:
    """What came of the turn for the sheets, and the commands that are still to be run."""
    if not _is_gathering(session) or session.dialogue.paused or session.idle:
        return [], commands
    addressed = _is_addressed(session, words, commands)
    if (session.settings.wake_word_only and not addressed) or not (model := _model(session)):
        return [], commands
    turn = _read(session, model, words, speaker, commands, addressed)
    if session.table.phase != "setup":
        return _afterthought(session, turn)
    if not addressed and (query := _plain_query(session, words, turn.is_brief)):
        turn = replace(turn, commands=[Said(query, speaker.name)], addressed=True)
    kept, opened = is_for_the_reader(session, turn), session.dialogue.interviewing
    answer = plain_answer(session, turn, opened) if opened and not kept else None
    if kept or answer:
        results, commands = _quietly(_written(session, turn, turn.unmarked)), [*turn.commands]
        if isinstance(answer, Result):
            return [*results, answer], []
        commands = [replace(answer, speaker=speaker.name)] if answer else commands
    else:
        results, onward = _as_talk(session, turn, opened)
        if results or onward or not addressed:
            commands = [Said(command, speaker.name) for command in onward]
    return results, [_told(session, said) for said in commands]


def _written(session: Session, turn: Overheard, after: Gathering) -> list[Result]:
    scribe = Scribe(session, turn.before, after)
    results = scribe.write(turn.addressed)
    session.gather(scribe.gathering)
    return results


def _afterthought(session: Session, turn: Overheard) -> tuple[list[Result], list[Said]]:
    """Play may have been taken to begin too soon. The first move shows that it was not."""
    sure = all(mark.chance > thresholds.PLAIN for mark in turn.remark.marks)
    outright = any(not said.command.learned and said.command.sure for said in turn.commands)
    talk = sure and not (outright or turn.addressed)
    results = _quietly(_written(session, turn, turn.after if talk else turn.unmarked))
    if results or (talk and Deed.ASKS in turn.remark.deeds):
        _linger(session)
    return results, [] if results else [*turn.commands]


def _linger(session: Session) -> None:
    gathering = session.dialogue.gathering
    session.gather(replace(gathering, lingers=gathering.now + thresholds.LINGERS))


def _as_talk(
    session: Session, turn: Overheard, interviewing: Open | None
) -> tuple[list[Result], list[Command]]:
    for said in turn.commands if turn.plainly_settled else ():
        learn_if_asked_for(session, said)
    results, onward = _written(session, turn, turn.after), _asked_for(session, turn)
    if onward and not turn.addressed and is_unfinished(session, turn):
        _linger(session)
    changed = any(result.outcome == "applied" for result in results)
    if changed or turn.label or len(turn.words.split()) > thresholds.STRAY:
        unanswered = (o for o in session.dialogue.questions if o.question.command in ROUND)
        session.drop(*(opened for opened in unanswered if not opened.waits))
    if Deed.RUNS in turn.remark.deeds and not (results or _has_a_character(turn)):
        known = Command("identify", {"who": GM})
        results = [Result("answered", [line("identified", who=line("word.gm"))], known)]
    if interviewing and changed and not onward:
        return results, [going_on(session, interviewing)]
    return results if turn.addressed else _quietly(results), onward


def _has_a_character(turn: Overheard) -> bool:
    return any(seat.who for seat in turn.after.seats[turn.remark.runner :][:1])


def _is_addressed(session: Session, words: str, commands: Sequence[Said]) -> bool:
    """The reader also takes "I am Ada" and "let's start" as if they were."""
    dialogue = session.dialogue
    called = dialogue.from_page or any(o.question.kind == "request" for o in dialogue.questions)
    return any(said.command.addressed for said in commands) and (
        called
        or reader_of(session).is_addressed(words)
        or not any(said.command.name in ABOUT_THE_SHEETS for said in commands)
    )


def _read(
    session: Session,
    model: "Model",
    words: str,
    speaker: Speaker,
    commands: Sequence[Said],
    addressed: bool,
) -> Overheard:
    before, seat = _seat_of(session, as_the_game_has_it(session, model.form), speaker)
    after, unmarked = before, replace(before, ideas=())  # so no idea outlasts an X-card or an undo
    whole = Remark()
    for part in model.parts(Passage(words, tokenise(words))):
        heard, remark = model.read(after, seat, part, addressed, DEFAULT_GAME)
        if addressed and not remark.marks:
            moved = _moved(session, after, words, commands)
            remark = replace(remark, marks=tuple(m for m in moved if m.field in model.form))
        after = after.follow(heard, remark, model.form)
        runs = Remark(deeds=remark.deeds & {Deed.RUNS}, runner=remark.runner)
        unmarked = unmarked.follow(heard, runs, model.form)
        whole = replace(
            remark,
            marks=(*whole.marks, *remark.marks),
            deeds=whole.deeds | remark.deeds,
            begins=max(whole.begins, remark.begins),
        )
    return Overheard(words, speaker.label, commands, addressed, whole, before, after, unmarked)


def _moved(
    session: Session, gathering: Gathering, words: str, commands: Sequence[Said]
) -> Iterator[Mark]:
    """ "Snobbery is Phoebe's Fault": the reader knows the blank, and a sheet has the words."""
    said = {*words_of(words)}
    values = (value for seat in gathering.seats for f, value in seat.details.items() if f != NAME)
    known = [v for v in values if isinstance(v, str) and telling(v) and telling(v) <= said]
    for command in (each.command for each in commands if each.command.name == "set_detail"):
        who, field = session.voice_key(command.slots.get("who", "")), command.slots.get("field")
        seats = [n for n, seat in enumerate(gathering.seats) if seat.who == who]
        if seats and field and len(known) == 1 and "value" not in command.slots:
            yield Mark(field, seats[0], known[0])


def _seat_of(
    session: Session, gathering: Gathering, speaker: Speaker
) -> tuple[Gathering, int | None]:
    if speaker.name == GM:
        if gathering.gm:
            return gathering, gathering.gm
        gathering, seat = gathering.seating(Seat())
        return replace(gathering, gm=seat), seat
    if speaker.name:
        who = session.voice_key(speaker.name)
        return gathering, next((n for n, s in enumerate(gathering.seats) if s.who == who), None)
    if not speaker.label or (seat := gathering.seat_of(speaker.label)):
        return gathering, seat if speaker.label else None
    return gathering.seating(Seat(speaker.label, speaker.typed))


def _plain_query(session: Session, words: str, is_brief: bool) -> Command | None:
    """ "What are we missing?" is answered without the wake word, if that is all that was said."""
    written = session.game.own_fields
    names_one = any(stems(name.replace("_", " ")) & stems(words) for name in written)
    if not (session.table.players and (is_brief or names_one)):
        return None
    found = reader_of(session).read(words, addressed=True)

    def is_plain(command: Command) -> bool:
        """So is a detail of a game file's own, which the gathering's network has never learnt."""
        is_hers = command.name == "set_detail" and command.slots.get("field") in written
        return (is_brief and command.name in QUERIES.values()) or (is_hers and "?" not in words)

    exact = (c for c in found if is_plain(c) and not (c.doubt or c.learned))
    for command in exact:  # "Fi, what have you got?" is for Fi
        rest = words_of(f"{words[: command.span[0]]} {words[command.span[1] :]}")
        if phrases("padding").skip(rest, 0) == len(rest):
            return command
    return None


def _quietly(results: list[Result]) -> list[Result]:
    """What was written is shown beside the words, and what was refused is passed over."""
    applied = (result for result in results if result.outcome in ("applied", "answered"))
    return [replace(r, lines=[], margin=[*r.margin, *r.lines]) for r in applied]


def _asked_for(session: Session, turn: Overheard) -> list[Command]:
    deeds = turn.remark.deeds
    if turn.addressed and (queries := [name for deed, name in QUERIES.items() if deed in deeds]):
        return [Command(queries[0], addressed=True)]
    return beginning(session, turn)


def _told(session: Session, said: Said) -> Said:
    """With what the rules cannot know of the gathering."""
    gathering, slots = session.dialogue.gathering, dict(said.command.slots)
    if said.command.name == "begin" and gathering.settled:
        slots["read_back"] = True
    if said.command.name == ASK_MISSING.name:
        drafts = [seat for seat in gathering.seats[1:] if seat.details and not seat.who]
        slots["nameless"] = [seat.label * seat.typed for seat in drafts]
    return replace(said, command=replace(said.command, slots=slots))


def take_note(session: Session, results: Sequence[Result]) -> None:
    """Of what the reader's commands did, and of the narrator's own question."""
    gathering = session.dialogue.gathering
    if not gathering.turns:
        return
    applied = [r.command for r in results if r.command and r.outcome == "applied"]
    if any(command.name in session.game.moves for command in applied):
        session.gather(gathering := replace(gathering, lingers=0))
    if not (model := _model(session)):
        session.gather(replace(gathering, turns=(), ideas=()))
        return
    seat = gathering.turns[-1].speaker
    for command in applied:
        joined = command.name == "add_character" and "overheard" not in command.slots
        if joined and command.slots.get("own") and seat and not gathering.seats[seat].who:
            gathering = seated(session, gathering, seat)
    session.gather(gathering)
    if (opened := session.dialogue.interviewing) and opened.asked_at == session.dialogue.now:
        gathering = as_the_game_has_it(session, model.form)
        heard = model.noted(gathering, session.plain_teller().words(opened.question.line))
        session.gather(gathering.follow(heard, asking(session, gathering, opened), model.form))
