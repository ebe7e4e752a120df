"""Through the real PortAudio, with a virtual microphone and loudspeaker."""

import shutil
import signal
import subprocess
import time

import numpy as np
import psutil
import pytest

from narrator.audio.thresholds import BLOCK_SECONDS, ECHO_BLOCKS, FOUND_WITHIN
from narrator.messages import RATE, Clip
from tests.support.room import Room, wait_until
from tests.support.sound import MOVE, hearing, joined
from tests.support.tables import CLARA, JUDITH, NARRATOR, SOCIETY, Table, run

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not shutil.which("pulseaudio"), reason="needs PulseAudio"),
]
QUICK_VOICE = ("--voice", "en_US-john-medium", "--persona", "plain")
IDLE_PERCENT = 40


def acted(records, timeout=60):
    while (record := records.get(timeout=timeout))["outcome"] == "ignored":
        pass
    return record


def hushed(room, process, records):
    """Only after its first words, during which it is deaf while it listens for their echo."""
    began = wait_until(lambda: room.loud("speaker", 0))[0]
    wait_until(lambda: room.loud("speaker", began + FOUND_WITHIN * BLOCK_SECONDS + 0.5))
    process.stdin.write("Narrator, hush\n")
    process.stdin.flush()
    assert acted(records)["command"] == "hush"
    # A room's own hiss, until its last words can have no echo and its start-up work is done.
    program = psutil.Process(process.pid)
    hiss = np.random.default_rng(0).normal(0, 1e-3, ECHO_BLOCKS * int(BLOCK_SECONDS * RATE))

    def is_idle():
        program.cpu_percent()
        room.say(hiss)
        return program.cpu_percent() < IDLE_PERCENT

    wait_until(is_idle)


def test_a_spoken_move_changes_custody_and_is_announced():
    with Room() as room:
        process, records = room.narrator("--table", SOCIETY, *QUICK_VOICE)
        hushed(room, process, records)
        room.say(joined(0.5, MOVE))
        spoken = time.monotonic()
        assert acted(records)["state"]["custody"] == {JUDITH: CLARA}
        room.wait_for_reply(spoken)
        reply = (
            hearing().recogniser.transcribe(Clip(room.recorded("speaker", spoken)), "").text.lower()
        )
        # By sound, since each rendering differs and the recogniser has no hint of the spelling.
        named = [t.mention.names for t in Table().reader.tidied(reply).tokens if t.mention]
        assert named[:2] == [(JUDITH,), (CLARA,)] and "phone" in reply

        muted = time.monotonic()
        process.stdin.write("m\n")
        process.stdin.flush()
        wait_until(lambda: room.loud("speaker", muted))
        room.say(joined("Narrator, undo that.", 3))
        assert records.empty()
        process.send_signal(signal.SIGTERM)
        assert process.wait(10) == 0
    assert "is with Miss Ashworth" in run("play", "--resume", "--text").stdout


def test_with_its_own_echo_in_the_microphone_it_obeys_only_the_table():
    with Room(echo=True) as room:
        process, records = room.narrator("--table", SOCIETY, *QUICK_VOICE)
        room.wait_for_reply(0)
        asked = time.monotonic()
        process.stdin.write("Narrator, what can I do?\n")
        process.stdin.flush()
        assert "I give in to my Fault" in acted(records)["said"]
        room.wait_for_reply(asked)
        process.stdin.write("Narrator, teach us\n")
        process.stdin.flush()
        assert acted(records)["command"] == "lesson"
        time.sleep(4)
        room.say(joined("Narrator, hush."))
        assert acted(records, timeout=15)["command"] == "hush"
        room.wait_for_reply(asked, quiet=1)
        room.say(joined("Miss Ashworth displays her Virtue."))
        record = acted(records)
        while record["command"] == "hush":  # its name alone hushed it, a moment before the word
            record = acted(records)
        assert record["command"] == "display_virtue"


def test_play_goes_on_when_the_sound_server_dies_and_returns():
    with Room() as room:
        process, records = room.narrator("--table", SOCIETY, *QUICK_VOICE)
        hushed(room, process, records)
        room.unplug()
        room.wait_for_notice("lost the microphone")
        room.plug_in()
        room.wait_for_notice("microphone is back")
        room.wait_for_reply(0, quiet=1)
        room.say(joined(0.5, MOVE))
        assert acted(records)["state"]["custody"] == {JUDITH: CLARA}


def test_the_doctor_hears_the_loudspeaker_and_a_seat():
    with Room(echo=True) as room:
        arguments = [
            "doctor",
            "--seats",
            "1",
            "--input-device",
            "pulse",
            "--output-device",
            "pulse",
            *QUICK_VOICE,
        ]
        doctor = room.start([*NARRATOR, *arguments], stdout=subprocess.PIPE, text=True)
        printed = ""
        for line in doctor.stdout:
            printed += line
            if line.startswith("Seat 1"):
                room.say(joined(3, MOVE, 0.5, MOVE))
    assert "pulse (microphone and loudspeaker)" in printed
    assert "so the loudspeaker works" in printed and "I hear that seat well" in printed
