"""Nothing that was announced is ever lost."""

import json
import os
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from dataclasses import fields, replace
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pytest

from narrator.errors import NarratorError
from narrator.rules.world import Event
from narrator.session.opening import resumed_game
from narrator.storage.saves import Journal, find_save, read_save
from narrator.storage.settings import Settings, load_settings
from tests.support.command import call, called_records
from tests.support.tables import BLAME, CLARA, JUDITH, NARRATOR, SOCIETY, TESTS, Table, run

RELEASES = TESTS / "releases"
posix = pytest.mark.skipif(os.name != "posix", reason="forks, signals or file size limits")

# Forks a narrator for each line of input, which spares a start-up each time. Each plays until killed.
KILLER = """
import itertools, os, random, signal, sys, time
from narrator.cli import run
from narrator.app.play import play
from tests.support.tables import Table
Table().say("New scene with everyone.")
Table.opened.pop().session.journal.close()
for delay in sys.stdin:
    moves, announcements = os.pipe(), os.pipe()
    os.write(moves[1], b"New scene with everyone.\\n" * 600)
    if not (child := os.fork()):
        sys.stdin, sys.stdout, sys.stderr = open(moves[0]), open(announcements[1], "w"), open(os.devnull, "w")
        os._exit(run(["play", "--resume", "--text", "--json"]))
    for descriptor in (moves[0], announcements[1]):
        os.close(descriptor)
    with open(announcements[0]) as said:
        first = said.readline() if float(delay) > 0.002 else ""
        time.sleep(float(delay))
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)
        os.close(moves[1])
        print((first + said.read()).count('"said"'), flush=True)
"""


def scenes_saved():
    return len(read_save(find_save(None)).entries) - 1


@posix
@pytest.mark.parametrize("kills", [20, pytest.param(200, marks=pytest.mark.slow)])
def test_killed_at_random_moments(kills):
    random, pipes = Random(kills), dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
    with subprocess.Popen(
        [sys.executable, "-c", KILLER], cwd=TESTS.parent, text=True, **pipes
    ) as killer:
        before = 1
        for _ in range(kills):
            print(random.uniform(0, 0.012), file=killer.stdin, flush=True)
            announced = int(killer.stdout.readline())
            saved = scenes_saved()
            assert saved - before in (announced, announced + 1)
            before = saved
        killer.stdin.close()
    assert before > kills
    assert (
        called_records("play", "--resume", "--text", lines=["Hello."])[0]["state"]["scene"]
        == before
    )


@posix
def test_each_disk_write_fails_in_turn(home):
    """The file size limit moves up half a page at a time, so each write is the first to fail."""
    import resource

    table, (_, hard), applied = Table(), resource.getrlimit(resource.RLIMIT_FSIZE), 0
    previous = signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    try:
        for refusals in count():
            resource.setrlimit(resource.RLIMIT_FSIZE, (2048 * refusals, hard))
            while (record := table.say("New scene with everyone."))["outcome"] == "applied":
                applied += 1
            resource.setrlimit(resource.RLIMIT_FSIZE, (hard, hard))
            assert "could not save" in record["said"] and table.state["scene"] == applied
            assert not applied or scenes_saved() == applied
            if applied > 8 and refusals > 15:
                break
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, (hard, hard))
        signal.signal(signal.SIGXFSZ, previous)
    assert table.resumed().state["scene"] == applied


def test_a_rule_that_raises_halfway_changes_nothing(monkeypatch):
    table = Table()
    game = table.session.game
    give_in = game.handlers["give_in"]
    monkeypatch.setitem(game.handlers, "give_in", lambda turn: (give_in(turn), 1 / 0))
    assert table.outcome("End of scene.", "Lydia: I display my Virtue.", BLAME) == "refused"
    assert table.state["custody"] == table.resumed().state["custody"] == {}


@pytest.mark.parametrize(
    ("move", "question", "answer"),
    [
        ("Judith: I take a respite.", "confide", "Clara: confide"),
        ("Clara: I return her phone.", "Which convention", "Clara: She has been waltzing."),
    ],
)
def test_an_open_question_is_asked_again_on_resuming(move, question, answer):
    table = Table()
    table.say(BLAME, move)
    table = table.resumed()
    assert question in table.greeting and "next scene belongs to Miss Ashworth" in table.greeting
    assert table.outcome(answer) == "applied"
    table.say(*["Narrator, undo"] * 3)
    assert len(table.session.history.steps) == 1


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data[: len(data) // 2],
        lambda data: b"<html>",
        lambda data: b"",
        lambda data: data.replace(b"fault_yielded", b"fault_yieldex"),
    ],
)
def test_a_damaged_save_is_named_and_left_and_blocks_no_other(damage, home):
    for name in ("good", "bad"):
        call("play", "--text", "--table", SOCIETY, "--name", name, lines=[BLAME])
    path = home / "games" / "bad.sqlite"
    path.write_bytes(damaged := damage(path.read_bytes()))
    assert "'bad' is damaged" in call("play", "--text", "--resume", status=2).stderr
    assert "good: society" in call("games").stdout
    assert called_records("play", "--text", "--resume", "good", lines=["Hello"])[0]["state"][
        "custody"
    ] == {JUDITH: CLARA}
    assert path.read_bytes() == damaged


