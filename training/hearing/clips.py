"""An endless supply of table talk as a microphone would catch it, each clip with its words.

Only the benchmarks' tuning voices, readers, rooms and noise are used.
"""

import re
from dataclasses import replace
from itertools import pairwise

import numpy as np
import soxr
import yaml

from narrator.audio.segmentation import Detector
from narrator.audio.thresholds import FRAME
from narrator.games.catalogue import GAMES
from narrator.language.reader import Reader
from narrator.listening.prompts import names_prompt, table_prompt
from narrator.messages import RATE, Clip
from narrator.paths import GRAMMARS
from narrator.session.context import vocabulary_of
from narrator.speakers.acting import acted
from narrator.speakers.augmentation import in_a_made_up_room
from narrator.storage.table_file import empty_table
from tests.support.acoustics import TUNING_VOICES, in_a_room, recording, silence, speak
from tests.support.evenings import stretches, table_of
from training.corpora import project_phrases, public_talk
from training.examples import ANY_GAME, filled, read_examples, reader_at

_MARK = re.compile(r"\[([^\[\]]*):[\w@]+\]")
_MOST_WORDS = 20
_PIECE = range(2 * RATE, 6 * RATE)
_WAKE_WORDS = ("Jeeves", "Agatha", "Oracle", "Hector", "Mabel", "Winston", "Echo", "Gideon")
_REPLIES = ("Yes.", "No.", "Yeah.", "Yep.", "Nope.", "Nah.", "Okay.", "Sure.", "Narrator, hush.")


