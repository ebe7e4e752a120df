"""Words as people say them and recognisers write them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from narrator.grammar.tokens import words_of
from narrator.language.numbers import numbers_at
from narrator.language.reader import reader_for
from narrator.session.context import vocabulary_of
from narrator.storage.table_file import read_table
from tests.support.tables import (
    CLARA,
    CONSCIENCE,
    JUDITH,
    LYDIA,
    SOCIETY,
    Table,
    records,
    table_file,
)


def heroines(*names):
    return Table(table_file(f"game: society\ncharacters: [{', '.join(names)}]"))


WORLD = read_table(SOCIETY).world


@pytest.mark.parametrize(
    "words",
    [
        "I give in, to my fault. Ms. Thornton made me!",
        "i give into my fault miss thorntan made me",
        "I GIVE IN TO MY FAULT, MISS JUDITH MADE ME",
        "Um, I, I give in to my Fault and blame Miss Merriman, no, Miss Thornton.",
        "I give in to my Fault, Miss Merriman made me, no, sorry, Miss Thornton.",
        "Lady Judith made me do it, so I’m giving in to my Fault.",
        "i give in to my vault miss thorn ton made me",
        "I'm giving in to my jealousy. Miss Thornton made me.",
        "Yielding to my pride, and it's all Miss Thornton's doing",
        "Narrator, Fault, Miss Thornton",
        "/fault Judith",
    ],
)
def test_one_move_in_many_spellings(words):
    assert Table().say(f"Clara: {words}")["state"]["custody"] == {JUDITH: CLARA}


MERE_TALK = [
    "my fault",
    "I will not give in to my Fault, Miss Thornton made me.",
    "what if I give in to my Fault?",
    "When you give in to your Fault, you say who made you.",
    "I gave in to my Fault, Miss Thornton made me.",
    "I doubt I give in to my Fault.",
    "I give in to my Fault, Miss Thornton made me. Just kidding.",
    "I give in to my faulty memory, Miss Thornton made me.",
    "I yield to my weakness for cake.",
    "I never give in to my temper.",
    "I display my virtuosity.",
    "I live in a vault",
    "give it to my aunt",
    "Narrators undo everything.",
    "The narrator should undo that.",
]


def test_mere_talk_is_no_move_and_seldom_draws_a_question():
    played = [Table().say(f"Clara: {words}") for words in MERE_TALK]
    heeded = [r for r in played if (r["command"], r["outcome"], r["said"]) != (None, "ignored", "")]
    assert [record["outcome"] for record in heeded] in ([], ["asked"]), heeded


@pytest.mark.parametrize(
    "name", ["Miss Claraville", "Miss Thorntonby", "Mrs. Thornton", "Miss Anne Thornton", "Zebedee"]
)
def test_another_persons_name_is_refused(name):
    record = Table().say(f"Lydia: I give in to my Fault and blame {name}.")
    assert (record["outcome"], record["state"]["custody"]) == ("refused", {})
    assert name in record["said"]


@pytest.mark.parametrize(
    ("spoken", "meant"),
    [
        ("Mr. Hart", "Mr. Hart"),
        ("Mrs Hart", "Mrs. Hart"),
        ("missus hart", "Mrs. Hart"),
        ("Ms. Hart", "Miss Hart"),
    ],
)
def test_each_title_picks_its_own_person(spoken, meant):
    table = heroines("Mr. Hart", "Mrs. Hart", "Miss Hart", "Ada Vane")
    assert table.say(f"Ada: I give in to my Fault, {spoken} made me.")["state"]["custody"] == {
        meant: "Ada Vane"
    }


def test_two_sisters_are_told_apart_by_asking():
    table = heroines("Jane Hart", "Catherine Hart", "Ada Vane")
    assert table.said("Ada: I give in to my Fault, Miss Hart made me.") == "Jane or Catherine?"
    assert table.say("Ada: Catherine")["state"]["custody"] == {"Catherine Hart": "Ada Vane"}


@pytest.mark.parametrize(
    ("words", "count"),
    [("two white tokens", 2), ("2 white tokens", 2), ("to white tokens", 2), ("a white token", 1)],
)
def test_numbers_of_tokens(words, count):
    assert (
        Table(CONSCIENCE).say(f"Add {words} to Hester")["state"]["bags"]["Hester"]["white"]
        == 6 + count
    )


def test_a_token_of_no_colour_is_asked_about():
    table = Table(CONSCIENCE)
    assert table.said("Add to tokens to Hester").endswith("white, or black?")
    assert table.say("black")["state"]["bags"]["Hester"] == {"white": 6, "black": 8}


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("Zoë d'Arcy-Vere", "Miss Zoe"),
        ("Zoë d'Arcy-Vere", "miss darcy vere"),
        ("Zoe O'Neil", "Miss O’Neil"),
        ("Renee Oneil", "Miss Renée O'Neil"),
        ("Anne-Marie Roy", "Miss Annemarie"),
    ],
)
def test_accents_hyphens_and_apostrophes(written, spoken):
    table = heroines(written, "Ada Vane")
    assert table.say(f"Ada: I give in to my Fault, {spoken} made me.")["state"]["custody"] == {
        written: "Ada Vane"
    }


def test_dice():
    table = Table()
    assert table.say("Narrator, roll two dice please")["slots"] == {"count": 2}
    for absurd in ("a million", "9" * 5000, "101"):
        assert table.outcome(f"Narrator, roll {absurd} dice") == "refused"


@given(st.integers(0, 999_999))
@settings(derandomize=True, deadline=None)
def test_digits_are_read_as_the_number(number):
    words = words_of(str(number))
    assert (number, len(words), 0.0) in numbers_at(words, 0)


@given(
    st.lists(
        st.sampled_from(
            [
                "Narrator",
                "I",
                "no",
                "Miss",
                "Vane",
                "'s",
                "phone",
                "return",
                "the",
                ",",
                ".",
                "?",
                "/",
                "a",
                "scene",
                "new",
                "3",
            ]
        )
        | st.text(max_size=5)
    )
)
@settings(derandomize=True, deadline=None, max_examples=400)
def test_any_text_gives_commands_that_lie_within_it(words):
    text = " ".join(words)
    reader = reader_for(vocabulary_of(WORLD))
    for command in reader.read(text):
        assert 0 <= command.span[0] <= command.span[1] <= len(text)


def test_two_moves_in_one_utterance_are_applied_in_order_and_undone_singly():
    table = Table()
    record = table.say(
        "Clara: I give in to my Fault and blame Miss Thornton. Miss Merriman gives in to her Fault and blames Miss Thornton."
    )
    assert [move["slots"]["who"] for move in record["moves"]] == [CLARA, LYDIA]
    assert table.say("Narrator, undo")["state"]["custody"] == {JUDITH: CLARA}


def test_any_hassil_grammar_can_be_heard():
    grammar = table_file(
        """
