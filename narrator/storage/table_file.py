"""Table files: read as set-up events, and written from a game in progress."""

import json
import re
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from dataclasses import field as default
from pathlib import Path
from typing import Any

import yaml

from narrator import limits
from narrator.errors import likely_fix
from narrator.games.catalogue import (
    GAMES,
    TABLE_KEYS,
    additions_to,
    find_game,
    game_defined,
    game_of,
    surroundings,
)
from narrator.games.homebrew.reading import HOUSE_PARTS, Written, is_a_game, read_house_rules
from narrator.grammar.tokens import words_of
from narrator.language.names import Names
from narrator.paths import whole_or_absent
from narrator.rules.cast import name_problem
from narrator.rules.fields import Field
from narrator.rules.game import Game
from narrator.rules.lexicon import phrases_of, wake_word_of
from narrator.rules.table import (
    CharacterJoined,
    DetailSet,
    GameChosen,
    GameDefined,
    PlayBegan,
    Table,
)
from narrator.rules.world import Event, Id, World
from narrator.yaml_file import Entry, as_key, read_yaml, tidy

FORMAT = 1
_HOUSE_RULES = "house_rules"
_BETWEEN_TEXTS = r"(?:,(?!\d{3})|[，、]| [/|•] )(?: and )?"
_BETWEEN_NAMES = r"[,;，、](?: and )?| and | [&/|•] "
_KEY = re.compile(r"(\w+) ?[:=：]")
_AFTER_A_NAME = ("esq", "esquire", "jr", "sr")
_NAME_PROBLEMS = {
    "long": f"is too long. The limit is six words and {limits.NAME_CHARACTERS} characters.",
    "reserved": "is reserved. Choose another name.",
    "unspeakable": "has no letters, so nobody could say it.",
}


@dataclass
class Setup:
    events: list[Event]
    world: World
    written: list[Written] = default(default_factory=list)
    """The game file and the house rules that it was read from."""

    def add(self, event: Event) -> None:
        self.events.append(event)
        self.world = event.evolve(self.world)


def empty_table(
    game: str, additions: tuple[str, ...] = (), written: Sequence[Written] = ()
) -> Setup:
    setup = Setup([], World(), [*written])
    setup.add(GameChosen(game, additions))
    if written:
        setup.add(GameDefined(written[-1].stored))
    return setup


def example_table(game: Game) -> Table:
    if not game.main.ready_made:
        return read_table(game.main.example_table).world[Table]
    setup = Setup([], World())
    for number, (name, sheet) in enumerate(game.main.ready_made.items(), 1):
        setup.add(CharacterJoined(who := Id(f"c{number}"), name))
        for key, value in sheet.items():
            setup.add(
                DetailSet(who, key, value if game.fields[key].kind == "number" else str(value))
            )
    return setup.world[Table]


def read_table(path: Path) -> Setup:
    root = read_yaml(path)
    loose = {as_key(key): value for key, value in root.mapping().items()}
    if is_a_game(root):
        raise root.error(f"this is a game, and not a table file. Try 'narrator play {path}'.")
    if "game" not in loose:
        root.mapping({"game", *_table_keys(_everything())})  # it may be misspelt
    named = root.required(loose, "game")
    try:
        name, written = find_game(named.text(), path.parent)
    except LookupError as problem:
        raise named.error(str(problem)) from None
    for rules in (root, *([loose[_HOUSE_RULES]] if _HOUSE_RULES in loose else ())):
        if rules is not root or HOUSE_PARTS & loose.keys():
            so_far = written[-1].stored if written else ""
            written.append(read_house_rules(rules, so_far, surroundings(name), rules is root))
    additions = tuple(a for a in additions_to(name) if a in loose and loose[a].truth())
    # An addition's keys are accepted while it is off, so that it can be switched by one line.
    widest = game_defined(name, additions_to(name), written[-1].stored if written else "")
    _check_levels(root, widest)
    entries = root.mapping(_table_keys(widest))
    # We write `format`, and what we write is a table that play allowed, however odd or unfinished.
    if as_saved := "format" in entries:
        entries["format"].number(1, FORMAT)
    setup = empty_table(name, additions, written)
    _read_characters(setup, widest, root.required(entries, "characters"), as_saved)
    details = _flattened(entries, widest)
    for key, entry in details.items():
        field = widest.fields[key]
        value = _records(setup, field, entry) if field.kind == "records" else _value(field, entry)
        setup.add(DetailSet(None, key, value))
    for key, wanted in widest.gather(lambda views: views.clashes(setup.world)):
        raise details[key].error(f"'{key}' takes {wanted}.")
    for key, read in _OWN_WORDS.items():
        if key in entries and (value := read(entries[key])):
            setup.add(DetailSet(None, key, value))
    if len(setup.world[Table].players) in widest.main.players:
        setup.add(PlayBegan())
    return setup


