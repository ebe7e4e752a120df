"""Reads YAML into the shape that the schema asks for, and keeps each mistake with its line."""

import json
import re
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from functools import cache
from typing import TYPE_CHECKING, Any

from narrator.errors import BadInputError, likely_fix
from narrator.games.homebrew.definition import BLANK
from narrator.paths import ASSETS
from narrator.yaml_file import Entry, as_key

if TYPE_CHECKING:
    from jsonschema import ValidationError

Place = tuple[str | int, ...]
Schema = Mapping[str, Any]
SCHEMA_FILE = ASSETS / "game.schema.json"
_LOWERING = ("subtract", "sub", "remove", "lose", "spend", "minus", "take", "reduce")
_MOST_TOLD = 50
_NAME = {"$ref": "#/$defs/name"}
_WHOLE = re.compile(r"[-+−–]?\d{1,18}(\.0+)?")


@cache
def schema() -> Schema:
    found: Schema = json.loads(SCHEMA_FILE.read_text(encoding="utf-8"))
    return found


def name_of(text: str) -> str:
    """One spelling for the name of a move, a track or the like."""
    return re.sub(r"[\W_]+", "_", as_key(text).replace("'", "")).strip("_")


def _with_tidy_blanks(text: str) -> str:
    def tidied(blank: re.Match[str]) -> str:
        return "{" + as_key(re.sub(r"'s ", ".", blank[1].strip())).removeprefix("who.") + "}"

    return BLANK.sub(tidied, re.sub(r"\{(\{[^{}]*\})\}", r"\1", text))


class Draft:
    """A file's contents so far, and what is wrong with them."""

    def __init__(self, root: Entry, wanted: Schema, only: frozenset[str] | None = None) -> None:
        """Given `only`, any other key at the top is somebody else's to read."""
        self._entries: dict[Place, Entry] = {(): root}
        self._mistakes: dict[str, int] = {}
        self._unread: set[Place] = set()
        self._only = only
        self.document: dict[str, Any] = self._mapping(root, wanted, ())
        self._validate(wanted)

    def entry(self, place: Place) -> Entry:
        """The nearest thing to it that the file has."""
        return self._entries.get(place) or self.entry(place[:-1])

    def has(self, place: Place) -> bool:
        return place in self._entries

    def wrong(self, place: Place, problem: str) -> None:
        entry = self.entry(place)
        self._mistakes[str(entry.error(problem))] = entry.line

    def is_whole(self, place: Place) -> bool:
        """Nothing in it, or that holds it, was too wrong to read."""
        return not any(bad[: len(place)] == place[: len(bad)] for bad in self._unread)

    def refuse_if_wrong(self) -> None:
        if told := sorted(self._mistakes, key=self._mistakes.__getitem__):
            more = [f"There are {len(told) - _MOST_TOLD} more."] * (len(told) > _MOST_TOLD)
            raise BadInputError("\n".join([*told[:_MOST_TOLD], *more]))

    def _value(self, entry: Entry, given: Schema, place: Place) -> Any:
        """None if it cannot be read."""
        wanted = schema()["$defs"][given["$ref"].rpartition("/")[2]] if "$ref" in given else given
        kinds = wanted.get("type", "string")
        try:
            if "array" in kinds:
                return self._list(entry, wanted, place)
            if "object" in kinds and not ("string" in kinds and _is_words(entry)):
                if not (entry.is_blank or entry.is_mapping):
                    raise entry.error(_how_to_write(place, wanted))
                return {} if entry.is_blank else self._mapping(entry, wanted, place)
            if "enum" in wanted or given.get("$ref") == _NAME["$ref"]:
                return name_of(_words(entry))
            if "boolean" in kinds:
                return entry.truth()
            if "integer" in kinds and _WHOLE.fullmatch(_words(entry)):
                return int(re.sub("[−–]", "-", entry.text()).partition(".")[0])
            return "" if entry.is_blank else _with_tidy_blanks(_words(entry))
        except BadInputError as mistake:
            self._mistakes[str(mistake)] = entry.line
            self._unread.add(place)
            return None

    def _list(self, entry: Entry, wanted: Schema, place: Place) -> list[Any]:
        if wanted["items"] == _NAME:
            items = entry.listed(r",(?: or )?| or ")
        else:  # one text alone is one thing to say, but several lines are several examples
            items = entry.items() if "string" in wanted["type"] else entry.listed(r"$^")
        self._entries |= {(*place, number): item for number, item in enumerate(items)}
        return [self._value(item, wanted["items"], (*place, n)) for n, item in enumerate(items)]

    def _mapping(self, entry: Entry, wanted: Schema, place: Place) -> dict[str, Any]:
        known, found = wanted.get("properties", {}), dict[str, Any]()
        for key, value, borrowed in _pairs(entry):
            name = name_of(key.text()) if known or "propertyNames" in wanted else key.text()
            if not place and self._only is not None and name not in self._only:
                continue
            if name in found:
                if not borrowed:
                    self._mistakes[str(key.error(f"'{name}' is given twice. Remove one."))] = (
                        key.line
                    )
                continue
            self._entries[*place, name] = key
            if known and name not in known:
                self.wrong((*place, name), _unknown_key(key.text(), value, wanted))
                # Reading on as if it were spelt right finds the mistakes under it, and no echoes.
                meant = get_close_matches(name, known.keys() - found.keys(), n=1, cutoff=0.75)
                if not meant:
                    self._unread.add((*place, name))
                    continue
                self._entries[*place, (name := meant[0])] = key
            if not (known and value.is_blank):
                inner = known[name] if known else wanted["additionalProperties"]
                found[name] = self._value(value, inner, (*place, name))
        return found

    def _validate(self, wanted: Schema) -> None:
        from jsonschema import Draft202012Validator  # slow to import, and a save does not need it

        unread = frozenset(self._unread)
        for error in Draft202012Validator(wanted).iter_errors(self.document):
            place = tuple(error.absolute_path)
            is_missing = error.validator == "required"
            is_echo = is_missing and any(bad[:-1] == place for bad in unread)
            if error.instance is not None and not is_echo:
                self.wrong(place, _in_plain_words(error))
                self._unread.add((*place, "") if is_missing else place)


