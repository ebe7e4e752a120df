"""Takes a freely worded request by the words in it that a game file has named.

The reader has never heard of Heat, so it can only guess at what "bump Kit's Heat up by two" asks.
"""

from collections.abc import Sequence

from narrator.grammar.meanings import stem, word_set
from narrator.grammar.phonetics import likeness
from narrator.grammar.tokens import tokenise, words_of
from narrator.language.numbers import numbers_at
from narrator.language.thresholds import PASSING_DOUBT
from narrator.messages import SPEAKER, UNCLEAR, Command
from narrator.rules.facts import is_about_the_speaker
from narrator.session.session import Session

_OFTEN_MISTAKEN = (
    *(UNCLEAR, "ask_fact", "describe", "explain", "help", "lesson", "status", "suggest"),
    *("set_detail", "ask_odds", "whose_turn", "who_is_here", "timer", "ask_timer", "introduce"),
    *("cancel", "remove_character"),
)
_EMPTYING = {"reset": "", "clear": 0}
"""A track with no value is at its start."""
_SOUNDS_THE_SAME = 0.83
_TRACKS = ("own_track", "shared_track")


def _is_said(term: Sequence[str], words: Sequence[str]) -> bool:
    """In any form of its words, or run together as a recogniser may write them: "Lylo"."""
    if f" {' '.join(map(stem, term))} " in f" {' '.join(map(stem, words))} ":
        return True
    whole = "".join(term)
    runs = ("".join(words[at : at + n]) for n in (1, len(term)) for at in range(len(words)))
    return len(term) > 1 and any(likeness(whole, run) >= _SOUNDS_THE_SAME for run in runs)


def _named(session: Session, words: Sequence[str], *lists: str) -> list[str]:
    """The values of those lists whose words were said, longest first."""
    found = {
        value: len(term)
        for rules in session.game.rules
        for name in lists
        for term, value in rules.lists.get(name, {}).items()
        if _is_said(words_of(term), words)
    }
    return sorted(found, key=found.__getitem__, reverse=True)


def by_own_terms(session: Session, guess: Command, text: str) -> Command | None:
    is_a_move = guess.name in session.game.moves
    if not session.game.wordings or (
        guess.sure and not (guess.name in _OFTEN_MISTAKEN or is_a_move)
    ):
        return None
    tokens = [token for token in session.names.mark(tokenise(text)) if not token.wakes]
    words = ["" if token.mention else token.word for token in tokens]
    people = [m.names[0] for t in tokens if (m := t.mention) and m.plays and len(m.names) == 1]
    people = people or [SPEAKER] * is_about_the_speaker(text)
    opening = {*words[:3]} - {"narrator"}
    commands = "you" in words[:4] and bool(opening & word_set("commanding_words"))
    asks = bool(opening & word_set("asking_words") or "?" in text)
    tracks, topics = _named(session, words, *_TRACKS), _named(session, words, "own_topic")
    moves = [topic for topic in topics if topic in session.game.moves]

    def meant(name: str, doubt: float = 0, **slots: object) -> Command:
        return Command(name, slots, doubt, guess.span, addressed=True)

    if is_a_move and not (asks and not commands and {"what", "how"} & {*words}):
        return None
    if tracks and (commands or not asks) and (change := _change(words)):
        whose = {"who": people[0]} if people else {}
        if word_set("everyone_words") & {*words} and session.game.fields[tracks[0]].of != "table":
            whose = {"each": "who"} if people in ([], [SPEAKER]) else {}
        is_clear = len(tracks) == 1 and len(people) < 2 and "value" in change
        return meant(
            "set_detail", PASSING_DOUBT * (not is_clear), field=tracks[0], **whose, **change
        )
    if not asks:
        return None
    names_somebody = people not in ([], [SPEAKER]) or {"my", "much", "many"} & {*words}
    how_it_works = word_set("how_it_works_words") & {*words[1:]} and not names_somebody
    if tracks[1:] and people:
        return meant("describe", who=people[0])
    fields = [*tracks, *_named(session, words, "own_detail", "own_thing")]
    if moves or (topics and how_it_works):
        return meant("explain", topic=[*moves, *topics][0], text=text)
    return meant("ask_fact", field=fields[0], text=text) if fields else None


def _change(words: list[str]) -> dict[str, object]:
    """The slots of `set_detail`, if the words ask for a change."""
    numbers = [
        (place, number)
        for place, word in enumerate(words)
        for number, _, _ in [*numbers_at(words, place)][:1]
        if word not in ("a", "an", "to", "for", "too")
        and not {"not", "from"} & {*words[place - 1 : place]}
    ]
    value: dict[str, object] = {"value": numbers[0][1]} if numbers else {}
    if {"not", "never"} & {*words[: numbers[0][0] if numbers else None]}:
        return {}
    if not numbers and (word := next((w for w in words if w in _EMPTYING), "")):
        return {"value": _EMPTYING[word]}
    if numbers and words[numbers[0][0] - 1] in ("to", "at", "on"):
        return value
    for direction, cues in (("down", "lowering_words"), ("up", "raising_words")):
        if word_set(cues) & {*words}:
            return {**value, "direction": direction}
    return value if word_set("setting_words") & {*words} else {}
