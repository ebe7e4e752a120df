"""What the table has asked for by voice, remembered between games."""

from collections.abc import Callable
from dataclasses import dataclass, fields
from typing import Any

from narrator.errors import BadInputError, likely_fix
from narrator.storage.home import settings_file
from narrator.storage.yaml_editing import hide_bad_lines, set_keys
from narrator.yaml_file import Entry, as_key, parse_yaml, read_text

FORMAT = 1
VOLUMES = (0.1, 1.0)
PACES = (0.6, 2.0)


@dataclass(frozen=True)
class Settings:
    persona: str = "period"
    volume: float = 0.7
    pace: float = 1.0
    reminders: bool = False
    wake_word_only: bool = False
    terse: bool = False
    keep_words: bool = True
    voice: str = ""
    """A Piper voice that the table has asked for. Empty for the persona's own."""


_READERS: dict[str, Callable[[Entry], object]] = {
    **{f.name: Entry.truth if f.type is bool else Entry.text for f in fields(Settings)},
    "format": lambda entry: entry.number(1, FORMAT),
    "volume": lambda entry: entry.number(*VOLUMES),
    "pace": lambda entry: entry.number(*PACES),
}


def _refuse(fault: BadInputError) -> None:
    raise fault


def load_settings(on_fault: Callable[[BadInputError], None] = _refuse) -> Settings:
    """If `on_fault` returns, the setting at fault keeps its default and the others stand."""
    path = settings_file()

    def parse(text: str) -> list[tuple[Entry, Entry]]:
        return parse_yaml(path, text, may_be_empty=True).pairs()

    try:
        pairs = parse(hide_bad_lines(read_text(path), parse, on_fault)) if path.exists() else []
    except BadInputError as fault:
        on_fault(fault)
        return Settings()
    values: dict[str, Any] = {}
    for key, entry in pairs:
        try:
            name = as_key(key.text())
            if name not in _READERS:
                raise key.error(f"unknown key '{key.text()}'. {likely_fix(name, _READERS)}")
            if name in values:
                raise key.error(f"'{name}' is given twice. Remove one.")
            if not entry.is_blank:
                values[name] = _READERS[name](entry)
        except BadInputError as fault:
            on_fault(fault)
    values.pop("format", None)
    return Settings(**values)


def save_settings(**changes: Any) -> None:
    """Only the changes are saved, so a flag given for one evening is not remembered."""
    path = settings_file()
    set_keys(path, changes if path.exists() else {"format": FORMAT, **changes})
