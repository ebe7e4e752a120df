"""Notices how players address each other, in a game that minds."""

from collections.abc import Iterator
from dataclasses import replace

from narrator.grammar.word_lists import phrases, spellings
from narrator.language.matching.spotting import Spotter
from narrator.language.matching.wordings import command_from
from narrator.language.passage import Passage
from narrator.messages import Command

LAPSE, COURTESY = "honorific_slip", "courtesy"


def lapses(spotter: Spotter, passage: Passage) -> Iterator[Command]:
    """A player called by a bare name, or by the wrong title."""
    for at, token in enumerate(passage.tokens):
        if token.mention and token.mention.plays and not token.mention.titled:
            for match in spotter.in_role(passage, "aside", range(max(0, at - 2), at + 1)):
                ends_turn = not passage.punctuated and match.end - match.start > 1
                set_off = passage.after_pause(match.start) and passage.after_pause(at + 1)
                if (
                    match.end > at
                    and match.merit < len(passage)
                    and not match.doubt
                    and (ends_turn or set_off)
                ):
                    yield replace(command_from(passage, match, match.start), aside=True)
        elif token.mention and not token.mention.names and _is_called(passage, at):
            title, _, rest = token.word.partition(" ")
            meant = spotter.names.whole(rest) if title in spellings("titles") and rest else None
            if meant and meant.plays and len(meant.names) == 1:
                slots = {"addressed": meant.names[0], "title": passage.quote(at, at + 1).split()[0]}
                yield Command(LAPSE, slots, span=passage.span(at, at + 1), aside=True)


def courtesies(passage: Passage) -> list[Command]:
    called = (
        token.mention.names[0]
        for at, token in enumerate(passage.tokens)
        if token.mention and token.mention.plays and token.mention.titled
        if len(token.mention.names) == 1 and _is_called(passage, at)
    )
    return [Command(COURTESY, {"addressed": name}, aside=True) for name in dict.fromkeys(called)]


def _is_called(passage: Passage, at: int) -> bool:
    """Whether a name is said to its owner, and not about her."""
    greeted = phrases("greetings").ending(passage.words, at)
    if passage.punctuated:
        return (
            len(passage) > 1
            and bool(greeted or passage.after_pause(at))
            and passage.after_pause(at + 1)
        )
    to_her = phrases("second_person_words").within(passage.words)
    return bool(greeted) or (to_her and at in (0, len(passage) - 1))
