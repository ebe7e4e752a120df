"""Society's moves."""

from dataclasses import replace
from itertools import permutations
from typing import Any

from narrator.games.society.prompts import offer_rumour
from narrator.games.society.state import (
    GOSSIP,
    HEROINE,
    PHONE,
    WANTS,
    CustodySet,
    FaultYielded,
    GossipGiven,
    GossipRecalled,
    PhoneReturned,
    PlotPointReached,
    RespitesEnded,
    RespiteTaken,
    Society,
    VirtueDisplayed,
    plot_points_of,
    title_of_point,
    wants_of,
)
from narrator.grammar.phrasing import as_object
from narrator.messages import Slots
from narrator.rules import ideas
from narrator.rules.answering import in_prose
from narrator.rules.interview import ask_in_play, interview, is_narration
from narrator.rules.mentions import mentioned
from narrator.rules.questions import Missing, Refusal
from narrator.rules.records import add_record
from narrator.rules.scenes import end_game
from narrator.rules.table import PLAY, CameBack, Character, CharacterLeft, SceneSet
from narrator.rules.turn import Turn
from narrator.rules.understudies import Understudies
from narrator.rules.world import Id


def may_act(turn: Turn, heroine: Character, trigger: str = "act") -> Character:
    resting = heroine.id in turn.world[Society].resting
    HEROINE.require("resting" if resting else "in_company", trigger, who=heroine.name)
    return heroine


def give_in(turn: Turn) -> None:
    who = may_act(turn, turn.character())
    yield_to_fault(turn, who)
    ask_in_play(turn, who, "fault", anyone=True)


def yield_to_fault(turn: Turn, who: Character) -> None:
    society = turn.world[Society]
    blamed = turn.character("blamed", "blamed", who=who.name)
    phone = society.phone(blamed.id, who.id)
    PHONE.require(phone, "blame", who=who.name)
    turn.announce(FaultYielded(who.id, blamed.id, society.custody.get(blamed.id)), phone)
    if phone != "in_hand" and "stand_in" in blamed.details:
        turn.say("stand_in", owner=blamed.name)
    if not society.faults:
        turn.say("first_capture", who=who.name, blamed=blamed.name)


def display_virtue(turn: Turn) -> None:
    who = may_act(turn, turn.character())
    show_virtue(turn, who)
    ask_in_play(turn, who, "virtue")


def show_virtue(turn: Turn, who: Character, directs_others: bool = True) -> None:
    holder = turn.world[Society].custody.get(who.id)
    turn.announce(VirtueDisplayed(who.id), "" if directs_others else "in_vain")
    if holder and directs_others:
        turn.say("virtue_limited", holder=turn.table.name(holder))


def return_phone(turn: Turn) -> None:
    society, command = turn.world[Society], turn.command
    who = may_act(turn, turn.character())
    held = society.held_by(who.id)
    named = "owner" in {*command.slots, *command.options, *command.strangers}
    if not named and not held:
        raise Refusal("holds_nothing", who=who.name)
    if named or len(held) > 1:
        owner = turn.character("owner", "owner.return_phone", who=who.name)
    else:
        owner = turn.table.cast[held[0]]
    holder = society.custody.get(owner.id)
    PHONE.require(
        society.phone(owner.id, who.id),
        "return_phone",
        who=who.name,
        owner=owner.name,
        holder=holder and turn.table.name(holder),
    )
    turn.command = replace(command, slots={**command.slots, "owner": owner.name})
    spoken = turn.words("convention")
    if not (convention := ideas.own_or_suggested(turn, "convention", owner, spoken)):
        raise Missing(turn.question("convention", "text", "convention", owner=owner.name))
    turn.announce(PhoneReturned(who.id, owner.id, convention))


