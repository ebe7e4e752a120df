"""What the network sees of an utterance. Training and play share this."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from tokenizers import Tokenizer

from narrator.grammar.tokens import Token
from narrator.messages import GM, Expected

BASE_MODEL = "sentence-transformers/all-MiniLM-L6-v2"
BASE_FILES = ("model.safetensors", "tokenizer.json")
LAYERS, WIDTH, HEADS, NORM_EPSILON = 6, 384, 12, 1e-12
EARLIER_TURNS, MEMORY = 5, 128
"""How many turns before its own a turn is read with, and the width of what is kept of them."""
_MOST_PIECES_IN_A_WORD = 5
# Names are hidden, so that nothing is learnt about any one cast.
_STAND_INS = {"player": "jane", "extra": "tom", "": "smith"}
_NEWCOMER = "nora"


@dataclass(frozen=True)
class Setting:
    """What the network is told of the moment, ahead of the words."""

    games: tuple[str, ...] = ()
    topic: str = ""
    """The kind of answer that the game is waiting for."""
    speaker: str = ""
    """`host`, `player`, or nothing for an unknown voice."""
    addressed: bool = False

    @property
    def words(self) -> list[str]:
        return [*filter(None, (*self.games, self.topic.split("_")[0], self.speaker))]


class Encoder:
    def __init__(self, tokenizer: Path) -> None:
        self._tokenizer = Tokenizer.from_file(str(tokenizer))
        self._tokenizer.no_padding()
        self.pieces = lru_cache(maxsize=20_000)(self._find_pieces)

    def _find_pieces(self, word: str) -> list[int]:
        ids: list[int] = self._tokenizer.encode(word, add_special_tokens=False).ids
        return ids[:_MOST_PIECES_IN_A_WORD] or self.pieces("[UNK]")

    def encode(self, tokens: Sequence[Token], setting: Setting) -> tuple[list[int], list[int]]:
        """The ids of the pieces, and the place of each token's first piece."""
        lead = ["[CLS]", *setting.words, "[SEP]"]
        if setting.addressed and not any(token.wakes for token in tokens):
            lead += ["narrator", ","]
        ids = [piece for word in lead for piece in self.pieces(word)]
        firsts = []
        for token in tokens:
            firsts.append(len(ids))
            ids += self.pieces(_shown(token))
            ids += self.pieces(token.pause) if token.pause else ()
        return ids, firsts


def _shown(token: Token) -> str:
    if token.mention:
        return _STAND_INS.get(token.mention.role, token.mention.role)
    if token.wakes:
        return "narrator"
    # The network has read only English, so a name in another script would be noise to it.
    return _NEWCOMER if token.capital and not token.word.isascii() else token.word


def role_of(speaker: str | None) -> str:
    return "host" if speaker == GM else "player" if speaker else ""


def voice_of(earlier: str | None, speaker: str | None) -> int:
    """Whether an earlier turn was this speaker's own: 1 if so, 2 if not, and 0 if unknown."""
    return 0 if not (earlier and speaker) else 1 if earlier == speaker else 2


def topic_of(expected: Expected, known: Collection[str]) -> str:
    """The network's name for a question. Empty if it was never trained on the like."""
    names = {"text": (expected.slot, "text"), "choice": (expected.slot, expected.command)}
    return next((name for name in names.get(expected.kind, (expected.kind,)) if name in known), "")