language: en
skip_words: [please]
intents:
  Light: {data: [{sentences: ["turn (on|off) [the] {room} light[s]"], slots: {domain: light}}]}
  Dim: {data: [{sentences: ["dim (to {1..100:level} percent;in the {room})"]}]}
  Note: {data: [{sentences: ["note {text} for later"]}]}
lists:
  room: {values: [kitchen, {in: "(living|sitting) room", out: lounge}]}
  text: {wildcard: true}
""",
        "grammar.yaml",
    )
    lines = [
        "Please turn on the sitting room lights",
        "turn of the kitchin light",
        "dim in the kitchen to 40 percent",
        "note buy Milk for later",
        "do not turn on the kitchen light",
        "what a fine day",
    ]
    heard = records("hear", "--text", "--grammar", grammar, lines=lines)
    assert [(record["command"], record["slots"]) for record in heard] == [
        ("Light", {"domain": "light", "room": "lounge"}),
        ("Light", {"domain": "light", "room": "kitchen"}),
        ("Dim", {"room": "kitchen", "level": 40}),
        ("Note", {"text": "buy Milk"}),
        (None, {}),
        (None, {}),
    ]


@pytest.mark.parametrize(
    "words", ["I give in to my default, Miss Thornton made me.", "I forgive in to my Fault."]
)
def test_the_grammar_does_not_find_a_word_inside_a_longer_one(words):
    assert Table().by_the_manual.read(words) == []
