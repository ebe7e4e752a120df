"""Serves the page on loopback and, when asked, on one other address of this machine."""

import errno
import logging
import os
import secrets
import socket
import threading
from contextlib import ExitStack
from ipaddress import ip_address
from typing import Any

from waitress import wasyncore
from waitress.server import create_server

from narrator.errors import BadInputError, NarratorError
from narrator.views.page.address import own_address
from narrator.views.page.doors import Door
from narrator.views.page.feed import Feed
from narrator.views.page.routes import MOST_WAITING, REQUEST_BYTES, app_for

_LOOPBACK = "127.0.0.1"
_KEY_BYTES = 12
"""Beyond guessing, and short enough to copy by hand."""
_LIMITS: dict[str, Any] = {
    "threads": MOST_WAITING + 8,
    "connection_limit": 200,
    "channel_timeout": 40,
    "max_request_header_size": 32_000,
    "max_request_body_size": REQUEST_BYTES,
    "channel_request_lookahead": 1,  # so that a waiting request learns when its page has gone
}


def _listen(address: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ip_address(address).version == 6 else socket.AF_INET
    try:
        return socket.create_server((address, port), family=family)
    except OSError as error:
        if error.errno == errno.EADDRNOTAVAIL:
            raise BadInputError(
                f"{address} is not an address of this machine. Try --share alone."
            ) from error
        reason = os.strerror(error.errno) if error.errno else error
        raise NarratorError(
            f"Port {port} cannot be used ({reason}). Give --page another."
        ) from error


def _door(listener: socket.socket, key: str | None = None) -> Door:
    address, port = listener.getsockname()[:2]
    return Door(f"[{address}]" if ":" in address else address, port, key)


class Server:
    def __init__(self, feed: Feed, port: int, share: str | None = None) -> None:
        """`share` is an address, or empty for this machine's own on the local network."""
        logging.getLogger("waitress").setLevel(logging.ERROR)
        self.invitation: str | None = None
        doors = {}
        with ExitStack() as on_failure:
            if share is not None:
                address = share if share and not ip_address(share).is_unspecified else own_address()
                guests = on_failure.enter_context(_listen(address, port))
                doors[guests] = _door(guests, secrets.token_urlsafe(_KEY_BYTES))
                self.invitation = doors[guests].link
                # The host is known by her socket, so it cannot be the one that guests use.
                port = 0 if address == _LOOPBACK else port
            home = _listen(_LOOPBACK, port)
            on_failure.pop_all()
        doors[home] = _door(home)
        self.address = doors[home].link
        self._sockets: dict[int, Any] = {}
        self._servers: list[Any] = [
            create_server(
                app_for(feed, door, self.invitation), self._sockets, sockets=[listener], **_LIMITS
            )
            for listener, door in doors.items()
        ]

    def serve(self) -> None:
        self._servers[0].run()  # they share one map of sockets, so this runs them all

    def close(self) -> None:
        for server in self._servers:
            server.task_dispatcher.set_thread_count(0)
        pulled = threading.Event()

        def close_all() -> None:
            pulled.wait()  # a busy server could otherwise close the trigger before it is pulled
            wasyncore.close_all(self._sockets)

        try:
            self._servers[0].trigger.pull_trigger(close_all)
        finally:
            pulled.set()
