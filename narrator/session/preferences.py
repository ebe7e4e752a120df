"""Settings that the table asks for."""

import logging
from typing import Any

from narrator.errors import BadInputError
from narrator.messages import Line, Said, line
from narrator.narration.persona import PLAIN
from narrator.rules.declaring import query, request
from narrator.rules.questions import Missing, Question, Refusal
from narrator.session.results import Result, answer_with
from narrator.session.session import Session
from narrator.storage.settings import PACES, VOLUMES, save_settings

_log = logging.getLogger(__name__)
_LOUDEST = 10
VOICES_BY_ASKING = {
    "man": ("en_US-john-medium",),
    "woman": ("en_GB-cori-high", "en_US-ljspeech-medium"),
}
ADJUSTMENTS = {
    "louder": ("volume", 1.43, VOLUMES),
    "softer": ("volume", 1 / 1.43, VOLUMES),
    "faster": ("pace", 1.15, PACES),
    "slower": ("pace", 1 / 1.15, PACES),
}


def _remember(session: Session, told: Line, **changes: Any) -> Result:
    session.prefer(**changes)
    try:
        save_settings(**changes)
    except (OSError, BadInputError) as error:
        _log.error("Cannot save the settings: %s", error)
        return answer_with(told, line("setting.not_saved"))
    return answer_with(told)


def adjust_voice(session: Session, said: Said) -> Result:
    if (level := said.command.slots.get("level")) is not None:
        return _set_volume(session, level)
    if not (change := said.command.slots.get("change")):
        raise Missing(Question(line("ask.change"), "adjust_voice", "choice", slot="change"))
    setting, factor, (least, most) = ADJUSTMENTS[change]
    old = getattr(session.settings, setting)
    new = round(min(most, max(least, old * factor)), 2)
    return _remember(
        session, line("voice.at_limit" if new == old else f"voice.{change}"), **{setting: new}
    )


def _be_terse(session: Session, said: Said) -> Result:
    terse = bool(said.command.slots.get("terse", True))
    return _remember(session, line(f"setting.terse.{'on' if terse else 'off'}"), terse=terse)


def _set_volume(session: Session, level: float) -> Result:
    """Up to ten it is out of ten, and above that it is a percentage."""
    if not 0 <= level <= _LOUDEST**2:
        raise Refusal("volume")
    volume = max(VOLUMES[0], round(level / (_LOUDEST if level <= _LOUDEST else _LOUDEST**2), 2))
    return _remember(session, line("voice.level", level=f"{volume * _LOUDEST:g}"), volume=volume)


def _change_voice(session: Session, said: Said) -> Result:
    current = session.settings.voice or session.persona.voice
    wanted = VOICES_BY_ASKING.get(
        said.command.slots.get("voice", ""), (*VOICES_BY_ASKING["man"], *VOICES_BY_ASKING["woman"])
    )
    voice = wanted[(wanted.index(current) + 1) % len(wanted)] if current in wanted else wanted[0]
    return _remember(session, line("voice.changed"), voice=voice)


def _set_persona(session: Session, said: Said) -> Result:
    name = said.command.slots.get("persona") or (
        "period" if session.settings.persona == PLAIN else PLAIN
    )
    return _remember(session, line("persona"), persona=name)


def _set_setting(session: Session, said: Said) -> Result:
    setting, value = map(said.command.slots.get, ("setting", "value"))
    if not setting or value is None:
        raise Refusal("setting")
    return _remember(
        session, line(f"setting.{setting}.{'on' if value else 'off'}"), **{setting: value}
    )


CONTROLS = {
    query(
        "adjust_voice", "a little louder", change=tuple(ADJUSTMENTS), level="number"
    ): adjust_voice,
    request("be_terse", "stop talking so much", terse="flag"): _be_terse,
    request("change_voice", "use a man's voice", voice=tuple(VOICES_BY_ASKING)): _change_voice,
    request("set_persona", "speak plainly", persona=("plain", "period")): _set_persona,
    request(
        "set_setting", "reminders on", setting=("reminders", "wake_word_only"), value="flag"
    ): _set_setting,
}
