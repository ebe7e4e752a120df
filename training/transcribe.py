"""python -m training.transcribe DATA: writes grammars/examples/heard.jsonl.

A sample of the example lines goes through synthesis, a room with babble and the recogniser, so that
the reader can learn what the recogniser really writes. Only the benchmarks' tuning voices,
rooms and noise are used.
"""

import argparse
import json
from pathlib import Path
from random import Random

import numpy as np
import soxr

from narrator.audio.segmentation import Detector, spoken_part
from narrator.listening.prompts import table_prompt
from narrator.messages import Clip
from narrator.paths import GRAMMARS
from narrator.recognition.recogniser import load_recogniser
from tests.support.acoustics import TUNING_VOICES, in_a_room, speak
from training.examples import filled, read_examples, some_table

HEARD = GRAMMARS / "examples" / "heard.jsonl"
_LONGEST_WORDS = 16
_VOICE_SHARES = [1 if "flite" in voice else 0.5 for voice in TUNING_VOICES]
"""Piper is much slower than Flite."""


def transcripts(data, count):
    random, chance = Random(0), np.random.default_rng(0)
    recogniser, detector = load_recogniser("whisper", None), Detector()
    examples = [e for e in read_examples() if len(e.text.split()) <= _LONGEST_WORDS]
    for example in random.sample(examples, len(examples))[:count]:
        games, reader = some_table(example.pack, random)
        said, spans = filled(example.text, reader.names, random)
        [voice] = random.choices(TUNING_VOICES, _VOICE_SHARES)
        speech = soxr.resample(speak(said, voice), 1, random.uniform(0.88, 1.12))
        audio = in_a_room(speech, data, random.uniform(8, 20), chance, "tuning")
        if len(audio := spoken_part(audio, detector)):
            yield {
                "pack": example.pack,
                "command": example.command,
                "choices": example.choices,
                "question": example.question,
                "template": example.text,
                "games": games,
                "said": said,
                "spans": spans,
                "heard": recogniser.transcribe(Clip(audio), table_prompt(reader)).text,
            }


if __name__ == "__main__":
    parser = argparse.ArgumentParser("python -m training.transcribe", description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of public data")
    parser.add_argument("--lines", type=int, default=1420)
    options = parser.parse_args()
    with HEARD.open("w", encoding="utf-8", buffering=1) as file:
        for row in transcripts(options.data, options.lines):
            print(json.dumps(row, ensure_ascii=False), file=file)
