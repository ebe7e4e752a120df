"""The real `wyoming-satellite` on loopback, in a room that keeps real time."""

import json
import os
import queue
import socket
import subprocess
import sys
import threading
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from narrator.audio.seam import to_pcm
from narrator.messages import RATE
from tests.support.room import AUDIBLE, wait_until
from tests.support.tables import NARRATOR

PYTHON = Path(sys.prefix) / "satellite" / "bin" / "python"
"""`script/setup test` installs it."""
BLOCK = RATE // 50


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


class Air(ExitStack):
    """What a device's microphone hears: a hiss, the players and its own loudspeaker."""

    def __init__(self, echo=0.0):
        super().__init__()
        self.tape, self.loud, self.notices = [], [], []
        """Each block that the loudspeaker played, with its time; and the times that it sounded."""
        self.samples = self.said_until = 0
        self._echo, self._said, self._closed = echo, queue.SimpleQueue(), threading.Event()
        self._folder = Path(self.enter_context(TemporaryDirectory()))

    def capture(self, pcm):
        raise NotImplementedError

    def playing(self):
        """Up to a block, at 16 kHz."""
        raise NotImplementedError

    def begin(self):
        (clock := threading.Thread(target=self._keep_time, daemon=True)).start()
        self.callback(clock.join)
        self.callback(self._closed.set)

    def _keep_time(self):
        random, began = np.random.default_rng(0), time.monotonic()
        while not self._closed.wait(began + (self.samples + BLOCK) / RATE - time.monotonic()):
            played = np.frombuffer(self.playing().ljust(2 * BLOCK, b"\0"), "<i2") / 32768
            self.samples += BLOCK
            if played.any():
                self.tape.append((began + self.samples / RATE, played))
            if np.abs(played).max() > AUDIBLE:
                self.loud.append(began + self.samples / RATE)
            said = 0
            if not self._said.empty():
                said, self.said_until = self._said.get(), began + self.samples / RATE
            self.capture(to_pcm(said + self._echo * played + random.normal(0, 3e-4, BLOCK)))

    def say(self, audio, wait=True):
        for block in np.pad(audio, (0, -len(audio) % BLOCK)).reshape(-1, BLOCK):
            self._said.put(block)
        if wait:
            wait_until(self._said.empty, 60 + len(audio) / RATE)

    def played_since(self, since):
        return np.concatenate([block for at, block in self.tape[:] if at > since], dtype=np.float32)

    def wait_for_reply(self, since, quiet=1.5):
        wait_until(lambda: self.loud and since < self.loud[-1] < time.monotonic() - quiet)

    def wait_for_notice(self, words):
        wait_until(lambda: any(words in notice for notice in self.notices))

    def start(self, command, **options):
        process = self.enter_context(subprocess.Popen(list(map(str, command)), **options))
        self.callback(process.kill)
        return process

    def without_portaudio(self):
        (self._folder / "sounddevice.py").write_text("raise OSError('no PortAudio')")
        paths = filter(None, (str(self._folder), os.environ.get("PYTHONPATH")))
        return os.environ | {"PYTHONPATH": os.pathsep.join(paths)}

    def narrator(self, *arguments):
        """Starts live play through this device, and returns the process and its JSON records."""
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        command = [*NARRATOR, "play", "--json", "--speaker", self.address, *arguments]
        process = self.start(command, text=True, env=self.without_portaudio(), **pipes)
        records = queue.Queue()

        def keep(lines, put):
            with suppress(ValueError):  # the pipe has closed
                for line in lines:
                    put(line)

        for lines, put in (
            (process.stdout, lambda line: records.put(json.loads(line))),
            (process.stderr, self.notices.append),
        ):
            threading.Thread(target=keep, args=(lines, put), daemon=True).start()
        return process, records


class Satellite(Air):
    """Its sound card is a pair of pipes."""

    def __init__(self, *options, echo=0.0, on=True):
        super().__init__(echo)
        self.port, self._options = free_port(), options
        self.address = f"wyoming://127.0.0.1:{self.port}"
        self._pipes = {}
        for name in ("mic", "snd"):
            os.mkfifo(self._folder / name)
            self._pipes[name] = os.open(self._folder / name, os.O_RDWR | os.O_NONBLOCK)
            self.callback(os.close, self._pipes[name])
        self._is_on = False
        self.begin()
        if on:
            self.switch_on()

    def capture(self, pcm):
        with suppress(BlockingIOError):  # an overrun
            if self._is_on:
                os.write(self._pipes["mic"], pcm)

    def playing(self):
        with suppress(BlockingIOError):
            return os.read(self._pipes["snd"], 2 * BLOCK)
        return b""

    def switch_on(self):
        self.process = self.start(
            [
                *(PYTHON, "-m", "wyoming_satellite", "--no-zeroconf"),
                *("--uri", f"tcp://127.0.0.1:{self.port}"),
                *("--mic-command", f"cat {self._folder}/mic"),
                *("--snd-command", f"dd of={self._folder}/snd bs=4096"),
                *("--snd-command-rate", RATE, *self._options),
            ],
            stderr=subprocess.DEVNULL,
        )
        wait_until(self._answers)
        self._is_on = True

    def _answers(self):
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)):
            return True
        return False

    def switch_off(self):
        self.process.kill()
        self.process.wait()
        self.capture(bytes(2 * BLOCK))  # so that its `cat` finds nobody there, and ends
        self._is_on = False
