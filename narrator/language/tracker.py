"""The conversation's memory: the move that is in the air, and who has lately spoken or been named.

A deed or a proposal raises a move, later turns fill its slots, and agreement or a declaration
settles it. An objection drops it, and so does a change of subject. Nothing here knows any game.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from math import sqrt
from typing import Any, Protocol

from narrator.language.numbers import is_number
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
RAISED_ABOVE, WORTH_ASKING_ABOVE, SETTLED_ABOVE = 0.15, 0.5, 0.6
"""The chances at which a move is in the air, is asked about, and is made."""
BACKING = 0.35
"""How much of a declaration's doubt is lifted by its move's being surely in the air already."""
TAKEN_UP = 0.8
"""How often a yes, straight after another's proposal, is the whole of it."""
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

    def owed(self, move: str) -> Mapping[str, Sequence[str]]:
        """Each player who owes a choice of which this move is one side, with all its sides."""


@dataclass(frozen=True)
class Air:
    move: Command
    by: str | None
    """Who last spoke of it."""
    chance: float = 1.0
    focus: str | None = None
    """The player whom the table had in mind when it was raised."""
    words: str = ""
    """The turns that have raised it and added to it."""
    agreed: bool = False
    """It is being made, and waits only for a part."""
    asked: bool = False
    """The narrator has already spoken up about it."""
    act: str = Act.PROPOSES
    """What was last done about it."""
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

    @property
    def traces(self) -> tuple[Any, ...]:
        return tuple(turn.trace for _, turn in self.turns if turn.trace is not None)

    @property
    def unfinished(self) -> tuple[str, ...]:
        return tuple(name for name, air in self.air.items() if air.agreed or air.asked)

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
        words = tuple((who, Reading(t.text, t.commands, secret=t.secret)) for who, t in self.turns)
        return Tracker({}, self.turns if moves else words, moves)

    def at_a_pause(self) -> tuple["Tracker", list[Said]]:
        """A move that was agreed and left unfinished, for the rules to ask about."""
        left = {name: air for name, air in self.air.items() if air.agreed and not air.asked}
        asked = {name: replace(air, asked=True, age=0) for name, air in left.items()}
        brought = [Said(air.move, air.by, words=air.words) for air in left.values()]
        return replace(self, air={**self.air, **asked}), brought


def _is_named(person: object) -> bool:
    return person not in (None, SPEAKER, *_PRONOUNS)


