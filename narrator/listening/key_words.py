"""Restores the words that everything else hangs on: a call, a hush, and a lone yes or no."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from narrator.grammar.loader import WAKE_WORD
from narrator.grammar.phonetics import likeness
from narrator.grammar.tokens import Token, tokenise, words_of
from narrator.language.reader import Reader
from narrator.listening import thresholds
from narrator.listening.own_voice import is_talking_over
from narrator.listening.prompts import table_prompt
from narrator.messages import Stage
from narrator.recognition.recogniser import Heard

_REPLIES = {"yes": ("Yes.", "Yeah.", "Yep."), "no": ("No.", "Nope.", "Nah.")}


def with_key_words(heard: Heard, reader: Reader, reply: bool) -> Heard:
    """`reply` is whether a yes or a no may be awaited."""
    hints = table_prompt(reader)
    if not heard.evidence.fit(heard.text, hints):
        return heard
    heard = _with_call(_with_hush(heard, reader), reader)
    return _with_reply(heard, reader) if reply else heard


def _with_hush(heard: Heard, reader: Reader) -> Heard:
    """What is left of it, once the narrator's echo has been taken out, is written as anything."""
    clip, hints = heard.clip, table_prompt(reader)
    if len(clip.audio) > thresholds.LONGEST_HUSH or not is_talking_over(clip):
        return heard
    if any(command.sure and not command.learned for command in reader.read(heard.text)):
        return heard
    hushes = (f"{name}, hush." for name in _calls(reader))
    fit, hush = max((heard.whole_fit(hush, hints), hush) for hush in hushes)
    return replace(heard, text=hush) if fit > thresholds.HUSH_ABOVE else heard


def _calls(reader: Reader) -> list[str]:
    return sorted({WAKE_WORD.capitalize(), reader.vocabulary.wake_word} - {""})


def _with_reply(heard: Heard, reader: Reader) -> Heard:
    """One syllable alone is often written as "Now." or "Sir.", and now and then as its opposite."""
    clip, hints, commands = heard.clip, table_prompt(reader), reader.read(heard.text)
    alone = clip.stage is Stage.PAUSED and len(clip.audio) < thresholds.ONE_WORD
    replies = any(words_of(heard.text) == words_of(word) for word in chain(*_REPLIES.values()))
    if not alone or (commands and not replies):
        return heard
    (fit, word, meaning), (other, _, _) = sorted(
        (
            max((heard.whole_fit(word, hints), word, meaning) for word in words)
            for meaning, words in _REPLIES.items()
        ),
        reverse=True,
    )
    leads = fit - other > thresholds.REPLY_LEAD
    if commands:
        return heard if leads and commands[0].name == meaning else replace(heard, text="")
    loss = heard.whole_fit(heard.evidence.hear_again(hints), hints) - fit
    return replace(heard, text=word) if leads and loss < thresholds.REPLY_WITHIN[meaning] else heard


def _with_call(heard: Heard, reader: Reader) -> Heard:
    """Puts the narrator's name for "Erator" or "near Ado", if the audio fits it nearly as well."""
    hints = table_prompt(reader)
    if reader.is_addressed(heard.text):
        return heard
    calls = filter(reader.is_addressed, _as_calls(heard, reader))
    best = max(calls, key=lambda call: heard.fit(call, hints), default=heard.text)
    loss = heard.fit(heard.text, hints) - heard.fit(best, hints)
    return replace(heard, text=best) if loss < thresholds.CALL_WITHIN else heard


def _as_calls(heard: Heard, reader: Reader) -> Iterator[str]:
    text, tokens = heard.text, reader.tidied(heard.text).tokens
    if any(token.wakes for token in tokens):
        if tokens[-1].wakes and len(tokens) > 1:  # only its comma may be missing
            yield f"{text[: tokens[-2].end]}, {text[tokens[-1].start :]}"
        return
    hints, tokens = table_prompt(reader), tokenise(text)
    for name in _calls(reader):
        opens = heard.evidence.best_of([name], hints, 1, thresholds.OPENS_ABOVE)
        # Only ever in place of words: after the prompt, the name fits before any speech at all.
        for run in _runs_like(name, tokens, bool(opens)):
            rest = text[run[-1].end :]
            yield text[: run[0].start] + name + "," * (rest[:1] == " ") + rest


def _runs_like(name: str, tokens: list[Token], opens: bool) -> list[list[Token]]:
    """A call has a pause on one side of it, at least."""
    runs = [
        (likeness("".join(token.word for token in run), name.lower()) + (opens and not at), run)
        for at in range(len(tokens))
        for run in (tokens[at : at + length] for length in (1, 2, 3) if at + length <= len(tokens))
        if not at or tokens[at - 1].pause or run[-1].pause or run[-1] is tokens[-1]
    ]
    runs.sort(key=lambda pair: -pair[0])
    return [run for like, run in runs[: thresholds.MOST_CALLS] if like > thresholds.CALL_LIKENESS]
