"""Captions of the table's talk."""

import pytest

from narrator.messages import Utterance
from tests.support.tables import BLAME, CLARA, CONSCIENCE, JUDITH, LYDIA, SOCIETY


def hear(served, *turns):
    for speaker, text in turns:
        label = "" if speaker else "Voice 2"
        served.loop.submit(Utterance(text, speaker, label=label))


def talk(device):
    captions = device.state("talk")["captions"]
    return [(one["speaker"], one["text"]) for one in captions if one.get("talk")]


def test_it_is_sent_by_speaker_to_those_who_ask_and_is_never_saved(serve, home):
    served = serve(SOCIETY)
    host, other = served.host(), served.guest(JUDITH)
    assert not host.state()["hears_talk"]
    hear(served, (LYDIA, "What a lovely bonnet."), (None, "Who wants pizza?"))
    hear(served, (CLARA, "I display my Virtue."))
    assert talk(host) == [(LYDIA, "What a lovely bonnet."), ("Voice 2", "Who wants pizza?")]
    assert other.state()["hears_talk"] and "I display my Virtue." in other.received
    assert "bonnet" not in other.received
    saved = b"".join(path.read_bytes() for path in home.rglob("*") if path.is_file())
    assert b"virtue_displayed" in saved and b"bonnet" not in saved and b"pizza" not in saved


@pytest.mark.parametrize(
    ("source", "before", "speaker", "words"),
    [
        (SOCIETY, [BLAME, "Judith: I take a respite."], CLARA, "He has a wife in Jamaica."),
        (SOCIETY, [BLAME, "Judith: I take a respite."], None, "He has a wife in Jamaica."),
        (SOCIETY, [BLAME, "Judith: I take a respite.", "Clara: I confide a rumour."], CLARA, "He has a wife in Jamaica."),
        (CONSCIENCE, ["Hester: I challenge Felix to a blind contest."], "Felix", "Jamaica or bust, maybe."),
        (SOCIETY, [], LYDIA, "Off the record, I am moving to Jamaica."),
        (SOCIETY, ["Narrator, pause."], LYDIA, "I am moving to Jamaica."),
    ],
)  # fmt: skip
def test_what_is_secret_is_hidden(serve, source, before, speaker, words):
    served = serve(source)
    served.say(*before)
    hear(served, (speaker, words))
    host = served.host()
    assert all(text == "(something secret)" for _, text in talk(host))
    assert "Jamaica" not in host.received and "Voice 2" not in host.received


def test_the_x_card_takes_it_down_and_names_no_voice(serve):
    served = serve(SOCIETY)
    host = served.host()
    hear(served, (LYDIA, "And then the spiders came."))
    [shown] = [one["id"] for one in host.state("talk")["captions"] if one.get("talk")]
    hear(served, (None, "X-card."))
    assert talk(host) == [] and host.state()["withdrawn"] == [shown]
    assert "Voice 2" not in host.received
