"""Serves replies as FLAC, while they are still being made, to a device that plays addresses."""

import secrets
import socket
import threading
from collections.abc import Iterator
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from io import BytesIO
from socketserver import ThreadingTCPServer

import numpy as np
import soundfile

from narrator.audio.smart_speakers.addresses import host_and_port

_KEPT, _PATIENCE_SECONDS = 3, 10


class Track:
    """Its header gives no length, which players take for a stream."""

    def __init__(self, rate: int, channels: int) -> None:
        self.fetched = False
        self._bytes, self._grown = BytesIO(), threading.Condition()
        # The least compression has the shortest frames, and a player waits for several.
        self._file = soundfile.SoundFile(
            self._bytes, "w", rate, channels, "PCM_16", format="FLAC", compression_level=0
        )

    def add(self, pcm: bytes) -> None:
        samples = np.frombuffer(pcm, "<i2")[:, None]
        with self._grown:
            self._file.write(samples.repeat(self._file.channels, axis=1))
            self._grown.notify_all()

    def end(self) -> None:
        with self._grown:
            self._file.close()
            self._grown.notify_all()

    def pieces(self) -> Iterator[bytes]:
        self.fetched, sent = True, 0
        while True:
            with self._grown:
                piece = bytes(self._bytes.getbuffer()[sent:])
                if not piece and (self._file.closed or not self._grown.wait(_PATIENCE_SECONDS)):
                    return
            sent += len(piece)
            yield piece


class MediaServer(ThreadingTCPServer):
    """It listens only where the device can reach it, and each track has an unguessable name."""

    daemon_threads = True

    def __init__(self, device: str) -> None:
        self.address_family = socket.AF_INET6 if ":" in device else socket.AF_INET
        with socket.socket(self.address_family, socket.SOCK_DGRAM) as route:
            route.connect((device, 1))  # this sends nothing, and only chooses our own address
            host = route.getsockname()[0]
        super().__init__((host, 0), _Handler)
        self.where = host_and_port(host, self.server_address[1])
        self.tracks: dict[str, Track] = {}
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def publish(self, track: Track) -> str:
        path = f"/{secrets.token_urlsafe(16)}.flac"
        self.tracks = dict([*self.tracks.items(), (path, track)][-_KEPT:])
        return f"http://{self.where}{path}"

    def close(self) -> None:
        self.shutdown()
        self.server_close()
        for track in self.tracks.values():
            track.end()


class _Handler(BaseHTTPRequestHandler):
    server: MediaServer
    protocol_version, timeout, disable_nagle_algorithm = "HTTP/1.1", _PATIENCE_SECONDS, True

    def handle(self) -> None:
        with suppress(OSError):  # a player that is stopped hangs up
            super().handle()

    def do_GET(self) -> None:
        if not (track := self.server.tracks.get(self.path)):
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", "audio/flac")
        self.send_header("Transfer-Encoding", "chunked")
        self.send_header("Connection", "close")
        self.end_headers()
        for piece in filter(None, track.pieces()):
            self.wfile.write(b"%x\r\n%b\r\n" % (len(piece), piece))
        self.wfile.write(b"0\r\n\r\n")

    def log_message(self, format: str, *arguments: object) -> None:
        """The terminal is the table's transcript."""
