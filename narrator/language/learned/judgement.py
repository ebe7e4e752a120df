"""Makes a command of what the network predicts for one stretch of words."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from numpy import interp

from narrator.grammar.meanings import stem
from narrator.grammar.word_lists import phrases, spellings
from narrator.language import thresholds
from narrator.language.learned.features import EARLIER_TURNS, Setting, role_of, topic_of, voice_of
from narrator.language.learned.model import Model, Prediction
from narrator.language.learned.slots import Filling
from narrator.language.matching.wordings import Wording
from narrator.language.names import Names
from narrator.language.passage import Passage
from narrator.messages import (
    GM,
    SPEAKER,
    UNCLEAR,
    Act,
    Command,
    Declaration,
    Expected,
    Moment,
    Risk,
)

_REPLY = "reply"
_ACTS = {"yes": Act.AGREES, "no": Act.OBJECTS, _REPLY: Act.SUPPLIES}
"""Outcomes that depend on what a turn does, whatever it is about."""
_MAKING_NOTHING = (Act.ASKS, Act.RECALLS, Act.ECHOES)
_REPLY_TAGS = {"person": "person", "people": "present", "number": "number"}
_TRUTHS = {"true": True, "false": False}


def doubt_of(chance: float) -> float:
    return float(interp(chance, thresholds.CHANCES, thresholds.DOUBTS))


@dataclass(frozen=True)
class Judgement:
    model: Model
    names: Names
    declarations: Mapping[str, Declaration]
    packs: tuple[str, ...]
    terms: tuple[tuple[str, frozenset[str]], ...]
    passage: Passage
    moment: Moment
    wording: Wording | None = None
    """The grammar's wording among these words. It makes its command likelier, and no more."""

    def knows(self, command: Command) -> bool:
        return self._outcome_of(command) in (*self.model.commands, *_ACTS)

    @staticmethod
    def _outcome_of(command: Command) -> str:
        return _REPLY if command.answers and command.answers.kind != "choice" else command.name

    def _topic_of(self, expected: Expected) -> str:
        topic = topic_of(expected, self.model.replies)
        return topic or ("number" if self._amount_slot(expected) else "")

    def _amount_slot(self, expected: Expected) -> str:
        """For a move such as a stake, which a number alone may make."""
        declared = self.declarations.get(expected.command)
        bare = declared and expected.kind == "choice" and not expected.slot
        slots = declared.slots if declared and bare else {}
        return next((slot for slot, kind in slots.items() if kind == "number"), "")

    @cached_property
    def _asked(self) -> list[Expected]:
        """The open questions. A yes or a no is heard under any of them, so those go last."""
        known = [reply for reply in self.moment.expected if self._topic_of(reply)]
        return sorted(known, key=lambda reply: reply.kind == "yes_no")

    @cached_property
    def _topic(self) -> str:
        return self._topic_of(self._asked[0]) if self._asked else ""

    @cached_property
    def _called(self) -> bool:
        return self.moment.addressed or any(token.wakes for token in self.passage.tokens)

    @cached_property
    def _stems(self) -> set[str]:
        return {*map(stem, self.passage.words)}

    @cached_property
    def _unaided(self) -> Prediction:
        moment = self.moment
        setting = Setting(
            tuple(pack for pack in self.packs[1:] if pack in self.model.packs),
            self._topic,
            role_of(moment.speaker),
            moment.addressed,
        )
        earlier = [(gist, voice_of(who, moment.speaker)) for who, gist in moment.earlier]
        return self.model.predict(self.passage.tokens, setting, earlier[-EARLIER_TURNS:])

    @cached_property
    def prediction(self) -> Prediction:
        odds: dict[str, float] = {}
        awaited = self.declarations.get(self._asked[0].command) if self._asked else None
        if awaited and awaited.secret_when == {}:  # misread, it would be said aloud
            odds = dict.fromkeys((awaited.name, Act.SUPPLIES), thresholds.STATED_ODDS)
        if self._topic == "new_name":  # the game has not begun
            odds = dict.fromkeys(filter(self._is_move, self.declarations), thresholds.UNTIMELY_ODDS)
        for name, stems in self.terms:  # "that's the vanity"
            odds |= {name: thresholds.STATED_ODDS} if stems & self._stems else {}
        if wording := self.wording:
            outcome, asked = self._outcome_of(wording.command), wording.command.answers
            if asked and asked.kind in ("text", "new_name"):
                # Any words fit a blank. Very few are seldom chatter, and any are a voice's sample.
                counted = [word for word in self.passage.words if word not in ("the", "one")]
                terse = asked.kind == "text" and len(counted) <= thresholds.TERSE
                samples = asked.teaches_voice and len(self.passage) > thresholds.LEAD_IN
                odds[Act.SUPPLIES] = thresholds.STATED_ODDS ** (2 * terse + 5 * samples)
            else:
                plain = wording.stated and (wording.whole or not self._called)
                words = wording.own_words if plain else 1 + (wording.stated and not wording.free)
                words += 2 * bool(plain and awaited and awaited.name == outcome)
                odds[outcome] = thresholds.ODDS_PER_WORD ** min(words, thresholds.MOST_WORDS)
                act = _ACTS.get(outcome, Act.DECLARES)
                odds[act] = thresholds.STATED_ODDS ** (plain * (1 + max(wording.whole, words > 3)))
        return self._unaided.favouring(odds)

    def _chances(self, prediction: Prediction) -> dict[str, float]:
        """Of each thing that these words could say outright, at this moment."""
        acts, replies = prediction.acts, self.model.replies.get(self._topic, ())
        # An agreement or a missing part settles a move only with what the tracker remembers.
        replying = acts[Act.AGREES] + acts[Act.OBJECTS] + acts[Act.SUPPLIES] * (_REPLY in replies)
        made = prediction.settles * (1 - replying - sum(acts[act] for act in _MAKING_NOTHING))
        chances = {
            name: chance * (made if declared.only_in_play else acts[Act.DECLARES])
            for name, chance in prediction.about.items()
            if (declared := self.declarations.get(name))
            and name != UNCLEAR
            and (
                self._called
                or name in replies
                or not (declared.needs_wake_word or name == "cancel")
            )
        }
        for declared in (self.declarations.get(reply.command) for reply in self._asked[:1]):
            # "I follow it, and keep them" is first of all an answer to the open question.
            sides = [reply.command for reply in self._asked if reply.command in chances]
            own = sum(chances[side] for side in sides)
            if declared and declared.leads_to and own > thresholds.WORTH_TRACKING:
                gain = 1 + sum(chances.pop(name, 0) for name in declared.leads_to) / own
                chances |= {side: chances[side] * gain for side in sides}
        if self._called or self._topic == "yes_no" or any(e.guided for e in self._asked):
            chances |= {name: acts[_ACTS[name]] for name in ("yes", "no")}
        if _REPLY in replies:
            # To give the part that was asked for and to say the move again come to the same.
            chances[_REPLY] = acts[Act.SUPPLIES]
            both = [name for name in (_REPLY, self._asked[0].command) if name in chances]
            likelier, total = max(both, key=chances.__getitem__), sum(chances[n] for n in both)
            chances |= dict.fromkeys(both, 0) | {likelier: min(1, total)}
        return chances

    def quotes(self, wording: Wording) -> bool:
        """Whether a move's words are only part of a note, a rumour or a question."""
        chances = self._chances(self._unaided)
        name = max(chances, key=chances.__getitem__)
        if name in (wording.command.name, "yes", "no") or chances[name] < thresholds.LEAST_CHANCE:
            return False
        outer = self._reply() if name == _REPLY else self.parts(name)
        declared = self.declarations[outer.name] if outer else None
        if not (outer and declared and declared.text_slots):
            return False
        verb = self.passage.quote(wording.end - 1, wording.end)
        asks = self._called and declared.risk is Risk.READS
        return asks or any(verb in str(outer.slots.get(slot)) for slot in declared.text_slots)

    @cached_property
    def command(self) -> Command | None:
        """What the words say outright, if that is likely enough to act on or to ask about."""
        chances, match = self._chances(self.prediction), self.wording and self.wording.command
        whole = self.wording and self.wording.whole
        if match and whole and match.addressed and match.open_ended and match.name in chances:
            # The words of a note may well sound like a move, or like second thoughts.
            inside = (n for n in chances if n == "cancel" or self._is_move(n))
            chances[match.name] += sum(chances.pop(n) for n in {*inside} - {match.name})
        name = max(chances, key=chances.__getitem__)
        least = thresholds.CHANCES[1] if self.moment.addressed else thresholds.LEAST_CHANCE
        if chances[name] < least:
            return None
        command = self._reply() if name == _REPLY else self.parts(name)
        if match and self._outcome_of(match) == name:
            command = _merged(match, command, bool(self.wording and self.wording.stated))
        elif command and not (self._called or command.answers or self._is_about_players(command)):
            return None
        return command and replace(command, doubt=max(command.doubt, doubt_of(chances[name])))

    @cached_property
    def moves(self) -> dict[str, float]:
        """The chance that the words concern each of this table's moves that it knows."""
        return {name: c for name, c in self.prediction.about.items() if self._is_move(name)}

    @property
    def concern(self) -> float:
        return max(self.moves.values(), default=0)

    @property
    def likeliest_move(self) -> Command | None:
        """What the words are about, whatever they do."""
        name, chance = max(self.prediction.about.items(), key=lambda pair: pair[1])
        if not self._is_move(name):
            return None
        move = self.parts(name)
        return replace(move, doubt=max(move.doubt, doubt_of(chance)))

    def _is_move(self, name: str) -> bool:
        return name in self.declarations and self.declarations[name].only_in_play

    def _is_about_players(self, command: Command) -> bool:
        """With no wake word, a sentence about an extra or a stranger is a story and no move."""
        declared = self.declarations[command.name]
        extras = [person.name for person in self.names.people if not person.plays]
        unknown = any(declared.slots[slot] in ("actor", "player") for slot in command.strangers)
        return not unknown and command.slots.get(declared.actor) not in extras

    def parts(self, name: str) -> Command:
        """The command, with the slots that these words give it."""
        declared, filling = self.declarations[name], Filling(self.passage, self.names)
        answers = next((e for e in self._asked if e.kind == "choice" and e.command == name), None)
        offered = self.model.values(self.packs, name)
        kinds = {slot: kind for slot, kind in declared.slots.items() if slot not in offered}
        supplies = name in self.moment.unfinished and self.prediction.acts[Act.DECLARES] < 0.5
        tagged = {slot: kind for slot, kind in kinds.items() if not (supplies and kind == "actor")}
        tags = self.prediction.tagged(tagged)
        if any(kinds.get(tag) == "actor" and filling.is_done_to(at) for at, tag in enumerate(tags)):
            tagged = {slot: kind for slot, kind in kinds.items() if kind != "actor"}
            tags = self.prediction.tagged(tagged)
        filling.fill(tagged, tags)
        if declared.only_in_play:  # "a rumour to Judith" does not give the rumour
            for slot in declared.text_slots:
                filling.drop_if_empty(slot, {*name.split("_"), slot})
        least = 0 if supplies else thresholds.NAME_CHANCE
        for slot in (slot for slot, kind in kinds.items() if kind != "actor"):
            filling.supply_name(slot, kinds[slot], self.prediction.fits, least, self.moment.speaker)
        for slot in (slot for slot, kind in kinds.items() if kind == "actor"):
            filling.supply_actor(slot, kinds, speaker_plays=self.moment.speaker != GM)
            if answers and slot not in filling.name_spans:
                filling.slots.pop(slot, None)  # the question knows whom it asked
        if self._called and kinds.get("who") == "player" and not filling.slots:
            filling.slots |= (
                {"who": SPEAKER} if phrases("myself").within(self.passage.words) else {}
            )
        if "everyone" in declared.slots and filling.takes_in_everyone():
            filling.slots["everyone"] = True
        for slot in offered.keys() & declared.slots.keys():
            kind = declared.slots[slot]
            values = [value for value in offered[slot] if isinstance(kind, str) or value in kind]
            value, chance = self.prediction.choice(slot, ["", *values])
            harmless = declared.risk is Risk.READS
            # A colour that goes unsaid must be plainer than one that is there in so many words.
            implied = declared.only_in_play and not any(map(self.passage.words.count, values))
            least = thresholds.IMPLIED_CHOICE_CHANCE if implied else thresholds.CHOICE_CHANCE
            if value and (chance >= least or (harmless and slot != "field")):
                filling.slots[slot] = _TRUTHS.get(value, value)
                filling.doubt = max(filling.doubt, 0 if harmless else doubt_of(chance))
        bare = bool(answers) or not (self._called or declared.only_in_play or not self._asked)
        return self._made(name, filling, answers, bare)

    def _made(self, name: str, filling: Filling, answers: Expected | None, bare: bool) -> Command:
        return Command(
            name,
            filling.slots,
            filling.doubt,
            self.passage.span(0, len(self.passage)),
            filling.name_spans,
            filling.options,
            filling.strangers,
            addressed=self._called,
            bare=bare,
            answers=answers,
            open_ended=True,
            learned=True,
        )

    def _reply(self) -> Command | None:
        """None for words that do not hold what was asked for."""
        prediction, filling = self.prediction, Filling(self.passage, self.names)
        asked = [reply for reply in self._asked if reply.slot == self._asked[0].slot]
        for expected in asked:
            slot, kind = self._amount_slot(expected) or expected.slot, expected.kind
            kind = "number" if self._topic_of(expected) == "number" else kind
            tags = [
                slot * bool(t) for t in prediction.tagged([_REPLY_TAGS.get(kind, "text"), slot])
            ]
            if kind == "number":
                numbers = [slot * (word in spellings("numbers")) for word in self.passage.words]
                filling.fill(
                    {slot: kind}, tags if any(tags) or numbers.count(slot) > 1 else numbers
                )
            elif kind == "choice":
                values = self.model.values(self.packs, _REPLY).get(slot)
                value, chance = prediction.choice(slot, ["", *values]) if values else ("", 0)
                filling.slots |= (
                    {slot: value} if value and chance > thresholds.CHOICE_CHANCE else {}
                )
            elif kind == "people" and prediction.choice("everyone", ["", "true"])[0]:
                filling.slots |= {"everyone": True, slot: []}
            elif kind == "text":
                filling.slots[slot] = filling.answer(
                    [""] * len(tags) if expected.teaches_voice else tags
                )
            else:
                may_be_new = kind == "person" and any(e.kind == "new_name" for e in asked)
                filling.fill(
                    {slot: "newcomer" if may_be_new else kind.replace("new_name", "text")}, tags
                )
            filling.supply_name(
                slot,
                kind.replace("person", "newcomer" if len(asked) > 1 else "player"),
                prediction.fits,
                0,
                self.moment.speaker,
            )
            if filling.slots or filling.options or filling.strangers:
                return self._made(expected.command, filling, expected, bare=True)
        return None


def _merged(match: Command, learned: Command | None, stated: bool) -> Command:
    """The grammar's slots, and any that only the network found."""
    if not learned or learned.name != match.name:
        return match
    if match.answers and match.answers.kind != "choice":
        return replace(learned, addressed=match.addressed)
    if match.addressed and not stated:
        return replace(learned, slots={**match.slots, **learned.slots})
    spoken = {*match.slots, *match.options, *match.strangers}
    added = {
        slot: value
        for slot, value in learned.slots.items()
        if slot not in spoken and value not in match.slots.values()
    }
    lists = {
        slot: list(dict.fromkeys([*value, *learned.slots.get(slot, ())]))
        for slot, value in match.slots.items()
        if isinstance(value, list)
    }
    spans = {slot: span for slot, span in learned.name_spans.items() if slot in added}
    return replace(
        match,
        slots={**match.slots, **added, **lists},
        doubt=max(match.doubt, learned.doubt if added else 0),
        name_spans={**spans, **match.name_spans},
        unfinished=match.unfinished and not spans,
        answers=match.answers,
    )
