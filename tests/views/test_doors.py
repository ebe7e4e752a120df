"""What the server lets in, over HTTP on loopback."""

import mimetypes
import re
import socket
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace
from urllib.parse import urlsplit

import psutil
import pytest

from narrator.errors import NarratorError
from narrator.paths import ASSETS
from narrator.views.page.address import likeliest, own_address
from narrator.views.page.doors import KNOCKS, MOVES, Allowance
from narrator.views.page.routes import REQUEST_BYTES
from narrator.views.page.server import Server
from tests.support.serving import Device
from tests.support.tables import BLAME, CLARA, JUDITH, LYDIA, NARRATOR, SOCIETY


def test_the_released_routes_and_keys_still_work(serve):
    presses = []
    host = serve(SOCIETY, share=None, mute=lambda: presses.append(1)).host()
    before = host.state()
    assert host.request("/say", {"text": BLAME}) == 204
    state = host.state(f"after={before['version']}")
    assert (state["title"], state["speakers"][:2]) == ("Society", ["GM", CLARA])
    assert (state["secret"], state["paused"], state["can_mute"]) == (False, False, True)
    assert state["captions"][1] == {
        "id": 2,
        "speaker": CLARA,
        "text": BLAME.removeprefix("Clara: "),
        "narrator": False,
    }
    phones = next(card for card in state["cards"] if card["title"] == "Phones")
    assert ["Miss Thornton", "held by Miss Ashworth"] in phones["rows"] and phones["links"] == []
    assert (host.request("/mute", {}), presses) == (204, [1])


def test_a_waiting_device_is_answered_by_the_next_move(serve):
    served = serve(SOCIETY)
    guest, seen = served.guest(), []
    version = guest.state()["version"]
    waiting = threading.Thread(target=lambda: seen.append(guest.state(f"after={version}")))
    waiting.start()
    served.say(BLAME)
    waiting.join()
    assert seen[0]["captions"][1]["speaker"] == CLARA


def test_a_device_is_sent_the_captions_that_it_lacks_and_all_of_a_new_runs(serve):
    served = serve(SOCIETY)
    guest = served.guest()
    run = guest.state()["run"]
    served.say(BLAME)
    assert [one["id"] for one in guest.state(f"run={run}&caption=1")["captions"]] == [2, 3]
    assert len(guest.state("run=earlier&caption=90")["captions"]) == 3


def test_without_the_key_nothing_is_served(serve):
    served = serve(SOCIETY)
    stranger = Device(served.invitation.partition("?")[0])
    paths = [
        "/",
        "/tv",
        "/state",
        "/chronicle",
        "/look.css",
        "/boards/society.js",
        "/invitation.svg",
    ]
    statuses = {
        stranger.request(path) for path in [*paths, "/nothing", "/state?key=", "/?key=%C3%A9"]
    }
    statuses |= {stranger.say(BLAME), stranger.request("/sit", {"seat": "GM"})}
    assert statuses == {403} and "Ashworth" not in stranger.received
    assert served.referee["custody"] == {}
    assert {served.guest().request(path) for path in paths} == {200}


def test_the_page_alone_stays_on_loopback_and_each_game_has_its_own_key(serve):
    alone = serve(SOCIETY, share=None)
    assert alone.invitation is None and urlsplit(alone.address).hostname == "127.0.0.1"
    assert alone.host().request("/invitation.svg") == 404
    assert urlsplit(serve(SOCIETY).invitation).query != urlsplit(serve(SOCIETY).invitation).query


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Origin": "http://other.example"}, 403),
        ({"Host": "other.example"}, 400),
        ({"Content-Type": "text/plain"}, 415),
    ],
)
def test_no_other_site_can_drive_it(serve, headers, status):
    served = serve(SOCIETY)
    assert served.host().request("/say", {"text": BLAME}, **headers) == status
    assert served.referee["custody"] == {}


def test_a_bad_request_is_refused_and_changes_nothing(serve):
    served = serve(SOCIETY)
    host = served.host()
    for body in (b"{", b"[]", b'{"text": 3}', b"\xff", b"[" * 50_000):
        assert host.request("/say", body) == 400
    for values in (
        {},
        {"who": CLARA, "blamed": CLARA},
        {"who": CLARA, "blamed": ["x"]},
        {"who": CLARA, "blamed": "Nobody"},
    ):
        assert host.request("/press", {"offer": "give_in", "values": values}) == 400
    assert host.request("/press", {"offer": "quit"}) == 409
    assert host.request("/say", b"{}", **{"Content-Length": str(REQUEST_BYTES + 1)}) == 413
    assert {
        host.request(path)
        for path in ("/templates/chronicle.html", "/boards/chess.js", "/..%2fdemo.yaml")
    } == {404}
    assert len(served.session.history.steps) == 1
    assert host.say("Clara: I display my Virtue \ud83d\x1b") == 204


def test_a_flood_is_slowed_and_one_without_the_key_shuts_nobody_out(serve):
    served = serve(SOCIETY)
    stranger, guest = Device(served.invitation.partition("?")[0]), served.guest(CLARA)
    assert any(stranger.request("/") == 429 for _ in range(20 * KNOCKS.burst))
    assert guest.say(BLAME) == 204
    assert any(guest.request("/burn", {}) == 429 for _ in range(20 * MOVES.burst))


def test_an_allowance_comes_back_with_time():
    allowance = Allowance()
    assert sum(allowance.spend("a", MOVES, 0) for _ in range(100)) == MOVES.burst
    assert allowance.spend("b", MOVES, 0)
    assert sum(allowance.spend("a", MOVES, 1) for _ in range(100)) == MOVES.a_second


