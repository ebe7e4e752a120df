"""The example lines of the games in play, as a recogniser's idea of what this table says."""

import re
from functools import cache, lru_cache

from narrator.language.reader import Reader
from narrator.paths import GRAMMARS
from narrator.recognition.recogniser import Usage

_NAME, _SLOT = re.compile(r"\{[\w:]+\}"), re.compile(r"\[|:[a-z_]+\]")


@cache
def _sentences(packs: tuple[str, ...]) -> tuple[str, ...]:
    paths = sorted(path for pack in packs for path in (GRAMMARS / "examples" / pack).glob("*.txt"))
    lines = (line for path in paths for line in path.read_text(encoding="utf-8").splitlines())
    # A line in lower case is written as Vosk would, or is misspelt on purpose.
    return tuple(
        _SLOT.sub("", _NAME.sub(Usage.NAME, line))
        for line in lines
        if line and not line.startswith("#") and not line.islower()
    )


@lru_cache(maxsize=4)
def usage_of(reader: Reader) -> Usage:
    names = reader.names
    forms = (form for each in names.people for form in (each.name, *names.spoken_forms(each)))
    words = {word for form in forms for word in form.split() if not word.islower()}
    return Usage(_sentences(reader.vocabulary.packs), frozenset(words))
