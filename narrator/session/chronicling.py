"""What the table asks to have put in the chronicle, struck from it or corrected."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from narrator import limits
from narrator.grammar.likeness import marks
from narrator.grammar.loader import WAKE_WORD
from narrator.grammar.storytelling import fluent, sentences
from narrator.language.rewording import restated, shared, swap_in, swapped
from narrator.messages import Command, Line, Said, line
from narrator.rules.declaring import request
from narrator.rules.notes import Notebook
from narrator.rules.questions import Missing, Question, Refusal
from narrator.rules.table import PassageAdded
from narrator.session.dialogue import BARE_REPLY_UTTERANCES
from narrator.session.recap import recall
from narrator.session.results import IGNORED, Result
from narrator.session.scribe import Correction, Heard
from narrator.session.session import Session
from narrator.storage.history import Passage, Step
from narrator.storage.saves import Entry

_LATELY = 4
"""In steps. A deed may be followed by a helper, a bonus and the roll, and still be "that"."""
_LEAST_SUBSTANCE = 2
"""In telling words. With fewer, a turn is only the laugh at the one before."""


@dataclass(frozen=True)
class _Quote:
    """Words in the chronicle: a step's passage, or a field of one of its events."""

    number: int
    text: str
    place: int
    field: str = ""

    def changed(self, step: Step, text: str) -> Step:
        if self.field:
            events = [*step.events]
            events[self.place] = events[self.place].reworded(**{self.field: text.rstrip(".")})
            return replace(step, events=events, answered=None)
        words = [*step.words]
        words[self.place] = replace(words[self.place], text=text)
        return replace(step, words=tuple(passage for passage in words if passage.text))


def _quotes(session: Session) -> Iterator[_Quote]:
    """The latest first."""
    for number, step in reversed([*enumerate(session.history.steps)][1:]):
        for place, passage in reversed([*enumerate(step.words)]):
            yield _Quote(number, passage.text, place)
        for place, event in enumerate(step.events):
            spoken = ((field, getattr(event, field)) for field in event.spoken)
            yield from (_Quote(number, text, place, field) for field, text in spoken if text)


def _changed(session: Session, number: int, change: Callable[[str], str]) -> Step:
    """An order may be in a step twice: as its task, and in the GM's words."""
    step = session.history.steps[number]
    for quote in (quote for quote in _quotes(session) if quote.number == number):
        if (text := change(quote.text)) != quote.text:
            step = quote.changed(step, text)
    return step


def _passage(session: Session, said: Said) -> str:
    """The network may take it from the talk before the request, which is no part of that."""
    text, turns = str(said.command.slots.get("passage", "")).strip(), session.dialogue.tracker.turns
    heard = turns[-1][1].text if turns and text in turns[-1][1].text else text
    request = re.search(rf"(?i)[^.!?]*\b{WAKE_WORD}\b.*", heard)
    return "" if request and text not in request[0] else text


def keeping(session: Session) -> list[Line]:
    """For the greeting."""
    return [line("greeting_words")] * session.scribe.keeps_words


# Striking.


def has_words_to_strike(session: Session) -> bool:
    last = session.history.steps[-1]
    return last.wordless is not last and not any(o.half_move for o in session.dialogue.fresh)


def _latest_worded(session: Session) -> int | None:
    steps = session.history.steps
    for number in range(len(steps) - 1, max(0, len(steps) - 1 - _LATELY), -1):
        if steps[number].move == "set_scene" and number < len(steps) - 1:
            break
        if steps[number].wordless is not steps[number]:
            return number
        if steps[number].places == session.scribe.struck:
            break
    return None


def _strike(session: Session, number: int, step: Step) -> None:
    session.reword(number, step)
    session.scribe.struck = step.places
    session.forget_what_was_heard()


def strike_unasked(session: Session) -> list[Line]:
    """For the X-card, which does not say what it is about. It has lines only if it fails."""
    session.forget_what_was_heard()
    session.history.undone[:] = [step.wordless for step in session.history.undone]
    try:
        if number := _latest_worded(session):
            _strike(session, number, session.history.steps[number].wordless)
    except Refusal:
        return [line("not_struck")]
    return []


def _without(wanted: frozenset[str], text: str) -> str:
    """Only the sentences that hold all of it go, if there are any such."""
    if not wanted <= marks(text):
        return text
    kept = [one for one in sentences(text) if not wanted <= marks(one)]
    return " ".join(kept) if len(kept) < len([*sentences(text)]) else ""


