"""A web server on one socket, which speaks TLS to whoever begins with it."""

import logging
import select
import socket
import ssl
import threading
import time
from contextlib import suppress
from typing import Any

from cheroot import wsgi
from cheroot.makefile import StreamReader, StreamWriter
from cheroot.server import HTTPConnection
from flask import Flask

_log = logging.getLogger(__name__)
GONE = "narrator.gone"
"""In a request's environment: a function that says whether its device has hung up."""
_TLS_BEGINS = b"\x16"
_THREADS = 100
"""Each page holds one while it waits for a change, and another while it waits for sound."""
_MOST_IDLE = 200
_HEADER_BYTES = 32_000
_PARTING_SECONDS = 1


class _Connection(HTTPConnection):
    """Cheroot's own TLS shakes hands as it accepts, so one stalled phone would hold up the rest."""

    server: "Listener"
    socket: socket.socket
    rfile: StreamReader
    wfile: StreamWriter
    ssl_env: Any
    greeted = False

    def communicate(self) -> bool:
        if self.greeted:
            return super().communicate() or self._see_it_off()  # type: ignore[no-untyped-call]
        self.greeted, self.ssl_env = True, {GONE: self._has_gone, "wsgi.url_scheme": "http"}
        try:
            if self.server.tls and self.socket.recv(1, socket.MSG_PEEK) == _TLS_BEGINS:
                self.socket = self.server.tls.wrap_socket(self.socket, server_side=True)
                self.rfile = StreamReader(self.socket, "rb")
                self.wfile = StreamWriter(self.socket, "wb")
                self.ssl_env["wsgi.url_scheme"] = "https"
        except OSError:  # as a browser does before it shows its warning
            self.linger = self.socket.fileno() < 0  # a failed handshake has closed it already
            return False
        return True

    def _see_it_off(self) -> bool:
        """Closing with part of a request unread would reset it, and lose the refusal on its way."""
        deadline = time.monotonic() + _PARTING_SECONDS
        with suppress(OSError):
            self.socket.shutdown(socket.SHUT_WR)
            self.socket.settimeout(_PARTING_SECONDS)
            while self.socket.recv(_HEADER_BYTES) and time.monotonic() < deadline:
                pass
        return False

    def _has_gone(self) -> bool:
        return bool(select.select([self.socket], [], [], 0)[0])


class Listener(wsgi.Server):
    ConnectionClass = _Connection
    keep_alive_conn_limit = _MOST_IDLE
    max_request_header_size = _HEADER_BYTES
    expiration_interval = 0.2  # it is also how long closing takes

    def __init__(self, bound: socket.socket, app: Flask, tls: ssl.SSLContext | None = None) -> None:
        super().__init__(bound.getsockname()[:2], app, _THREADS, "Narrator", shutdown_timeout=0)
        self.tls, self.request_queue_size = tls, socket.SOMAXCONN
        self.max_request_body_size = app.config["MAX_CONTENT_LENGTH"]
        self._bound, self._prepared = bound, threading.Event()
        bound.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    def bind(self, *address: Any) -> socket.socket:
        self.socket = self._bound
        return self._bound

    def process_conn(self, conn: Any) -> None:
        """A connection takes no thread until it has sent something."""
        if conn.last_used is None:
            self.put_conn(conn)
        else:
            super().process_conn(conn)

    def error_log(self, msg: str = "", level: int = logging.INFO, traceback: bool = False) -> None:
        """Phones come and go in every way, and only our own failures are worth a word."""
        if level >= logging.ERROR:
            _log.error("The page's server failed", exc_info=traceback)

    def run(self) -> None:
        self.prepare()
        self._prepared.set()
        self.serve()

    def close(self) -> None:
        self._prepared.wait()
        self.stop()
