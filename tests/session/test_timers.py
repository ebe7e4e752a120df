from datetime import datetime

import pytest

from narrator import messages
from narrator.session import timers
from tests.support.tables import Table


@pytest.fixture
def wait(monkeypatch):
    """Moves a clock on, which starts at nine in the evening."""
    passed = []

    class Evening(datetime):
        @classmethod
        def now(cls):
            return cls(2030, 3, 1, 21)

    monkeypatch.setattr(timers, "datetime", Evening)
    for module in (timers, messages):
        monkeypatch.setattr(module, "monotonic", lambda: sum(passed))
    return passed.append


def test_a_paused_timer_keeps_what_was_left(wait):
    table = Table(persona="plain")
    table.say("Narrator, set a timer for ten minutes")
    wait(240)
    table.say("Narrator, pause the timer")
    wait(3600)
    assert timers.now_due(table.session) == []
    assert table.said("Narrator, resume the timer") == "6 minutes to go."
    wait(359)
    assert timers.now_due(table.session) == []
    wait(1)
    assert len(timers.now_due(table.session)) == 1


def test_an_alarm_is_for_the_next_such_time_and_does_not_wait(wait):
    table = Table(persona="plain")
    assert "9:30, which is 30 minutes" in table.said("Narrator, set an alarm for half past nine")
    assert "11 hours" in table.said("Narrator, remind us at eight")
    assert table.outcome("Narrator, set a timer for 8:30 pm") == "refused"
    assert table.outcome("Narrator, pause the timer") == "refused"
    wait(1800)
    assert table.session.teller().tell(timers.now_due(table.session)) == "Time is up for 9:30."


def test_it_asks_which_of_several_timers_and_takes_the_answer_among_those(wait):
    table = Table()
    table.say(*(f"Narrator, set a timer for {length} minutes" for length in (10, 20, 40)))
    table.say("Narrator, pause the ten minute timer")
    assert table.said("Narrator, pause the timer") == "The timer for 20 minutes or 40 minutes?"
    table.say("the first")
    assert [timer.held for timer in table.session.timers] == [600, 1200, None]
    assert table.outcome("Narrator, cancel the five minute timer") == "asked"
    table.say("Narrator, cancel the twenty minute timer")
    assert [timer.seconds for timer in table.session.timers] == [600, 2400]
    table.say("Narrator, cancel both timers")
    assert table.session.timers == []
