"""Hands the game one speaker's turn at a time. It runs on a thread of its own."""

import logging
from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import replace
from functools import partial
from typing import Protocol, TypeGuard

from narrator.audio.backlog import Aside, Backlog, Item
from narrator.audio.clips import trimmed
from narrator.audio.recordings import Samples
from narrator.audio.segmentation import Detector, Segmenter, spoken_part
from narrator.language.reader import Reader, reader_for
from narrator.listening import thresholds
from narrator.listening.endings import (
    is_cut_short,
    is_only_a_call,
    is_unfinished,
    look_again_after,
    sure_until,
    without_repetition,
)
from narrator.listening.own_voice import HUSH, is_talking_over, players_words
from narrator.listening.transcripts import Transcripts
from narrator.listening.turns import Floor, Turn
from narrator.listening.who_spoke import Seating, Speaker, who_spoke
from narrator.listening.words import last_words, words_in
from narrator.messages import Clip, Command, Context, Gap, Notice, Pause, Silence, Stage, Utterance
from narrator.recognition.recogniser import Recogniser
from narrator.speakers.prints import VoicePrints

_log = logging.getLogger(__name__)


class Game(Protocol):
    context: Context

    def submit(self, item: Utterance | Notice | Pause | Gap) -> bool:
        """Returns once it is dealt with, so that the next turn meets the new context.

        It is false if nothing came of it.
        """


class _Outdated(Exception):
    """The speaker has gone on, so the work that was begun at her pause is not wanted."""


