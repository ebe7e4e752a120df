"""Starts or resumes a game, and greets the table."""

import secrets
from pathlib import Path

from narrator.games.catalogue import GAMES, SHIPPED, title_of
from narrator.messages import line
from narrator.rules.interview import name_question
from narrator.session.chronicling import keeping
from narrator.session.dialogue import Open
from narrator.session.recap import previously, status
from narrator.session.results import Reply
from narrator.session.session import Session
from narrator.session.voices import invitation
from narrator.storage.saves import Entry, Journal, Saved, find_save, list_saves
from narrator.storage.settings import Settings
from narrator.storage.table_file import Setup


def first_entries(setup: Setup, seed: int) -> Saved:
    return Saved(seed, [Entry("setup", [event.to_json() for event in setup.events])])


def new_game(
    setup: Setup, title: str, settings: Settings, seed: int | None, dated: bool = True
) -> Session:
    start = first_entries(setup, secrets.randbits(63) if seed is None else seed)
    return _opened(Journal.new(title, start, dated), settings, seed)


def resumed_game(name: str | None, settings: Settings, seed: int | None = None) -> Session:
    path: Path = find_save(name)
    return _opened(Journal(path), settings, seed)


def _opened(journal: Journal, settings: Settings, seed: int | None) -> Session:
    try:
        return Session(journal, settings, seed)
    except BaseException:
        journal.close()
        raise


def greet(
    session: Session, resumed: bool, invite_voices: bool = False, waiting: bool = False
) -> Reply:
    table = session.table
    title = line(f"title.{table.game}")
    if waiting:
        session.wait_for_a_game()
        first, *others = map(title_of, (*GAMES, *SHIPPED))
        key = "greeting.waiting" + (".saved" if list_saves() else "")
        return session.announce(line(key, first=first, others=others))
    if resumed:
        lines = [line("greeting.resumed", game=title), *previously(session), *status(session)]
    elif table.phase == "setup":
        lines = [line("greeting.setup", game=title)]
    else:
        lines = [
            line("greeting", game=title, players=table.names, first=table.name(table.order[0]))
        ]
        for character in table.players:
            lines += session.ears.warnings_about(character, table, session.names)
    lines += () if resumed else keeping(session)
    questions = session.reopen_questions()
    if table.phase == "setup" and not questions:
        questions = [session.ask(Open(name_question(first=not table.players)))]
    elif invite_voices and not questions and table.phase != "over":
        questions = invitation(session, "voices.invitation")
    return session.announce(*lines, *questions)
