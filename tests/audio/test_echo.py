"""The real canceller and recogniser, with an echo that is 2 dB louder than the player."""

from copy import deepcopy

import numpy as np
import pytest
import soxr

from narrator.audio.echo import EchoCanceller
from narrator.messages import RATE, OwnWords, Typed
from tests.support.quick_room import Echo, QuickRoom
from tests.support.sound import MOVE, OTHER_WOMAN, joined, over_the_narrator, voiced
from tests.support.tables import Table

pytestmark = pytest.mark.slow

SPEECH = (
    "Each of you plays a young lady with a reputation to lose. The evening is long, the company is "
    "small, and the neighbours notice everything. Take turns to set a scene, and say who is present. "
    "The carriages are ordered for midnight, and nobody expects to be thanked for anything at all. "
    "Should the weather turn, you will be obliged to stay for breakfast, and to admire the garden."
)
BLOCK = RATE // 50


def commands_heard(player, at=11, delay=0.12, played_ahead=0, drift=0):
    played = voiced(SPEECH, "flite:slt")
    captured = joined(delay, 0.5 * soxr.resample(played, 1, 1 + drift), 2)
    captured[at * RATE :][: len(player)] += 0.5 * player
    played = np.pad(played, (0, len(captured) - len(played)))
    canceller, commands = EchoCanceller(), []
    commands_in = over_the_narrator(Table(), OwnWords(SPEECH, 0, len(played)))
    canceller.played(joined(played_ahead))
    for start in range(0, len(captured), BLOCK):
        canceller.played(played[start : start + BLOCK])
        commands += commands_in(canceller.clean(captured[start : start + BLOCK]))
    return set(commands) - {None}


@pytest.mark.parametrize(("at", "delay", "drift"), [(9, 0.12, 0), (4, 0.3, 2e-4), (13, 0.6, -1e-4)])
@pytest.mark.parametrize(("words", "command"), [("Narrator, hush.", "hush"), (MOVE, "give_in")])
def test_a_player_is_heard_under_the_echo(words, command, at, delay, drift):
    assert commands_heard(voiced(words), at, delay, drift=drift) == {command}


def test_a_loudspeaker_that_starts_before_the_microphone_is_still_cancelled():
    assert commands_heard(voiced(MOVE), played_ahead=2) == {"give_in"}


@pytest.mark.parametrize("delay", [0.02, 0.3, 0.6])
def test_the_echo_alone_is_no_command(delay):
    assert commands_heard(joined(0), delay=delay) == set()


@pytest.mark.parametrize("voice", ["flite:rms", "flite:awb", "flite:slt"])
def test_with_no_echo_a_prompt_reply_is_not_taken_for_one(voice):
    """As with headphones. Two voices match by chance, at some delay or other."""
    spoken, reply = EchoCanceller(), voiced("Narrator, undo that.", voice)
    played = voiced(
        "Miss Thornton rests until the next scene. Her phone leaves Miss Ashworth.", "flite:slt"
    )
    for block in played[len(played) % BLOCK :].reshape(-1, BLOCK):
        spoken.played(block)
        spoken.clean(np.zeros_like(block))
    for pause in np.linspace(0, 0.6, 20).tolist():
        canceller = deepcopy(spoken)
        for block in joined(pause, reply, 1)[: 64 * BLOCK].reshape(-1, BLOCK):
            canceller.played(np.zeros_like(block))
            assert np.array_equal(canceller.clean(block), block), pause


def test_the_narrator_is_hushed_through_all_of_live_play_over_a_late_echo():
    def script():
        room.loop.submit(Typed("Narrator, teach us"))
        while len(room.hear(joined(1))) < 20 or room.now < 4:
            assert room.now < 120, "it never spoke"
        room.hear(voiced("Narrator, hush.") / 2)
        while room.announcer.busy:
            room.hear(joined(0.2))

    room = QuickRoom(Table().session, OTHER_WOMAN, Echo(np.array([0.4, 0, 0.1]), 0.3, 1e-4))
    room.play(script)
    assert [record["command"] for record in room.records if record["command"]][-1] == "hush"
