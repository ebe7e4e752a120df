"""A game with its page served on loopback, and devices that speak HTTP to it."""

import json
import shutil
import ssl
import threading
import urllib.request
from http.cookiejar import CookieJar
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import urljoin

from narrator.messages import Typed
from narrator.session.loop import Finished, Loop
from narrator.session.opening import greet, new_game, resumed_game
from narrator.storage.settings import Settings
from narrator.storage.sharing import sharing_folder
from narrator.storage.table_file import empty_table, read_table
from narrator.views.page.feed import Feed
from narrator.views.page.handsets import Handsets
from narrator.views.page.server import Server

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
PAST_THE_WARNING = ["--ignore-certificate-errors"]
HEROINES = {
    "Clara Ashworth": "Mr. Pembury",
    "Lydia Merriman": "Captain Hale",
    "Judith Thornton": "Sir Giles Fenwick",
    "Rosamund Kingsley": "Dr. Lovell",
    "Georgiana Featherstonehaugh": "The Reverend Augustus Throckmorton",
    "Anne Vane": "Lord Ormsby",
}


def six_heroines(wants_of_each=2):
    """A table file's text. Ten wants of each heroine is all that there can be."""
    people = [name for couple in HEROINES.items() for name in couple]
    wishes = ["a dance", "the return of a letter", "her silence", "an introduction at court"]
    wants = [
        {"from": people[(2 * n + 2 + 3 * k % 10) % 12], "of": name, "want": wishes[(n + k) % 4]}
        for n, name in enumerate(HEROINES)
        for k in range(wants_of_each)
    ]
    characters = [{"name": name, "lover": lover} for name, lover in HEROINES.items()]
    return json.dumps({"game": "society", "characters": characters, "wants": wants})


class Served:
    def __init__(
        self, source, share="127.0.0.1", seed=1, port=0, certificate=(), room=None, **senses
    ):
        """`source` is a table file, a game's name for set-up, or None to resume the latest."""
        if source:
            setup = read_table(source) if isinstance(source, Path) else empty_table(source)
            self.loop = Loop(new_game(setup, "page", Settings(), seed), [])
        else:
            self.loop = Loop(resumed_game(None, Settings()), [])
        self.feed = Feed(self.loop, **senses)
        self.handsets = room and Handsets(self.loop, self.feed, room)
        self.server = Server(self.feed, port, share, *certificate, handsets=self.handsets)
        self.address = self.server.address
        self.loop.views.extend(view.show for view in (self.feed, self.handsets) if view)
        self.loop.show(greet(self.session, resumed=not source))
        self.loop.start(self.server.serve)
        self._playing = threading.Thread(target=self._play, daemon=True)
        self._playing.start()

    def _play(self):
        self.loop.run()
        self.session.journal.close()

    def close(self):
        if self._playing.is_alive():
            self.loop.submit(Finished())
            self._playing.join()
            self.server.close()

    @property
    def invitation(self):
        return self.server.shared and self.server.shared.invitation(self.feed.guests.keys)

    @property
    def television(self):
        return self.server.shared.television(self.feed.guests.keys)

    @property
    def session(self):
        return self.loop.session

    @property
    def referee(self):
        return self.session.game.referee(self.session.world)

    @property
    def stakes(self):
        events = (event for step in self.session.history.steps for event in step.events)
        return {self.session.table.name(e.who): e.count for e in events if e.kind == "stake_placed"}

    def say(self, *lines):
        """As if at the keyboard."""
        for line in lines:
            self.loop.submit(Typed(line))

    def host(self):
        return Device(self.address)

    def guest(self, name=None):
        device = Device(self.invitation)
        if name:
            assert device.sit(name) == 204
        return device


class Device:
    """It trusts the narrator's certificates alone. `received` is all that it has been sent."""

    def __init__(self, link, trusted=None):
        self.link, self.received, self.cookies = link, "", CookieJar()
        trust = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        for certificate in [trusted] if trusted else sharing_folder().glob("*.pem"):
            trust.load_verify_locations(certificate)
        self._opener = urllib.request.build_opener(
            urllib.request.ProxyHandler({}),
            urllib.request.HTTPSHandler(context=trust),
            urllib.request.HTTPCookieProcessor(self.cookies),
        )
        self.request(link)

    def request(self, path, body=None, **headers):
        data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        headers = {"Content-Type": "application/json"} | headers
        try:
            response = self._opener.open(
                urllib.request.Request(urljoin(self.link, path), data, headers)
            )
        except HTTPError as refusal:
            response = refusal
        with response:
            self.text, self.headers = response.read().decode(), response.headers
        self.received += self.text
        return response.status

    def state(self, query=""):
        assert self.request(f"/state?{query}") == 200, self.text
        return json.loads(self.text)

    def sit(self, name):
        seat = next(seat for seat in self.state()["seats"] if seat["name"] == name)
        return self.request("/sit", {"seat": seat["id"]})

    def say(self, text, **more):
        return self.request("/say", {"text": text, **more})

    def offers(self):
        return offers_in(self.state())

    def press(self, label, /, **values):
        offer = next(offer for offer in self.offers() if offer["label"] == label)
        return self.request("/press", {"offer": offer["id"], "values": values})


def offers_in(state):
    answers = [offer for question in state["questions"] for offer in question["answers"]]
    moves = [offer for group in state["moves"].values() for offer in group]
    entries = [
        offer for sheet in state["sheets"] if sheet["mendable"] for offer in sheet["entries"]
    ]
    return [*answers, *moves, *state["controls"], *entries]
