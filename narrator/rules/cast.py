"""Building and changing the cast."""

import re
from dataclasses import replace
from itertools import takewhile

from narrator import limits
from narrator.grammar.meanings import listed
from narrator.grammar.tokens import words_of
from narrator.grammar.word_lists import phrases
from narrator.messages import GM, line
from narrator.rules.extras import on_sheets, rename_extra
from narrator.rules.interview import interview, name_question
from narrator.rules.mentions import title_of
from narrator.rules.notes import townsfolk
from narrator.rules.questions import Question, Refusal
from narrator.rules.records import rename_in_records
from narrator.rules.sheets import briefly
from narrator.rules.spelling import ALIKE, likeness, respelt
from narrator.rules.table import (
    PLAY,
    Character,
    CharacterJoined,
    CharacterLeft,
    DetailSet,
    PlayBegan,
    Renamed,
)
from narrator.rules.turn import Turn
from narrator.rules.world import Id
from narrator.yaml_file import tidy

_LONGEST_NAME_IN_WORDS = 6


def name_problem(name: str) -> str:
    """Why this cannot be a character's name, if it cannot."""
    if len(name) > limits.NAME_CHARACTERS or len(name.split()) > _LONGEST_NAME_IN_WORDS:
        return "long"
    if name.casefold() in (GM.casefold(), "narrator") or name.startswith("$"):
        return "reserved"
    return "" if any(letter.isalpha() for letter in name) else "unspeakable"


def written_as_a_name(spoken: str, if_titled: bool = False) -> str:
    """The name that the words begin with, given capitals if they were typed without."""
    name = re.split(r"[,;!?]", spoken)[0]
    for stop in re.finditer(r"(\w+)\. ", name):
        if len(stop[1]) > 1 and stop[1].lower() not in phrases("abbreviations"):
            name = name[: stop.end(1)]
            break
    words = name.strip(" .").split()
    remarks = (at for at in range(1, len(words) - 1) if phrases("after_a_name").starting(words, at))
    name = " ".join(words[: next(remarks, len(words))])
    if name.islower() and (title_of(name) or not if_titled):
        return " ".join(word[0].upper() + word[1:] for word in name.split())
    return name


def _identity(name: str) -> str:
    """Names that a table file would spell alike are one name, whatever their apostrophes."""
    return tidy(name).casefold()


def _new_name(turn: Turn, spoken: str, owner: Character | None = None) -> str:
    whole = turn.command.as_written and not str(spoken).islower()
    name = str(spoken) if whole else written_as_a_name(str(spoken))
    if problem := name_problem(name):
        raise Refusal(f"name.{problem}", most=limits.NAME_CHARACTERS)
    taken = {_identity(person.name) for person in turn.game.people(turn.world)}
    taken -= {_identity(person.name) for person in townsfolk(turn.world)}
    if _identity(name) in taken - {_identity(owner.name) if owner else ""}:
        raise Refusal("name.taken", name=name)
    return name


def _about_question(turn: Turn, name: str) -> Question:
    """Typed, there is no voice to learn: a description is welcome, but is not asked for."""
    aloud = "aloud" in turn.command.slots
    unasked = "ask.next_name" if turn.table.phase == "setup" else "ask.nothing"
    return Question(
        line("ask.about" if aloud else unasked, who=name),
        "introduce",
        "text",
        {"who": name} | ({"aloud": True} if aloud else {}),
        "value",
        if_declined="introduce",
        teaches_voice=name,
    )


def ask_for_a_name(turn: Turn) -> None:
    if turn.table.phase == "setup" and "overheard" not in turn.command.slots:
        turn.offers.append(name_question(first=not turn.table.players))


def add_character(turn: Turn) -> None:
    PLAY.require(turn.table.phase, "change_cast")
    spoken = str(turn.need("name", "new_name", "name"))
    joint = r",? and |, " if " and " in spoken else " and "
    first, *others = [spoken] if turn.command.as_written else re.split(joint, spoken)
    # "Ada Vane, and I keep bees" is one name.
    for name in (first, *takewhile(lambda more: not _is_remark(more), others)):
        turn.offers.clear()
        _add(turn, _new_name(turn, name))


def _is_remark(text: str) -> bool:
    words = words_of(text)
    return len(words) > 1 and words[0] in phrases("function_words") and not text.istitle()


def _add(turn: Turn, name: str) -> None:
    table, slots = turn.table, turn.command.slots
    if len(table.players) + 1 not in range(turn.game.main.players.stop):
        raise Refusal("table_full", most=turn.game.main.players[-1])
    returning = (c.id for c in table.cast.values() if _identity(c.name) == _identity(name))
    who = next(returning, Id(f"c{len(table.cast) + 1}"))
    turn.announce(CharacterJoined(who, name), "ready_made" if "details" in slots else "")
    for field, value in slots.get("details", {}).items():
        turn.record(DetailSet(who, field, value))
    player = slots.get("player") if slots.get("own") else None
    if player and all(other.details.get("player") != player for other in table.players):
        turn.record(DetailSet(who, "player", player))
    character = turn.table.cast[who]
    if "details" in slots:
        turn.lines += turn.game.gather(lambda views: views.describe(turn.world, character))
    if "naming" in slots:
        course = {"naming": True, "topic": 0} | ({"only": name} if table.players else {})
        turn.command = replace(turn.command, slots={**slots, **course})
        interview(turn)
    elif slots.get("own") and "about" not in character.details and "overheard" not in slots:
        turn.offers.append(_about_question(turn, character.name))
    else:
        ask_for_a_name(turn)


