"""The sums and tests of a game file: whole numbers, names and a few signs, and nothing else."""

import ast
import operator
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

from simpleeval import SimpleEval

from narrator import limits

_NAME = re.compile(r"(?<!\w)[^\W\d]\w*(?:\.\w+)?")
_FUNCTIONS = {"min": min, "max": max}
_WORDS = ("and", "or", "not")
_SIGNS = str.maketrans({"≥": ">=", "≤": "<=", "≠": "!=", "×": "*", "÷": "/", "−": "-", "–": "-"})
_OPERATORS: dict[type, Callable[..., object]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: lambda whole, parts: whole // parts if parts else 0,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
    ast.Not: operator.not_,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}
_JOINTS = (ast.BinOp, ast.UnaryOp, ast.Compare, ast.BoolOp, ast.And, ast.Or, ast.Load, *_OPERATORS)


@dataclass(frozen=True)
class Formula:
    names: tuple[str, ...]
    _tree: ast.expr

    def value(self, look_up: Callable[[str], int]) -> int:
        evaluator = SimpleEval(
            _OPERATORS, _FUNCTIONS, lambda node: look_up(self.names[int(node.id[1:])])
        )
        return max(-limits.TRACK, min(limits.TRACK, int(evaluator.eval("", self._tree))))


@lru_cache(maxsize=4096)
def formula(written: str | int) -> Formula:
    """Raises ValueError if it is not one. Names are numbered, so that `class` can be a name."""
    names: list[str] = []

    def numbered(found: re.Match[str]) -> str:
        is_call = found[0] in _FUNCTIONS and found.string[found.end() :].lstrip().startswith("(")
        if is_call or found[0] in _WORDS:
            return found[0]
        names.append(found[0].removeprefix("who."))
        return f"n{len(names) - 1}"

    text = re.sub(r"[{}]", "", str(written).casefold().translate(_SIGNS))
    text = re.sub(r"(?<![<>=!])=(?!=)", "==", re.sub(r"\b(who|other)'s ", r"\1.", text))
    text = _NAME.sub(numbered, text).strip()
    if not re.fullmatch(r"[\w +*/()<>=!,-]+", text):
        raise ValueError(written)
    try:
        tree = ast.parse(text, mode="eval").body
    except (SyntaxError, RecursionError, MemoryError) as error:
        raise ValueError(written) from error
    if not all(map(_is_allowed, ast.walk(tree))):
        raise ValueError(written)
    return Formula(tuple(names), tree)


def _is_allowed(node: ast.AST) -> bool:
    if isinstance(node, ast.Call):
        return getattr(node.func, "id", "") in _FUNCTIONS and len(node.args) > 1
    if isinstance(node, ast.Constant):
        return isinstance(node.value, int)
    return isinstance(node, (ast.Name, *_JOINTS))
