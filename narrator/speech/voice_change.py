"""Changes voice in mid-game. The old one speaks until the new one is ready, or if it never is."""

import logging
import threading
from collections.abc import Callable

from narrator.errors import NarratorError
from narrator.speech.piper_voice import Voice

_log = logging.getLogger(__name__)
_PATIENCE_SECONDS = 5
"""Enough to load a voice that is on this machine, so that it speaks the very reply."""


class VoiceChange:
    def __init__(self, voice: Voice) -> None:
        self.on_failure: Callable[[], object] = lambda: None
        self.wanted = voice.name
        """The voice last asked for. It is not tried again until another has been."""
        self._voice = voice

    def towards(self, name: str) -> Voice:
        if name != self.wanted:
            self.wanted = name
            if name != self._voice.name:
                settled = threading.Event()
                threading.Thread(target=self._load, args=(name, settled), daemon=True).start()
                settled.wait(_PATIENCE_SECONDS)
        return self._voice

    def _load(self, name: str, settled: threading.Event) -> None:
        try:
            voice = Voice(name)
        except (NarratorError, OSError) as error:
            _log.warning("%s", error)
            settled.set()
            self.on_failure()
        else:
            if name == self.wanted:
                self._voice = voice
            settled.set()
