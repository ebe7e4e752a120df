"""The `narrator` command."""

import argparse
import gc
import logging
import os
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from ipaddress import ip_address
from pathlib import Path
from typing import NoReturn

from narrator import __version__
from narrator.errors import NarratorError
from narrator.games.catalogue import GAMES, SHIPPED
from narrator.recognition.recogniser import ENGINES
from narrator.storage.home import table_named
from narrator.views.plain_text import PlainFormatter, prepare_streams

_log = logging.getLogger("narrator")
DEFAULT_PORT = 8013
OBJECTS_BETWEEN_COLLECTIONS = 20_000
"""Loading a grammar or a game makes many objects and no garbage."""
_ONLY_WITH = {"certificate": "share", "certificate_key": "certificate", "revoke": "share"}


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65_535:
        raise argparse.ArgumentTypeError(f"'{text}' is not a port from 0 to 65535")
    return int(text)


def _address(text: str) -> str:
    """Only a number will do, since looking up a name would send it to the network."""
    if not text:
        return ""
    try:
        address = ip_address("127.0.0.1" if text == "localhost" else text.strip("[]"))
    except ValueError:
        raise argparse.ArgumentTypeError(
            f"'{text}' is not an address of this machine, such as 192.168.1.20"
        ) from None
    if address.version == 6 and address.is_link_local:
        raise argparse.ArgumentTypeError(f"no browser can open the link-local address '{text}'")
    return str(address)


def _parser() -> argparse.ArgumentParser:
    hearing = argparse.ArgumentParser(add_help=False)
    hearing.add_argument("--engine", choices=ENGINES, default=ENGINES[0], help="the recogniser")
    hearing.add_argument("--model", metavar="NAME_OR_FOLDER", help="its model")
    persona = argparse.ArgumentParser(add_help=False)
    persona.add_argument("--persona", metavar="NAME_OR_FOLDER", help="period, plain, or your own")
    speaking = argparse.ArgumentParser(add_help=False, parents=[persona])
    speaking.add_argument("--voice", metavar="NAME", help="a Piper voice, or its .onnx file")
    speaking.add_argument("--speak-to", type=Path, metavar="FILE.wav", help="write the voice here")
    speaking.add_argument("--output-device", metavar="DEVICE", help="a name, or part of one")
    microphone = argparse.ArgumentParser(add_help=False)
    microphone.add_argument("--input-device", metavar="DEVICE", help="a name, or part of one")
    microphone.add_argument(
        "--seat",
        action="append",
        default=[],
        metavar="NAME=SOURCE",
        help="a player's own microphone: a channel, a device, or DEVICE@CHANNEL",
    )
    microphone.add_argument(
        "--speaker",
        action="append",
        default=[],
        metavar="ADDRESS",
        help="a smart speaker: wyoming://HOST[:PORT] or esphome://HOST[:PORT]",
    )
    microphone.add_argument(
        "--speaker-key-file", type=Path, metavar="FILE", help="an ESPHome speaker's encryption key"
    )
    table = argparse.ArgumentParser(add_help=False)
    table.add_argument("--json", action="store_true", help="one JSON object for each utterance")
    table.add_argument("--seed", type=int, metavar="N", help="fix every draw and roll")
    voices = argparse.ArgumentParser(add_help=False)
    voices.add_argument(
        "--voices", type=Path, metavar="DIR", help="enrol speakers from DIR/<name>/"
    )
    waking = argparse.ArgumentParser(add_help=False)
    waking.add_argument("--wake-word", metavar="WORD", help="the narrator's name, for this run")

    parser = argparse.ArgumentParser(
        "narrator", description="An offline voice companion for story games."
    )
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(
        name: str, runs: str, purpose: str, *parents: argparse.ArgumentParser
    ) -> argparse.ArgumentParser:
        added = commands.add_parser(name, parents=parents, help=purpose, description=purpose)
        added.set_defaults(runs=runs)
        return added

    play = command(
        "play", "play", "play a game", hearing, speaking, microphone, table, voices, waking
    )
    play.add_argument(
        "game",
        nargs="?",
        metavar="GAME",
        help=f"a game file, or one of {', '.join((*GAMES, *SHIPPED))} (default: society)",
    )
    start = play.add_mutually_exclusive_group()
    start.add_argument(
        "--table",
        type=table_named,
        metavar="FILE",
        help="a table file or a saved table's name, in place of spoken set-up",
    )
    start.add_argument(
        "--resume", nargs="?", const="", metavar="NAME", help="the latest game, or this one"
    )
    start.add_argument(
        "--wait", action="store_true", help="wait to be asked for a game, and again after each"
    )
    source = play.add_mutually_exclusive_group()
    source.add_argument("--text", action="store_true", help="type, one utterance a line")
    source.add_argument("--audio", type=Path, nargs="+", metavar="FILE", help="hear recordings")
    play.add_argument("--speak", action="store_true", help="speak with --text or --audio too")
    play.add_argument(
        "--page",
        type=_port,
        nargs="?",
        const=DEFAULT_PORT,
        metavar="PORT",
        help="serve the table page",
    )
    play.add_argument(
        "--share",
        type=_address,
        nargs="?",
        const="",
        metavar="ADDRESS",
        help="serve the page to the devices in the room (default: on the local network)",
    )
    play.add_argument(
        "--certificate", type=Path, metavar="FILE", help="with --share: one of your own, in PEM"
    )
    play.add_argument(
        "--certificate-key", type=Path, metavar="FILE", help="its private key, if that is apart"
    )
    play.add_argument(
        "--revoke", action="store_true", help="with --share: replace the links, and free each seat"
    )
    play.add_argument("--name", help="what to call a new game's save")
    play.add_argument("--reminders", action="store_true", help="speak up about missing honorifics")
    play.add_argument(
        "--wake-word-only", action="store_true", help="moves too must begin with the wake word"
    )
    # These abbreviations would otherwise be ambiguous with --wake-word.
    shortened = ["--wake-word"[:length] for length in range(len("--wak"), len("--wake-word"))]
    play.add_argument(
        *shortened, dest="wake_word_only", action="store_true", help=argparse.SUPPRESS
    )

    hear = command("hear", "hear", "show what would be understood", hearing, table, voices, waking)
    known = hear.add_mutually_exclusive_group(required=True)
    known.add_argument(
        "--table", type=table_named, metavar="FILE", help="a table file or a saved table's name"
    )
    known.add_argument("--grammar", type=Path, metavar="FILE", help="any hassil sentence file")
    hear.add_argument("--text", action="store_true", help="read lines from standard input")
    hear.add_argument("files", type=Path, nargs="*", metavar="FILE", help="recordings")

    command("say", "speaking:say", "speak one line", speaking).add_argument("text")
    command("demo", "demo", "hear a short scene with synthetic players", hearing, speaking, table)
    doctor = command(
        "doctor", "doctor", "fetch the models and check the devices", hearing, speaking, microphone
    )
    doctor.add_argument(
        "--seats", type=int, metavar="N", help="seats to check (default: 4 at a terminal, else 0)"
    )
    command("check", "check", "check game files and table files").add_argument(
        "files", type=table_named, nargs="+", metavar="FILE"
    )
    command("games", "records:games", "list the saved games")
    chronicle = command("chronicle", "records:chronicle", "write a game out in Markdown", persona)
    chronicle.add_argument("name", nargs="?", help="default: the latest")
    forget = command("forget", "records:forget", "delete voice prints")
    forget.add_argument("name", nargs="?", help="default: those of every game")
    return parser


