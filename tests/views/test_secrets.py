"""No secret is on any connection but its owner's."""

import json
import re

import pytest

from narrator.messages import Command, Utterance
from tests.support.misreading import read_as
from tests.support.tables import BLAME, CLARA, CONSCIENCE, JUDITH, LYDIA, SOCIETY, amended

RUMOUR = "Sir Giles is bankrupt"


def everything_sent_to(*devices):
    for device in devices:
        for path in ("/state", "/state?tv", "/chronicle"):
            device.request(path)
    return "".join(device.received for device in devices)


@pytest.fixture
def gossip_owed(serve):
    served = serve(SOCIETY)
    served.say(BLAME, "Judith: I take a respite.")
    return served


CONFIDING = {
    "by button": lambda clara: clara.press("Confide a rumour", rumour=RUMOUR),
    "in two steps": lambda clara: (
        clara.press("Confide a rumour"),
        clara.press("Tell it", rumour=RUMOUR),
    ),
    "typed": lambda clara: clara.say(f"I confide a rumour to her, that {RUMOUR}."),
    "typed in two lines": lambda clara: (clara.say("Confide."), clara.say(RUMOUR)),
    "typed tersely": lambda clara: clara.say(f"Confide. {RUMOUR}"),
}


@pytest.mark.parametrize("confide", CONFIDING.values(), ids=CONFIDING)
def test_a_confided_rumour_reaches_one_seat_and_no_file(gossip_owed, home, confide):
    served = gossip_owed
    clara, judith = served.guest(CLARA), served.guest(JUDITH)
    others = [clara, served.guest(LYDIA), served.guest("GM"), served.guest(), served.host()]
    served.loop.views.append(lambda reply, session: [device.state() for device in others])
    confide(clara)
    [whisper] = judith.state()["whispers"]
    assert RUMOUR in whisper and judith.state("tv")["whispers"] == []
    assert "bankrupt" not in everything_sent_to(*others)
    assert not [
        path for path in home.rglob("*") if path.is_file() and b"bankrupt" in path.read_bytes()
    ]


@pytest.mark.parametrize("ending", ["burnt", "undone", "freed"])
def test_a_whisper_does_not_outlast_its_move_or_its_device(gossip_owed, ending):
    judith, host = gossip_owed.guest(JUDITH), gossip_owed.host()
    host.press("Confide a rumour", rumour=RUMOUR)
    assert judith.state()["whispers"]
    if ending == "burnt":
        judith.request("/burn", {})
    elif ending == "undone":
        host.press("Undo")
    else:
        host.request("/free", {"seat": judith.state()["seat"]})
        judith = gossip_owed.guest(JUDITH)
    assert judith.state()["whispers"] == []


@pytest.mark.parametrize("rumour", ["Miss Merriman blames you", "nobody likes the vicar"])
def test_any_words_are_the_rumour_once_it_is_asked_for(gossip_owed, rumour):
    clara, judith = gossip_owed.guest(CLARA), gossip_owed.guest(JUDITH)
    clara.press("Confide a rumour")
    clara.say(rumour)
    assert rumour in judith.state()["whispers"][0] and judith.state()["questions"] == []
    assert [one["text"] for one in clara.state()["captions"][-2:]] == [
        "(something secret)",
        "Noted.",
    ]


@pytest.mark.parametrize("confide", CONFIDING.values(), ids=CONFIDING)
def test_a_rumour_for_an_empty_seat_is_not_kept_for_whoever_sits_there(gossip_owed, confide):
    host = gossip_owed.host()
    confide(host)
    assert "must be whispered" in host.state()["captions"][-1]["text"]
    assert "bankrupt" not in everything_sent_to(host, gossip_owed.guest(JUDITH))


def seen_after_a_stake(serve, stake, tokens):
    """All that the others can see, but for what differs between any two runs."""
    served = serve(amended(CONSCIENCE, f"start_tokens: {tokens}"))
    hester, *others = [*map(served.guest, ("Hester", "Felix", "GM", None)), served.host()]
    hester.press("Start a blind contest", against="Felix")
    stake(hester)
    states = [device.state(query) for device in others for query in ("", "tv")]
    assert [side["staked"] for side in states[0]["boards"][0]["facts"]["contest"]] == [True, False]
    assert others[0].request("/chronicle") == 200
    return others[0].text, re.sub(r'"(run|invitation|television)": "[^"]*"', "", json.dumps(states))


