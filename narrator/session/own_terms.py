"""Takes a freely worded request by the words in it that a game file has named.

The reader has never heard of Heat, so it can only guess at what "bump Kit's Heat up by two" asks.
"""

from collections.abc import Sequence
from dataclasses import replace

from narrator.games.homebrew.views import CARDS_LEFT
from narrator.grammar.meanings import stem, telling, word_set
from narrator.grammar.phonetics import likeness
from narrator.grammar.tokens import tokenise, words_of
from narrator.grammar.word_lists import phrases
from narrator.language.changes import change_in, is_about_change, without_the_change
from narrator.language.names import Names
from narrator.language.thresholds import PASSING_DOUBT
from narrator.messages import SPEAKER, UNCLEAR, UNHEEDED, Command, Slots
from narrator.rules.facts import is_about_the_speaker
from narrator.rules.game import Game

ASK_ODDS = "ask_odds"
_OFTEN_MISTAKEN = (
    *(UNCLEAR, "ask_fact", "describe", "explain", "help", "lesson", "status", "suggest"),
    *("set_detail", ASK_ODDS, "whose_turn", "who_is_here", "timer", "ask_timer", "introduce"),
    *("cancel", "remove_character"),
)
_SOUNDS_THE_SAME = 0.83


def guessed_from(command: Command, heard: str) -> str:
    """The words of a request that the reader could only guess at, and otherwise none."""
    guessed = command.learned or command.name == UNCLEAR or "unknown" in command.slots
    is_partial = command.answers or command.unfinished or "part" in command.slots
    if is_partial or not (guessed and command.addressed):
        return ""
    return heard[slice(*command.span)] if command.learned else heard


def by_own_terms(game: Game, names: Names, guess: Command, heard: str) -> Command | None:
    text = heard if guess.name == ASK_ODDS else guessed_from(guess, heard)
    is_settled = guess.sure and UNHEEDED not in guess.slots
    if not (text and game.wordings) or (
        is_settled and guess.name not in (*_OFTEN_MISTAKEN, *game.moves)
    ):
        return None
    request = _Request(game, names, guess, text)
    return request.as_a_change() or request.as_a_question()


def as_one_change(
    game: Game, names: Names, guesses: Sequence[Command], heard: str
) -> Command | None:
    """The reader takes "give Kit and Sully one Heat" for two commands, with half the words each."""
    if not (game.wordings and guesses[1:] and all(guessed_from(one, heard) for one in guesses)):
        return None
    request = _Request(game, names, replace(guesses[0], span=(0, len(heard))), heard)
    is_all = not request.says_more or len({guess.span for guess in guesses}) == 1
    change = request.as_a_change() if is_all else None
    return change if change and "each" in change.slots else None


def _is_said(term: Sequence[str], words: Sequence[str]) -> bool:
    return f" {' '.join(map(stem, term))} " in f" {' '.join(map(stem, words))} "


def _is_run_together(term: Sequence[str], words: Sequence[str]) -> bool:
    """As a recogniser may write it: "Lylo"."""
    runs = ("".join(words[at : at + n]) for n in (1, len(term)) for at in range(len(words)))
    return len(term) > 1 and any(likeness("".join(term), run) >= _SOUNDS_THE_SAME for run in runs)


