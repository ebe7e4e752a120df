"""HTTPS, the television's link, and the keys and seats that outlast an evening."""

import json
import socket
import stat
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address
from urllib.parse import urlsplit

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives import serialization as pem
from cryptography.hazmat.primitives.asymmetric import ec

from narrator.cli import parse
from narrator.errors import BadInputError
from narrator.session.opening import greet, resumed_game
from narrator.storage.settings import Settings
from narrator.views.page.certificate import kept_certificate, own_certificate
from tests.support.serving import Device
from tests.support.tables import BLAME, CLARA, JUDITH, LYDIA, SOCIETY

CONFIDING = "I confide a rumour to Miss Thornton that the vicar is ruined."


def key_of(link):
    return link.partition("key=")[2]


def next_week(serve, served):
    served.close()
    return serve(None, port=served.server.shared.port)


def test_a_certificate_is_private_and_is_kept_until_it_is_no_good(home):
    def shown(address="192.168.1.20", days=0):
        kept_certificate(address, datetime.now(UTC) + timedelta(days))
        return x509.load_pem_x509_certificate((home / "sharing" / f"{address}.pem").read_bytes())

    first, elsewhere = shown(), shown("10.0.0.7")
    names = elsewhere.extensions.get_extension_for_class(x509.SubjectAlternativeName).value
    assert [name.value for name in names] == [ip_address("10.0.0.7")]
    assert shown(days=700) == first != shown(days=819) != shown()
    (home / "sharing" / "10.0.0.7.pem").write_text("-----BEGIN CERTIFICATE-----\nMIIB")
    assert shown("10.0.0.7") != elsewhere
    if sys.platform != "win32":
        kept = [home / "sharing", *(home / "sharing").iterdir()]
        assert [stat.S_IMODE(path.stat().st_mode) for path in kept] == [0o700, 0o600, 0o600]


def users_own(folder, name, days=30, passphrase=None):
    folder.mkdir(exist_ok=True)
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    subject = x509.Name.from_rfc4514_string("CN=Home")
    builder = x509.CertificateBuilder(
        subject, subject, key.public_key(), 1, now - timedelta(60), now + timedelta(days)
    )
    signed = builder.add_extension(x509.SubjectAlternativeName([name]), False)
    lock = pem.BestAvailableEncryption(passphrase) if passphrase else pem.NoEncryption()
    chain, private = folder / "chain.pem", folder / "key.pem"
    chain.write_bytes(signed.sign(key, hashes.SHA256()).public_bytes(pem.Encoding.PEM))
    private.write_bytes(key.private_bytes(pem.Encoding.PEM, pem.PrivateFormat.PKCS8, lock))
    return chain, private


def test_a_users_own_certificate_is_served_and_none_is_made(serve, tmp_path, home):
    files = users_own(tmp_path, x509.IPAddress(ip_address("127.0.0.1")))
    assert Device(serve(SOCIETY, certificate=files).invitation, files[0]).sit(CLARA) == 204
    assert not [*home.rglob("*.pem")]


def test_the_link_has_the_name_that_a_users_certificate_is_for(serve, tmp_path):
    chain, key = users_own(tmp_path, x509.DNSName("table.example"))
    chain.write_bytes((chain.read_bytes() + key.read_bytes()).replace(b"\n", b"\r\n"))
    served = serve(SOCIETY, certificate=[chain])
    assert urlsplit(served.invitation).hostname == "table.example"
    assert Device(served.television).request("/state", Host="table.example") == 200


def test_what_is_wrong_with_a_users_certificate_is_named(tmp_path):
    name = x509.DNSName("table.example")
    chain, key = users_own(tmp_path / "good", name)
    for files, cause in [
        ((tmp_path / "none.pem", key), "Cannot read .*none.pem"),
        ((key, chain), "holds no certificate"),
        ((chain, None), "--certificate-key"),
        ((chain, users_own(tmp_path / "other", name)[1]), "another's"),
        (users_own(tmp_path / "old", name, days=-1), "expired on"),
        (users_own(tmp_path / "locked", name, passphrase=b"swordfish"), "passphrase"),
    ]:
        with pytest.raises(BadInputError, match=cause):
            own_certificate(*files, "127.0.0.1")


@pytest.mark.parametrize("flags", ["--revoke", "--certificate a", "--share --certificate-key a"])
def test_a_flag_that_would_do_nothing_is_refused(flags):
    with pytest.raises(SystemExit, match="2"):
        parse(["play", *flags.split()])


def test_plain_http_is_shown_the_way_and_nothing_of_the_game(serve):
    served = serve(SOCIETY)
    plain = Device(served.invitation.replace("https", "http"))
    assert f'href="{served.invitation}"' in plain.text and "warning.svg" in plain.text
    assert plain.request("/warning.svg") == plain.request("/door.css") == 200
    key = key_of(served.invitation)
    assert plain.request(f"/state?key={key}") == plain.request(f"/tv?key={key}") == 403
    assert plain.request('/?key="><b>') == 403 and '"><b>' not in plain.text
    assert "Ashworth" not in plain.received and not [*plain.cookies]
    assert all(cookie.secure for cookie in served.guest(CLARA).cookies)


def test_a_phone_that_stalls_in_its_greeting_holds_nobody_up(serve):
    served = serve(SOCIETY)
    address = ("127.0.0.1", served.server.shared.port)
    with socket.create_connection(address) as silent, socket.create_connection(address) as stalled:
        stalled.sendall(b"\x16\x03")
        assert served.guest(CLARA).say("I display my Virtue.") == 204
        for waiting in (silent, stalled):  # neither has been given up on yet
            waiting.setblocking(False)
            with pytest.raises(BlockingIOError):
                waiting.recv(1)


