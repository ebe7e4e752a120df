"""Ordinary talk as text, at 9,000 words an hour, at a table in the middle of play."""

from collections import Counter
from random import Random

from benchmarks.commands import TABLES
from narrator.messages import GM, Typed
from narrator.session.responding import respond_to_typed
from tests.support.playing import open_game
from tests.support.public import talk

MID_PLAY = {
    "society": [
        "Clara: I set the scene in the garden, with Miss Thornton and me.",
        "Clara: I give in to my Fault, Miss Thornton made me.",
    ],
    "conscience": ["Felix: New scene, with Hester and me.", "Felix: I draw from my bag."],
    "master": ["Bruno: I commit villainy."],
}
"""A phone is held, a draw is open, a conflict is pending: each lets in more moves."""
_TUNING_EVERY = 8


def false_moves(game, lines):
    """Each reply that the lines drew. Speakers take turns by chance, and a false move is undone."""
    random = Random(0)
    with open_game(TABLES[game]) as session:
        for line in MID_PLAY[game]:
            assert respond_to_typed(session, Typed(line)).last.outcome == "applied"
        steps, speakers = len(session.history.steps), [*session.table.names, GM, None]
        for line in lines:
            reply = respond_to_typed(session, Typed(line, random.choice(speakers)))
            if reply.said:
                yield reply
            for _ in session.history.steps[steps:]:
                session.travel(back=True)


def run(options):
    files = talk(options.data, options.part)
    for game in TABLES:
        for name, lines in files.items():
            lines = lines if options.part == "report" else lines[: len(lines) // _TUNING_EVERY]
            counts = Counter({"false moves": 0, "needless replies": 0})
            for reply in false_moves(game, lines):
                applied = any(result.outcome == "applied" for result in reply.results)
                counts["false moves" if applied else "needless replies"] += 1
                if options.verbose:
                    yield reply.heard, (reply.speaker, reply.said)
            yield (
                f"{game}, {name}",
                {"hours": round(len(" ".join(lines).split()) / 9000, 1), **counts},
            )
