"""Finds the manual's wordings in a turn, with who makes each move and the details around it.

A wording says what some words are about. Whether they make the move, or only suppose or deny it,
is known here only when the wording is all that was said.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from narrator.grammar.graph import Blank
from narrator.grammar.tokens import Mention, in_capitals
from narrator.grammar.word_lists import phrases
from narrator.language import thresholds
from narrator.language.matching.spotting import Filled, Match, Spotter
from narrator.language.passage import Passage
from narrator.messages import SPEAKER, Command, Span

_ME = Mention((SPEAKER,), role="player")


@dataclass(frozen=True)
class Wording:
    command: Command
    start: int
    end: int
    own_words: int = 1
    """How many of its words are the grammar's, and not left to the speaker."""
    stated: bool = True
    """It opens its clause or follows the wake word, and nothing around it puts it in doubt."""
    whole: bool = True
    """Nothing else was said."""
    free: bool = False
    """It leaves some words to the speaker, which could be anything."""
    outright: bool = False

    @property
    def exact(self) -> bool:
        return self.whole and self.stated and (self.outright or not self.free)


@dataclass(frozen=True)
class _Found:
    match: Match
    start: int
    """Of its subject, where it has one."""
    stated: bool = True
    addressed: bool = False


def wordings(spotter: Spotter, passage: Passage, wakes: list[range]) -> list[Wording]:
    """In the order spoken. Where two share a word, the better match stands."""
    requests = list(_requests(spotter, passage, wakes))
    quoted = {at for found in requests if found.stated for at in found.match.free_places}
    moves = (move for move in _moves(spotter, passage, wakes) if move.match.start not in quoted)
    found: list[_Found] = []
    for this in _without_overlaps([*moves, *requests, *_introductions(spotter, passage)]):
        if found and _is_part_of(passage, this, found[-1].match):
            continue
        found.append(this)
    limits = [*(following.start for following in found[1:]), len(passage)]
    whole = (
        _completed(spotter, passage, this, floor, limit)
        for this, floor, limit in zip(found, [0, *limits], limits, strict=False)
    )
    return [wording for wording in whole if wording.command.doubt < Command.WORTH_ASKING_BELOW]


def _moves(spotter: Spotter, passage: Passage, wakes: list[range]) -> Iterator[_Found]:
    for match in spotter.in_role(passage, "move", range(len(passage))):
        addressed = any(match.start in reach for reach in wakes)
        slot = next((s for s, v in match.slots.items() if isinstance(v, Blank)), "")
        start, subject = _subject(spotter, passage, match) if slot else (match.start, None)
        opens = passage.opens_clause(start)
        if subject and not subject.value.plays and match.literal_words <= 2:
            continue  # "Tom draws near" is a story
        if subject or opens:
            whose = subject or addressed or not slot or match.slots[slot].kind != "subject"
            slots = {name: value for name, value in match.slots.items() if name != slot}
            doubt = max(match.doubt, subject.value.doubt if subject else 0)
            match = replace(match, slots={slot: subject} | slots if subject else slots, doubt=doubt)
            stated = bool(opens and whose) and passage.is_stated(start, match.end, addressed)
            yield _Found(match, start, stated, addressed)


