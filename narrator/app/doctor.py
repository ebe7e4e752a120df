"""`narrator doctor`: fetches the models, checks the devices, and says what to fix."""

import sys
import time
from argparse import Namespace
from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from narrator.app.hearing import Hearing, chosen_seats
from narrator.app.options import chosen_settings
from narrator.app.speaking import open_announcer, open_loudspeaker
from narrator.audio.device_names import portaudio
from narrator.audio.devices import Microphone
from narrator.audio.levels import is_nearest, judge_seat, loudspeaker_was_heard
from narrator.audio.recordings import Converter, Samples
from narrator.audio.reopening import open_microphones
from narrator.audio.seam import Block
from narrator.audio.seats import Seat
from narrator.errors import NarratorError
from narrator.language.learned.model import open_model
from narrator.messages import line
from narrator.narration.persona import load_persona
from narrator.narration.teller import Teller
from narrator.paths import DATA, cache
from narrator.speakers.activity import ActivityDetector
from narrator.storage.home import home
from narrator.views.spoken import manner_of

_USUAL_SEATS = 4
_SEAT_SECONDS = 5
_SETTLING_SECONDS = 2


def _record(
    microphones: Sequence[Microphone], seats: Sequence[Seat], meanwhile: Callable[[], None]
) -> list[Samples]:
    """What each seat's microphone hears."""
    blocks: list[Block] = []
    for microphone in microphones:
        microphone.on_block = blocks.append
    meanwhile()
    for microphone in microphones:
        microphone.on_block = lambda block: None

    def heard_at(seat: Seat) -> Samples:
        [source] = (microphone for microphone in microphones if microphone.name == seat.device)
        own = [block for block in blocks if block.source is source]
        if not own:
            return np.zeros(1, np.float32)
        frames = np.concatenate([block.frames for block in own])
        return Converter(own[0].rate, frames.shape[1], seat.channel)(frames, last=True)

    return list(map(heard_at, seats))


def _list_devices() -> None:
    for device in portaudio().query_devices():
        kinds = [
            noun
            for kind, noun in (("input", "microphone"), ("output", "loudspeaker"))
            if device[f"max_{kind}_channels"]
        ]
        print(f"Device {device['index']}: {device['name']} ({' and '.join(kinds)})")


def doctor(options: Namespace) -> int:
    settings = chosen_settings(options)
    persona = load_persona(settings.persona)
    teller = Teller(persona.lines(((DATA, "table"),)), str)
    print(f"Games and settings are in {home()}. Models are in {cache()}.")
    problems: list[str] = []
    loudspeaker, microphones, named = None, [], chosen_seats(options)
    try:
        _list_devices()
        loudspeaker = open_loudspeaker(options)
    except NarratorError as error:
        problems.append(str(error))
    Hearing(options)
    for load in (ActivityDetector, open_model):  # play goes on without these, and only warns
        try:
            load()
        except NarratorError as error:
            problems.append(str(error))
    announcer = open_announcer(options, persona, settings, loudspeaker)

    def tell(text: str) -> None:
        print(text, flush=True)
        announcer.say(text, manner_of(options.voice, persona, settings))
        announcer.finish()

    def report(key: str, /, **values: int | str) -> None:
        tell(teller.tell([line(f"doctor.{key}", **values)]))

    report("models")
    try:
        microphones = open_microphones(options.input_device, named)
    except NarratorError as error:
        problems.append(str(error))
    for problem in dict.fromkeys(problems):
        tell(problem)
    if microphones:
        record = partial(_record, microphones, named or [Seat("")])
        time.sleep(_SETTLING_SECONDS)  # or late sound of its own passes for the noise of the room
        rooms = record(lambda: time.sleep(1.5))
        if not all(room.any() for room in rooms):
            problems.append(teller.tell([line("device.silent")]))
            tell(problems[-1])
        if loudspeaker:
            heard = any(map(loudspeaker_was_heard, rooms, record(lambda: report("loudspeaker"))))
            report("loudspeaker.heard" if heard else "loudspeaker.unheard")
        usual = (len(named) or _USUAL_SEATS) * sys.stdin.isatty()
        count = usual if options.seats is None else options.seats
        for number, seat in enumerate(named[:count] or [Seat("")] * count):
            report("seat", number=seat.name or number + 1)
            own, sounds = number * bool(named), record(lambda: time.sleep(_SEAT_SECONDS))
            verdict = judge_seat(rooms[own], sounds[own])
            if verdict == "good" and not is_nearest(sounds, own):
                verdict = "crossed"
            report(f"seat.{verdict}")
            problems += [verdict] * (verdict != "good")
    report("unwell" if problems else "well")
    return int(bool(problems))
