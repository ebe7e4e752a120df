"""Recognition against stock faster-whisper on the same weights, on moves at 10 dB."""

import time
from functools import cache

import numpy as np
from faster_whisper import WhisperModel

from benchmarks.moves import spoken
from benchmarks.phrases import stock_moves
from benchmarks.stock_weights import stock_folder
from narrator.audio.segmentation import Detector, spoken_part
from narrator.listening.prompts import table_prompt
from narrator.listening.words import words_in
from narrator.messages import Clip
from narrator.recognition.recogniser import load_recogniser
from tests.support import phrases
from tests.support.sound import voiced

detector = cache(Detector)


@cache
def stock_model():
    return WhisperModel(str(stock_folder()), device="cpu", compute_type="int8", cpu_threads=2)


def stock_transcript(audio, reader):
    """With our help: the adapter, the prompt, a greedy search, and no silence to hear."""
    segments, _ = stock_model().transcribe(
        spoken_part(audio, detector()),
        language="en",
        initial_prompt=table_prompt(reader),
        beam_size=1,
        temperature=0,
        without_timestamps=True,
    )
    return "".join(segment.text for segment in segments)


def run(options):
    random, engine = np.random.default_rng(1), load_recogniser("whisper", None)
    paths = sorted((phrases.FOLDERS[options.part] / "tables").glob("*.yaml"))

    def ours(audio, reader):
        heard = words_in(engine, reader, Clip(spoken_part(audio, detector())))
        return reader.read(heard.text)

    def stock(audio, reader):
        return reader.read(stock_transcript(audio, reader))

    warm_up = voiced("Whatever is done once for a game is done before the clock starts.")
    stock(warm_up, phrases.table(paths[0])[1])
    for path in paths:
        ours(warm_up, phrases.table(path)[1])
    times, right = {ours: [], stock: []}, {ours: 0, stock: 0}
    for phrase, audio in spoken(stock_moves(paths, 30, random), options, 10, random):
        for recognise in times:
            started = time.perf_counter()
            commands = recognise(audio, phrases.table(phrase.path)[1])
            times[recognise].append(time.perf_counter() - started)
            right[recognise] += phrase.is_right(phrases.last_command(commands))
    for recognise, taken in times.items():
        yield (
            recognise.__name__,
            {
                "median s": round(float(np.median(taken)), 3),
                "mean s": round(float(np.mean(taken)), 3),
                f"right of {len(taken)}": right[recognise],
            },
        )