@pytest.mark.parametrize("stored", ['[{"speak', "{}", "[3]", "null", b"\xff\xfe\xfd"])
def test_a_damaged_open_question_costs_only_the_question(stored):
    table = Table()
    table.say(BLAME, "Clara: I return her phone.")
    table.session.journal.close()
    with closing(sqlite3.connect(find_save(None))) as database, database:
        database.execute("UPDATE game SET open_questions = ?", (stored,))
    table = table.resumed()
    assert "Which convention" not in table.greeting and table.state["custody"] == {JUDITH: CLARA}


@posix
def test_litter_among_the_saves_is_passed_over(home):
    call("play", "--text", "--table", SOCIETY, "--name", "सीता", lines=[BLAME])
    (home / "games" / "._सीता.sqlite").write_bytes(b"\x00\x05\x16\x07")
    (home / "games" / "gone.sqlite").symlink_to(home / "unplugged")
    (home / "games" / "loop.sqlite").symlink_to("loop.sqlite")
    (home / "games" / "folder.sqlite").mkdir()
    assert [row.split(",")[0] for row in call("games").stdout.splitlines()] == ["सीता: society"]
    assert "is with Miss Ashworth" in call("play", "--text", "--resume").stdout
    call("play", "--text", "--table", SOCIETY, "--name", "gone", lines=[BLAME])
    assert (home / "games" / "gone.sqlite").is_symlink() and find_save(None).stem == "gone-2"


@posix
def test_escape_codes_inside_a_save_or_in_its_file_name_are_not_printed(home):
    call("play", "--text", "--table", SOCIETY, lines=[BLAME])
    with closing(sqlite3.connect(find_save(None))) as database, database:
        database.execute(r"UPDATE entries SET entry = replace(entry, 'Ash', 'Ash\u001b[2J\u009b')")
    find_save(None).rename(home / "games" / "a\x1b[2J.sqlite")
    for arguments in (["games"], ["chronicle"], ["play", "--text", "--resume"]):
        done = run(*arguments)
        assert "2J" in done.stdout and not set(done.stdout + done.stderr) & set("\x1b\x9b")


def test_a_save_from_a_later_release_is_refused(home):
    call("play", "--text", "--table", SOCIETY, lines=[BLAME])
    database = sqlite3.connect(find_save(None))
    database.execute("PRAGMA user_version = 99")
    database.close()
    assert "newer Narrator" in call("play", "--text", "--resume", status=2).stderr


@contextmanager
def running_after_a_move():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(
        [*NARRATOR, "play", "--text", "--json", "--table", SOCIETY], text=True, **pipes
    ) as narrator:
        print(BLAME, file=narrator.stdin, flush=True)
        narrator.stdout.readline()
        yield narrator


@posix
@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_one_narrator_to_a_game_and_it_stops_cleanly(stop):
    with running_after_a_move() as first:
        assert "Another narrator" in call("play", "--text", "--resume", status=1).stderr
        first.send_signal(signal.Signals[stop])
        assert first.wait(10) == 0 and "Traceback" not in first.stderr.read()
    assert "is with Miss Ashworth" in call("play", "--text", "--resume").stdout


@posix
@pytest.mark.parametrize("stop", ["SIGHUP", "SIGTERM", "SIGKILL"])
def test_however_it_is_stopped_the_save_is_one_whole_file(stop, home):
    with running_after_a_move() as narrator:
        narrator.send_signal(signal.Signals[stop])
        narrator.wait(10)
    assert list(home.glob("games/*.sqlite*")) == [find_save(None)]
    shutil.copy(find_save(None), home / "games" / "copy.sqlite")
    assert "is with Miss Ashworth" in call("play", "--text", "--resume", "copy").stdout


def crashed_with_a_log(home):
    """A save as an earlier release left it when killed: its last move is only in the log."""
    call("play", "--text", "--table", SOCIETY, "--name", "live", lines=[BLAME])
    with closing(sqlite3.connect(live := find_save(None))) as database:
        database.execute("PRAGMA journal_mode = WAL")
        with database:
            database.execute(
                "INSERT INTO entries (entry) VALUES (?)", [json.dumps({"kind": "undo"})]
            )
        for ending in ("", "-wal", "-shm"):
            shutil.copy(f"{live}{ending}", home / "games" / f"old.sqlite{ending}")
    return home / "games" / "old.sqlite"


def test_a_new_game_holds_nothing_of_a_deleted_one_of_the_same_name(home):
    (path := crashed_with_a_log(home)).unlink()
    call("play", "--text", "--table", SOCIETY, "--name", "old", lines=["New scene with everyone."])
    assert [entry.kind for entry in read_save(path).entries] == ["setup", "move"]
    assert "fault_yielded" not in str(read_save(path))


