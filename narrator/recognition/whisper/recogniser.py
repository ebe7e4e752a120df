"""Whisper, as a `Recogniser`."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import inf
from pathlib import Path

from tokenizers import Tokenizer

from narrator.messages import RATE, Clip, Span, Stage
from narrator.recognition.recogniser import Heard
from narrator.recognition.whisper.lapses import Piece, before_guess, before_loop
from narrator.recognition.whisper.models import open_whisper
from narrator.recognition.whisper.network import FRAME, Encoded, Network, Tokens, Tree
from narrator.recognition.whisper.search import beam, best_of, boundaries, greedy

_TOKENS_A_SECOND = 7
_MOST_HINT_TOKENS = 200
_BEAMS = 5
_ENGLISH_ONLY_TOKENS = 51_864
_WORST_FIT = -20.0


def _load(folder: Path) -> tuple[Network, Tokenizer]:
    return Network(folder), Tokenizer.from_file(str(folder / "tokenizer.json"))


class WhisperRecogniser:
    streams = False

    def __init__(self, model: str | None, adapted: bool = True) -> None:
        self.network, self.tokenizer = open_whisper(model, _load, adapted)
        multilingual = len(self.network.meanings) > _ENGLISH_ONLY_TOKENS
        task = "<|en|><|transcribe|>" * multilingual
        self._start = self._tokens(f"<|startoftranscript|>{task}<|notimestamps|>")
        self._before_hints = self._tokens("<|startofprev|>")
        [self.end] = self._tokens("<|endoftext|>")
        self.tokenizer.encode_special_tokens = True  # from here on, text stays text
        self._word = lru_cache(maxsize=4096)(self._tokens)
        self.spelling = lru_cache(maxsize=4096)(lambda token: self.tokenizer.decode([token]))
        self._last_heard = ""

    def _tokens(self, text: str) -> list[int]:
        return self.tokenizer.encode(text, add_special_tokens=False).ids

    def words(self, text: str) -> list[int]:
        return [token for word in text.split() for token in self._word(f" {word}")]

    def prompt(self, hints: str) -> list[int]:
        hinted = [*self._before_hints, *self._tokens(f" {hints}")[-_MOST_HINT_TOKENS:]]
        return [*(hinted if hints else ()), *self._start]

    def expected(self, hints: str) -> list[int]:
        """A turn is decoded again as it grows, so the last transcript is the best guess."""
        return self._tokens(f" {hints} {self._last_heard}")

    def unknown_words(self, text: str) -> Sequence[str]:
        return ()

    def transcribe(
        self,
        clip: Clip,
        hints: str,
        checkpoint: Callable[[], None] = lambda: None,
    ) -> Heard:
        encoded = self.network.encode(clip.audio, hurried=clip.urgent)
        evidence = _Evidence(self, encoded, hints, clip)
        checkpoint()
        self._last_heard = evidence.transcript(checkpoint)
        return Heard(self._last_heard, clip, evidence)


class _Evidence:
    def __init__(self, engine: WhisperRecogniser, encoded: Encoded, hints: str, clip: Clip) -> None:
        self._engine = engine
        self._encoded = encoded
        self._hints = hints
        self._samples = len(clip.audio)
        self._frames = max(1, self._samples // FRAME)
        self._broken_off = clip.stage is Stage.SPEAKING
        self._most_tokens = 8 + _TOKENS_A_SECOND * self._samples // RATE
        self._trees: dict[str, Tree] = {}
        self._hints_for: dict[str, str] = {}

    def _tree(self, hints: str) -> Tree:
        if hints not in self._trees:
            self._trees[hints] = Tree(
                self._engine.network, self._encoded, self._engine.prompt(hints)
            )
        return self._trees[hints]

    def _text(self, tokens: list[int]) -> str:
        return self._engine.tokenizer.decode(tokens).strip()

    def _pieces(self, wording: str) -> tuple[list[int], list[Span]]:
        pieces = self._engine.tokenizer.encode(f" {wording}", add_special_tokens=False)
        return pieces.ids, [(start - 1, end - 1) for start, end in pieces.offsets]

    def transcript(self, checkpoint: Callable[[], None]) -> str:
        return self._likeliest(self._hints, checkpoint)

    def hear_again(self, hints: str) -> str:
        return self._likeliest(hints, lambda: None)

    def _likeliest(self, hints: str, checkpoint: Callable[[], None]) -> str:
        """A loop may hide later words. Hints are what mostly start one, so it is tried without."""
        tokens, looped = self._decode(hints, checkpoint)
        if looped and hints:
            again, _ = self._decode("", checkpoint)
            # Hints flatter what was copied from them, and without them a name is misspelt.
            tokens = max(tokens, again, key=lambda t: self._as_all(t, hints) + self._as_all(t, ""))
        return self._text(tokens)

    def _as_all(self, tokens: Tokens, hints: str) -> float:
        """The log probability that these tokens are all that was said."""
        tree = self._tree(hints)
        tree.grow([tokens])
        return tree.known_fit([*tokens, self._engine.end], -inf)

    def _decode(self, hints: str, checkpoint: Callable[[], None]) -> tuple[list[int], bool]:
        """The tokens for as long as they follow the audio, and whether a loop ended them."""
        engine, tree = self._engine, self._tree(hints)
        tokens: list[int] = []
        expected = engine.expected(hints)
        for token in greedy(tree, engine.end, self._most_tokens, expected, checkpoint):
            tokens.append(token)
            pieces = self._placed(tree, tokens)
            # Whisper would finish a broken-off sentence from its hints, or from its own words.
            if self._broken_off and (kept := before_guess(pieces, self._frames)) is not None:
                return tokens[:kept], False
            if (kept := before_loop(pieces)) is not None:
                return tokens[:kept], True
        return tokens, False

    def _placed(self, tree: Tree, tokens: Tokens) -> list[Piece]:
        steps = zip(tokens, tree.path(tokens[:-1]), strict=True)
        return [Piece(self._engine.spelling(token), node.place) for token, node in steps]

    def alternatives(self) -> Sequence[str]:
        tree = self._tree(self._hints)

        def lapse(tokens: Tokens) -> int | None:
            return before_loop(self._placed(tree, tokens))

        found = beam(tree, self._engine.end, self._most_tokens, _BEAMS, lapse)
        return [self._text(tokens) for tokens in found]

    def fit(self, wording: str, hints: str) -> Sequence[tuple[Span, float]]:
        self._hints_for.setdefault(wording, hints)
        tree, (tokens, spans) = self._tree(hints), self._pieces(wording)
        steps = zip(spans, tree.path(tokens), tokens, strict=False)
        return [(span, max(_WORST_FIT, tree.fit(node, token))) for span, node, token in steps]

    def best_of(
        self, wordings: Sequence[str], hints: str, count: int, floor: float
    ) -> Sequence[tuple[float, str]]:
        engine = self._engine
        tokens = {
            wording: engine.words(wording) + [engine.end] * wording.endswith((".", "?", "!"))
            for wording in wordings
        }
        return best_of(self._tree(hints), tokens, count, floor)

    def locate(self, wording: str, span: Span) -> Span:
        tokens, spans = self._pieces(wording)
        path = self._tree(self._hints_for.get(wording, self._hints)).path(tokens)
        inside = [
            number
            for number, (start, end) in enumerate(spans[: len(path) - 1])
            if start < span[1] and end > span[0]
        ]
        if not inside:
            return 0, self._samples
        starts = boundaries(path, self._frames)
        return starts[inside[0]] * FRAME, (starts[inside[-1] + 1] + 1) * FRAME
