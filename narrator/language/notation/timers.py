"""Reads which timers are meant: "the tea one", "the ten minute timer", "all but the first"."""

import re
from collections.abc import Sequence
from itertools import pairwise

from narrator.grammar.tokens import tokenise, words_of
from narrator.grammar.word_lists import phrases, spellings
from narrator.language.notation.durations import read_duration
from narrator.language.numbers import is_number, with_numbers
from narrator.messages import Timer


def means_several(text: str) -> bool:
    return phrases("several_timers").within(words_of(text))


def timers_meant(text: str, timers: Sequence[Timer]) -> list[int] | None:
    """Their places in the list. None if the words describe no timer in particular."""
    tokens = tokenise(text)
    words, sparing = [token.word for token in tokens], phrases("sparing")
    cut = next((t.start for at, t in enumerate(tokens) if sparing.starting(words, at)), len(text))
    meant, spared = _described(text[:cut], timers), _described(text[cut:], timers)
    if cut == len(text) or (meant is not None and spared is None):
        return meant
    return [
        n for n in (range(len(timers)) if meant is None else meant) if spared and n not in spared
    ]


def _described(text: str, timers: Sequence[Timer]) -> list[int] | None:
    """By label, else by length or time of day, else by order."""
    words, places = words_of(text), list(range(len(timers)))
    plain = ("function_words", "padding", "timer_words", "several_timers", "before_a_timer")
    telling = {word for word in words if not any(word in phrases(kind) for kind in plain)}
    shared = [len(telling & {*words_of(timer.label)}) for timer in timers]
    if any(shared):
        return [n for n in places if shared[n] == max(shared)]
    text = re.sub(r"(?i)\bone\b(?![ -](hour|minute|second|o))", "", text)
    if lengths := read_duration(text):
        items = with_numbers(text)
        from_number = next((items[n:] for n, item in enumerate(items) if is_number(item)), [])
        said = [*lengths, *read_duration(" ".join(map(str, ["at", *from_number])))]
        times = [at for slots in said for at in slots.get("at", ())]
        return [
            n
            for n, t in enumerate(timers)
            if (
                f"{t.at.hour}:{t.at.minute:02}" in times if t.at else {"seconds": t.seconds} in said
            )
        ]
    for word in words:
        if word in spellings("ordinals"):
            return places[int(spellings("ordinals")[word]) - 1 :][:1]
        if rank := spellings("timer_ranks").get(word):
            by_length = sorted(places, key=lambda n: timers[n].seconds)
            return {"last": places[-1:], "shortest": by_length[:1], "longest": by_length[-1:]}[rank]
    named = (a in telling and b in phrases("timer_words") for a, b in pairwise(words))
    return [] if any(named) else None
