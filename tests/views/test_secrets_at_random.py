"""Whatever else happens around it, a marked word reaches nobody but its recipient, and no file."""

import json
import logging
from itertools import count
from random import Random

import pytest

from narrator.messages import Command, Typed, Utterance
from narrator.session.loop import Loop
from narrator.session.opening import greet, new_game, resumed_game
from narrator.session.responding import respond
from narrator.storage.settings import Settings
from narrator.storage.table_file import read_table
from narrator.views.page.feed import Device, Feed
from narrator.views.terminal import Transcript
from tests.support.misreading import read_as
from tests.support.serving import offers_in
from tests.support.tables import CLARA, JUDITH, LYDIA, ROSAMUND, SOCIETY

_log = logging.getLogger(__name__)
SEATS = (CLARA, JUDITH, LYDIA, ROSAMUND, "GM")
INVALIDS = (JUDITH, LYDIA)
WHOLE = [
    "I confide a rumour to {to}, that {words}.",
    "I slip {to} a note that {words}.",
    "I spread a rumour, but only to {to}, that {words}.",
    "Privately, to {to}: {words}.",
]
TELLING = ["{words}", "Narrator, note that {words}.", "I swear that {words}, my dear!"]
MEANWHILE = [
    "I display my Virtue.",
    "I give in to my Fault, Miss Ashworth made me.",
    "Pass the biscuits.",
    "Narrator, roll a d6",
    "Narrator, say that again",
    "Narrator, recap",
    "Narrator, read our notes",
    "Narrator, what are people saying?",
    "Narrator, never mind",
    "X-card",
    "No.",
]


class Inline(Loop):
    """With no thread, so that a seed always gives the same order."""

    def submit(self, item):
        if reply := respond(self.session, item):
            self.show(reply)
            _log.warning("%s: %s -> %s", reply.speaker, reply.heard, reply.said)  # shown on failure


class Evening:
    def __init__(self, seed, home, capsys):
        self.random, self.home, self.capsys = Random(seed), home, capsys
        self.marks, self.delivered = {}, set()
        self._numbers = count()
        self._open(new_game(read_table(SOCIETY), "random", Settings(), seed), resumed=False)

    def _open(self, session, resumed):
        self.loop = Inline(session, [Transcript()])
        self.feed = Feed(self.loop)
        self.loop.views.append(self.feed.show)
        self.loop.show(greet(session, resumed))
        for seat in self.feed.state(Device("host", True))["seats"]:
            self.feed.sit(Device(seat["name"], False), seat["id"])

    def resume(self):
        journal = self.loop.session.journal
        journal.close()
        self._open(resumed_game(journal.name, Settings()), resumed=True)

    def say(self, who, text):
        if self.random.random() < 0.5:
            self.feed.say(Device(who, False), text)
        else:
            self.loop.submit(Typed(f"{who}: {text}"))
        self.check()

    def press(self, who, label, **values):
        offers = offers_in(self.feed.state(Device(who, False)))
        if offer := next((one for one in offers if one["label"] == label), None):
            self.feed.press(Device(who, False), offer["id"], values)
            self.check()
        return bool(offer)

    def marked(self, to):
        mark = f"zebra{'abcdefghij'[next(self._numbers)]}"
        self.marks[mark] = to
        return f"the vicar keeps a {mark}"

    def meanwhile(self):
        for _ in range(self.random.randrange(5)):
            who, kind = self.random.choice((ROSAMUND, "GM")), self.random.random()
            if kind < 0.2:
                self.resume()
            elif kind < 0.35:
                self.loop.submit(Typed("GM: Narrator, undo"))
                self.press(who, "Redo")
            elif kind < 0.5:
                self.press(ROSAMUND, "Display a Virtue")
                self.press(who, "Undo")
            elif kind < 0.6:
                self.press(CLARA, "X-card")
            else:
                self.say(who, self.random.choice(MEANWHILE))

    def confide(self, to):
        words, way = self.marked(to), self.random.random()
        if way < 0.2:  # a reader that is sure, and wrong
            command = Command("gossip", {"who": CLARA, "kind": "spread", "rumour": words})
            text = self.random.choice(WHOLE).format(to=to, words=words)
            with read_as(command):
                self.loop.submit(Utterance(text, CLARA))
        elif way < 0.4:
            self.say(CLARA, self.random.choice(WHOLE).format(to=to, words=words))
        else:
            self.say(CLARA, f"I confide a rumour to {to}.")
            self.meanwhile()
            if way < 0.6:
                assert self.press(CLARA, "Tell it", rumour=words)
                return
            if way < 0.7:
                self.press("GM", "Undo")  # perhaps of the confidence itself
            self.say(CLARA, self.random.choice(TELLING).format(words=words))
        self.meanwhile()
        if any(q.slots.get("about") == to for q in self.loop.session.game.owed(self.world)):
            self.say(CLARA, f"I confide a rumour to {to}.")
            self.say(CLARA, "Done.")

    @property
    def world(self):
        return self.loop.session.world

    def check(self):
        devices = [Device(name, False) for name in (*SEATS, "guest")]
        devices += [Device("host", True), Device(JUDITH, False, television=True)]
        public = self.capsys.readouterr().out.encode()
        public += b"".join(path.read_bytes() for path in self.home.rglob("*.sqlite*"))
        assert b"zebra" not in public.lower()
        for device in devices:
            state = self.feed.state(device)
            whispers = " ".join(state.pop("whispers"))
            assert "zebra" not in json.dumps(state).lower()
            for mark in (mark for mark in self.marks if mark in whispers):
                assert (device.id, device.television) == (self.marks[mark], False)
                self.delivered.add(mark)


@pytest.mark.parametrize("seed", range(12))
def test_a_marked_word_reaches_nobody_but_its_recipient_and_no_file(seed, home, capsys):
    evening = Evening(seed, home, capsys)
    for _ in range(3):
        invalids = evening.random.sample(INVALIDS, evening.random.choice((1, 2)))
        evening.say("GM", "New scene, with Miss Kingsley.")
        for name in invalids:
            evening.say(CLARA, f"I give in to my Fault, {name} made me.")
        for name in invalids:
            evening.say(name, "I take a respite.")
        for name in evening.random.sample(invalids, len(invalids)):
            evening.meanwhile()
            evening.confide(name)
    evening.loop.session.journal.close()
    evening.check()
    assert evening.delivered
    assert not [p for p in home.rglob("*") if p.is_file() and b"zebra" in p.read_bytes()]
