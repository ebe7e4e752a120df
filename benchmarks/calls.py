"""The GM's calls for rolls in real people's play, followed from a game file alone."""

from collections import Counter, defaultdict

from narrator.messages import Typed
from narrator.session.responding import respond
from tests.support.phrases import ROOT
from tests.support.playing import open_game
from tests.support.public import talk

FOLDER = ROOT / "benchmarks" / "games" / "calls"


def run(options):
    """The transcript names no speakers, so a call counts if it is applied or asked about."""
    called, counts = defaultdict(set), Counter()
    for row in (FOLDER / "lines.tsv").read_text().splitlines():
        number, move = row.split("\t")
        called[int(number)].add(move)
    first = len(talk(options.data, "tuning")["crd3"]) + 1
    with open_game(FOLDER / "table.yaml") as session:
        moves = {d.name for d in session.game.declarations.values() if d.examples}
        for number, text in enumerate(talk(options.data, "report")["crd3"], first):
            reply = respond(session, Typed(text)).to_json()
            heard = {r["command"]: r["outcome"] for r in reply["moves"] if r["command"] in moves}
            counts.update({"lines": 1, "calls": len(called[number])})
            for move, outcome in heard.items():
                counts[f"{'call' if move in called[number] else 'talk'} {outcome}"] += 1
            counts["other replies"] += bool(reply["said"] and not heard)
            if options.verbose and (reply["said"] or called[number]):
                print(number, called[number], heard, text[-100:], "|", reply["said"][:60])
            if reply["outcome"] == "asked":  # nobody in the transcript will answer
                respond(session, Typed("Narrator, never mind"))
    yield "crd3", dict(sorted(counts.items()))
