"""Reads the commands in an utterance: spots key phrases, fills slots, checks the words around."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from narrator.language.english import phrases
from narrator.language.grammar import Grammar, game_grammar
from narrator.language.graph import Blank
from narrator.language.mood import is_declared, opens_clause
from narrator.language.names import Names
from narrator.language.repairs import drop_stutters, repair
from narrator.language.replies import bare_reply
from narrator.language.slots import command_from, free_text
from narrator.language.sounds import likeness
from narrator.language.spotting import Filled, Match, Spotter
from narrator.language.subjects import Subject, find_subject
from narrator.language.utterance import Utterance
from narrator.language.words import Mention, tokenise
from narrator.messages import SPEAKER, Command, Expected, Person

UNCLEAR = "unclear"
"""The command for words addressed to the narrator that match nothing."""
_DETAIL_REACH = 40
_DETAIL_CREDIT = 0.12


@dataclass(frozen=True)
class _Found:
    match: Match
    start: int
    addressed: bool = False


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
        wakes = _wake_words(utterance)
        if wakes and (halves := self._two_details(utterance, wakes[0].start)):
            return [command for half in halves for command in self.read(half, expected)]
        found = _without_overlaps(
            [
                *self._moves(utterance, wakes),
                *self._requests(utterance, wakes),
                *self._introductions(utterance),
            ]
        )
        commands = self._completed(utterance, _without_absorbed(utterance, found))
        if not commands:
            commands = self._bare(utterance, wakes, expected)
        return [replace(command, repaired=True) if repaired else command for command in commands]

    def _two_details(self, utterance: Utterance, start: int) -> tuple[str, str] | None:
        """Splits "Fear is 5 and Reason is 2", keeping each word in its place in the text."""
        for at in range(start + 2, min(len(utterance) - 2, start + _DETAIL_REACH)):
            if utterance.words[at] == "and":
                following = self._spot(utterance, "addressed", range(at + 1, at + 2), "set_detail")
                if following:
                    joint, text = utterance.tokens[at], utterance.text
                    return text[: joint.start], "/".ljust(joint.end) + text[joint.end :]
        return None

    def only_mentions_a_move(self, text: str) -> bool:
        """Whether a move's words are there, but denied, supposed or asked about."""
        utterance = Utterance(text, self.names.mark(tokenise(text)))
        matches = self._spot(utterance, "move", range(len(utterance)))
        return any(
            not is_declared(utterance, start, match.start, match.end, addressed=False)
            for match in matches
            for start in {match.start, max(0, match.start - 1)}
        )

    def _spot(
        self, utterance: Utterance, role: str, starts: range, command: str = ""
    ) -> list[Match]:
        matches = self._spotter.spot(utterance, self.grammar.start(role, command), starts)
        return [m for m in matches if not m.phrase.ends_clause or utterance.ends_clause(m.end)]

    def _moves(self, utterance: Utterance, wakes: list[range]) -> Iterator[_Found]:
        for match in self._spot(utterance, "move", range(len(utterance))):
            addressed = any(match.start in reach for reach in wakes)
            slot = next((s for s, v in match.slots.items() if isinstance(v, Blank)), None)
            start = match.start
            if slot:
                subject = find_subject(utterance, match.start, self.names)
                if not subject or not (
                    acted := _with_subject(utterance, match, slot, subject, addressed)
                ):
                    continue
                match, start = acted, subject.start
            elif not opens_clause(utterance, start):
                continue
            if is_declared(utterance, start, match.start, match.end, addressed):
                yield _Found(match, start, addressed)

    def _introductions(self, utterance: Utterance) -> Iterator[_Found]:
        """ "Miss Bennet here", as a sentence of its own that may lead into a move."""
        opening = range(min(phrases("openers").skip(utterance.words, 0) + 1, len(utterance)))
        for match in self._spot(utterance, "introduction", opening):
            last = utterance.tokens[match.end - 1]
            follows = utterance.words[match.end : match.end + 1]
            if last.pause == "." or (follows in ([], ["i"], ["narrator"]) and last.pause != "?"):
                yield _Found(match, match.start)

    def _requests(self, utterance: Utterance, wakes: list[range]) -> Iterator[_Found]:
        for reach in wakes:
            matches = [
                match
                for match in self._spot(utterance, "addressed", reach)
                if not phrases("negations").within(
                    utterance.words[
                        max(reach.start, utterance.clause_start(match.start)) : match.start
                    ]
                )
            ]
            matches += [
                match
                for match in self._spot(utterance, "alias", reach)
                if utterance.only_padding(
                    reach.start + bool(utterance.tokens[reach.start].mention), match.start
                )
                and utterance.ends_clause(match.end)
            ]
            if matches:
                # A request comes early; what trails it is usually the reason.
                best = max(matches, key=lambda match: match.merit - 0.4 * match.start)
                yield _Found(_for_the_speaker(utterance, best), best.start, addressed=True)

    def _completed(self, utterance: Utterance, found: list[_Found]) -> list[Command]:
        """Fills each key phrase's slots from the words between it and its neighbours."""
        commands: list[Command] = []
        taken_until = 0
        for number, this in enumerate(found):
            match = this.match
            others = [o for o in found[number + 1 :] if not _restates(o.match, match)]
            limit = others[0].start if others else len(utterance)
            if number and _restates(match, found[number - 1].match) and this.start < taken_until:
                earlier = commands.pop()
                restated = command_from(utterance, match, this.start)
                commands.append(replace(earlier, slots={**restated.slots, **earlier.slots}))
                continue
            if others and _is_withdrawn(utterance, match.end, others[0].match.start):
                continue
            match, end = self._with_details(utterance, this, taken_until, limit)
            command = command_from(utterance, replace(match, end=end), this.start)
            if match.phrase.rest and match.phrase.rest not in command.slots:
                rest = free_text(utterance, this.start, this.match.end, limit)
                slots = {**command.slots, match.phrase.rest: rest} if rest else command.slots
                command = replace(command, slots=slots, open_ended=True)
            spoken = {*command.slots, *command.options, *command.strangers}
            unfinished = not spoken.issuperset(match.phrase.needs)
            if command.doubt < Command.WORTH_ASKING_BELOW:
                command = replace(command, addressed=this.addressed, unfinished=unfinished)
                commands += [*_for_the_others(utterance, this, command), command]
                taken_until = limit
        return commands

    def _with_details(
        self, utterance: Utterance, found: _Found, floor: int, limit: int
    ) -> tuple[Match, int]:
        match = found.match
        # A key phrase may end in the word that a detail begins with: "new scene with me".
        after = range(match.end - 1, min(limit, match.end + _DETAIL_REACH))
        before = range(max(floor, found.start - _DETAIL_REACH), found.start)
        details = [
            detail
            for starts in (after, before)
            for detail in _without_overlaps(
                [
                    _Found(m, m.start)
                    for m in self._spot(utterance, "detail", starts, match.phrase.command)
                ]
            )
            if detail.match.end != match.end
            and not phrases("negations").ending(utterance.words, detail.start)
        ]
        slots: dict[str, Any] = dict(match.slots)
        doubt, end = match.doubt, match.end
        for detail in (entry.match for entry in details):
            for slot, value in detail.slots.items():
                listed = isinstance(value, list) or (
                    isinstance(value, Filled) and value.kind == "players"
                )
                if listed and detail.end > match.end:
                    slots[slot] = [
                        *slots.get(slot, []),
                        *(value if isinstance(value, list) else [value]),
                    ]
                elif not listed and slot not in slots:
                    slots[slot] = value
                    # The rest of a move, heard well, vouches for a mangled key phrase.
                    doubt = max(doubt - _DETAIL_CREDIT, detail.doubt)
                else:
                    continue
                end = max(end, detail.end)
        return replace(match, slots=slots, doubt=doubt), end

    def _bare(
        self, utterance: Utterance, wakes: list[range], expected: tuple[Expected, ...]
    ) -> list[Command]:
        """Whole utterances that mean something only as a reply, or at the right moment."""
        first = wakes[0].start if wakes else 0
        lead = phrases("padding").skip(utterance.words, first)
        lead += utterance.words[lead : lead + 1] == ["i"]
        opening = range(first, min(lead + 1, len(utterance)))

        def whole(role: str, command: str = "") -> Command | None:
            for match in self._spot(utterance, role, opening, command):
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
            if reply := bare_reply(utterance, first, question, self.names):
                return [replace(reply, addressed=bool(wakes))]
        if wakes:
            waiting = first == len(utterance)
            span = utterance.span(0, len(utterance))
            return [Command(UNCLEAR, span=span, addressed=True, unfinished=waiting)]
        return self._asides(utterance)

    def _asides(self, utterance: Utterance) -> list[Command]:
        """A player called by a bare name, in a game that minds."""
        tokens = utterance.tokens
        for at, token in enumerate(tokens):
            if token.mention and token.mention.plays and not token.mention.titled:
                for match in self._spot(utterance, "aside", range(max(0, at - 2), at + 1)):
                    ends_turn = not utterance.punctuated and match.end - match.start > 1
                    if (
                        match.end > at
                        and match.merit < len(tokens)
                        and not match.doubt
                        and (
                            ends_turn
                            or (
                                utterance.after_pause(match.start) and utterance.after_pause(at + 1)
                            )
                        )
                    ):
                        return [command_from(utterance, match, match.start)]
        return []


