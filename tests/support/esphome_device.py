"""An ESPHome voice device on loopback, made of `aioesphomeapi`'s own messages.

As the firmware does, it takes one listener, ignores a second but for a line in its log, and starts
to stream only after an announcement that asks it to.
"""

import base64
import socket
import threading
from contextlib import suppress
from io import BytesIO
from urllib.request import ProxyHandler, build_opener

import numpy as np
import soundfile
import soxr
from aioesphomeapi import api_pb2 as api
from aioesphomeapi.core import MESSAGE_TYPE_TO_PROTO
from aioesphomeapi.model import MediaPlayerCommand, VoiceAssistantFeature
from cryptography.exceptions import InvalidTag
from noise.connection import NoiseConnection

from narrator.audio.seam import to_pcm
from narrator.messages import RATE
from tests.support.satellite import BLOCK, Air

KEY = base64.b64encode(bytes(range(32))).decode()
_NUMBERS = {kind: number for number, kind in MESSAGE_TYPE_TO_PROTO.items()}
_FEATURES = sum(
    VoiceAssistantFeature[name]
    for name in ("VOICE_ASSISTANT", "API_AUDIO", "ANNOUNCE", "START_CONVERSATION")
)
_FORMAT = api.MediaPlayerSupportedFormat(
    format="flac", sample_rate=48_000, num_channels=1, purpose=1
)


class _Stream(soundfile.SoundFile):
    def seekable(self):
        return False  # its header gives no length


class _Connection:
    def __init__(self, link):
        self._link, self._file, self._lock = link, link.makefile("rb"), threading.Lock()
        self._noise = NoiseConnection.from_name(b"Noise_NNpsk0_25519_ChaChaPoly_SHA256")

    def _read(self):
        head = self._file.read(3)
        if head[:1] != b"\1":
            self._write(b"\1Bad indicator byte")
            raise ConnectionError
        return self._file.read(int.from_bytes(head[1:]))

    def _write(self, frame):
        self._link.sendall(b"\1" + len(frame).to_bytes(2) + frame)

    def shake_hands(self):
        self._noise.set_as_responder()
        self._noise.set_psks(base64.b64decode(KEY))
        self._noise.set_prologue(b"NoiseAPIInit\0\0")
        self._noise.start_handshake()
        self._read()
        self._write(b"\1parlour\0")
        try:
            self._noise.read_message(self._read()[1:])
        except InvalidTag:
            self._write(b"\1Handshake MAC failure")
            raise ConnectionError from None
        self._write(b"\0" + self._noise.write_message())

    def receive(self):
        plain = self._noise.decrypt(self._read())
        return MESSAGE_TYPE_TO_PROTO[int.from_bytes(plain[:2])].FromString(plain[4:])

    def send(self, message):
        body = message.SerializeToString()
        head = _NUMBERS[type(message)].to_bytes(2) + len(body).to_bytes(2)
        with self._lock, suppress(OSError):
            self._write(self._noise.encrypt(head + body))


class Device(Air):
    def __init__(self, features=_FEATURES, firewalled=False):
        super().__init__()
        self.commands, self.formats = [], set()
        self._features, self._firewalled = features, firewalled
        self._listener, self._streaming, self._sound = None, False, BytesIO()
        self._server = self.enter_context(socket.create_server(("127.0.0.1", 0)))
        self.address = f"esphome://127.0.0.1:{self._server.getsockname()[1]}"
        threading.Thread(target=self._accept, daemon=True).start()
        self.begin()

    def capture(self, pcm):
        if self._streaming and (listener := self._listener):
            listener.send(api.VoiceAssistantAudio(data=pcm))

    def playing(self):
        return self._sound.read(2 * BLOCK)

    def press_button(self):
        self._streaming = False
        self._listener.send(api.VoiceAssistantRequest(start=False))

    def _accept(self):
        with suppress(OSError):
            while True:
                link, _ = self._server.accept()
                threading.Thread(target=self._serve, args=[link], daemon=True).start()

    def _serve(self, link):
        connection = _Connection(link)
        with link, suppress(OSError):
            connection.shake_hands()
            while True:
                for answer in self._answers(connection, connection.receive()):
                    connection.send(answer)
        if self._listener is connection:
            self._listener, self._streaming = None, False

    def _answers(self, connection, message):
        match message:
            case api.HelloRequest():
                yield api.HelloResponse(api_version_major=1, api_version_minor=12, name="parlour")
            case api.PingRequest():
                yield api.PingResponse()
            case api.DeviceInfoRequest():
                yield api.DeviceInfoResponse(voice_assistant_feature_flags=self._features)
            case api.ListEntitiesRequest():
                yield api.ListEntitiesMediaPlayerResponse(key=7, supported_formats=[_FORMAT])
                yield api.ListEntitiesDoneResponse()
            case api.SubscribeVoiceAssistantRequest() if self._listener:
                words = b"[E][voice_assistant]: Multiple API Clients attempting to connect"
                yield api.SubscribeLogsResponse(level=1, message=words)
            case api.SubscribeVoiceAssistantRequest():
                self._listener = connection
            case api.VoiceAssistantAnnounceRequest() if connection is self._listener:
                if not self._firewalled:
                    self._play(message.media_id)
                yield api.VoiceAssistantAnnounceFinished(success=True)
                if message.start_conversation:
                    yield api.VoiceAssistantRequest(start=True)
            case api.VoiceAssistantResponse(port=0, error=False):
                self._streaming = True
            case api.MediaPlayerCommandRequest(key=7, announcement=True, has_media_url=True):
                threading.Thread(target=self._play, args=[message.media_url], daemon=True).start()
            case api.MediaPlayerCommandRequest(key=7, announcement=True):
                self.commands.append(MediaPlayerCommand(message.command))

    def _play(self, address):
        """Unlike a real one, it fetches the whole before it begins."""
        with suppress(OSError), build_opener(ProxyHandler({})).open(address) as response:
            with _Stream(BytesIO(response.read())) as stream:
                self.formats.add((stream.format, stream.samplerate, stream.channels))
                pieces = [stream.read(4096, "float32")]
                while len(pieces[-1]):
                    pieces.append(stream.read(4096, "float32"))
                audio = soxr.resample(np.concatenate(pieces), stream.samplerate, RATE)
            self._sound = BytesIO(to_pcm(audio))