def test_an_earlier_releases_log_is_folded_into_its_save(home):
    path = crashed_with_a_log(home)
    call("play", "--text", "--resume", "old", lines=["New scene with everyone."])
    assert [entry.kind for entry in read_save(path).entries] == ["setup", "move", "undo", "move"]
    assert list(home.glob("games/old.sqlite*")) == [path]


@contextmanager
def read_only(folder):
    folder.chmod(0o555)
    user = os.geteuid()
    os.seteuid(user or 65534)  # nothing is read-only to root
    try:
        yield
    finally:
        os.seteuid(user)
        folder.chmod(0o755)


@contextmanager
def full(folder):
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@posix
@pytest.mark.parametrize(("fault", "cause"), [(read_only, "read-only"), (full, "disk is full")])
def test_a_folder_that_cannot_be_written_is_named_and_no_save_is_called_damaged(fault, cause):
    call("play", "--text", "--table", SOCIETY, lines=[BLAME])
    with TemporaryDirectory() as scratch:
        new = Path(shutil.copy(find_save(None), scratch))
        old = Path(shutil.copy(RELEASES / "format2" / "games" / "society.sqlite", scratch))
        new.chmod(0o644)
        with fault(Path(scratch)):
            assert len(read_save(new).entries) == 2
            for opening in (lambda: read_save(old), lambda: Journal(old), lambda: Journal(new)):
                with pytest.raises(NarratorError, match=cause):
                    opening()
        assert read_save(old).entries


def test_a_box_that_waits_offers_the_last_game_and_waits_again():
    call("play", "--text", "--table", SOCIETY, lines=[BLAME])
    lines = [
        "Anna Bell",
        "Narrator, resume",
        "Narrator, end the game",
        "Narrator, play Master",
        "Narrator, add Grub",
    ]
    printed = call("play", "--text", "--wait", lines=lines).stdout
    assert printed.count("For your last game") == 2 and "Anna Bell." not in printed
    assert "is with Miss Ashworth" in printed and "Grub: Self-loathing 2" in printed


def opened(release, home):
    """Each game of a release, checked against what that release said of it."""
    shutil.copytree(RELEASES / release, home)
    tables = {}
    for name, expected in json.loads((home / "expected.json").read_bytes()).items():
        table = tables[name] = Table(session=resumed_game(name, Settings()))
        assert {key: table.state[key] for key in expected} == expected
    return tables


@pytest.mark.parametrize("release", sorted(path.name for path in RELEASES.iterdir()))
def test_every_released_format_opens_whole(release, home):
    for table in opened(release, home).values():
        assert table.outcome("/undo") == "applied"
        assert table.resumed().state == table.state
    assert replace(load_settings(), voice="") == Settings("plain", 0.49, 1.15, reminders=True)
    butler = str(RELEASES / "format1" / "personas" / "butler")
    for path in (home / "tables").iterdir():
        assert Table(path).state["phase"] == "between"
        assert Table(path, persona=butler).greeting.startswith("Ahem")


def test_format_2_keeps_what_outlasts_an_undo(home):
    table = opened("format2", home)["society"]
    assert "Which convention" in table.greeting
    assert "owes Miss Thornton fifty pounds" in table.said("Jeeves, read the notes")
    assert "spiders" in table.said("Jeeves, what are we avoiding?")
    for game in (table, Table(home / "tables" / "society.yaml")):
        assert game.say("Judith: Fetch my salts.")["command"] == "respite"
        assert game.say("Jeeves, status")["command"] == "status"
    assert load_settings().voice == "en_US-john-medium"


@pytest.mark.parametrize("kind", Event.by_kind)
def test_every_event_survives_the_journal(kind):
    event = Event.by_kind[kind](*((n, (n,)) for n, _ in enumerate(fields(Event.by_kind[kind]))))
    assert Event.from_json(json.loads(json.dumps(event.to_json()))) == event


@pytest.mark.parametrize("word", ["speaker", "ask.", "command", "values", "map", "slots"])
def test_an_open_question_with_a_damaged_field_is_dropped(word):
    table = Table()
    table.say(BLAME, "Clara: I return her phone.")
    table.session.journal.close()
    with closing(sqlite3.connect(find_save(None))) as database, database:
        database.execute("UPDATE game SET open_questions = replace(open_questions, ?, 'x')", [word])
    table = table.resumed()
    assert "convention?" not in table.greeting and table.state["custody"] == {JUDITH: CLARA}


def test_format_3_keeps_words_absence_and_understudies(home):
    tables = opened("format3", home)
    story = call("chronicle", "society").stdout
    assert "I pocket the forks" in story and "The chandelier falls on the trifle" in story
    assert tables["society"].greeting.endswith("Is Miss Kingsley back with us?")
    assert "Hester" in tables["practice"].said("End of scene.")
    assert tables["master"].say("GM: The town got two.")["state"]["conflict"] is None
