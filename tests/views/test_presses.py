"""A button does what it says, and says who did it."""

import pytest

from narrator.games.catalogue import GAMES, JOINS, game_named
from narrator.games.society.manners import Manners
from narrator.messages import Notice, Utterance
from narrator.narration.persona import blanks_in, load_persona
from narrator.rules.ideas import Suggested
from narrator.rules.world import Event
from narrator.views.terminal import Transcript
from tests.support.tables import BLAME, CLARA, CONSCIENCE, JUDITH, LYDIA, MASTER, SOCIETY, Table


def offer(device, label):
    return next(one for one in device.offers() if one["label"] == label)


def options(device, label, slot):
    blank = next(one for one in offer(device, label)["blanks"] if one["name"] == slot)
    return dict(blank["options"])


def answers(device):
    return [one["label"] for one in device.state()["questions"][0]["answers"]]


def reply(device):
    return device.state()["captions"][-1]["text"]


@pytest.mark.parametrize("name", GAMES)
def test_every_rule_on_offer_is_explained(serve, name):
    host, told = serve(GAMES[name].example_table).host(), []
    for topic in options(host, "Explain a rule", "topic"):
        assert host.press("Explain a rule", topic=topic) == 204
        told.append(reply(host))
    assert len(told) == len(set(told)) > 15 and not any("I can explain" in one for one in told)


@pytest.mark.parametrize("source", [SOCIETY, CONSCIENCE, MASTER], ids=lambda path: path.stem)
def test_a_suggestion_is_of_the_kind_that_was_chosen(serve, source):
    served = serve(source)
    host = served.host()
    kinds = options(host, "Suggest something", "kind")
    for kind in kinds:
        host.press("Suggest something", kind=kind)
        assert served.session.world[Suggested].last_kind == kind
    assert ("rumour" in kinds, "command" in kinds) == (source == SOCIETY, source == MASTER)


@pytest.mark.parametrize(
    ("move", "opponent"),
    [
        ("Bruno commits violence.", "The town"),
        ("Bruno resists the Master.", "Baron Falkenrath"),
        ("Bruno commits violence against Casper.", "Casper"),
    ],
)
def test_the_bonus_die_is_for_one_of_the_two_sides(serve, move, opponent):
    served = serve(MASTER)
    served.say(move)
    gm = served.guest("GM")
    sides = {label: value for value, label in options(gm, "Award a bonus die", "who").items()}
    assert [*sides] == ["Bruno", opponent]
    gm.press("Award a bonus die", who=sides[opponent], bonus="intimacy")
    assert served.session.history.steps[-1].events[0].side == 1


def test_an_overture_is_to_her_own_connections_or_to_any_name_that_she_gives(serve):
    served = serve(MASTER)
    bruno = served.guest("Bruno")
    assert [*options(bruno, "Make an overture", "connection")] == ["Marta", "Father Emil", "$new"]
    assert served.host().press("Make an overture", who="Bruno", connection="Jakob") == 204


def test_whoever_is_not_in_the_scene_may_enter_and_whoever_is_may_leave(serve):
    served = serve(SOCIETY)
    host = served.host()
    host.press("Set a scene", present=[CLARA])
    host.press("Someone is away tonight", who=JUDITH)
    outside = options(host, "Someone enters", "who")
    assert {LYDIA, "Captain Hale"} <= {*outside} and not {CLARA, JUDITH} & {*outside}
    for name in (LYDIA, "the footman"):
        host.press("Someone enters", who=name)
    assert {*options(host, "Someone leaves", "who")} == {CLARA, LYDIA, "the footman"}


def test_a_command_outlasts_anothers_scene_and_is_never_obeyed_in_silence(serve):
    host = serve(MASTER).host()
    host.press("Set a scene", present=["Casper"])
    host.press("Give the Master's command", who="Bruno")
    host.press("End the scene")
    assert answers(host) == ["Resist the Master", "Obey"]
    host.press("Set a scene", present=["Bruno"])
    host.press("End the scene")
    assert "Bruno has not resisted" in reply(host) and host.state()["questions"] == []


