"""Timers. They run by the clock on the wall, and are not saved."""

from dataclasses import replace
from datetime import datetime, time, timedelta
from math import ceil
from time import monotonic

from narrator import limits
from narrator.grammar.tokens import words_of
from narrator.grammar.word_lists import phrases
from narrator.language.notation.timers import means_several, timers_meant
from narrator.messages import Line, Said, Timer, line
from narrator.rules.declaring import query, request
from narrator.rules.questions import Missing, Question, Refusal
from narrator.session.results import Result, answer_with
from narrator.session.session import Session

_UNITS = {"hours": 3600, "minutes": 60, "seconds": 1}


def _length(seconds: int) -> list[Line]:
    parts = []
    for unit, size in _UNITS.items():
        count, seconds = divmod(seconds, size)
        parts += [line(f"timer.{unit}", count=count)] * bool(count)
    return parts


def _name(timer: Timer) -> object:
    if timer.label or not timer.at:
        return timer.label or _length(timer.seconds)
    return f"{timer.at.hour % 12 or 12}:{timer.at.minute:02}"


def _told(key: str, timer: Timer, named: bool = False) -> Line:
    """With the time that is left, or with its whole length once none is."""
    key += ".labelled" if timer.label or timer.at else ".of" * named
    left = ceil(timer.left)
    return line(key, label=_name(timer), length=_length(left if left > 0 else timer.seconds))


def _next_time(times: list[str]) -> tuple[int, time]:
    """How many seconds it is until the first of these times of day comes round."""
    now = datetime.now()
    today = (datetime.combine(now, datetime.strptime(at, "%H:%M").time()) for at in times)
    due = min(moment + timedelta(days=moment <= now) for moment in today)
    return ceil(due.timestamp() - now.timestamp()), due.time()


def _topic(label: str) -> set[str]:
    return {word for word in words_of(label) if word not in phrases("function_words")} - {"timer"}


def _start(session: Session, said: Said) -> Result:
    slots = said.command.slots
    if not slots.keys() & {"seconds", "at"}:
        raise Missing(Question(line("ask.timer"), "timer", "number", slots, "seconds"))
    seconds, at = _next_time(slots["at"]) if "at" in slots else (slots["seconds"], None)
    if not 1 <= seconds <= limits.TIMER_SECONDS:
        raise Refusal("timer.length", length=_length(limits.TIMER_SECONDS))
    if len(session.timers) >= limits.TIMERS:
        raise Refusal("timer.count", most=limits.TIMERS)
    seconds, label = round(seconds), str(slots.get("label", ""))
    if len(label) > limits.NAME_CHARACTERS:
        raise Refusal("words.long", most=limits.NAME_CHARACTERS)
    # "Add five minutes to the pizza timer" must not start a second one.
    for running in (timer for timer in session.timers if timer.label and label):
        if _topic(running.label) == _topic(label):
            raise Refusal("timer.taken", label=running.label)
    timer = Timer(monotonic() + seconds, seconds, label, session.dialogue.now, at)
    session.timers.append(timer)
    if at:
        time_of_day = _name(replace(timer, label=""))
        return answer_with(
            line("timer.alarm", time=time_of_day, length=_length(seconds // 60 * 60 or seconds))
        )
    return answer_with(_told("timer.set", timer))


def _time_left(session: Session, timer: Timer) -> Line:
    key = "timer.left" if timer.held is None else "timer.paused"
    return _told(key, timer, named=len(session.timers) > 1)


def _ask(session: Session, said: Said) -> Result:
    return answer_with(*[_time_left(session, t) for t in session.timers] or [line("timer.none")])


def _chosen(session: Session, said: Said, among: list[Timer]) -> list[Timer]:
    """Those that the words pick out. Asks unless that is clear."""
    name, text = said.command.name, str(said.command.slots.get("text", ""))
    offered = said.command.slots.get("offered")  # in a reply, "the first" is the first of these
    timers = [timer for timer in session.timers if not offered or timer.set_at in offered]
    meant = timers_meant(text, timers)
    chosen = among if meant is None else [timers[n] for n in meant if timers[n] in among]
    if not among or (meant and not chosen):
        raise Refusal(f"timer.{name}")
    if len(chosen) == 1 or (chosen and means_several(text)):
        return chosen
    if len(among) == 1:
        asking = line("ask.timer.that", label=_name(among[0]))
        raise Missing(Question(asking, name, "yes_no"))
    asking = line("ask.timer.which", options=[_name(timer) for timer in chosen or among])
    slots = {"offered": [timer.set_at for timer in chosen or among]}
    raise Missing(Question(asking, name, "text", slots, "text"))


def _cancelled(timer: Timer) -> Line:
    key = "timer.cancelled" + ".labelled" * bool(timer.label or timer.at)
    return line(key, label=_name(timer), length=_length(timer.seconds))


def _cancel(session: Session, said: Said) -> Result:
    chosen = _chosen(session, said, list(session.timers))
    session.timers[:] = [timer for timer in session.timers if timer not in chosen]
    return answer_with(*map(_cancelled, chosen))


def _pause_or_resume(session: Session, said: Said) -> Result:
    """A time of day comes whatever the table is doing, so only a countdown can wait."""
    timers, pausing, lines = session.timers, said.command.name == "pause_timer", []
    among = [timer for timer in timers if (timer.held is None) == pausing and not timer.at]
    for timer in _chosen(session, said, among):
        changed = replace(timer, due=monotonic() + timer.left, held=timer.left if pausing else None)
        timers[timers.index(timer)] = changed
        lines.append(_time_left(session, changed))
    return answer_with(*lines)


def take_back(session: Session) -> Result | None:
    """Straight after a timer is set, "cancel that" means the timer."""
    if not session.timers or session.dialogue.now - session.timers[-1].set_at != 1:
        return None
    return answer_with(_cancelled(session.timers.pop()))


def now_due(session: Session) -> list[Line]:
    """Takes away the timers that have run out, and tells of them."""
    due = [timer for timer in session.timers if timer.left <= 0]
    session.timers[:] = [timer for timer in session.timers if timer not in due]
    return [_told("timer.due", timer) for timer in due]


CONTROLS = {
    request(
        "timer",
        "set a timer for ten minutes",
        seconds="number",
        label="text",
        notation="duration",
        while_paused=True,
    ): _start,
    query("ask_timer", "how long is left on the timer?", while_paused=True): _ask,
    query("cancel_timer", "cancel the timer", text="text", while_paused=True): _cancel,
    query("pause_timer", "pause the timer", text="text", while_paused=True): _pause_or_resume,
    query("resume_timer", "resume the timer", text="text", while_paused=True): _pause_or_resume,
}
