"""The whole program through a smart speaker, on a machine with no PortAudio."""

import subprocess
import time

import psutil
import pytest

from narrator.audio.smart_speakers.addresses import KEY_VARIABLE
from narrator.messages import Clip
from tests.app.test_live import QUICK_VOICE, acted
from tests.support.esphome_device import KEY, Device
from tests.support.room import wait_until
from tests.support.satellite import Satellite
from tests.support.sound import MOVE, hearing, joined
from tests.support.tables import CLARA, JUDITH, NARRATOR, SOCIETY

pytestmark = pytest.mark.slow


def type_in(process, line):
    print(line, file=process.stdin, flush=True)


def words_played(device, since):
    device.wait_for_reply(since, quiet=2.5)
    return hearing().recogniser.transcribe(Clip(device.played_since(since)), "").text.lower()


def test_a_satellite_that_hears_itself_obeys_only_the_table_and_outlives_a_power_cut():
    with Satellite(echo=0.6) as satellite:
        process, records = satellite.narrator("--table", SOCIETY, *QUICK_VOICE)
        satellite.wait_for_reply(0, quiet=2.5)
        type_in(process, "Narrator, what can I do?")
        assert "I give in to my Fault" in acted(records)["said"]
        satellite.wait_for_reply(time.monotonic(), quiet=2.5)
        assert records.empty()

        type_in(process, "Narrator, teach us")
        assert acted(records)["command"] == "lesson"
        sounded = len(satellite.loud)
        wait_until(lambda: len(satellite.loud) > sounded + 100)
        satellite.say(joined("Narrator, hush.") / 2)
        assert acted(records, timeout=15)["command"] == "hush"

        satellite.switch_off()
        satellite.wait_for_notice("lost the smart speaker")
        switched_on = time.monotonic()
        satellite.switch_on()
        assert "back" in words_played(satellite, switched_on)
        satellite.say(joined(MOVE))
        while (record := acted(records))["command"] == "hush":
            pass
        assert record["state"]["custody"] == {JUDITH: CLARA}


def test_a_box_that_waits_finds_its_satellite_later_and_starts_a_game():
    with Satellite(on=False) as satellite:
        _, records = satellite.narrator("--wait", *QUICK_VOICE)
        satellite.wait_for_notice("will keep trying")
        satellite.switch_on()
        satellite.wait_for_reply(0, quiet=2.5)
        satellite.say(joined("Narrator, play Society."))
        assert (record := acted(records))["outcome"] == "applied" and "Society" in record["said"]


def test_a_move_is_heard_and_answered_through_an_encrypted_esphome_device(tmp_path):
    (key := tmp_path / "key").write_text(KEY)
    with Device() as device:
        process, records = device.narrator(
            "--table", SOCIETY, "--speaker-key-file", key, *QUICK_VOICE
        )
        device.wait_for_notice("Narrator: ")
        device.wait_for_reply(0, quiet=2)
        device.say(joined(MOVE))
        spoken = time.monotonic()
        assert acted(records)["state"]["custody"] == {JUDITH: CLARA}
        assert "phone" in words_played(device, spoken)
        assert KEY not in " ".join(device.notices + psutil.Process(process.pid).cmdline())


def test_the_doctor_hears_one_speaker_and_says_what_ails_another(monkeypatch):
    monkeypatch.delenv(KEY_VARIABLE, raising=False)
    with Satellite(echo=0.6) as satellite, Device() as device:
        speakers = "--speaker", satellite.address, "--speaker", device.address
        doctor = satellite.start(
            [*NARRATOR, "doctor", "--seats", 0, *speakers, *QUICK_VOICE],
            env=satellite.without_portaudio(),
            stdout=subprocess.PIPE,
            text=True,
        )
        report = doctor.stdout.read()
        assert doctor.wait() == 1 and "PortAudio" not in report
    assert f"{satellite.address}: connected" in report and "The microphone heard me" in report
    assert f"{device.address} needs its encryption key" in report


def test_typed_play_speaks_through_a_speaker():
    with Satellite() as satellite:
        process, records = satellite.narrator("--table", SOCIETY, "--text", *QUICK_VOICE)
        type_in(process, "Narrator, roll two dice.")
        assert acted(records, timeout=120)["command"] == "roll"
        satellite.wait_for_reply(time.monotonic(), quiet=0.5)
