"""The conversation's memory: the move that is in the air, and who has lately spoken or been named.

A deed or a proposal raises a move, later turns fill its slots, and agreement or a declaration
settles it. An objection drops it, and so does a change of subject. Nothing here knows any game.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Any, Protocol

from narrator.messages import (
    GM,
    IMPLIED,
    MISSED,
    SPEAKER,
    THEM,
    YOU,
    Act,
    Command,
    Declaration,
    Reading,
    Said,
)

# These were set with `benchmarks overheard --part tuning`.
RAISED_ABOVE, SETTLED_ABOVE = 0.15, 0.5
"""The chances at which a turn puts a move in the air, and makes one that is in the air."""
TURNS_IN_THE_AIR, TURNS_REMEMBERED = 3, 5
"""How long an open move outlasts other talk, and how long anything else is remembered."""
_PRONOUNS = (IMPLIED, YOU, THEM)


class Standing(Enum):
    WHOLE = auto()
    LACKING = auto()
    REFUSED = auto()


class Rules(Protocol):
    """What the tracker may ask of the game."""

    @property
    def declarations(self) -> Mapping[str, Declaration]: ...

    def standing(self, command: Command) -> Standing: ...

    def choice_with(self, move: str) -> Sequence[str]:
        """The moves between which the speaker owes a choice, if this is one of them."""


@dataclass(frozen=True)
class Air:
    move: Command
    by: str | None
    """Who last spoke of it."""
    words: str = ""
    """The turns that have raised it and added to it."""
    agreed: bool = False
    """It is being made, and waits only for a part."""
    asked: bool = False
    """The narrator has already spoken up about it."""
    age: int = 0


@dataclass(frozen=True)
class Tracker:
    air: Mapping[str, Air] = field(default_factory=dict)
    """The move in the air, by name, with any rivals that the table may have meant instead."""
    turns: tuple[tuple[str | None, Reading], ...] = ()
    """The latest, each with its speaker, oldest first."""
    made: tuple[Said, ...] = ()
    made_age: int = 0

    @property
    def earlier(self) -> tuple[tuple[str | None, Any], ...]:
        return tuple((who, turn.gist) for who, turn in self.turns if turn.gist is not None)

    def follow(
        self, reading: Reading, speaker: str | None, rules: Rules
    ) -> tuple["Tracker", list[Said]]:
        """The memory after one more turn, and the commands that the turn brings to the rules."""
        turn = _Turn(self, reading, speaker, rules)
        brought = turn.follow()
        later = Tracker(
            {name: air for name, air in turn.air.items() if air.age <= TURNS_IN_THE_AIR},
            (*self.turns, (speaker, reading))[-TURNS_REMEMBERED:],
            self.made if self.made_age < TURNS_REMEMBERED else (),
            self.made_age + 1,
        )
        return later, brought

    def having_made(self, *moves: Said) -> "Tracker":
        """With none, as after an undo, nothing that follows is an echo or a last word."""
        return Tracker({}, self.turns if moves else (), moves)

    def at_a_pause(self) -> tuple["Tracker", list[Said]]:
        """A move that was agreed and left unfinished, for the rules to ask about."""
        left = {name: air for name, air in self.air.items() if air.agreed and not air.asked}
        asked = {name: replace(air, asked=True, age=0) for name, air in left.items()}
        brought = [Said(air.move, air.by, words=air.words) for air in left.values()]
        return replace(self, air={**self.air, **asked}), brought


class _Turn:
    def __init__(
        self, memory: Tracker, reading: Reading, speaker: str | None, rules: Rules
    ) -> None:
        self._memory, self._reading, self._speaker, self._rules = memory, reading, speaker, rules
        self._act = max(reading.acts, key=reading.acts.__getitem__, default=Act.DECLARES)
        self.air = {name: replace(air, age=air.age + 1) for name, air in memory.air.items()}

    def follow(self) -> list[Said]:
        reading, said = self._reading, self._reading.commands
        if [command.name for command in said] == [MISSED] and (overlooked := self._overlooked()):
            return overlooked
        settled = self._settled_move()
        firm = any(
            c.addressed or (c.sure and c.name not in ("yes", "no") and not c.aside) for c in said
        )
        if settled and not firm:
            return self._made(replace(reading.parts[settled], doubt=0, bare=False, answers=None))
        if not any(map(self._is_move, said)):
            self._raise()
        left = [air for air in self.air.values() if air.agreed and air.age and not air.asked]
        self.air |= {air.move.name: replace(air, asked=True) for air in left}
        return [
            *(Said(air.move, air.by, words=air.words) for air in left if not firm),
            *(brought for command in said for brought in self._made(command)),
        ]

    def _is_move(self, command: Command) -> bool:
        declared = self._rules.declarations.get(command.name)
        return bool(declared and declared.only_in_play and not command.aside)

    def _overlooked(self) -> list[Said]:
        """The likeliest move of the talk since the last one, for the table to confirm."""
        turns = self._memory.turns[-self._memory.made_age :] if self._memory.made_age else ()
        guesses = [(c, name, who, turn) for who, turn in turns for name, c in turn.about.items()]
        if not guesses:
            return []
        _, name, speaker, turn = max(guesses, key=lambda guess: guess[0])
        air = self.air.get(name, Air(turn.parts[name], speaker, turn.text))
        move = replace(air.move, doubt=Command.SURE_BELOW, addressed=True, bare=False, answers=None)
        return [Said(move.spoken_by(air.by), self._speaker, words=air.words)]

    def _settled_move(self) -> str | None:
        """One that is in the air, or that the rules have put to the speaker."""
        reading = self._reading
        for name, chance in reading.about.items():
            air = self.air.get(name)
            if air and air.asked and not air.agreed and self._act == Act.AGREES:
                continue  # the narrator's own doubt, which takes its own answer
            completes = air and air.agreed and self._act in (Act.SUPPLIES, Act.DECLARES)
            chance *= 1 if completes else reading.settles
            if chance > SETTLED_ABOVE and (air or self._rules.choice_with(name)):
                return name
        return None

    def _raise(self) -> None:
        reading = self._reading
        if self._act == Act.OBJECTS:
            self.air = {name: air for name, air in self.air.items() if air.asked}
            return
        idle = sum(reading.acts.get(act, 0) for act in (Act.TALKS, Act.RECALLS, Act.ECHOES))
        for name, parts in reading.parts.items():
            if reading.about[name] * (1 - idle) > RAISED_ABOVE:
                move, words = self._gathered(parts)
                air = self.air.get(name, Air(move, self._speaker))
                self.air[name] = replace(air, move=move, by=self._speaker, words=words, age=0)

    def _made(self, command: Command) -> list[Said]:
        if not self._is_move(command) or (command.answers and command.answers.kind != "choice"):
            return [Said(self._resolved(command), self._speaker)]
        air = self.air.get(command.name)
        move, words = self._gathered(command) if air else (command, "")
        move, self.air = self._resolved(self._with_an_actor(move, air) if air else move), {}
        if self._is_echo(move):
            return []
        if not move.sure:
            self.air = {move.name: Air(self._own(move), self._speaker, words, asked=True)}
        elif not move.answers and self._rules.standing(move) is Standing.LACKING:
            # While the table is still settling it, the narrator keeps quiet.
            waits = bool(air) and self._act != Act.DECLARES and not move.addressed
            asked = not waits or bool(air and air.asked)
            words = words or self._reading.text
            self.air = {move.name: Air(self._own(move), self._speaker, words, True, asked)}
            if waits:
                return []
        return [Said(move, self._speaker, words=words)]

    def _gathered(self, parts: Command) -> tuple[Command, str]:
        """The move in the air with what this turn adds, and all the words of it so far."""
        declared, given = self._rules.declarations[parts.name], dict(self._own(parts).slots)
        doer, speaks = declared.actor or "who", self._speaker not in (None, GM)
        if self._act == Act.DESCRIBES and speaks and given.get(doer, IMPLIED) in _PRONOUNS:
            given |= {doer: self._speaker} if doer in declared.slots else {}
        air = self.air.get(parts.name)
        slots: dict[str, Any] = dict(air.move.slots) if air else {}
        known = slots.get(doer, IMPLIED) not in (SPEAKER, *_PRONOUNS)
        leads = self._act in (Act.DECLARES, Act.DESCRIBES) or not parts.learned
        if not leads and (known or self._act == Act.AGREES) and declared.actor:
            given = {
                s: v
                for s, v in given.items()
                if s != doer or (s in parts.name_spans and self._act == Act.PROPOSES)
            }
        elif known and given.get(doer, IMPLIED) not in (slots[doer], SPEAKER, *_PRONOUNS) and leads:
            slots, air = {}, None  # it is somebody else's move
        for slot, value in given.items():
            if isinstance(value, list):
                slots[slot] = list(dict.fromkeys([*slots.get(slot, ()), *value]))
            elif slots.get(slot, IMPLIED) == IMPLIED or not (
                value in _PRONOUNS or self._act in (Act.AGREES, Act.ASKS)
            ):
                slots[slot] = value
        unclear = {*parts.options, *parts.strangers} - {*slots}
        move = replace(
            parts,
            slots=slots,
            options={s: names for s, names in parts.options.items() if s in unclear},
            strangers={s: name for s, name in parts.strangers.items() if s in unclear},
        )
        return move, f"{air.words if air else ''} {self._reading.text}".strip()

    def _with_an_actor(self, move: Command, air: Air) -> Command:
        """It is whoever took the move up or, if the GM allowed it, whoever asked for it."""
        slot = self._rules.declarations[move.name].actor
        if (
            not slot
            or move.slots.get(slot, IMPLIED) not in _PRONOUNS
            or slot in {*move.options, *move.strangers, move.slots.get("each")}
        ):
            return move
        asker = air.by if move.slots.get(slot, IMPLIED) == IMPLIED else None
        actor = next((one for one in (self._speaker, asker) if one not in (None, GM)), None)
        return (
            replace(move, slots={**move.slots, slot: actor}) if actor and not move.answers else move
        )

    def _own(self, command: Command) -> Command:
        """With "I" made the speaker, so that it still means her in another's turn."""
        if not self._speaker:
            return command
        vague = {s: v for s, v in command.slots.items() if v in _PRONOUNS}
        return replace(command, slots={**command.spoken_by(self._speaker).slots, **vague})

    def _resolved(self, command: Command) -> Command:
        """A pronoun that is unclear is left out, so that the rules ask or supply the name."""
        slots, turns = command.slots, self._memory.turns[::-1][:TURNS_IN_THE_AIR]
        if not any(value in _PRONOUNS for value in slots.values()):
            return command
        taken = (self._speaker, GM, *slots.values())
        lately = next((turn.named for _, turn in turns if turn.named), ())
        named = [name for name in lately if name not in taken]
        spoke = [who for who, _ in turns if who and who not in taken and self._speaker]
        known = {IMPLIED: SPEAKER} if self._speaker not in (None, GM) else {}
        guessed = {THEM: named[0]} if len(named) == 1 else {}
        guessed |= {YOU: spoke[0]} if spoke else {}

        def meaning(names: Mapping[str, str]) -> Command:
            meant = {s: names.get(v) if v in _PRONOUNS else v for s, v in slots.items()}
            return replace(command, slots={s: v for s, v in meant.items() if v is not None})

        if guessed and self._rules.standing(meaning(known | guessed)) is Standing.REFUSED:
            return meaning(known)
        return meaning(known | guessed)

    def _is_echo(self, command: Command) -> bool:
        """The manual's own words, said twice, are two moves. Any other retelling is none."""
        if command.addressed or command.answers or self._rules.choice_with(command.name):
            return False
        kinds = self._rules.declarations[command.name].slots
        said = {s: v for s, v in self._own(command).slots.items() if kinds.get(s) != "text"}
        for made in self._memory.made:
            earlier = made.command
            same = all(earlier.slots.get(slot, value) == value for slot, value in said.items())
            exact = made.speaker == self._speaker or not (earlier.doubt or command.doubt)
            again = exact and not (earlier.learned or command.learned)
            if earlier.name == command.name and same and not again:
                return True
        return False
