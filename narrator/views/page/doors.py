"""Who gets in: this machine's browser by one socket, and those who hold a key by another."""

import re
import secrets
import threading
import time
from dataclasses import dataclass
from hashlib import sha256
from urllib.parse import urlencode

from flask import Flask, Response, abort, g, render_template, request

from narrator.storage.sharing import Keys
from narrator.views.page.certificate import Certificate
from narrator.views.page.feed import Device
from narrator.views.page.guests import Guests, Right

BY_INVITATION = "This table is by invitation. Scan the code on the host's screen."
SOUND_TYPE = "application/octet-stream"
_FOR_TELEVISIONS = ("television", "asset", "board", "state")
_FOR_ANYONE = ("/door.css", "/warning.svg")
"""What the page that turns a device away is drawn with."""
_POLICY = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}
_COOKIE_SECONDS = 400 * 24 * 60 * 60
"""The longest that a browser allows."""
_LONGEST_DEVICE_ID = 64
_MOST_ADDRESSES = 1_000


@dataclass(frozen=True)
class Rate:
    burst: int
    a_second: int


# For one address, which a whole table may share. A page is some twenty files.
READS = Rate(400, 100)
MOVES = Rate(40, 8)
SOUNDS = Rate(600, 300)
KNOCKS = Rate(20, 2)
"""Without the key."""


class Allowance:
    """A token bucket for each address and kind of request."""

    def __init__(self) -> None:
        self._left: dict[tuple[str, Rate], tuple[float, float]] = {}
        self._lock = threading.Lock()

    def spend(self, address: str, rate: Rate, now: float) -> bool:
        with self._lock:
            left, then = self._left.pop((address, rate), (rate.burst, now))
            left = min(rate.burst, left + (now - then) * rate.a_second)
            self._left[address, rate] = (left - (left >= 1), now)
            if len(self._left) > _MOST_ADDRESSES:
                del self._left[next(iter(self._left))]
            return left >= 1


@dataclass(frozen=True)
class Door:
    host: str
    """Its address, as a link spells it."""
    port: int
    certificate: Certificate | None = None
    """None for this machine's own door, which needs no key."""

    @property
    def name(self) -> str:
        return (self.certificate and self.certificate.name) or self.host

    def invitation(self, keys: Keys) -> str:
        return f"https://{self.name}:{self.port}/?key={keys.players}"

    def television(self, keys: Keys) -> str:
        return f"http://{self.host}:{self.port}/tv?key={keys.television}"


def _cookie(holding: str, door: Door) -> str:
    """A browser shares its cookies between the ports of one host, and between HTTP and HTTPS."""
    if holding == "device":
        return "narrator_guest" if door.certificate else "narrator_host"
    return f"narrator_{holding}_{door.port}"


def _is_for_televisions() -> bool:
    return request.method != "POST" and request.endpoint in _FOR_TELEVISIONS


def check_the_key(door: Door, guests: Guests) -> Right | None:
    """Over plain HTTP, where anyone can read along, only the television's key counts."""
    if not door.certificate:
        return "play"
    given = request.args.get("key", "")
    watching = request.cookies.get(_cookie("watch", door), "")
    if request.is_secure:
        playing = request.cookies.get(_cookie("play", door), "")
        right = guests.right_of(g.device_id, given, playing, watching)
    else:
        rights = (guests.right_of("", key) for key in (given, watching))
        right = "watch" if "watch" in rights else None
    return None if right == "watch" and not _is_for_televisions() else right


def _turn_away(door: Door) -> Response:
    if not _is_for_a_person():
        abort(403, BY_INVITATION)
    # Whoever left out the "s" has the key in her address still. It is passed on, unread.
    key = request.args.get("key", "")
    onward = f"https://{door.name}:{door.port}/" + (f"?{urlencode({'key': key})}" if key else "")
    warns = door.certificate and door.certificate.warns
    page = render_template("door.html", onward=not request.is_secure and onward, warns=warns)
    return Response(page, 403)


def _is_for_a_person() -> bool:
    return request.method == "GET" and request.endpoint in ("table", "television", "history")


def guard(app: Flask, door: Door, guests: Guests) -> None:
    """Every request that passes has its `g.device`, its `g.right` and the `g.keys` of its time."""
    allowance = Allowance()

    @app.before_request
    def admit() -> Response | None:
        # This stops a site that has pointed its own name at this machine. Flask's TRUSTED_HOSTS
        # cannot hold an IPv6 address.
        if re.sub(r":\d+$", "", request.host).lower() not in (door.host, door.name, "localhost"):
            abort(400, "This page answers only at the address that was printed.")
        known = request.cookies.get(_cookie("device", door), "")[:_LONGEST_DEVICE_ID]
        g.token = known or secrets.token_urlsafe()
        g.device_id = sha256(g.token.encode()).hexdigest()  # so what is kept lets nobody in
        g.keys = guests.keys  # first, lest they be replaced just after the check
        g.right = check_the_key(door, guests)
        sounds = request.blueprint == "sound"
        rate = SOUNDS if sounds else MOVES if request.method == "POST" else READS
        if door.certificate:
            address = request.remote_addr or ""
            if not allowance.spend(address, rate if g.right else KNOCKS, time.monotonic()):
                abort(429, "That was too much at once. Wait a moment, and try again.")
        if not g.right:
            return None if request.path in _FOR_ANYONE else _turn_away(door)
        ours = request.host_url.rstrip("/")
        if request.headers.get("Origin", ours) != ours:
            abort(403, "Another site may not use this page.")
        if request.method == "POST" and not (request.is_json or request.mimetype == SOUND_TYPE):
            abort(415)  # another site can post a form without asking, but neither of these
        watches = g.right == "watch"
        g.device = Device(
            "" if watches else g.device_id, not door.certificate, watches or "tv" in request.args
        )
        return None

    @app.after_request
    def confine(response: Response) -> Response:
        response.headers.update(_HEADERS)
        if "device" not in g:
            return response
        held = {"watch": g.keys.television} if g.right == "watch" else {"device": g.token}
        if door.certificate and g.right == "play":
            held["play"] = g.keys.players
        for holding, value in held.items():
            name = _cookie(holding, door)
            # Opening a page renews them, so they run out only for somebody who has stopped coming.
            if request.cookies.get(name) != value or _is_for_a_person():
                secure = request.is_secure and holding != "watch"
                response.set_cookie(
                    name, value, _COOKIE_SECONDS, secure=secure, httponly=True, samesite="Lax"
                )
        return response