def test_the_lesson_goes_on_by_next_and_stop_closes_it_alone(serve):
    served = serve(SOCIETY)
    served.say("Clara: I give in to my Fault.")
    host = served.host()
    host.press("Teach us the game")
    assert answers(host) == ["Next", "Stop"]
    host.press("Next")
    assert "respite" in host.state()["questions"][0]["text"]
    host.press("Stop")
    assert [one["text"] for one in host.state()["questions"]] == ["Whom does Miss Ashworth blame?"]


def test_an_empty_rumour_card_can_be_put_away(serve):
    served = serve(SOCIETY)
    served.say(BLAME, "Judith: I take a respite.")
    clara = served.guest(CLARA)
    clara.press("Spread a rumour")
    assert answers(clara) == ["Tell it", "Cancel"]
    assert clara.press("Cancel") == 204 and clara.state()["questions"] == []


def test_a_choice_that_is_asked_for_again_still_has_its_options(serve):
    served = serve(MASTER)
    host = served.host()
    host.press("Love for Marta", value="9")
    host.press("Resist the Master", who="Bruno")
    host.press("Give our own totals", mine="9", theirs="1")
    for name in ("Ottilie", "Casper"):
        host.press("Skip a turn", who=name)
    host.press("Confront the Master", who="Bruno")
    host.press("Give our own totals", mine="9", theirs="1")
    while not host.state()["questions"]:
        assert host.press("The next epilogue") == 204
    choices = answers(host)
    host.press("The next epilogue")
    assert len(choices) > 1 and answers(host)[: len(choices)] == choices
    assert (
        host.press(choices[0]) == 204 and served.session.history.steps[-1].move == "choose_epilogue"
    )


def test_the_gm_can_write_the_answer_to_a_players_question(serve):
    served = serve(SOCIETY)
    served.say(BLAME, "Clara: I return Miss Thornton's phone.")
    gm = served.guest("GM")
    assert gm.press("Return a phone", convention="no hats") == 204
    assert served.referee["custody"] == {}


def test_only_the_terminal_is_told_which_keys_to_press(serve, capsys):
    served = serve(CONSCIENCE, mute=lambda: None)
    served.loop.views.append(Transcript())
    served.say("Hester: I challenge Felix to a blind contest.")
    served.loop.submit(Notice("muted"))
    assert "Enter" not in str(served.host().state()["captions"])
    assert capsys.readouterr().out.count("Enter") == 2


def test_a_name_in_a_move_on_the_page_is_no_courtesy(serve):
    served = serve(SOCIETY)
    clara = served.guest(CLARA)
    clara.press("Give in to a Fault", blamed=JUDITH)
    clara.press("Return a phone", owner=JUDITH, convention="Really, Miss Thornton, no hats")
    clara.say("I give in to my Fault, Miss Thornton.")
    assert served.session.world[Manners].courtesies == {}
    served.loop.submit(Utterance("Good evening, Miss Thornton.", CLARA))
    assert [*served.session.world[Manners].courtesies.values()] == [1]


def test_what_is_written_in_a_form_is_not_read_for_more(serve):
    served = serve("society")
    host, name, virtue = served.host(), "Ada Vane, of Bath", "wit, and her Fault is well hidden"
    host.press("Add a character", name=name)
    host.press("Virtue", value=virtue)
    host.press("Ask us about our characters")
    host.press("Answer", value="she is poor, and Mr. Gray knows it", also="Mr. Holt, shy")
    assert served.session.table.named(name).details == {
        "virtue": virtue,
        "unmarried_because": "she is poor, and Mr. Gray knows it",
        "lover": "Mr. Holt",
        "lover_description": "shy",
    }
    host.press("Lover", value="Captain Wray")
    assert "lover_description" not in served.session.table.named(name).details


