"""The narrator accounts for what it heard and what it did. None of it is saved."""

from narrator.grammar.tokens import words_of
from narrator.grammar.word_lists import phrases
from narrator.messages import Line, Named, Said, line
from narrator.rules.declaring import query
from narrator.session.dialogue import Exchange
from narrator.session.results import Result, answer_with
from narrator.session.session import Session
from narrator.session.voices import called


def _account(session: Session, exchange: Exchange) -> list[Line]:
    if exchange.words is None:
        return [line("heard.secret")]
    who = called(exchange.speaker) if exchange.speaker else line("word.somebody")
    heard = line("heard", who=who, words=exchange.words)
    if not (command := exchange.command):
        return [heard, line("taken_for.talk")]
    known = {person.name for person in session.people}
    names = [Named(value) for value in command.slots.values() if str(value) in known]
    key = f"taken_for.{exchange.outcome}" + ".named" * bool(names)
    return [heard, line(key, move=line(f"move.{command.name}"), names=names)]


def _heard(session: Session, said: Said) -> Result:
    last = session.dialogue.last_heard
    return answer_with(*_account(session, last) if last else [line("heard.nothing")])


def _why(session: Session, said: Said) -> Result:
    """ "Why didn't you…?" is about the last words, and any other "why" about its last deed."""
    if phrases("omitting").within(words_of(said.command.slots.get("text", ""))):
        return _heard(session, said)
    last = session.dialogue.last_heeded
    return answer_with(*_account(session, last) if last else [line("heeded.nothing")])


CONTROLS = {
    query("ask_heard", "what did you just hear?"): _heard,
    query("ask_why", "why did you do that?", text="text"): _why,
    # It comes this far only if neither its own words nor the talk before them hold a move.
    query("missed", "you missed one", text="text"): lambda session, said: answer_with(
        line("missed.which")
    ),
}