class Listener:
    def __init__(self, recogniser: Recogniser, game: Game, prints: VoicePrints) -> None:
        self._recogniser = recogniser
        self._game = game
        self._seating = Seating()
        self.start_afresh(prints)

    def start_afresh(self, prints: VoicePrints) -> None:
        self._prints = prints
        self._floor, self._transcripts = Floor(prints), Transcripts()
        self._next_look = 0
        self._last_offer: tuple[int, bool] | None = None
        self._early: Utterance | None = None
        """The last turn, if it was handed on before it was known to be over."""

    @property
    def _reader(self) -> Reader:
        return reader_for(self._game.context.vocabulary)

    def take(self, item: Item, behind: bool = False) -> None:
        """`behind` is whether later sound is already waiting."""
        if isinstance(item, Notice):
            self._game.submit(item)
        elif isinstance(item, Aside):
            item.on_words(self._words_alone(item.audio))
        elif isinstance(item, Gap):
            self._at_a_gap()
        elif isinstance(item, Silence):
            self._at_a_pause(item.now - item.since)
        else:
            self._while_speaking(item, behind)

    def _words_alone(self, audio: Samples) -> str:
        """They are no turn of the table's, and teach nothing of her voice."""
        if not len(audio) or not len(speech := spoken_part(audio, Detector())):
            return ""
        return words_in(self._recogniser, self._reader, Clip(speech), yes_or_no=True).text.strip()

    def _while_speaking(self, clip: Clip, behind: bool) -> None:
        if not self._floor:
            self._next_look = clip.onset + thresholds.FIRST_LOOK
        self._floor.add(clip)
        if behind or clip.stage is not Stage.SPEAKING:
            return
        if clip.end >= self._next_look:
            self._amid_talk()
        elif self._floor.may_have_changed_hands:
            self._last_turn()

    def _last_turn(self) -> Turn:
        """Those before it are over, and are handed on."""
        *over, last = self._floor.turns()
        for turn in over:
            self._hand_on(turn, self._text(turn, ended=True))
        return last

    def _at_a_pause(self, quiet_for: int) -> None:
        if not self._floor:
            self._between_turns(quiet_for)
            return
        turn = self._last_turn()
        text = self._text(turn, ended=True)
        self._next_look = turn.end + thresholds.FIRST_LOOK
        offer = turn.end, quiet_for >= thresholds.SECOND_OFFER
        if quiet_for < thresholds.TURN_ENDS:
            if offer != self._last_offer:
                self._last_offer = offer
                self._offer(turn, text, quiet_for)
        elif quiet_for < thresholds.PATIENCE and self._is_unfinished(text):
            self._floor.unfinished_at = turn.end
        else:
            self._hand_on(turn, "" if self._is_a_hush(turn, text) else text)

    def _between_turns(self, quiet_for: int) -> None:
        context = self._game.context
        if quiet_for >= thresholds.PATIENCE and context.awaits_a_pause:
            self._game.submit(Pause())
        # Until play begins, more talk may yet sort the voices better.
        if quiet_for >= thresholds.TURN_ENDS and not context.gathering:
            self._prints.catch_up()

    def _is_unfinished(self, text: str) -> bool:
        return is_cut_short(text) or is_unfinished(self._commands_in(text))

    def _is_a_hush(self, turn: Turn, text: str) -> bool:
        """Its name is enough, over its own voice. A request may still follow."""
        return is_talking_over(turn.clip) and is_only_a_call(self._commands_in(text))

    def _offer(self, turn: Turn, text: str, quiet_for: int) -> None:
        """A command that is whole does not wait to see whether she goes on."""
        if self._is_a_hush(turn, text):
            if quiet_for < thresholds.SECOND_OFFER:
                self._game.submit(Utterance(HUSH, samples=turn.span))
        elif text and not is_cut_short(text):
            sound = trimmed(turn.clip).audio
            speaker, label, seated = self._who_spoke(turn)
            context = self._game.context
            offered = Utterance(text, speaker, sound, label, turn.span, quiet_for, seated)
            if self._game.submit(offered):
                self._release(turn, offered)
                who_spoke(turn, context, self._prints, self._seating, sound)

    def _amid_talk(self) -> None:
        """A command does not wait for its speaker to draw breath."""
        turn = self._last_turn()
        text = self._text(turn, ended=False)
        commands = self._commands_in(text)
        self._next_look = turn.end + look_again_after(turn, text, commands, self._reader)
        if until := sure_until(text, commands, self._reader):
            self._hand_on(turn, text[:until], goes_on=True)
            if words := len(text[until:].split()):
                self._floor.add(last_words(self._recogniser, self._reader, turn.clip, words))

    def _at_a_gap(self) -> None:
        """The words that were lost may have taken back what was still being said."""
        if self._floor:
            turn = self._last_turn()
            text = self._text(turn, ended=False)
            commands = self._commands_in(text)
            paused = self._last_offer and self._last_offer[0] == turn.end
            until = sure_until(text, commands, self._reader)
            if paused and not any(c.unfinished for c in commands):
                self._hand_on(turn, text)
            elif text[:until].endswith(tuple(".!?")) and len(text[until:].split()) > 1:
                self._hand_on(turn, text[:until])  # only the next sentence was cut
            self.start_afresh(self._prints)
        self._game.submit(Gap())

    def _text(self, turn: Turn, ended: bool, checkpoint: Callable[[], None] = lambda: None) -> str:
        reader = self._reader
        awaited = any(reply.kind == "yes_no" for reply in self._game.context.expected)
        urgent = ended and turn.end - turn.clip.onset < thresholds.LONGEST_HURRIED

        def write(clip: Clip) -> str:
            clip = replace(clip, urgent=urgent or is_talking_over(clip))
            heard = words_in(self._recogniser, reader, clip, awaited, checkpoint)
            return players_words(heard, reader, awaited, lambda: bool(self._speaker_of(turn)))

        text = self._transcripts.of(turn, ended, write)
        early = self._early
        if early and turn.span[0] - early.samples[1] < thresholds.TURN_ENDS:
            rest = without_repetition(text, early.text)
            if rest != text and self._speaker_of(turn) in (None, early.speaker):
                return rest
        return text

    def _speaker_of(self, turn: Turn) -> str | None:
        return self._who_spoke(turn).name

    def _who_spoke(self, turn: Turn, sound: Samples | None = None) -> Speaker:
        return who_spoke(turn, self._game.context, self._prints, self._seating, sound)

    def _commands_in(self, text: str) -> list[Command]:
        return self._reader.read(text, self._game.context.expected)

    def _hand_on(self, turn: Turn, text: str, goes_on: bool = False) -> None:
        if not text:
            self._release(turn)
            return
        sound = trimmed(turn.clip).audio
        speaker, label, seated = self._who_spoke(turn, sound)
        utterance = Utterance(text, speaker, sound, label, turn.span, seated=seated)
        self._release(turn, utterance if goes_on else None)
        self._game.submit(utterance)

    def _release(self, turn: Turn, early: Utterance | None = None) -> None:
        self._floor.release(turn)
        self._early = early

    def get_ahead(self, goes_on: Callable[[], bool]) -> None:
        """Begins at a dip in the voice what would otherwise be done once it has become a pause."""

        def checkpoint() -> None:
            if goes_on():
                raise _Outdated

        with suppress(_Outdated):
            checkpoint()
            turn = self._last_turn()
            checkpoint()
            self._text(turn, True, checkpoint)

    def play_back(self, recordings: Iterable[Iterable[Samples]], seats: Sequence[str] = ()) -> None:
        segmenter = Segmenter(seats)
        for recording in recordings:
            for samples in recording:
                for item in segmenter.feed(samples):
                    self.take(item)
            for item in segmenter.finish():
                self.take(item)

    def follow(
        self, backlog: Backlog, urgently: Callable[[], AbstractContextManager[None]]
    ) -> None:
        """Listens for ever. `urgently` is entered while a reply may be waiting on it."""
        failing = False
        while True:
            item = backlog.get()
            hurries = bool(self._floor) if isinstance(item, Silence) else _is_a_dip(item)
            with urgently() if hurries else nullcontext():
                try:
                    self._deal_with(item, backlog)
                    failing &= not (isinstance(item, Silence) and hurries)
                except Exception as error:  # one bad clip must not end the evening
                    _log.error("The recogniser failed: %s", error)
                    self.start_afresh(self._prints)
                    if not failing:
                        self._game.submit(Notice("device.deaf"))
                    failing = True

    def _deal_with(self, item: Item, backlog: Backlog) -> None:
        self.take(item, behind=bool(backlog))
        if _is_a_dip(item):
            self.get_ahead(partial(backlog.has_speech_after, item.end))


def _is_a_dip(item: Item) -> TypeGuard[Clip]:
    return isinstance(item, Clip) and item.stage is Stage.PAUSED