def _wake_word(entry: Entry) -> str:
    text = entry.words()
    words = text.split()
    sayable = words and all(any(map(str.isalpha, word)) for word in words)
    if not sayable or len(words) > limits.WAKE_WORDS or len(text) > limits.NAME_CHARACTERS:
        raise entry.error(
            f"'wake_word' takes 1 to {limits.WAKE_WORDS} words with letters in them, and at most "
            f"{limits.NAME_CHARACTERS} characters."
        )
    return text


def _phrases(listed: Entry) -> tuple[tuple[str, str], ...]:
    phrases: dict[tuple[str, ...], tuple[str, str]] = {}
    for phrase, meaning in (pair for item in listed.items() for pair in item.pairs()):
        for side in (phrase, meaning):
            if len(side.words()) > limits.PHRASE_CHARACTERS:
                raise side.error(f"longer than the limit of {limits.PHRASE_CHARACTERS} characters.")
            if side.is_blank or not words_of(side.text()):
                raise phrase.error("write a phrase and its meaning, as 'salts: I take a respite'.")
        if words_of(phrase.text()) in phrases:
            raise phrase.error(f"'{phrase.text()}' is given twice. Remove one.")
        if len(phrases) == limits.PHRASES:
            raise phrase.error(f"more than the limit of {limits.PHRASES} phrases.")
        phrases[words_of(phrase.text())] = (phrase.text(), meaning.text())
    return tuple(phrases.values())


_OWN_WORDS = {"wake_word": _wake_word, "phrases": _phrases}


def _everything() -> Game:
    return Game(tuple(GAMES.values()))


def _table_keys(game: Game) -> set[str]:
    own = {
        field.name.partition(".")[0] for field in game.fields.values() if field.of != "character"
    }
    return own | {*TABLE_KEYS, *HOUSE_PARTS, _HOUSE_RULES}


def _check_levels(root: Entry, game: Game) -> None:
    """Names the place of a key that has lost its indentation."""
    known = _table_keys(game)
    for key, _ in root.pairs():
        for field in () if as_key(key.text()) in known else game.fields.values():
            group, _dot, name = field.name.rpartition(".")
            if name == as_key(key.text()):
                place = f"'{group}:'" if group else "a character, in line with 'name:'"
                raise key.error(f"indent '{key.text()}' under {place}.")


def _flattened(entries: dict[str, Entry], game: Game) -> dict[str, Entry]:
    flat = {key: entry for key, entry in entries.items() if key in game.fields}
    if "switches" in entries:
        switches = [field.name for field in game.fields.values() if field.of == "switch"]
        for key, entry in entries["switches"].mapping(switches).items():
            if flat.setdefault(key, entry) is not entry:
                raise entry.error(f"'{key}' is given twice. Remove one.")
    for key, entry in entries.items():
        if inner := [name.partition(".")[2] for name in game.fields if name.startswith(f"{key}.")]:
            parts = entry.mapping(inner) if entry.is_mapping else {"name": entry}
            flat |= {f"{key}.{part}": value for part, value in parts.items()}
    return flat


def _sheets(listed: Entry, keys: list[str]) -> Iterator[tuple[Entry, dict[str, Entry]]]:
    """Each character's name and details. A name may also stand as the heading of its details."""
    for item in (listed.only_text() or listed).listed(_BETWEEN_NAMES):
        if not item.is_mapping:
            yield item, {}
        elif _has_headings(item, keys):
            for name, sheet in item.pairs():
                entries = {} if sheet.is_blank else sheet.mapping(keys)
                yield entries.get("name", name), entries
        else:
            entries = item.mapping(keys)
            yield item.required(entries, "name"), entries


def _has_headings(item: Entry, keys: list[str]) -> bool:
    return any(sheet.is_mapping for _, sheet in item.pairs()) and all(
        as_key(name.text()) not in (*keys, "<<") and (sheet.is_mapping or sheet.is_blank)
        for name, sheet in item.pairs()
    )


