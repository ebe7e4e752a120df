"""Wires the table page to the loop."""

import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from typing import TYPE_CHECKING

from narrator.session.loop import Loop
from narrator.storage.sharing import Keys
from narrator.views.page.feed import Feed
from narrator.views.page.handsets import Handsets
from narrator.views.page.server import Server

if TYPE_CHECKING:
    from narrator.speech.room import Room


def _directions(server: Server, keys: Keys) -> Iterator[str]:
    home = f"The table page is at {server.address}"
    if not (door := server.shared):
        yield home
        return
    invitation = f"Devices in the room can join at {door.invitation(keys)}"
    # The first link for the shared address is the one to hand out, even if that is loopback.
    yield from (invitation, home) if f"//{door.host}:" in home else (home, invitation)
    yield f"A television can watch at {door.television(keys)}"
    if door.certificate and door.certificate.warns:
        yield "Each phone will warn of the certificate once. The table page shows what to press."


def open_page(
    options: Namespace,
    loop: Loop,
    mute: Callable[[], None] | None,
    closing: ExitStack,
    room: "Room | None",
) -> Callable[[], None]:
    """Returns the function that serves it."""
    views = [*loop.views]
    feed = Feed(loop, mute, lambda: any(getattr(view, "speaking", False) for view in views))
    handsets = Handsets(loop, feed, room) if room else None
    certificate = options.certificate, options.certificate_key
    server = Server(feed, options.page, options.share, *certificate, handsets)
    if options.revoke:
        feed.guests.revoke()
    closing.callback(feed.linger)
    # Live, the voice starts at once and must not wait. Otherwise it holds up the views after it.
    loop.views.insert(len(views) if mute else 0, feed.show)
    if handsets:
        loop.views.append(handsets.show)
        for spoken in (view for view in views if hasattr(view, "tell")):
            spoken.tell = handsets.tell
    print(*_directions(server, feed.guests.keys), sep="\n", file=sys.stderr, flush=True)
    return server.serve
