"""Takes out what is only for the eye, which Piper would read by name: emoji and markup."""

import html
import re
import unicodedata

_SPOKEN_SYMBOLS = "°№"
_PICTURE_PARTS = re.compile("[\ufe00-\ufe0f\u20e3\u2139\u203c\u2049\u3030\u303d\u2190-\u21ff]")
_TAGS = "a|b|i|u|s|p|br|em|strong|del|code|span|div|sub|sup|mark|small|h[1-6]"
# In order: the signs that mean something are put into words before the rest are dropped.
_RULES = [
    (r"!?\[([^\[\]]*)\]\([^()\s]*\)", r"\1"),
    (rf"(?i)</?(?:{_TAGS})(?: [^<>]*=[^<>]*)? ?/?>", " "),
    (r"(?<!\S):[a-z][a-z0-9_+-]*:(?!\w)", " "),
    (r"(?<!\S)(?:[:;]-?[()DPp]|<3(?! ?\w))(?![\w)])", " "),
    (r"(?<!~)~(?=[£$€]?\d)", "about "),
    (r"(?<=\d)( ?)\*\1(?=\d)", " times "),
    (r"(?<=\w) <(?: (?=[\w£$€])|(?=[£$€]?\d))", " less than "),
    (r"(?<=\w) >(?: (?=[\w£$€])|(?=[£$€]?\d))", " more than "),
    (r"[-=]{1,9}>|<[-=]+|={2,}|-{3,}", ", "),
    (r"(?<![A-G])#+(?!\d)", " "),
    # Piper reads [[...]] as phonemes, and players' text must stay text.
    (r"[\[\]{}<>*_~`|\\^•]", " "),
]


def _is_picture(letter: str) -> bool:
    kind = unicodedata.category(letter)
    drawn = kind in ("So", "Sk", "Co", "Cn", "Cs") or (kind == "Sm" and letter >= "\u2500")
    return (drawn and letter not in _SPOKEN_SYMBOLS) or letter >= "\U000e0000"


def without_markup(text: str) -> str:
    text = re.sub(r"&#?\w{1,8};", lambda found: html.unescape(found[0]), text)
    for pattern, spoken in _RULES:
        text = re.sub(pattern, spoken, text)
    text = "".join(" " if _is_picture(c) else c for c in _PICTURE_PARTS.sub(" ", text))
    return " ".join(re.sub("(?<= )\u200d", "", text).split())
