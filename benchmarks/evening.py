"""What a table sits through: the start, the length of announcements, and their wording."""

from collections import defaultdict
from statistics import median

from narrator.messages import Typed
from narrator.narration.persona import load_persona
from narrator.narration.teller import Teller
from narrator.paths import ASSETS
from narrator.session.responding import respond_to_typed
from narrator.speech.speakable import speakable
from tests.support.acoustics import piper
from tests.support.tables import TESTS, Table

PLAYER = "en_US-ljspeech-medium"
PAUSE = 3
"""Seconds for a player to think and the narrator to reply, at each turn."""
NAMES = ("Ada Vane", "Beatrice Holt", "Cora Finch", "Dorothea Marsh")
ABOUT = (
    "She is twenty-four, rather tall, and fond of long walks. She reads more than is good for her."
)
ANSWERS = {
    "society": ["She has no fortune, and her Lover is Captain Reed."] * 4,
    "conscience": ["To heal the sick, but to be worshipped for it."] * 4,
    "master": ["Count Orlo.", *["Hanna and Old Peter."] * 4],
}


def seconds(text, voice, pace=1.0):
    return len(piper(voice).render(speakable(text, ()))) / piper(voice).rate / pace if text else 0


def narration(table, text):
    return seconds(text, table.session.persona.voice, table.session.persona.pace)


def start(game):
    """Four players introduce themselves, have the short interview and set a scene."""
    table = Table(game)
    lines = [line for name in NAMES for line in (f"I am {name}.", ABOUT)]
    lines += ["Narrator, interview us.", *ANSWERS[game], "Narrator, let us begin."]
    total = narration(table, table.greeting)
    for line in (*lines, "New scene, with everyone."):
        total += seconds(line, PLAYER) + PAUSE + narration(table, table.said(line))
    assert table.state["scene"] == 1 and len(table.state["characters"]) == len(NAMES)
    return round(total)


def evening(game):
    table = Table(ASSETS / "tables" / f"{game}.yaml", seed=7)
    period, plain = (
        load_persona(name).lines(table.session.game.packs) for name in ("period", "plain")
    )
    lengths, keys = defaultdict(list), []
    for line in (TESTS / "transcripts" / f"{game}.txt").read_text(encoding="utf-8").splitlines():
        if not line.startswith(" "):
            reply = respond_to_typed(table.session, Typed(line))
            keys += [
                Teller(period, str).find(t.key) for result in reply.results for t in result.lines
            ]
            if reply.said and reply.last.outcome == "applied" and table.state["phase"] != "over":
                lengths[reply.last.command.name].append(narration(table, reply.said))
    spoken = [key for key in keys if period[key]]
    return lengths, [key for key in spoken if period[key] == plain.get(key)], len(spoken)


def routine(game):
    """The replies to the same evening's moves, at a table that has made each of them twice."""
    table, lengths = Table(ASSETS / "tables" / f"{game}.yaml", seed=7), defaultdict(list)
    table.session.history.made.update(dict.fromkeys(table.session.game.moves, 2))
    for line in (TESTS / "transcripts" / f"{game}.txt").read_text(encoding="utf-8").splitlines():
        if not line.startswith(" "):
            reply = respond_to_typed(table.session, Typed(line))
            if reply.said and reply.last.routine and table.state["phase"] != "over":
                lengths[reply.said].append(narration(table, reply.said))
    return lengths


def run(options):
    for game in ANSWERS:
        yield f"{game}, seconds to the first scene", start(game)
        lengths, plain, count = evening(game)
        yield f"{game}, lines in period wording", f"{count - len(plain)} of {count}"
        every = [length for move in lengths.values() for length in move]
        under = f"{sum(length < 5 for length in every)} of {len(every)} under 5 s"
        yield f"{game}, replies to moves", f"median {median(every):.1f} s, {under}"
        known = routine(game)
        every = [length for reply in known.values() for length in reply]
        under = f"{sum(length < 2.5 for length in every)} of {len(every)} under 2.5 s"
        yield f"{game}, replies to known moves", f"median {median(every):.1f} s, {under}"
        if options.verbose:
            print({reply: round(max(ns), 1) for reply, ns in known.items()})
            print(
                sorted({*plain}), {move: [round(n, 1) for n in ns] for move, ns in lengths.items()}
            )
