"""Reads the commands in an utterance, by the grammar and by the learned interpreter."""

from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING

from narrator.grammar.loader import load_grammar
from narrator.grammar.tokens import tokenise, words_of
from narrator.grammar.word_lists import phrases
from narrator.language import honorifics, thresholds
from narrator.language.completion import REPLY_NOTATIONS, finished
from narrator.language.disfluency import drop_stutters, is_withdrawn, repair
from narrator.language.matching.extent import (
    changes_something,
    free_texts,
    is_a_lone_word,
    is_anchored,
    is_exact,
    is_whole,
)
from narrator.language.matching.matcher import Matcher
from narrator.language.matching.replies import UNCLEAR, is_described
from narrator.language.mended_names import mended_name, with_what_it_interrupts
from narrator.language.names import names_of
from narrator.language.passage import Passage
from narrator.language.splitting import Splitter
from narrator.language.taught_phrases import uses
from narrator.language.wake_word import addressed_words, mark_wake_words
from narrator.messages import UNASKED, Command, Expected, Vocabulary

if TYPE_CHECKING:
    from narrator.language.learned.model import Model

__all__ = ["UNCLEAR", "Interpreter", "interpreter_for"]
Questions = tuple[Expected, ...]
_NO_NEWCOMER = ("identify", "set_detail")


@lru_cache(maxsize=4)
def interpreter_for(vocabulary: Vocabulary) -> "Interpreter":
    from narrator.language.learned.model import model_if_any  # slow to import

    return Interpreter(vocabulary, model_if_any())


