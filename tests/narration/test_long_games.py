"""Work is counted, not timed. `benchmarks/typed.py` has the times."""

from unittest.mock import patch

from narrator.narration.teller import Teller
from narrator.session import recap
from narrator.views.chronicle import chronicle
from tests.support.tables import Table


def test_the_chronicles_work_grows_with_the_game_and_no_faster():
    table, tellings = Table("conscience"), []
    names = ("Ada", "Bea", "Cora")
    table.say(*(f"Narrator, add {name}" for name in names), "Narrator, let us begin")
    for _ in range(2):
        for name in names * 30:
            table.say(f"{name} draws from the bag. {name} follows her gut.")
        with patch.object(Teller, "tell", autospec=True, side_effect=Teller.tell) as tell:
            chronicle(table.session.journal.path, table.session.persona)
        tellings.append(tell.call_count)
    assert len(table.session.history.steps) > 360 and tellings[1] < 2.1 * tellings[0]


def test_a_recap_of_the_latest_moves_still_knows_the_scene(monkeypatch):
    monkeypatch.setattr(recap, "_LATEST_MOVES", 2)
    table = Table()
    table.say("New scene in the orangery with everyone.", "Judith: I display my Virtue.")
    table.say(*["Clara: I display my Virtue."] * 2)
    assert "orangery" in table.said("Narrator, what has happened so far?")