def test_types_do_not_come_from_the_system(serve, monkeypatch):
    monkeypatch.setattr(mimetypes, "guess_type", lambda *_, **__: ("text/plain", None))
    host, folder = serve(SOCIETY).host(), ASSETS / "page"
    for suffix, kind in {
        "js": "text/javascript",
        "css": "text/css",
        "svg": "image/svg+xml",
    }.items():
        for path in folder.rglob(f"*.{suffix}"):
            assert host.request(path.relative_to(folder).as_posix()) == 200
            assert host.headers.get_content_type() == kind


def test_a_seat_is_one_devices_until_she_or_the_host_frees_it(serve):
    served = serve(SOCIETY)
    first, second = served.guest(LYDIA), served.guest()
    seat = {"seat": first.state()["seat"]}
    assert (second.sit(LYDIA), second.request("/free", seat), second.say(BLAME)) == (409, 409, 409)
    assert second.sit("GM") == 204 and second.request("/free", seat) == 409
    assert served.host().request("/free", seat) == 204
    assert second.sit(LYDIA) == 204 and first.state()["seat"] is None
    assert [one["name"] for one in first.state()["seats"] if one["taken"]] == [LYDIA]


def test_a_seat_speaks_as_its_player_through_a_change_of_name(serve):
    served = serve(SOCIETY)
    lydia = served.guest(LYDIA)
    assert lydia.press("Name", name="Lydia Bright") == 204
    lydia.say("I give in to my Fault, Miss Thornton made me.", speaker=CLARA)
    lydia.press("Give in to a Fault", who=JUDITH, blamed=CLARA)
    assert served.referee["custody"] == {JUDITH: "Lydia Bright", CLARA: "Lydia Bright"}


@pytest.mark.parametrize(
    ("interfaces", "address"),
    [
        ({"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "10.0.0.7"}, "10.0.0.7"),
        ({"vEthernet (WSL)": "192.168.80.1", "Wi-Fi": "172.20.10.2"}, "172.20.10.2"),
        ({"eth0": "203.0.113.9", "en1": "169.254.3.3", "en0": "192.168.1.20"}, "192.168.1.20"),
    ],
)
def test_the_address_for_guests_is_the_one_on_the_local_network(interfaces, address):
    assert likeliest(interfaces.items()) == address


@pytest.mark.parametrize(
    ("hardware", "other", "room"),
    [
        ("0A-00-27-00-00-0C", "192.168.56.1", "192.168.86.20"),
        ("0A-00-27-00-00-0C", "192.168.56.2", "10.0.0.7"),
        ("02:42:ac:11:00:02", "192.168.16.1", "fd12:3456::7"),
        ("12:34:56:00:00:01", "192.168.137.1", "172.20.10.2"),
    ],
)
def test_an_adapter_with_an_ordinary_name_is_seen_to_be_virtual(monkeypatch, hardware, other, room):
    def adapter(hardware, address):
        family = socket.AF_INET6 if ":" in address else socket.AF_INET
        found = {psutil.AF_LINK: hardware, family: address}
        return [SimpleNamespace(family=family, address=text) for family, text in found.items()]

    adapters = {"Ethernet 2": adapter(hardware, other), "Wi-Fi": adapter("3C-22-FB-01-02-03", room)}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: adapters)
    up = dict.fromkeys(adapters, SimpleNamespace(isup=True))
    monkeypatch.setattr(psutil, "net_if_stats", lambda: up)
    assert own_address() == room


def test_a_machine_with_only_dockers_network_is_on_none():
    with pytest.raises(NarratorError, match="no local network"):
        likeliest([("lo", "127.0.0.1"), ("docker0", "172.17.0.1")])


def test_the_page_is_shared_on_an_ipv6_address(serve):
    if not any(a.address == "::1" for each in psutil.net_if_addrs().values() for a in each):
        pytest.skip("needs IPv6 on loopback")
    served = serve(SOCIETY, share="::1")
    clara = served.guest(CLARA)
    clara.say("I give in to my Fault, Miss Thornton made me.")
    assert served.invitation.startswith("https://[::1]:")
    assert served.referee["custody"] == {JUDITH: CLARA}
    assert clara.request("/", Host="[::2]") == clara.request("/", Host="elsewhere.example") == 400


def test_no_public_address_is_chosen_unasked():
    with pytest.raises(NarratorError, match="no local network"):
        likeliest([("lo", "127.0.0.1"), ("eth0", "203.0.113.9")])


def test_a_port_in_use_is_named():
    with (
        socket.create_server(("127.0.0.1", 0)) as taken,
        pytest.raises(NarratorError, match="Give --page another"),
    ):
        Server(None, taken.getsockname()[1])


def test_the_command_prints_its_links_and_plays_from_them():
    arguments = ["play", "--table", SOCIETY, "--text", "--page", "0", "--share", "127.0.0.1"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*NARRATOR, *arguments], text=True, **pipes) as process:
        printed = "".join(process.stderr.readline() for _ in range(4))
        invitation, home, television = re.findall(r"http\S+", printed)
        assert re.fullmatch(r"https://127.0.0.1:\d+/\?key=[\w-]{16}", invitation)
        guest = Device(invitation)
        assert Device(television).state()["title"] == "Society"
        assert (guest.sit(CLARA), guest.press("Give in to a Fault", blamed=JUDITH)) == (204, 204)
        assert Device(home).state()["host"] and not guest.state()["host"]
        with ThreadPoolExecutor() as pool:
            waiting = pool.submit(guest.state, f"after={guest.state()['version']}")
            output, errors = process.communicate("Narrator, goodbye.\n")
    heard, farewell = waiting.result()["captions"][-2:]
    assert heard["text"] == "Narrator, goodbye." and farewell["text"] in output
    assert "held by Miss Ashworth" in output and (errors, process.returncode) == ("", 0)
