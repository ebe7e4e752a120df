"""Game moves in synthetic voices, through rooms and babble."""

from collections import Counter

import numpy as np

from benchmarks.phrases import FREE, free_folder, pronunciations, stock_moves
from narrator.audio.segmentation import Detector, spoken_part
from narrator.listening.recordings import read_whole
from narrator.recognition.recogniser import load_recogniser
from narrator.session.policy import is_sure
from tests.support import phrases
from tests.support.acoustics import REPORT_VOICES, TUNING_VOICES, in_a_room, speak


def spoken(chosen, options, decibels, random):
    voices = REPORT_VOICES if options.part == "report" else TUNING_VOICES
    for number, phrase in enumerate(chosen):
        voice = voices[(number + number // 10) % len(voices)]
        speech = speak(phrase.text, voice, pronunciations(phrase.path))
        yield phrase, in_a_room(speech, options.data, decibels, random, options.part)


def verdict(phrase, command):
    if not command or command.aside:
        return "silent"
    slots = command.spoken_by(phrase.speaker).slots
    clashes = command.name != phrase.command or any(
        slots.get(slot, value) != value
        for slot, value in phrase.slots.items()
        if not isinstance(value, list)
    )
    kind = "right" if phrase.is_right(command) else "wrong" if clashes else "incomplete"
    sure = is_sure(command, phrases.table(phrase.path)[1].declarations.get(command.name))
    return f"{kind} and {'sure' if sure else 'unsure'}"


def samples(options, random):
    """Each set's name, its phrases and the decibels at which they are spoken."""
    folder, count = phrases.FOLDERS[options.part], options.clips
    paths = {game: sorted({p.path for p in phrases.load(folder, game)}) for game in phrases.GAMES}
    manual = [move for game in paths for move in stock_moves(paths[game], count // 3, random)]
    yield "manual's wordings", manual, 10
    for name in FREE:
        # A line in lower case is misspelt on purpose, as a recogniser might write it.
        free = [p for p in phrases.load(free_folder(options), name) if not p.text.islower()]
        yield f"free {name}", [free[n] for n in random.permutation(len(free))[:count]], 20


def run(options):
    random, engine = np.random.default_rng(0), load_recogniser("whisper", None)
    detector = Detector()
    for label, chosen, decibels in list(samples(options, random)):
        counts = Counter()
        for phrase, audio in spoken(chosen, options, decibels, random):
            reader = phrases.table(phrase.path)[1]
            speech = spoken_part(audio, detector)
            heard = read_whole(engine, reader, speech if len(speech) else audio)
            command = phrases.last_command(heard.commands)
            counts[verdict(phrase, command)] += 1
            counts["right as text"] += phrase.is_right(
                phrases.last_command(reader.read(phrase.text))
            )
            if options.verbose and phrase.command and not phrase.is_right(command):
                yield phrase.text, heard.text
        yield f"{label}, {decibels} dB, of {len(chosen)}", dict(+counts)
