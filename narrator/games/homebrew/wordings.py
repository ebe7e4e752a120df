"""The lines that a built-in game has in `voices/`, made of a file's words and the pack's lines.

The author's words are only ever values, so nothing in them is taken for a blank or a flourish.
"""

import math
import re
from collections.abc import Iterable, Iterator, Mapping

from narrator import limits
from narrator.games.homebrew.definition import (
    BLANK,
    NUMBER,
    OTHER,
    PACK,
    WHO,
    Band,
    Definition,
    Move,
    Outcome,
    Sum,
    spoken,
    thing_called,
    titled,
)
from narrator.messages import Line, line

_SIGNS = {"+": "plus", "-": "minus", "*": "times", "/": "over", "min": "min", "max": "max"}
Wordings = Iterator[tuple[str, Line]]


def example_of(move: Move, somebody: str) -> str:
    """The first, with its blanks filled."""
    fillers = {WHO: somebody, OTHER: somebody, NUMBER: "two"}
    fillers |= {slot: spoken(words[0]) for slot, words in move.choices.items()}
    return BLANK.sub(lambda blank: fillers[blank[1]], move.examples[0])


def _in_general(text: str) -> str:
    people = {WHO: "a character", OTHER: "another character", NUMBER: "some"}
    return BLANK.sub(lambda blank: people.get(blank[1], spoken(blank[1])), text)


def _around(key: str, text: str, name: str, **values: object) -> Line:
    """For words with one blank, which is filled when the line is told."""
    before, blank, after = text.partition(f"{{{name}}}")
    return line(key + ".named" * bool(blank), before=before, after=_in_general(after), **values)


def _effects(outcome: Outcome) -> Iterator[Line]:
    """Those that are sure, and are plain numbers."""
    for step in (step for step in outcome.steps if step.condition == 1):
        if step.verb in ("add", "set") and isinstance(step.value, int):
            change = "set" if step.verb == "set" else "up" if step.value > 0 else "down"
            amount = step.value if step.verb == "set" else abs(step.value)
            track = line(f"effect_track.{step.whose}", track=titled(step.track))
            yield line(f"effect.{change}", track=track, amount=amount)
        elif step.verb == "give":
            yield line(f"effect.give.{step.whose}", thing=thing_called(step.value))
        elif step.verb in ("draw", "end"):
            yield line(f"effect.{step.verb}")


def band_called(band: Band) -> Line:
    if math.isinf(band.least) or math.isinf(band.most):
        key = "band.or_less" if math.isinf(band.least) else "band.or_more"
    else:
        key = "band" if band.least < band.most else "band.one"
    return line(key, least=band.least, most=band.most)


def _told_ahead(key: str, outcome: Outcome | None, **values: object) -> Iterator[Line]:
    if outcome:
        words = [line("about", text=_in_general(text)) for text in outcome.say[:1] if text]
        if parts := [*words, *_effects(outcome)]:
            yield line(key, parts=parts, **values)


def _in_words(written: Sum, move: Move) -> Line:
    """ "stat + bonus" is "the stat plus Bonus"."""

    def said(piece: str) -> Line | str:
        if piece in _SIGNS:
            return line(f"sign.{_SIGNS[piece]}")
        return line("field_called", name=spoken(piece)) if piece in move.choices else titled(piece)

    text = str(written).lstrip("+")
    return line("all_of", parts=[*map(said, re.findall(r"\w+|[-+*/]", text))])


def _in_brief(move: Move) -> list[Line]:
    parts = [line("about", text=_in_general(move.about))] * bool(move.about)
    if roll := move.roll:
        dice, plus = (_in_words(part, move) for part in (roll.dice, roll.plus or ""))
        key = "effect.roll" if isinstance(roll.dice, int) else "effect.pool"
        parts.append(line(key + ".plus" * bool(roll.plus), dice=dice, sides=roll.sides, plus=plus))
    return [*parts, *_effects(move.outcome)]


def _explanation(move: Move) -> Line:
    parts = _in_brief(move)
    for band in move.bands:
        parts += _told_ahead("on_a_band", band.outcome, band=band_called(band))
    if not parts:
        parts = [line("for_example", example=example_of(move, "someone"))]
    return line("explained", name=titled(move.name), parts=parts)


def _of_a_move(command: str, move: Move) -> Wordings:
    name = titled(move.name)
    yield f"move.{command}", line("verbatim", text=name)
    yield f"panel.move.{command}", line("verbatim", text=name)
    yield f"ask.who.{command}", line("ask.who_moves", move=name)
    yield f"past_move_made.{move.name}", line("move_recalled", move=name)
    yield f"past_move_made.{move.name}.nobody", line("about", text=name)
    yield f"explain.{command}", _explanation(move)
    yield f"understudy.{command}", line("ask.nothing")
    for slot, usual in move.usually.items():
        value = spoken(usual) if isinstance(usual, str) else usual
        yield f"panel.slot.{command}.{slot}.usual", line("verbatim", text=value)


