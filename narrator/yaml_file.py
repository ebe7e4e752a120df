"""Reads YAML as people write it: every scalar is text, and everything knows its line."""

import json
import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from narrator import limits
from narrator.errors import BadInputError, likely_fix

_QUOTES = str.maketrans("‘’“”", "''\"\"")
_CURLY_QUOTED = re.compile(r"\s*[“‘]([^“‘]*)[”’]\s*")
_JOINERS = "\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}"
"""Invisible, but part of the spelling in Indic and Arabic scripts."""
_LIST_FIX = "Start each item of a list with '- '."
_BULLET = re.compile(r"^\s*([-–—*•]|\d+[.)]) ")
_FIXES = {
    r"\t": "Indent with spaces, not tabs.",
    r"```": "Remove the ``` lines.",
    r"^\s*[*–—•] ": _LIST_FIX,
    r"^[^:]+: +([\"']).*\1, ": "Put a list in brackets, as [one, two].",
    r"[:-] +(\{\w+[:}]\S*|\[[^]]*\]) +\S": "Quote any text that starts with { or [.",
    r"[:-] +[!&*@%`|>]": "Quote any text that starts with one of ! & * @ % ` | >.",
}
_NOT_TEXT = "not UTF-8 text. Save it again as UTF-8."
_LINE_BREAK = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
_NOTHING = ("", "~", "null")
_TRUTHS = {
    **dict.fromkeys(("true", "yes", "y", "on"), True),
    **dict.fromkeys(("false", "no", "n", "off"), False),
}


def tidy(text: str) -> str:
    """One spelling for text that differs only in spaces, quotes or how accents are stored."""
    if not (text.isascii() and text.isprintable()):
        text = unicodedata.normalize("NFC", "".join(map(_printable, text.translate(_QUOTES))))
    return " ".join(text.split())


def _printable(letter: str) -> str:
    if letter.isprintable() or letter in _JOINERS:
        return letter
    return "" if unicodedata.category(letter) == "Cf" else " "  # a soft hyphen divides no word


def as_key(text: str) -> str:
    """One spelling for a key or keyword, whatever its case, spacing or closing full stop."""
    letters = unicodedata.normalize("NFKC", text).casefold().removesuffix(".")
    return re.sub(r"[\s-]+", "_", letters)


@dataclass(frozen=True)
class _Source:
    path: Path
    lines: list[str]

    def line(self, number: int) -> str:
        return "".join(self.lines[number : number + 1])

    def following(self, mark: Any) -> str:
        return self.line(mark.line)[mark.column :]


