"""The mistakes that a schema cannot see: a name that means nothing, a sum that cannot be done."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Any

from narrator import limits
from narrator.errors import likely_fix
from narrator.games.homebrew.definition import (
    BLANK,
    NUMBER,
    OTHER,
    VERBS,
    WHO,
    Document,
    Sum,
    band_of,
    blanks_of,
    roll_of,
    track_of,
)
from narrator.games.homebrew.formulas import formula
from narrator.games.homebrew.scope import OF_A_ROLL, OF_EVERYONE, OF_THE_TABLE
from narrator.games.homebrew.shape import Draft, Place, name_of
from narrator.grammar.tokens import words_of
from narrator.rules.cast import name_problem
from narrator.rules.fields import Field

NAMED_PARTS = ("tracks", "stats", "sheet", "things", "decks", "tables")
_IN_SUMS = (WHO, OTHER, NUMBER, *OF_EVERYONE, *OF_A_ROLL, *OF_THE_TABLE, "and", "or", "not")
_OF_A_COMMAND = ("each", "absent", "rolled", "face", "agreed", "overrules", "unheeded")
_SOMEBODY = ("name", "player", "character", "me", "you", "target")
_DICE_IN_A_SUM = "A move rolls one kind of dice, under 'roll:'. In a sum, 'roll' is the result."
_HOW_TO_SUM = "Use whole numbers, names, + - * /, < <= = >= >, and, or, not, min(a, b), max(a, b)."


@dataclass(frozen=True)
class Surroundings:
    """What a file's names must not clash with, and what they may lean on."""

    taken: Collection[str]
    """Keys that a table file has a use for."""
    moves: Collection[str] = ()
    """Those of the built-in game that house rules are added to."""
    numbers: tuple[Field, ...] = ()
    """That game's, which house rules may read and change."""


@dataclass(frozen=True)
class _Known:
    """What may be named at one place in the file."""

    other: bool = False
    numbers: frozenset[str] = frozenset()
    choices: frozenset[str] = frozenset()
    tracks: frozenset[str] = frozenset()
    """The choices whose every word is a track."""


