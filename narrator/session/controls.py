"""Gathers the commands about the narrator and the record, which no game's rules decide."""

from collections.abc import Callable

from narrator.messages import Declaration, Said
from narrator.session import (
    accounting,
    attention,
    chronicling,
    lesson,
    preferences,
    recap,
    safety,
    tables,
    timers,
    undo,
    voices,
)
from narrator.session.results import Result
from narrator.session.session import Session

Control = Callable[[Session, Said], Result]
DECLARED: dict[Declaration, Control] = {
    **accounting.CONTROLS,
    **attention.CONTROLS,
    **chronicling.CONTROLS,
    **lesson.CONTROLS,
    **preferences.CONTROLS,
    **recap.CONTROLS,
    **safety.CONTROLS,
    **tables.CONTROLS,
    **timers.CONTROLS,
    **undo.CONTROLS,
    **voices.CONTROLS,
}
CONTROLS = {declared.name: control for declared, control in DECLARED.items()}
