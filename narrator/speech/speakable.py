"""Rewrites text so that Piper reads it as a person would."""

import re
from collections.abc import Iterable

from num2words import num2words

from narrator.speech.markup import without_markup
from narrator.speech.spoken_numbers import spell_numbers

_TITLES = {
    "Mr": "Mister",
    "Mrs": "Missus",
    "Ms": "Miz",
    "Mx": "Mix",
    "Dr": "Doctor",
    "Col": "Colonel",
    "Capt": "Captain",
    "Lt": "Lieutenant",
    "Maj": "Major",
    "Gen": "General",
    "Adm": "Admiral",
    "Sgt": "Sergeant",
    "Rev": "Reverend",
    "Fr": "Father",
    "Prof": "Professor",
    "Hon": "Honourable",
    "St": "Saint",
}
_ALSO_NAMES = ("Col", "Gen", "Hon", "Rev", "Maj")
_SHORTENED = {"Esq": "Esquire", "Jr": "Junior", "Sr": "Senior", "etc": "et cetera", "&": "and"}
_REGNAL = "I II III IV V VI VII VIII IX X XI XII XIII XIV XV XVI XVII XVIII".split()  # noqa: SIM905
_COUNTED = ("Act", "Book", "Chapter", "Part", "Scene", "Volume", "War")


def _title(found: re.Match[str]) -> str:
    leads_a_name = found.string[found.end() :].lstrip()[:1].isupper()
    return found[0] if found[1] in _ALSO_NAMES and not leads_a_name else _TITLES[found[1]]


def _numeral(found: re.Match[str]) -> str:
    number = _REGNAL.index(found[2]) + 1
    if found[1] in _COUNTED:
        return f"{found[1]} {num2words(number)}"
    return found[0] if number == 1 else f"{found[1]} the {num2words(number, ordinal=True).title()}"


def speakable(text: str, pronunciations: Iterable[tuple[str, str]] = ()) -> str:
    for written, spoken in sorted(pronunciations, key=lambda pair: -len(pair[0])):
        text = re.sub(rf"(?<!\w){re.escape(written)}(?!\w)", spoken.replace("\\", " "), text)
    text = without_markup(text)
    text = re.sub(r"(?<=[a-z\d] )([A-Z]\w+) St\b(?!\.? [A-Z])", r"\1 Street", text)
    text = re.sub(rf"\b({'|'.join(_TITLES)})\b(?:\.(?=\s))?", _title, text)
    for written, spoken in _SHORTENED.items():
        # Its full stop may also end the sentence.
        text = re.sub(rf"(?<!\w){written}(?!\w)(?:\.(?!$| [A-Z]))?", spoken, text)
    text = re.sub(r"\bvs?\.? (?=[A-Z\d])", "versus ", text)
    text = spell_numbers(
        re.sub(rf"\b([A-Z][a-z]+) ({'|'.join(_REGNAL)})\b(?!'[^s])", _numeral, text)
    )
    text = " ".join(text.replace("…", ", ").split())
    return re.sub(r" (?=[,.;:!?](?: |$))", "", text)


def sentences(text: str) -> list[str]:
    """The pieces that are rendered and cached apart. A long sentence breaks at its pauses."""
    pieces = []
    for sentence in re.split(r"(?<=[.!?:;])\s+", text):
        pieces += (
            re.split(r"(?<=.{30},)\s+(?=.{20})", sentence) if len(sentence) > 70 else [sentence]
        )
    return [piece for piece in pieces if any(letter.isalnum() for letter in piece)]
