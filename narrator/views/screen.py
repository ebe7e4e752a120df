"""What any screen may show. The terminal and the page have no other way to the game."""

from dataclasses import dataclass

from narrator.messages import Panel, line
from narrator.session.results import Reply
from narrator.session.session import Session


@dataclass(frozen=True)
class Card:
    title: str
    rows: list[tuple[str, str]]
    links: list[tuple[str, str]]


def card_of(panel: Panel, session: Session) -> Card:
    words = session.plain_teller().words
    return Card(
        words(panel.title),
        [(words(heading), words(text)) for heading, text in panel.rows],
        [(words(source), words(target)) for source, target in panel.links],
    )


def cards(session: Session) -> list[Card]:
    panels = session.game.gather(lambda views: views.panels(session.world))
    return [card_of(panel, session) for panel in panels if panel.rows]


def speaker_of(reply: Reply) -> str | None:
    """Who said a secret thing may be the secret, as with the X-card."""
    secret = any(result.secret for result in reply.results)
    return None if secret or (reply.veiled and not reply.last.command) else reply.speaker


def caption(reply: Reply, session: Session) -> str:
    """What was heard, unless it is secret or the game is paused."""
    if (session.dialogue.paused or reply.came == "whispered") and not reply.said:
        return ""
    words = session.plain_teller().words
    if any(result.secret for result in reply.results):
        return words(line("caption.secret"))
    heard = reply.heard or ""
    if reply.veiled:
        heard = words(line("caption.unshown" if reply.last.command else "caption.secret"))
    margin = (words(note) for result in reply.results for note in result.margin)
    return " ".join([heard, *margin])
