"""Reads an utterance by the grammar alone."""

from collections.abc import Mapping
from dataclasses import replace

from narrator.grammar.loader import Grammar
from narrator.grammar.tokens import tokenise
from narrator.language.matching.key_phrases import key_phrases
from narrator.language.matching.negation import is_declared
from narrator.language.matching.replies import bare_reply, read_bare, reply_with_text, whole_phrase
from narrator.language.matching.slot_filling import completed
from narrator.language.matching.spotting import Spotter
from narrator.language.names import Names
from narrator.language.passage import Passage
from narrator.messages import SPEAKER, Command, Declaration, Expected


class Matcher:
    def __init__(
        self, grammar: Grammar, names: Names, declarations: Mapping[str, Declaration]
    ) -> None:
        self.spotter = Spotter(grammar, names)
        self._secretive = {
            name: declared.text_slots
            for name, declared in declarations.items()
            if declared.secret_when is not None
        }

    def read(
        self, passage: Passage, wakes: list[range], expected: tuple[Expected, ...]
    ) -> list[Command]:
        found = key_phrases(self.spotter, passage, wakes)
        commands = completed(self.spotter, passage, found, self._secretive)
        if expected and wakes and len(commands) == 1:
            # "Narrator, pass" is an answer before it is a misheard "pause".
            request, said = commands[0], whole_phrase(self.spotter, passage, wakes, "interjection")
            yields = request.doubt or any(question.guided for question in expected)
            if said and not said.doubt and said.name != request.name and yields:
                return [said]
        for question in expected:
            if not (texts := self._secretive.get(question.command)) or any(
                c.name == question.command for c in commands[:1]
            ):
                continue
            if question.kind == "choice" and (
                reply := reply_with_text(self.spotter, passage, question, texts[0])
            ):
                return [replace(reply, otherwise=tuple(commands), addressed=bool(wakes))]
            # A rumour may well sound like somebody's move.
            is_hearsay = commands and not any(
                c.addressed or SPEAKER in c.slots.values() for c in commands
            )
            if (
                question.kind == "text"
                and is_hearsay
                and (reply := bare_reply(passage, 0, question, self.spotter.names))
            ):
                return [replace(reply, otherwise=tuple(commands))]
        return commands or read_bare(self.spotter, passage, wakes, expected)

    def only_mentioned(self, passage: Passage) -> set[str]:
        """The moves whose words are there, but denied, supposed or asked about."""
        return {
            match.phrase.command
            for match in self.spotter.in_role(passage, "move", range(len(passage)))
            for start in {match.start, max(0, match.start - 1)}
            if not is_declared(passage, start, match.start, match.end, addressed=False)
        }

    def only_mentions_a_move(self, text: str) -> bool:
        return bool(self.only_mentioned(Passage(text, self.spotter.names.mark(tokenise(text)))))