@pytest.mark.parametrize(
    "stake",
    [
        lambda count: lambda side: side.press("Place a stake", count=str(count)),
        lambda count: lambda side: side.say(f"{count} white"),
        lambda count: (
            lambda side: (side.say(f"hmm, {count} or so, maybe not"), side.say(f"I stake {count}"))
        ),
    ],
    ids=["by button", "typed", "after dithering"],
)
def test_nothing_that_others_see_depends_on_a_stake_or_a_bag(serve, stake):
    assert seen_after_a_stake(serve, stake(4), tokens=6) == seen_after_a_stake(
        serve, stake(11), tokens=37
    )


def test_only_a_side_can_place_its_stake_and_either_may_go_first(serve):
    served = serve(CONSCIENCE)
    hester, felix, gm = map(served.guest, ("Hester", "Felix", "GM"))
    hester.press("Start a blind contest", against="Felix")
    assert gm.request("/press", {"offer": "stake", "values": {"who": "Felix", "count": "2"}}) == 409
    felix.press("Place a stake", who="Hester", count="3")
    hester.press("Place a stake", count="5")
    assert served.stakes == {"Felix": 3, "Hester": 5}
    assert served.session.history.steps[-1].events[-1].kind == "contest_won"


def test_nothing_shows_whose_device_pressed_the_x_card(serve):
    def captions_after(name):
        served = serve(SOCIETY)
        served.say(BLAME)
        assert served.guest(name).press("X-card") == 204
        state = served.host().state()
        return state["captions"], state["questions"]

    captions, [question] = captions_after(LYDIA)
    assert (captions, [question]) == captions_after(JUDITH)
    assert [answer["label"] for answer in question["answers"]] == ["Yes", "No"]


def test_a_confidence_lasts_while_its_giver_holds_the_floor(gossip_owed):
    clara, judith, lydia = map(gossip_owed.guest, (CLARA, JUDITH, LYDIA))
    more = ["and he has a wife in Bath", "who would have guessed?", "and a parrot", "and the gout"]
    for text in ("Confide.", RUMOUR, *more):
        clara.say(text)
    assert not re.search("bankrupt|Bath|guessed|parrot|gout", everything_sent_to(lydia))
    assert "wife in Bath" in " ".join(judith.state()["whispers"])
    clara.say("I display my Virtue.")
    clara.say("What a fine morning it is.")
    assert "fine morning" in everything_sent_to(lydia)


def captions_of(device):
    return [one["text"] for one in device.state()["captions"]]


def kept_in(home, word):
    return [p for p in home.rglob("*") if p.is_file() and word.encode() in p.read_bytes()]


DOUBTFUL = [
    f"I slip Judith a note that {RUMOUR}.",
    f"Privately: {RUMOUR}.",
    f"I spread a rumour, but only to Miss Thornton, that {RUMOUR}.",
    f"I spread a rumour that {RUMOUR}, but just to her.",
    f"I spread a rumour to Miss Thornton that {RUMOUR}.",
    f"While everyone is dancing I let her know that {RUMOUR}.",
    f"I don't tell the others, I tell the invalid: {RUMOUR}.",
    f"Narrator, note that {RUMOUR}, and keep it between us.",
]


@pytest.mark.parametrize("text", DOUBTFUL)
def test_a_rumour_that_was_not_plainly_made_public_is_not_shown_or_saved(gossip_owed, home, text):
    lydia = gossip_owed.guest(LYDIA)
    gossip_owed.say(f"Clara: {text}")
    gossip_owed.guest(CLARA).say(text)
    assert "bankrupt" not in everything_sent_to(lydia) and not kept_in(home, "bankrupt")


def heard_as_spread(served, text, rumour):
    """As a reader would hand it on that is sure, and may be wrong."""
    command = Command("gossip", {"who": CLARA, "kind": "spread", "rumour": rumour}, learned=True)
    with read_as(command):
        served.loop.submit(Utterance(text, CLARA))


@pytest.mark.parametrize("text", [*DOUBTFUL, f"By the way, {RUMOUR}."])
@pytest.mark.parametrize("swept", [0, 3, None], ids=["all", "most", "the rumour"])
@pytest.mark.parametrize("choice", ["Spread a rumour", "Confide a rumour"])
def test_in_doubt_it_asks_whatever_the_reader_made_of_it(gossip_owed, home, text, swept, choice):
    clara, judith = gossip_owed.guest(CLARA), gossip_owed.guest(JUDITH)
    words = text.split()
    rumour = RUMOUR if swept is None or "bankrupt" in words[:5] else " ".join(words[swept:])
    heard_as_spread(gossip_owed, text, rumour if "Sir" in rumour else RUMOUR)
    assert "bankrupt" not in everything_sent_to(judith) and not kept_in(home, "bankrupt")
    assert clara.press(choice) == 204
    assert bool(kept_in(home, "bankrupt")) == (choice == "Spread a rumour")
    assert ("bankrupt" in str(judith.state()["whispers"])) == (choice == "Confide a rumour")


