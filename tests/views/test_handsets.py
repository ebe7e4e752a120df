"""A device's microphone and loudspeaker, over HTTPS and with no browser."""

import json
from base64 import b64decode

import pytest

from narrator import limits
from narrator.audio.capture import Capture
from narrator.messages import Typed
from narrator.narration.persona import load_persona
from narrator.speech.announcer import Announcer
from narrator.speech.piper_voice import Voice
from narrator.speech.room import Room
from tests.support.tables import BLAME, CLARA, JUDITH, LYDIA, SOCIETY

BLOCK = bytes([1, 0]) * 1280


@pytest.fixture
def room():
    return Room(Capture())


@pytest.fixture
def served(serve, room):
    return serve(SOCIETY, room=room)


def switch(device, microphone=False, loudspeaker=False, page="a"):
    body = {"microphone": microphone, "loudspeaker": loudspeaker}
    return device.request(f"/sound?page={page}", body)


def send(device, number, pcm=BLOCK, query="rate=16000", page="a"):
    kind = {"Content-Type": "application/octet-stream"}
    return device.request(f"/sound/heard?page={page}&number={number}&{query}", pcm, **kind)


def seconds_played(device):
    assert device.request("/sound/next?page=a", {}) == 200
    sounds = (one for one in json.loads(device.text) if "pcm" in one)
    return sum(len(b64decode(one["pcm"])) / 2 / one["rate"] for one in sounds)


def test_typed_play_offers_no_sound(serve):
    guest = serve(SOCIETY).guest(CLARA)
    assert guest.state()["sound"] is None and switch(guest, microphone=True) in (404, 405)


def test_everyone_is_shown_a_live_microphone_but_not_a_whisper(served):
    clara, spare, host = served.guest(CLARA), served.guest(), served.host()
    assert switch(clara, microphone=True) == switch(spare, microphone=True) == 204
    before = host.state()
    assert before["sound"]["live"] == []
    assert send(clara, 1) == 204
    after = host.state()
    assert after["sound"]["live"] == [clara.state()["seat"]]
    assert after["version"] > before["version"]
    assert send(clara, 2, query="rate=16000&private") == send(spare, 1) == 204
    assert host.state()["sound"]["live"] == [None]
    assert send(spare, 2, query="rate=16000&private") == 409
    assert send(spare, 2, b"") == 204 and host.state()["sound"]["live"] == []


def test_sound_past_its_limits_is_refused_and_the_game_goes_on(served):
    clara = served.guest(CLARA)
    assert send(clara, 1) == 410
    switch(clara, microphone=True)
    for size in (limits.SOUND_BLOCK_BYTES + 2, 5_000_000):
        assert send(clara, 1, bytes(size)) == 413
    for number, pcm, query in [(1, b"odd", "rate=16000"), (1, BLOCK, "rate=5"), ("x", BLOCK, "")]:
        assert send(clara, number, pcm, query) == 400
    second = bytes(32_000)
    assert any(send(clara, number, second) == 429 for number in range(100))
    assert "faster" in clara.text and clara.say("I display my Virtue.") == 204


def test_only_so_many_devices_have_their_sound_on(served):
    statuses = [switch(served.guest(), microphone=True) for _ in range(limits.MICROPHONES + 1)]
    assert statuses[:-1] == [204] * limits.MICROPHONES and statuses[-1] == 409


@pytest.mark.parametrize("ending", ["freed", "moved", "revoked", "another page", "off"])
def test_a_microphone_ends_with_its_seat_or_its_page(served, room, ending):
    clara, host = served.guest(CLARA), served.host()
    switch(clara, microphone=True, loudspeaker=True)
    assert room.seats == [CLARA] and room.has_earpiece(CLARA)
    {
        "freed": lambda: host.request("/free", {"seat": clara.state()["seat"]}),
        "moved": lambda: clara.sit(LYDIA),
        "revoked": lambda: host.request("/revoke", {}),
        "another page": lambda: (switch(clara, True, page="b"), switch(clara, page="b")),
        "off": lambda: switch(clara),
    }[ending]()
    host.state()
    assert {send(clara, 1), clara.request("/sound/next?page=a", {})} <= {403, 410}
    assert room.seats == [] and not room.has_earpiece(CLARA)


def test_a_microphone_and_an_earpiece_follow_a_change_of_name(served, room):
    lydia = served.guest(LYDIA)
    switch(lydia, microphone=True, loudspeaker=True)
    lydia.press("Name", name="Lydia Bright")
    assert send(lydia, 1) == 204
    assert room.seats == ["Lydia Bright"] and room.has_earpiece("Lydia Bright")


def test_the_reply_to_a_whisper_is_on_her_screen_alone(served):
    clara, others = served.guest(CLARA), [served.guest(LYDIA), served.guest(), served.host()]
    for device in (clara, *others):
        switch(device, microphone=True)
    served.say(BLAME, "Judith: I take a respite.")
    served.loop.submit(Typed("The vicar drinks.", CLARA, True, True, whispered=True))
    aside = clara.state()["sound"]["aside"]
    assert "The vicar drinks" in aside and "Thornton has no seat" in aside
    assert not clara.state("tv")["sound"]["aside"]
    assert not any("vicar" in json.dumps(device.state("talk")) for device in others)


@pytest.mark.slow
def test_a_confided_rumour_is_spoken_in_one_earpiece(serve, room, monkeypatch):
    monkeypatch.setattr("narrator.views.page.sound_routes._WAIT_SECONDS", 0.1)
    monkeypatch.setattr("narrator.audio.thresholds.UNFETCHED_SECONDS", 600)
    served = serve(SOCIETY, room=room)
    judith, lydia, spare = served.guest(JUDITH), served.guest(LYDIA), served.guest()
    for device in (judith, lydia, spare):
        switch(device, loudspeaker=True)
    room.announcer = Announcer(Voice(load_persona("plain").voice), [room.outputs])
    served.say(BLAME, "Judith: I take a respite.")
    served.guest(CLARA).press("Confide a rumour", rumour="he drinks")
    assert any(seconds_played(judith) for _ in range(300))
    assert seconds_played(lydia) == seconds_played(spare) == 0
    assert lydia.request("/free", {"seat": lydia.state()["seat"]}) == 204
    assert lydia.request("/sound/notes", {}) == 409
    assert judith.request("/sound/notes", {}) == judith.request("/sound/hush?page=a", {}) == 204