def _ways_to_change(definition: Definition, track: str) -> Iterator[Line]:
    for key, sign in (("raised_by", 1), ("lowered_by", -1)):
        moves = [
            titled(move.name)
            for move in definition.moves.values()
            if any(
                (step.verb, step.track) == ("add", track) and sign * _sign(step.value) > 0
                for one in move.outcomes
                for step in one.steps
            )
        ]
        yield from [line(key, moves=moves)] * bool(moves)


def _sign(amount: Sum) -> int:
    return -1 if str(amount).startswith("-") else 1


def _of_the_sheets(definition: Definition) -> Wordings:
    for name, track in definition.tracks.items():
        limited = ".limited" * (track.most < limits.TRACK)
        span = line(f"track_span{limited}", start=track.start, least=track.least, most=track.most)
        parts = [*[line("about", text=_in_general(track.about))] * bool(track.about), span]
        parts += _ways_to_change(definition, name)
        parts += (*_told_ahead("when_full", track.full), *_told_ahead("when_empty", track.empty))
        yield f"field.{name}", line("verbatim", text=titled(name))
        yield f"detail_set.read_back.{name}", line("track_set" + ".shared" * track.shared)
        yield f"detail_set.cleared.{name}", line("track_reset", start=track.start)
        yield f"interview.{name}", line("ask.stat")
        yield f"explain.{name}", line("explained", name=titled(name), parts=parts)
    for name, question in definition.sheet.items():
        yield f"field.{name}", line("field_called", name=spoken(name))
        yield (
            f"interview.{name}",
            _around("ask.own", question, WHO) if question else line("ask.sheet", name=spoken(name)),
        )
    for name, about in definition.things.items():
        parts = [line("about", text=_in_general(about)) if about else line("thing_is_held")]
        yield f"explain.{name}", line("explained", name=titled(thing_called(name)), parts=parts)


def _ways_to_end(definition: Definition) -> Iterator[Line]:
    def ends(outcomes: Iterable[Outcome | None]) -> bool:
        return any(step.verb == "end" for one in outcomes if one for step in one.steps)

    for name, track in definition.tracks.items():
        for key, outcome in (("ended_by.full", track.full), ("ended_by.empty", track.empty)):
            yield from [line(key, name=titled(name))] * ends([outcome])
    for name, move in definition.moves.items():
        yield from [line("ended_by", name=titled(name))] * ends(move.outcomes)
    yield from [line("ended_by.card")] * any(ends(p.cards) for p in definition.piles.values())


def _of_the_game(definition: Definition, name: str, lesson: Mapping[str, Move]) -> Wordings:
    about = [line("about", text=_in_general(definition.about))] * bool(definition.about)
    moves = line("help.moves", moves=[*map(titled, definition.moves)])
    credit = re.sub(r" ?\([^()]*://[^()]*\)| ?\S+://\S+", "", definition.credit)  # it is spoken
    yield f"title.{name}", line("verbatim", text=definition.title)
    yield f"lesson.{PACK}", line("all_of", parts=[*about, moves])
    yield "explain.credit", line("about", text=credit) if credit else line("fact.none")
    for number, (command, move) in enumerate(lesson.items()):
        example = example_of(move, f"{{{OTHER}}}")
        key = f"practice.{PACK}" + f".{command}" * bool(number)
        explained = line("all_of", parts=[line("about", text=titled(move.name)), *_in_brief(move)])
        yield key, _around("try_it", example, OTHER, explained=explained)
    if ways := [*_ways_to_end(definition)]:
        yield "explain.ending", line("ways_to_end", ways=ways)
    if definition.sheet or any(track.is_stat for track in definition.tracks.values()):
        yield "greeting.setup", line("greeting_for_sheets")
    if definition.has_turns:
        for key in ("greeting", "play_began", "turn.between", "turn.scene", "help.between"):
            yield key, line(f"in_turns_{key}")


def wordings_of(
    definition: Definition, name: str, moves: Mapping[str, Move], lesson: tuple[str, ...]
) -> dict[str, Line]:
    """`moves` are by their commands' names."""
    found = dict(_of_the_sheets(definition))
    for command, move in moves.items():
        found |= _of_a_move(command, move)
    if definition.title:
        found |= _of_the_game(definition, name, {command: moves[command] for command in lesson})
    return found
