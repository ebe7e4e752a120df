"""Plays a table's talk about its characters, and compares the sheets with what was agreed.

A gathering has the `game`, the `lines`, each under its speaker's own name, and the `characters`. A
field gives a number, or the words that its value must hold.
"""

from collections import Counter
from contextlib import closing
from pathlib import Path

import yaml

from narrator.games.catalogue import DEFAULT_GAME
from narrator.messages import Typed
from narrator.session.opening import greet, new_game
from narrator.session.responding import respond
from narrator.storage.settings import Settings
from narrator.storage.table_file import empty_table

OWN = Path(__file__).parents[2] / "benchmarks" / "gatherings"


def typed(session, lines):
    """The JSON record of each line. Any other way of feeding the lines has this form."""
    return [respond(session, Typed(line)).to_json() for line in lines]


def _holds(value, wanted):
    if isinstance(wanted, int):
        return value == wanted
    return all(str(word).lower() in str(value).lower() for word in wanted)


def compare(characters, table, log=lambda fault: None):
    """A blank field is neither filled nor misfilled, and nor is a wrong number."""
    counts = Counter(tables=1, began=int(table.phase != "setup"))
    found = {character.name.lower(): character.details for character in table.players}
    for character in characters:
        fields = {field: wanted for field, wanted in character.items() if field != "name"}
        name = next((name for name in found if character["name"].lower() in name), None)
        sheet = found.pop(name, {})
        counts.update(characters=1, named=int(name is not None), fields=len(fields))
        for field, wanted in fields.items():
            if field in sheet and _holds(sheet[field], wanted):
                counts.update(filled=1)
            else:
                counts.update(misfilled=int(bool(sheet.get(field)) and not isinstance(wanted, int)))
                log(f"{character['name']}: {field} is {sheet.get(field)!r}, not {wanted}")
    for name in found:
        log(f"{name} is invented")
    counts.update(invented=len(found))
    return counts


def overhear(path, feed=typed, log=lambda fault: None):
    gathering = yaml.safe_load(path.read_bytes())
    session = new_game(empty_table(DEFAULT_GAME), "gathering", Settings(), seed=1)
    with closing(session.journal):
        greet(session, resumed=False)
        records = feed(session, gathering["lines"])
    counts = compare(gathering["characters"], session.table, lambda f: log(f"{path.stem}: {f}"))
    unbidden = [
        r for r in records[:-1] if r["said"] and "narrator" not in (r["heard"] or "").lower()
    ]
    for record in unbidden:
        log(f"{path.stem}: '{record['heard']}' drew '{record['said']}'")
    counts.update(lines=len(gathering["lines"]), unbidden=len(unbidden))
    return counts
