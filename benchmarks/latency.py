"""From the last word to the first word of the reply, through PortAudio and virtual devices."""

import threading
import time
from itertools import permutations
from math import inf
from pathlib import Path
from queue import Empty
from statistics import median
from tempfile import TemporaryDirectory, mkdtemp

import numpy as np
import psutil
import soundfile

from benchmarks.commands import TABLES
from narrator.audio.segmentation import Detector, spoken_part
from narrator.messages import RATE
from narrator.paths import cache
from tests.support.acoustics import peak, recording
from tests.support.room import Room, wait_until
from tests.support.sound import voiced

NAMES = ("Ashworth", "Thornton", "Kingsley", "Merriman")
TALK = (
    "so my cousin said that we should take the early coach and stop for dinner at the inn "
    "where the landlord keeps a parrot that swears in Portuguese and the mutton is always cold"
)
MOVES = [
    move
    for one, other in permutations(NAMES, 2)
    for move in (
        f"Miss {one} gives in to her Fault and blames Miss {other}.",
        f"Miss {other} displays her Virtue.",
        f"Miss {other} gives in to her Fault and blames Miss {one}.",
    )
][:30]
REQUESTS = [
    *(f"Narrator, who has Miss {name}'s phone?" for name in NAMES),
    *(f"Narrator, roll {count} dice." for count in ("two", "three", "four")),
    *(f"Narrator, what is Miss {name}'s Fault?" for name in NAMES[:3]),
]
ANSWERS = ("answered", "applied")
HUSH = "Narrator, hush"
UNBROKEN_SECONDS, IDLE_PERCENT = 90, 30


def is_speech(block):
    """The cues that sound over a reply's first word have nothing as low as a voice's pitch."""
    spectrum = np.abs(np.fft.rfft(block * np.hanning(len(block)), RATE // 50))
    return len(block) >= RATE // 100 and spectrum[2:8].max() > 0.004 * len(block)


def wait_until_idle(process):
    """Minutes pass between moves, in which it begins the replies that it foresees."""
    program = psutil.Process(process.pid)
    wait_until(lambda: program.cpu_percent(0.5) < IDLE_PERCENT, 300)


def type_in(process, line):
    print(line, file=process.stdin, flush=True)


def models_alone(folder):
    """A cache with no speech in it, as on a first evening."""
    (folder / cache().name).mkdir()
    for model in (path for path in cache().iterdir() if path.name != "speech"):
        (folder / cache().name / model.name).symlink_to(model)
    return folder


def start(room, scratch):
    """With voice prints, since naming the speaker is part of the wait."""
    for name, voice in (("GM", "flite:rms"), ("Clara", "flite:slt")):
        (scratch / "voices" / name).mkdir(parents=True, exist_ok=True)
        soundfile.write(scratch / "voices" / name / "talk.wav", voiced(TALK, voice), RATE)
    table = ("--table", TABLES["society"], "--seed", 1, "--voices", scratch / "voices")
    room.environment["XDG_CACHE_HOME"] = str(models_alone(Path(mkdtemp(dir=scratch))))
    process, records = room.narrator(*table)
    wait_until(lambda: room.loud("speaker", 0), 300)
    room.wait_for_notice("no sound at all")  # or its word on this dead room is timed as a reply
    type_in(process, HUSH)
    records.get(timeout=60)
    room.wait_for_reply(0, quiet=1.5)
    return process, records


def seconds_to_reply(room, process, records, words, outcomes):
    """For ever, if the reply is not the one that was wanted."""
    speech = voiced(words)
    while not records.empty():
        records.get()
    wait_until_idle(process)
    began = time.monotonic()
    room.say(speech)
    time.sleep(1.5)  # the search below would take the processor from the narrator
    first_word = wait_until(
        lambda: next(
            (at for at, b in room.tape["speaker"][-200:] if at > began and is_speech(b)), 0
        )
    )
    right = records.get(timeout=5)["outcome"] in outcomes
    type_in(process, HUSH)
    room.wait_for_reply(began, quiet=1.3)
    return round(first_word - room.loud("room", began)[-1], 2) if right else inf


def seconds_to_apply_in_talk(room, records, move):
    talk = voiced(TALK)
    up_to_the_move = np.concatenate([talk, voiced(move)])
    sound = np.concatenate([up_to_the_move, talk[: 3 * RATE]])
    speaking = threading.Thread(target=room.say, args=[sound])
    while not records.empty():
        records.get()
    began = time.monotonic()
    speaking.start()
    try:
        while records.get(timeout=len(sound) / RATE + 5)["command"] != "display_virtue":
            pass
    except Empty:
        return inf
    taken = time.monotonic() - room.loud("room", began)[0] - len(up_to_the_move) / RATE
    speaking.join()
    room.wait_for_reply(began, quiet=1.3)
    return round(taken, 2)


def cost_of_unbroken_talk(room, process, data):
    """Readers, one after another with their silences cut, to the whole live program."""
    detector, program = Detector(), psutil.Process(process.pid)
    paths = sorted((data / "speakers").rglob("*.flac"))[::4]
    talk = np.concatenate([peak(spoken_part(recording(path), detector)) for path in paths])
    talk, most = talk[: UNBROKEN_SECONDS * RATE], 0
    speaking = threading.Thread(target=room.say, args=[talk])
    wait_until_idle(process)
    before = sum(program.cpu_times()[:2])
    speaking.start()
    while speaking.is_alive():
        most = max(most, program.memory_info().rss >> 20)
        time.sleep(0.1)
    cores = (sum(program.cpu_times()[:2]) - before) * RATE / len(talk)
    return {"seconds": len(talk) // RATE, "cores": round(cores, 2), "most MB": most}


def summary(seconds):
    return {"median": round(median(seconds), 2), "each": seconds}


def run(options):
    with TemporaryDirectory() as folder:
        scratch = Path(folder)
        with Room() as room:
            process, records = start(room, scratch)
            taken = [seconds_to_reply(room, process, records, move, ["applied"]) for move in MOVES]
            yield "a move, s", summary(taken)
            moves = (f"Miss {name} displays her Virtue" for name in NAMES)
            taken = [seconds_to_apply_in_talk(room, records, move) for move in moves]
            yield "applied inside unbroken talk, s", summary(taken)
            yield "unbroken talk", cost_of_unbroken_talk(room, process, options.data)
        with Room() as room:
            process, records = start(room, scratch)
            taken = [
                seconds_to_reply(room, process, records, request, ANSWERS) for request in REQUESTS
            ]
            yield "not rendered ahead, s", summary(taken)
