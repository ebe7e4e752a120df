"""One game in progress. Only the loop's thread may touch it, and only through its methods."""

import logging
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, Final

from narrator.games.catalogue import game_of
from narrator.language.gathering.tracker import Gathering
from narrator.language.names import Names, names_of
from narrator.language.tracker import Tracker
from narrator.messages import GM, Line, Person, Said, Timer, line
from narrator.narration.persona import PLAIN, Persona, load_persona
from narrator.narration.teller import Teller
from narrator.rules.attendance import is_she_back
from narrator.rules.game import Game
from narrator.rules.questions import Missing, Question, Refusal
from narrator.rules.table import CharacterJoined, Renamed, Table
from narrator.rules.turn import Turn
from narrator.rules.understudies import soloist
from narrator.rules.world import World
from narrator.session.confidence import Confidence, after_a_move
from narrator.session.dialogue import Dialogue, Exchange, LastMove, Open
from narrator.session.ears import Ears
from narrator.session.results import Reply, Result
from narrator.session.saved_dialogue import (
    question_to_save,
    saved_confidences,
    saved_questions,
    to_save,
)
from narrator.session.scribe import Scribe
from narrator.session.seats import require_the_right
from narrator.storage.history import History, Step
from narrator.storage.saves import Entry, Journal, SaveError
from narrator.storage.settings import Settings

_log = logging.getLogger(__name__)
_TOLD_IN_FULL = 2
"""How often a table hears the whole reply to a move."""


