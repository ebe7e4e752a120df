"""Turns with their right answers, and what both encoders make of them."""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random

import yaml

from narrator.language import thresholds
from narrator.language.by_example import inputs
from narrator.language.by_example.inputs import TAGS, Trace
from narrator.language.by_example.literal import BLANK
from narrator.language.by_example.sentences import Sentence, filled, tokens_of
from narrator.language.by_example.warnings import small_talk
from narrator.messages import GM, Act
from narrator.rules.declaring import move
from tests.support.evenings import stretches, table_of
from training import evenings, examples
from training.labels import UNKNOWN
from training.mishearing import Mishearing
from training.variation import FRAMES

STAND_INS = ("a", "b", "c")
"""The players of turns that come from no evening."""
_AS_TRANSCRIBED, _FOR_ANOTHER = 0.3, 0.6
_MY_DEED = re.compile(r"I (?!am|have|was|will|can|just)([a-z]+) ?(.*)")
_ROLLS = re.compile(r"\b(check|sav|initiative|roll)", re.IGNORECASE)
"""In real play these are often a GM's call, which must not be learnt as mere talk."""
_CALLED = re.compile(r"^\{who\}, |, \{who\}")
_UNKNOWN_VOICES = (*[0] * 8, 0.1, 0.1, 0.2, 1)
"""The share of an evening's turns whose speaker is not known."""


@dataclass(frozen=True)
class Turn:
    sentence: Sentence
    seen: dict
    speaker: str | None
    named: list
    about: tuple
    acts: tuple
    settles: tuple
    """For each of these, the answers that are right. Empty where any may be."""
    tags: list
    people: dict
    """Where it may settle a move, who fills each slot."""


def declarations_of(game):
    for name, written in yaml.load(game.read_bytes(), yaml.CSafeLoader)["moves"].items():
        blanks = {blank for text in written["examples"] for blank in BLANK.findall(text)}
        yield move(
            name,
            written["examples"][0],
            examples=tuple(written["examples"]),
            summary=written["about"],
            who="actor",
            **dict.fromkeys(blanks - {"who"}, "player"),
        )


class Encoders:
    def __init__(self, reader, sentences):
        self._reader, self.sentences, self._as_transcribed = reader, sentences, Mishearing()

    def _turn(self, tokens, speaker, earlier, *answers):
        """Adds it to `earlier` too."""
        sentence = self.sentences.spoken(tokens)
        reading = inputs.plain_reading(self._reader, tokens, speaker, earlier)
        seen = inputs.of_the_turn(tokens, speaker, earlier, reading)
        earlier.append(Trace(speaker, inputs.named_in(tokens), reading.gist))
        seen = {name: value.astype("float16") for name, value in seen.items()}
        return Turn(sentence, seen, speaker, inputs.names_by_word(tokens), *answers)

    def evening(self, path, varied):
        random, earlier = Random(path.stem), []
        noisy = varied and random.random() < _AS_TRANSCRIBED
        unknown = random.choice(_UNKNOWN_VOICES) * varied
        reader = examples.reader_at(table_of(path))[1]
        passages = (stretch.moves for stretch in stretches(path) for _ in stretch.lines)
        for (example, spoken, _), made in zip(evenings.turns_of(path, {}), passages, strict=True):
            text, spans = examples.filled(example.text, reader.names, random)
            tokens = reader.tidied(text).tokens[-thresholds.WINDOW :]
            if tokens := self._as_transcribed(tokens, random) if noisy else tokens:
                speaker = None if random.random() < unknown else spoken.speaker
                tags = [_tag(t, spans, bool(spoken.labels and example.marked)) for t in tokens]
                settling = speaker and len(made) == 1 and example.settles != (False,)
                answers = example.about, example.acts, example.settles, tags
                yield self._turn(tokens, speaker, earlier, *answers, made[0][1] if settling else {})

    def talk(self, lines, random):
        """Real people's talk, in which no move is made."""
        earlier, acts = [], (Act.TALKS, Act.AGREES, Act.OBJECTS)
        for tokens in filter(None, (tokens_of(text) for text in lines if not _ROLLS.search(text))):
            speaker = random.choice([*STAND_INS, GM, GM, None])
            answers = ("talk",), acts, (False,), [UNKNOWN] * len(tokens), {}
            yield self._turn(tokens, speaker, earlier, *answers)

    def own_examples(self, declared, random):
        """Some of a move's examples as turns, and near misses of them, each with its source."""
        for text in (declared.examples[0], *random.sample(declared.examples[1:], 2)):
            source = self.sentences.written(filled(text, declared))
            said = _for_another(text) if random.random() < _FOR_ANOTHER else text
            yield source, self._example(declared, said, True, random)
            if _MY_DEED.fullmatch(text):
                mine = random.random() < 0.65
                frame = random.choice(FRAMES["of_my_move" if mine else "of_a_move"])
                said = frame.replace("{}", text[2 * mine :].rstrip(".!"))
                yield source, self._example(declared, said, False, random)

        for text in declared.examples:
            if (unnamed := _CALLED.sub("", text)) != text and "{who}" not in unnamed:
                source = self.sentences.written(filled(text, declared))
                call = self._example(declared, unnamed, True, random, random.choice([GM, GM, None]))
                yield from [(source, replace(call, people={}))] * 3

    def _example(self, declared, text, made, random, *voice):
        (who, other, third), blanks = STAND_INS, iter(BLANK.findall(text))
        tokens, people = tokens_of(filled(text, declared)), {"who": who, "other": other}
        slots = [next(blanks, "") if t.mention and t.mention.plays else "" for t in tokens]
        tokens = [
            replace(token, mention=replace(token.mention, names=(people[slot],))) if slot else token
            for token, slot in zip(tokens, slots, strict=True)
        ]
        speaker = random.choice(voice or ([GM, GM, third] if "who" in slots else [who]))
        # After anything or nothing, so that only its words can tell what it is.
        earlier = [
            Trace(random.choice([*STAND_INS, GM, GM]), frozenset(), random.choice(self._idle_gists))
            for _ in range(random.choice([0, 1, 3, 3, 3, 3]))
        ]
        acts = (Act.DECLARES,) if made else (Act.RECALLS, Act.PROPOSES, Act.OBJECTS)
        people = {slot: people[slot] for slot in declared.slots if made}
        answers = (declared.name,), acts, (made,), [*map(TAGS.index, slots)], people
        return self._turn(tokens, speaker, earlier, *answers)

    @cached_property
    def _idle_gists(self):
        lines = small_talk()[-20:]
        return [inputs.plain_reading(self._reader, tokens_of(t), None, ()).gist for t in lines]


def _for_another(text):
    """ "I hide my knife" as "{who} hides her knife", where that is all it takes."""
    if not (found := _MY_DEED.fullmatch(text)):
        return text
    verb, rest = found[1], re.sub(r"\b(my|me)\b", "her", found[2]).replace("myself", "herself")
    verb = re.sub(r"(?<=[^aeiou])y$", "ie", verb) + "e" * verb.endswith(("s", "sh", "ch", "o", "x"))
    return text if re.search(r"\bI\b", rest) else f"{{who}} {verb}s {rest}"


def _tag(token, spans, marked):
    for start, end, slot in spans:
        if token.start < end and start < token.end and not (token.word == "s" and token.end > end):
            return TAGS.index(slot) if slot in TAGS else UNKNOWN
    return 0 if marked else UNKNOWN
