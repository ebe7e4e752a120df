import pytest

from narrator.listening.endings import sure_until
from tests.support.tables import Table

FREELY = "Oh, I can't help it, that's my Fault, and I blame Miss Thornton."


@pytest.mark.parametrize(
    ("ready", "rest"),
    [
        (FREELY, " And then the rain"),
        ("", f"{FREELY} And"),
        ("", f"{FREELY} No, wait, I don't"),
        ("", "Oh, I can't help it, that's my Fault. And the one I blame"),
        ("", "I whisper a rumour to Lydia that the vicar drinks. And what is more"),
    ],
)
def test_a_freely_worded_move_does_not_wait_for_a_pause_once_it_is_whole(ready, rest):
    reader = Table().reader
    assert sure_until(ready + rest, reader.read(ready + rest), reader) == len(ready)