def parse(arguments: Sequence[str] | None) -> argparse.Namespace:
    parser = _parser()
    options = parser.parse_args(arguments)
    for flag, needs in _ONLY_WITH.items():
        if getattr(options, flag, None) and getattr(options, needs) is None:
            parser.error(f"--{flag.replace('_', '-')} needs --{needs}")
    if getattr(options, "share", None) is not None and options.page is None:
        options.page = DEFAULT_PORT
    return options


def run(arguments: Sequence[str] | None = None) -> int:
    options = parse(arguments)
    module, _, function = options.runs.partition(":")
    try:
        # Imported on demand, so that typed play never pays for the audio libraries.
        status: int | None = getattr(import_module(f"narrator.app.{module}"), function or module)(
            options
        )
    except NarratorError as error:
        _log.error("%s", error)
        return error.exit_status
    except (KeyboardInterrupt, BrokenPipeError):
        return 0
    except OSError as error:
        _log.error("%s", error)
        return 1
    return status or 0


def main() -> NoReturn:
    prepare_streams()
    handler = logging.StreamHandler()
    handler.setFormatter(PlainFormatter())
    _log.addHandler(handler)
    _log.setLevel(logging.INFO)
    _log.propagate = False
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # its idle threads spin
    os.environ["PYTHON_COLORS"] = "0"  # or argparse colours the help, from Python 3.14
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    for stop in signal.Signals:  # nohup leaves SIGHUP ignored, and Windows has none
        if stop.name in ("SIGTERM", "SIGHUP") and signal.getsignal(stop) is not signal.SIG_IGN:
            signal.signal(stop, signal.default_int_handler)
    try:
        status = run()
    except SystemExit as leaving:  # argparse's, after the help or a wrong call
        status = int(leaving.code or 0)
    with suppress(OSError):
        sys.stdout.flush()
    # The game is closed by now. A normal exit would wait for, or tear down, a model in mid-run.
    os._exit(status)
