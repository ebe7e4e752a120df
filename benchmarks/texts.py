"""Free text, such as a rumour or a note, which must be kept as it was given."""

from collections import Counter

from tests.support.phrases import FOLDERS, last_command, load, table

_EDGES = " .,!\"'“”"


def verdict(phrase):
    command = last_command(table(phrase.path)[1].read(phrase.text))
    if not command or command.name != phrase.command:
        return "not understood", command and command.name
    [(slot, wanted)] = phrase.slots.items()
    wanted, kept = (str(text).strip(_EDGES) for text in (wanted, command.slots.get(slot, "")))
    if kept == wanted or not kept:
        return "exact" if kept else "left to be asked for", kept
    return "with more words" if wanted in kept else "cut or changed", kept


def run(options):
    counts = Counter()
    for phrase in load(
        FOLDERS["report"] / ("free" if options.part == "report" else "tuning"), "texts"
    ):
        found, kept = verdict(phrase)
        counts[found] += 1
        if options.verbose and found != "exact":
            yield phrase.text, (found, kept, phrase.slots)
    yield "counts", dict(counts.most_common())
