"""Sets keys in a flat YAML file that the user also edits, and leaves the rest as it was written."""

import io
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from narrator.errors import BadInputError
from narrator.paths import whole_or_absent
from narrator.yaml_file import as_key, parse_yaml, read_text

_HIDDEN = "#\ue000"
"""Makes a line a comment for the while. No one types this private-use character."""
_MOST_LINES = 200
"""To look for bad lines in, since each is tried with all those before it."""


def hide_bad_lines(
    text: str, parse: Callable[[str], object], on_fault: Callable[[BadInputError], None]
) -> str:
    """The text, with each line that `parse` cannot get past made a comment."""
    lines = text.splitlines()
    try:
        parse(text)
        return text
    except BadInputError:
        if len(lines) > _MOST_LINES:
            raise
    kept = ""
    for line in lines:
        try:
            parse(kept + line)
        except BadInputError as fault:
            on_fault(fault)
            kept += _HIDDEN
        kept += f"{line}\n"
    return kept


def set_keys(path: Path, changes: Mapping[str, Any]) -> None:
    from ruamel.yaml import YAML  # slow to import
    from ruamel.yaml.error import YAMLError

    def editor() -> Any:
        made = YAML()
        made.preserve_quotes, made.width = True, 10_000
        return made

    def parse(text: str) -> Any:
        parse_yaml(path, text, may_be_empty=True).pairs()
        try:
            return editor().load(text)
        except (YAMLError, ValueError) as error:  # a key given twice, or a date that is none
            raise BadInputError(f"{path}: {error}") from error

    written = read_text(path) if path.exists() else ""
    # ruamel.yaml would drop these marks, and with them the comments above.
    text, marks = re.subn(r"(?m)^(?=(---|\.\.\.)(\s|$))", _HIDDEN, written.replace("\r\n", "\n"))
    text = hide_bad_lines(text, parse, lambda fault: None)
    # With no keys there is no document for the comments to belong to.
    document, edited = parse(text), io.StringIO()
    if document is None:
        document = {}
        edited.write(text.removesuffix("\n") + "\n" * bool(text))
    keys = {as_key(str(key)): key for key in reversed(document)}
    closed = marks and re.search(rf"(?ms)^\w.*^{_HIDDEN}(---|\.\.\.)", text)
    for name, value in changes.items():
        if name not in keys and closed and document:  # the end is outside the document
            document.insert(0, name, value)
        else:
            document[keys.get(name, name)] = value
    editor().dump(document, edited)
    newline = "\r\n" if "\r\n" in written else "\n"
    with whole_or_absent(path.resolve()) as draft:
        draft.write_text(edited.getvalue().replace(_HIDDEN, ""), "utf-8", newline=newline)