def _subject(spotter: Spotter, passage: Passage, match: Match) -> tuple[int, Filled | None]:
    """Only listed words may stand before the verb, which rules out "I might" and "I will not"."""
    words, end = passage.words, match.start
    while not passage.opens_sentence(end) and (length := phrases("lead_ins").ending(words, end)):
        end -= length
    last = passage.tokens[end - 1] if end else None
    mine = phrases("first_person_possessives").within(words[match.start : match.end])
    apart = last and last.pause and (mine or not (last.mention and last.mention.plays))
    if last and last.mention and not last.ends_sentence and not apart:
        return end - 1, Filled("person", last.mention, end - 1, end)
    if length := phrases("first_person_subjects").ending(words, end):
        return end - length, Filled("person", _ME, end - length, end)
    if passage.after_pause(end) or mine:
        return end, Filled("person", _ME, end, end) if mine and passage.opens_clause(end) else None
    if words[end - 1] in phrases("third_person_subjects"):
        earlier = passage.mentioned_before(end - 1)
        return end - 1, Filled("person", earlier, end - 1, end) if earlier else None
    starts = range(max(passage.clause_start(end - 1), end - 3), end)
    heard = [(at, mention) for at in starts if (mention := spotter.names.mangled(words[at:end]))]
    if heard:
        start, mention = min(heard, key=lambda pair: pair[1].doubt)
        return start, Filled("person", mention, start, end)
    if passage.could_be_a_name(end - 1, end) and last and last.capital and not last.wakes:
        return end - 1, Filled("person", Mention(()), end - 1, end)
    return end - phrases("the_table").ending(words, end), None


def _introductions(spotter: Spotter, passage: Passage) -> Iterator[_Found]:
    """ "Miss Bennet here", as a sentence of its own that may lead into a move."""
    opening = range(min(phrases("openers").skip(passage.words, 0) + 1, len(passage)))
    for match in spotter.in_role(passage, "introduction", opening):
        pause, follows = passage.tokens[match.end - 1].pause, passage.words[match.end :][:1]
        if pause == "." or (follows in ([], ["i"], ["narrator"]) and pause != "?"):
            yield _Found(match, match.start)


def _requests(spotter: Spotter, passage: Passage, wakes: list[range]) -> Iterator[_Found]:
    for reach in (reach for reach in wakes if reach):
        named = bool(passage.tokens[reach.start].mention)
        short = (
            match
            for match in spotter.in_role(passage, "alias", reach)
            if passage.only_padding(reach.start + named, match.start)
            and passage.ends_clause(match.end)
        )
        if matches := [*spotter.in_role(passage, "addressed", reach), *short]:
            match = max(matches, key=lambda m: m.merit - thresholds.WORDS_PER_DELAY * m.start)
            # "Narrator, respite" is the speaker's own, unless a name leads it.
            led = match.start > reach.start and passage.tokens[match.start - 1].mention
            start = match.start - bool(led)
            actor = Filled("person", led, start, match.start) if led else SPEAKER
            slots = {s: actor if isinstance(v, Blank) else v for s, v in match.slots.items()}
            stated = passage.only_padding(reach.start, start)
            yield _Found(replace(match, slots=slots), start, stated, addressed=True)


def _without_overlaps(found: list[_Found]) -> list[_Found]:
    kept: list[_Found] = []
    taken: set[int] = set()
    for this in sorted(found, key=lambda f: (-f.match.merit, -len(f.match.slots))):
        places = range(this.match.start, this.match.end)
        if taken.isdisjoint(places):
            kept.append(this)
            taken.update(places)
    return sorted(kept, key=lambda entry: entry.match.start)


def _is_part_of(passage: Passage, this: _Found, earlier: Match) -> bool:
    """In "she meditates and takes two black tokens", the tokens are not a second move."""
    absorbed = this.match.phrase.command in earlier.phrase.absorbs
    return absorbed and this.start < passage.sentence_end(earlier.end)


