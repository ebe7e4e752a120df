"""Reads dice as people write and say them: "2d6+3", "a twenty-sider with advantage"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from narrator.grammar.word_lists import phrases, spellings
from narrator.language.numbers import is_number, with_numbers
from narrator.messages import Slots

_PLAIN_SIDES = 6
_BETWEEN = ("of", "more", "ordinary", "plain", "regular", "dice", "die")
"""What may stand between a count and the kind of die."""
_FUDGE_DICE, _FUDGE_SIDES = 4, 3
_FACES = r"(?:an? )?\d+(?: s)?(?:(?: and| or)?(?: an?)? \d+(?: s)?){0,9}"


@dataclass
class _Handful:
    start: int
    end: int
    sides: Any = None
    count: Any = None
    fudge: bool = False


def read_dice(text: str) -> list[Slots]:
    """The slots of each roll. Dice that are joined by "plus" are one roll."""
    items = _items(text)
    handfuls = list(_handfuls(items)) or [_Handful(0, 0)]
    rolls: list[dict[str, Any]] = []
    for handful, following in zip(handfuls, [*handfuls[1:], None], strict=True):
        count = (_FUDGE_DICE if handful.fudge else 1) if handful.count is None else handful.count
        sign = spellings("signs").get(items[handful.start - 1]) if rolls else None
        sides = _PLAIN_SIDES if handful.sides is None else handful.sides
        if sign and not handful.fudge:
            rolls[-1]["more"] = (*rolls[-1].get("more", ()), (int(sign) * count, sides))
        else:
            said = {"count": count, "sides": handful.sides, "fudge": handful.fudge or None}
            rolls.append({slot: value for slot, value in said.items() if value is not None})
        before = items[: handful.start] if handful is handfuls[0] else []
        around = [*before, "", *items[handful.end : following.start if following else None]]
        _qualify(rolls[-1], around)
    return list(rolls)


def read_dice_as_a_reply(text: str) -> list[Slots]:
    """With no request to roll, the words must themselves give a number of dice or of sides."""
    said = any(h.count is not None or h.sides is not None for h in _handfuls(_items(text)))
    return read_dice(text) if said else []


def _items(text: str) -> list[Any]:
    text = re.sub(r"(?i)\btake (away|off)\b", "minus", text)
    text = re.sub(r"(?i)\btwenty(?= \w+ times)", "20", text)  # "a d twenty, six times"
    items = with_numbers(re.sub(r"(?i)\bd ?%|(?<=\d)d%", " d100 ", text))
    meant = (spellings("homophones").get(item) for item in items)
    return [
        word if word in ("roll", "die", "dice") else item
        for item, word in zip(items, meant, strict=True)
    ]


def _handfuls(items: list[Any]) -> Iterator[_Handful]:
    at = 0
    while at < len(items):
        if handful := _kind_at(items, at):
            earlier = handful.start
            while earlier and items[earlier - 1] in _BETWEEN:
                earlier -= 1
            # Straight after the verb, "for" is a misheard four.
            before = 4 if items[:earlier][-2:] == ["roll", "for"] else items[earlier - 1]
            if earlier and (count := _count(before)) is not None:
                handful.start, handful.count = earlier - 1, count
            yield handful
        at = handful.end if handful else at + 1


def _count(item: Any) -> Any:
    named = spellings("amounts").get(item) or spellings("number_homophones").get(item)
    return item if is_number(item) else int(named) if named and item not in ("no", "for") else None


def _kind_at(items: list[Any], at: int) -> _Handful | None:
    item, rest = items[at], [*items[at + 1 : at + 6], "", "", "", ""]
    dice = phrases("dice_words")
    if item in phrases("fudge") and (item != "fate" or rest[0] in dice):
        return _Handful(at, at + 1 + (rest[0] in dice), _FUDGE_SIDES, fudge=True)
    if item in phrases("percentile"):
        return _Handful(at, at + 1 + (rest[0] in dice), 100)
    if item in ("d", "dee") and (sides := _count(rest[0]) if rest[0] != "for" else 4) is not None:
        return _Handful(at, at + 2 + (rest[1] in ("dice", "die")), sides)
    if is_number(item) and rest[0] in phrases("sided"):
        return _Handful(at, at + 2 + (rest[1] in dice), item)
    if item in ("dice", "die", "dices", "bones"):
        described = next(
            (n for n in range(4) if is_number(rest[n]) and rest[n + 1] in phrases("sided")), None
        )
        if described is not None and rest[0] != "and":  # "a die with twelve sides"
            return _Handful(at, at + described + 3, rest[described])
        later = any(
            _kind_at(items, n)
            for n in range(at + 1, min(at + 4, len(items)))
            if items[n] in ("d", "dee")
        )
        return None if later and "and" not in rest[:3] else _Handful(at, at + 1)
    return None


def _qualify(roll: dict[str, Any], items: list[Any]) -> None:
    """Adds what the words around a handful say of it."""
    counts = roll["count"] == 1 or phrases("counting").within(items)
    terms, items = _terms(items)
    for at, item in enumerate(items):
        before, after = items[max(0, at - 3) : at], [*items[at + 1 : at + 3], "", ""]
        if item in spellings("signs"):
            if is_number(number := after[after[0] in ("a", "of", "on")]):
                roll["modifier"] = roll.get("modifier", 0) + int(spellings("signs")[item]) * number
        elif item in spellings("extremes"):
            if roll["count"] == 1 and "times" in terms and not item.endswith("advantage"):
                roll["count"] = terms.pop("times")[0]  # "a d20 twice, and keep the best"
            _keep(roll, item, before, after[0])
    sides = roll.get("sides", _PLAIN_SIDES)
    for term, numbers in terms.items():
        low, high = min(numbers, default=sides), max(numbers, default=sides)
        if term == "times":
            roll[term] = low
        elif numbers and high - low >= len(numbers):
            continue  # faces with gaps between them
        elif term.startswith("explode"):
            roll.setdefault("explode", (low, high if term == "explode" else sides))
        elif counts and high <= sides and not roll.keys() & {"modifier", "more", "keep", "fudge"}:
            ranges = {"at_least": (low, sides), "above": (low + 1, sides), "among": (low, high)}
            ranges |= {"at_most": (1, high), "below": (1, high - 1)}
            roll.setdefault("hits", ranges[term])


def _terms(items: list[Any]) -> tuple[dict[str, list[int]], list[Any]]:
    """The numbers in each of the `dice_terms` that is used, and the words that are left."""
    said, terms = " ".join(str(spellings("dice_numbers").get(item, item)) for item in items), {}
    for wording, term in spellings("dice_terms").items():
        pattern = wording.replace("#", r"(\d+)" if term == "times" else _FACES)
        # A number beside a sign is a modifier.
        before = r"(?<!plus )(?<!minus )" * wording.startswith("#")
        after = r"(?! \d)" * wording.endswith("plus")
        found = re.search(rf"(?<![\w.]){before}{pattern}{after}(?![\w.])", said)
        if found and term not in terms:
            terms[term] = [int(number) for number in re.findall(r"\d+", found[0])]
            said = said.replace(found[0], ",", 1)
    return terms, [int(w) if w.isdigit() else float(w) if "." in w else w for w in said.split()]


def _keep(roll: dict[str, Any], word: str, before: list[Any], after: Any) -> None:
    extreme = spellings("extremes")[word]
    number = next((n for n in (after, *before[-1:]) if is_number(n)), 1)
    roll["count"] = max(roll["count"], 2)
    if word in phrases("dropping"):
        number = roll["count"] - number
    elif phrases("dropping").within(before) and not word.endswith("advantage"):
        extreme, number = "lowest" if extreme == "highest" else "highest", roll["count"] - number
    roll["keep"] = extreme
    if number != 1 and not word.endswith("advantage"):
        roll["kept"] = number