def _read_characters(setup: Setup, game: Game, listed: Entry, as_saved: bool) -> None:
    keys = ["name", *(field.name for field in game.fields.values() if field.of == "character")]
    allowed, sheets = game.main.players, list(_sheets(listed, keys))
    if len(sheets) not in (range(allowed.stop) if as_saved else allowed):
        called = game.main.name if game.main.name in GAMES else game.main.titles[0]
        raise listed.error(
            f"{called} takes {allowed[0]} to {allowed[-1]} characters, "
            f"not {len(sheets)}. List each on a line that starts with '- name:'."
        )
    identity: Callable[[str], Hashable] = str.casefold if as_saved else words_of
    seen: set[Hashable] = set()
    extras: list[tuple[str, Entry]] = []
    for number, (entry, entries) in enumerate(sheets, 1):
        name = entry.words()
        if not as_saved and (run_on := _KEY.match(name)) and as_key(run_on[1]) in keys:
            raise entry.error(f"write '{name[:80]}' as 'key: value', with a space after the colon.")
        if not as_saved and as_key(name) in _AFTER_A_NAME:
            raise entry.error(f"'{name}' is not a character. Quote a name that holds a comma.")
        if problem := name_problem(name):
            raise entry.error(f"the name '{name[:80]}' {_NAME_PROBLEMS[problem]}")
        if identity(name) in seen:
            raise entry.error(f"'{name}' is here twice. Give each character a different name.")
        seen.add(identity(name))
        who = Id(f"c{number}")
        setup.add(CharacterJoined(who, name))
        for key, detail in entries.items():
            if key != "name":
                setup.add(DetailSet(who, key, _value(game.fields[key], detail)))
                if game.fields[key].names and not as_saved:
                    extras += [(one.text(), one) for one in _parts(game.fields[key], detail)]
    for name, entry in extras:
        if identity(name) in seen:
            raise entry.error(f"'{name}' is a player's character. Name someone whom the GM plays.")


def _parts(field: Field, entry: Entry) -> list[Entry]:
    if field.kind != "texts":
        return [entry]
    if field.names:
        return entry.listed(_BETWEEN_NAMES)
    row = entry.only_text() or entry
    has_semicolons = not (row.is_list or row.is_mapping) and ";" in row.text()
    return entry.listed(r";(?: and )?" if has_semicolons else _BETWEEN_TEXTS)


def _value(field: Field, entry: Entry) -> Any:
    if field.kind == "truth":
        return entry.truth()
    is_free = field.kind in ("text", "texts")
    texts = [part.words() if is_free else part.text() for part in _parts(field, entry)]
    try:
        return field.accept(texts if field.kind == "texts" else texts[0])
    except ValueError:
        wanted = {
            "number": f"a whole number from {field.least} to {field.most}",
            "choice": " or ".join(field.choices),
            "text": f"at most {field.longest} characters",
            "texts": f"at most {limits.LIST_ITEMS} items of {field.longest} characters",
        }
        raise entry.error(f"'{field.name}' takes {wanted[field.kind]}.") from None


def _records(setup: Setup, field: Field, listed: Entry) -> tuple[tuple[str, ...], ...]:
    people = game_of(setup.world).people(setup.world)
    names = Names(people)

    def person(entry: Entry) -> str:
        if any(known.name == entry.text() for known in people):
            return entry.text()  # though it may also be part of another's name
        found = names.whole(entry.text())
        if found and len(found.names) == 1:
            return str(found.names[0])
        if found:
            raise entry.error(
                f"'{entry.text()}' could be {' or '.join(found.names)}. Give the full name."
            )
        fix = likely_fix(entry.text(), (known.name for known in people))
        raise entry.error(f"nobody at this table is called '{entry.text()}'. {fix}")

    records = []
    for item in listed.items():
        entries = item.mapping(field.choices)
        source, target, text = (item.required(entries, key) for key in field.choices)
        records.append((person(source), person(target), _value(Field(field.choices[2]), text)))
    return tuple(records)


def write_table(world: World, path: Path) -> None:
    table, game = world[Table], game_of(world)
    present = {person.name for person in game.people(world)}

    document: dict[str, Any] = {"format": FORMAT, "game": table.game}
    document |= dict.fromkeys(table.additions, True)
    document["characters"] = [
        {"name": character.name}
        | {key: value for key, value in character.details.items() if key in game.fields}
        for character in table.players
    ]
    for key, value in table.details.items():
        field = game.fields.get(key)
        group, _, part = key.partition(".")
        if field and field.kind == "records":
            kept = [record for record in value if present.issuperset(record[:2])]
            document[key] = [dict(zip(field.choices, r, strict=True)) for r in kept]
        elif field and part:
            document.setdefault(group, {})[part] = value
        elif field:
            document[key] = value
    if wake_word := wake_word_of(world):
        document["wake_word"] = wake_word
    if phrases := phrases_of(world):
        document["phrases"] = dict(phrases)
    if table.game not in GAMES:  # its file may have changed or gone, so the table has a copy
        document["game"] = f"games/{path.name}"
        _write(json.loads(table.definition), path.parent / document["game"])
    elif table.definition:
        document |= json.loads(table.definition)
    _write(document, path)


def _write(document: dict[str, Any], path: Path) -> None:
    with whole_or_absent(path) as draft:
        text = yaml.safe_dump(_as_read(document), sort_keys=False, allow_unicode=True)
        draft.write_text(text, encoding="utf-8")


def _as_read(value: Any) -> Any:
    """Plain data, with its text as the reader would leave it."""
    if isinstance(value, dict):
        return {_as_read(key): _as_read(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_as_read(item) for item in value]
    return tidy(value) if isinstance(value, str) else value
