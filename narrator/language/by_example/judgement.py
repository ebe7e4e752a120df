"""Makes a command of what is predicted for a move from a file."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from numpy import interp

from narrator.language import thresholds
from narrator.language.by_example.literal import chosen
from narrator.language.by_example.model import Learnt
from narrator.language.learned.judgement import Judgement
from narrator.language.learned.model import Prediction
from narrator.language.numbers import numbers_at
from narrator.messages import Command, Expected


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
        made = {name: about * prediction.settles for name, about in prediction.about.items()}
        return {name: float(interp(chance, *scale)) for name, chance in made.items()}

    def parts(self, name: str) -> Command:
        command, kinds = super().parts(name), self.declarations[name].slots
        slots = dict(command.slots)
        if self.moment.speaker:  # else "I" may be anybody, and only the turn's own words count
            roles = [s for s in self.prediction.roles if s in kinds and s not in command.options]
            slots = {s: v for s, v in slots.items() if s not in roles} | self._players_in(roles)
        for slot, kind in kinds.items():
            if kind == "number":
                slots[slot] = self._number
            elif not isinstance(kind, str):
                slots[slot] = chosen(kind, self.passage.tokens)
        slots = {slot: value for slot, value in slots.items() if value is not None}
        spans = {
            s: at for s, at in command.name_spans.items() if slots.get(s) == command.slots.get(s)
        }
        strangers = {slot: who for slot, who in command.strangers.items() if slot not in slots}
        return replace(command, slots=slots, name_spans=spans, strangers=strangers)

    def _players_in(self, roles: list[str]) -> dict[str, Any]:
        """The surest first, since nobody has two parts in one move."""
        found: dict[str, Any] = {}
        for slot in sorted(roles, key=lambda slot: -max(self.prediction.roles[slot].values())):
            chances = self.prediction.roles[slot]
            left = {player: c for player, c in chances.items() if player not in found.values()}
            free = 1 - sum(chances[player] for player in found.values())
            best = max(left, key=left.__getitem__, default="")
            if best and left[best] > thresholds.ROLE_CHANCE * free:
                found[slot] = best
        return found

    @property
    def _number(self) -> int | None:
        words = self.passage.words
        said = (found[-1] for at in range(len(words)) if (found := [*numbers_at(words, at)]))
        return next((number for number, _, doubt in said if not doubt), None)
