"""Wires the narrator's voice to a loudspeaker or a file."""

import logging
from argparse import Namespace

from narrator import limits
from narrator.audio.devices import Loudspeaker
from narrator.cli.options import chosen_settings
from narrator.errors import BadInputError, NarratorError
from narrator.narration.persona import Persona, load_persona
from narrator.session.loop import Loop
from narrator.session.results import Reply
from narrator.session.session import Session
from narrator.settings import Settings
from narrator.speech.announcer import Announcer, FileOutput, Manner, Output
from narrator.speech.piper_voice import Voice

_log = logging.getLogger(__name__)


def manner_of(
    options: Namespace,
    persona: Persona,
    settings: Settings,
    names: tuple[tuple[str, str], ...] = (),
) -> Manner:
    pronunciations = tuple(dict((*persona.pronunciations, *names)).items())
    return Manner(
        options.voice or persona.voice,
        persona.pace * settings.pace,
        settings.volume,
        pronunciations,
    )


def open_loudspeaker(options: Namespace) -> Loudspeaker:
    loudspeaker = Loudspeaker(options.output_device)
    loudspeaker.open()
    return loudspeaker


def open_announcer(
    options: Namespace, persona: Persona, loudspeaker: Loudspeaker | None
) -> Announcer:
    voice = Voice(options.voice or persona.voice)
    outputs: list[Output] = [loudspeaker] if loudspeaker else []
    if options.speak_to:
        outputs.append(FileOutput(options.speak_to, voice.rate))
    return Announcer(voice, outputs)


def _spoken_names(session: Session) -> tuple[tuple[str, str], ...]:
    pairs: list[tuple[str, str]] = []
    for person in session.people:
        if person.sounds_like:
            written, spoken = person.name.split(), person.sounds_like.split()
            pairs += (
                zip(written[::-1], spoken[::-1], strict=False)
                if len(spoken) <= len(written)
                else [(person.name, person.sounds_like)]
            )
    return tuple(pairs)


class SpokenView:
    """Live, it speaks in the background. Otherwise each reply is finished before the next line."""

    def __init__(self, options: Namespace, announcer: Announcer, live: bool) -> None:
        self._options = options
        self._announcer = announcer
        self._live = live
        self._owes_an_announcement = False

    def __call__(self, reply: Reply, session: Session) -> None:
        announcer = self._announcer
        manner = manner_of(self._options, session.persona, session.settings, _spoken_names(session))
        applied = any(result.outcome == "applied" for result in reply.results)
        self._owes_an_announcement &= announcer.busy
        # An answer gives way to whatever the table does next. A change to the game does not.
        if reply.cue == "hush" or (reply.said and reply.heard and not self._owes_an_announcement):
            announcer.hush()
        if not reply.said:
            return
        self._owes_an_announcement |= applied
        addressed = bool(reply.last.command and reply.last.command.addressed)
        announcer.say(reply.said, manner, reply.cue, routine=applied and not addressed)
        if self._live:
            announcer.prepare(session.likely_replies(), manner)
        else:
            announcer.finish()


def connect_voice(
    options: Namespace, loop: Loop, aloud: bool, live: bool
) -> tuple[Announcer | None, Loudspeaker | None]:
    """A game can do without the loudspeaker or the usual voice, but not without what was named."""
    announcer = loudspeaker = None
    try:
        loudspeaker = open_loudspeaker(options) if aloud else None
    except NarratorError as error:
        if options.output_device:
            raise
        _log.warning("%s Play goes on without a loudspeaker.", error)
    try:
        if loudspeaker or options.speak_to:
            announcer = open_announcer(options, loop.session.persona, loudspeaker)
            loop.views.append(SpokenView(options, announcer, live))
    except NarratorError as error:
        if options.voice or options.speak_to:
            raise
        _log.warning("%s Play goes on in text.", error)
    return announcer, loudspeaker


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
    announcer = open_announcer(options, persona, loudspeaker)
    announcer.say(options.text, manner_of(options, persona, settings))
    announcer.finish()
    return int(announcer.has_failed)
