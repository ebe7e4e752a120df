"""Fills a command's declared slots from the words that the network has tagged."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

from narrator.grammar.tokens import Mention, tokenise
from narrator.grammar.word_lists import phrases, spellings
from narrator.language import thresholds
from narrator.language.names import Names, is_proper
from narrator.language.numbers import amount
from narrator.language.passage import Passage
from narrator.messages import GM, IMPLIED, SPEAKER, THEM, YOU, Span

_PERSONAL = ("actor", "player", "person", "newcomer")


@dataclass
class Filling:
    passage: Passage
    names: Names
    slots: dict[str, Any] = field(default_factory=dict)
    name_spans: dict[str, Span] = field(default_factory=dict)
    options: dict[str, tuple[str, ...]] = field(default_factory=dict)
    strangers: dict[str, str] = field(default_factory=dict)
    doubt: float = 0.0

    def fill(self, kinds: Mapping[str, Any], tags: list[str]) -> None:
        for slot, kind in kinds.items():
            places = [at for at, tag in enumerate(tags) if tag == slot]
            if not places:
                continue
            if kind == "text":
                self.slots[slot] = self._text(places[0], places[-1] + 1, tags)
            elif kind == "number":
                self._number(slot, places[0], places[-1] + 1)
            elif kind == "people":
                self._people(slot, places)
            elif kind in _PERSONAL:
                self._person(slot, kind, places)

    def supply_name(
        self,
        slot: str,
        kind: Any,
        fits: Callable[[str, int], float],
        least: float,
        speaker: str | None,
    ) -> None:
        """The likeliest of the names that no slot has taken, where none was tagged for this one."""
        role, passage = {"player": "player", "newcomer": "extra"}.get(kind), self.passage
        taken = (speaker, *self.slots.values())
        spare = {
            at: mention
            for at, token in enumerate(passage.tokens)
            if (mention := token.mention) and mention.role == role and mention.names[0] not in taken
            if not phrases("negations").ending(passage.words, at)
        }
        if spare and slot not in {*self.slots, *self.options, *self.strangers}:
            at = max(spare, key=lambda at: fits(slot, at))
            if fits(slot, at) >= least * (role == "player"):
                self._take(slot, kind, spare[at], passage.name_span(at, at + 1))

    def supply_actor(self, slot: str, kinds: Mapping[str, Any], speaker_plays: bool) -> None:
        """From the turn's pronouns, where nobody else was tagged."""
        words, others = self.passage.words, [v for s, v in self.slots.items() if s != slot]
        if slot in self.name_spans and self.slots.get(slot) in others:
            del self.slots[slot], self.name_spans[slot]
        if slot in {*self.slots, *self.options, *self.strangers}:
            return
        # In "have your phone back", it is not "you" who acts.
        only_one = not speaker_plays or "player" not in kinds.values()
        subjects = [at for at, word in enumerate(words) if word in phrases("third_person_subjects")]
        if speaker_plays and phrases("first_person").within(words):
            self.slots[slot] = SPEAKER
        elif only_one and phrases("second_person_words").within(words):
            self._take(slot, "actor", self.passage.called or Mention((YOU,)), None)
        elif only_one and subjects:
            self._take(slot, "actor", self._antecedent(subjects[-1]), None)
        else:
            self.slots[slot] = IMPLIED

    def drop_if_empty(self, slot: str, own_words: Collection[str]) -> None:
        """Free text must say more than a player's name and the words of the move itself."""
        tokens = self.names.mark(tokenise(str(self.slots.get(slot, ""))))
        words = (t.word for t in tokens if not (t.mention and t.mention.plays))
        if all(w in phrases("function_words") or w in own_words for w in words):
            self.slots.pop(slot, None)

    def is_done_to(self, at: int) -> bool:
        """Bruno acts in "I think Bruno attacks", but not in "I shove Bruno"."""
        words, named = self.passage.words, self.passage.tokens[at].mention
        if named and named.role == "extra" and "i" in words[:at]:
            return True  # only players make moves
        return bool(named and at > 1 and words[at - 2] == "i") and not (
            words[at - 1] in phrases("reporting") or self.passage.after_pause(at)
        )

    def takes_in_everyone(self) -> bool:
        """ "The three of us" does so only at a table of three."""
        words, players = self.passage.words, sum(person.plays for person in self.names.people)
        counted = (
            spellings("numbers").get(word) == str(players)
            and (
                words[at + 1 : at + 3] in (["of", "us"], ["of", "you"])
                or words[at - 1] in ("us", "all", "the", "you")
            )
            for at, word in enumerate(words)
        )
        return phrases("everyone").within(words) or any(counted)

    def answer(self, tags: list[str]) -> str:
        """A reply in free text, without "um, I think it's" and the like. In doubt, all of it."""
        passage = self.passage
        places = [at for at, tag in enumerate(tags) if tag] or [0, len(tags) - 1]
        start, end = places[0], places[-1] + 1
        filler = passage.after_pause(start) or passage.words[start - 1] in phrases("function_words")
        start = max(start * (filler and start <= thresholds.LEAD_IN), int(passage.tokens[0].wakes))
        trails = passage.after_pause(end) or passage.only_padding(end, len(tags))
        end = end if trails and len(tags) - end <= thresholds.LEAD_IN else len(tags)
        return self._text(start, end, [""] * len(tags))

    def _text(self, start: int, end: int, tags: list[str]) -> str:
        """The tags may fall short, but no name is cut in two and no "not" or "only" cut off."""
        passage, tokens = self.passage, self.passage.tokens
        while start > 1 and not tags[start - 1] and self._continues_a_name(start):
            start -= 1
        for at in range(start - 1, passage.clause_start(start) - 1, -1):
            if tokens[at].word in phrases("weighty"):
                start = at
            elif tokens[at].word not in phrases("partitives"):
                break
        last = len(tokens) - (tokens[-1].wakes and end < len(tokens))
        if any(tags[end:]):
            return passage.quote(start, end)
        while (
            phrases("weighty").within(passage.words[end : passage.clause_end(end + 1)])
            and not passage.opens_sentence(end)
            and end < last
        ):
            end = min(last, passage.clause_end(end + 1))
        while end < last and not (
            passage.ends_clause(end)
            or passage.only_padding(end, last)
            or tokens[end].word in phrases("function_words")
        ):
            end += 1
        return passage.quote(start, end)

    def _continues_a_name(self, at: int) -> bool:
        before, token = self.passage.tokens[at - 1 : at + 1]
        apart = before.pause or before.mention or self.passage.tokens[at - 2].ends_sentence
        return not apart and is_proper(before) and is_proper(token)

    def _number(self, slot: str, start: int, end: int) -> None:
        words, text = self.passage.words, self.passage.text
        start -= bool(start and words[start - 1] in ("minus", "negative"))
        first, last = self.passage.span(start, end)
        quoted = text[first - (text[first - 1 : first] in ("-", "−")) : last]
        named = next(
            (
                spellings(kind)[w]
                for kind in ("levels", "ordinals", "number_homophones")
                for w in words[start:end]
                if w in spellings(kind)
            ),
            None,
        )
        value = amount(quoted)
        if value is not None or named:
            self.slots[slot] = int(named or 0) if value is None else value

    def _runs(self, places: list[int]) -> Iterator[tuple[int, int]]:
        """Each name among the tagged words."""
        tokens = self.passage.tokens
        for _, group in groupby(enumerate(places), lambda pair: pair[1] - pair[0]):
            run = [at for _, at in group]
            start = run[0]
            for at in run:
                token = tokens[at]
                if (token.mention and token.mention.names) or token.word in phrases("first_person"):
                    yield at, at + 1
                    start = at + 1
                elif token.word in ("and", "s") or token.wakes:
                    yield from [(start, at)] * (start < at)
                    start = at + 1
                elif token.pause or at == run[-1]:
                    yield start, at + 1
                    start = at + 1

    def _mention(self, start: int, end: int) -> Mention | None:
        """None for words that name nobody, and a mention with no names for a stranger."""
        token, words = self.passage.tokens[start], self.passage.words[start:end]
        if token.mention and token.mention.names:
            return token.mention
        if token.word in phrases("first_person"):
            return Mention((SPEAKER,))
        if phrases("the_gm").within(words):
            return Mention((GM,))
        if token.word in phrases("second_person_words"):
            return self.passage.called or Mention((YOU,))
        if len(words) == 1 and token.word in phrases("third_person"):
            return self._antecedent(start)
        if all(word in phrases("function_words") for word in words):
            return None
        return token.mention or self.names.mangled(words[words[0] == "the" :]) or Mention(())

    def _antecedent(self, at: int) -> Mention:
        taken = next((name for name in self.slots.values() if isinstance(name, str)), "")
        return self.passage.mentioned_before(at, but_not=taken) or Mention((THEM,))

    def _person(self, slot: str, kind: str, places: list[int]) -> None:
        found = [(mention, run) for run in self._runs(places) if (mention := self._mention(*run))]
        if found:
            # A name says more than a pronoun, and a known name more than a stranger's.
            mention, run = max(found, key=lambda pair: (bool(pair[0].role), bool(pair[0].names)))
            pronoun = (
                self.passage.words[run[0]] in phrases("function_words")
                and not self.passage.tokens[run[0]].mention
                and run[1] - run[0] == 1
            )
            self._take(slot, kind, mention, None if pronoun else self.passage.name_span(*run))

    def _take(self, slot: str, kind: str, mention: Mention, span: Span | None) -> None:
        self.doubt = max(self.doubt, mention.doubt)
        if span:
            self.name_spans[slot] = span
        if len(mention.names) == 1:
            self.slots[slot] = mention.names[0]
        elif mention.names:
            self.options[slot] = mention.names
        elif span:
            (self.slots if kind == "newcomer" else self.strangers)[slot] = self.passage.text[
                slice(*span)
            ]

    def _people(self, slot: str, places: list[int]) -> None:
        listed, after = [], places[-1] + 1
        end = self.passage.clause_end(after + 1)
        if self.passage.words[after : after + 2] == ["and", "the"] and end - after in (3, 4):
            places = [*places, *range(after, end)]  # an extra with no name ends the list
        for run in self._runs(places):
            mention = self._mention(*run)
            if phrases("the_whole_table").within(self.passage.words[slice(*run)]):
                continue  # which names nobody
            if mention and (not mention.names or mention.doubt > thresholds.MOST_DOUBT_IN_A_LIST):
                listed.append(self.passage.quote(*run))
            elif mention and len(mention.names) == 1 and mention.names[0] not in (YOU, THEM):
                listed.append(mention.names[0])
        if listed:
            self.slots[slot] = list(dict.fromkeys(listed))
