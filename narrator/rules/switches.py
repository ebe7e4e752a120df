"""What any table may decide for itself, in its file or by asking."""

from collections.abc import Callable

from narrator.rules.declaring import request
from narrator.rules.fields import Field
from narrator.rules.table import DetailSet
from narrator.rules.turn import Turn

KEEP_WORDS = Field("keep_words", "truth", "switch", True)
OWN_DICE = Field("own_dice", "truth", "switch", False)
FIELDS = (KEEP_WORDS, OWN_DICE)


def _setter(switch: Field, slot: str) -> Callable[[Turn], None]:
    def set_it(turn: Turn) -> None:
        value = bool(turn.command.slots.get(slot, not switch.default))
        turn.record(DetailSet(None, switch.name, value))
        turn.say(f"setting.{switch.name}.{'on' if value else 'off'}")

    return set_it


COMMANDS = {
    request("keep_words", "stop keeping our words", quoting="flag"): _setter(KEEP_WORDS, "quoting"),
    request("use_own_dice", "we roll our own dice", by_hand="flag"): _setter(OWN_DICE, "by_hand"),
}
