"""Follows speech across pauses and overlapping transcripts, and hands each move over once."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from numpy import concatenate

from narrator.grammar.phonetics import likeness
from narrator.grammar.tokens import words_of
from narrator.language.reader import Reader, reader_for
from narrator.listening import thresholds
from narrator.listening.key_words import with_key_words
from narrator.listening.own_voice import is_echo, is_talking_over, spoken_over, without_echo
from narrator.listening.pacing import Pacing
from narrator.listening.rescoring import Reading, rescore
from narrator.listening.who_spoke import WhoSpoke
from narrator.messages import (
    UNCLEAR,
    Clip,
    Command,
    Context,
    Gap,
    Said,
    Silence,
    Span,
    Stage,
    Utterance,
)
from narrator.recognition.recogniser import Heard
from narrator.speakers.prints import VoicePrints

_NEXT_SENTENCE = re.compile(r"(?<!\bMr|\bMs|\bDr|\bSt)(?<!Mrs)(?<!\.)[.!?]\s+\w\S*\s+\w")


@dataclass(frozen=True)
class _Caught:
    said: Said
    samples: Span
    words: str = ""
    after: str = ""
    """The text that follows it."""

    @property
    def may_go_on(self) -> bool:
        """Its last word may be cut short, or its free wording may yet end in "no, wait"."""
        if self.said.command.learned:
            return not _NEXT_SENTENCE.search(self.words[-4:] + self.after)
        return self.said.command.name != "hush" and not re.search(r"\w", self.after)


@dataclass(frozen=True)
class _Pending:
    """The latest reading of an utterance, with its commands that have not been acted on."""

    heard: Heard
    text: str
    caught: list[_Caught]

    @property
    def last(self) -> Command | None:
        return self.caught[-1].said.command if self.caught else None


class Endpointer:
    def __init__(self, context: Callable[[], Context], prints: VoicePrints | None) -> None:
        self.pacing = Pacing()
        self._context = context
        self._who = WhoSpoke(context, prints)
        self._pending: _Pending | None = None
        self._acted: list[_Caught] = []
        self._answered_utterance: int | None = None

    def take(self, item: Heard | Silence | Gap) -> Iterator[Utterance]:
        pending = self._pending
        if isinstance(item, Heard):
            yield from self._hear(item)
            caught = bool(self._pending and self._pending.caught)
            self.pacing.note(item.clip, item.text, self._reader, caught)
        elif pending and isinstance(item, Gap):
            ended = _without_unended(pending).caught
            whole = [caught for caught in ended if not caught.said.command.unfinished]
            yield from self._release(replace(pending, caught=whole))
        elif pending and isinstance(item, Silence):
            waits = pending.last and (pending.last.unfinished or _teaches_a_voice(pending.last))
            if not waits or item.now - item.since >= thresholds.PATIENCE:
                yield from self._release(pending)

    def rehearse(self, heard: Heard) -> None:
        """Does the costly work on what may be a whole move. Its results are all remembered."""
        commands = self._reader.read(heard.text, self._context().expected)
        if commands and not commands[-1].unfinished:
            list(self._catch(heard, self._read(heard)))

    @property
    def _reader(self) -> Reader:
        return reader_for(self._context().vocabulary)

    def _release(self, pending: _Pending) -> Iterator[Utterance]:
        self._pending = None
        clip = pending.heard.clip
        if pending.caught:
            yield self._finished(pending, pending.caught)
        elif pending.text and clip.utterance_start != self._answered_utterance:
            yield Utterance(pending.text, self._who(clip, clip.audio))

    def _finished(self, pending: _Pending, caught: list[_Caught]) -> Utterance:
        self._acted = [*self._acted[-thresholds.REMEMBERED_MOVES :], *caught]
        self._answered_utterance = pending.heard.clip.utterance_start
        return Utterance(pending.text, caught[-1].said.speaker, tuple(one.said for one in caught))

    def _hear(self, heard: Heard) -> Iterator[Utterance]:
        clip, earlier = heard.clip, self._pending
        if earlier and earlier.heard.clip.utterance_start != clip.utterance_start:
            if joined := self._joined(earlier, heard):
                if clip.stage is Stage.PAUSED:
                    yield Utterance(earlier.text, earlier.caught[-1].said.speaker, goes_on=True)
                    yield from self._consider(joined)
                return
            yield from self._release(earlier)
        elif (
            earlier
            and earlier.caught
            and clip.cut
            and earlier.caught[-1].samples[0] < clip.start + thresholds.CUT_EDGE
        ):
            if (
                _teaches_a_voice(earlier.caught[-1].said.command)
                and clip.end - clip.utterance_start < thresholds.LONGEST_INTRODUCTION
            ):
                return
            # It is about to scroll out of the window.
            yield from self._release(_without_unended(earlier))
        awaited = any(reply.kind == "yes_no" for reply in self._context().expected)
        awaited &= not is_talking_over(clip)  # the remains of an echo are a syllable too
        heard = with_key_words(heard, self._reader, awaited)
        reading = self._read(heard)
        caught: list[_Caught] = []
        for one in self._catch(heard, reading):
            repeat = next((old for old in self._acted if _is_repeat(one, old)), None)
            if not repeat and any(_is_said_again(one, old, clip) for old in self._acted + caught):
                continue
            if not repeat:
                caught.append(one)
            else:
                yield from self._second_thoughts(reading.text, one, repeat)
        text = reading.text if caught else " ".join(without_echo(heard).split())
        yield from self._consider(_Pending(heard, text, caught))

    def _consider(self, pending: _Pending) -> Iterator[Utterance]:
        clip = pending.heard.clip
        ready = 0
        for number, one in enumerate(pending.caught, 1):
            command, waited = one.said.command, clip.end - one.samples[1]
            whole = command.sure and not (command.unfinished or command.open_ended or command.bare)
            cut_short = one.may_go_on and clip.stage is Stage.SPEAKING
            overdue = waited > (
                thresholds.FREE_TEXT_PATIENCE if command.open_ended else thresholds.PATIENCE
            )
            if (whole and not cut_short and command.name != UNCLEAR) or overdue:
                ready = number
        self._pending = replace(pending, caught=pending.caught[ready:])
        if ready:
            yield self._finished(pending, pending.caught[:ready])

    def _read(self, heard: Heard) -> Reading:
        clip, expected = heard.clip, self._context().expected
        reading = rescore(self._reader, heard, expected)
        if self._interrupts(heard, reading):
            return Reading(heard.text, [Command("hush", span=(0, len(heard.text)), addressed=True)])
        if any(not command.bare for command in reading.commands):
            return reading
        if clip.utterance_start == self._answered_utterance and not clip.cut:
            return Reading(heard.text, [])
        text = without_echo(heard)
        if clip.cut or is_talking_over(clip):
            # Free text needs its beginning, and a quiet room. A short reply needs neither.
            expected = tuple(reply for reply in expected if reply.kind not in ("text", "new_name"))
        if clip.cut and clip.stage is Stage.PAUSED:
            text = re.sub(r"^.*\w{3}[.!?] (?=\S)", lambda talk: " " * len(talk[0]), text)
        if text == heard.text and expected == self._context().expected:
            return reading
        return Reading(heard.text, [c for c in self._reader.read(text, expected) if c.bare])

    def _interrupts(self, heard: Heard, reading: Reading) -> bool:
        """Half of "Narrator, hush" is enough over its own voice, which may drown the other half."""
        words, awaited = words_of(heard.text), self._context().expected
        if len(words) > thresholds.HUSH_WORDS or not is_talking_over(heard.clip):
            return False
        if not reading.commands:
            rhymes = (word for word in words if word.endswith("sh"))
            return any(likeness(word, "hush") > thresholds.HUSH_LIKENESS for word in rhymes)
        return not awaited and all(c.name == "no" and c.addressed for c in reading.commands)

    def _catch(self, heard: Heard, reading: Reading) -> Iterator[_Caught]:
        clip = heard.clip
        for command in reading.commands:
            start, end = heard.evidence.locate(reading.text, command.span)
            samples = (clip.start + start, clip.start + end)
            if clip.cut and (start < thresholds.CUT_EDGE or not command.span[0]):
                continue  # a "what if" may have been cut off, and an earlier clip held it whole
            if is_echo(reading.text[slice(*command.span)], clip, samples):
                continue
            own = spoken_over(clip, samples) if command.learned else []
            if own and (not command.addressed or any(map(self._reader.is_addressed, own))):
                continue  # a garbled echo of an announcement reads as a free wording
            margin = max(thresholds.VOICE_MARGIN, (thresholds.SHORTEST_VOICE - (end - start)) // 2)
            alone = (
                len(reading.commands) == 1
                and not clip.cut
                and len(clip.audio) < 2 * thresholds.SHORTEST_VOICE
            )
            whole = alone or command.bare or command.name == "identify"
            voice = (
                clip.audio
                if whole and not clip.cut
                else clip.audio[max(0, start - margin) : end + margin]
            )
            over_the_narrator = any(own.start < samples[0] < own.end for own in clip.own_words)
            if command.name == UNCLEAR and over_the_narrator:
                command = replace(command, name="hush", unfinished=False)  # its name is enough
            said = Said(command, self._who(clip, voice, (start, end), command.bare), voice)
            words, after = reading.text[slice(*command.span)], reading.text[command.span[1] :]
            yield _Caught(said, samples, words, after)

    def _joined(self, earlier: _Pending, heard: Heard) -> _Pending | None:
        """The earlier half of a move with this utterance, if this is the rest of it."""
        if not earlier.last or heard.clip.cut:
            return None
        half = earlier.caught[-1]
        first, second = half.said.speaker, self._who(heard.clip, heard.clip.audio)
        if first and second and first != second:
            return None
        text = f"{earlier.text} {without_echo(heard).strip()}"
        commands = self._reader.read(text, self._context().expected)
        if not commands or commands[-1].unfinished or commands[-1].span[0] >= len(earlier.text):
            return None
        command = replace(commands[-1], doubt=max(commands[-1].doubt, earlier.last.doubt))
        voice = concatenate([half.said.voice, heard.clip.audio])
        said = Said(command, first or second or self._who.by_voice(voice), voice)
        return _Pending(
            heard, text, [*earlier.caught[:-1], _Caught(said, (half.samples[0], heard.clip.end))]
        )

    def _second_thoughts(self, text: str, new: _Caught, old: _Caught) -> Iterator[Utterance]:
        """A move applied at a pause may be followed by "no, sorry, Miss Norland"."""
        command = new.said.command
        changed = command.name == old.said.command.name and command.slots != old.said.command.slots
        if changed and command.repaired and command.sure:
            said = replace(new.said, speaker=old.said.speaker)
            self._acted = [replace(new, said=said) if one is old else one for one in self._acted]
            yield Utterance(text, said.speaker, (said,), revises=old.said)


def _teaches_a_voice(command: Command) -> bool:
    return bool(command.answers and command.answers.teaches_voice)


def _without_unended(pending: _Pending) -> _Pending:
    """A free wording whose sentence was never heard to end is not acted on."""
    if pending.heard.clip.stage is Stage.PAUSED:
        return pending
    ended = [
        one
        for one in pending.caught
        if not (one.said.command.learned and one.may_go_on) or one.said.command.open_ended
    ]
    return pending if len(ended) == len(pending.caught) else _Pending(pending.heard, "", ended)


def _is_said_again(new: _Caught, old: _Caught, clip: Clip) -> bool:
    """The same words twice in one breath are one move, unless two people said them."""
    ended, speakers = old.samples[1], {new.said.speaker, old.said.speaker} - {None}
    one_breath = ended > max(clip.utterance_start, new.samples[0] - thresholds.SAID_AGAIN_WITHIN)
    return one_breath and words_of(new.words) == words_of(old.words) and len(speakers) < 2


def _is_repeat(new: _Caught, old: _Caught) -> bool:
    (start, end), (old_start, old_end) = new.samples, old.samples
    overlap = min(end, old_end) - max(start, old_start)
    if new.said.command.name == old.said.command.name:
        return overlap > 0  # word times drift from one decoding to the next
    return overlap > min(end - start, old_end - old_start) / 2