class Session:
    def __init__(self, journal: Journal, settings: Settings, seed: int | None = None) -> None:
        self.journal: Final = journal
        self.history: Final = History(journal.saved, journal.path)
        self.seed: Final = journal.saved.seed if seed is None else seed
        self.scribe: Final = Scribe(journal, self.history, settings.keep_words)
        self.timers: Final[list[Timer]] = []
        self._settings, self._persona = settings, load_persona(settings.persona)
        self._plain = load_persona(PLAIN)
        self._ears = Ears()
        self._visits: Counter[str] = Counter()
        self._saved = journal.saved.open_questions
        self._refresh()
        awaited = saved_confidences(self._saved, self.game, self.table)
        self._dialogue = Dialogue(confidences=tuple(awaited))
        self._persona.lines(self.game.packs)  # a bad persona should fail now, not mid-scene

    def _refresh(self) -> None:
        self._game = game_of(self.world)
        self._people = self._game.people(self.world)
        self._names = names_of(self._people)

    def _note(self, **changes: Any) -> None:
        self._dialogue = replace(self._dialogue, **changes)

    # What others may read.

    @property
    def world(self) -> World:
        return self.history.world

    @property
    def table(self) -> Table:
        return self.world[Table]

    @property
    def game(self) -> Game:
        return self._game

    @property
    def people(self) -> tuple[Person, ...]:
        return self._people

    @property
    def names(self) -> Names:
        return self._names

    @property
    def dialogue(self) -> Dialogue:
        return self._dialogue

    @property
    def settings(self) -> Settings:
        return self._settings

    @property
    def persona(self) -> Persona:
        return self._persona

    @property
    def ears(self) -> Ears:
        return self._ears

    @property
    def idle(self) -> bool:
        """Nobody is playing, so whatever is said in the room is not for the narrator."""
        untouched = len(self.history.steps) == 1 and not self.dialogue.questions
        return self.dialogue.waiting and untouched

    @property
    def confidences(self) -> list[Confidence]:
        """Those that are under way, newest first."""
        steps, now = len(self.history.steps), self.dialogue.now
        kept = self.dialogue.confidences
        return [each for each in kept if each.step < steps and not each.is_over(self.table, now)]

    def voice_key(self, name: str) -> str:
        """Voice prints and seats follow the character, whatever she is called."""
        character = self.table.named(name)
        return character.id if character else GM

    # How this run is set up.

    def listen_with(self, ears: Ears) -> None:
        self._ears = ears

    def answer_to(self, wake_word: str) -> None:
        self._note(wake_word=wake_word)

    def keep_questions_on_show(self) -> None:
        self._note(on_show=True)

    def wait_for_a_game(self) -> None:
        self._note(waiting=True)

    def take_over_from(self, other: "Session") -> None:
        """What belongs to the evening goes on when the table changes its game."""
        self._note(wake_word=other.dialogue.wake_word, on_show=other.dialogue.on_show)
        self.timers.extend(other.timers)

    def prefer(self, **settings: Any) -> None:
        if "persona" in settings:
            self._persona = load_persona(settings["persona"])
        self._settings = replace(self._settings, **settings)

    # The conversation.

    @contextmanager
    def taking(
        self, from_page: bool, seat: str | None, microphone: str | None = None
    ) -> Iterator[None]:
        """For as long as one line or press is being answered."""
        self._note(from_page=from_page, seat=seat, microphone=microphone)
        try:
            yield
        finally:
            self._note(from_page=False, seat=None, microphone=None)

    def go_back_to(self, earlier: Dialogue) -> None:
        """The table's conversation is as it was, but for the time and any confidence."""
        now = self._dialogue
        self._dialogue = replace(earlier, now=now.now, confidences=now.confidences)

    def next_utterance(self) -> list[Open]:
        """Returns the questions that lapse."""
        before, self._dialogue = self._dialogue, self._dialogue.next_utterance()
        return [opened for opened in before.questions if opened not in self._dialogue.questions]

    def keep_questions_fresh(self) -> None:
        """One that has yet to be spoken must not lapse."""
        now, fresh = self.dialogue.now, self.dialogue.fresh
        questions = (replace(o, asked_at=now) if o in fresh else o for o in self.dialogue.questions)
        self._note(questions=tuple(questions))

    def pause(self, paused: bool = True) -> None:
        self._note(paused=paused)

    def introduce(self, name: str) -> None:
        self._note(introduced=(name, self.dialogue.now))

    def follow(self, tracker: Tracker) -> None:
        self._note(tracker=tracker)

    def gather(self, gathering: Gathering) -> None:
        self._note(gathering=gathering)

    def ask(self, opened: Open) -> Line:
        self._dialogue = self._dialogue.asking(opened)
        return opened.question.line

    def hold(self, question: Question, said: Said, earlier: tuple[Open, ...] = ()) -> Result:
        """Asks about a command, which waits for the answer."""
        self.scribe.hold(said)
        opened = Open(
            replace(question, secret=self.game.is_secret(said.command)),
            said.speaker,
            half_move=True,
            voice=said.voice,
            earlier=earlier,
            veiled=said.veiled,
        )
        return Result("asked", [self.ask(opened)])

    def keep_open(self, opened: Open) -> None:
        """Behind the other questions, and without asking it again."""
        renewed = replace(opened, asked_at=self.dialogue.now)
        self._note(questions=(*self.dialogue.questions, renewed))

    def drop(self, *questions: Open) -> None:
        self._dialogue = self._dialogue.without(*questions)

    def reopen_questions(self) -> list[Line]:
        """Asks again whatever was open when the game stopped."""
        self._dialogue, owed = self._dialogue.owing(self.game.owed(self.world))
        saved = [*saved_questions(self._saved, self.teller(rehearsing=True))]
        if not (owed or saved) and self.table.phase != "over":
            saved = [Open(is_she_back(who)) for who in self.table.absent[:1]]
        return [*(question.line for question in owed), *map(self.ask, saved)]

    def keep_confidence(self, confidence: Confidence) -> None:
        others = (each for each in self.dialogue.confidences if each.giver != confidence.giver)
        self._note(confidences=(confidence, *others))

    def end_confidence(self, confidence: Confidence) -> None:
        self._note(confidences=tuple(c for c in self.dialogue.confidences if c != confidence))

    # The game.

    def allows(self, said: Said) -> bool:
        """Whether the rules would take it as it stands."""
        try:
            self.decide(said)
        except (Refusal, Missing):
            return False
        return True

    def decide(self, said: Said, amending: bool = False) -> Turn:
        """What the rules would make of a command. It changes nothing."""
        world = self.history.before_the_last_move if amending else self.world
        speaker = said.speaker or (alone.name if (alone := soloist(world)) else None)
        command = said.command.spoken_by(speaker) if speaker else said.command
        briefly = self.settings.terse or self.history.made[command.name] >= _TOLD_IN_FULL + amending
        return self.game.decide(world, command, speaker, self.seed, self.dialogue.now, briefly)

    def play(self, said: Said, answered: Open | None = None, amending: bool = False) -> Result:
        """Puts a command to the rules, and saves what comes of it before anything is said."""
        try:
            turn = self.decide(said, amending)
            require_the_right(self.dialogue.seat, self.world, turn, answered)
        except Refusal as refusal:
            return Result("refused", [refusal.line])
        except Missing as missing:
            return self.hold(missing.question, said)
        except Exception:
            _log.exception("A rule failed, and the game is unchanged")
            return Result("refused", [line("refuse.fault")])
        try:
            if any(not event.lasting for event in turn.events):
                result = self._apply(turn, said, answered, amending)
            else:
                result = self._answer(turn)
        except Refusal as refusal:
            return Result("refused", [refusal.line])
        return replace(result, margin=turn.margin)

    def remember_topic(self, command: str, told: Sequence[Line]) -> None:
        self._note(topic=self.game.topic_of(command, told) or self.dialogue.topic)

    def travel(self, back: bool) -> list[Line]:
        """Undoes or redoes one move, and returns the lines that ask what is then open."""
        standing = self.dialogue.offered_before(len(self.history.steps) - back)
        dialogue = replace(self.dialogue, questions=tuple(standing), topic="undo")
        answered = self.history.steps[-1].answered if back else None
        reopened = [*saved_questions([answered] if answered else [], self.teller(rehearsing=True))]
        for opened in reopened:
            dialogue = dialogue.asking(opened)
        # The save keeps none of an undone move's words. A redo has only those that are part of it.
        moved = self.history.steps[-1].wordless if back else self.history.undone[-1]
        self._commit(Entry("undo" if back else "redo"), dialogue, moved)
        if back:
            self.history.undone[-1] = replace(self.history.undone[-1], words=())
            self.scribe.forget()
        self._dialogue, owed = self._dialogue.owing(self.game.owed(self.world))
        return [question.line for question in (*owed, *(opened.question for opened in reopened))]

    def add_to_the_story(self, entry: Entry) -> None:
        self._commit(entry, self.dialogue)

    def reword(self, number: int, step: Step) -> None:
        """Changes the words of a move that stands, and leaves no trace of the old."""
        if not self.scribe.rewrite(number, step, erases=True):
            raise Refusal("not_saved")
        self._refresh()

    def forget_what_was_heard(self) -> None:
        """So that it can be neither kept nor read back."""
        self.scribe.forget()
        self._note(last_heard=Exchange(), last_heeded=Exchange(), last_said="")

    def _answer(self, turn: Turn) -> Result:
        if turn.events:
            self._commit(Entry("lasting", [e.to_json() for e in turn.events]), self.dialogue)
        owed = self.game.owed(self.world)
        self._dialogue, questions = self._dialogue.raising(owed, turn.offers, turn.speaker)
        asks = turn.offers and turn.command.name not in ("help", "suggest")
        return Result("asked" if asks else "answered", [*turn.lines, *questions])

    def _apply(self, turn: Turn, said: Said, answered: Open | None, amending: bool) -> Result:
        dialogue = self.dialogue.moved_on(turn.command, turn.speaker)
        speaker = said.speaker and self.voice_key(said.speaker)  # the move may rename her
        step = len(self.history.steps) - amending
        if amending:
            mistaken = (o for o in dialogue.questions if o.question.queues and o.step == step)
            dialogue = dialogue.without(*mistaken)
        owed = game_of(turn.world).owed(turn.world)
        dialogue, questions = dialogue.raising(owed, turn.offers, turn.speaker, step)
        confidences, whispers = after_a_move(
            dialogue.confidences, turn, step, said.voice is not None
        )
        events = [event.to_json() for event in turn.events]
        reopens = question_to_save(answered) if answered and answered.reopens_on_undo else None
        entry = Entry(
            "amend" if amending else "move", events, reopens, turn.command.name, by=speaker or ""
        )
        mistaken_step = None
        if amending:  # its narration goes over to the move as it was meant
            words, mistaken_step = self.history.steps[-1].words, self.history.steps[-1].wordless
            last = self.dialogue.last_move
            misheard = last and last.said.speaker != said.speaker
            hers = {"who": speaker} if misheard and speaker != GM else {}
            entry = replace(entry, words=[vars(passage) | hers for passage in words])
        self._commit(entry, replace(dialogue, confidences=confidences), mistaken_step)
        if not amending:
            self.scribe.made(said, turn, answered is not None)
        self._note(last_move=LastMove(said, dialogue.now))
        if self.ears.voices and speaker and said.voice is not None and not said.command.bare:
            self.ears.voices.confirm(speaker, said.voice)
        lines = [*turn.lines]
        for event in turn.events:
            if isinstance(event, CharacterJoined | Renamed):
                lines += self.ears.warnings_about(
                    self.table.cast[event.who], self.table, self.names
                )
        return Result(
            "applied",
            [*lines, *questions],
            turn.command.spoken_by(None),
            whispers=whispers,
            routine=turn.briefly,
        )

    def _commit(self, entry: Entry, dialogue: Dialogue, reworded: Step | None = None) -> None:
        """If the entry cannot be saved, neither the game nor the conversation changes."""
        rewritten = self.history.entries_for(reworded) if reworded else {}
        if not self._write(entry, dialogue, rewritten):
            raise Refusal("not_saved")
        if rewritten:
            self.history.rewritten(rewritten)
            self.journal.leave_no_trace()
        self._dialogue = dialogue if entry.kind == "lasting" else replace(dialogue, last_move=None)
        self.history.add(entry)
        self._refresh()

    def _write(
        self, entry: Entry | None, dialogue: Dialogue, rewritten: dict[int, Entry] | None = None
    ) -> bool:
        saved = to_save(dialogue)
        try:
            self.journal.write(entry, saved, rewritten)
        except SaveError as error:
            _log.error("%s", error)
            return False
        self._saved = saved
        return True

    # What is said.

    def teller(self, rehearsing: bool = False) -> Teller:
        visits = self._visits.copy() if rehearsing else self._visits
        persona = self._plain if self.settings.terse else self.persona
        lines, terse = persona.lines(self.game.packs), self.settings.terse
        return Teller(
            lines,
            self.names.called,
            visits,
            self.seed,
            flourishes=not terse,
            wordings=self.game.wordings,
        )

    def wording(self, results: Sequence[Result], rehearsing: bool = False) -> str:
        teller = self.teller(rehearsing)
        return teller.tell(
            teller.briefly(told) if result.routine else told
            for result in results
            for told in result.lines
        )

    def plain_teller(self) -> Teller:
        return Teller(
            self._plain.lines(self.game.packs), self.names.called, wordings=self.game.wordings
        )

    def reply(
        self,
        heard: str | None,
        speaker: str | None,
        results: Sequence[Result],
        veiled: bool = False,
    ) -> Reply:
        said = self.wording(results)
        if said and results[-1].cue != "hush":
            self._note(last_said=said)
        if to_save(self.dialogue) != self._saved and self.table.players:
            self._write(None, self.dialogue)
        speaker = None if any(result.anonymous for result in results) else speaker
        reply = Reply(heard, speaker, said, tuple(results), self.game.referee(self.world), veiled)
        self.scribe.hear(reply, self.dialogue)
        command = reply.last.command if reply.last.outcome != "ignored" else None
        if heard and not (command and command.name in ("ask_heard", "ask_why")):
            hidden = reply.secret or (self.dialogue.paused and not command)
            exchange = (
                Exchange() if hidden else Exchange(heard, speaker, command, reply.last.outcome)
            )
            self._note(
                last_heard=exchange,
                **{"last_heeded": exchange} if said or (hidden and command) else {},
            )
        return reply

    def announce(self, *lines: Line, cue: str | None = None) -> Reply:
        return self.reply(None, None, [Result("answered", list(lines), cue=cue)])