def respite(turn: Turn) -> None:
    who = may_act(turn, turn.character(), "act_and_rest")
    holder = turn.world[Society].custody.get(who.id)
    turn.announce(RespiteTaken(who.id, holder), "held" if holder else "unheld")
    wants_an_idea = not (turn.briefly or holder in turn.world[Understudies].cast)
    if holder and turn.table.cast[holder].away:
        turn.say("gossip_waits", holder=turn.table.name(holder))
    elif wants_an_idea and holder and (idea := ideas.volunteer(turn, "rumour", who)):
        turn.say("idea.rumour.unasked", idea=idea.text, who=who.name)
        offer_rumour(turn, holder, who.id)


def gossip(turn: Turn) -> None:
    table, slots = turn.table, turn.command.slots
    holder, subjects = _owed_gossip(turn)
    slots = {**slots, "who": table.name(holder)}
    if "kind" not in slots:
        question = turn.question("kind", "choice", "gossip.kind", who=table.name(holder))
        raise Missing(replace(question, slots=slots, asked_of=(table.name(holder),)))
    kind, subject = slots["kind"], _subject(turn, subjects, slots)
    rumour = _rumour(turn, table.cast[subject])
    event = GossipGiven(holder, subject, kind, rumour if kind == "spread" else "")
    turn.announce(event, kind if rumour else f"{kind}.to_come")
    if kind == "confide":
        turn.confides = (holder, subject, rumour)
    elif not rumour or slots.get("suggested") == "perhaps":
        # What she says next may be the rumour.
        question = turn.question("rumour", "text", "nothing")
        slots = {**slots, "about": table.name(subject)}
        asked_of = (*question.asked_of, table.name(holder))
        turn.offers.append(replace(question, slots=slots, asked_of=asked_of, amends=True))


def _owed_gossip(turn: Turn) -> tuple[Id, list[Id]]:
    """Whose gossip it is, and all those about whom she is owed some, the latest last."""
    owed, who = turn.world[Society].gossip_owed, turn.character_if_clear()
    about = turn.table.named(turn.command.slots.get("about", ""))
    away = [one.id for one in turn.table.absent]
    mine = [pair for pair in owed if (pair[0] == who.id if who else pair[0] not in away)]
    if who and owed and not mine:
        raise Refusal("gossip.anothers", holder=turn.table.name(owed[0][0]))
    GOSSIP.require("owed" if mine else "none_owed", "gossip")
    mine = [pair for pair in mine if about and pair[1] == about.id] or mine
    if len({holder for holder, _ in mine}) > 1:
        turn.character()
    return mine[0][0], list(dict.fromkeys(subject for _, subject in mine))


def _subject(turn: Turn, subjects: list[Id], slots: Slots) -> Id:
    """Whom it is about. She is also the one to hear a confidence, so that is never guessed."""
    by_name: dict[str, Id] = {turn.table.name(subject): subject for subject in subjects}
    about = slots.get("about")
    if about in by_name:
        return by_name[about]
    if slots["kind"] == "spread":
        named = mentioned(slots.get("rumour", ""), turn.game.people(turn.world))
        return next((by_name[name] for name in named if name in by_name), subjects[-1])
    names, asked_of = [*map(turn.table.name, subjects)], (slots["who"],)
    if len(names) > 1:
        question = turn.question("about", "person", "hearer", options=names)
        rest = {slot: value for slot, value in slots.items() if slot != "about"}
        options = {"about": tuple(names)}
        raise Missing(replace(question, slots=rest, asked_of=asked_of, options=options))
    if about:
        question = turn.question("", "yes_no", "only_hearer", about=names[0])
        raise Missing(replace(question, slots={**slots, "about": names[0]}, asked_of=asked_of))
    return subjects[0]


def _rumour(turn: Turn, about: Character) -> str:
    slots = turn.command.slots
    if spoken := turn.words("rumour"):
        return ideas.own_or_suggested(turn, "rumour", about, spoken)
    if slots.get("improvised") and (idea := ideas.volunteer(turn, "rumour", about)):
        turn.say("understudy.rumour", idea=idea.text)
        return idea.text
    idea = ideas.last_heard(turn, "rumour", about) if slots.get("suggested") else None
    return idea.text if idea else ""


