"""`narrator doctor`: fetches the models, checks the devices, and says what to fix."""

import sys
import time
from argparse import Namespace
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import partial

import numpy as np

from narrator.app.hearing import Hearing, chosen_seats
from narrator.app.options import chosen_settings
from narrator.app.smart_speakers import named_speakers
from narrator.app.speaking import open_announcer, open_loudspeaker
from narrator.audio.device_names import NONE, portaudio
from narrator.audio.levels import is_nearest, judge_seat, loudspeaker_was_heard
from narrator.audio.recordings import Converter, Samples
from narrator.audio.reopening import open_microphones
from narrator.audio.seam import Block, Source
from narrator.audio.seats import TABLE, Seat
from narrator.audio.smart_speakers.link import SmartSpeaker
from narrator.errors import NarratorError
from narrator.language.by_example.model import open_matcher
from narrator.language.learned.model import open_model
from narrator.messages import line
from narrator.narration.persona import load_persona
from narrator.narration.teller import Teller
from narrator.paths import DATA, cache
from narrator.speakers.activity import ActivityDetector
from narrator.speech.room import Outputs
from narrator.storage.home import home
from narrator.views.spoken import manner_of

_USUAL_SEATS = 4
_SEAT_SECONDS = 5
_SETTLING_SECONDS = 2


def _record(ears: Sequence[tuple[Source, Seat]], meanwhile: Callable[[], None]) -> list[Samples]:
    """What each seat's microphone hears."""
    blocks: list[Block] = []
    for source, _ in ears:
        source.on_block = blocks.append
    meanwhile()
    for source, _ in ears:
        source.on_block = lambda block: None

    def heard_at(source: Source, seat: Seat) -> Samples:
        own = [block for block in blocks if block.source is source and len(block.frames)]
        if not own:
            return np.zeros(1, np.float32)
        frames = np.concatenate([block.frames for block in own])
        return Converter(own[0].rate, frames.shape[1], seat.channel)(frames, last=True)

    return [heard_at(*ear) for ear in ears]


def _reached(options: Namespace, closing: ExitStack, problems: list[str]) -> list[SmartSpeaker]:
    reached = []
    for speaker in named_speakers(options):
        try:
            speaker.open()
        except NarratorError as error:
            problems.append(str(error))
        else:
            closing.callback(speaker.close)
            print(f"Speaker {speaker.address}: connected, and sending sound")
            reached.append(speaker)
    return reached


def _card_ears(options: Namespace, named: Sequence[Seat]) -> list[tuple[Source, Seat]]:
    if options.input_device == NONE or (options.speaker and not (options.input_device or named)):
        return []
    microphones = {each.name: each for each in open_microphones(options.input_device, named)}
    return [(microphones[seat.device], seat) for seat in named or [TABLE]]


def _list_devices() -> None:
    for device in portaudio().query_devices():
        kinds = [
            noun
            for kind, noun in (("input", "microphone"), ("output", "loudspeaker"))
            if device[f"max_{kind}_channels"]
        ]
        print(f"Device {device['index']}: {device['name']} ({' and '.join(kinds)})")


def doctor(options: Namespace) -> int:
    with ExitStack() as closing:
        return _examine(options, closing)


def _examine(options: Namespace, closing: ExitStack) -> int:
    settings = chosen_settings(options)
    persona = load_persona(settings.persona)
    teller = Teller(persona.lines(((DATA, "table"),)), str)
    print(f"Games and settings are in {home()}. Models are in {cache()}.")
    problems: list[str] = []
    outputs, named = Outputs(), chosen_seats(options)
    speakers = _reached(options, closing, problems)
    for speaker in speakers:
        outputs.add(speaker.loudspeaker)
    try:
        if options.output_device != NONE and (options.output_device or not options.speaker):
            _list_devices()
            outputs.add(open_loudspeaker(options))
    except NarratorError as error:
        problems.append(str(error))
    Hearing(options)
    for load in (
        ActivityDetector,
        open_model,
        open_matcher,
    ):  # play goes on without these, and only warns
        try:
            load()
        except NarratorError as error:
            problems.append(str(error))
    loudspeaker = outputs if outputs.all else None
    announcer = open_announcer(options, persona, settings, loudspeaker)

    def tell(text: str) -> None:
        print(text, flush=True)
        announcer.say(text, manner_of(options.voice, persona, settings))
        announcer.finish()

    def report(key: str, /, **values: int | str) -> None:
        tell(teller.tell([line(f"doctor.{key}", **values)]))

    report("models")
    ears: list[tuple[Source, Seat]] = [(speaker.microphone, TABLE) for speaker in speakers]
    try:
        ears = _card_ears(options, named) + ears
    except NarratorError as error:
        problems.append(str(error))
    for problem in dict.fromkeys(problems):
        tell(problem)
    if ears:
        record = partial(_record, ears)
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
        for number, seat in enumerate(named[:count] or [TABLE] * count):
            report("seat", number=seat.name or number + 1)
            own, sounds = number * bool(named), record(lambda: time.sleep(_SEAT_SECONDS))
            verdict = judge_seat(rooms[own], sounds[own])
            if verdict == "good" and named and not is_nearest(sounds[: len(named)], own):
                verdict = "crossed"
            report(f"seat.{verdict}")
            problems += [verdict] * (verdict != "good")
    report("unwell" if problems else "well")
    return int(bool(problems))
