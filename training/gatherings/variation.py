"""Says each gathering differently in each epoch: other names and values, other talk, and aloud."""

import re
from collections import defaultdict
from dataclasses import replace
from functools import partial

from narrator.grammar.tokens import words_of
from narrator.grammar.word_lists import phrases
from narrator.language.gathering.mending import telling
from narrator.language.gathering.remarks import GAME, NAME, WANT_FROM, WANT_OF, Deed
from training.gatherings.exchanges import BANK, Exchanges
from training.gatherings.rehearsal import Manner
from training.gatherings.scripts import FORM, Part, Spoken
from training.mishearing import Mishearing

_PROPER = re.compile(r"\b[A-Z][a-z]{2,}\b")


def _form_of(text):
    """Two values fit the same sentences if they begin alike."""
    first = next(iter(words_of(text)), "")
    return first if first in phrases("function_words") else re.sub(r".*?(ing|s|)$", r"\1", first)


class Variation:
    def __init__(self, scripts, chatter, random):
        self._random, self._chatter, self._mishearing = random, chatter, Mishearing()
        self._names, self._values = defaultdict(set), defaultdict(list)
        for script in scripts:
            for word, kind in self._names_in(script).items():
                self._names[kind].add(word)
            for part in (part for line in script.lines for part in line.parts):
                if self._is_free(part):
                    self._values[part.field, _form_of(part.text)].append(part.text)
        for kind, words in BANK["names"].items():
            self._names[kind].update(words.split())
        for field, values in BANK["values"].items():
            for value in values:
                self._values[field, _form_of(value)].append(value)
        self._exchanges = Exchanges(scripts, random)
        self._names = {kind: sorted(words) for kind, words in self._names.items()}
        self._any_name = sorted({word for words in self._names.values() for word in words})

    def _chance(self, chance):
        return self._random.random() < chance

    @staticmethod
    def _is_free(part):
        blank = FORM.get(part.field)
        fixed = part.field.startswith((GAME, WANT_FROM, WANT_OF))
        return bool(blank) and not (blank.names or fixed or blank.kind == "number")

    @staticmethod
    def _names_in(script):
        found = {}
        for part in (part for line in script.lines for part in line.parts):
            if part.field and FORM[part.field].names and part.stance != "jokes":
                own = (w for w in _PROPER.findall(part.text) if telling(w))
                found |= {w: script.game for w in own if w.lower() not in phrases("particles")}
        speakers = (w for line in script.lines for w in _PROPER.findall(line.speaker))
        return found | dict.fromkeys(speakers, "player")

    def _renamed(self, script):
        names = {}
        for word, kind in self._names_in(script).items():
            new = self._random.choice(self._any_name if self._chance(0.2) else self._names[kind])
            if self._chance(0.15):  # a name that nobody has heard
                new = new[: len(new) // 2 + 1] + self._random.choice(self._any_name)[-3:].lower()
            names[word] = word if new in (*names.values(), *names) or self._chance(0.15) else new
        rename = partial(_PROPER.sub, lambda found: names.get(found[0], found[0]))
        for line in script.lines:
            line = line.reworded(rename)
            yield replace(
                line,
                speaker=rename(line.speaker),
                parts=tuple(replace(part, player=rename(part.player)) for part in line.parts),
                about=(rename(line.about[0]), line.about[1]),
                runner=rename(line.runner),
            )

    def _revalued(self, lines):
        swapped = {}
        for part in (part for line in lines for part in line.parts if self._is_free(part)):
            others = self._values.get((part.field, _form_of(part.text)))
            if others and self._chance(0.45):
                swapped.setdefault(part.text.lower(), self._random.choice(others))

        def swap(text):
            new = swapped.get(text.lower(), text)
            return new[:1].upper() + new[1:] if text[:1].isupper() else new[:1].lower() + new[1:]

        for line in lines:
            parts = (replace(p, text=swap(p.text)) if p.field else p for p in line.parts)
            yield replace(line, parts=tuple(parts))

    def _interrupted(self, lines):
        speakers = sorted({line.speaker for line in lines})
        for line in lines:
            answers = line.deeds & {Deed.AGREES, Deed.OBJECTS}
            if self._chance(0.03) and not answers:
                talk = Part(self._random.choice(self._chatter))
                yield Spoken(self._random.choice(speakers), (talk,))
            if line.deeds or line.parts[1:] or self._chance(0.65):
                yield self._addressed(line)

    def _addressed(self, line):
        """The wake word changes nothing."""
        if (line.parts[1:] or Deed.BEGINS in line.deeds) and self._chance(0.03):
            return replace(line, parts=(Part("Narrator, "), *line.parts))
        return line

    def script(self, script):
        script = self._exchanges.added_to(script)
        lines = self._interrupted([*self._revalued([*self._renamed(script)])])
        return replace(script, lines=tuple(lines))

    def manner(self):
        known, draw = self._chance(0.25), self._random.random()
        lowered = self._chance(0.12)
        hear = partial(self._heard, lowered, draw > 0.6)
        if draw < 0.6:
            return Manner(hear=hear, game_is_known=known, slips=self._slip)
        voices = {}
        label = partial(self._voice, voices, 1 if draw > 0.88 else self._random.random() * 0.35)
        return Manner(label, False, hear, known, self._slip)

    def _voice(self, voices, unknown, speaker):
        if self._chance(unknown):
            return ""
        if speaker in voices and self._chance(0.03):
            return self._random.choice([*voices.values()])
        return voices.setdefault(speaker, f"Voice {len(voices)}")

    def _heard(self, lowered, aloud, tokens):
        if aloud and self._chance(0.5):
            tokens = self._mishearing(tokens, self._random)
        if lowered or self._chance(0.03):
            bare = self._chance(0.6)
            tokens = [replace(t, capital=False, pause="" if bare else t.pause) for t in tokens]
        return tokens

    def _slip(self, remark):
        marks = (m for m in remark.marks if m.field == NAME or not self._chance(0.06))
        deeds = remark.deeds - {Deed.ASKS, Deed.RUNS} if self._chance(0.12) else remark.deeds
        return replace(remark, marks=tuple(marks), deeds=deeds)
