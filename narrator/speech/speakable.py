"""Rewrites text so that Piper reads it as a person would."""

import re
from collections.abc import Iterable

from num2words import num2words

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
_CURRENCIES = {"£": "pound", "$": "dollar", "€": "euro"}
_REGNAL = "I II III IV V VI VII VIII IX X XI XII XIII XIV XV XVI XVII XVIII".split()  # noqa: SIM905
_COUNTED = ("Act", "Book", "Chapter", "Part", "Scene", "Volume", "War")
_NUMBER = r"\d{1,3}(?:,\d{3}){1,3}|\d{1,12}"


def _cardinal(digits: str) -> str:
    return str(num2words(int(digits.replace(",", "")))).replace(",", "")


def _money(found: re.Match[str]) -> str:
    amount = f"{_cardinal(found[2])} {_CURRENCIES[found[1]]}{'' if found[2] == '1' else 's'}"
    return f"{amount} {_cardinal(found[3])}" if found[3] else amount


def _numeral(found: re.Match[str]) -> str:
    number = _REGNAL.index(found[2]) + 1
    if found[1] in _COUNTED:
        return f"{found[1]} {num2words(number)}"
    return found[0] if number == 1 else f"{found[1]} the {num2words(number, ordinal=True).title()}"


def speakable(text: str, pronunciations: Iterable[tuple[str, str]] = ()) -> str:
    for written, spoken in sorted(pronunciations, key=lambda pair: -len(pair[0])):
        text = re.sub(rf"(?<!\w){re.escape(written)}(?!\w)", spoken.replace("\\", " "), text)
    text = re.sub(r"(?<=[a-z] )([A-Z]\w+) St\b(?!\.? [A-Z])", r"\1 Street", text)
    text = re.sub(rf"\b({'|'.join(_TITLES)})\b(?:\.(?=\s))?", lambda found: _TITLES[found[1]], text)
    text = re.sub(rf"([£$€])({_NUMBER})(?:\.(\d\d))?\b", _money, text)
    text = re.sub(r"\b(\d{1,3})?d(\d{1,4})\b", lambda f: f"{f[1] or ''} dee {f[2]}".strip(), text)
    text = re.sub(rf"\b([A-Z][a-z]+) ({'|'.join(_REGNAL)})\b(?!')", _numeral, text)
    text = re.sub(
        r"(?<![\d,.])\b1[1-9]\d\d\b(?![,.]\d)", lambda f: num2words(int(f[0]), to="year"), text
    )
    text = re.sub(
        rf"(?<![\d.,])\b({_NUMBER})\b(?![.,]?\d)", lambda found: _cardinal(found[1]), text
    )
    # Piper reads [[...]] as phonemes, and players' text must stay text.
    return " ".join(re.sub(r"[\[\]<>*_]", " ", text).replace("…", ", ").split())


def sentences(text: str) -> list[str]:
    """The pieces that are rendered and cached apart. A long sentence breaks at its pauses."""
    pieces = []
    for sentence in re.split(r"(?<=[.!?:;])\s+", text):
        pieces += (
            re.split(r"(?<=.{30},)\s+(?=.{20})", sentence) if len(sentence) > 70 else [sentence]
        )
    return [piece for piece in pieces if any(letter.isalnum() for letter in piece)]
