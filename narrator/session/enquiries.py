"""Gives a question to the table's own facts, where they answer it better than the reader can.

The reader knows wordings, but not that at this table somebody paints, or that the horses
were left at the ford.
"""

from contextlib import suppress
from dataclasses import replace

from narrator.grammar.meanings import stems, word_set
from narrator.grammar.tokens import words_of
from narrator.messages import UNCLEAR, Command, Said
from narrator.rules.answering import enquiry_of, found_by_its_words
from narrator.rules.questions import Missing, Refusal
from narrator.rules.turn import Turn
from narrator.session.context import declarations_of
from narrator.session.own_terms import ASK_ODDS, by_own_terms, guessed_from
from narrator.session.policy import is_sure
from narrator.session.session import Session

_ASK = "ask_fact"
_MISTAKEN_FOR = frozenset(
    (
        "explain",
        "help",
        "status",
        "whose_turn",
        "who_is_here",
        "privacy",
        "repeat",
        "ask_bag",
        ASK_ODDS,
        "suggest",
    )
)
_CHOOSE_FOR_THEMSELVES = ("describe", "ask_wants", "ask_attribute")
"""Their handlers choose among the facts, so that going ahead is better than asking."""


def reconsidered(session: Session, said: Said, heard: str) -> Said:
    command = said.command
    if command.name == "explain" and _points_back(text := command.slots.get("text", "")):
        return replace(said, command=_about_the_latest(session, command, text))
    if own := by_own_terms(session.game, session.names, command, heard):
        return replace(said, command=_of_the_roll_in_hand(session, own))
    if not (text := guessed_from(command, heard)):
        return said
    if command.name == _ASK or (
        command.name in _CHOOSE_FOR_THEMSELVES and command.slots.get("who")
    ):
        return replace(said, command=replace(command, doubt=0))
    question = Command(_ASK, {"text": text}, addressed=True, learned=True)
    with suppress(Missing, Refusal):
        if _is_for_the_facts(
            session,
            command,
            Turn(session.game, session.world, question, said.speaker),
            "?" in heard,
        ):
            return replace(said, command=question)
    if command.name == "explain" and stems(str(command.slots.get("topic", ""))) & stems(text):
        return replace(said, command=replace(command, doubt=0))
    return said


def _of_the_roll_in_hand(session: Session, command: Command) -> Command:
    """Odds that name no move are those of a move that is waiting for its dice or its choice."""
    if command.name != ASK_ODDS or "move" in command.slots:
        return command
    for opened in reversed(session.dialogue.questions):
        move = session.game.declarations.get(opened.question.command)
        if move and move.examples:
            waiting = Command(move.name, opened.question.slots).spoken_by(opened.speaker)
            return replace(command, slots={**command.slots, **waiting.slots, "move": move.name})
    return command


def _points_back(question: str) -> bool:
    """ "What does that mean for me?" names no topic, whichever the reader has guessed."""
    words = {*words_of(question)}
    asks_no_more = not stems(question) - stems(" ".join(word_set("meaning_words")))
    return asks_no_more and bool(words & word_set("back_words"))


def _about_the_latest(session: Session, command: Command, question: str) -> Command:
    if topic := session.dialogue.topic:
        return replace(command, slots={"topic": topic, "text": question}, doubt=0)
    return replace(command, name="status", slots={}, doubt=0)


def _is_for_the_facts(session: Session, guess: Command, question: Turn, has_mark: bool) -> bool:
    declared = declarations_of(session.game).get(guess.name)
    sure = guess.name != UNCLEAR and (guess.sure or is_sure(guess, declared))
    asked = enquiry_of(question)
    words = words_of(asked.text)
    asks = bool(word_set("asking_words") & {*words[:3]})
    if not (asks or has_mark) or (sure and guess.name not in _MISTAKEN_FOR):
        return False
    about_rules = guess.name == "explain" and bool(
        word_set("rule_words") & {*words} or not asked.people
    )
    if found_by_its_words(
        question, or_by_field=not (sure and (about_rules or guess.name == "suggest"))
    ):
        return True
    if guess.name == ASK_ODDS and not word_set("odds_words") & {*words}:
        return bool(asked.people) and not session.game.gather(
            lambda views: views.odds(session.world)
        )
    return (
        bool(asked.people)
        and not sure
        and guess.name in (UNCLEAR, "suggest", "whose_turn", "status")
    )
