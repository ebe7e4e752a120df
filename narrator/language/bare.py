"""Reads an utterance that holds no key phrase: a reply, a lone word or an aside."""

from dataclasses import replace

from narrator.language.english import phrases
from narrator.language.replies import bare_reply
from narrator.language.slots import command_from
from narrator.language.spotting import Spotter
from narrator.language.utterance import Utterance
from narrator.messages import Command, Expected

UNCLEAR = "unclear"
"""The command for words addressed to the narrator that match nothing."""


def read_bare(
    spotter: Spotter, utterance: Utterance, wakes: list[range], expected: tuple[Expected, ...]
) -> list[Command]:
    """Whole utterances that mean something only as a reply, or at the right moment."""
    first = wakes[0].start if wakes else 0
    lead = phrases("padding").skip(utterance.words, first)
    lead += utterance.words[lead : lead + 1] == ["i"]
    opening = range(first, min(lead + 1, len(utterance)))

    def whole(role: str, command: str = "") -> Command | None:
        for match in spotter.in_role(utterance, role, opening, command):
            if utterance.only_padding(match.end, len(utterance)):
                found = command_from(utterance, match, match.start)
                return replace(found, bare=True, addressed=bool(wakes))
        return None

    for question in expected:
        if reply := whole("reply", question.command) or whole("detail", question.command):
            return [replace(reply, answers=question)]
    alone = whole("alone") if utterance.tokens[-1].pause != "?" or wakes else None
    if not alone and expected:
        alone = whole("interjection")
    if alone and not (alone.name == "correct" and not alone.sure):
        return [alone]
    for question in expected:
        if reply := bare_reply(utterance, first, question, spotter.names):
            return [replace(reply, addressed=bool(wakes))]
    if wakes:
        waiting = first == len(utterance)
        span = utterance.span(0, len(utterance))
        return [Command(UNCLEAR, span=span, addressed=True, unfinished=waiting)]
    return _asides(spotter, utterance)


def _asides(spotter: Spotter, utterance: Utterance) -> list[Command]:
    """A player called by a bare name, in a game that minds."""
    tokens = utterance.tokens
    for at, token in enumerate(tokens):
        if token.mention and token.mention.plays and not token.mention.titled:
            for match in spotter.in_role(utterance, "aside", range(max(0, at - 2), at + 1)):
                ends_turn = not utterance.punctuated and match.end - match.start > 1
                if (
                    match.end > at
                    and match.merit < len(tokens)
                    and not match.doubt
                    and (
                        ends_turn
                        or (utterance.after_pause(match.start) and utterance.after_pause(at + 1))
                    )
                ):
                    return [command_from(utterance, match, match.start)]
    return []
