"""Stands in for an English Vosk model, which cannot be had in CI: bare words and their times."""

import re
from dataclasses import dataclass

from narrator.recognition.recogniser import Heard
from narrator.recognition.vosk import _Evidence, _Word


@dataclass
class PlainWords:
    """Whisper's words, without its punctuation, its capitals or its second thoughts."""

    whisper: object

    def unknown_words(self, text):
        return ()

    def transcribe(self, clip, hints, checkpoint=None):
        heard = self.whisper.transcribe(clip, hints)
        words = [
            _Word(word[0].lower(), *heard.evidence.locate(heard.text, word.span()))
            for word in re.finditer(r"[\w']+", heard.text)
        ]
        return Heard(" ".join(word.text for word in words), clip, _Evidence(words, clip))
