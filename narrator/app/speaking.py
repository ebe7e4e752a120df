"""Wires the narrator's voice to a loudspeaker or a file."""

import logging
from argparse import Namespace
from collections.abc import Sequence
from contextlib import suppress

from narrator import limits
from narrator.app.options import chosen_settings
from narrator.audio.device_names import NONE, portaudio
from narrator.audio.devices import Loudspeaker
from narrator.audio.seam import Output
from narrator.audio.smart_speakers.link import SmartSpeaker
from narrator.errors import BadInputError, NarratorError
from narrator.messages import Notice
from narrator.narration.persona import Persona, load_persona
from narrator.session.loop import Loop
from narrator.speech.announcer import Announcer
from narrator.speech.file_output import FileOutput
from narrator.speech.piper_voice import Voice
from narrator.speech.room import Outputs
from narrator.storage.settings import Settings
from narrator.views.spoken import SpokenView, manner_of

_log = logging.getLogger(__name__)


def open_loudspeaker(options: Namespace) -> Loudspeaker:
    loudspeaker = Loudspeaker(options.output_device)
    loudspeaker.open()
    return loudspeaker


def _first_voice(options: Namespace, persona: Persona, settings: Settings) -> Voice:
    if settings.voice and not options.voice:
        try:
            return Voice(settings.voice)
        except NarratorError as error:
            _log.warning("%s Using the usual voice.", error)
    return Voice(options.voice or persona.voice)


def open_announcer(
    options: Namespace, persona: Persona, settings: Settings, loudspeaker: Output | None
) -> Announcer:
    voice = _first_voice(options, persona, settings)
    outputs: list[Output] = [loudspeaker] if loudspeaker else []
    if options.speak_to:
        outputs.append(FileOutput(options.speak_to, voice.rate))
    announcer = Announcer(voice, outputs, aloud=bool(loudspeaker))
    announcer.voice_change.wanted = manner_of(options.voice, persona, settings).voice
    return announcer


def card_loudspeaker(options: Namespace) -> Loudspeaker | None:
    """A game can do without the loudspeaker, but not without one that was named.

    One that is `missing` is returned all the same, for `keep_open` to find later.
    """
    loudspeaker = None
    try:
        if options.output_device != NONE and portaudio():
            loudspeaker = Loudspeaker(options.output_device)
            loudspeaker.open()
    except NarratorError as error:
        # A name that matches none of the loudspeakers that are there is likelier to be a slip.
        if options.output_device and (isinstance(error, BadInputError) or not loudspeaker):
            raise
        _log.warning("%s Play goes on without a loudspeaker.", error)
    return loudspeaker


def connect_outputs(
    options: Namespace, speakers: Sequence[SmartSpeaker], outputs: Outputs
) -> Loudspeaker | None:
    """Returns the sound card's, which beside smart speakers only says that they have gone."""
    for speaker in speakers:
        outputs.add(speaker.loudspeaker)
    if options.output_device or not speakers:
        if loudspeaker := card_loudspeaker(options):
            outputs.add(loudspeaker)
        return loudspeaker
    with suppress(NarratorError):
        outputs.spare = loudspeaker = open_loudspeaker(options)
        return loudspeaker
    return None


def connect_voice(
    options: Namespace, loop: Loop, loudspeaker: Output | None, live: bool
) -> Announcer | None:
    """A game can do without the usual voice, but not without one that was named."""
    if not (loudspeaker or options.speak_to):
        return None
    session = loop.session
    try:
        announcer = open_announcer(options, session.persona, session.settings, loudspeaker)
    except NarratorError as error:
        if options.voice or options.speak_to:
            raise
        _log.warning("%s Play goes on in text.", error)
        return None
    announcer.voice_change.on_failure = lambda: loop.submit(Notice("voice_missing"))
    view = SpokenView(options.voice, session.settings, announcer, live)
    view.unheard = lambda: bool(loudspeaker and loudspeaker.missing and not options.speak_to)
    loop.views.append(view)
    return announcer


def say(options: Namespace) -> int:
    if not any(letter.isalnum() for letter in options.text):
        raise BadInputError("There is nothing to say. Give some words.")
    if len(options.text) > limits.LINE_CHARACTERS:
        raise BadInputError(
            f"That is longer than the limit of {limits.LINE_CHARACTERS:,} characters."
        )
    settings = chosen_settings(options)
    persona = load_persona(settings.persona)
    loudspeaker = None if options.speak_to else open_loudspeaker(options)
    announcer = open_announcer(options, persona, settings, loudspeaker)
    announcer.say(options.text, manner_of(options.voice, persona, settings))
    announcer.finish()
    return int(announcer.has_failed)
