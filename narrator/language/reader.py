"""The reader: what one turn is about, what it does about that, and whom it names.

A turn that is exactly one of the manual's wordings is taken at its word. The network judges any
other. The reader keeps no memory, which is the tracker's job.
"""

from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING

from narrator.grammar.loader import load_grammar
from narrator.grammar.tokens import tokenise
from narrator.grammar.word_lists import phrases
from narrator.language import honorifics, introductions, splitting, taught_phrases, thresholds
from narrator.language.by_example.literal import Literal
from narrator.language.by_example.naming import by_its_name, taught_examples
from narrator.language.completion import finished, in_notation
from narrator.language.disfluency import drop_stutters, is_withdrawn, repair
from narrator.language.matching.replies import as_a_reply
from narrator.language.matching.spotting import Spotter
from narrator.language.matching.wordings import Wording, wordings
from narrator.language.mended_names import mended_name, with_what_it_interrupts
from narrator.language.names import names_of
from narrator.language.passage import Passage
from narrator.language.wake_word import addressed_words, mark_wake_words
from narrator.messages import (
    MISSED,
    UNASKED,
    UNCLEAR,
    Command,
    Expected,
    Moment,
    Reading,
    Risk,
    Vocabulary,
)

if TYPE_CHECKING:
    from narrator.language.by_example.model import Learnt
    from narrator.language.learned.judgement import Judgement
    from narrator.language.learned.model import Model

_NEWCOMER = Expected("add_character", "name", "new_name")


@lru_cache(maxsize=4)
def reader_for(vocabulary: Vocabulary) -> "Reader":
    from narrator.language.learned.model import model_if_any  # slow to import

    return Reader(vocabulary, model_if_any())


