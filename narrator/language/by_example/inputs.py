"""What the network sees of one turn. Training and play share this."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from narrator.grammar.tokens import Token
from narrator.language.by_example.repertoire import Repertoire
from narrator.language.by_example.sentences import Sentence
from narrator.language.learned.features import EARLIER_TURNS, Setting, role_of, voice_of
from narrator.language.learned.model import Model, Prediction
from narrator.messages import GM

TAGS = ("", "who", "other")
_VOICES_BACK = 3


@dataclass(frozen=True, eq=False)
class Trace:
    """What is kept of a turn for reading the next."""

    speaker: str | None
    named: frozenset[str]
    gist: Any
    memories: tuple[Any, ...] = ()
    of: tuple[str, ...] = ()
    """The moves and the players that the network's memories are of."""


def plain_reading(
    reader: Model, tokens: Sequence[Token], speaker: str | None, earlier: Sequence[Trace]
) -> Prediction:
    """What the turn does, to a reader who is told of no game."""
    gists = [(past.gist, voice_of(past.speaker, speaker)) for past in earlier[-EARLIER_TURNS:]]
    return reader.predict(tokens, Setting(speaker=role_of(speaker)), gists)


def names_by_word(tokens: Sequence[Token]) -> list[tuple[str, ...]]:
    return [token.mention.names if token.mention else () for token in tokens]


def named_in(tokens: Sequence[Token]) -> frozenset[str]:
    return frozenset(name for names in names_by_word(tokens) for name in names)


def of_the_turn(
    tokens: Sequence[Token],
    speaker: str | None,
    earlier: Sequence[Trace],
    reading: Prediction,
) -> dict[str, Any]:
    last = earlier[-1] if earlier else Trace(None, frozenset(), None)
    before = [*[None] * _VOICES_BACK, *(past.speaker for past in earlier)][-_VOICES_BACK:]
    about_who = [
        speaker == GM,
        speaker is None,
        speaker in last.named,
        last.speaker in named_in(tokens),
        *(voice_of(who, speaker) == voice for who in before for voice in (1, 2)),
    ]
    done = [*reading.acts.values(), reading.settles]
    about_names = [
        [bool(token.mention and token.mention.plays), speaker in names, last.speaker in names]
        for token, names in zip(tokens, names_by_word(tokens), strict=True)
    ]
    return {
        "words": np.concatenate([reading.states, about_names], axis=1, dtype=np.float32),
        "turns": np.array([[*about_who, *done, *np.log(np.add(done, 1e-3)) / 4]], np.float32),
    }


def of_the_players(
    players: Sequence[str], speaker: str | None, named: Sequence[Collection[str]]
) -> dict[str, Any]:
    """`named` has, for each word, those whom it may name."""
    return {
        "speaks": np.array([[player == speaker] for player in players], np.float32),
        "mentions": np.array([[p in names for names in named] for p in players], np.float32),
    }


def of_the_moves(repertoire: Repertoire, sentence: Sentence) -> dict[str, Any]:
    of_words, of_whole = repertoire.likeness(sentence)
    centres = repertoire.centres[:, None]
    return {"word_likeness": of_words, "turn_likeness": of_whole[:, None], "centres": centres}
