"""What any screen may show. The terminal and the page have no other way to the game."""

from dataclasses import dataclass

from narrator.messages import line
from narrator.session.results import Reply
from narrator.session.session import Session


@dataclass(frozen=True)
class Card:
    title: str
    rows: list[tuple[str, str]]
    links: list[tuple[str, str]]


def cards(session: Session) -> list[Card]:
    words = session.plain_teller().words
    return [
        Card(
            words(panel.title),
            [(words(heading), words(text)) for heading, text in panel.rows],
            [(words(source), words(target)) for source, target in panel.links],
        )
        for panel in session.panels()
    ]


def caption(reply: Reply, session: Session) -> str:
    """What was heard, unless it is secret or the game is paused."""
    command = reply.last.command
    if session.paused and not reply.said:
        return ""
    if reply.secret:
        return session.plain_teller().words(line("caption.secret"))
    if command and command.name == "honorific_slip":
        who = session.table.named(command.slots.get("addressed", ""))
        if who:
            return (
                f"{reply.heard} {session.plain_teller().words(line('caption.slip', who=who.name))}"
            )
    return reply.heard or ""


def wants_a_secret(session: Session) -> bool:
    """Whether the next thing typed should be masked."""
    return any(opened.question.secret and opened.owed for opened in session.dialogue.questions)
