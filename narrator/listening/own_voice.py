"""Recognises the narrator's own words in a transcript, where echo cancelling let them through."""

import re
from collections.abc import Callable, Sequence

from rapidfuzz import fuzz

from narrator.grammar.phonetics import likeness
from narrator.grammar.tokens import words_of
from narrator.language.reader import Reader
from narrator.listening import thresholds
from narrator.messages import UNCLEAR, Clip, Command, Span
from narrator.recognition.recogniser import Heard

HUSH = "Narrator, hush."


def _plain(text: str) -> str:
    """The same length as the text, so that places in one are places in the other."""
    return re.sub(r"[^a-z0-9]", " ", "".join(letter.lower()[0] for letter in text))


def is_echo(words: str, clip: Clip, samples: Span) -> bool:
    """Whether words heard at these sample times were the narrator's.

    A player may repeat an example straight after it is read out. Her words then begin after the
    narrator's have ended, and end too late to be their echo.
    """
    start, end = samples
    words = " ".join(_plain(words).split())
    short = len(words.split()) < 3
    sources = [
        own.text
        for own in clip.own_words
        if own.start < end
        and (
            start < own.end + thresholds.PLAYBACK_DELAY
            or (not short and end < own.end + thresholds.LATEST_ECHO)
        )
    ]
    said = " ".join(_plain(" ".join(sources)).split())
    alike = fuzz.partial_ratio if len(words) <= len(said) else fuzz.ratio
    return bool(sources) and alike(words, said) >= thresholds.ECHO_LIKENESS


def _without_echo(heard: Heard) -> str:
    """The transcript, with each of the narrator's sentences blanked out."""
    text, clip = heard.text, heard.clip
    for sentence in (
        re.finditer(r"(?:\b(?:Mrs?|Ms|Dr|St)\.|[^.!?])+[.!?]*", text) if clip.own_words else ()
    ):
        start, end = heard.evidence.locate(heard.text, sentence.span())
        if is_echo(sentence[0], clip, (clip.start + start, clip.start + end)):
            text = text[: sentence.start()] + " " * len(sentence[0]) + text[sentence.end() :]
    return text


def players_words(
    heard: Heard, reader: Reader, yes_or_no: bool, is_a_player: Callable[[], bool]
) -> str:
    """Without the narrator's own, and without what a garbled echo of them could be written as."""
    text, clip = _without_echo(heard), heard.clip
    if not clip.own_words or not words_of(text):
        return text
    commands = reader.read(text)
    if is_talking_over(clip) and _interrupts(text, commands, yes_or_no):
        return HUSH
    over = _spoken_over(clip, heard.evidence.locate(heard.text, _span_of_words(text)))
    may_be_garbled = over and not is_a_player()
    calls_itself = any(map(reader.is_addressed, over))
    stated = any(
        not command.learned or (command.addressed and not calls_itself)
        for command in commands
        if not command.aside
    )
    return "" if may_be_garbled and not stated else text


def _span_of_words(text: str) -> Span:
    return len(text) - len(text.lstrip()), len(text.rstrip())


def _interrupts(text: str, commands: Sequence[Command], yes_or_no: bool) -> bool:
    """Half of "Narrator, hush" is enough over its own voice, which may drown the other half."""
    if commands:
        garbled = (UNCLEAR,) if yes_or_no else (UNCLEAR, "no")
        return all(c.addressed and c.name in garbled and not c.unfinished for c in commands)
    words = words_of(text)
    rhymes = (word for word in words if word.endswith("sh") and len(words) <= thresholds.HUSH_WORDS)
    return any(likeness(word, "hush") > thresholds.HUSH_LIKENESS for word in rhymes)


def _spoken_over(clip: Clip, samples: Span) -> list[str]:
    """The narrator's sentences during these samples of a clip, unless they outlast any echo."""
    start, end = (clip.start + sample for sample in samples)
    during = [own for own in clip.own_words if own.start < end and start < own.end]
    outlasts = all(end > own.end + thresholds.LATEST_ECHO for own in during)
    return [] if outlasts else [own.text for own in during]


def is_talking_over(clip: Clip) -> bool:
    """The narrator spoke through nearly all of this clip, so it may be only the echo's remains."""
    return any(own.end > clip.end - thresholds.TALKING_OVER for own in clip.own_words)
