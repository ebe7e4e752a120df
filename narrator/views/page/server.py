"""Serves the page on loopback and, when asked, over HTTPS on one other address of this machine."""

import errno
import os
import socket
import threading
from contextlib import ExitStack
from ipaddress import ip_address
from pathlib import Path

from narrator.errors import BadInputError, NarratorError
from narrator.views.page.address import own_address
from narrator.views.page.certificate import kept_certificate, own_certificate
from narrator.views.page.doors import Door
from narrator.views.page.feed import Feed
from narrator.views.page.handsets import Handsets
from narrator.views.page.listener import Listener
from narrator.views.page.routes import app_for

_LOOPBACK = "127.0.0.1"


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


class Server:
    def __init__(
        self,
        feed: Feed,
        port: int,
        share: str | None = None,
        certificate: Path | None = None,
        certificate_key: Path | None = None,
        handsets: Handsets | None = None,
    ) -> None:
        """`share` is an address, or empty for this machine's own on the local network."""
        self.shared: Door | None = None
        self._listeners: list[Listener] = []
        with ExitStack() as on_failure:
            if share is not None:
                address = share if share and not ip_address(share).is_unspecified else own_address()
                bound = on_failure.enter_context(_listen(address, port))
                proof = (
                    own_certificate(certificate, certificate_key, address)
                    if certificate
                    else kept_certificate(address)
                )
                host = f"[{address}]" if ":" in address else address
                door = self.shared = Door(host, bound.getsockname()[1], proof)
                feed.guests.invite_to(door.name)
                app = app_for(feed, handsets, door, door)
                self._listeners.append(Listener(bound, app, proof.context))
                # The host is known by her socket, so it cannot be the one that guests use.
                port = 0 if address == _LOOPBACK else port
            home = _listen(_LOOPBACK, port)
            on_failure.pop_all()
        door = Door(_LOOPBACK, home.getsockname()[1])
        self.address = f"http://{door.host}:{door.port}/"
        self._listeners.append(Listener(home, app_for(feed, handsets, door, self.shared)))

    def serve(self) -> None:
        *others, last = self._listeners
        for listener in others:
            threading.Thread(target=listener.run, daemon=True).start()
        last.run()

    def close(self) -> None:
        for listener in self._listeners:
            listener.close()