def test_a_spoken_lover_keeps_a_description_but_not_a_remark():
    table = Table()
    for value, kept in (("Mr. Holt, a shy curate", "a shy curate"), ("Mr. Wray, I think", None)):
        table.press("set_detail", who=CLARA, field="lover", value=value)
        assert table.session.table.named(CLARA).details.get("lover_description") == kept


@pytest.mark.parametrize(
    ("source", "before", "move", "named"),
    [
        (MASTER, ["Bruno commits violence.", "Roll."], "Casper: I commit villainy.", "Casper turned to villainy."),
        (MASTER, ["New scene with Bruno."], "GM: End of scene.", "The GM ended scene 1."),
        (MASTER, ["New scene with Bruno."], "Casper: New scene with Casper.", "Casper set scene 2."),
        (MASTER, [], "GM: Narrator, Bruno's Weariness is 3.", "The GM changed Weariness for Bruno."),
        (SOCIETY, [], "Clara: Narrator, my Fault is envy.", "Miss Ashworth changed the Fault."),
        (SOCIETY, [], "Lydia: Narrator, we roll our own dice.", "Miss Merriman changed who rolls the dice."),
    ],
)  # fmt: skip
def test_undo_and_redo_name_the_move_and_its_maker_before_and_after(
    serve, source, before, move, named
):
    served = serve(source)
    served.say(*before, move)
    served.close()
    host = serve(None).host()
    for control in ("Undo", "Redo"):
        assert offer(host, control)["detail"] == named
        host.press(control)
        assert named.lower() in reply(host).lower()


@pytest.mark.parametrize(("name", "added"), [*((name, ()) for name in GAMES), *JOINS])
def test_each_name_for_a_move_has_a_command_and_the_values_that_it_needs(name, added):
    game = game_named(name, (added,) if added else ())
    made = {k: v for k, v in load_persona("plain").lines(game.packs).items() if k[:5] == "made."}
    for key, variants in made.items():
        _, command, *event = key.split(".")
        fields = Event.by_kind[event[0]].__match_args__ if event else ()
        assert command in game.declarations or command == "chronicle_words"
        assert all(blanks_in(text) <= {"by", "scene", *fields} for text in variants), key
    assert len(made) > 20


@pytest.mark.parametrize(
    "stray", ["Lydia: I give in to my Fault.", "Narrator, set a timer for ten minutes."]
)
def test_nothing_takes_the_undo_button_over(serve, stray):
    served = serve(SOCIETY)
    served.say(BLAME, stray)
    host, timers = served.host(), len(served.session.timers)
    assert offer(host, "Undo")["detail"] == "Miss Ashworth blamed Miss Thornton."
    host.press("Undo")
    assert served.referee["custody"] == {} and len(served.session.timers) == timers


def test_a_typed_undo_passes_over_anothers_question(serve):
    served = serve(SOCIETY)
    served.say(BLAME, "Lydia: I give in to my Fault.")
    served.guest(CLARA).say("undo")
    assert served.referee["custody"] == {}


def test_an_undo_or_its_offer_is_not_left_for_a_later_move(serve):
    served = serve(SOCIETY)
    served.say(BLAME)
    host = served.host()
    stale = offer(host, "Undo")["id"]
    served.say("Narrator, undo.", "Lydia: I display my Virtue.")
    assert host.request("/press", {"offer": stale}) == 409
    served.say("X-card.", "Judith: I display my Virtue.")
    assert host.state()["questions"] == []


def test_a_buttons_label_is_not_taken_for_a_players_words(serve):
    served = serve(SOCIETY)
    served.loop.submit(Utterance("She dropped the trifle on the bishop.", LYDIA))
    clara = served.guest(CLARA)
    for _ in range(4):
        clara.press("Toss a coin")
    clara.press("Put that in the chronicle")
    assert "trifle" in served.session.history.steps[-1].words[0].text
