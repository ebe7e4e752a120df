"""Several targets for one command: "Ada and Bea", "everyone but Ada"."""

from dataclasses import replace

from narrator.grammar.word_lists import phrases
from narrator.language.leftovers import about_the_move, free_text, part_from
from narrator.language.names import is_proper
from narrator.language.passage import Passage
from narrator.messages import IMPLIED, SPEAKER, UNHEEDED, YOU, Command, Declaration, Risk, Slots


def without_the_absent(passage: Passage, slots: Slots) -> Slots:
    """For a list of people: "everyone except Ada", and "with Bea, but Ada is not there"."""
    if not (absent := _left_out(passage)[0]):
        return {}
    present = [name for name in slots.get("present", ()) if name not in absent]
    everyone = {"everyone": True} if phrases("everyone").within(passage.words) else {}
    return {"present": present, "absent": absent, **everyone}


def _left_out(passage: Passage) -> tuple[list[str], int | None]:
    """Their names, and the place of an exception that names nobody who is known."""
    words, unknown, listing = passage.words, None, False
    absent: list[str] = []
    for at, token in enumerate(passage.tokens):
        names = (
            token.mention.names if token.mention else (SPEAKER,) * (token.word in ("me", "myself"))
        )
        is_last = passage.only_padding(at + 1, len(passage))
        start = at - (words[at - 1 : at] == ["the"])
        trails = names and is_last and words[start - 1] in ("but", "not", "bar")
        opens = phrases("leaving_out").ending(words, start) or int(bool(trails))
        if len(names) == 1 and (
            opens or listing or phrases("being_absent").starting(words, at + 1)
        ):
            absent += names
        elif (opens and token.word not in ("for", "the")) or (
            listing and (token.mention or is_proper(token))
        ):
            unknown = start - opens + (words[start - opens] in phrases("everyone"))
        listing = bool(opens or listing) and not token.ends_sentence
        listing &= bool(names) or token.word in ("and", "or", "for", "s", "the")
    return absent, unknown


def for_everyone(passage: Passage, command: Command, declared: Declaration) -> Command | None:
    """It names the slot as `each`, and the rules repeat it for the players who are not `absent`."""
    slot = next((s for s in declared.repeats_for if s in declared.slots), "")
    repeats = declared.only_in_play or "value" in declared.slots
    if not (slot and repeats) or declared.risk is Risk.READS or declared.secret_when is not None:
        return None
    words, quoted = passage.words, free_text(passage, command, declared)
    (absent, unknown), about = _left_out(passage), about_the_move(passage, declared)
    for at in range(len(passage)):
        end = at + phrases("everyone").starting(words, at)
        alone = passage.after_pause(at) and passage.after_pause(end)  # "A respite, everyone."
        if end == at or at in quoted or (alone and not (absent or command.answers)):
            continue
        leads = passage.after_pause(at) or phrases("before_everyone").ending(words, at)
        is_subject = (leads or passage.tokens[at - 1].wakes) and (
            absent or at in about or not about
        )
        given = command.slots.get(slot, IMPLIED)
        mine = {"i", "my", "me"} & {*words} if given not in absent else set()
        if declared.slots[slot] == "actor":
            acts, mine = is_subject, mine if given == SPEAKER else {"i"} & {*words[:at]}
        else:  # in a deed such as "I do it so that they all see", they are the audience
            acts = bool(about or is_subject or command.addressed)
            mine = mine if given == SPEAKER else set()
        if not acts or mine or given not in (IMPLIED, YOU, SPEAKER, *absent):
            continue
        slots = {s: value for s, value in command.slots.items() if s != slot}
        slots |= {"each": slot, "absent": absent}
        if phrases("narrowing").starting(words, end):
            unknown = end
        if unknown is not None:
            slots[UNHEEDED] = part_from(passage, unknown)
        return replace(command, slots=slots, name_spans={}, strangers={}, options={})
    return None


def for_each_target(passage: Passage, command: Command, declared: Declaration) -> list[Command]:
    """ "Give Wren and Reyes a token" is two commands. "Ada and Bea made me" needs a choice."""
    for slot, span in command.name_spans.items():
        listed = _listed_with(passage, passage.place_of(span[0])) if slot in command.slots else []
        others = [value for other, value in command.slots.items() if other != slot]
        names = {m.names[0]: at for at in listed if (m := passage.tokens[at].mention)}
        if len(names) < 2 or any(name in others for name in names) or len(listed) != len(names):
            continue
        if slot not in declared.repeats_for and declared.risk is not Risk.READS:
            slots = {other: value for other, value in command.slots.items() if other != slot}
            return [replace(command, slots=slots, options={**command.options, slot: tuple(names)})]
        return [
            replace(
                command,
                slots={**command.slots, slot: name},
                name_spans={**command.name_spans, slot: passage.name_span(at, at + 1)},
            )
            for name, at in names.items()
        ]
    return [command]


def _listed_with(passage: Passage, at: int) -> list[int]:
    """The places of the players in "A, B and C", given one of them."""
    tokens, words = passage.tokens, passage.words

    def is_player(place: int) -> bool:
        mention = tokens[place].mention if 0 <= place < len(tokens) else None
        return bool(mention and mention.plays and len(mention.names) == 1)

    def following(place: int) -> tuple[int, bool] | None:
        after = place + 1 + (words[place + 1 : place + 2] == ["s"])
        joined = words[after : after + 1] == ["and"]
        is_listed = (joined and not tokens[after - 1].ends_sentence) or tokens[
            after - 1
        ].pause == ","
        return (after + joined, joined) if is_listed and is_player(after + joined) else None

    for first in filter(is_player, range(max(0, at - 12), at + 1)):
        places, closed = [first], False
        while not closed and (step := following(places[-1])):
            places.append(step[0])
            closed = step[1]
        if closed and at in places and not _last_begins_a_clause(passage, places, at):
            return places
    return []


def _last_begins_a_clause(passage: Passage, places: list[int], at: int) -> bool:
    """As Bea does in "I blame Ada and Bea takes a respite"."""
    first, after = places[0], places[-1] + 1
    verb = "".join(passage.words[after : after + 1])
    if not verb.endswith("s") or verb in ("s", "as") or passage.after_pause(first):
        return False
    return not (passage.tokens[first - 1].wakes if at == places[-1] else passage.after_pause(after))
