"""Keeps the words in which a public move was made, and an epilogue that was asked for.

It sees a turn only once the reply is known, and with it whether the turn may hold a secret.
"""

import logging
from collections import deque
from dataclasses import dataclass, replace
from itertools import takewhile

from narrator import limits
from narrator.games.catalogue import game_of
from narrator.grammar.storytelling import (
    Sieve,
    is_off_the_record,
    judges,
    keeps_the_books,
    points_back,
    rules_talk,
    sentences,
)
from narrator.grammar.tokens import words_of
from narrator.messages import GM, UNCLEAR, Said
from narrator.rules.lexicon import wake_word_of
from narrator.rules.switches import KEEP_WORDS
from narrator.rules.table import Character, Table
from narrator.rules.turn import Turn
from narrator.rules.world import Id
from narrator.session.dialogue import Dialogue
from narrator.session.results import Reply, Result
from narrator.storage.history import History, Passage, Step
from narrator.storage.saves import Journal, SaveError

_log = logging.getLogger(__name__)
_A_GOOD_DEAL = 3
"""In words that tell something."""
_TURNS_IN_MIND = 8
"""As long as a move can take to settle, with its question. None of them is saved."""


@dataclass
class Heard:
    speaker: str | None
    text: str
    """Empty for a turn that may have held a secret."""
    is_talk: bool = True
    """It asked nothing of the narrator."""
    kept: bool = False


@dataclass(frozen=True)
class _Made:
    step: int
    name: str
    words: str
    actor: str | None
    speaker: str | None
    quoted: tuple[str, ...]
    """What the move itself holds of those words, and so need not be told twice."""


@dataclass(frozen=True)
class Correction:
    step: int
    before: Step
    after: Step
    at: int


