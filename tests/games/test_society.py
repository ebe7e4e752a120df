import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from narrator.games.catalogue import game_of
from narrator.messages import Command
from narrator.rules.questions import Refusal
from narrator.storage.table_file import read_table
from tests.support.tables import BLAME, CLARA, JUDITH, LYDIA, ROSAMUND, SOCIETY, Table

NAMES = st.sampled_from([CLARA, LYDIA, JUDITH, ROSAMUND])


@given(
    st.lists(
        st.tuples(
            st.sampled_from(["give_in", "return_phone", "respite", "set_scene"]), NAMES, NAMES
        ),
        max_size=40,
    )
)
@settings(
    derandomize=True, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture]
)
def test_custody_follows_a_simple_model(moves):
    world = read_table(SOCIETY).world
    game, custody, resting = game_of(world), {}, set()
    for name, who, other in moves:
        legal = name == "set_scene" or (
            who not in resting
            and {
                "give_in": who != other,
                "return_phone": custody.get(other) == who,
                "respite": True,
            }[name]
        )
        slots = {"who": who, "blamed": other, "owner": other, "convention": "x", "present": [who]}
        try:
            world = game.decide(world, Command(name, slots), None, 0).world
        except Refusal:
            assert not legal
            continue
        assert legal
        if name == "give_in":
            custody[other] = who
        elif name == "return_phone":
            del custody[other]
        elif name == "respite":
            custody.pop(who, None)
            resting.add(who)
        else:
            resting.clear()
        assert game.referee(world)["custody"] == custody


def test_the_first_capture_explains_itself_once():
    table = Table()
    assert "may not narrate" in table.said(BLAME)
    said = table.said("Lydia: I give in to my Fault and blame Miss Thornton.")
    assert "may not narrate" not in said
    assert all(name in said for name in ("Miss Thornton", "Miss Ashworth", "Miss Merriman"))


def test_only_a_heroine_other_than_herself_can_be_blamed():
    table = Table()
    for blamed in ("myself", "Mr. Pembury", "Captain Hale"):
        assert table.outcome(f"Clara: I give in to my Fault and blame {blamed}.") == "refused"
    assert table.outcome("GM: I give in to my Fault and blame Miss Thornton.") == "refused"
    assert table.state["custody"] == {}


def test_a_return_needs_the_holder_and_a_convention():
    table = Table()
    refusal = table.say(BLAME, "Lydia: I return Miss Thornton's phone, because she is waltzing.")
    assert refusal["outcome"] == "refused" and "Miss Ashworth" in refusal["said"]
    assert table.said("Clara: I return her phone.").endswith(
        "Which convention is Miss Thornton breaking?"
    )
    assert table.outcome("Lydia: Pass the biscuits, would you, they are very good") == "ignored"
    record = table.say("Clara: A lady does not whistle.")
    assert (record["slots"]["convention"], record["state"]["custody"]) == (
        "A lady does not whistle",
        {},
    )


def test_respite_brings_one_gossip_to_the_holder():
    table = Table()
    record = table.say(BLAME, "Judith: I take a respite.")
    assert record["state"]["custody"] == {}
    assert "spread" in record["said"] and "confide" in record["said"]
    assert table.outcome("Judith: I display my Virtue.") == "refused"
    assert table.outcome("Lydia: I spread a rumour that she snores.") == "refused"
    assert table.outcome("Clara: I spread a rumour that she snores.") == "applied"
    assert table.outcome("Clara: I confide a rumour to her.") == "refused"
    assert (
        table.outcome("New scene with Miss Thornton.", "Judith: I display my Virtue.") == "applied"
    )


def test_a_resting_heroine_keeps_phones_and_may_gossip():
    table = Table()
    table.say(
        BLAME, "Clara: I give in to my Fault, Miss Merriman made me.", "Judith: I take a respite."
    )
    assert table.say("Clara: I take a respite.")["state"]["custody"] == {LYDIA: CLARA}
    assert table.outcome("Clara: confide") == "applied"