def _wake_words(utterance: Utterance) -> list[range]:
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


def _with_subject(
    utterance: Utterance, match: Match, slot: str, subject: Subject, addressed: bool
) -> Match | None:
    words = utterance.words[match.start : match.end]
    mention = subject.mention
    mine = any(word in phrases("first_person_possessives") for word in words)
    if mention and mention.names != (SPEAKER,) and mine and utterance.after_pause(subject.end):
        mention = None  # "Miss Bennet, giving in to my Fault": she is spoken to
    if not mention and not subject.mention and words[-1] in phrases("third_person"):
        mention = utterance.mentioned_before(match.start)
    if not mention and mine:
        mention = Mention((SPEAKER,), role="player")
    required = match.slots[slot].kind == "subject"
    distinctive = match.literal_words > 2
    if mention and not mention.plays and not (distinctive and required):
        return None
    if not mention and required and not addressed and (subject.unspoken or not distinctive):
        return None
    slots = {name: value for name, value in match.slots.items() if name != slot}
    for name, value in slots.items():
        # In "Miss Bennet returns her phone", the phone is not Miss Bennet's.
        if mention and isinstance(value, Filled) and isinstance(value.value, Mention):
            pronoun = utterance.words[value.start] in phrases("third_person")
            if pronoun and name != "_" and value.value.names == mention.names:
                if not (other := utterance.mentioned_before(value.start, but_not=mention.names[0])):
                    return None
                slots[name] = replace(value, value=other)
    if mention and not slot.startswith("_"):
        slots = {slot: Filled("person", mention, subject.start, subject.end)} | slots
    return replace(match, slots=slots, doubt=max(match.doubt, mention.doubt if mention else 0))