class _Turn:
    def __init__(
        self, memory: Tracker, reading: Reading, speaker: str | None, rules: Rules
    ) -> None:
        self._memory, self._reading, self._speaker, self._rules = memory, reading, speaker, rules
        self._act = max(reading.acts, key=reading.acts.__getitem__, default=Act.DECLARES)
        self._only_asks = reading.text.endswith("?") and self._act in (Act.ASKS, Act.SUPPLIES)
        self._plays = speaker not in (None, GM)
        self.air = {name: replace(air, age=air.age + 1) for name, air in memory.air.items()}

    def follow(self) -> list[Said]:
        said = [
            command
            for command in self._reading.commands
            if not (self._only_urges(command) or self._answers_a_friend(command))
        ]
        if [command.name for command in said] == [MISSED] and (overlooked := self._overlooked()):
            return overlooked
        doubted = any(air.asked and not air.agreed for air in self.air.values())
        replies = () if doubted else ("yes", "no")  # which may be to a friend
        firm = any(c.addressed or (c.sure and c.name not in replies and not c.aside) for c in said)
        if not firm and (settled := self._settled()):
            return self._made(settled)
        if not (moves := any(map(self._is_move, said))):
            self._raise()
        left = [air for air in self.air.values() if air.agreed and air.age and not air.asked]
        self.air |= {air.move.name: replace(air, asked=True) for air in left}
        return [
            *(Said(air.move, air.by, words=air.words) for air in left if not (firm or moves)),
            *(brought for command in said for brought in self._made(command)),
        ]

    def _does(self, *acts: Act) -> float:
        return sum(self._reading.acts.get(act, 0) for act in acts)

    def _is_move(self, command: Command) -> bool:
        declared = self._rules.declarations.get(command.name)
        return bool(declared and declared.only_in_play and not command.aside)

    def _is_tracked(self, move: str) -> bool:
        """The network for a move from a file remembers the talk for itself."""
        declared = self._rules.declarations.get(move)
        return bool(declared and not declared.examples)

    def _only_urges(self, command: Command) -> bool:
        """From another player, "throw them away" does not make her choice for her."""
        owing = self._rules.owed(command.name)
        anothers = owing and self._plays and self._speaker not in owing
        return bool(
            anothers
            and not (command.addressed or command.name_spans or SPEAKER in command.slots.values())
        )

    def _answers_a_friend(self, command: Command) -> bool:
        """After "how many slices are left?", a "two" is no stake, though one is awaited."""
        who, last = self._memory.turns[-1] if self._memory.turns else (None, Reading("", ()))
        idle = last.acts and not (last.about or last.commands)
        asked = idle and last.text.endswith("?") and (who != self._speaker or not who)
        brief = command.name in ("yes", "no") or any(map(is_number, command.slots.values()))
        return bool(asked and brief and command.bare and not command.addressed)

    def _overlooked(self) -> list[Said]:
        """The likeliest move of the talk since the last one, for the table to confirm."""
        turns = self._memory.turns[-self._memory.made_age :] if self._memory.made_age else ()
        guesses = [(c, name, who, turn) for who, turn in turns for name, c in turn.about.items()]
        if not guesses:
            return []
        _, name, speaker, turn = max(guesses, key=lambda guess: guess[0])
        air = self.air.get(name, Air(turn.parts[name], speaker, words=turn.text))
        move = replace(air.move, doubt=Command.SURE_BELOW, addressed=True, bare=False, answers=None)
        return [Said(move.spoken_by(air.by), self._speaker, words=air.words)]

    def _settled(self) -> Command | None:
        """The move in the air, if this turn agrees to it or gives its last part."""
        tracked = (air for name, air in self.air.items() if self._is_tracked(name))
        chances = {air.move.name: self._chance_of(air) for air in tracked}
        name = max(chances, key=chances.__getitem__, default="")
        if not name or chances[name] < WORTH_ASKING_ABOVE:
            return None
        move = self._reading.parts.get(name, Command(name))
        if self._act == Act.OBJECTS and not self.air[name].agreed:
            # To "are you keeping them?", her "no" chooses the other side.
            sides = self._rules.owed(name).get(self._speaker or "", ())
            other = next((side for side in sides if side != name), None)
            if (
                not other
                or self.air[name].act != Act.PROPOSES
                or self.air[name].by == self._speaker
            ):
                return None
            move = Command(other, {"who": SPEAKER})
        sure = chances[name] > SETTLED_ABOVE and not self._is_torn(name)
        doubt = 0.01 if sure else Command.SURE_BELOW
        move = replace(move, doubt=doubt, bare=False, answers=None, strangers={}, learned=True)
        return None if self._only_urges(move) else move

    def _is_torn(self, move: str) -> bool:
        """The turn may well choose the other side of the same choice."""
        sides = {side for sides in self._rules.owed(move).values() for side in sides} - {move}
        return self._act == Act.DECLARES and not sides.isdisjoint(self._reading.about)

    def _chance_of(self, air: Air) -> float:
        reading, parts = self._reading, self._reading.parts.get(air.move.name)
        about = reading.about.get(air.move.name, 0)
        outdone = about < max(reading.about.values(), default=0)
        if (outdone and self._act == Act.DECLARES) or self._only_asks:
            return 0
        chance = reading.settles * sqrt(about * air.chance)
        if air.act == Act.PROPOSES and air.age == 1 and air.by != self._speaker and not outdone:
            chance = max(chance, TAKEN_UP * air.chance * self._does(Act.AGREES))
        given = {slot for slot, v in parts.slots.items() if v not in _PRONOUNS} if parts else set()
        if air.agreed and given - air.move.slots.keys():
            # A part that was asked for need not sound like the move.
            tells = self._does(Act.DECLARES, *(Act.TALKS, Act.ASKS) * ("?" not in reading.text))
            return max(chance, self._does(Act.SUPPLIES) + about * tells)
        return chance

    def _raise(self) -> None:
        if self._does(Act.OBJECTS) > SETTLED_ABOVE:
            self.air = {name: air for name, air in self.air.items() if air.agreed}
            return
        live = 1 - self._does(Act.TALKS, Act.RECALLS, Act.ECHOES, Act.OBJECTS)
        for name, about in self._reading.about.items():
            if self._is_tracked(name) and about * live > RAISED_ABOVE:
                self.air[name] = self._gathered(self._reading.parts[name], about * live)

    def _made(self, command: Command) -> list[Said]:
        if not self._is_move(command) or (command.answers and command.answers.kind != "choice"):
            return [Said(self._resolved(command), self._speaker)]
        before, air = self.air.get(command.name), self._gathered(command, 1)
        move = air.move if before else command
        if before and not self._only_asks and not self._is_torn(move.name):
            move = replace(move, doubt=move.doubt * (1 - BACKING * before.chance))
        move, self.air = self._with_its_doer(move, air.focus, before), {}
        if self._is_echo(move):
            return []
        air = replace(air, move=self._own(move), asked=True)
        if not move.sure:
            self.air = {move.name: replace(air, chance=1 - move.doubt / 2)}
        elif not move.answers and self._rules.standing(move) is Standing.LACKING:
            # While the table is still settling it, the narrator keeps quiet.
            waits = bool(before) and self._act != Act.DECLARES and not move.addressed
            asked = not waits or bool(before and before.agreed and before.asked)
            self.air = {move.name: replace(air, agreed=True, asked=asked)}
            if waits:
                return []
        return [Said(move, self._speaker, words=air.words)]

    def _gathered(self, parts: Command, chance: float) -> Air:
        """The move in the air with what this turn adds. The last word stands."""
        declared, given = self._rules.declarations[parts.name], dict(self._own(parts).slots)
        doer, air = declared.actor or "who", self.air.get(parts.name)
        if declared.examples and self._speaker:
            air = air if not air or air.move.slots.get(doer) == given.get(doer) else None
        elif self._act == Act.DESCRIBES and self._plays and doer in declared.slots:
            given[doer] = self._speaker  # whoever else the deed names
        earlier = air.move.slots.get(doer) if air else None
        claims = self._act in (Act.DECLARES, Act.DESCRIBES) or not parts.learned
        if declared.actor and not (claims or doer in parts.name_spans or declared.examples):
            # In a question or an answer, "I" is not always the one who acts.
            if _is_named(earlier) or self._act == Act.AGREES:
                given.pop(doer, None)
        elif (
            claims and _is_named(earlier) and _is_named(given.get(doer)) and given[doer] != earlier
        ):
            air = None  # it is somebody else's move
        air = air or Air(replace(parts, slots={}), self._speaker, 0, self._in_mind())
        slots: dict[str, Any] = dict(air.move.slots)
        for slot, value in given.items():
            if isinstance(value, list):
                slots[slot] = list(dict.fromkeys([*slots.get(slot, ()), *value]))
            elif value not in _PRONOUNS or slots.get(slot, IMPLIED) == IMPLIED:
                slots[slot] = value
        unclear = {*parts.options, *parts.strangers} - {*slots}
        move = replace(
            parts,
            slots=slots,
            options={s: names for s, names in parts.options.items() if s in unclear},
            strangers={s: name for s, name in parts.strangers.items() if s in unclear},
        )
        # A question names every way that the move might go, and so says nothing of this one.
        words = f"{air.words} {self._reading.text * (self._act != Act.ASKS)}".strip()
        chance = max(chance, air.chance)
        return replace(
            air, move=move, by=self._speaker, act=self._act, chance=chance, words=words, age=0
        )

    def _in_mind(self) -> str | None:
        """The last player but the speaker who was named alone or who spoke."""
        for who, turn in ((None, self._reading), *self._memory.turns[::-1][:TURNS_IN_THE_AIR]):
            if who not in (None, GM, self._speaker):
                return who
            others = [name for name in turn.named if name != self._speaker]
            if len(others) == 1:
                return others[0]
        return None

    def _with_its_doer(self, move: Command, focus: str | None, air: Air | None) -> Command:
        """Unless named, it is whoever took it up, or asked for it, or was being talked about."""
        declared = self._rules.declarations[move.name]
        if declared.examples and move.learned and self._speaker:
            return self._resolved(move)  # its network has already weighed all that
        slot = declared.actor or "who"
        given = move.slots.get(slot, IMPLIED)
        freely = bool(move.learned or move.doubt) and not move.addressed
        given = IMPLIED if freely and self._speaker == GM and given in (SPEAKER, GM) else given
        settled = {*move.options, *move.strangers, move.slots.get("each")}
        if given not in _PRONOUNS or slot not in declared.slots or slot in settled or move.answers:
            return self._resolved(move)
        if air and declared.actor and given != THEM:
            takers = (self._speaker, air.by if given == IMPLIED else None)
            if actor := next((one for one in takers if one not in (None, GM)), None):
                return self._resolved(replace(move, slots={**move.slots, slot: actor}))
        without = self._resolved(replace(move, slots={**move.slots, slot: given}))
        guess = replace(without, slots={**without.slots, slot: focus})
        # Whoever only supplies a colour is not the one who gets the token.
        needed = (air and self._act == Act.SUPPLIES) or (
            slot not in without.slots and self._rules.standing(without) is Standing.LACKING
        )
        fits = focus and self._speaker and focus not in without.slots.values() and (air or freely)
        return (
            guess
            if needed and fits and self._rules.standing(guess) is not Standing.REFUSED
            else without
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
        if command.addressed or command.answers or self._rules.owed(command.name):
            return False
        kinds = self._rules.declarations[command.name].slots
        said = {s: v for s, v in self._own(command).slots.items() if kinds.get(s) != "text"}
        for made in self._memory.made:
            earlier = made.command
            same = all(earlier.slots.get(slot, value) == value for slot, value in said.items())
            same &= "each" not in said or len(self._memory.made) > 1
            exact = made.speaker == self._speaker or not (earlier.doubt or command.doubt)
            again = exact and not (earlier.learned or command.learned)
            if earlier.name == command.name and same and not again:
                return True
        return False
