"""Reads a transcript with the help of the audio behind it.

The transcript proposes; the audio decides. Wordings are compared with only the names as hints,
so that a phrase which the engine merely copied from its hints scores badly.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

from narrator.grammar.phonetics import sound_key
from narrator.grammar.tokens import tokenise, words_of
from narrator.grammar.word_lists import phrases
from narrator.language.near_misses import near_misses
from narrator.language.reader import Reader
from narrator.listening import thresholds
from narrator.listening.constrained_decoding import constrained
from narrator.listening.prompts import names_prompt
from narrator.messages import UNCLEAR, Command, Expected, Slots, Span, Stage
from narrator.recognition.recogniser import Heard


@dataclass(frozen=True)
class Reading:
    text: str
    commands: list[Command]

    @property
    def move(self) -> Command | None:
        """The last command, unless it is one that needs no key phrase."""
        last = self.commands[-1] if self.commands else None
        return last if last and not last.bare and not last.aside and last.name != UNCLEAR else None

    @property
    def complete(self) -> bool:
        move = self.move
        lacks_a_name = move and move.unfinished and not move.open_ended
        return bool(move and not move.strangers and not lacks_a_name)

    @property
    def meaning(self) -> list[tuple[str, Slots]]:
        return [(command.name, command.slots) for command in self.commands]

    def doubted(self, doubt: float) -> "Reading":
        last = self.commands[-1]
        return Reading(
            self.text, [*self.commands[:-1], replace(last, doubt=max(doubt, last.doubt))]
        )


def rescore(reader: Reader, heard: Heard, expected: tuple[Expected, ...] = ()) -> Reading:
    return _Rescorer(reader, heard, expected).read()


class _Rescorer:
    def __init__(self, reader: Reader, heard: Heard, expected: tuple[Expected, ...]):
        self._reader = reader
        self._heard = heard
        self._expected = expected
        self._hints = names_prompt(reader)
        self._odds = thresholds.AMID_TALK

    def _reading(self, text: str) -> Reading:
        return Reading(text, self._reader.read(text, self._expected))

    def _fit(self, text: str) -> float:
        return self._heard.fit(text, self._hints)

    def _pieces(self, text: str, span: Span) -> list[tuple[Span, float]]:
        pieces = self._heard.evidence.fit(text, self._hints) or ()
        return [piece for piece in pieces if piece[0][0] < span[1] and piece[0][1] > span[0]]

    def read(self) -> Reading:
        reading = self._reading(self._heard.text)
        if not words_of(reading.text) or any(command.bare for command in reading.commands):
            return reading
        if not (reading.complete and reading.commands[-1].sure):
            reading = self._rescued(reading)
        if not reading.move or self._heard.evidence.fit(reading.text, self._hints) is None:
            return reading
        for slot in reading.move.name_spans:
            reading = self._with_name_checked(reading, slot)
        return self._with_key_phrases_checked(reading)

    def _with_key_phrases_checked(self, reading: Reading) -> Reading:
        """A phrase that fits badly without its hint must stand comparison with a fresh hearing."""
        commands = []
        for command in reading.commands:
            names = command.name_spans.values()
            fits = [
                fit
                for (start, end), fit in self._pieces(reading.text, command.span)
                if not any(start < name[1] and end > name[0] for name in names)
            ]
            loss = 0.0
            half = command.unfinished and not command.open_ended
            worst = min(fits, default=0)
            forced = worst < thresholds.WORD_FORCED_BELOW
            unclear = worst if half else sum(fits) / max(1, len(fits))
            if forced or unclear < thresholds.KEY_PHRASE_CLEAR_ABOVE:
                unprompted = self._heard.evidence.hear_again(self._hints)
                agrees = command.name in (
                    other.name for other in self._reading(unprompted).commands
                )
                # "Narrator, and do" is only another spelling of "Narrator, undo".
                agrees |= command.addressed and _sounds(unprompted) == _sounds(reading.text)
                loss = 0 if agrees else self._fit(unprompted) - self._fit(reading.text)
            if loss < (thresholds.HALF_IMAGINED_BEYOND if half else thresholds.IMAGINED_BEYOND):
                unsure = loss > (thresholds.SURE_WITHIN if forced else thresholds.HEARD_WITHIN)
                commands.append(
                    replace(command, doubt=max(command.doubt, thresholds.UNSURE * unsure))
                )
        return Reading(reading.text, commands)

    def _with_name_checked(self, reading: Reading, slot: str) -> Reading:
        """Scores each name that could stand there. Legality plays no part."""
        move, names = reading.move, self._reader.names
        if not move or slot not in move.name_spans or slot in move.options:
            return reading
        start, end = span = move.name_spans[slot]
        known = next((p for p in names.people if p.name == move.slots.get(slot)), None)
        heard_name = reading.text[start:end]
        clear = (
            sum(fit for _, fit in self._pieces(reading.text, span)) > thresholds.NAME_CLEAR_ABOVE
        )
        if clear and known and move.sure:
            return reading
        head_start = thresholds.NAME_LEAD * (heard_name in self._heard.text)
        role = known.role if known else "extra" if slot in move.slots else "player"
        as_heard = self._fit(reading.text)
        scored = []
        for person in (person for person in names.people if person.role == role):
            form = (
                names.nearest_form(person, heard_name)
                if person is known or not known
                else names.called(person.name)
            )
            wording = reading.text[:start] + form + reading.text[end:]
            fit = self._fit(wording)
            scored.append((max(fit, as_heard) + head_start if person is known else fit, wording))
        (best, wording), *others = sorted(scored, reverse=True) or [(-1e9, "")]
        if (
            best < as_heard - thresholds.WORTH_ASKING_WITHIN
            or not (better := self._reading(wording)).move
        ):
            # A stranger is refused, but a newcomer would be written into the game as heard.
            return reading.doubted(thresholds.UNSURE * (slot in move.slots and not known))
        # The hints put names into moves, so the name first heard must win on its own merits too.
        lead = thresholds.NAME_LEAD + thresholds.PROMPTED_NAME_LEAD * bool(known)
        close = (others and best - others[0][0] < lead) or best < as_heard - thresholds.NAME_LEAD
        earlier_doubt = move.doubt if move.doubt == thresholds.UNSURE else 0
        return better.doubted(max(earlier_doubt, thresholds.UNSURE * bool(close)))

    def _rescued(self, first: Reading) -> Reading:
        if not first.move and self._reader.mentions_a_move(first.text):
            return first  # it was heard well, and it was mere talk
        if first.move and self._heard.clip.stage is Stage.SPEAKING:
            following = words_of(first.text[first.move.span[1] :])
            if first.move.unfinished and len(following) < thresholds.WORDS_TO_FINISH:
                return first  # the rest is still being said
        whole = self._constrained(first)
        if whole and whole.commands[-1].sure:
            return whole
        other = self._reconsidered(first)
        return whole if whole and not other.complete else other

    def _constrained(self, first: Reading) -> Reading | None:
        """A short utterance as one whole sentence of the grammar."""
        clip = self._heard.clip
        alone = not any(own.end > clip.start for own in clip.own_words)
        if clip.stage is not Stage.PAUSED or len(clip.audio) > self._odds.longest_clip or not alone:
            return None
        found = (
            (self._reading(text), loss)
            for text, loss in constrained(self._reader, self._heard, self._odds)
        )
        fair = [pair for pair in found if pair[0].complete and self._is_fair(first, pair[0])]
        if not fair:
            return None
        (best, hinted_loss), *others = fair
        loss = hinted_loss + self._fit(first.text) - self._fit(best.text)
        contested = any(
            other.meaning != best.meaning and other_loss - hinted_loss < thresholds.CONSTRAINED_LEAD
            for other, other_loss in others
        )
        overruled = phrases("seldom_misheard").within(_lost(first, best))
        unsure = loss > thresholds.CONSTRAINED_SURE_WITHIN or contested or overruled
        return (
            best.doubted(thresholds.UNSURE * unsure)
            if loss < self._odds.constrained_within
            else None
        )

    def _reconsidered(self, first: Reading) -> Reading:
        """A better reading among the engine's other transcripts and the grammar's near misses."""
        clip = self._heard.clip
        paused = clip.stage is Stage.PAUSED
        least = thresholds.LIKENESS_AT_A_PAUSE if paused else thresholds.LIKENESS_IN_UNBROKEN_TALK
        rivals = [*islice(self._reworded(first, least), self._odds.near_misses)]
        worth_it = rivals or first.commands or (paused and len(clip.audio) < thresholds.SHORT_CLIP)
        if not worth_it or not (pieces := self._heard.evidence.fit(first.text, self._hints)):
            return first
        baseline = self._fit(first.text)

        def merit(reading: Reading) -> float:
            doubt = reading.move.doubt if reading.move else 0
            return self._fit(reading.text) + thresholds.COMPLETENESS * (reading.complete - doubt)

        nearest = min((baseline - self._fit(rival.text) for rival in rivals), default=1e9)
        settled = any(
            rival.complete and baseline - self._fit(rival.text) < thresholds.SETTLED_WITHIN
            for rival in rivals
        )
        garbled = (
            baseline / len(pieces) < thresholds.GARBLED_BELOW
            and len(clip.audio) < thresholds.SHORT_CLIP
        )
        if (
            paused
            and not settled
            and (nearest < thresholds.WORTH_A_SECOND_LOOK_WITHIN or garbled or first.commands)
        ):
            others = [
                self._reading(text)
                for text in self._heard.evidence.alternatives()
                if text != first.text
            ]
            found = [other for other in others if self._is_fair(first, other)][:3]
            if others and not any(other.complete for other in found):
                found += islice(self._reworded(others[0], least), self._odds.near_misses)
            rivals += [rival for rival in found if self._is_fair(first, rival)]
        limit = (
            self._odds.near_miss_within + thresholds.GARBLED_ALLOWANCE * garbled
            if paused
            else thresholds.SURE_WITHIN
        )
        rivals = [
            rival
            for rival in rivals[: thresholds.MOST_RIVALS]
            if baseline - self._fit(rival.text) < limit
        ]
        best = max([*([first] if first.move else []), *rivals], key=merit, default=first)
        if best is first:
            return first
        loss = baseline - self._fit(best.text)
        contested = any(
            rival.move
            and best.move
            and rival.move.name != best.move.name
            and merit(best) - merit(rival) < thresholds.NAME_LEAD
            for rival in rivals
        )
        overruled = phrases("seldom_misheard").within(_lost(first, best))
        return best.doubted(
            thresholds.UNSURE * (loss > thresholds.SURE_WITHIN or contested or overruled)
        )

    def _reworded(self, reading: Reading, least_likeness: float) -> Iterator[Reading]:
        move = reading.move
        if move and reading.complete:
            return
        proposals = near_misses(self._reader, reading.text, move)
        for proposal in islice(
            (p for p in proposals if p.likeness >= least_likeness), thresholds.PROPOSALS
        ):
            rival = self._reading(proposal.text)
            if self._is_fair(reading, rival) and (rival.complete or not move):
                yield rival

    def _is_fair(self, first: Reading, rival: Reading) -> bool:
        """No reading may talk "I will not" or "if I gave" into a move, or add a second one."""
        lost = _lost(first, rival)
        if any(phrases(kind).within(lost) for kind in ("negations", "supposing_sentence")):
            return False
        for token in tokenise(first.text):
            if token.word in lost and token.word in phrases("seldom_misheard"):
                pieces = self._pieces(first.text, (token.start, token.end))
                if sum(fit for _, fit in pieces) > thresholds.WORD_CLEAR_ABOVE:
                    return False
        return bool(rival.move) and len(rival.commands) <= max(1, len(first.commands))


def _sounds(text: str) -> str:
    return sound_key("".join(words_of(text)))


def _lost(first: Reading, rival: Reading) -> list[str]:
    return list((Counter(words_of(first.text)) - Counter(words_of(rival.text))).elements())
