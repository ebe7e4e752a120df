"""A confidence, from the move that begins it to its last word. It never holds the words.

It begins when the rules say so, and is *awaited* until its giver tells it, says that she has
whispered it, or makes another move. Once *told*, it ends with her next line that does not run on.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from narrator.messages import Expected, Slots, Whisper, line
from narrator.rules.questions import Question
from narrator.rules.table import Table
from narrator.rules.turn import Turn
from narrator.rules.world import Id

_RUNS_ON_FOR = 3
"""In utterances. Later than this, "and…" is about something else."""


@dataclass(frozen=True)
class Confidence:
    command: str
    slot: str
    """The command's slot for the words."""
    giver: Id
    to: Id
    step: int
    """The place in the history of the move that began it. It waits while that is undone."""
    scene: int
    maker: str | None = None
    """Who spoke that move, which the GM may do for her."""
    at: int = 0
    """When it began, or was last added to."""
    told: bool = False
    trailing: bool = False
    """It came aloud or in pieces, so her next line may be more of it, however that begins."""

    def is_over(self, table: Table, now: int) -> bool:
        if self.told:
            return now - self.at > _RUNS_ON_FOR
        return table.scene > self.scene + 1 or table.cast[self.giver].gone

    def covers(self, table: Table, speaker: str | None, now: int, runs_on: bool) -> bool:
        """Whether a line may hold some of it. An unknown voice may be the giver's."""
        hers = speaker in (table.name(self.giver), None)
        if not hers and not (speaker == self.maker and now - self.at <= _RUNS_ON_FOR):
            return False
        return not self.told or self.trailing or runs_on

    def added_to(self, now: int, aloud: bool) -> "Confidence":
        return replace(self, at=now, told=True, trailing=aloud or self.told or self.trailing)

    def whisper(self, table: Table, words: str) -> Whisper:
        told = line("confided", who=table.name(self.giver), **{self.slot: words})
        return Whisper(self.to, told, self.step)

    @property
    def reply(self) -> Expected:
        return Expected(self.command, self.slot, "text")

    def question(self, table: Table, slots: Slots) -> Question:
        """For a screen, where she may write it."""
        giver = table.name(self.giver)
        return Question(
            line("ask.confidence", to=table.name(self.to)),
            self.command,
            "text",
            {**slots, "who": giver},
            self.slot,
            (giver,),
            secret=True,
            amends=True,
        )


def after_a_move(
    before: Sequence[Confidence], turn: Turn, step: int, aloud: bool
) -> tuple[tuple[Confidence, ...], list[Whisper]]:
    """A move ends its maker's confidence and any that were undone. It may begin another."""
    declared, standing = (
        turn.game.declarations[turn.command.name],
        [c for c in before if c.step < step],
    )
    if not turn.confides:
        actor = turn.command.slots.get(declared.actor, turn.speaker)
        own = declared.only_in_play and turn.speaker in (actor, None)
        return tuple(c for c in standing if not own or turn.table.name(c.giver) != actor), []
    giver, to, words = turn.confides
    untold = (c for c in standing if not c.told and not c.is_over(turn.table, turn.moment))
    begun = Confidence(
        declared.name,
        declared.text_slots[0],
        giver,
        to,
        step,
        turn.table.scene,
        turn.speaker,
        turn.moment,
        told=bool(words),
        trailing=aloud or any(each.giver == giver for each in untold),
    )
    others = (each for each in standing if each.giver != giver)
    return (begun, *others), [begun.whisper(turn.table, words)] * bool(words)