class Clips:
    def __init__(self, data, plain_recogniser, random):
        self._data, self._random = data, random
        self._chance = np.random.default_rng(random.randrange(2**32))
        self._turns = {True: [], False: []}
        self._tables = {game: [] for game in GAMES}
        for path in sorted((GRAMMARS / "evenings").glob("*.txt")):
            table = table_of(path)
            self._tables.get(yaml.safe_load(table.read_bytes())["game"], []).append(table)
            for spoken in (line for stretch in stretches(path) for line in stretch.lines):
                self._turns[bool(spoken.labels)].append((spoken.text, table))
        examples = (*read_examples(), *project_phrases())
        self._examples = [example for example in examples if not example.text.islower()]
        self._talk = [example.text for name, example in public_talk(data) if "cabnc" not in name]
        files = sorted((GRAMMARS / "gatherings").glob("*.yaml"))
        self._gatherings = [line for f in files for line in yaml.safe_load(f.read_bytes())["lines"]]
        self._plain = plain_recogniser
        self._readings = list(_pieces_of(sorted((data / "readers").rglob("*.flac"))))
        self._before = silence(1)

    def __iter__(self):
        sources = {
            lambda: self._turn(labelled=True): 24,
            lambda: self._turn(labelled=False): 12,
            self._example: 18,
            self._from_the_manual: 30,
            self._gathering: 4,
            lambda: self._voiced(self._random.choice(self._talk), self._some_prompt()): 5,
            lambda: self._voiced(self._random.choice(_REPLIES), self._some_prompt()): 3,
            self._reading: 13,
        }
        while True:
            speech, words, prompt = self._random.choices(list(sources), sources.values())[0]()
            yield self._in_company(speech), words, prompt

    def _turn(self, labelled):
        text, table = self._random.choice(self._turns[labelled])
        games, reader = reader_at(table)
        if games:
            return self._voiced(text, self._prompt(reader))
        game = table.parent / yaml.safe_load(table.read_bytes())["game"]
        terms = ", ".join(yaml.safe_load(game.read_bytes())["moves"]).replace("_", " ")
        return self._voiced(text, f"Narrator, {terms}. {names_prompt(reader)}")

    def _some_reader(self, pack=ANY_GAME):
        game = pack if pack in GAMES else self._random.choice(list(GAMES))
        return reader_at(self._random.choice(self._tables[game]))[1]

    def _prompt(self, reader):
        return "" if self._random.random() < 0.06 else table_prompt(reader)

    def _some_prompt(self):
        return self._prompt(self._some_reader())

    def _example(self):
        random, example = self._random, self._random.choice(self._examples)
        reader = reader_at(example.cast)[1] if example.cast else self._some_reader(example.pack)
        text, declared = filled(example.text, reader.names, random)[0], reader.declarations
        asks = example.command in declared and declared[example.command].needs_wake_word
        if asks and not example.question and "narrator" not in text.lower():
            keeps_its_capital = re.match(r"I\b|[{\[]", example.text)
            text = f"Narrator, {text if keeps_its_capital else text[0].lower() + text[1:]}"
        if "Narrator" in text and random.random() < 0.15:
            reader = Reader(replace(reader.vocabulary, wake_word=random.choice(_WAKE_WORDS)))
            text = text.replace("Narrator", reader.vocabulary.wake_word)
        return self._voiced(text, self._prompt(reader))

    def _from_the_manual(self):
        """A move as the lesson teaches it, or as another would say it for her."""
        reader = self._some_reader()
        moves = [
            move for move in reader.declarations.values() if move.only_in_play and move.example
        ]
        text = self._random.choice(moves).example.format(player="{P}", extra="{X}")
        if self._random.random() < 0.4 and " me" not in text:
            text = re.sub(r"^I (\w+)", _third_person, text.replace(" my ", " her "))
        text = filled(text, reader.names, self._random)[0]
        return self._voiced(text[0].upper() + text[1:], self._prompt(reader))

    def _gathering(self):
        said = self._random.choice(self._gatherings).partition(" | ")[0].partition(": ")[2]
        reader = Reader(vocabulary_of(empty_table(self._random.choice(list(GAMES))).world))
        return self._voiced(_MARK.sub(r"\1", said), self._prompt(reader))

    def _reading(self):
        """Human speech must not be forgotten. The plain model writes it down, in quiet."""
        speech = self._random.choice(self._readings)
        return (
            speech,
            self._plain.transcribe(Clip(speech, urgent=False), "").text,
            self._some_prompt(),
        )

    def _voiced(self, text, prompt):
        """A long turn is heard a few clauses at a time."""
        clauses = re.split(r"(?<!\bMr\.|\bMs\.|\bDr\.|\bSt\.)(?<!Mrs\.)(?<=[,.?!]) ", text)
        while len(clauses) > 1 and len(" ".join(clauses).split()) > _MOST_WORDS:
            clauses.pop(self._random.choice((0, -1)))
        text = " ".join(clauses)
        return speak(text, self._random.choice(TUNING_VOICES)), text, prompt

    def _in_company(self, speech):
        """In another voice and room, and perhaps with a syllable of the speaker before or after."""
        random, chance = self._random, self._chance
        loud = np.flatnonzero(np.abs(speech) > 0.02 * np.abs(speech).max())
        speech = soxr.resample(speech[loud[0] : loud[-1]], 1, random.uniform(0.84, 1.2))
        speech = acted(speech, chance) if random.random() < 0.15 else speech
        speech, other = speech / speech.std(), self._before
        self._before = speech
        ends = [silence(random.uniform(0.03, 0.35)) for _ in range(2)]
        for end, sound in zip(ends, (other[-RATE // 8 :], other[: RATE // 8]), strict=True):
            if random.random() < 0.1:
                place = slice(len(sound)) if end is ends[0] else slice(-len(sound), None)
                end[place] = sound[: len(end)]
        speech = np.concatenate([ends[0], speech, ends[1]])
        if (place := random.random()) < 0.5:
            return in_a_room(speech, self._data, random.uniform(6, 24), chance, "tuning", 0)
        talk = random.sample(self._readings, 8)
        return in_a_made_up_room(speech, talk, chance) if place < 0.8 else speech


def _third_person(opening):
    return "{P} " + re.sub(
        r"(?<![aeiou])ys$", "ies", re.sub(r"(ss|sh|ch)s$", r"\1es", f"{opening[1]}s")
    )


def _pieces_of(paths):
    """Cut where the voice is faintest."""
    detector = Detector()
    for audio in map(recording, paths):
        frames = audio[: len(audio) // FRAME * FRAME].reshape(-1, FRAME)
        voice, cuts = np.repeat([detector(frame) for frame in frames], FRAME), [0]
        while len(voice) - cuts[-1] > _PIECE.stop:
            cuts.append(
                cuts[-1] + _PIECE.start + voice[cuts[-1] :][_PIECE.start : _PIECE.stop].argmin()
            )
        spans = pairwise([*cuts, len(voice)])
        yield from (audio[a:b] for a, b in spans if (voice[a:b] > 0.5).sum() > RATE)
