"""Reads the commands in an utterance: spots key phrases, fills slots, checks the words around."""

from dataclasses import replace
from functools import lru_cache

from narrator.language.bare import UNCLEAR, read_bare
from narrator.language.completion import DETAIL_REACH, completed
from narrator.language.grammar import Grammar, game_grammar
from narrator.language.key_phrases import key_phrases
from narrator.language.mood import is_declared
from narrator.language.names import Names
from narrator.language.repairs import drop_stutters, repair
from narrator.language.spotting import Spotter
from narrator.language.utterance import Utterance
from narrator.language.wake import addressed_words
from narrator.language.words import tokenise
from narrator.messages import Command, Expected, Person

__all__ = ["UNCLEAR", "Understanding", "understanding_for"]


@lru_cache(maxsize=4)
def understanding_for(grammars: tuple[str, ...], people: tuple[Person, ...]) -> "Understanding":
    return Understanding(game_grammar(grammars), Names(people))


class Understanding:
    def __init__(self, grammar: Grammar, names: Names) -> None:
        self.grammar = grammar
        self.names = names
        self._spotter = Spotter(grammar, names)

    def read(self, text: str, expected: tuple[Expected, ...] = ()) -> list[Command]:
        """The commands in the order spoken. "I" is left as SPEAKER."""
        tokens = drop_stutters(self.names.mark(tokenise(text)))
        tokens, repaired = repair(tokens, self.grammar.contrasts)
        utterance = Utterance(text, tokens)
        if not tokens:
            return []
        wakes = addressed_words(utterance)
        if wakes and (halves := self._two_details(utterance, wakes[0].start)):
            return [command for half in halves for command in self.read(half, expected)]
        found = key_phrases(self._spotter, utterance, wakes)
        commands = completed(self._spotter, utterance, found)
        if not commands:
            commands = read_bare(self._spotter, utterance, wakes, expected)
        return [replace(command, repaired=True) if repaired else command for command in commands]

    def _two_details(self, utterance: Utterance, start: int) -> tuple[str, str] | None:
        """Splits "Fear is 5 and Reason is 2", keeping each word in its place in the text."""
        for at in range(start + 2, min(len(utterance) - 2, start + DETAIL_REACH)):
            if utterance.words[at] == "and":
                following = range(at + 1, at + 2)
                if self._spotter.in_role(utterance, "addressed", following, "set_detail"):
                    joint, text = utterance.tokens[at], utterance.text
                    return text[: joint.start], "/".ljust(joint.end) + text[joint.end :]
        return None

    def only_mentions_a_move(self, text: str) -> bool:
        """Whether a move's words are there, but denied, supposed or asked about."""
        utterance = Utterance(text, self.names.mark(tokenise(text)))
        matches = self._spotter.in_role(utterance, "move", range(len(utterance)))
        return any(
            not is_declared(utterance, start, match.start, match.end, addressed=False)
            for match in matches
            for start in {match.start, max(0, match.start - 1)}
        )
