"""Loads a persona: a folder with `persona.yaml` and a file of lines for each game."""

import logging
import os
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from string import Formatter

from narrator.errors import BadInputError, likely_fix
from narrator.games.catalogue import GAMES, JOINS
from narrator.paths import VOICES, pack_files, visible_files
from narrator.storage.home import home
from narrator.storage.settings import PACES
from narrator.yaml_file import Entry, as_key, read_yaml

_log = logging.getLogger(__name__)
PLAIN = "plain"
"""Has every line. Other personas replace as many as they like."""

_MANNER = "persona"
_SUFFIXES = (".yaml", ".yml")
_STYLES = ("and", "or", "sentence", "sentences", "nth", "times", "run")
_RETIRED = (
    "suggest.",
    "describe.extra",
    "summing_up.wed",
    "summing_up.unwed",
    "word.a_",
    "dice_rolled.many",
    "topics_avoided.lifted",
    "refuse.note.long",
    "retracted.not_saved",
)
"""Lines that are no longer said, but that a persona made for an earlier release may have."""

Lines = Mapping[str, tuple[str, ...]]
Packs = tuple[tuple[Path, str], ...]
"""Where each pack keeps its data, and its name."""


@dataclass(frozen=True)
class Persona:
    folder: Path
    voice: str
    pace: float
    pronunciations: tuple[tuple[str, str], ...]

    def lines(self, packs: Packs) -> Lines:
        return _lines(self.folder, packs)


def persona_folders() -> dict[str, Path]:
    found = [*VOICES.iterdir(), *(home() / "personas").glob("[!.]*")]
    return {folder.name.casefold(): folder for folder in found if folder.is_dir()}


def load_persona(name: str) -> Persona:
    known = persona_folders()
    alike = (folder for title, folder in known.items() if as_key(title) == as_key(name))
    folder = known.get(name.casefold()) or next(alike, Path(os.path.expanduser(name)))  # noqa: PTH111 - it never raises
    if not name or not os.path.isdir(folder):  # noqa: PTH112
        raise BadInputError(f"There is no persona '{name}'. {likely_fix(name, known)}")
    plain = _plain_manner()
    entries = plain if folder == VOICES / PLAIN else _manner(folder)
    sounds = [e["pronunciations"].mapping() for e in (plain, entries) if "pronunciations" in e]
    entries = plain | entries
    return Persona(
        folder,
        entries["voice"].text(),
        entries["pace"].number(*PACES),
        tuple({word: sound.text() for part in sounds for word, sound in part.items()}.items()),
    )


def _manner(folder: Path) -> dict[str, Entry]:
    files = _files(folder)
    if not files:
        raise BadInputError(f"{folder} is not a persona: it has no persona.yaml and no lines.")
    manner: dict[str, Entry] = {}
    for path in files.get(_MANNER, ()):
        manner |= read_yaml(path, may_be_empty=True).mapping(("voice", "pace", "pronunciations"))
    return manner


def _pack_names() -> list[str]:
    packs = (*GAMES.values(), *JOINS.values())
    return sorted({path.stem for path in (VOICES / PLAIN).iterdir()} | {p.name for p in packs})


@cache
def _files(folder: Path) -> dict[str, list[Path]]:
    """A persona's files by pack, however their names are cased. Any other YAML file is named."""
    files: dict[str, list[Path]] = {}
    known = _pack_names()
    for path in (*visible_files(folder, "*"), *visible_files(folder, "[!.]*/*")):
        pack = as_key(path.relative_to(folder).parts[0].partition(".")[0])
        suffixes = [suffix.lower() for suffix in path.suffixes]
        if pack in known and len(suffixes) == 1 and suffixes[0] in _SUFFIXES:
            files.setdefault(pack, []).append(path)
        elif pack in known or {*suffixes} & {*_SUFFIXES}:
            names = (f"{name}.yaml" for name in known)
            _log.warning("%s is ignored. %s", path, likely_fix(path.name.lower(), names))
    return files


@cache
def _plain_manner() -> dict[str, Entry]:
    return _manner(VOICES / PLAIN)


@cache
def _lines(folder: Path, packs: Packs) -> Lines:
    lines = {} if folder == VOICES / PLAIN else dict(_lines(VOICES / PLAIN, packs))
    ours = folder.parent == VOICES
    for data, name in (*packs[2:], *packs[:2]):  # the main game's voice prevails
        shipped = pack_files(data / VOICES.name / folder.name, name)
        for path in shipped if ours else _files(folder).get(name, ()):
            entries = _entries(path)
            if not ours:
                _check(entries, packs)
            lines |= {key: tuple(v.text() for v in entry.items()) for key, entry in entries.items()}
    return lines


def _entries(path: Path) -> dict[str, Entry]:
    root = read_yaml(path, may_be_empty=True)
    entries: dict[str, Entry] = {}
    for key, entry in root.mapping().items():
        if entries.setdefault(as_key(key), entry) is not entry:
            raise entry.error(f"'{key}' is given twice. Remove one.")
    return entries


def blanks_in(template: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(template) if name is not None}


def _check(entries: dict[str, Entry], packs: Packs) -> None:
    """A user's line may use the blanks that one of our own versions of it uses."""
    every_pack = (*packs, *((VOICES.parent, name) for name in _pack_names() if name != _MANNER))
    ours = [_lines(folder, every_pack) for folder in VOICES.iterdir() if folder.is_dir()]
    for key, entry in entries.items():
        if key.startswith(_RETIRED):
            continue
        if key not in ours[0]:
            raise entry.error(f"there is no line '{key}'. {likely_fix(key, ours[0])}")
        # A chronicle's line is given the same blanks as each of its more particular forms.
        kin = [
            key,
            *(k for k in ours[0] if k.startswith(f"{key}.") and key.startswith("chronicle_")),
        ]
        texts = [text for lines in ours for like in kin for text in lines.get(like, ())]
        allowed = {name for text in texts for name in blanks_in(text)}
        for variant in entry.items():
            try:
                unknown = blanks_in(variant.words()) - allowed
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