def _pairs(entry: Entry) -> Iterator[tuple[Entry, Entry, bool]]:
    """Its own, and then those that it borrows with `<<`."""
    pairs = entry.pairs()
    yield from ((key, value, False) for key, value in pairs if key.text() != "<<")
    for source in (s for key, value in pairs if key.text() == "<<" for s in value.items()):
        yield from ((key, value, True) for key, value, _ in _pairs(source))


def _lone_blank(entry: Entry) -> str:
    """To YAML, `{other}` without quotes is a mapping."""
    pairs = entry.pairs() if entry.is_mapping and entry.is_in_brackets else []
    return f"{{{pairs[0][0].text()}}}" if len(pairs) == 1 and pairs[0][1].is_blank else ""


def _is_words(entry: Entry) -> bool:
    return not entry.is_mapping or bool(_lone_blank(entry))


def _words(entry: Entry) -> str:
    return _lone_blank(entry) or entry.words()


def _how_to_write(place: Place, wanted: Schema) -> str:
    keys = [key for key in wanted.get("properties", ()) if key not in ("about", "if")]
    if isinstance(place[-1], int):
        shown = ", ".join(f"{key}: ..." for key in wanted.get("required", keys[:1]))
        return f"write each item of '{place[-2]}' as keys and values, such as {{{shown}}}."
    if place[:-1] == ("moves",) and place[-1] in wanted["properties"]:
        return f"'{place[-1]}' belongs to a move. Indent it further than the move's name."
    if not keys:
        return f"under '{place[-1]}', start each entry with its name and a colon, and no '- '."
    shown = ", ".join(f"{key}: ..." for key in keys[: 1 if "examples" in keys else 3])
    return (
        f"'{place[-1]}' takes keys and values, such as {{{shown}}}, with a space after each colon."
    )


def _homes(wanted: Schema, home: str) -> Iterator[tuple[str, str]]:
    """Each key of the format, with what it belongs under."""
    for key, inner in wanted.get("properties", {}).items():
        yield key, home
        yield from _homes(inner, f"'{key}:'")
    if isinstance(inner := wanted.get("additionalProperties"), dict):
        yield from _homes(inner, f"a name in {home}")


def _unknown_key(key: str, value: Entry, wanted: Schema) -> str:
    name, parts = name_of(key), schema()["$defs"]
    fix = likely_fix(name, wanted["properties"])
    homes = (
        *_homes(parts["move"], "a move's name"),
        *_homes(parts["steps"]["items"], "'do:', in a step that starts with '- '"),
        *_homes(schema(), ""),
    )
    home = next((home for known, home in homes if known == name), None)
    if home is not None:
        place = f"under {home}" if home else "at the start of a line, with no spaces before it"
        return f"'{key}' is out of place. It belongs {place}."
    if name in _LOWERING and "add" in wanted["properties"]:
        return f"unknown key '{key}'. To lower a track, write 'add: -1'."
    if value.is_mapping and "examples" in (name_of(inner.text()) for inner, _ in value.pairs()):
        return f"'{key}' looks like a move. Indent it under 'moves:', in line with the others."
    if "say" in wanted["properties"] and not fix.startswith("Did you"):
        fix = f"If it is part of some words that hold a comma or a colon, quote them. {fix}"
    return f"unknown key '{key[:80]}'. {fix}"


def _in_plain_words(error: "ValidationError") -> str:
    given, wanted = error.instance, error.validator_value
    key = next((part for part in reversed(error.absolute_path) if isinstance(part, str)), "")
    match error.validator:
        case "required":
            assert isinstance(wanted, list) and isinstance(given, dict)
            missing = next(name for name in wanted if name not in given)
            return (
                f"'{missing}' is missing. Add '{missing}: ...'"
                + f" under '{key}'" * bool(key)
                + "."
            )
        case "enum":
            assert isinstance(wanted, list)
            return f"'{key}' cannot be '{given}'. {likely_fix(str(given), wanted)}"
        case "type":
            return f"'{key}' takes a whole number, not '{str(given)[:80]}'."
        case "minimum" | "maximum":
            if key == "format" and error.validator == "maximum":
                return "this game is written for a newer Narrator. Upgrade to play it."
            end = "least" if error.validator == "minimum" else "most"
            return f"'{key}' can be at {end} {wanted:,}."
        case "maxLength":
            return f"'{str(given)[:30]}…' is longer than the limit of {wanted:,} characters."
        case "minItems" | "minProperties":
            return f"'{key}' needs at least {wanted}. Add what is missing, or remove '{key}'."
    return f"'{key}' has more than the limit of {wanted}."
