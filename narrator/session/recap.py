"""What has happened so far."""

from dataclasses import replace

from narrator.grammar.storytelling import sentences
from narrator.messages import Command, Line, Said, line
from narrator.narration.story import chapters, quoted, sentence, weightiest
from narrator.rules.declaring import query
from narrator.session.results import Result, answer_with
from narrator.session.session import Session
from narrator.storage.history import Step

# As much as a table will sit through: about half a minute, and half that on resuming.
_RECAP = (3, 5)
_PREVIOUSLY = (1, 3)
_BEATS_TO_A_QUOTE, _QUOTED_WORDS = 3, 24
_LATEST_MOVES = 300
"""More than a few scenes hold, so that a recap costs no more in a long game."""


def recall(session: Session, step: Step) -> list[Line]:
    teller = session.teller()
    return [past for past in step.recalled("past_") if teller.find(past.key)]


def _opening_of(text: str) -> str:
    """As many whole sentences as there is time for, or else the start of the first."""
    told = ""
    for more in sentences(text):
        if len(f"{told} {more}".split()) > _QUOTED_WORDS:
            return told or " ".join(more.split()[:_QUOTED_WORDS]).rstrip(",;") + "…"
        told = f"{told} {more}".strip()
    return told


def _story(session: Session, scenes: int, beats: int) -> list[Line]:
    """The weightiest of what happened in the last scenes, and where each was."""
    teller = session.teller()
    everything = chapters(session.history, teller, _LATEST_MOVES)
    eventful = [chapter for chapter in everything if weightiest(chapter.beats, 1)][-scenes:]
    chosen = weightiest([told for chapter in eventful for told in chapter.beats], beats)
    worded = [told for told in chosen if told.words]
    worded = weightiest(worded, -(-beats // _BEATS_TO_A_QUOTE))
    lines = []
    for chapter in everything:
        own = [told for told in chapter.beats if any(told is one for one in chosen)]
        if chapter.opening and (chapter is everything[-1] or (own and chapter.place)):
            variant = ".placed" * bool(chapter.place)
            key = "recap_last_scene" if chapter is everything[-1] else "recap_scene"
            lines.append(Line(key + variant, chapter.opening.line.values))
        for told in own:
            words = told.words[:1] if any(told is one for one in worded) else ()
            lines += filter(None, [sentence(replace(told, words=words), teller)])
            for who, text in words:
                lines.append(quoted(who, _opening_of(text), session.table))
    return lines


def previously(session: Session) -> list[Line]:
    story = _story(session, *_PREVIOUSLY)
    return [line("previously"), *story] if story else []


def _recap(session: Session, said: Said) -> Result:
    story = _story(session, *_PREVIOUSLY if session.settings.terse else _RECAP)
    return answer_with(line("recap" if story else "recap.nothing"), *story, status(session)[-1])


def status(session: Session) -> list[Line]:
    return session.decide(Said(Command("status"))).lines


CONTROLS = {query("recap", "what has happened so far?"): _recap}