@pytest.mark.parametrize(
    ("lead", "rumour"),
    [
        ("I'm telling, like, the entire dining room that", "she only paints by numbers"),
        ("I let it be known all over town that", "she is secretly engaged"),
        ("Then I pass it along the pews, to everybody, that", "nobody has asked her"),
        ("While Miss Thornton is away I spread a rumour about her:", "she whispers in church"),
        ("I'll confide, no, I'll spread it.", "She keeps a private still"),
        ("Miss Ashworth puts it about that", "Miss Merriman slipped her a note"),
    ],
)
def test_a_rumour_that_is_public_in_free_words_needs_no_question(gossip_owed, home, lead, rumour):
    heard_as_spread(gossip_owed, f"{lead} {rumour}.", rumour)
    assert kept_in(home, rumour) and rumour in everything_sent_to(gossip_owed.guest(LYDIA))


@pytest.mark.parametrize("mending", ["No, I confide it", "Wait, that was meant to be private!"])
@pytest.mark.parametrize("spreading", [[f"I spread a rumour that {RUMOUR}."], ["Spread", RUMOUR]])
def test_a_rumour_that_is_taken_back_leaves_the_captions_and_the_save(
    gossip_owed, home, spreading, mending
):
    clara, judith, lydia = map(gossip_owed.guest, (CLARA, JUDITH, LYDIA))
    for text in spreading:
        clara.say(text)
    gossip_owed.say("Lydia: Good heavens, bankrupt!")
    shown = {one["id"] for one in lydia.state()["captions"] if "bankrupt" in one["text"]}
    assert len(shown) == 2 and kept_in(home, "bankrupt")
    clara.say(mending)
    assert shown <= {*lydia.state()["withdrawn"]} and RUMOUR in judith.state()["whispers"][0]
    assert "bankrupt" not in everything_sent_to(gossip_owed.guest()) + str(lydia.state())
    assert not kept_in(home, "bankrupt")


def test_words_that_sound_private_are_asked_about_even_after_choosing_to_spread(gossip_owed, home):
    clara, judith = gossip_owed.guest(CLARA), gossip_owed.guest(JUDITH)
    clara.say("Spread")
    clara.say(f"Just between us, {RUMOUR}")
    assert "bankrupt" not in everything_sent_to(judith)
    clara.say("Confide")
    assert RUMOUR in judith.state()["whispers"][0] and not kept_in(home, "bankrupt")


@pytest.mark.parametrize("words", [RUMOUR, f"Narrator, note that {RUMOUR}."])
@pytest.mark.parametrize(
    "meanwhile",
    [
        ["Lydia: I display my Virtue."],
        ["Lydia: I display my Virtue.", "Narrator, undo"],
        ["GM: Narrator, undo", "GM: Narrator, redo"],
        ["Lydia: X-card", "GM: No."],
        ["GM: New scene, with Miss Merriman."],
        ["Lydia: Pass the biscuits."] * 6,
        ["GM: Narrator, rename Miss Ashworth to Clara Vane"],
    ],
    ids=lambda lines: lines[-1],
)
def test_a_confidence_is_awaited_whatever_others_do(gossip_owed, home, meanwhile, words):
    judith, lydia = gossip_owed.guest(JUDITH), gossip_owed.guest(LYDIA)
    gossip_owed.say("Clara: I confide a rumour to her.", *meanwhile, f"Clara: {words}")
    assert RUMOUR in judith.state()["whispers"][0]
    assert "bankrupt" not in everything_sent_to(lydia) and not kept_in(home, "bankrupt")


@pytest.mark.parametrize(
    "end",
    [
        *CONFIDING.values(),
        lambda clara: (clara.say("Confide."), clara.say("Okay, I've told her.")),
        lambda clara: (clara.say("Confide."), clara.press("I have whispered it")),
        lambda clara: (clara.say("Confide."), clara.say("I display my Virtue.")),
    ],
    ids=[*CONFIDING, "whispered", "whispered, by button", "by her own move"],
)
def test_her_next_ordinary_line_is_no_secret(gossip_owed, end):
    clara, judith = gossip_owed.guest(CLARA), gossip_owed.guest(JUDITH)
    end(clara)
    clara.say("Shall we have some tea?")
    assert "Shall we have some tea?" in captions_of(judith)
    assert "tea" not in str(judith.state()["whispers"])


