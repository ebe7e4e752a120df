"""Reads hassil sentence files, so that a fault is reported with its line."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from hassil import IntentData, Intents, parse_sentence

from narrator.errors import BadInputError
from narrator.grammar.graph import Builder, Node, Phrase
from narrator.yaml_file import Entry, as_key, read_yaml

_BLOCK_MAPPINGS = ("slots", "metadata", "requires_context", "excludes_context")


@dataclass(frozen=True)
class SentenceFiles:
    intents: Intents
    sources: Mapping[str, Entry]
    """Where each sentence is written."""
    sections: Sequence[Mapping[str, Entry]]
    """The top level of each file."""

    def listed(self, key: str) -> list[Any]:
        """The items under a key of Narrator's own, from all the files."""
        return [item.plain() for file in self.sections if key in file for item in file[key].items()]

    def graph(self, builder: Builder, sentence: str, data: IntentData, phrase: Phrase) -> Node:
        try:
            return builder.sentence(parse_sentence(sentence), data, phrase)
        except Exception as error:  # hassil reports bad definitions with assorted built-in errors
            raise self.sources[sentence].error(f"cannot use '{sentence}': {error}") from error


def read_sentence_files(paths: Sequence[Path], **more_lists: Any) -> SentenceFiles:
    merged: dict[str, Any] = {
        "language": "en",
        "intents": {},
        "lists": {},
        "expansion_rules": {},
        "skip_words": [],
    }
    sources: dict[str, Entry] = {}
    files = []
    for path in paths:
        root = read_yaml(path)
        files.append(sections := _by_key(root))
        for name, intent in root.required(sections, "intents").mapping().items():
            blocks = intent.required(_by_key(intent), "data").items()
            data = merged["intents"].setdefault(name, {"data": []})["data"]
            data += [_block(block, sources) for block in blocks]
        for key, value in _definitions(sections).items():
            merged[key] |= value
        merged |= _mappings(sections, "settings")
        merged["skip_words"] += _texts(sections, "skip_words")
        if "language" in sections:
            merged["language"] = sections["language"].text()
    merged["lists"] |= more_lists
    try:
        return SentenceFiles(Intents.from_dict(merged), sources, files)
    except Exception as error:  # as above
        raise BadInputError(f"{paths[-1]}: a list or rule is malformed: {error!r}") from error


def _by_key(entry: Entry) -> dict[str, Entry]:
    return {as_key(key): value for key, value in entry.mapping().items()}


def _texts(entries: dict[str, Entry], key: str) -> list[str]:
    return [item.text() for item in entries[key].items()] if key in entries else []


def _block(block: Entry, sources: dict[str, Entry]) -> dict[str, Any]:
    entries = _by_key(block)
    sentences = {item.text(): item for item in block.required(entries, "sentences").items()}
    sources |= sentences
    return (
        {key: entry.plain() for key, entry in entries.items()}
        | _mappings(entries, *_BLOCK_MAPPINGS)
        | _definitions(entries)
        | {"sentences": list(sentences), "required_keywords": _texts(entries, "required_keywords")}
    )


def _mappings(entries: dict[str, Entry], *keys: str) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key in filter(entries.__contains__, keys):
        if not entries[key].is_mapping:
            raise entries[key].error(f"'{key}' takes 'key: value' lines.")
        found[key] = entries[key].plain()
        if key == "requires_context":  # here a blank stands for any value
            pairs = entries[key].pairs()
            found[key] |= {name.text(): None for name, value in pairs if value.is_blank}
    return found


def _definitions(entries: dict[str, Entry]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    if rules := entries.get("expansion_rules"):
        found["expansion_rules"] = {name: rule.text() for name, rule in rules.mapping().items()}
    if lists := entries.get("lists"):
        found["lists"] = {name: _list(entry) for name, entry in lists.mapping().items()}
    return found


def _list(entry: Entry) -> dict[str, Any]:
    entries = entry.mapping(("values", "range", "wildcard"))
    if "values" not in entries:
        return {key: value.plain() for key, value in entries.items()}
    values: list[Any] = []
    for item in entries["values"].items():
        if item.is_mapping:
            parts = _by_key(item)
            value = {"in": item.required(parts, "in").text()}
            value |= {"out": parts["out"].plain()} if "out" in parts else {}
            values.append(value | _mappings(parts, "context"))
        else:
            values.append(item.text())
    return {"values": values}
