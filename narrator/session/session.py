"""One game in progress. Only the loop's thread may touch it."""

import logging
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, Protocol

from narrator.games.catalogue import game_of
from narrator.language.names import Names, names_of
from narrator.messages import GM, Line, Panel, Said, Whisper, line
from narrator.narration.persona import PLAIN, Persona, load_persona
from narrator.narration.teller import Teller
from narrator.rules.game import Game
from narrator.rules.questions import Missing, Question, Refusal
from narrator.rules.table import CharacterJoined, Renamed, Table
from narrator.rules.turn import Turn
from narrator.rules.world import World
from narrator.session.confidence import Confidence
from narrator.session.dialogue import (
    Dialogue,
    LastMove,
    Open,
    open_from_json,
    open_to_json,
)
from narrator.session.results import Reply, Result
from narrator.session.seats import require_the_right
from narrator.storage.history import History
from narrator.storage.saves import Entry, Journal, SaveError
from narrator.storage.settings import Settings

_log = logging.getLogger(__name__)


class VoicePrints(Protocol):
    def learn(self, who: str, audio: Any) -> None: ...
    def confirm(self, who: str, audio: Any) -> None: ...
    def unlearn(self, audio: Any) -> None: ...
    def knows(self, who: str) -> bool: ...
    def forget(self, who: str | None) -> None: ...


@dataclass(frozen=True)
class Timer:
    due: float
    seconds: int
    label: str
    set_at: int
    """The utterance that asked for it."""