class Scribe:
    def __init__(self, journal: Journal, history: History, allowed: bool) -> None:
        self.heard: deque[Heard] = deque(maxlen=_TURNS_IN_MIND)
        self.correction: Correction | None = None
        """The last one, for an undo."""
        self.struck: tuple[int, ...] = ()
        """The places of the step whose words went last. Striking again goes no further back."""
        self._journal, self._history, self._allowed = journal, history, allowed
        self._held: dict[str, str] = {}
        self._made: list[_Made] = []
        self._epilogue = self._epilogue_now()
        self._wake_word = ""

    @property
    def keeps_words(self) -> bool:
        return self._allowed and bool(self._history.world[Table].setting(KEEP_WORDS))

    @property
    def sieve(self) -> Sieve:
        world = self._history.world
        game, called = game_of(world), f"{self._wake_word} {wake_word_of(world)}"
        names = words_of(" ".join([*world[Table].names, called]))
        return Sieve(
            rules_talk(tuple(name for _, name in game.packs), game.moves), frozenset(names)
        )

    def teller(self, speaker: str | None) -> Id | None:
        character = self._history.world[Table].named(speaker or "")
        return character.id if character else Id(GM) if speaker == GM else None

    def takes_down(self, speaker: str | None) -> bool:
        """Whether what she says now is her epilogue."""
        return bool(self._epilogue and speaker in (None, self._epilogue[1].name))

    def hold(self, said: Said) -> None:
        """The move waits on a question, and its words with it."""
        if said.words:
            self._held[said.command.name] = said.words

    def made(self, said: Said, turn: Turn, answers: bool) -> None:
        declared, slots = turn.game.declarations[turn.command.name], turn.command.slots
        held = self._held.pop(declared.name, "") * answers
        public = declared.secret_when is None and not said.veiled
        if public and declared.only_in_play and not keeps_the_books(declared.name):
            quoted = tuple(str(slots[slot]) for slot in declared.text_slots if slots.get(slot))
            step, actor = len(self._history.steps) - 1, slots.get(declared.actor or "who")
            self._made.append(
                _Made(step, declared.name, f"{held} {said.words}", actor, turn.speaker, quoted)
            )

    def forget(self) -> None:
        self.heard.clear()
        self._held, self._made, self.correction = {}, [], None

    def hear(self, reply: Reply, dialogue: Dialogue) -> None:
        self._wake_word = dialogue.wake_word
        # A button's label is nobody's words.
        pressed = any(result.command and result.command.as_written for result in reply.results)
        if reply.heard and reply.heard.strip() and not pressed:
            hidden = reply.secret or dialogue.paused or is_off_the_record(reply.heard)
            asks = any(_is_a_request(result, dialogue.from_page) for result in reply.results)
            self.heard.append(Heard(reply.speaker, "" if hidden else reply.heard, not asks))
        made, self._made = self._made, []
        earlier, self._epilogue = self._epilogue, self._epilogue_now()
        if not self.keeps_words:
            return
        if reply.heard and not pressed and self.heard and self._is_story(reply):
            for telling in filter(None, (earlier, self._epilogue if made else None)):
                self._take_down_epilogue(*telling, self.heard[-1])
        for move in made:
            self._take_down_move(move)

    def _is_story(self, reply: Reply) -> bool:
        moves = game_of(self._history.world).moves
        commands = (result.command for result in reply.results if result.command)
        return self.heard[-1].is_talk or all(command.name in moves for command in commands)

    def _epilogue_now(self) -> tuple[int, Character] | None:
        """Who is telling hers, and the step that asked for it."""
        steps, views = self._history.steps, game_of(self._history.world).main.views
        if not (who := views.epilogue_of(self._history.world)):
            return None
        number = len(steps) - 1
        while (earlier := views.epilogue_of(steps[number - 1].world)) and earlier.id == who.id:
            number -= 1
        return number, who

    def _take_down_epilogue(self, number: int, who: Character, heard: Heard) -> None:
        if heard.speaker in (None, who.name) and not heard.kept:
            self._keep(number, heard, Passage(who.id, self.sieve.story(heard.text), epilogue=True))

    def _take_down_move(self, move: _Made) -> None:
        """Others' lines are mostly about whether it counts, unless they are all that there is."""
        lines = [h for h in self.heard if h.text and h.text in move.words and not h.kept]
        lines = [*self._deed_before(lines, move), *lines]
        own = [heard for heard in lines if heard.speaker in (move.actor, None)]
        tellers = {move.actor, None} if own else {GM, *(heard.speaker for heard in lines[:1])}
        for heard in (heard for heard in lines if heard.speaker in tellers):
            text = heard.text
            for quoted in move.quoted if judges(move.name) else ():
                text = " ".join(one for one in sentences(text) if not _overlaps(one, quoted))
            who = self.teller(heard.speaker or move.speaker)
            story = self.sieve.story(text)
            if not judges(move.name) or self.sieve.substance(story) >= _A_GOOD_DEAL:
                self._keep(move.step, heard, Passage(who, story))

    def _deed_before(self, lines: list[Heard], move: _Made) -> list[Heard]:
        """What "is that your Fault?" points at: her own last words, if they tell of a deed."""
        if not lines or not move.actor or lines[0].speaker in (move.actor, None):
            return []
        earlier = [*takewhile(lambda heard: heard is not lines[0], self.heard)][-1:]
        return [
            deed
            for deed in earlier
            if points_back(lines[0].text) and deed.speaker == move.actor and deed.is_talk
            if not deed.kept and "i" in words_of(self.sieve.story(deed.text))[:1]
        ]

    def _keep(self, number: int, heard: Heard, passage: Passage) -> None:
        if not passage.text or number >= len(self._history.steps):
            return
        step = self._history.steps[number]
        words = [*step.words, passage]
        if step.words and replace(step.words[-1], text=passage.text) == passage:
            words[-2:] = [replace(passage, text=f"{step.words[-1].text} {passage.text}")]
        if sum(len(kept.text) for kept in words) <= limits.KEPT_CHARACTERS:
            heard.kept = self.rewrite(number, replace(step, words=tuple(words)))

    def rewrite(self, number: int, step: Step, erases: bool = False) -> bool:
        """False if it could not be saved, and then nothing has changed."""
        entries = self._history.entries_for(step)
        try:
            self._journal.write(None, None, entries)
        except SaveError as error:
            _log.error("%s", error)
            return False
        self._history.rewritten(entries)
        self._history.reword(number, step)
        if erases:
            self._journal.leave_no_trace()
        return True


def _is_a_request(result: Result, from_page: bool) -> bool:
    """All that is typed on the page is read as one, narration included."""
    if not (command := result.command):
        return False
    guessed = (command.learned or command.name == UNCLEAR) and result.outcome != "applied"
    return command.addressed and not (from_page and guessed)


def _overlaps(sentence: str, quoted: str) -> bool:
    one, other = (f" {' '.join(words_of(text))} " for text in (sentence, quoted))
    return one in other or other in one
