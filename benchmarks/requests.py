"""Requests that people wrote for other assistants (CLINC150), each said to the narrator."""

from collections import Counter

from benchmarks.commands import TABLES
from narrator.messages import Typed
from narrator.session.responding import respond_to_typed
from tests.support.phrases import last_command, table
from tests.support.playing import open_game
from tests.support.public import SHARED_REQUESTS, requests


def changes_the_game(path, text):
    reader = table(path)[1]
    if not last_command(reader.read(text)):
        return False
    with open_game(path) as session:
        record = respond_to_typed(session, Typed(f"GM: {text}")).to_json()
    return record["outcome"] == "applied" and record["command"] != "note"


def run(options):
    counts, paths = Counter(), list(TABLES.values())
    for number, (words, intent) in enumerate(requests(options.data, options.part)):
        path, text = paths[number % len(paths)], f"Narrator, {words}"
        if wanted := SHARED_REQUESTS.get(intent):
            command = last_command(table(path)[1].read(text))
            wrong = not command or command.name != wanted
            counts.update({"shared": 1, "understood": not wrong})
        else:
            wrong = changes_the_game(path, text)
            counts.update({"others": 1, "changed the game": wrong})
        if wrong and options.verbose:
            command = last_command(table(path)[1].read(text))
            yield words, (intent, command and command.name)
    yield "counts", {key: int(count) for key, count in counts.items()}