def test_a_confided_rumour_is_never_said_or_saved(home):
    table = Table()
    table.say(BLAME, "Judith: I take a respite.")
    said = [
        table.said(line)
        for line in (
            "I confide a rumour to her, that Sir Giles is bankrupt.",
            "Clara: Yes",
            "Narrator, repeat",
            "Narrator, recap",
            "Narrator, undo",
        )
    ]
    assert "bankrupt" not in " ".join(said)
    assert not any(b"bankrupt" in path.read_bytes() for path in home.rglob("*") if path.is_file())


def test_scenes_go_in_turn_and_one_out_of_turn_costs_nobody_theirs():
    table = Table()
    assert table.say("GM: New scene with Miss Thornton.")["state"]["turn"] == LYDIA
    assert table.say("Judith: I set the scene at Bath, with everyone.")["state"]["turn"] == LYDIA
    assert table.say("Narrator, skip Miss Merriman's turn")["state"]["turn"] == ROSAMUND
    assert table.outcome("End of scene.") == "applied"
    assert table.outcome("End of scene.") == "refused"
    assert table.state["scene"] == 2


def test_plot_points_go_in_order_and_end_the_game():
    table = Table()
    assert table.outcome("Miss Ashworth has reached her second plot point.") == "refused"
    said = table.said(
        *(f"{name} reaches her next plot point." for name in [CLARA, LYDIA, JUDITH, ROSAMUND] * 3)
    )
    assert table.state["phase"] == "over" and "take back your phones" in said
    assert table.outcome(BLAME) == "refused"


def test_the_gm_can_set_custody():
    table = Table()
    assert table.say("Narrator, give Miss Thornton's phone to Miss Kingsley")["state"][
        "custody"
    ] == {JUDITH: ROSAMUND}
    assert table.say("Narrator, Miss Thornton's phone is on the table")["state"]["custody"] == {}


def test_questions():
    table = Table(persona="plain")
    table.say(BLAME, "New scene with Miss Kingsley and Captain Hale.")
    assert (
        table.said("Judith: Narrator, who has my phone?")
        == "Miss Thornton's phone is with Miss Ashworth."
    )
    assert (
        table.said("Clara: Narrator, what do I hold?")
        == "Miss Ashworth holds the phone of Miss Thornton."
    )
    assert "may not narrate Miss Ashworth" in table.said("Judith: Narrator, may I narrate her?")
    assert table.said("Judith: Narrator, may I narrate Miss Merriman?").startswith("Yes.")
    assert "the lease of a cottage" in table.said("Judith: Narrator, what is wanted of me?")
    assert table.said("Narrator, who is here?") == "In this scene: Miss Kingsley and Captain Hale."
    assert "she must have the last word" in table.said("Narrator, recap")
    assert "withdraws for her health" in table.said("Narrator, explain respite")


def test_a_lapse_of_honorific_is_noticed_and_spoken_of_only_on_request():
    table = Table()
    record = table.say("Clara: Judith, how could you?")
    assert (record["command"], record["outcome"], record["said"]) == (
        "honorific_slip",
        "ignored",
        "",
    )
    record = table.say("Narrator, reminders on", "Lydia: Judith, how could you?")
    assert record["outcome"] == "answered" and "Miss Thornton" in record["said"]
    assert table.outcome("Lydia: Judith, how could you?") == "ignored"
    assert len(table.session.history.steps) == 1
    assert table.outcome("New scene with everyone.", "Lydia: Judith, how could you?") == "answered"


def test_a_stand_in_token_moves_for_a_phone_that_is_an_aid():
    assert "token" in Table().said("Judith: Narrator, I need a stand-in", BLAME)


def test_one_who_leaves_takes_her_phone_and_gives_up_others():
    table = Table()
    table.say(
        BLAME,
        "Lydia: I give in to my Fault and blame Miss Ashworth.",
        "Narrator, Miss Ashworth is leaving",
    )
    assert table.state["custody"] == {} and CLARA not in table.state["characters"]


@pytest.mark.parametrize("reply", ["That one", "Yours", "Yes please", "Narrator, use your idea"])
def test_a_convention_that_is_pointed_at_is_the_one_suggested(reply):
    table = Table()
    table.say(BLAME, "Clara: I return Miss Thornton's phone")
    assert table.outcome(f"Clara: {reply}") == "asked"
    suggested = table.said("Clara: Narrator, suggest a convention.")
    assert table.outcome(f"Clara: {reply}") == "applied"
    assert table.session.history.steps[-1].events[-1].convention in suggested
