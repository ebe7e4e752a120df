"""A table's own words: phrases that stand for others, and a name for the narrator."""

from dataclasses import dataclass

from rapidfuzz import fuzz

from narrator import limits
from narrator.grammar.tokens import words_of
from narrator.messages import line
from narrator.rules.declaring import query, request
from narrator.rules.questions import Refusal
from narrator.rules.table import Table
from narrator.rules.turn import Turn
from narrator.rules.world import Event, World

_USUAL_NAME = "Narrator"
_SAME_PHRASE = 80
"""Out of 100. A phrase that is to be forgotten may be misheard a little."""
Phrases = tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Lexicon:
    """Each is None until it is changed in play, and the table file's stands till then."""

    wake_word: str | None = None
    phrases: Phrases | None = None


class NarratorNamed(Event, kind="narrator_named"):
    lasting = True
    name: str

    def evolve(self, world: World) -> World:
        return world.change(Lexicon, wake_word=self.name)


class PhrasesSet(Event, kind="phrases_set"):
    lasting = True
    phrases: Phrases

    def evolve(self, world: World) -> World:
        return world.change(Lexicon, phrases=self.phrases)


def wake_word_of(world: World) -> str:
    name = world[Lexicon].wake_word
    return str(world[Table].details.get("wake_word", "")) if name is None else name


def phrases_of(world: World) -> Phrases:
    taught = world[Lexicon].phrases
    return tuple(world[Table].details.get("phrases", ())) if taught is None else taught


def can_be_a_wake_word(name: str) -> bool:
    words = name.split()
    sayable = all(any(map(str.isalpha, word)) for word in words)
    return sayable and 0 < len(words) <= limits.WAKE_WORDS and len(name) <= limits.NAME_CHARACTERS


def _bare(text: object) -> str:
    return str(text).strip(" .,;:!\"'“”‘’")


def _teach(turn: Turn) -> None:
    slots = turn.command.slots
    phrase, meaning = _bare(slots.get("phrase", "")), _bare(slots.get("meaning", ""))
    if not (words_of(phrase) and words_of(meaning)):
        raise Refusal("phrase")
    others = [pair for pair in phrases_of(turn.world) if words_of(pair[0]) != words_of(phrase)]
    if len(others) >= limits.PHRASES or max(len(phrase), len(meaning)) > limits.PHRASE_CHARACTERS:
        raise Refusal("phrase.limit", most=limits.PHRASES, longest=limits.PHRASE_CHARACTERS)
    if problem := slots.get("problem"):
        raise Refusal(f"phrase.{problem}")
    turn.record(PhrasesSet((*others, (phrase, meaning))))
    turn.say("phrase.taught")


def _list(turn: Turn) -> None:
    for phrase, meaning in phrases_of(turn.world):
        turn.say("phrase.listed", phrase=phrase, meaning=meaning)
    if name := wake_word_of(turn.world):
        turn.say("phrase.name", name=name)
    turn.lines = turn.lines or [line("phrase.none")]


def _forget(turn: Turn) -> None:
    taught, spoken = (
        phrases_of(turn.world),
        " ".join(words_of(str(turn.command.slots.get("phrase", "")))),
    )
    if turn.command.slots.get("all"):
        turn.record(PhrasesSet(()))
        turn.say("phrase.forgotten.all")
        return
    if spoken and spoken == " ".join(words_of(wake_word_of(turn.world))):
        _rename(turn, _USUAL_NAME)
        return
    scores = {pair: fuzz.ratio(spoken, " ".join(words_of(pair[0]))) for pair in reversed(taught)}
    meant = max(scores, key=scores.__getitem__, default=None)
    if not meant or (spoken and scores[meant] <= _SAME_PHRASE):
        raise Refusal("phrase.unknown")
    if spoken != " ".join(words_of(meant[0])):  # undo would not bring it back
        turn.make_sure("forget_phrase", phrase=meant[0])
    turn.record(PhrasesSet(tuple(pair for pair in taught if pair != meant)))
    turn.say("phrase.forgotten", phrase=meant[0])


def _name(turn: Turn) -> None:
    _rename(turn, _bare(turn.need("name", "new_name", "narrators_name")))


def _rename(turn: Turn, name: str) -> None:
    if name.casefold() == _USUAL_NAME.casefold():
        turn.record(NarratorNamed(""))
        turn.say("narrator_named.usual")
        return
    if not can_be_a_wake_word(name) or turn.command.slots.get("problem"):
        raise Refusal("wake_word", most=limits.WAKE_WORDS)
    if any(
        {*words_of(name)} <= {*words_of(person.name)} for person in turn.game.people(turn.world)
    ):
        raise Refusal("wake_word.taken", name=name)
    turn.announce(NarratorNamed(name.title() if name.islower() else name))


COMMANDS = {
    request(
        "teach_phrase", "when I say curtain, I mean end of scene", phrase="text", meaning="text"
    ): _teach,
    query("list_phrases", "list our phrases"): _list,
    request("forget_phrase", "forget the phrase curtain", phrase="text", all="flag"): _forget,
    request("name_narrator", "your name is Hobbs", name="text"): _name,
}