class Checker:
    def __init__(self, draft: Draft, whole: Document, around: Surroundings) -> None:
        """`whole` is the draft, with any game that it adds to."""
        self._draft, self._around = draft, around
        self._parts = {part: whole.get(part) or {} for part in (*NAMED_PARTS, "moves")}
        tracks = self._parts["tracks"] | self._parts["stats"]
        self._shared = {name for name, t in tracks.items() if (t or {}).get("of") == "table"}
        self._shared |= {field.name for field in around.numbers if field.of == "table"}
        self._tracks = {*tracks, *(field.name for field in around.numbers)}
        self._piles = {*self._parts["decks"], *self._parts["tables"]}
        self._hers = (self._tracks - self._shared) | {*self._parts["things"]}

    def check(self) -> None:
        self._names()
        for part in ("tracks", "stats"):
            for place, track in self._each(part):
                self._track(place, track)
        for place, question in self._each("sheet"):
            self._blanks(place, question, [WHO])
        for part in ("decks", "tables"):
            for place, cards in self._each(part):
                for number, card in enumerate(cards):
                    self._outcome((*place, number), card, _Known(other=True))
        for name, move in (self._draft.document.get("moves") or {}).items():
            if move and self._draft.is_whole(("moves", name, "choose")):
                self._move(("moves", name), move)
        self._examples()
        for place, ending in self._each("ending"):
            self._sum((*place, "if"), ending.get("if", 1), _Known())
            self._prose((*place, "say"), ending["say"], _Known())
        for place, sheet in self._each("ready_made"):
            self._character(place, sheet)
        players = {place[1]: count for place, count in self._each("players")}
        if players.get("min", 1) > players.get("max", limits.PLAYERS):
            self._draft.wrong(("players",), "'min' is more than 'max'. Swap them.")

    def _each(self, part: str) -> Iterator[tuple[Place, Any]]:
        return self._within((), self._draft.document, part)

    def _within(self, place: Place, owner: Document, part: str) -> Iterator[tuple[Place, Any]]:
        """Each entry that could be read."""
        given = owner.get(part) or {}
        for key, value in given.items() if isinstance(given, dict) else enumerate(given):
            if self._draft.is_whole((*place, part, key)):
                yield (*place, part, key), value

    def _names(self) -> None:
        for part in (*NAMED_PARTS, "moves"):
            for name in self._draft.document.get(part) or ():
                if problem := self._clash(part, name):
                    self._draft.wrong((part, name), f"{problem} Choose another name.")

    def _clash(self, part: str, name: str) -> str:
        if not any(map(str.isalpha, name)):
            return "this name has no letters, so nobody could say it."
        if part == "moves":
            return f"the game already has a move '{name}'." * (name in self._around.moves)
        if name in (*_IN_SUMS, *self._around.taken):
            return f"Narrator already has a use for the name '{name}'."
        twins = (other for other in NAMED_PARTS if other != part and name in self._parts[other])
        return next((f"'{name}' is also one of the {twin}." for twin in twins), "")

    def _track(self, place: Place, given: Document) -> None:
        track = track_of("", given, False)
        if track.least > track.most:
            self._draft.wrong((*place, "min"), "'min' is more than 'max'. Swap them.")
        elif not track.least <= track.start <= track.most:
            wanted = f"from {track.least} to {track.most}"
            self._draft.wrong(
                (*place, "start"), f"'start' must be {wanted}, as 'min' and 'max' say."
            )
        if "full" in given and "max" not in given:
            self._draft.wrong((*place, "full"), "a track with no 'max' is never full. Add one.")
        for end in ("full", "empty"):
            self._outcome((*place, end), given.get(end, {}), _Known())

    def _move(self, place: Place, move: Document) -> None:
        choices = move.get("choose", {})
        for slot in choices:
            if slot in (*_IN_SUMS, *_OF_A_COMMAND, *self._tracks, *self._hers, *self._piles):
                problem = f"'{slot}' already means something. Give the choice another name."
                self._draft.wrong((*place, "choose", slot), problem)
        for where, example in self._within(place, move, "examples"):
            self._example(where, example, [WHO, OTHER, NUMBER, *choices])
        blanks = {OTHER, NUMBER}  # the benefit of the doubt
        if "examples" in move and self._draft.is_whole((*place, "examples")):
            blanks = {blank for example in move["examples"] for blank in blanks_of(example)}
        for where, value in self._within(place, move, "usually"):
            self._usual(where, str(where[-1]), value, choices, blanks)
        tracks = frozenset(slot for slot, words in choices.items() if {*words} <= self._tracks)
        known = _Known(OTHER in blanks, tracks | ({NUMBER} & blanks), frozenset(choices), tracks)
        for where, need in self._within(place, move, "needs"):
            self._sum((*where, "if"), need["if"], known)
            self._prose((*where, "else"), need["else"], known)
        if "roll" in move:
            if self._draft.is_whole((*place, "roll")):
                self._roll((*place, "roll"), move["roll"], known)
            known = replace(known, numbers=known.numbers | {*OF_A_ROLL})
        elif "outcomes" in move:
            self._draft.wrong(
                (*place, "outcomes"), "nothing is rolled. Add a line such as 'roll: 2d6'."
            )
        self._bands((*place, "outcomes"), move.get("outcomes") or {}, known)
        self._outcome(place, move, known)

    def _example(self, place: Place, example: str, blanks: list[str]) -> None:
        self._blanks(place, example, blanks)
        if {"{", "}"} & {*(rest := BLANK.sub(" ", example))}:
            self._draft.wrong(place, _UNPAIRED)
        elif not words_of(rest):
            self._draft.wrong(place, "this example has no words. Write what a player would say.")

    def _examples(self) -> None:
        owners: dict[tuple[str, ...], str] = {}
        for name, move in self._parts["moves"].items():
            examples = move.get("examples", ()) if self._draft.is_whole(("moves", name)) else ()
            for number, example in enumerate(examples):
                if (owner := owners.setdefault(words_of(example), name)) != name:
                    problem = f"this is also an example of '{owner}'. Reword one of them."
                    self._draft.wrong(("moves", name, "examples", number), problem)
        if len(owners) > limits.EXAMPLES:
            self._draft.wrong(
                ("moves",), f"more than the limit of {limits.EXAMPLES} examples in all."
            )

    def _usual(
        self, place: Place, slot: str, value: Any, choices: Document, blanks: Collection[str]
    ) -> None:
        if slot in choices:
            if (word := name_of(str(value))) not in choices[slot]:
                self._draft.wrong(
                    place, f"'{value}' is not a choice. {likely_fix(word, choices[slot])}"
                )
        elif slot != NUMBER or NUMBER not in blanks:
            problem = f"the move has no blank {{{slot}}}. Put it in an example, or under 'choose:'."
            self._draft.wrong(place, problem)
        elif not (isinstance(value, int) and 0 <= value <= limits.TRACK):
            self._draft.wrong(place, f"'{NUMBER}' takes a whole number from 0 to {limits.TRACK:,}.")

    def _roll(self, place: Place, given: str | Document, known: _Known) -> None:
        try:
            roll = roll_of(given)
        except ValueError:
            self._draft.wrong(
                place, "write a roll as '2d6 + might', or {dice: skill, keep: highest}."
            )
            return
        countable = isinstance(roll.dice, str) or 1 <= roll.dice <= limits.DICE
        if not (countable and 2 <= roll.sides <= limits.SIDES):
            wanted = f"1 to {limits.DICE} dice, with 2 to {limits.SIDES:,} sides"
            self._draft.wrong(place, f"a roll takes {wanted}.")
        if roll.hits and (roll.keep != "all" or roll.hits > roll.sides):
            self._draft.wrong(place, "'hits' takes a face of the die, and goes without 'keep'.")
        self._sum((*place, "dice"), roll.dice, known)
        self._sum((*place, "plus"), roll.plus, known)

    def _bands(self, place: Place, outcomes: Document, known: _Known) -> None:
        bands = {}
        for written, outcome in outcomes.items():
            try:
                bands[written] = band_of(written)
            except ValueError:
                problem = f"write '{written[:40]}' as the rolls that bring it: 10+, 7-9, 6- or 6."
                self._draft.wrong((*place, written), problem)
            self._outcome((*place, written), outcome, known)
        for one, other in combinations(bands, 2):
            if bands[one][0] <= bands[other][1] and bands[other][0] <= bands[one][1]:
                self._draft.wrong(
                    (*place, other), f"'{other}' overlaps '{one}'. Narrow one of them."
                )

    def _outcome(self, place: Place, outcome: str | Document, known: _Known) -> None:
        if isinstance(outcome, str):
            self._prose(place, outcome, known)
            return
        for where, text in self._within(place, outcome or {}, "say"):
            self._prose(where, text, known)
        for where, step in self._within(place, outcome or {}, "do"):
            self._step(where, step, known)

    def _step(self, place: Place, step: Document, known: _Known) -> None:
        verbs = [verb for verb in VERBS if verb in step]
        if len(verbs) > 1 or not (verbs or "say" in step):
            fix = "Start each with '- '." if verbs else "An example is {add: 1, track: heat}."
            self._draft.wrong(place, f"a step has one of {', '.join(VERBS)} or say. {fix}")
            return
        verb = "".join(verbs)
        for key, users in {"track": VERBS[:2], "of": VERBS[:2], "to": ("give",)}.items():
            if key in step and verb not in users:
                fix = (
                    "Write 'of' in its place."
                    if key == "to" and verb in VERBS[:2]
                    else "Remove it."
                )
                self._draft.wrong((*place, key), f"'{key}' goes with {' or '.join(users)}. {fix}")
        self._sum((*place, "if"), step.get("if", 1), known)
        self._outcome(place, {"say": step.get("say", ())}, known)
        if OTHER in (step.get("of"), step.get("to")) and not known.other:
            self._draft.wrong(place, _NO_OTHER)
        if verb in ("add", "set"):
            self._sum((*place, verb), step[verb], known)
            self._changed(place, step, known)
        elif verb == "give":
            self._one_of((*place, verb), step[verb], self._parts["things"], "thing")
        elif verb == "draw":
            self._one_of((*place, verb), step[verb], self._piles, "deck")
        elif verb == "end":
            self._prose((*place, verb), step[verb], known)

    def _changed(self, place: Place, step: Document, known: _Known) -> None:
        if not (name := step.get("track")):
            self._draft.wrong(place, "'track' is missing. Add 'track: ...' to say what changes.")
        elif name in self._shared and step.get("of", "table") != "table":
            self._draft.wrong(place, f"'{name}' is the table's. Remove 'of: {step['of']}'.")
        elif name in self._hers and step.get("of") == "table":
            self._draft.wrong(
                place, f"each character has her own '{name}'. Add 'of: table' to the track."
            )
        else:
            self._one_of((*place, "track"), name, self._tracks | known.tracks, "track")

    def _one_of(self, place: Place, name: str, known: Collection[str], kind: str) -> None:
        if name not in known:
            fix = likely_fix(name, known) if known else f"Add it under '{kind}s:'."
            self._draft.wrong(place, f"there is no {kind} '{name}'. {fix}")

    def _numbers(self, known: _Known) -> set[str]:
        hers = self._hers | known.tracks
        return {
            *(*self._tracks, *hers, *self._piles, *known.numbers, *OF_THE_TABLE),
            *(
                f"{whose}.{name}"
                for whose in (OTHER, *OF_EVERYONE)[not known.other :]
                for name in hers
            ),
        }

    def _sum(self, place: Place, written: Sum, known: _Known) -> None:
        try:
            names = formula(written).names
        except ValueError:
            spaced = (
                n for n in self._hers | self._tracks if n.replace("_", " ") in str(written).lower()
            )
            how = _DICE_IN_A_SUM if re.search(r"(?i)\b\d*d\d", str(written)) else _HOW_TO_SUM
            fix = next((f"Write '{name}' as one word." for name in spaced if "_" in name), how)
            self._draft.wrong(place, f"cannot work out '{str(written)[:80]}'. {fix}")
            return
        numbers = self._numbers(known)
        for name in (name for name in names if name not in numbers):
            self._draft.wrong(
                place, _unknown(name, numbers, known, f"there is no number '{name}'.")
            )

    def _prose(self, place: Place, text: str, known: _Known) -> None:
        sheet = [*self._parts["sheet"]]
        others = [OTHER, *(f"{OTHER}.{name}" for name in sheet)] * known.other
        allowed = [WHO, *sheet, *others, *known.choices, *self._numbers(known)]
        self._blanks(place, text, allowed)
        halves = re.findall(r"\{([\w.]+)|([\w.]+)\}", BLANK.sub(" ", text))
        if any("".join(half) in allowed for half in halves):  # any other brace is just a brace
            self._draft.wrong(place, _UNPAIRED)

    def _blanks(self, place: Place, text: str, allowed: Collection[str]) -> None:
        for blank in (blank for blank in blanks_of(text) if blank not in allowed):
            known = _Known(other=OTHER in allowed)
            self._draft.wrong(
                place, _unknown(blank, allowed, known, f"there is no blank {{{blank[:40]}}}.")
            )

    def _character(self, place: Place, sheet: Mapping[str, Any]) -> None:
        if name_problem(str(place[-1])):
            self._draft.wrong(place, "this cannot be a character's name. Choose another.")
        tracks = {**self._parts["tracks"], **self._parts["stats"]}
        known = {*tracks, *self._parts["sheet"], "about"} - self._shared
        for key, value in sheet.items():
            if key not in known:
                self._draft.wrong(
                    (*place, key), f"a sheet has no '{key}'. {likely_fix(key, known)}"
                )
            elif key not in tracks:
                if len(str(value)) > limits.DETAIL_CHARACTERS:
                    problem = f"longer than the limit of {limits.DETAIL_CHARACTERS:,} characters."
                    self._draft.wrong((*place, key), problem)
            elif self._draft.is_whole(("tracks", key)) and self._draft.is_whole(("stats", key)):
                track = track_of(key, tracks[key], False)
                if not (isinstance(value, int) and track.least <= value <= track.most):
                    wanted = f"a whole number from {track.least} to {track.most}"
                    self._draft.wrong((*place, key), f"'{key}' takes {wanted}.")


_UNPAIRED = "the braces do not pair up. Write a blank as {other}."
_NO_OTHER = "there is no other character here. A move has one if its examples hold {other}."


def _unknown(name: str, allowed: Collection[str], known: _Known, problem: str) -> str:
    if name.partition(".")[0] == OTHER and not known.other:
        return _NO_OTHER
    if name in OF_A_ROLL:
        return f"{problem} Only a move with a 'roll:' has it, and not in 'needs:'."
    if name == NUMBER:
        return f"{problem} A move has one if its examples hold {{{NUMBER}}}."
    if name in _SOMEBODY and WHO in allowed:
        return f"{problem} Write {{{WHO}}} for the one who acts, or {{{OTHER}}} for another."
    plain = [other for other in allowed if "." in name or "." not in other]
    return f"{problem} {likely_fix(name, plain)}"