def _completed(
    spotter: Spotter, passage: Passage, found: _Found, floor: int, limit: int
) -> Wording:
    """With the slots that the words between it and its neighbours fill."""
    match, phrase = found.match, found.match.phrase
    slots, doubt, own = dict(match.slots), match.doubt, match.literal_words
    covered = {*range(found.start, match.end)}
    # A key phrase may end in the word that a detail begins with: "new scene with me".
    after = range(match.end - 1, min(limit, match.end + thresholds.SENTENCE_REACH))
    for starts in (after, range(max(floor, found.start - thresholds.SENTENCE_REACH), found.start)):
        details = spotter.in_role(passage, "detail", starts, phrase.command)
        for detail in (f.match for f in _without_overlaps([_Found(m, m.start) for m in details])):
            if detail.end == match.end or phrases("negations").ending(passage.words, detail.start):
                continue
            more = {s: v for s, v in detail.slots.items() if s not in slots and not _is_list(v)}
            for slot, value in detail.slots.items() if starts is after else ():
                if _is_list(value):
                    more[slot] = [*slots.get(slot, []), *_as_list(value)]
            if more:
                slots, own = slots | more, own + detail.literal_words
                doubt = max(doubt - thresholds.DETAIL_CREDIT, detail.doubt)
                covered.update(range(detail.start, detail.end))
    start, end = min(covered), max(covered) + 1
    command = command_from(passage, replace(match, slots=slots, doubt=doubt, end=end), found.start)
    if phrase.rest and phrase.rest not in slots:
        rest = free_text(passage, found.start, match.end, limit)
        covered.update(range(match.end, limit if rest else 0))
        given = {**command.slots, phrase.rest: rest} if rest else command.slots
        command = replace(command, slots=given, open_ended=True)
    spoken = {*command.slots, *command.options, *command.strangers}
    spare = Passage(passage.text, [t for at, t in enumerate(passage.tokens) if at not in covered])
    own += sum(in_capitals(str(value)) for value in command.slots.values()) * 2
    return Wording(
        replace(command, addressed=found.addressed, unfinished=not spoken >= {*phrase.needs}),
        start,
        end,
        max(1, own),
        found.stated,
        spare.only_padding(0, len(spare)),
        free=command.open_ended and bool(phrase.rest or match.free_places),
        outright=phrase.outright and not passage.text.rstrip().endswith("?"),
    )


def _is_list(value: Any) -> bool:
    return isinstance(value, list) or (isinstance(value, Filled) and value.kind == "players")


def _as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def command_from(passage: Passage, match: Match, start: int) -> Command:
    slots: dict[str, Any] = {}
    options: dict[str, tuple[str, ...]] = {}
    strangers: dict[str, str] = {}
    spans: dict[str, Span] = {}
    for slot, filled in ((s, v) for s, v in match.slots.items() if not s.startswith("_")):
        if _is_list(filled) and slot not in match.phrase.slots:
            listed = [i.value.names if isinstance(i, Filled) else (i,) for i in _as_list(filled)]
            slots[slot] = list(dict.fromkeys(names[0] for names in listed if len(names) == 1))
        elif not (isinstance(filled, Filled) and isinstance(filled.value, Mention)):
            slots[slot] = filled.value if isinstance(filled, Filled) else filled
        else:
            names, spoken = filled.value.names, passage.quote(filled.start, filled.end)
            if spoken and names != (SPEAKER,) and spoken.lower() not in phrases("third_person"):
                spans[slot] = passage.name_span(filled.start, filled.end)
                spoken = passage.text[slice(*spans[slot])]
            if len(names) == 1:
                slots[slot] = names[0]
            elif names:
                options[slot] = names
            else:
                (slots if filled.kind == "newcomer" else strangers)[slot] = spoken
    first, last = sorted(passage.span(start, match.end))
    span = (first, max([last, *(end for _, end in spans.values())]))
    kinds = {s: v.kind for s, v in match.slots.items() if isinstance(v, Filled)}
    goes_on = any(isinstance(v, list) or kinds.get(s) == "text" for s, v in slots.items())
    name = match.phrase.command
    return Command(name, slots, match.doubt, span, spans, options, strangers, open_ended=goes_on)


def free_text(passage: Passage, start: int, end: int, limit: int) -> str:
    """The reason given with a move: after it, or before it and joined on by "so"."""
    after = phrases("before_free_text").skip(passage.words[:limit], end)
    if limit - after > 1 and not passage.only_padding(after, limit):
        return passage.quote(after, limit)
    if start > 2 and passage.words[start - 1] in phrases("therefore"):
        return passage.quote(passage.sentence_start(start - 1), start - 1)
    return ""