def strike_words(session: Session, said: Said) -> Result:
    """The move stands. One that has no words is left out of the telling instead."""
    steps, wanted = session.history.steps, marks(_passage(session, said))
    if wanted:
        quote = next((q for q in _quotes(session) if wanted <= marks(q.text)), None)
        if not quote:
            raise Refusal("not_in_chronicle")
        number, step = quote.number, _changed(session, quote.number, partial(_without, wanted))
    elif said.command.bare and not has_words_to_strike(session):
        return IGNORED
    elif latest := _latest_worded(session):
        number, step = latest, steps[latest].wordless
    elif len(steps) > 1 and steps[-1].places != session.scribe.struck:
        number, step = len(steps) - 1, replace(steps[-1], untold=True)
    else:
        session.forget_what_was_heard()
        return Result("answered", [line("nothing_to_strike")], Command("strike_words"))
    key = "untold" if step.untold else "words_struck"
    what = recall(session, step)[:1] if step.move in session.game.moves else []
    _strike(session, number, step)
    told = line(f"{key}.move", what=what) if what else line(key)
    return Result("applied", [told], Command("strike_words", addressed=True), secret=bool(wanted))


# Adding.


def _text_of(session: Session, said: Said) -> str:
    text = _passage(session, said)
    if not session.scribe.keeps_words:
        raise Refusal("no_words_kept")
    if said.veiled:
        raise Refusal("may_be_secret")
    if len(text) > limits.DETAIL_CHARACTERS:
        raise Refusal("words.long", most=limits.DETAIL_CHARACTERS)
    return text


def _just_said(session: Session, said: Said) -> Heard:
    """What came before the request in the same breath, or else the last turn of any substance."""
    sieve, turns = session.scribe.sieve, session.dialogue.tracker.turns
    secret = session.confidences or any(o.owed for o in session.dialogue.questions)
    if turns and said.command.span[0] and not secret:
        before = re.sub(r"[^.!?]*$", "", turns[-1][1].text[: said.command.span[0]])
        if sieve.substance(before) > _LEAST_SUBSTANCE:
            return Heard(said.speaker, before.strip())
    for heard in [*reversed(session.scribe.heard)][:BARE_REPLY_UTTERANCES]:
        if not heard.text:
            raise Refusal("may_be_secret")
        if heard.kept or (heard.is_talk and sieve.substance(heard.text) >= _LEAST_SUBSTANCE):
            return heard
    raise Missing(Question(line("ask.chronicle_words"), "chronicle_words", "text", slot="passage"))


def _chronicle_words(session: Session, said: Said) -> Result:
    text = _text_of(session, said)
    heard = Heard(said.speaker, text) if text else _just_said(session, said)
    if heard.kept:
        return Result("answered", [line("words_known")])
    if len(heard.text) > limits.KEPT_CHARACTERS:
        raise Refusal("words.long", most=limits.KEPT_CHARACTERS)
    if not session.table.players or not (words := fluent(heard.text)):
        raise Refusal("note.empty" if session.table.players else "nobody_yet")
    passage = vars(Passage(session.scribe.teller(heard.speaker), words))
    session.add_to_the_story(
        Entry("move", [PassageAdded().to_json()], move=said.command.name, words=[passage])
    )
    heard.kept = True
    return Result("applied", [line("words_kept", words=words)])


# Correcting.


def _correct_chronicle(session: Session, said: Said) -> Result:
    if not (text := _text_of(session, said)):
        raise Missing(Question(line("ask.correction"), "correct_chronicle", "text", slot="passage"))
    wrong = said.command.slots.get("wrong")  # a form asks for the two apart
    quotes, swap = [*_quotes(session)], (wrong, text) if wrong else swap_in(text)
    if swap:
        for quote in quotes:
            if mended := swapped(quote.text, *swap):
                step = _changed(session, quote.number, lambda old: swapped(old, *swap) or old)
                return _corrected(session, quote.number, step, mended)
        for note in reversed(session.world[Notebook].notes):
            if mended := swapped(note.text, *swap):
                command = Command("correct_note", {"text": mended, "note": note.number})
                return session.play(Said(command))
    nearest = max(quotes, key=lambda quote: shared(quote.text, text), default=None)
    if nearest and not swap and shared(nearest.text, text):
        text = text if nearest.field else restated(nearest.text, text)
        step = nearest.changed(session.history.steps[nearest.number], text)
        return _corrected(session, nearest.number, step, text)
    if swap:
        raise Refusal("not_in_chronicle.correction")
    # It is like nothing that is there, so it takes the place of nothing.
    return _chronicle_words(session, said)


def _corrected(session: Session, number: int, step: Step, text: str) -> Result:
    before = session.history.steps[number]
    session.reword(number, step)
    after = session.history.steps[-1]
    session.scribe.correction = Correction(number, before, after, session.dialogue.now)
    return Result("applied", [line("words_corrected", words=text)])


def uncorrected(session: Session) -> Result | None:
    """What an undo does just after a correction."""
    last, session.scribe.correction = session.scribe.correction, None
    if not last or last.after is not session.history.steps[-1]:
        return None
    if session.dialogue.now - last.at > BARE_REPLY_UTTERANCES:
        return None
    session.reword(last.step, last.before)
    return Result("applied", [line("words_uncorrected")])


CONTROLS = {
    request("chronicle_words", "put that in the chronicle", passage="text"): _chronicle_words,
    request(
        "correct_chronicle", "correct the chronicle: it was a brooch, not a ring", passage="text"
    ): _correct_chronicle,
}
