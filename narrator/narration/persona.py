"""Loads a persona: a folder with `persona.yaml` and a file of lines for each game."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from string import Formatter

from narrator.errors import BadInputError, likely_fix
from narrator.paths import VOICES, home
from narrator.settings import PACES
from narrator.yaml_file import Entry, as_key, read_yaml

PLAIN = "plain"
"""Has every line. Other personas replace as many as they like."""

_STYLES = ("and", "or", "sentence", "sentences")

Lines = Mapping[str, tuple[str, ...]]


@dataclass(frozen=True)
class Persona:
    folder: Path
    voice: str
    pace: float
    pronunciations: tuple[tuple[str, str], ...]

    def lines(self, games: tuple[str, ...]) -> Lines:
        return _lines(self.folder, games)


def persona_folders() -> dict[str, Path]:
    found = [*VOICES.glob("*/persona.yaml"), *(home() / "personas").glob("*/persona.yaml")]
    return {path.parent.name.casefold(): path.parent for path in found}


def load_persona(name: str) -> Persona:
    known = persona_folders()
    folder = known.get(name.casefold(), Path(name))
    if not folder.is_dir():
        raise BadInputError(f"There is no persona '{name}'. {likely_fix(name, known)}")
    root = read_yaml(folder / "persona.yaml", may_be_empty=True)
    entries = root.mapping(("voice", "pace", "pronunciations"))
    plain = read_yaml(VOICES / PLAIN / "persona.yaml").mapping()
    sounds = [e["pronunciations"].mapping() for e in (plain, entries) if "pronunciations" in e]
    entries = plain | entries
    return Persona(
        folder,
        entries["voice"].text(),
        entries["pace"].number(*PACES),
        tuple({word: sound.text() for part in sounds for word, sound in part.items()}.items()),
    )


@cache
def _lines(folder: Path, games: tuple[str, ...]) -> Lines:
    lines = {} if folder == VOICES / PLAIN else dict(_lines(VOICES / PLAIN, games))
    for path in filter(Path.exists, (folder / f"{game}.yaml" for game in games)):
        root = read_yaml(path, may_be_empty=True)
        entries = {as_key(key): entry for key, entry in root.mapping().items()}
        if folder.parent != VOICES:
            _check(entries, games)
        lines |= {key: tuple(v.text() for v in entry.items()) for key, entry in entries.items()}
    return lines


def blanks_in(template: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(template) if name is not None}


def _check(entries: dict[str, Entry], games: tuple[str, ...]) -> None:
    """A user's line may use the blanks that one of our own versions of it uses."""
    ours = [_lines(folder, games) for folder in VOICES.iterdir() if folder.is_dir()]
    for key, entry in entries.items():
        if key not in ours[0]:
            raise entry.error(f"there is no line '{key}'. {likely_fix(key, ours[0])}")
        allowed = {
            name for lines in ours for text in lines.get(key, ()) for name in blanks_in(text)
        }
        for variant in entry.items():
            try:
                unknown = blanks_in(variant.text()) - allowed
            except ValueError as error:
                raise variant.error(f"the braces do not pair up ({error}).") from error
            if unknown:
                fix = likely_fix(min(unknown), allowed) if allowed else "This line has none."
                raise variant.error(f"there is no blank {{{min(unknown)}}}. {fix}")
            for _, _, style, _ in Formatter().parse(variant.text()):
                if style and style not in _STYLES and "|" not in style:
                    raise variant.error(
                        f"there is no style ':{style}'. {likely_fix(style, _STYLES)}"
                    )