class Interpreter:
    def __init__(self, vocabulary: Vocabulary, model: "Model | None" = None) -> None:
        self.vocabulary = vocabulary
        self.grammar = load_grammar(vocabulary.grammars, vocabulary.games)
        self.names = names_of(vocabulary.people)
        self.declarations = {declared.name: declared for declared in vocabulary.commands}
        self.matcher = Matcher(self.grammar, self.names, self.declarations)
        self._arbiter = None
        if model:
            from narrator.language.arbitration import Arbiter
            from narrator.language.learned.reading import Reader

            reader = Reader(model, self.names, self.declarations, vocabulary.packs)
            self._arbiter = Arbiter(reader, self.matcher, self.declarations)

    def read(
        self, text: str, expected: Questions = (), addressed: bool = False, by_grammar: bool = False
    ) -> list[Command]:
        """The commands in the order spoken. "I", "you" and "her" are left for the session."""
        passage, repaired = self.tidied(text)
        if not passage.tokens:
            return []
        addressed |= text.lstrip().startswith("/") or any(e.kind == "request" for e in expected)
        asked = tuple(e for e in expected if e.kind != "request" and e != UNASKED)
        commands = self._read(passage, addressed, asked, learned=not by_grammar)
        if asked and asked[0].follows_a_new_name and (mended := mended_name(text)):
            commands = self._finished(passage, mended)
        commands = [with_what_it_interrupts(command, asked) for command in commands]
        if UNASKED in expected and all(command.aside for command in commands):
            commands = self._volunteered(passage) or commands
        return [self._checked(replace(c, repaired=repaired)) for c in commands]

    def tidied(self, text: str) -> tuple[Passage, bool]:
        """With its names found and its slips mended, and whether there was a slip."""
        tokens = mark_wake_words(tokenise(text), self.vocabulary.wake_word)
        tokens, repaired = repair(drop_stutters(self.names.mark(tokens)), self.grammar.contrasts)
        return Passage(text, tokens), repaired

    def is_addressed(self, text: str) -> bool:
        passage = self.tidied(text)[0]
        return bool(passage.tokens and addressed_words(passage, text.lstrip().startswith("/")))

    def courtesies(self, text: str) -> list[Command]:
        minds = honorifics.COURTESY in self.declarations
        return honorifics.courtesies(self.tidied(text)[0]) if minds else []

    def _read(
        self, passage: Passage, addressed: bool, expected: Questions, learned: bool
    ) -> list[Command]:
        wakes = addressed_words(passage, addressed)
        commands = self.matcher.read(passage, wakes, expected)
        if expected and (
            answers := self._splitter(learned).answers(passage, bool(wakes), expected, commands)
        ):
            return answers
        if len(commands) != 1 or not is_exact(passage, commands[0], self.declarations):
            if taught := self._taught(passage, commands, bool(wakes)):
                return taught
            commands = self._weighed(passage, bool(wakes), expected, commands, learned)
            if [command.name for command in commands] == ["add_character"] and not wakes:
                commands = self._unless_about_others(passage, commands)
            may_be_two = len(commands) < 2 and (commands or wakes)
            if may_be_two and (
                both := self._splitter(learned).split(passage, bool(wakes), commands)
            ):
                return both
            commands = self._unless_withdrawn(passage, commands)
        if commands:
            return [c for command in commands for c in self._finished(passage, command)]
        if wakes:
            span, waiting = passage.span(0, len(passage)), passage.only_padding(0, len(passage))
            return [Command(UNCLEAR, span=span, addressed=True, unfinished=waiting)]
        minds = honorifics.LAPSE in self.declarations
        return [*honorifics.lapses(self.matcher.spotter, passage)][:1] if minds else []

    def _splitter(self, learned: bool) -> Splitter:
        return Splitter(
            lambda half, called, asked: self._read(half, called, asked, learned),
            self.declarations,
            self.grammar.absorbed,
        )

    def _weighed(
        self,
        passage: Passage,
        addressed: bool,
        expected: Questions,
        matches: list[Command],
        learned: bool,
    ) -> list[Command]:
        if expected and not addressed and (reply := self._in_notation(passage, expected[0])):
            return [reply]
        if all(token.wakes or token.word in phrases("openers") for token in passage.tokens):
            return matches
        chosen = any(m.otherwise or (m.answers and m.answers.kind == "choice") for m in matches)
        if self._arbiter and learned and not chosen:
            if outer := self._arbiter.quoting(passage, addressed, matches):
                return [outer]
            if len(matches) < 2:
                match = next(iter(matches), None)
                command = self._arbiter.decide(passage, addressed, expected, match)
                return [command] if command else []
        # With nothing to read the words around a request, it may be a question about it.
        return [
            replace(match, doubt=max(match.doubt, thresholds.PASSING_DOUBT))
            if len(matches) == 1
            and changes_something(match, self.declarations)
            and not is_anchored(passage, match, self.declarations)
            else match
            for match in matches
        ]

    def _in_notation(self, passage: Passage, question: Expected) -> Command | None:
        """A short answer such as "an hour and a half"."""
        declared = self.declarations.get(question.command)
        if not (declared and declared.notation) or len(passage) > thresholds.LONGEST_NOTATION:
            return None
        span = passage.span(0, len(passage))
        found = REPLY_NOTATIONS[declared.notation](passage.text)
        return (
            Command(declared.name, found[0], 0, span, bare=True, answers=question)
            if found
            else None
        )

    def _unless_about_others(self, passage: Passage, introduction: list[Command]) -> list[Command]:
        """Not every name that is heard while one is awaited is a new player's."""
        for match in self._as_if_called(passage):
            # "The Master is Doctor Voss", "I am Tom and I am the GM"
            if match.name in _NO_NEWCOMER and is_whole(passage, match):
                return [replace(match, bare=True)]
        (command,) = introduction
        name = str(command.slots.get("name", ""))
        if is_described(passage, name):
            return []
        if len(words_of(name)) == 1 and is_a_lone_word(passage):
            # Nothing but asking tells "Grub" from "Crisps".
            return [replace(command, doubt=max(command.doubt, thresholds.PASSING_DOUBT))]
        return introduction

    def _volunteered(self, passage: Passage) -> list[Command]:
        """An introduction or "let us begin" that nobody asked for. It may be talk, so ask."""
        for match in self._as_if_called(passage):
            leads = passage.only_padding(0, passage.place_of(match.span[0]))
            joins = leads and match.slots.get("own") and not str(match.slots["name"]).islower()
            if joins or (match.name == "begin" and is_whole(passage, match)):
                return [replace(match, doubt=max(match.doubt, thresholds.PASSING_DOUBT))]
        return []

    def _as_if_called(self, passage: Passage) -> list[Command]:
        return self.matcher.read(passage, addressed_words(passage, True), ())

    def _unless_withdrawn(self, passage: Passage, commands: list[Command]) -> list[Command]:
        *earlier, last = commands or [Command(UNCLEAR)]
        # After "undo", "only joking" is about the move.
        explains = last.name == "undo" and phrases("jesting").ending(passage.words, len(passage))
        counts = changes_something(last, self.declarations) or (
            last.answers and last.learned and not free_texts(passage, last, self.declarations)
        )
        if explains or not (counts and is_withdrawn(passage)):
            return commands
        return [*earlier, *[Command("cancel", span=last.span, addressed=True)] * last.addressed]

    def _finished(self, passage: Passage, command: Command) -> list[Command]:
        declared = self.declarations.get(command.name)
        return finished(passage, command, declared) if declared else [command]

    def _taught(self, passage: Passage, matches: list[Command], addressed: bool) -> list[Command]:
        for use in uses(passage, self.vocabulary.phrases):
            # To teach a phrase, or to ask about it, is not to use it.
            if (addressed or matches) and not (
                use.plain
                and passage.only_padding(0, use.start)
                and not any(m.open_ended and m.addressed for m in matches)
            ):
                continue
            details = passage.quote(use.end, len(passage)) if use.plain else ""
            meant = self._meaning(use.meaning)
            fuller = self._meaning(f"{use.meaning.rstrip('.')}, {details}") if details else []
            same = [c.name for c in fuller] == [c.name for c in meant]
            detailed = same and [c.slots for c in fuller] != [c.slots for c in meant]
            meant = fuller if same else meant
            # "Good heavens, what a bonnet!" may be only an exclamation.
            ends = passage.only_padding(use.end, passage.sentence_end(use.end))
            doubt = 0 if use.plain and (ends or detailed) else thresholds.PASSING_DOUBT
            return [
                replace(
                    c,
                    doubt=doubt,
                    span=passage.span(use.start, use.end),
                    name_spans={},
                    addressed=addressed,
                )
                for c in meant
            ]
        return []

    @property
    def _untaught(self) -> "Interpreter":
        return interpreter_for(replace(self.vocabulary, phrases=()))

    def _meaning(self, words: str) -> list[Command]:
        return [
            c
            for c in self._untaught.read(words, addressed=True)
            if c.name != UNCLEAR and c.doubt < thresholds.SECOND_COMMAND_DOUBT
        ]

    def _checked(self, command: Command) -> Command:
        """A phrase that is being taught must stand for something, and for nothing else already."""
        phrase = command.slots.get(
            {"teach_phrase": "phrase", "name_narrator": "name"}.get(command.name, "")
        )
        if not isinstance(phrase, str) or words_of(phrase) == ("narrator",):
            return command
        meaning, problem = command.slots.get("meaning"), ""
        if all(w in phrases("function_words") or w in phrases("padding") for w in words_of(phrase)):
            problem = "common"
        elif any(not c.aside and c.sure for c in self._untaught.read(phrase, by_grammar=True)):
            problem = "in_use"
        elif meaning and not self._meaning(meaning):
            problem = "no_meaning"
        return replace(command, slots={**command.slots, "problem": problem}) if problem else command
