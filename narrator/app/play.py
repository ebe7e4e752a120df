"""`narrator play`: opens a game and connects it to the table."""

import logging
from argparse import Namespace
from contextlib import ExitStack

from narrator.app.options import chosen_settings, wake_word
from narrator.app.wiring import Wiring
from narrator.errors import BadInputError, NarratorError
from narrator.games.catalogue import DEFAULT_GAME, find_game
from narrator.language.reader import reader_for
from narrator.messages import line
from narrator.rules.table import Table
from narrator.session.loop import Loop
from narrator.session.opening import greet, new_game, resumed_game
from narrator.session.session import Session
from narrator.storage.table_file import Setup, empty_table, read_table
from narrator.views.terminal import Transcript, echo_restored, show_json

_log = logging.getLogger(__name__)


def _empty_table(options: Namespace) -> Setup:
    try:
        name, written = find_game(options.game or DEFAULT_GAME)
    except LookupError as problem:
        raise BadInputError(f"narrator play: {problem}") from None
    return empty_table(name, written=written)


def _game_if_readable(options: Namespace) -> str | None:
    """A save holds its own rules, so it does not matter if their file has since been spoilt."""
    try:
        return _empty_table(options).world[Table].game if options.game else None
    except BadInputError as fault:
        _log.warning("%s\nGoing on with the saved game as it was.", fault)
        return None


def _open_game(options: Namespace) -> Session:
    settings, name = chosen_settings(options), wake_word(options)
    if options.resume is not None:
        wanted = _game_if_readable(options)
        session = resumed_game(options.resume, settings, options.seed)
        source, game = f"'{session.journal.name}'", session.table.game
    else:
        asked_for = _empty_table(options)
        wanted = asked_for.world[Table].game if options.game else None
        setup = read_table(options.table) if options.table else asked_for
        source, game = str(options.table), setup.world[Table].game
        title = options.name or (options.table.stem if options.table else wanted or "game")
        session = new_game(setup, title, settings, options.seed, dated=not options.name)
    if wanted not in (None, game):
        session.journal.close()
        raise BadInputError(
            f"{source} is a game of {game}, not {options.game}. Leave the game's name out."
        )
    session.answer_to(name)
    return session


def play(options: Namespace) -> None:
    loop = Loop(_open_game(options), [show_json if options.json else Transcript()])
    with echo_restored(), ExitStack() as closing:
        closing.callback(lambda: loop.session.journal.close())
        wiring = Wiring(options, loop, closing)
        wiring.attend(loop.session)
        reader_for(loop.context.vocabulary)  # so that the first move does not wait for it
        loop.show(greet(loop.session, options.resume is not None, wiring.live, options.wait))
        wiring.start()
        while True:
            reason = loop.run(until_game_ends=options.wait)
            if reason == "finished" or (reason == "quit" and not options.wait):
                break
            _change_game(options, loop, wiring, resuming=reason == "resume")
        wiring.finish()


def _change_game(options: Namespace, loop: Loop, wiring: Wiring, resuming: bool) -> None:
    old = loop.session
    try:
        if resuming:
            new = resumed_game(old.journal.latest_other(), old.settings, options.seed)
        else:
            new = new_game(_empty_table(options), "game", old.settings, options.seed)
    except NarratorError as error:
        _log.error("%s", error)
        loop.show(old.announce(line("resume_failed"), cue="refused"))
        return
    old.journal.close()
    new.take_over_from(old)
    wiring.attend(new)
    loop.switch_to(new)
    loop.show(greet(new, resuming, wiring.live, waiting=not resuming))