@pytest.mark.parametrize("scheme", ["http", "https"])
def test_a_television_can_only_watch_and_is_sent_no_secret(serve, scheme):
    served = serve(SOCIETY)
    television = Device(served.television.replace("http", scheme))
    clara, judith = served.guest(CLARA), served.guest(JUDITH)
    served.say(BLAME, "Judith: I take a respite.")
    clara.say(CONFIDING)
    assert "ruined" in judith.state()["whispers"][0]
    state = television.state()
    assert state["captions"] and not (state["plays"] or state["invitation"] or state["controls"])
    assert {television.request(path) for path in ("/tv", "/tv.js", "/boards/society.js")} == {200}
    assert {television.request(path) for path in ("/", "/invitation.svg", "/chronicle")} == {403}
    for path in ("/sit", "/say", "/press", "/free", "/mute", "/revoke", "/sound"):
        assert television.request(path, {"seat": "GM", "text": BLAME}) == 403
    assert "ruined" not in television.received
    assert key_of(served.invitation) not in television.received + str(television.cookies)


def test_links_and_seats_outlast_a_resume_and_are_not_in_the_save(serve, home):
    served = serve(SOCIETY)
    links, clara = (served.invitation, served.television), served.guest(CLARA)
    served.say(BLAME)
    lydia, television = served.guest(LYDIA), Device(served.television)
    assert lydia.request("/invitation.svg") == 200
    code, served = lydia.text, next_week(serve, served)
    assert (served.invitation, served.television) == links
    assert lydia.request("/invitation.svg") == television.request("/state") == 200
    assert lydia.text == code and served.guest().sit(CLARA) == 409
    lydia.say("I give in to my Fault, Miss Ashworth made me.")
    assert served.referee["custody"][CLARA] == LYDIA
    [kept] = (home / "sharing").glob("*.json")
    assert sys.platform == "win32" or stat.S_IMODE(kept.stat().st_mode) == 0o600
    token = next(cookie.value for cookie in clara.cookies if cookie.name == "narrator_guest")
    saves = b"".join(path.read_bytes() for path in (home / "games").iterdir())
    assert not any(secret.encode() in saves for secret in (token, *map(key_of, links)))
    assert token not in kept.read_text()


def test_a_seat_is_kept_though_the_phone_has_since_been_at_another_game(serve, home):
    first = serve(SOCIETY)
    clara, port = first.guest(CLARA), first.server.shared.port
    first.say(BLAME)
    first.close()
    second = serve(SOCIETY, port=port)
    assert clara.request("/state") == 403
    assert clara.request(second.invitation) == 200 and not clara.state()["seat"]
    next_week(serve, second)  # it had no move, so the first is the latest
    assert clara.state()["seat"]


def test_at_another_address_the_seats_are_free(serve, tmp_path):
    served = serve(SOCIETY)
    served.guest(CLARA)
    served.say(BLAME)
    served.close()
    unshared = serve(None, share=None)
    assert unshared.host().state()["seats"][0]["taken"]
    unshared.close()
    elsewhere = serve(None, certificate=users_own(tmp_path, x509.DNSName("table.example")))
    assert not elsewhere.host().state()["seats"][0]["taken"]


def test_a_new_game_with_a_deleted_ones_name_has_none_of_its_guests(serve):
    first = serve(SOCIETY)
    first.guest(CLARA)
    first.say(BLAME)
    first.close()
    first.session.journal.path.unlink()
    second = serve(SOCIETY)
    assert second.session.journal.path == first.session.journal.path
    assert key_of(second.invitation) != key_of(first.invitation)
    assert second.guest().sit(CLARA) == 204


def test_when_the_table_turns_to_a_saved_game_both_links_work(serve):
    first = serve(SOCIETY)
    clara, old_link = first.guest(CLARA), first.invitation
    first.say(BLAME)
    first.close()
    served = serve("society", port=first.server.shared.port)
    newcomer, turned = served.guest(), threading.Event()

    def turn(reply, session):
        served.loop.views.remove(turn)
        session.journal.close()
        served.loop.switch_to(resumed_game(first.session.journal.name, Settings()))
        served.loop.show(greet(served.session, resumed=True))
        turned.set()

    served.loop.views.append(turn)
    served.say("Good evening.")
    assert turned.is_set() and served.invitation == old_link
    assert clara.state()["seat"] and newcomer.sit(LYDIA) == 204


def test_the_host_revokes_every_link_and_seat_for_good(serve):
    served = serve(SOCIETY)
    clara, television, host = served.guest(CLARA), Device(served.television), served.host()
    served.say(BLAME)
    assert clara.request("/revoke", {}) == 409
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(clara.request, f"/state?after={host.state()['version']}")
        television.state()
        assert host.request("/revoke", {}) == 204
    assert waiting.result() == 403 and host.state()["invitation"] == served.invitation
    assert key_of(served.invitation) not in clara.received + str(clara.cookies)
    served = next_week(serve, served)
    assert clara.request(clara.link) == television.request(television.link) == 403
    assert served.guest().sit(CLARA) == 204


@pytest.mark.parametrize(
    "damage",
    ["", "[]", '{"keys": {"players": "", "television": ""}, "seats": {}, "host": "", "seed": 1}'],
)
def test_a_damaged_file_of_keys_lets_nobody_in_and_loses_no_game(serve, home, caplog, damage):
    served = serve(SOCIETY)
    served.say(BLAME)
    [kept] = (home / "sharing").glob("*.json")
    kept.write_text(damage)
    served = next_week(serve, served)
    assert Device(served.invitation.partition("?")[0]).request("/state?key=") == 403
    assert served.referee["custody"] == {JUDITH: CLARA} and "new links" in caplog.text
    assert json.loads(kept.read_text())["keys"]["players"] == key_of(served.invitation)
