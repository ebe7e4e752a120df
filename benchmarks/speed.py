"""Recognition against stock faster-whisper on the same weights, on moves at 10 dB."""

import time
from functools import cache

import numpy as np
from faster_whisper import WhisperModel

from benchmarks import phrases
from benchmarks.moves import spoken
from benchmarks.stock_weights import stock_folder
from narrator.audio.utterances import Detector, spoken_part
from narrator.hearing.engine import load_engine
from narrator.language.hints import table_hints
from narrator.language.spoken import read_spoken
from narrator.messages import Clip


@cache
def stock_model():
    return WhisperModel(str(stock_folder()), device="cpu", compute_type="int8")


def stock_transcript(audio):
    return "".join(segment.text for segment in stock_model().transcribe(audio, language="en")[0])


def run(options):
    random, engine, detector = np.random.default_rng(1), load_engine("whisper", None), Detector()
    paths = sorted((phrases.FOLDERS[options.part] / "tables").glob("*.yaml"))

    def ours(audio, understanding):
        heard = engine.transcribe(Clip(spoken_part(audio, detector)), table_hints(understanding))
        return read_spoken(understanding, heard).commands

    def stock(audio, understanding):
        return understanding.read(stock_transcript(audio))

    stock_model()
    times, right = {ours: [], stock: []}, {ours: 0, stock: 0}
    for phrase, audio in spoken(phrases.stock_moves(paths, 30, random), options, 10, random):
        for recognise in times:
            started = time.perf_counter()
            commands = recognise(audio, phrases.table(phrase.path)[1])
            times[recognise].append(time.perf_counter() - started)
            right[recognise] += phrase.is_right(phrases.last_command(commands))
    for recognise, taken in times.items():
        yield (
            recognise.__name__,
            {
                "median s": round(float(np.median(taken)), 2),
                "mean s": round(float(np.mean(taken)), 2),
                f"right of {len(taken)}": right[recognise],
            },
        )
