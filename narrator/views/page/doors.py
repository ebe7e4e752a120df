"""Who gets in: this machine's browser by one socket, and those who hold the key by another."""

import re
import secrets
import threading
import time
from dataclasses import dataclass

from flask import Flask, Response, abort, g, request

from narrator.views.page.feed import Device

_POLICY = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}
_COOKIE_SECONDS = 24 * 60 * 60
"""A phone may close its browser in the middle of a long evening."""
_LONGEST_DEVICE_ID = 64
_MOST_ADDRESSES = 1_000


@dataclass(frozen=True)
class Rate:
    burst: int
    a_second: int


# For one address, which a whole table may share. A page is some twenty files.
READS = Rate(400, 100)
MOVES = Rate(40, 8)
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
    """As a link spells it."""
    port: int
    key: str | None = None

    @property
    def link(self) -> str:
        return f"http://{self.host}:{self.port}/" + (f"?key={self.key}" if self.key else "")


def guard(app: Flask, door: Door) -> None:
    """Every request that passes has its `g.device`."""
    allowance = Allowance()
    # A browser shares its cookies between the ports of one host.
    key_cookie, device_cookie = (f"narrator_{name}_{door.port}" for name in ("key", "device"))

    def holds_the_key(key: str) -> bool:
        given = (request.args.get("key", ""), request.cookies.get(key_cookie, ""))
        return any(secrets.compare_digest(one.encode(), key.encode()) for one in given)

    @app.before_request
    def admit() -> None:
        # This stops a site that has pointed its own name at this machine. Flask's TRUSTED_HOSTS
        # cannot hold an IPv6 address.
        if re.sub(r":\d+$", "", request.host).lower() not in (door.host, "localhost"):
            abort(400, "This page answers only at the address that was printed.")
        ours = request.host_url.rstrip("/")
        if door.key:
            admitted = holds_the_key(door.key)
            rate = KNOCKS if not admitted else MOVES if request.method == "POST" else READS
            if not allowance.spend(request.remote_addr or "", rate, time.monotonic()):
                abort(429, "That was too much at once. Wait a moment, and try again.")
            if not admitted:
                abort(403, "This table is by invitation. Scan the code on the host's screen.")
        if request.headers.get("Origin", ours) != ours:
            abort(403, "Another site may not use this page.")
        if request.method == "POST" and not request.is_json:
            abort(415)  # another site can post a form without asking, but not JSON
        known = request.cookies.get(device_cookie, "")[:_LONGEST_DEVICE_ID]
        g.device = Device(known or secrets.token_urlsafe(), not door.key, "tv" in request.args)

    @app.after_request
    def confine(response: Response) -> Response:
        response.headers.update(_HEADERS)
        if "device" in g:
            for name, value in ((device_cookie, g.device.id), (key_cookie, door.key)):
                if value and request.cookies.get(name) != value:
                    response.set_cookie(name, value, _COOKIE_SECONDS, httponly=True, samesite="Lax")
        return response
