"""What the other threads may know of a game."""

from functools import cache, lru_cache
from pathlib import Path

from narrator.games.catalogue import TITLES, game_of
from narrator.grammar.meanings import telling
from narrator.grammar.tokens import words_of
from narrator.messages import GM, UNASKED, Context, Declaration, Expected, Vocabulary
from narrator.paths import GRAMMARS, pack_files
from narrator.rules.game import Game
from narrator.rules.lexicon import phrases_of, wake_word_of
from narrator.rules.table import Table
from narrator.rules.world import World
from narrator.session.answers import REPLIES
from narrator.session.controls import DECLARED
from narrator.session.session import Session


@cache
def declarations_of(game: Game) -> dict[str, Declaration]:
    return game.declarations | {declared.name: declared for declared in (*DECLARED, *REPLIES)}


@cache
def _grammars(game: Game) -> tuple[Path, ...]:
    return tuple(
        path for data, name in game.packs for path in pack_files(data / GRAMMARS.name, name)
    )


def vocabulary_of(world: World, wake_word: str = "") -> Vocabulary:
    game = game_of(world)
    return Vocabulary(
        _grammars(game),
        tuple(declarations_of(game).values()),
        game.people(world),
        TITLES,
        tuple(name for _, name in game.packs),
        wake_word or wake_word_of(world),
        phrases_of(world),
        tuple(
            (declared.name, _telling(character.details[declared.on_the_sheet]))
            for declared in game.declarations.values()
            for character in (world[Table].players if declared.on_the_sheet else ())
            if declared.on_the_sheet in character.details
        ),
        tuple(
            (name, words, value)
            for rules in game.rules
            for name, values in rules.lists.items()
            for words, value in values.items()
        ),
    )


@lru_cache(maxsize=64)
def _telling(detail: str) -> frozenset[str]:
    return telling(words_of(detail))


def expected_from(session: Session, speaker: str | None) -> tuple[Expected, ...]:
    """The replies that would count. Set-up listens for newcomers after it has ceased to ask."""
    gathering = session.table.phase == "setup" and not session.dialogue.waiting
    expected = session.dialogue.expected_from(speaker)
    asks_no_words = all(reply.kind == "yes_no" for reply in expected)
    return expected + (UNASKED,) * (gathering and asks_no_words)


def context_of(session: Session) -> Context:
    dialogue = session.dialogue
    return Context(
        vocabulary_of(session.world, session.dialogue.wake_word),
        expected_from(session, None),
        {session.voice_key(name): name for name in (*session.table.names, GM)},
        wants_a_secret=any(o.question.secret and o.owed for o in dialogue.questions),
        addressed=next((n for _, turn in dialogue.tracker.turns[-1:] for n in turn.named), None),
        gathering=session.table.phase == "setup",
        awaits_a_pause=bool(dialogue.tracker.at_a_pause()[1]),
        asked=next((name for o in dialogue.fresh for name in o.asked_of[:1]), None),
    )
