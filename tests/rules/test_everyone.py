from narrator.messages import Typed
from narrator.session.responding import respond_to_typed
from tests.support.tables import CONSCIENCE, MASTER, Table


def test_a_seat_cannot_change_everyones_sheet():
    table = Table(MASTER)
    before, words = table.state, "Narrator, everyone's Weariness goes up by one"
    respond_to_typed(table.session, Typed(words, "Bruno", on_page=True, seated=True))
    assert table.state == before
    respond_to_typed(table.session, Typed(words, "GM", on_page=True, seated=True))
    assert table.state != before


def test_it_is_one_move_in_a_reopened_game():
    table = Table(CONSCIENCE)
    before = table.state
    assert table.outcome("GM: Add a white token for everyone.") == "applied"
    table = table.resumed()
    assert table.say("Narrator, undo")["state"] == before
