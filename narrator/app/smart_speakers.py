"""Opens the smart speakers that `--speaker` names."""

import os
from argparse import Namespace
from contextlib import ExitStack
from pathlib import Path

from narrator import limits
from narrator.audio.smart_speakers.addresses import KEY_VARIABLE, keys_in, parse_address
from narrator.audio.smart_speakers.link import SmartSpeaker
from narrator.errors import BadInputError
from narrator.messages import Notice
from narrator.session.loop import Loop

_KEY_FORM = "A key is 44 characters long, and ends in '='."


def _keys(path: Path | None) -> list[str]:
    """The file is not named in a message, since somebody will give the key in its place."""
    if path:
        try:
            with path.expanduser().open("rb") as file:
                # Without the noughts, a key reads the same in UTF-16.
                text = file.read(limits.FILE_BYTES).replace(b"\0", b"").decode("latin-1")
        except OSError as error:
            raise BadInputError(
                f"Cannot read the file after --speaker-key-file: {error.strerror}."
            ) from None
    elif not (text := os.environ.get(KEY_VARIABLE, "")):
        return []
    if not (keys := keys_in(text)):
        where = "The file after --speaker-key-file" if path else KEY_VARIABLE
        raise BadInputError(f"{where} holds no encryption key. {_KEY_FORM}")
    return keys[: limits.MICROPHONES]


def named_speakers(options: Namespace) -> list[SmartSpeaker]:
    addresses = dict.fromkeys(map(parse_address, options.speaker))
    if len(addresses) > limits.MICROPHONES:
        raise BadInputError(f"Give --speaker at most {limits.MICROPHONES} times.")
    locked = any(address.protocol == "esphome" for address in addresses)
    keys = _keys(options.speaker_key_file) if locked else []
    return [SmartSpeaker(address, keys) for address in addresses]


def open_speakers(options: Namespace, closing: ExitStack) -> list[SmartSpeaker]:
    """A box that waits for a game may well have been switched on before its speaker."""
    speakers = named_speakers(options)
    for speaker in speakers:
        closing.callback(speaker.close)
        speaker.open(patient=options.wait)
    return speakers


def pass_on_news(speaker: SmartSpeaker, loop: Loop) -> None:
    while True:
        loop.submit(Notice(f"device.speaker_{speaker.news.get()}"))