class _Request:
    def __init__(self, game: Game, names: Names, guess: Command, text: str) -> None:
        self._game, self._guess, self._text = game, guess, text
        tokens = [token for token in names.mark(tokenise(text)) if not token.wakes]
        self._words = [("" if t.mention else t.word) for t in tokens if t.word != "narrator"]
        mentions = (m for token in tokens if (m := token.mention) and m.plays)
        self._people = [*dict.fromkeys(m.names[0] for m in mentions if len(m.names) == 1)]
        self._players = [person.name for person in names.people if person.plays]
        self._whom = self._people or [SPEAKER] * is_about_the_speaker(text)
        terms = [
            (name, words_of(term), value)
            for rules in game.rules
            for name, values in rules.lists.items()
            for term, value in values.items()
        ]
        # "Who's got the candle?" sounds much like Take the Candle, so the very words come first.
        said = [term for term in terms if _is_said(term[1], self._words)]
        said = said or [term for term in terms if _is_run_together(term[1], self._words)]
        self._terms = sorted(said, key=lambda term: -len(term[1]))
        spent = {stem(word) for _, words, _ in said for word in words}
        self._rest = [word for word in self._words if stem(word) not in spent]

    def _named(self, *lists: str) -> list[str]:
        """The values of those lists whose words were said, longest first."""
        return [*dict.fromkeys(value for name, _, value in self._terms if name in lists)]

    def _has(self, kind: str) -> bool:
        return not word_set(kind).isdisjoint(self._rest)

    def _meant(self, name: str, slots: Slots, doubt: float = 0) -> Command:
        return Command(name, slots, doubt, self._guess.span, addressed=True)

    @property
    def _commands(self) -> bool:
        return "you" in self._words[:4] and bool({*self._words[:3]} & word_set("commanding_words"))

    @property
    def _asks(self) -> bool:
        """After its subject, as in "Kit has lost two", a verb asks nothing."""
        start = phrases("openers").skip(self._words, 0)
        opening = {*self._words[start : start + 3]} - word_set("helping_verbs")
        first = self._words[start : start + 1]
        return "?" in self._text or bool({*first, *opening} & word_set("asking_words"))

    @property
    def says_more(self) -> bool:
        """Than whose track it is, and how it changes."""
        return bool(telling(without_the_change(self._rest)))

    def as_a_change(self) -> Command | None:
        if not (tracks := self._named("own_track", "shared_track")):
            return None
        field = self._game.fields[tracks[0]]
        change = change_in(self._words, field.least, field.most)
        if not change or (self._asks and not self._commands):
            return None
        names_a_move = any(topic in self._game.moves for topic in self._named("own_topic"))
        has_amount = "value" in change.slots
        if self.says_more and not has_amount:
            return None  # "I found out that the Rations are poisoned"
        if self._guess.name in self._game.moves and (
            self.says_more or names_a_move or not has_amount
        ):
            return None  # "I hide in the barn and lose two Heat"
        whose = {} if field.of == "table" else self._whose(change.is_all_of_it)
        is_clear = has_amount and len(tracks) == 1 and ("each" in whose or not self._people[1:])
        is_clear &= not self.says_more or (
            change.is_in_figures and UNHEEDED not in self._guess.slots
        )
        is_clear &= not self._has("condition_words")
        slots = {"field": field.name, **whose, **change.slots}
        return self._meant("set_detail", slots, PASSING_DOUBT * (not is_clear))

    def _whose(self, is_all_of_it: bool) -> Slots:
        if word_set("everyone_words") & ({*self._words} - {"all" * is_all_of_it}):
            return {} if self._people else {"each": "who"}
        places = [place for place, word in enumerate(self._words) if not word]
        if self._people[1:] and {*self._words[places[0] : places[-1]]} == {"", "and"}:
            absent = [name for name in self._players if name not in self._people]
            return {"each": "who", "absent": absent}
        return {"who": self._whom[0]} if self._whom else {}

    def as_a_question(self) -> Command | None:
        words, guess, text = self._words, self._guess.name, self._text
        topics = self._named("own_topic")
        moves = [topic for topic in topics if topic in self._game.moves]
        if self._has("chance_words") and (guess == ASK_ODDS or (moves and self._asks)):
            return self._as_odds(moves)
        asks_outright = {"what", "how", "who", "where"} & {*words} and not self._commands
        if not self._asks or (guess in self._game.moves and not asks_outright):
            return None
        tracks, things = self._named("own_track", "shared_track"), self._named("own_thing")
        if tracks[1:] and self._whom:
            return self._meant("describe", {"who": self._whom[0]})
        if things and {"who", "where"} & {*words[:3]}:
            return self._meant("ask_fact", {"field": things[0], "text": text})
        if moves or (topics and self._asks_how_it_works):
            return self._meant("explain", {"topic": [*moves, *topics][0], "text": text})
        if fields := [*tracks, *self._named("own_detail"), *things]:
            return self._meant("ask_fact", {"field": fields[0], "text": text})
        if self._named("own_deck") and "many" in words:
            return self._meant("ask_fact", {"field": CARDS_LEFT, "text": text})
        return self._meant("status", {}) if {"clocks", "tracks"} & {*words} else None

    @property
    def _asks_how_it_works(self) -> bool:
        """And not how much somebody has."""
        words = {*self._words}
        if words & {"much", "many"}:
            return False
        if self._has("supposing_words") or ("how" in words and is_about_change(self._rest)):
            return True
        return self._has("how_it_works_words") and not (self._people or "my" in words)

    def _as_odds(self, moves: Sequence[str]) -> Command:
        people = [*[SPEAKER] * is_about_the_speaker(self._text), *self._people] or [SPEAKER]
        slots = dict(zip(("who", "other"), people, strict=False))
        from_a_file = (move for move in self._game.declarations.values() if move.examples)
        for slot, options in (pair for move in from_a_file for pair in move.slots.items()):
            for option in options if isinstance(options, tuple) else ():
                slots |= {slot: option} if _is_said(words_of(option), self._words) else {}
        return self._meant(ASK_ODDS, slots | ({"move": moves[0]} if moves else {}))