def test_a_press_is_captioned_while_gossip_is_owed(gossip_owed):
    clara = gossip_owed.guest(CLARA)
    clara.press("Display a Virtue")
    caption = clara.state()["captions"][-2]
    assert (caption["speaker"], caption["text"]) == (CLARA, "Display a Virtue")


def for_lydia(clara):
    [question] = [one for one in clara.state()["questions"] if "Merriman" in one["text"]]
    [offer] = [one for one in question["answers"] if one["label"] == "Confide a rumour"]
    clara.request("/press", {"offer": offer["id"], "values": {"rumour": RUMOUR}})


@pytest.mark.parametrize("first", ["Judith", "Lydia"])
@pytest.mark.parametrize(
    "confide",
    [
        for_lydia,
        lambda clara: clara.say(f"I confide a rumour to Miss Merriman, that {RUMOUR}."),
        lambda clara: (clara.say("I confide a rumour to Lydia."), clara.say(RUMOUR)),
        lambda clara: (clara.say(f"Confide. {RUMOUR}"), clara.say("Miss Merriman")),
        lambda clara: (clara.say("Confide."), clara.press("Miss Merriman"), clara.say(RUMOUR)),
    ],
    ids=["by button", "named", "named, then told", "asked", "asked, then told"],
)
def test_with_two_pieces_owed_a_confidence_goes_to_the_one_who_was_meant(serve, confide, first):
    served = serve(SOCIETY)
    served.say(BLAME, "Clara: I give in to my Fault, Miss Merriman made me.")
    served.say(*(f"{n}: I take a respite." for n in sorted(("Judith", "Lydia"), key=first.__ne__)))
    clara, judith, lydia = map(served.guest, (CLARA, JUDITH, LYDIA))
    confide(clara)
    assert RUMOUR in lydia.state()["whispers"][0] and "bankrupt" not in everything_sent_to(judith)


@pytest.mark.parametrize("to", ["Miss Merriman", "Miss Merriman and Miss Kingsley"])
def test_a_confidence_for_somebody_else_is_not_sent_to_the_invalid_unasked(gossip_owed, to):
    clara, judith = gossip_owed.guest(CLARA), gossip_owed.guest(JUDITH)
    clara.say(f"I confide a rumour to {to}, that {RUMOUR}.")
    assert "only to Miss Thornton" in captions_of(clara)[-1] and not judith.state()["whispers"]
    clara.say("Yes")
    assert RUMOUR in judith.state()["whispers"][0]


@pytest.mark.parametrize(
    "text",
    [
        "Roll a d20 secretly",
        "Roll a hidden d20",
        "roll d20, but don't tell the others",
        "Toss a coin in private",
    ],
)
def test_what_is_thrown_in_secret_reaches_the_askers_seat_alone(serve, text):
    served = serve(SOCIETY)
    gm, lydia = served.guest("GM"), served.guest(LYDIA)
    served.say(BLAME)
    before = served.session.world
    gm.say(text)
    [result] = gm.state()["whispers"]
    assert re.search(r"(?i)\d|heads|tails", result)
    served.say(f"GM: Narrator, {text}")
    assert "cannot do that secretly" in captions_of(lydia)[-1]
    assert served.session.world == before and not lydia.state()["whispers"]
    assert result not in captions_of(lydia)


@pytest.mark.parametrize(
    "text", ["roll 2d6 for the secret door", "roll a d6 to see if she can hide"]
)
def test_a_roll_for_something_hidden_is_not_itself_secret(serve, text):
    served = serve(SOCIETY)
    served.say(f"GM: Narrator, {text}")
    assert served.session.history.steps[-1].events[-1].kind == "dice_rolled"


def test_a_private_word_that_was_read_as_talk_is_asked_about(gossip_owed):
    judith = gossip_owed.guest(JUDITH)
    with read_as():
        gossip_owed.loop.submit(Utterance(f"I slip Judith a note that {RUMOUR}.", CLARA))
    assert "confide" in captions_of(judith)[-1]
    gossip_owed.say("Clara: Confide.")
    assert RUMOUR in judith.state()["whispers"][0]


def test_whoever_made_the_move_for_her_may_go_on_with_the_game(gossip_owed):
    gossip_owed.say(
        "GM: Miss Ashworth confides a rumour to her.",
        "GM: Miss Merriman gives in to her Fault and blames Miss Kingsley.",
    )
    assert LYDIA in gossip_owed.referee["custody"].values()
