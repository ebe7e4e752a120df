"""Makes a command of what is predicted for a move from a file."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from numpy import interp

from narrator.grammar.meanings import stem
from narrator.grammar.word_lists import phrases
from narrator.language import thresholds
from narrator.language.by_example.literal import chosen
from narrator.language.by_example.model import Learnt
from narrator.language.learned.judgement import Judgement
from narrator.language.learned.model import Prediction
from narrator.language.numbers import is_number, spelt_numbers
from narrator.messages import GM, Act, Command, Expected

_MAKING_NOTHING = (Act.PROPOSES, Act.ASKS, Act.RECALLS, Act.ECHOES, Act.OBJECTS)


@dataclass(frozen=True)
class JudgementByExample(Judgement):
    learnt: Learnt = field(kw_only=True)

    @cached_property
    def _asked(self) -> list[Expected]:
        """Replies to the narrator are the same in every game, so the reader judges those."""
        return []

    @cached_property
    def _unaided(self) -> Prediction:
        players, moment = [p.name for p in self.names.people if p.plays], self.moment
        return self.learnt.predict(self.passage.tokens, moment.speaker, players, moment.traces)

    def _chances(self, prediction: Prediction) -> dict[str, float]:
        scale = thresholds.CHANCES_BY_EXAMPLE, thresholds.CHANCES
        idle = sum(prediction.acts[act] for act in _MAKING_NOTHING)
        made = prediction.settles * (1 - idle) ** thresholds.IDLE_WEIGHT
        if self._from_a_player:
            made *= max(prediction.roles["who"].values())
        if self._only_asks:
            made *= thresholds.ONLY_ASKED
        chances = {name: about * made for name, about in prediction.about.items()}
        if idle < thresholds.HARDLY_IDLE:
            for name in self._in_its_own_words():
                chances[name] = max(chances[name], thresholds.IN_ITS_OWN_WORDS)
        return {name: float(interp(chance, *scale)) for name, chance in chances.items()}

    def _in_its_own_words(self) -> Iterator[str]:
        """Each move that a player plainly says she makes, by name or nearly as an example does."""
        passage, stems = self.passage, [*map(stem, self.passage.words)]
        for name, likeness in self.learnt.nearest(passage.tokens).items():
            own = [*self.learnt.moves[name].name.stems]
            places = (at for at in range(len(stems)) if stems[at : at + len(own)] == own)
            near = likeness > thresholds.NEARLY_AN_EXAMPLE and passage.is_stated(0, len(passage))
            apt = self.prediction.about[name] > thresholds.NAME_IN_ITS_SENSE
            if near or (apt and any(self._is_her_deed(at, at + len(own)) for at in places)):
                yield name

    def _is_her_deed(self, start: int, end: int) -> bool:
        """ "I pray", "I'm going to pray" or "I kneel and pray"."""
        passage, words = self.passage, self.passage.words
        if words[start].endswith("ed"):
            return False
        while length := phrases("lead_ins").ending(words, start):
            start -= length
        before = words[passage.sentence_start(start) : start]
        hers = before[-1:] == ["i"] or (before[-1:] == ["and"] and "i" in before)
        return hers and self.moment.speaker != GM and passage.is_stated(start, end)

    @property
    def _from_a_player(self) -> bool:
        """She would be taken for whoever makes the move, so doubt of that is doubt of the move."""
        return self.moment.speaker not in (None, GM)

    @property
    def _only_asks(self) -> bool:
        stops = {token.pause for token in self.passage.tokens if token.ends_sentence}
        return stops == {"?"} and self.passage.tokens[-1].pause == "?" and not self._called

    def parts(self, name: str) -> Command:
        command, kinds = super().parts(name), self.declarations[name].slots
        slots = dict(command.slots)
        if self.moment.speaker:  # else "I" may be anybody, and only the turn's own words count
            roles = [s for s in self.prediction.roles if s in kinds and s not in command.options]
            slots = {s: v for s, v in slots.items() if s not in roles} | self._players_in(roles)
        for slot, kind in kinds.items():
            if kind == "number":
                slots[slot] = next(filter(is_number, spelt_numbers(self.passage.words)), None)
            elif not isinstance(kind, str):
                slots[slot] = chosen(kind, self.passage.tokens)
        slots = {slot: value for slot, value in slots.items() if value is not None}
        spans = {
            s: at for s, at in command.name_spans.items() if slots.get(s) == command.slots.get(s)
        }
        strangers = {slot: who for slot, who in command.strangers.items() if slot not in slots}
        return replace(command, slots=slots, name_spans=spans, strangers=strangers)

    def _players_in(self, roles: list[str]) -> dict[str, Any]:
        """Nobody has two parts in one move. The rules ask for whoever is left out."""
        found: dict[str, Any] = {}
        for slot in roles:
            chances = self.prediction.roles[slot]
            left = {player: c for player, c in chances.items() if player not in found.values()}
            free = 1 - sum(chances[player] for player in found.values())
            best = max(left, key=left.__getitem__, default="")
            if best and (
                left[best] > thresholds.ROLE_CHANCE * free
                or (slot == "who" and self._from_a_player)
            ):
                found[slot] = best
        return found