class Entry:
    """One value of a YAML file, with accessors that name the file and line when it is wrong."""

    def __init__(self, source: _Source, node: yaml.Node) -> None:
        self._source = source
        self._node = node

    def error(self, problem: str) -> BadInputError:
        return BadInputError(f"{self._source.path}, line {self.line}: {problem}")

    @property
    def line(self) -> int:
        return int(self._node.start_mark.line + 1)

    @property
    def is_in_brackets(self) -> bool:
        return bool(getattr(self._node, "flow_style", False))

    @property
    def is_list(self) -> bool:
        return isinstance(self._node, yaml.SequenceNode)

    @property
    def is_mapping(self) -> bool:
        return isinstance(self._node, yaml.MappingNode)

    @property
    def is_blank(self) -> bool:
        node = self._node
        empty = isinstance(node, yaml.ScalarNode) and not node.style and node.value in _NOTHING
        return empty and not self._lost()

    def _lost(self) -> str:
        """Why YAML has dropped some words that were probably meant as part of this text."""
        node, source = self._node, self._source
        if not isinstance(node, yaml.ScalarNode) or node.style:
            return ""
        if sign := re.match(r"!(?!!(str|null)\b)\S*|&(\S+)", source.following(node.start_mark)):
            is_used = sign[2] and any(f"*{sign[2]}" in line for line in source.lines)
            if not is_used:
                return f"YAML drops '{sign[0]}', because of its {sign[0][0]}. Quote the whole text."
        # Where there is no text, "#later" is surely a comment, and "#1 gossip" is not.
        comment = r" +(#[^\s#].*)" if node.value else r" +(#\d.*)"
        if rest := re.match(comment, source.following(node.end_mark)):
            return (
                f"YAML takes '{rest[1][:40].strip()}' for a comment. If it is part of the text, "
                "quote the whole. If not, put a space after the #."
            )
        return ""

    def words(self) -> str:
        """Text in somebody's own words, of which none may be lost."""
        if problem := self._lost():
            raise self.error(problem)
        return self.text()

    def text(self) -> str:
        if not isinstance(self._node, yaml.ScalarNode):
            raise self.error("expected plain text. If it holds a colon or brackets, quote it.")
        # Curly quotes are not quotes to YAML, though they were to the writer.
        quoted = _CURLY_QUOTED.fullmatch(self._node.value)
        return tidy(quoted[1] if quoted else self._node.value)

    def truth(self) -> bool:
        if (word := as_key(self.text())) not in _TRUTHS:
            raise self.error(f"expected true or false, not '{self.text()}'.")
        return _TRUTHS[word]

    def number(self, least: float, most: float) -> float:
        text = self.text()
        if not re.fullmatch(r"[-+]?(\d+\.?\d*|\.\d+)", text) or not least <= float(text) <= most:
            raise self.error(f"expected a number from {least} to {most}, not '{text}'.")
        return float(text)

    def items(self) -> list["Entry"]:
        """A list's items. One value alone is a list of one."""
        if self.is_list:
            items = [Entry(self._source, node) for node in self._node.value]
            return [item for item in items if not item.is_blank]
        return [] if self.is_blank else [self]

    def listed(self, separator: str) -> list["Entry"]:
        """As `items`, but one value alone is split: by its lines, or else at `separator`."""
        node = self._node
        if self.is_in_brackets and (only := self.only_text()):
            return only.listed(separator)  # [one; two]
        if not isinstance(node, yaml.ScalarNode) or self.is_blank:
            return self.items()
        self.words()
        rows = node.end_mark.line - node.start_mark.line
        if node.style == "|" and "\n" in node.value.strip():
            parts = node.value.splitlines()
        elif (not node.style and rows) or (node.style == ">" and rows > 2):
            raise self.error("start each item of this list with '- ', or write [one, two].")
        elif re.match(r"1[.)] ", self.text()):
            parts = re.split(r"[,;]? (?=\d{1,2}[.)] )", self.text())
        else:
            parts = re.split(separator, self.text())
        marks = node.start_mark, node.end_mark
        texts = (_BULLET.sub("", part) for part in parts if part.strip())
        return [Entry(self._source, yaml.ScalarNode(node.tag, text, *marks)) for text in texts]

    def only_text(self) -> "Entry | None":
        """The item of a list that holds one unquoted text and nothing else."""
        items = self.items() if self.is_list else []
        node = items[0]._node if len(items) == 1 else None
        return items[0] if isinstance(node, yaml.ScalarNode) and not node.style else None

    def pairs(self) -> list[tuple["Entry", "Entry"]]:
        if not self.is_mapping:
            raise self.error("expected 'key: value' lines, with a space after each colon.")
        return [(Entry(self._source, k), Entry(self._source, v)) for k, v in self._node.value]

    def mapping(self, known: Collection[str] | None = None) -> dict[str, "Entry"]:
        """Entries by key. Given the `known` keys, case is ignored and others are refused."""
        merged: dict[str, Entry] = {}
        found: dict[str, Entry] = {}
        for key, value in self.pairs():
            name = key.text() if known is None else as_key(key.text())
            if key.text().startswith(("– ", "— ", "• ")):
                raise key.error(f"this is not a hyphen. {_LIST_FIX}")
            if name == "<<":
                for source in reversed(value.items()):
                    merged |= source.mapping(known)
            elif name in found:
                raise key.error(f"'{name}' is given twice. Remove one.")
            elif known is not None and name not in known:
                hint = " If it belongs to the text before a comma, quote that text."
                fix = likely_fix(name, known) + (hint if value.is_blank else "")
                raise key.error(f"unknown key '{key.text()}'. {fix}")
            else:
                found[name] = value
        return {name: value for name, value in (merged | found).items() if not value.is_blank}

    def required(self, entries: dict[str, "Entry"], key: str) -> "Entry":
        if key not in entries:
            raise self.error(f"'{key}' is missing. Add '{key}: ...'.")
        return entries[key]

    def plain(self) -> Any:
        """Ordinary Python data, with unquoted whole numbers, true and false as such."""
        if self.is_mapping:
            return {key: value.plain() for key, value in self.mapping().items()}
        if self.is_list:
            return [item.plain() for item in self.items()]
        text = self.text()
        if not getattr(self._node, "style", None):
            if re.fullmatch(r"-?\d{1,18}(\.\d+)?", text):
                return float(text) if "." in text else int(text)
            if text.lower() in ("true", "false"):
                return text.lower() == "true"
        return text


