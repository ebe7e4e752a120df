"""Finds the wake word, and the words that it addresses to the narrator."""

from narrator.language.english import phrases
from narrator.language.sounds import likeness
from narrator.language.utterance import Utterance


def addressed_words(utterance: Utterance) -> list[range]:
    """The stretches of words that are addressed to the narrator."""
    if utterance.text.lstrip().startswith("/"):
        return [range(len(utterance))]
    words, reaches = utterance.words, []
    for at, word in enumerate(words):
        end = at + phrases("wake_words").starting(words, at)
        if end == at and word[0] in "nm" and len(word) > 6 and likeness(word, "narrator") > 0.84:
            end += word != "narrators"
        if end == at or words[end : end + 1] == ["s"]:
            continue
        begins = utterance.after_pause(at) or words[at - 1] in phrases("openers")
        if begins and not phrases("quoting").ending(words, at):
            if end == len(words) and not utterance.only_padding(0, at):
                reaches.append(range(utterance.sentence_start(at), at))  # "Undo that, Narrator."
            elif not phrases("about_the_narrator").starting(words, end) or utterance.after_pause(
                end
            ):
                reaches.append(range(end, min(len(words), end + 14)))
    return reaches
