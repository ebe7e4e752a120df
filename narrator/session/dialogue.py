"""Where the conversation stands: the open questions, and what has just been said."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from narrator.language.gathering.tracker import Gathering
from narrator.language.tracker import Tracker
from narrator.messages import Command, Expected, Line, Said
from narrator.rules.questions import Question
from narrator.session.confidence import Confidence

BARE_REPLY_UTTERANCES = 3


@dataclass(frozen=True, eq=False)
class Open:
    question: Question
    speaker: str | None = None
    """Who made the move that raised it."""
    asked_at: int = 0
    owed: bool = False
    half_move: bool = False
    """It holds back a move just spoken, which is therefore what "undo" means."""
    voice: Any = None
    """The audio of that move, to learn from if the answer says who spoke."""
    step: int | None = None
    """The place in the history of the move that offered it."""
    earlier: tuple["Open", ...] = ()
    """Other doubts about the same utterance, which the same "yes" settles."""
    veiled: bool = False
    """It holds words that may be secret, so it is not saved."""

    @property
    def asked_of(self) -> tuple[str, ...]:
        """Those to whom it was put. Empty for the whole table."""
        who = self.question.slots.get("who") if self.owed else None
        return self.question.asked_of or ((who,) if who else ())

    @property
    def waits(self) -> bool:
        """The interview was asked for, so the table may talk an answer over at any length."""
        return self.question.if_declined == "interview" or "naming" in self.question.slots

    @property
    def can_be_shown(self) -> bool:
        """Not so an offer that was never put in words, nor room for more of what was given."""
        question = self.question
        if question.amends:
            return question.slot not in question.slots
        return question.kind != "request" and question.line.key != "ask.nothing"

    @property
    def reopens_on_undo(self) -> bool:
        """Undoing a "yes" to a doubt undoes the move, which leaves nothing to ask."""
        return self.question.kind != "yes_no" or self.question.queues

    def is_overtaken_by(self, move: Command, speaker: str | None) -> bool:
        """Once play has moved on, free text that follows is no longer an answer."""
        question = self.question
        if question.queues:
            settled = all(move.slots.get(slot) == value for slot, value in question.slots.items())
            return settled and question.command == move.name
        if question.command == "undo":  # a "yes" would now take back some other move
            return True
        stale = question.kind in ("text", "new_name") or question.command == move.name
        anothers = speaker and question.asked_of and speaker not in question.asked_of
        return question.amends or (stale and not self.owed and not anothers)


@dataclass(frozen=True)
class LastMove:
    said: Said
    at: int


@dataclass(frozen=True)
class Exchange:
    """What was heard and what came of it. Of a secret, not even that."""

    words: str | None = None
    speaker: str | None = None
    command: Command | None = None
    outcome: str = ""


@dataclass(frozen=True)
class Dialogue:
    questions: tuple[Open, ...] = ()
    """Newest first."""
    now: int = 0
    """How many utterances there have been."""
    paused: bool = False
    on_show: bool = False
    """A page shows the questions, so none lapses there."""
    waiting: bool = False
    """The game was opened only to be asked for another."""
    introduced: tuple[str, int] | None = None
    """Who has said "Miss Bennet here", and when."""
    last_move: LastMove | None = None
    last_heard: Exchange | None = None
    last_heeded: Exchange | None = None
    last_said: str = ""
    topic: str = ""
    """The rule behind the latest move or refusal, for "what does that mean?"."""
    wake_word: str = ""
    """The narrator's name for this run alone."""
    from_page: bool = False
    """What is being answered came from the page, where every question is still in view."""
    seat: str | None = None
    """Whose own device it came from."""
    microphone: str | None = None
    """Whose own microphone heard it, if it was said aloud."""
    confidences: tuple[Confidence, ...] = ()
    """Newest first, and one at most for each giver."""
    tracker: Tracker = field(default_factory=Tracker)
    gathering: Gathering = field(default_factory=Gathering)

    def is_fresh(self, opened: Open) -> bool:
        lasts = 0 if opened.question.kind == "request" else BARE_REPLY_UTTERANCES
        return self.from_page or opened.waits or self.now - opened.asked_at <= lasts

    @property
    def fresh(self) -> list[Open]:
        return [opened for opened in self.questions if self.is_fresh(opened)]

    @property
    def expected(self) -> tuple[Expected, ...]:
        return self.expected_from(None)

    def expected_from(self, speaker: str | None) -> tuple[Expected, ...]:
        """The replies that would count, with those to her own questions first."""
        standing = [o for o in self.questions if o.owed or self.is_fresh(o)]
        standing.sort(
            key=lambda o: (
                speaker is not None and speaker not in (o.asked_of or [o.speaker or speaker])
            )
        )
        return tuple(reply for opened in standing for reply in opened.question.expected)

    @property
    def awaiting_yes(self) -> Open | None:
        """The question that "yes" would answer."""
        return next((o for o in self.fresh if o.question.kind == "yes_no"), None)

    @property
    def interviewing(self) -> Open | None:
        return next((opened for opened in self.questions if opened.waits), None)

    def offered_before(self, step: int) -> list[Open]:
        """The offers that still stand if the move at this step is taken back."""
        offers = (o for o in self.questions if o.question.queues)
        return [o for o in offers if o.step is not None and o.step < step]

    def next_utterance(self) -> "Dialogue":
        """Offers and doubts lapse. A choice that is owed stays, and so does all on a page."""
        later = replace(self, now=self.now + 1)
        kept = (
            o
            for o in self.questions
            if o.owed or later.is_fresh(o) or (self.on_show and o.can_be_shown)
        )
        return replace(later, questions=tuple(kept))

    def asking(self, opened: Open) -> "Dialogue":
        rivals = (opened.question.command, opened.question.kind)
        others = (
            other
            for other in self.questions
            if other.question != opened.question
            and (
                other.owed
                or opened.owed
                or other.question.queues
                or not {other.question.command, other.question.kind} & {*rivals}
            )
        )
        return replace(self, questions=(replace(opened, asked_at=self.now), *others))

    def without(self, *closed: Open) -> "Dialogue":
        return replace(self, questions=tuple(o for o in self.questions if o not in closed))

    def owing(self, owed: Sequence[Question]) -> tuple["Dialogue", list[Question]]:
        """Matches the open questions to what the rules are owed, and returns what is newly so."""
        known = [opened.question for opened in self.questions if opened.owed]
        dialogue = self.without(*(o for o in self.questions if o.owed and o.question not in owed))
        new = [question for question in owed if question not in known]
        for question in reversed(new):
            dialogue = dialogue.asking(Open(question, owed=True))
        return dialogue, new

    def moved_on(self, move: Command, speaker: str | None) -> "Dialogue":
        stale = (
            o
            for o in self.questions
            if o.half_move and self.now - o.asked_at > BARE_REPLY_UTTERANCES
        )
        return self.without(
            *stale, *(o for o in self.questions if o.is_overtaken_by(move, speaker))
        )

    def raising(
        self,
        owed: Sequence[Question],
        offers: Sequence[Question],
        speaker: str | None,
        step: int | None = None,
    ) -> tuple["Dialogue", list[Line]]:
        """Opens the questions that a command leaves, and returns the lines that ask them."""
        dialogue, newly_owed = self.owing(owed)
        for offer in offers:
            dialogue = dialogue.asking(Open(offer, speaker, owed=offer in owed, step=step))
        return dialogue, [question.line for question in (*newly_owed, *offers)]