class Session:
    def __init__(self, journal: Journal, settings: Settings, seed: int | None = None) -> None:
        self.journal = journal
        self.history = History(journal.saved, journal.path)
        self.seed = journal.saved.seed if seed is None else seed
        self.dialogue = Dialogue()
        self.settings = settings
        self.persona: Persona = load_persona(settings.persona)
        self._plain = load_persona(PLAIN)
        self.voices: VoicePrints | None = None
        self.unknown_words: Callable[[str], Sequence[str]] = lambda name: ()
        self.timers: list[Timer] = []
        self.leaving: str | None = None
        """Why the loop should stop running this game."""
        self._visits: Counter[str] = Counter()
        self._saved_questions = journal.saved.open_questions
        self._refresh()
        self.note(confidences=tuple(self._saved_confidences()))
        self.persona.lines(self.game.packs)  # a bad persona should fail now, not mid-scene

    @property
    def world(self) -> World:
        return self.history.world

    @property
    def table(self) -> Table:
        return self.world[Table]

    @property
    def idle(self) -> bool:
        """Nobody is playing, so whatever is said in the room is not for the narrator."""
        untouched = len(self.history.steps) == 1 and not self.dialogue.questions
        return self.dialogue.waiting and untouched

    def note(self, **changes: Any) -> None:
        self.dialogue = replace(self.dialogue, **changes)

    def _refresh(self) -> None:
        self.game: Game = game_of(self.world)
        self.people = self.game.people(self.world)
        self.names: Names = names_of(self.people)

    def teller(self, rehearsing: bool = False) -> Teller:
        visits = self._visits.copy() if rehearsing else self._visits
        lines = self.persona.lines(self.game.packs)
        return Teller(lines, self.names.called, visits, self.seed)

    def plain_teller(self) -> Teller:
        return Teller(self._plain.lines(self.game.packs), self.names.called)

    def panels(self) -> list[Panel]:
        return [p for p in self.game.gather(lambda views: views.panels(self.world)) if p.rows]

    def voice_key(self, name: str) -> str:
        """Voice prints follow the character, whatever she is called."""
        character = self.table.named(name)
        return character.id if character else GM

    def reply(
        self,
        heard: str | None,
        speaker: str | None,
        results: Sequence[Result],
        veiled: bool = False,
    ) -> Reply:
        said = self.teller().tell(told for result in results for told in result.lines)
        if said and results[-1].cue != "hush":
            self.note(last_said=said)
        self._save_questions()
        speaker = None if any(result.anonymous for result in results) else speaker
        return Reply(heard, speaker, said, tuple(results), self.game.referee(self.world), veiled)

    def announce(self, *lines: Line, cue: str | None = None) -> Reply:
        return self.reply(None, None, [Result("answered", list(lines), cue=cue)])

    def reopen_questions(self) -> list[Line]:
        """Asks again whatever was open when the game stopped."""
        self.dialogue, owed = self.dialogue.owing(self.game.owed(self.world))
        stored = [each for each in self._saved_questions if "confidence" not in each]
        saved = [opened for each in reversed(stored) if (opened := self.restored(each))]
        for opened in saved:
            self.dialogue = self.dialogue.asking(opened)
        return [question.line for question in (*owed, *(opened.question for opened in saved))]

    def _saved_confidences(self) -> Iterator[Confidence]:
        for stored in (each for each in self._saved_questions if "confidence" in each):
            try:
                confidence = Confidence.from_json(stored)
                confidence.is_over(self.table, 0)
                confidence.whisper(self.table, ""), self.table.name(confidence.to)
                self.game.declarations[confidence.command], int(confidence.step)
            except (LookupError, TypeError, ValueError):
                _log.warning("A question in this save is damaged, and will not be asked again.")
            else:
                yield confidence

    @property
    def confidences(self) -> list[Confidence]:
        """Those that are under way, newest first."""
        steps, now = len(self.history.steps), self.dialogue.now
        kept = self.dialogue.confidences
        return [each for each in kept if each.step < steps and not each.is_over(self.table, now)]

    def keep_confidence(self, confidence: Confidence) -> None:
        self.dialogue = self.dialogue.confiding(confidence)

    def end_confidences(self, of: str | None, told_only: bool = False) -> None:
        giver = self.voice_key(of or GM)
        kept = self.dialogue.confidences
        self.note(
            confidences=tuple(c for c in kept if c.giver != giver or (told_only and not c.told))
        )

    def erase(self, fields: dict[str, str]) -> bool:
        """Whether these values of the last move could be taken out of the save."""
        try:
            self.journal.erase(fields)
        except SaveError as error:
            _log.error("%s", error)
            return False
        return True

    def restored(self, stored: dict[str, Any]) -> Open | None:
        """A saved question, unless it is too damaged to ask or to answer."""
        try:
            opened = open_from_json(stored)
            self.teller(rehearsing=True).tell([opened.question.line])
            hash((*opened.question.expected, *opened.question.slots.keys()))
        except (LookupError, TypeError, ValueError, AttributeError):
            _log.warning("A question in this save is damaged, and will not be asked again.")
            return None
        return opened

    def ask(self, opened: Open) -> Line:
        self.dialogue = self.dialogue.asking(opened)
        return opened.question.line

    def hold(self, question: Question, said: Said, earlier: tuple[Open, ...] = ()) -> Result:
        """Asks about a command, which waits for the answer."""
        secret = self.game.is_secret(said.command)
        opened = Open(
            replace(question, secret=secret),
            said.speaker,
            half_move=True,
            voice=said.voice,
            earlier=earlier,
            veiled=said.veiled,
        )
        return Result("asked", [self.ask(opened)])

    def decide(self, said: Said, amending: bool = False) -> Turn:
        world = self.history.before_the_last_move if amending else self.world
        command = said.command.spoken_by(said.speaker) if said.speaker else said.command
        return self.game.decide(world, command, said.speaker, self.seed, self.dialogue.now)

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

    def _answer(self, turn: Turn) -> Result:
        if turn.events:
            self.commit(Entry("lasting", [event.to_json() for event in turn.events]), self.dialogue)
        owed = self.game.owed(self.world)
        self.dialogue, questions = self.dialogue.raising(owed, turn.offers, turn.speaker)
        asks = turn.offers and turn.command.name not in ("help", "suggest")
        return Result("asked" if asks else "answered", [*turn.lines, *questions])

    def _apply(self, turn: Turn, said: Said, answered: Open | None, amending: bool) -> Result:
        dialogue = self.dialogue.moved_on(turn.command, turn.speaker)
        speaker = said.speaker and self.voice_key(said.speaker)  # the move may rename her
        step = len(self.history.steps)
        if amending:
            step -= 1
            mistaken = (o for o in dialogue.questions if o.question.queues and o.step == step)
            dialogue = dialogue.without(*mistaken)
        owed = game_of(turn.world).owed(turn.world)
        dialogue, questions = dialogue.raising(owed, turn.offers, turn.speaker, step)
        dialogue, whispers = self._confided(dialogue, turn, said, step)
        events = [event.to_json() for event in turn.events]
        reopens = open_to_json(answered) if answered and answered.reopens_on_undo else None
        self.commit(Entry("amend" if amending else "move", events, reopens), dialogue)
        self.note(last_move=LastMove(said, dialogue.now))
        if self.voices and speaker and said.voice is not None and not said.command.bare:
            self.voices.confirm(speaker, said.voice)
        lines = [*turn.lines, *self._name_warnings(turn), *questions]
        return Result("applied", lines, whispers=whispers)

    def _confided(
        self, dialogue: Dialogue, turn: Turn, said: Said, step: int
    ) -> tuple[Dialogue, list[Whisper]]:
        """A move ends its maker's confidence and any that were undone, and may begin one."""
        declared = self.game.declarations[turn.command.name]
        actor = turn.command.slots.get(declared.actor, turn.speaker)
        own = declared.only_in_play and turn.speaker in (actor, None) and actor
        mover = self.voice_key(actor) if own else None
        kept = tuple(c for c in dialogue.confidences if c.step < step and c.giver != mover)
        if not turn.confides:
            return replace(dialogue, confidences=kept), []
        giver, to, words = turn.confides
        confidence = Confidence(
            declared.name,
            declared.text_slots[0],
            giver,
            to,
            step,
            turn.table.scene,
            turn.speaker,
            dialogue.now,
            told=bool(words),
            trailing=said.voice is not None
            or any(each.giver == giver and not each.told for each in self.confidences),
        )
        dialogue = replace(dialogue, confidences=kept).confiding(confidence)
        return dialogue, [confidence.whisper(turn.table, words)] * bool(words)

    def commit(self, entry: Entry, dialogue: Dialogue) -> None:
        questions = dialogue.to_json()
        try:
            self.journal.write(entry, questions)
        except SaveError as error:
            _log.error("%s", error)
            raise Refusal("not_saved") from error
        self._saved_questions, self.dialogue = questions, dialogue
        if entry.kind != "lasting":
            self.note(last_move=None)
        self.history.add(entry)
        self._refresh()

    def _save_questions(self) -> None:
        questions = self.dialogue.to_json()
        if questions != self._saved_questions and self.table.players:
            try:
                self.journal.write(None, questions)
                self._saved_questions = questions
            except SaveError as error:
                _log.error("%s", error)

    def _name_warnings(self, turn: Turn) -> Iterator[Line]:
        for event in turn.events:
            if isinstance(event, CharacterJoined | Renamed):
                yield from self.warnings_about(self.table.name(event.who))

    def warnings_about(self, name: str) -> Iterator[Line]:
        character = self.table.named(name)
        assert character
        other = self.table.named(self.names.sound_alike(name) or "")
        if other and self.table.players.index(other) < self.table.players.index(character):
            yield line("names_alike", who=character.name, other=other.name)
        if words := self.unknown_words(character.details.get("sounds_like", name)):
            yield line("name_unknown", who=character.name, words=list(words))

    def likely_replies(self) -> list[str]:
        """What would be said to the likeliest next moves, for the voice to render ahead."""
        replies = []
        for command in self.game.gather(lambda views: views.likely(self.world)):
            try:
                replies.append(self.teller(rehearsing=True).tell(self.decide(Said(command)).lines))
            except (Refusal, Missing):
                continue
        return [*replies, self.teller(rehearsing=True).tell([line("ask.who_speaks")])]