def plot_point(turn: Turn) -> None:
    who = turn.character("who", "plot_point")
    due, last = turn.world[Society].points.get(who.id, 0) + 1, plot_points_of(who)
    number = turn.command.slots.get("number", due)
    if due > last:
        raise Refusal("plot_points_done", who=who.name)
    if number != due and not (number == -1 and due == last):
        raise Refusal("plot_point_order", who=who.name, due=due)
    title = in_prose(turn.world, title_of_point(who, due))
    turn.announce(PlotPointReached(who.id, due), "titled" if title else "", title=title)
    if due == last:
        turn.say("romance_complete", who=who.name)
    _end_if_all_are_settled(turn)
    if not title and turn.table.phase != "over":
        ask_in_play(turn, who, "plot_points", item=due)


def _end_if_all_are_settled(turn: Turn) -> None:
    points = turn.world[Society].points
    settled = all(points.get(c.id, 0) >= plot_points_of(c) for c in turn.table.players)
    if settled and turn.table.phase != "setup":
        end_game(turn)


def set_custody(turn: Turn) -> None:
    slots, custody = turn.command.slots, turn.world[Society].custody
    if slots.get("all"):
        for owner_id in custody:
            _move_phone(turn, owner_id, None)
        if not custody:
            turn.say("custody.none")
        return
    owner = turn.character("owner", "owner.set_custody")
    holder = None if slots.get("to_table") else turn.character("holder")
    if holder:
        PHONE.require(turn.world[Society].phone(owner.id, holder.id), "hand_over")
    _move_phone(turn, owner.id, holder.id if holder else None)


def _move_phone(turn: Turn, owner: Id, holder: Id | None) -> None:
    previous = turn.world[Society].custody.get(owner)
    variant = ("held" if holder else "table") + (".from" if previous not in (None, holder) else "")
    turn.announce(CustodySet(owner, holder, previous), variant)


def set_want(turn: Turn) -> None:
    PLAY.require(turn.table.phase, "change_cast")
    source, target = turn.name("from", "want.from"), turn.character("of", "want.of")
    if source in (target.name, target.details.get("lover")):
        raise Refusal("want_of_own")
    want = str(turn.need("want", "text", "want", source=source, target=target.name))
    in_passing = turn.command.slots.get("in_play") and not turn.command.as_written
    if in_passing and is_narration(want, WANTS):
        return
    add_record(turn, WANTS, (str(source), str(target.name), turn.words("want")))
    if "topic" in turn.command.slots:
        turn.say("detail_set.brief")
        interview(turn)
    else:
        turn.say(
            "want_set",
            source=source,
            target=target.name,
            want=as_object(in_prose(turn.world, want)),
        )


def on_scene_set(turn: Turn, event: SceneSet) -> None:
    if turn.world[Society].resting:
        turn.record(RespitesEnded())
    present = [turn.table.cast[who] for who in event.present]
    for heroine in present:
        ask_in_play(turn, heroine, "lover")
    known = {want[:2] for want in wants_of(turn.table)}
    for source, target in permutations(present, 2):
        if (source.name, target.name) not in known:
            about: dict[str, Any] = {"from": source.name, "of": target.name}
            ask_in_play(turn, target, "wants", **about)


def on_came_back(turn: Turn, event: CameBack) -> None:
    if any(holder == event.who for holder, _ in turn.world[Society].gossip_owed):
        turn.record(GossipRecalled())


def on_character_left(turn: Turn, event: CharacterLeft) -> None:
    society = turn.world[Society]
    for owner, holder in society.custody.items():
        if event.who in (owner, holder):
            _move_phone(turn, owner, None)
    for pair in society.gossip_owed:
        if event.who in pair:
            turn.record(GossipGiven(*pair, "lapsed", ""))
    _end_if_all_are_settled(turn)
