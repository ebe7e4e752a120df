import re

import pytest

from narrator.grammar.phrasing import as_clause, as_longing, as_object, as_possession
from narrator.messages import Command, Said
from tests.support.tables import CONSCIENCE, MASTER, SOCIETY, Table

KINDS = [
    *((SOCIETY, kind) for kind in ("rumour", "convention", "scene", "push", "name")),
    *((CONSCIENCE, kind) for kind in ("scene", "push", "name")),
    *((MASTER, kind) for kind in ("command", "scene", "push", "name")),
]


def ideas(table, kind, count):
    for _ in range(count):
        [*_, told] = table.session.play(Said(Command("suggest", {"kind": kind}))).lines
        yield told.values["idea"], table.session.teller().tell([told])


@pytest.mark.parametrize(("path", "kind"), KINDS, ids=lambda value: getattr(value, "stem", value))
def test_no_idea_comes_twice_even_after_a_resume(path, kind):
    table = Table(path)
    heard = [*ideas(table, kind, 9), *ideas(table.resumed(), kind, 9)]
    assert len({idea for idea, _ in heard}) == 18
    assert not any(re.search(r"[{}]|  |\b(\w+) \1\b", said) for _, said in heard)


def test_a_topic_that_is_ruled_out_is_in_no_idea():
    def near_death(table):
        texts = [idea for kind in ("command", "scene") for idea, _ in ideas(table, kind, 30)]
        return [text for text in texts if re.search("funeral|buried", text)]

    assert near_death(Table(MASTER))
    table = Table(MASTER)
    table.say("Narrator, avoid death")
    assert not near_death(table)


@pytest.mark.parametrize(
    ("form", "typed", "written"),
    [
        (as_possession, "vanity", "her vanity"),
        (as_possession, "a hot temper", "her hot temper"),
        (as_possession, "I gamble", "the fact that she gambles"),
        (as_possession, "giving way too easily", "her habit of giving way too easily"),
        (as_possession, "too proud", "her being too proud"),
        (as_possession, "talks too much", "the fact that she talks too much"),
        (as_possession, "hoards ribbons", "the fact that she hoards ribbons"),
        (as_possession, "too much sherry", "her having too much sherry"),
        (as_clause, "I lose my temper", "she loses her temper"),
        (as_clause, "no dowry", "she has no dowry"),
        (as_clause, "her father's debts", "of her father's debts"),
        (as_clause, "her guardian turns every suitor away", "her guardian turns every suitor away"),
        (as_clause, "no man equals those in novels", "no man equals those in novels"),
        (as_object, "borrow her carriage", "to borrow her carriage"),
        (lambda text: as_longing(text, "Nell"), "I want to be rich", "the wish to be rich"),
        (lambda text: as_longing(text, "Nell"), "revenge", "the wish for revenge"),
    ],
)
def test_a_detail_reads_as_english_in_whatever_form_it_was_typed(form, typed, written):
    assert form(typed) == written