def _is_description(text: str, who: Character) -> bool:
    words = words_of(text)
    words = words[phrases("openers").skip(words, 0) :]
    if not words or phrases("stalling").starting(words, 0) or {"you", "we", "your"} & {*words}:
        return False
    openings = (*listed("descriptions"), *words_of(who.name))
    return f"{' '.join(words)} ".startswith(tuple(f"{opening} " for opening in openings))


def introduce(turn: Turn) -> None:
    who = turn.character()
    about = str(turn.command.slots.get("value", ""))
    # Any words teach her voice, but only a description is kept.
    if (about and turn.command.as_written) or _is_description(about, who):
        turn.record(DetailSet(who.id, "about", turn.words("value")))
    elif about and "aloud" not in turn.command.slots:
        return  # the table has gone on to other talk
    turn.say("introduced", who=who.name)
    ask_for_a_name(turn)


def remove_character(turn: Turn) -> None:
    PLAY.require(turn.table.phase, "change_cast")
    who = turn.character()
    if turn.table.phase != "setup" and len(turn.table.players) == 1:
        raise Refusal("last_player")
    turn.announce(CharacterLeft(who.id))


def _latest_or_named(turn: Turn) -> Character:
    PLAY.require(turn.table.phase, "change_cast")
    if not turn.table.players:
        raise Refusal("nobody_yet")
    introducing = turn.table.phase == "setup" or "interrupts" in turn.command.slots
    speaker = None if introducing else turn.table.named(turn.speaker or "")
    return turn.character_if_clear() or speaker or turn.table.players[-1]


def _rename(turn: Turn, who: Character, spoken: str) -> None:
    name = _new_name(turn, spoken, who)
    turn.announce(Renamed(who.id, name))
    rename_in_records(turn, who.name, name)
    interrupted = turn.command.slots.get("interrupts")
    if interrupted == "introduce":
        turn.offers.append(_about_question(turn, turn.table.players[-1].name))
    elif interrupted == "add_character":
        ask_for_a_name(turn)


def _make_sure_whose(turn: Turn, who: Character, name: str, alike: float) -> None:
    """With nobody named, a name is changed only as it is being given, or to one much like it."""
    command = turn.command
    fresh = "interrupts" in command.slots or (turn.table.phase == "setup" and not command.learned)
    if not (turn.character_if_clear() or fresh or alike >= ALIKE):
        turn.make_sure("rename", old=str(who.name), name=name)


def _named_extra(turn: Turn) -> str | None:
    PLAY.require(turn.table.phase, "change_cast")
    return next((name for name in on_sheets(turn) if name == turn.command.slots.get("who")), None)


def _rename_extra(turn: Turn, old: str, spoken: str) -> None:
    name = written_as_a_name(spoken)
    rename_extra(turn, old, name if _identity(name) == _identity(old) else _new_name(turn, name))


def rename(turn: Turn) -> None:
    if extra := _named_extra(turn):
        _rename_extra(turn, extra, str(turn.need("name", "new_name", "name")))
        return
    who = _latest_or_named(turn)
    name = _new_name(turn, turn.need("name", "new_name", "name"), who)
    _make_sure_whose(turn, who, name, likeness(who.name, name))
    _rename(turn, who, name)
    for field in ("sounds_like", "first_heard"):  # these were the old name's
        if field in who.details:
            turn.record(DetailSet(who.id, field, None))


def spell_name(turn: Turn) -> None:
    """Respells the part of a name that is most like the letters."""
    names = [_named_extra(turn) or _latest_or_named(turn).name]
    letters = str(turn.need("letters", "text", "letters"))
    if not any(map(str.isalpha, letters)):
        raise Refusal("name.unspeakable")
    if "who" not in turn.command.slots:
        others = (*reversed(turn.table.names), *on_sheets(turn))
        names += [name for name in others if respelt(name, letters)[0] >= ALIKE]
    old = max(names, key=lambda name: respelt(name, letters)[0])
    alike, name = respelt(old, letters)
    if not (who := turn.table.named(old)):
        _rename_extra(turn, old, name)
        return
    _make_sure_whose(turn, who, name, alike)
    _rename(turn, who, name)
    # The recogniser will go on writing it as it did the first time.
    turn.record(DetailSet(who.id, "first_heard", who.details.get("first_heard", str(who.name))))


def begin(turn: Turn) -> None:
    PLAY.require(turn.table.phase, "begin")
    fewest = turn.game.main.players.start
    if len(turn.table.players) < fewest:
        raise Refusal("too_few", fewest=fewest)
    if turn.command.slots.get("read_back"):
        turn.lines += briefly(turn)
    turn.announce(
        PlayBegan(by_voice=True),
        players=turn.table.names,
        first=turn.table.name(turn.table.order[0]),
    )
    turn.say("offer_lesson")
