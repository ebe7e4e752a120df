"""The terminal: whole lines of plain text, with no colour or redrawing, for screen readers."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from getpass import getpass
from typing import Any

from narrator import limits
from narrator.messages import Typed, line
from narrator.session.loop import Loop
from narrator.session.results import Reply
from narrator.session.session import Session
from narrator.views.plain_text import one_line
from narrator.views.screen import caption, cards, speaker_of


def print_json(record: dict[str, Any]) -> None:
    print(json.dumps(record), flush=True)


def show_json(reply: Reply, session: Session) -> None:
    if reply.heard is None:
        print(one_line(f"Narrator: {reply.said}"), file=sys.stderr, flush=True)
    else:
        print_json(reply.to_json())


def _keys_for(reply: Reply, session: Session) -> Iterator[str]:
    """Which keys to press is no part of what the narrator says, since a phone has none."""
    teller = session.plain_teller()
    for told in (told for result in reply.results for told in result.lines):
        if teller.find(key := f"panel.keys.{told.key}"):
            yield f"  {teller.words(line(key))}"


class Transcript:
    def __init__(self) -> None:
        self._shown: dict[str, list[tuple[str, str]]] = {}

    def __call__(self, reply: Reply, session: Session) -> None:
        lines = []
        if heard := caption(reply, session):
            lines.append(f"{speaker_of(reply) or 'Heard'}: {heard}")
        if reply.said:
            lines.append(f"Narrator: {reply.said}")
            lines += _keys_for(reply, session)
            lines += self._changes(session)
        if lines:
            print("\n".join(map(one_line, lines)), flush=True)

    def _changes(self, session: Session) -> Iterator[str]:
        for card in cards(session):
            if self._shown.get(card.title) != card.rows:
                self._shown[card.title] = card.rows
                yield f"  {card.title}. " + " ".join(
                    f"{head}: {text.rstrip('.')}." for head, text in card.rows
                )


def typed_lines() -> Iterator[str]:
    """Standard input, without holding more of an overlong line than it takes to refuse it."""
    while sys.stdin and (text := sys.stdin.readline(limits.LINE_CHARACTERS + 2)):
        rest = text
        while rest and not rest.endswith("\n") and len(text) > limits.LINE_CHARACTERS:
            rest = sys.stdin.readline(limits.LINE_CHARACTERS)
        yield text.rstrip("\r\n")


@contextmanager
def echo_restored() -> Iterator[None]:
    """Stopping at a masked prompt would otherwise leave the terminal masked."""
    with ExitStack() as restoring:
        if sys.platform != "win32" and sys.stdin and sys.stdin.isatty():
            import termios

            restoring.enter_context(suppress(termios.error))  # the terminal may have been closed
            restoring.callback(
                termios.tcsetattr, sys.stdin, termios.TCSANOW, termios.tcgetattr(sys.stdin)
            )
        yield


def read_keyboard(loop: Loop, mute: Callable[[], None] | None) -> None:
    at_a_terminal = sys.stdin and sys.stdin.isatty()
    for text in typed_lines():
        if mute and text.strip().lower() == "m":
            mute()
        elif text.strip() or not at_a_terminal:
            loop.submit(Typed(text))
        while at_a_terminal and loop.context.wants_a_secret:
            try:
                secret = getpass("Type it unseen, then Enter: ")
            except EOFError:
                return
            if not secret:
                break
            loop.submit(Typed(secret))
