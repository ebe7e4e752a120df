"""Writes docs/phrases.md from the grammars: python -m script.phrase_reference"""

from pathlib import Path

import yaml

from narrator.games.catalogue import GAMES, JOINS
from narrator.paths import GRAMMARS, pack_files

PAGE = Path(__file__).parent.parent / "docs" / "phrases.md"
INTRODUCTION = """# Phrase reference

Generated from `grammars/` by `python -m script.phrase_reference`; a test keeps it current. For
plain examples, see each game's page.

`(a|b)` is a choice, `[a]` is optional, `<a>` is one of the rules that end each section, and
`{list:slot}` is a name, a number or a listed word. `{subject}` is "I" or a character.
"""
ROLES = {
    "move": "Anywhere in talk",
    "detail": "Near that, or as a reply",
    "addressed": 'After "Narrator"',
    "alias": 'Short form, after "Narrator" or a typed `/`',
    "alone": "As a whole utterance",
    "introduction": "To open an utterance",
    "reply": "As a reply to its question",
    "interjection": "While any question is open",
    "aside": "In addressing a player",
}


def section(name):
    grammar = {"intents": {}, "expansion_rules": {}, "lists": {}}
    for path in pack_files(GRAMMARS, name):
        loaded = yaml.load(path.read_bytes(), yaml.BaseLoader)
        grammar = {key: part | loaded.get(key, {}) for key, part in grammar.items()}
    yield f"## {name.replace('_', ' with ').capitalize()}"
    for command, intent in grammar["intents"].items():
        yield f"### `{command}`"
        for role, heading in ROLES.items():
            blocks = [
                block
                for block in intent["data"]
                if block.get("metadata", {}).get("role", "move") == role
            ]
            if blocks:
                yield f"{heading}:\n\n" + "\n".join(
                    f"- `{text}`" for block in blocks for text in block["sentences"]
                )
    rules = [f"- `<{rule}>`: `{text}`" for rule, text in grammar.get("expansion_rules", {}).items()]
    for listed, values in grammar.get("lists", {}).items():
        spoken = [
            value["in"] if isinstance(value, dict) else value for value in values.get("values", ())
        ]
        rules.append(
            f"- `{{{listed}}}`: " + (", ".join(f"`{text}`" for text in spoken) or "any words")
        )
    if rules:
        yield "### Rules and lists\n\n" + "\n".join(rules)


def reference():
    names = ["table", *GAMES, *(join.name for join in JOINS.values()), "homebrew"]
    return INTRODUCTION + "".join(f"\n{part}\n" for name in names for part in section(name))


if __name__ == "__main__":
    PAGE.write_text(reference(), encoding="utf-8")
