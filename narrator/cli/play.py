"""`narrator play`: opens a game and connects it to the table."""

import logging
import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import ExitStack

from narrator.cli.options import chosen_settings
from narrator.cli.terminal import Transcript, echo_restored, read_keyboard, show_json
from narrator.errors import BadInputError, NarratorError
from narrator.games.catalogue import DEFAULT_GAME
from narrator.games.table.state import Table
from narrator.messages import line
from narrator.session.loop import Loop
from narrator.session.opening import greet, new_game, resumed_game
from narrator.session.session import Session
from narrator.session.table_file import empty_table, read_table

_log = logging.getLogger(__name__)


def _open_game(options: Namespace) -> Session:
    settings = chosen_settings(options)
    if options.resume is not None:
        session = resumed_game(options.resume, settings, options.seed)
        source, game = f"'{session.journal.name}'", session.table.game
    else:
        setup = (
            read_table(options.table)
            if options.table
            else empty_table(options.game or DEFAULT_GAME)
        )
        source, game = str(options.table), setup.world[Table].game
        title = options.name or (options.table.stem if options.table else options.game or "game")
        session = new_game(setup, title, settings, options.seed, dated=not options.name)
    if options.game not in (None, game):
        session.journal.close()
        raise BadInputError(
            f"{source} is a game of {game}, not {options.game}. Leave the game's name out."
        )
    return session


class _Wiring:
    """The sources and views of one run. Nothing starts until all of them have opened."""

    def __init__(self, options: Namespace, loop: Loop, closing: ExitStack) -> None:
        self.attend: Callable[[Session], None] = lambda session: None
        self.finish: Callable[[], None] = lambda: None
        self.sources: list[tuple[Callable[[], None], bool]] = []
        self.mute: Callable[[], None] | None = None
        self.live = not (options.text or options.audio)
        if self.live:
            from narrator.cli.live import Live

            live = closing.enter_context(Live(options, loop))
            self.attend, self.finish, self.mute = (
                live.listener.attend,
                live.finish,
                live.toggle_mute,
            )
            self.sources = [(source, False) for source in live.sources]
        else:
            self._connect_recorded(options, loop)
        if not options.audio:
            self.sources.append((lambda: read_keyboard(loop, self.mute), options.text))
        if options.page is not None:
            from narrator.page.server import Page

            page = Page(loop, options.page, self.mute)
            loop.views.append(page.show)
            self.sources.append((page.serve, False))
            print(f"The table page is at {page.address}", file=sys.stderr, flush=True)

    def _connect_recorded(self, options: Namespace, loop: Loop) -> None:
        if options.audio:
            from narrator.audio.recordings import check_recording
            from narrator.cli.listening import Listener

            for path in options.audio:
                check_recording(path)
            listener = Listener(options)
            self.attend = listener.attend
            self.sources.append((lambda: listener.play_files(options.audio, loop), True))
        if options.speak or options.speak_to:
            from narrator.cli.speaking import connect_voice

            connect_voice(options, loop, aloud=options.speak, live=False)


def play(options: Namespace) -> None:
    loop = Loop(_open_game(options), [show_json if options.json else Transcript()])
    with echo_restored(), ExitStack() as closing:
        closing.callback(lambda: loop.session.journal.close())
        wiring = _Wiring(options, loop, closing)
        wiring.attend(loop.session)
        loop.show(greet(loop.session, options.resume is not None, wiring.live, options.wait))
        for source, ends_play in wiring.sources:
            loop.start(source, ends_play)
        while True:
            reason = loop.run(until_game_ends=options.wait)
            if reason == "finished" or (reason == "quit" and not options.wait):
                break
            _change_game(options, loop, wiring, resuming=reason == "resume")
        wiring.finish()


def _change_game(options: Namespace, loop: Loop, wiring: _Wiring, resuming: bool) -> None:
    old = loop.session
    try:
        if resuming:
            new = resumed_game(old.journal.latest_other(), old.settings, options.seed)
        else:
            new = new_game(
                empty_table(options.game or DEFAULT_GAME), "game", old.settings, options.seed
            )
    except NarratorError as error:
        _log.error("%s", error)
        old.leaving = None
        loop.show(old.announce(line("resume_failed"), cue="refused"))
        return
    old.journal.close()
    wiring.attend(new)
    loop.switch_to(new)
    loop.show(greet(new, resuming, wiring.live, waiting=not resuming))