class Reader:
    def __init__(self, vocabulary: Vocabulary, model: "Model | None" = None) -> None:
        """With no model, it reads only the manual's wordings."""
        self.vocabulary = vocabulary
        self.grammar = load_grammar(vocabulary.grammars, vocabulary.games, vocabulary.lists)
        self.names = names_of(vocabulary.people)
        self.declarations = {declared.name: declared for declared in vocabulary.commands}
        self._spotter = Spotter(self.grammar, self.names)
        self._model = model
        self.from_a_file = [declared for declared in vocabulary.commands if declared.examples]
        taught = [*taught_examples(vocabulary.phrases, self.from_a_file, self.tidied)]
        written = [(declared, text) for declared in self.from_a_file for text in declared.examples]
        self._literal = Literal([*written, *taught], self.names)
        self._learnt: Learnt | None = None
        if model and self.from_a_file:
            from narrator.language.by_example import model as by_example  # slow to import

            self._learnt = by_example.Learnt.of(model, self.from_a_file, taught)

    def read(
        self, text: str, expected: tuple[Expected, ...] = (), addressed: bool = False
    ) -> list[Command]:
        """The commands that a turn says outright. Pronouns are left for the tracker."""
        return self._outright(self.tidied(text), Moment(expected, addressed=addressed))

    def reading(self, text: str, moment: Moment) -> Reading:
        passage = self.tidied(text)
        commands = tuple(self._outright(passage, moment))
        mentions = (token.mention for token in reversed(passage.tokens))
        named = (*dict.fromkeys(m.names[0] for m in mentions if m and m.plays and not m.names[1:]),)
        if not (self._model and passage.tokens) or any(c.addressed for c in commands):
            return Reading(text, commands, named=named)
        own, *others = views = self._views(next(splitting.windows(passage)), _of_questions(moment))
        about = {
            name: chance
            for view in views
            for name, chance in view.moves.items()
            if chance > thresholds.WORTH_TRACKING
        }
        parts = {
            name: self._finished(passage, view.parts(name))[0]
            for name in (*about, *moment.unfinished)
            for view in [views[-1] if name in views[-1].moves else own]
        }
        found = max(views, key=lambda view: view.concern).prediction
        settles = 0 if is_withdrawn(passage) else found.settles
        gist, trace = own.prediction.gist, others[0].prediction.gist if others else None
        return Reading(text, commands, found.acts, about, settles, parts, gist, named, trace)

    def tidied(self, text: str) -> Passage:
        """With its names found and its slips mended."""
        tokens = mark_wake_words(tokenise(text), self.vocabulary.wake_word)
        tokens = repair(drop_stutters(self.names.mark(tokens)), self.grammar.contrasts)
        return Passage(text, tokens)

    def is_addressed(self, text: str) -> bool:
        passage = self.tidied(text)
        return bool(passage.tokens and addressed_words(passage, text.lstrip().startswith("/")))

    def courtesies(self, text: str) -> list[Command]:
        minds = honorifics.COURTESY in self.declarations
        return honorifics.courtesies(self.tidied(text)) if minds else []

    def _outright(self, passage: Passage, told: Moment) -> list[Command]:
        if not passage.tokens:
            return []
        called = passage.text.lstrip().startswith("/")
        called |= told.addressed or any(e.kind == "request" for e in told.expected)
        moment = replace(_of_questions(told), addressed=called)
        asked = moment.expected
        if outright := self._from_a_file(passage, called):
            return [outright]
        commands = self._commands(passage, moment)
        if [command.name for command in commands] == [MISSED]:
            commands = self._told_again(passage, commands[0], moment) or commands

        def as_if_called() -> list[Wording]:
            return wordings(self._spotter, passage, addressed_words(passage, True))

        if asked and asked[0].follows_a_new_name:
            if mended := mended_name(passage.text):
                commands = self._finished(passage, mended)
            elif self._model and not any(c.addressed for c in commands) and _is_brief(passage):
                newcomer = self._judge(passage, Moment((_NEWCOMER,))).command
                commands = introductions.next_in_line(passage, newcomer) or commands
        elif [(c.name, c.addressed) for c in commands] == [("add_character", False)]:
            commands = introductions.vetted(passage, commands[0], as_if_called)
        awaits_names = UNASKED in told.expected or any(
            q.command == _NEWCOMER.command and q.kind == "new_name" for q in asked
        )
        if awaits_names and all(command.aside for command in commands):
            commands = introductions.volunteered(as_if_called) or commands
        commands = [with_what_it_interrupts(command, asked) for command in commands]
        return [taught_phrases.checked(c, self._untaught) for c in commands]

    def _from_a_file(self, passage: Passage, called: bool) -> Command | None:
        """A move may be named Help or Undo, and the narrator's own must still be within reach."""
        example = self._literal.command(passage, called)
        move = example or by_its_name(passage, self.from_a_file, called)
        if move and move.addressed and self.declarations[move.name].examples:
            for wording in wordings(self._spotter, passage, addressed_words(passage, called)):
                own = self.declarations.get(wording.command.name)
                if own and own.needs_wake_word and wording.exact and not wording.command.doubt:
                    return None
        return move

    def _commands(self, passage: Passage, moment: Moment) -> list[Command]:
        wakes = addressed_words(passage, moment.addressed)
        moment = replace(moment, addressed=bool(wakes))
        found = wordings(self._spotter, passage, wakes)
        found = as_a_reply(self._spotter, passage, wakes, moment.expected, found, self.declarations)
        if len(found) == 1 and found[0].exact:
            return self._finished(passage, found[0].command)
        phrases_taught = self.vocabulary.phrases
        if taught := taught_phrases.meant(passage, phrases_taught, found, wakes, self._untaught):
            return taught
        if (
            moment.expected
            and not wakes
            and (reply := in_notation(passage, moment, self.declarations))
        ):
            return self._finished(passage, reply)
        if commands := self._unless_withdrawn(passage, self._in_parts(passage, moment, found)):
            return commands
        if wakes:
            span, waiting = passage.span(0, len(passage)), passage.only_padding(0, len(passage))
            return [Command(UNCLEAR, span=span, addressed=True, unfinished=waiting)]
        minds = honorifics.LAPSE in self.declarations
        return [*honorifics.lapses(self._spotter, passage)][:1] if minds else []

    def _told_again(self, passage: Passage, missed: Command, moment: Moment) -> list[Command]:
        """After "you missed one", a move is meant even if it is told as a thing of the past."""
        if not (words := missed.slots.get("text")):
            return []
        told = passage.part(passage.place_of(passage.text.rfind(words)), len(passage))
        alone = Moment(speaker=moment.speaker)
        moves = [c for c in self._commands(told, alone) if c.sure and not (c.aside or c.bare)]
        if not moves and self._model and (guess := self._judge(told, alone).likeliest_move):
            moves = self._finished(told, guess)
        return [replace(move, addressed=True) for move in moves]

    def _in_parts(self, passage: Passage, moment: Moment, found: list[Wording]) -> list[Command]:
        if all(token.wakes or token.word in phrases("openers") for token in passage.tokens):
            return [wording.command for wording in found]
        long = splitting.is_long(passage)

        def half(part: Passage, called: bool) -> list[Command]:
            return self._commands(part, Moment(speaker=moment.speaker, addressed=called))

        orders = long and moment.addressed and not any(wording.free for wording in found)
        if orders and (listed := splitting.as_a_list(passage, half)):
            return listed
        # An answer that runs ahead of its question is read after the one that raises it.
        asked = (self.declarations.get(question.command) for question in moment.expected)
        ahead = {name for declared in asked if declared for name in declared.leads_to}
        if self._model and not (len(found) == 1 and found[0].command.name_spans):
            found = [wording for wording in found if wording.command.name not in ahead]
        if self._model and found and not long:
            whole = self._judge(passage, moment)
            asked_for = [w for w in found if w.command.bare or (w.command.addressed and w.stated)]
            found = [w for w in found if w in asked_for or not whole.quotes(w)]
        if len(found) > 1 or (found and long and not found[0].whole):
            commands: list[Command] = []
            for wording, part in zip(found, splitting.around(passage, found), strict=True):
                alone = replace(moment, addressed=wording.command.addressed)
                for command in self._one(part, alone, wording):
                    if commands and not splitting.are_two(commands[-1], command, self.declarations):
                        command = replace(
                            commands[-1], slots={**command.slots, **commands.pop().slots}
                        )
                    commands.append(command)
            return commands
        if long and not found:
            parts = (self._one(window, moment, None) for window in splitting.windows(passage))
            return min(filter(None, parts), key=lambda part: part[0].doubt, default=[])
        commands = self._one(passage, moment, next(iter(found), None))
        if len(commands) > 1 or not (commands or moment.addressed):
            return commands
        first = next(iter(commands), None)
        both = splitting.as_two(passage, moment.addressed, first, half, self.declarations)
        absorbed = both and both[-1].name in self.grammar.absorbed.get(both[0].name, ())
        return both if both and not absorbed else commands

    def _one(self, passage: Passage, moment: Moment, wording: Wording | None) -> list[Command]:
        """The command in some words, with the answer to its own question if that follows it."""
        judged = self._judge(passage, moment, wording) if self._model else None
        if (wording and not (judged and judged.knows(wording.command))) or splitting.is_long(
            passage
        ):
            return self._unjudged(passage, wording)
        if not (judged and (command := judged.command)):
            return []
        commands, declared = self._finished(passage, command), self.declarations.get(command.name)
        if declared and declared.leads_to and command.sure and splitting.has_clauses(passage):
            ahead = tuple(Expected(name, "", "choice") for name in declared.leads_to)
            sequel = self._judge(passage, Moment(ahead, moment.speaker)).command
            if (
                sequel
                and sequel.doubt < thresholds.SECOND_COMMAND_DOUBT
                and sequel.name in declared.leads_to
            ):
                commands.append(replace(sequel, slots=command.slots, doubt=command.doubt))
        return commands

    def _unjudged(self, passage: Passage, wording: Wording | None) -> list[Command]:
        """With nothing to read the words around a request, they may be a question about it."""
        if not wording or not (wording.stated or wording.command.addressed):
            return []
        command, declared = wording.command, self.declarations.get(wording.command.name)
        risky = declared and declared.needs_wake_word and declared.risk > Risk.READS
        if risky and not (wording.stated and wording.whole):
            command = replace(command, doubt=max(command.doubt, thresholds.PASSING_DOUBT))
        return self._finished(passage, command)

    def _judge(
        self, passage: Passage, moment: Moment, wording: Wording | None = None
    ) -> "Judgement":
        """By whichever network has the better claim to these words."""
        own, *others = views = self._views(passage, moment, wording)
        if not others or (wording and not own.knows(wording.command)):
            return own
        if own.command and own.command.sure and (asked := own.command.answers):
            whole = others[0].command
            fills = (
                whole and whole.sure and whole.name == asked.command and asked.slot in whole.slots
            )
            return others[0] if fills else own
        return max(views, key=lambda v: (1 - v.command.doubt if v.command else 0, v.concern))

    def _views(
        self, passage: Passage, moment: Moment, wording: Wording | None = None
    ) -> list["Judgement"]:
        """The reader's own judgement, and then that of any moves from a file."""
        from narrator.language.by_example.judgement import JudgementByExample
        from narrator.language.learned.judgement import Judgement

        assert self._model
        packs, terms = self.vocabulary.packs, self.vocabulary.terms
        table = (self._model, self.names, self.declarations, packs, terms)
        own = Judgement(*table, passage, moment, wording)
        said = Passage(passage.text, [token for token in passage.tokens if not token.wakes])
        if not (self._learnt and said.tokens):
            return [own]
        called = replace(moment, addressed=moment.addressed or len(said) < len(passage))
        return [own, JudgementByExample(*table, said, called, learnt=self._learnt)]

    def _unless_withdrawn(self, passage: Passage, commands: list[Command]) -> list[Command]:
        if not commands or not is_withdrawn(passage):
            return commands
        *earlier, last = commands
        declared = self.declarations.get(last.name)
        changes = (
            declared
            and declared.risk > Risk.READS
            and not (last.answers and last.answers.kind == "text")
        )
        # After "undo", "only joking" is about the move.
        if not changes or (last.name == "undo" and phrases("jesting").within(passage.words)):
            return commands
        return [*earlier, *[Command("cancel", span=last.span, addressed=True)] * last.addressed]

    def _finished(self, passage: Passage, command: Command) -> list[Command]:
        declared = self.declarations.get(command.name)
        return finished(passage, command, declared) if declared else [command]

    def _untaught(self, words: str, addressed: bool) -> list[Command]:
        """As they read without the table's own phrases. Unaddressed, by the manual alone."""
        model = self._model if addressed else None
        return Reader(replace(self.vocabulary, phrases=()), model).read(words, (), addressed)


def _of_questions(moment: Moment) -> Moment:
    asked = tuple(e for e in moment.expected if e.kind != "request" and e != UNASKED)
    return replace(moment, expected=asked)


def _is_brief(passage: Passage) -> bool:
    return len(passage) <= thresholds.LONGEST_SHORT_REPLY