def read_yaml(path: Path, may_be_empty: bool = False) -> Entry:
    return parse_yaml(path, read_text(path), may_be_empty)


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(limits.FILE_BYTES + 1)
        if len(content) > limits.FILE_BYTES:
            raise BadInputError(f"{path}: larger than the limit of {limits.FILE_BYTES:,} bytes.")
        text = content.decode(json.detect_encoding(content))  # YAML's encodings are JSON's
        return text.replace("\N{NO-BREAK SPACE}", " ")
    except OSError as error:
        raise BadInputError(f"Cannot read {path}: {error.strerror}.") from error
    except UnicodeError as error:
        raise BadInputError(f"{path}: {_NOT_TEXT}") from error


def parse_yaml(path: Path, text: str, may_be_empty: bool = False) -> Entry:
    source = _Source(path, _LINE_BREAK.split(text))
    try:
        documents = _Composer(_within_limits(path, yaml.parse(text, yaml.CBaseLoader))).documents()
    except yaml.MarkedYAMLError as error:
        number = min(error.problem_mark.line if error.problem_mark else 0, len(source.lines) - 1)
        written = source.line(number)[:200]
        fixes = (fix for sign, fix in _FIXES.items() if re.search(sign, written))
        fix = next(fixes, "Check the indentation, and quote any text that holds a colon or a #.")
        raise BadInputError(f"{path}, line {number + 1}: {error.problem}. {fix}") from error
    except yaml.YAMLError as error:
        raise BadInputError(f"{path}: {_NOT_TEXT}") from error
    # A stray --- opens a document with nothing in it.
    found = [entry for node in documents if not (entry := Entry(source, node)).is_blank]
    if len(found) > 1:
        raise found[1].error("a second document starts here. Remove the --- above it.")
    if not found and not may_be_empty:
        raise BadInputError(f"{path}: the file is empty.")
    return found[0] if found else Entry(source, yaml.MappingNode("", []))


class _Composer(yaml.composer.Composer, yaml.resolver.BaseResolver):
    """PyYAML's composer, fed from events of our choosing so that it can be stopped at a limit."""

    def __init__(self, events: Iterator[yaml.Event]) -> None:
        yaml.composer.Composer.__init__(self)
        yaml.resolver.BaseResolver.__init__(self)
        self._events, self._next = events, next(events, None)

    def documents(self) -> list[yaml.Node]:
        nodes = []
        while self.check_node():
            nodes.append(self.get_node())
        return [node for node in nodes if node]

    def check_event(self, kind: type) -> bool:
        return isinstance(self._next, kind)

    def peek_event(self) -> yaml.Event | None:
        return self._next

    def get_event(self) -> yaml.Event | None:
        event, self._next = self._next, next(self._events, None)
        return event


def _within_limits(path: Path, events: Iterable[yaml.Event]) -> Iterator[yaml.Event]:
    """Refuses deep nesting and aliases that multiply, before either can cost anything."""
    values = 0
    opened: list[tuple[str | None, int]] = []
    sizes: dict[str | None, int] = {}
    for event in events:
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, values))
            sizes[event.anchor] = limits.FILE_VALUES  # until closed, an alias would be a loop
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = opened.pop()
            sizes[anchor] = values - before
        values += sizes.get(event.anchor, 1) if isinstance(event, yaml.AliasEvent) else 1
        if len(opened) > limits.FILE_DEPTH:
            raise BadInputError(f"{path}: nested deeper than the limit of {limits.FILE_DEPTH}.")
        if values > limits.FILE_VALUES:
            raise BadInputError(
                f"{path}: more than the limit of {limits.FILE_VALUES:,} values, aliases included."
            )
        yield event
