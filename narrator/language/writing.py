"""Writes a grammar's words as a recogniser would."""

from collections.abc import Sequence

from narrator.grammar.word_lists import spellings


def written(words: Sequence[str], begins_sentence: bool) -> str:
    text = f" {' '.join(words)} "
    for plain, usual in spellings("written").items():
        text = text.replace(f" {plain} ", f" {usual} ")
    text = (
        text.replace(" s ", "'s ").replace(" narrator ", " Narrator, ").replace(" ,", ",").strip()
    )
    return text[:1].upper() + text[1:] if begins_sentence else text
