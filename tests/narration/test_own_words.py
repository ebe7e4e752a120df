"""Tidying what was said, and fitting details of any shape into the chronicle."""

import json
import re
from random import Random

import pytest

from narrator.grammar.storytelling import Sieve, fluent, rules_talk
from narrator.grammar.tokens import words_of
from narrator.paths import GRAMMARS
from narrator.views.chronicle import chronicle
from tests.support.sampling import seeds
from tests.support.tables import Table, table_file

SIEVE = Sieve(rules_talk(("table", "society")), frozenset({"ada", "vane", "bea", "holt"}))


@pytest.mark.parametrize(
    ("said", "told"),
    [
        ("I give in to my Fault, Miss Holt made me.", ""),
        ("Okay, yeah, is that my Fault? Fine, I do it.", ""),
        (
            "Um, I just, like, tip the soup over him. Phone, please.",
            "I just tip the soup over him.",
        ),
        ("I give, I give him the, the letter. That's my Virtue.", "I give him the letter."),
        ("I display my Virtue by nursing Mr. Ferris.", "By nursing Mr. Ferris."),
        ("Miss Vane gives in to her Fault and eats the cake", "Miss Vane eats the cake."),
        (
            "I take a respite in the conservatory with a compress.",
            "In the conservatory with a compress.",
        ),
        ("i give in to my fault i pocket the spoons", "I pocket the spoons."),
        (
            "um i give in to my fault and i pocket the spoons miss holt made me",
            "I pocket the spoons.",
        ),
        ("I throw the wine, no wait, the tea.", "I throw the tea."),
        ("I tell him who I am, I spit on his boots!", "I tell him who I am, I spit on his boots!"),
        (
            'I say, "Is it my fault? Well, is it?" and leave.',
            'I say, "Is it my fault? Well, is it?" and leave.',
        ),
        ("I like him, and I pay £1,000 for Mei Mei.", "I like him, and I pay £1,000 for Mei Mei."),
    ],
)
def test_the_story_is_what_is_left(said, told):
    assert SIEVE.story(said) == told


@pytest.mark.parametrize("seed", seeds(3))
def test_tidying_any_talk_invents_no_word(seed):
    random = Random(seed)
    evening = random.choice(sorted((GRAMMARS / "evenings").glob("*.txt")))
    lines = evening.read_text(encoding="utf-8").splitlines()
    scraps = [
        "um",
        ",",
        "...",
        '"',
        "like",
        "no wait",
        "I",
        "?",
        "—",
        "and",
        "'",
        "\0",
        "🙈",
        ".",
        "Fault",
    ]
    lines += (" ".join(random.choices(scraps, k=random.randint(0, 9))) for _ in range(500))
    for line in lines:
        assert {*words_of(f"{SIEVE.story(line)} {fluent(line)}")} <= {
            *words_of(line),
            "or",
            "rather",
        }


def test_no_verb_is_taken_for_a_thing_that_is_wished_for_or_possessed():
    sheet = {
        "name": "Ilka",
        "dark_desire": "smuggle medicine to the poor",
        "noble_aspiration": "fair play",
    }
    table = Table(table_file(json.dumps({"game": "conscience", "characters": [sheet]})))
    table.say("New scene with Ilka.")
    story = chronicle(table.session.journal.path, table.session.persona)
    assert '"smuggle medicine to the poor"' in story and "the wish for fair play" in story
    assert story.count("smuggle") == 1


def story_of(persona, **details):
    sheets = [{"name": "Ada Vane", "lover": "Mr. Ferris", **details}, {"name": "Bea Holt"}]
    table = Table(
        table_file(json.dumps({"game": "society", "characters": sheets})), persona=persona
    )
    table.say("Ada: I give in to my Fault, Miss Holt made me.", "Mark a plot point for Miss Vane.")
    return chronicle(table.session.journal.path, table.session.persona)


@pytest.mark.parametrize("persona", ["period", "plain"])
@pytest.mark.parametrize(
    ("reason", "told"),
    [
        ("because of her debts", "because of her debts."),
        ("of her debts", "because of her debts."),
        ("Owing to her debts.", "because of her debts."),
        ("her family made its money in soap", '"her family made its money in soap".'),
        ("She was engaged. He drowned.", '"She was engaged. He drowned."'),
        ("who would have her?", '"who would have her?"'),
    ],
)
def test_a_reason_is_fitted_or_quoted(reason, told, persona):
    assert told in story_of(persona, unmarried_because=reason)


@pytest.mark.parametrize("persona", ["period", "plain"])
@pytest.mark.parametrize(
    "point", ["he walks her home", "the carriage overturns", "dancing", "I say no"]
)
def test_a_plot_point_that_is_no_plain_thing_is_quoted(point, persona):
    story = story_of(persona, plot_points=[point, point, "a ball"])
    assert len(re.findall(f': "{point}"\\.', story)) == story.count(point) == 2
