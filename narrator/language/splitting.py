"""Cuts a turn that holds several commands, or is too long to read at once, into parts."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace

from narrator import limits
from narrator.grammar.word_lists import phrases
from narrator.language import thresholds
from narrator.language.matching.wordings import Wording
from narrator.language.passage import Passage
from narrator.messages import IMPLIED, THEM, UNCLEAR, Command, Declaration, Risk

_DIALOGUE = ("cancel", "thanks", "greet", "yes", "no", "hush", "correct", "identify")
"""Beside another request these are politeness or emphasis, and not a second request."""
Declarations = Mapping[str, Declaration]


def around(passage: Passage, found: Sequence[Wording]) -> Iterator[Passage]:
    """A part for each wording, from the start of its sentence if the one before leaves that."""
    starts: list[int] = []
    for before, wording in zip([None, *found], found, strict=False):
        first = max(passage.sentence_start(wording.start), wording.start - thresholds.WINDOW // 4)
        shared = before and first < before.end
        starts.append(wording.start if shared else first * (bool(before) or is_long(passage)))
    for start, end in zip(starts, [*starts[1:], len(passage)], strict=True):
        yield passage.part(start, min(end, start + thresholds.WINDOW) if is_long(passage) else end)


def is_long(passage: Passage) -> bool:
    return len(passage) > thresholds.WINDOW


def has_clauses(passage: Passage) -> bool:
    """More than one. A recogniser that writes no commas may hide them in any longer turn."""
    joined = any(t.pause or t.word in phrases("clause_joints") for t in passage.tokens[:-1])
    return joined or len(passage) > thresholds.LEAD_IN


def windows(passage: Passage) -> Iterator[Passage]:
    """A speech in parts that end with sentences, latest first, since that is where moves come."""
    end = len(passage)
    for _ in range(thresholds.MOST_WINDOWS):
        earliest = max(0, end - thresholds.WINDOW)
        start = next(filter(passage.opens_sentence, range(earliest, end)), earliest)
        yield passage.part(start, end)
        if not (end := start):
            return


def as_two(
    passage: Passage,
    addressed: bool,
    whole: Command | None,
    read: Callable[[Passage, bool], list[Command]],
    declarations: Declarations,
) -> list[Command]:
    """Empty unless each half is plainly a command. `whole` is how it reads uncut."""
    declared = declarations.get(whole.name) if whole else None
    if whole and (whole.answers or whole.name == "cancel"):
        return []
    texts = declared.text_slots if declared and declared.risk > Risk.READS else ()
    quoted = [str(whole.slots.get(slot)) for slot in texts if whole]
    for left, right in _halves(passage, addressed):
        apart = left.tokens[-1].ends_sentence
        # A call that ends a sentence is for all of that sentence.
        called_later = any(t.wakes for t in (right.tokens if apart else right.tokens[:-1]))
        first = read(left, addressed and not called_later)
        second = read(right, addressed) if first else []
        if not second:
            continue
        one, other = first[-1], second[0]
        plain = (addressed and not apart) or (one.name == other.name and other.name_spans)
        most = thresholds.SECOND_COMMAND_DOUBT if plain else thresholds.SECOND_MOVE_DOUBT
        joint = passage.text[left.tokens[-1].start : right.tokens[0].end]
        parallel = one.name == other.name and len(one.slots.keys() & other.slots.keys()) > 1
        if any(c.doubt >= most or c.aside or c.name in _DIALOGUE for c in (*first, *second)) or (
            any(joint in text for text in quoted) and not parallel
        ):
            continue
        noted = whole and declared and declared.notation and one.name == whole.name != other.name
        if whole and noted and one.slots != whole.slots:
            continue  # "six dice, and sixes are hits"
        if (one.name == UNCLEAR) != (other.name == UNCLEAR):
            lost, kept = (left, second) if one.name == UNCLEAR else (right, first)
            same = not whole or (whole.name, whole.slots) == (kept[0].name, kept[0].slots)
            if same and not apart and not declarations[kept[0].name].notation and _is_order(lost):
                return [_not_followed(lost), *kept]
        elif are_two(one, other, declarations):
            return [*first, _with_actor_of(one, other), *second[1:]]
    return []


def as_a_list(passage: Passage, read: Callable[[Passage, bool], list[Command]]) -> list[Command]:
    """Requests in a row, too many to read at once. Empty unless each is plainly one."""
    commands: list[Command] = []
    while len(commands) <= limits.REQUESTS_IN_A_LINE:
        first, rest = next(_halves(passage, True), (passage, None))
        found = [] if is_long(first) else read(first, True)
        if not found or not all(c.sure and c.name != UNCLEAR for c in found):
            return []
        commands += found
        if rest is None:
            break
        passage = rest
    return commands


def are_two(one: Command, other: Command, declarations: Declarations) -> bool:
    """The same command twice may be one thing said twice."""
    shared = one.slots.keys() & other.slots.keys() - {"text"}
    differ = any(other.slots[slot] not in (one.slots[slot], IMPLIED) for slot in shared)
    return one.name != other.name or (differ and declarations[one.name].notation != "dice")


def _is_order(words: Passage) -> bool:
    """In "undo that and order a pizza", the table must hear that only the undo was done."""
    said = [token for token in words.tokens if not token.wakes]
    return len(said) > 2 and not (said[0].mention or said[0].word in phrases("function_words"))


def _with_actor_of(one: Command, other: Command) -> Command:
    """In "Igor loses a point and his Love goes up", both are Igor's."""
    carried = {s: one.slots[s] for s, v in other.slots.items() if v == THEM and s in one.slots}
    return replace(other, slots={**other.slots, **carried})


def _not_followed(lost: Passage) -> Command:
    words = [token for token in lost.tokens if not token.wakes]
    part = lost.text[words[0].start : words[-1].end]
    return Command(UNCLEAR, {"part": part}, span=lost.span(0, len(lost)), addressed=True)


def _halves(passage: Passage, addressed: bool) -> Iterator[tuple[Passage, Passage]]:
    joints, at, found = phrases("joints" if addressed else "joints_between_moves"), 1, 0
    while at < len(passage) and found < thresholds.MOST_JOINTS:
        named = at + 1 < len(passage) and passage.tokens[at + 1].mention
        # "Give Felix a white and Hester a black"
        length = joints.starting(passage.words, at) or bool(named and passage.words[at] == "and")
        empty = passage.only_padding(0, at) or passage.only_padding(at + length, len(passage))
        curt = len(passage) - at <= thresholds.TERSE  # "That's Intimacy. Roll."
        if (length or ((addressed or curt) and passage.opens_sentence(at))) and not empty:
            found += 1
            yield passage.part(0, at), passage.part(at + length, len(passage))
        at += length or 1