def _for_the_speaker(utterance: Utterance, match: Match) -> Match:
    """A short request, "Narrator, respite", is the speaker's own unless a name leads it."""
    before = utterance.tokens[match.start - 1].mention if match.start else None
    actor = Filled("person", before, match.start - 1, match.start) if before else SPEAKER
    slots = {slot: actor if isinstance(v, Blank) else v for slot, v in match.slots.items()}
    return replace(match, slots=slots)


def _without_overlaps(found: list[_Found]) -> list[_Found]:
    kept: list[_Found] = []
    taken: set[int] = set()
    for this in sorted(found, key=lambda entry: -entry.match.merit - 0.1 * len(entry.match.slots)):
        places = range(this.match.start, this.match.end)
        if taken.isdisjoint(places):
            kept.append(this)
            taken.update(places)
    return sorted(kept, key=lambda entry: entry.match.start)


def _for_the_others(utterance: Utterance, found: _Found, command: Command) -> Iterator[Command]:
    """In "Wren and Reyes draw", the subject next to the verb is only the last."""
    at, tokens = found.start, utterance.tokens
    if (
        at > 1
        and at < found.match.start
        and tokens[at].mention
        and utterance.words[at - 1] == "and"
    ):
        other = tokens[at - 2].mention
        slot = next(iter(found.match.slots), "")
        if (
            other
            and other.plays
            and len(other.names) == 1
            and opens_clause(utterance, at - 2)
            and slot in command.name_spans
        ):
            slots, spans = {slot: other.names[0]}, {slot: utterance.span(at - 2, at - 1)}
            yield replace(
                command,
                slots={**command.slots, **slots},
                name_spans={**command.name_spans, **spans},
            )


def _without_absorbed(utterance: Utterance, found: list[_Found]) -> list[_Found]:
    """In "she meditates and takes two black tokens", the tokens are not a second move."""
    kept: list[_Found] = []
    for this in found:
        last = kept[-1].match if kept else None
        absorbed = last and this.match.phrase.command in last.phrase.absorbs
        if not (last and absorbed and this.match.start < utterance.sentence_end(last.end)):
            kept.append(this)
    return kept


def _restates(match: Match, other: Match) -> bool:
    def meaning(value: Any) -> Any:
        inner = value.value if isinstance(value, Filled) else value
        return inner.names if isinstance(inner, Mention) else inner

    shared = match.slots.keys() & other.slots.keys()
    same_slots = all(meaning(match.slots[slot]) == meaning(other.slots[slot]) for slot in shared)
    return match.phrase.command == other.phrase.command and same_slots


def _is_withdrawn(utterance: Utterance, end: int, next_start: int) -> bool:
    """A move followed by "no, wait" and another move was the speaker's slip."""
    between = utterance.words[end:next_start]
    return len(between) < 10 and phrases("withdrawals").within(between)
