"""Finds the table's names in a sentence. Titles are parsed apart from the fuzzy step."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import combinations

from narrator.grammar.phonetics import SHORT_KEY, extends, likeness, sound_key
from narrator.grammar.tokens import Mention, Token, words_of
from narrator.grammar.word_lists import phrases, spellings
from narrator.language import thresholds
from narrator.messages import Person


@dataclass(frozen=True)
class _Known:
    person: Person
    title: str
    words: tuple[str, ...]
    forms: frozenset[str]

    def answers_to(self, title: str) -> bool:
        if not title or title == self.title:
            return True
        if self.title:
            # A marshal may be called Mr., but Mr. and Mrs. Bennet are two people.
            return title in phrases("civil_titles") and self.title in phrases("ranks")
        assumed = split_title(self.person.honorific)[0]
        return not assumed or title == assumed or title in phrases("courtesy_titles")


def split_title(name: str) -> tuple[str, tuple[str, ...]]:
    words = words_of(name)
    if words and words[0] in spellings("titles"):
        return spellings("titles")[words[0]], words[1:]
    return "", words


def _forms(name: str) -> set[str]:
    words = split_title(name)[1] or words_of(name)
    words = words[1:] if words[:1] == ("the",) and len(words) > 1 else words
    runs = (words[start:end] for start, end in combinations(range(len(words) + 1), 2))
    forms = {"".join(run) for run in runs if not all(word in phrases("particles") for word in run)}
    return forms | {"".join(words), "".join(words[:1] + words[1:][-1:])}


def _short_names(known: _Known) -> set[str]:
    """ "Lizzy" and "Lizzy Bennet", for Elizabeth Bennet."""
    short = {
        s
        for s, full in spellings("short_names").items()
        if known.words[:1] == (full,) and s != full
    }
    return short | {first + known.words[-1] for first in short if len(known.words) > 1}


class Names:
    def __init__(self, people: Sequence[Person]) -> None:
        self.people = people
        self._known = [
            _Known(
                person,
                *split_title(person.name),
                frozenset().union(*map(_forms, (person.name, person.sounds_like, *person.aliases)))
                - {""},
            )
            for person in people
        ]
        taken = {form for known in self._known for form in known.forms}
        self._known = [replace(k, forms=k.forms | (_short_names(k) - taken)) for k in self._known]
        self._forms = {form for known in self._known for form in known.forms}
        self._beginnings = {form[:n] for form in self._forms for n in range(1, len(form) + 1)}
        self._best = lru_cache(maxsize=10_000)(self._find_best)

    def called(self, name: str) -> str:
        """The shortest polite way to name someone that means nobody else."""
        known = next((known for known in self._known if known.person.name == name), None)
        if known is None or known.title or not known.person.honorific:
            return name
        parts = name.split()
        while len(parts) > 2 and "".join(words_of(parts[1])) not in phrases("particles"):
            del parts[1]
        surname = " ".join(parts[1:] or parts)
        polite = f"{known.person.honorific} {surname}"
        found = self.whole(polite)
        return polite if found and found.names == (name,) else f"{known.person.honorific} {name}"

    def spoken_forms(self, person: Person) -> list[str]:
        """The usual ways of saying a name, as a recogniser would write them."""
        title, words = split_title(person.name)
        parts = person.name.split()[bool(title) :] or [person.name]
        lead = person.name.split()[0] if title else person.honorific
        forms = [self.called(person.name), *person.aliases]
        if len(words) > 1 or title:
            forms += [f"{lead} {parts[0]}".strip(), parts[-1] if not person.honorific else ""]
        if person.sounds_like:
            forms.append(f"{lead} {person.sounds_like.split()[-1]}".strip())
        return [
            form
            for form in dict.fromkeys(forms)
            if (one := self.whole(form)) and len(one.names) == 1
        ]

    def whole(self, text: str) -> Mention | None:
        """Whom a name means, when it is all of the text and exactly spelt."""
        title, words = split_title(text.removeprefix("the "))
        mention = self._best(title, "".join(words))[0] if words else self._by_title(title)
        return mention if mention and not mention.doubt else None

    def sound_alike(self, name: str) -> str | None:
        """Another player whose polite name could be taken for this one."""
        mine = split_title(self.called(name))[1]
        for other in self.people:
            theirs = split_title(self.called(other.name))[1]
            if other.plays and other.name != name:
                # Sisters differ in the first word, so the rest says nothing about them.
                shared = len(mine) > 1 and mine[1:] == theirs[1:]
                pair = (mine[:1], theirs[:1]) if shared else (mine, theirs)
                if likeness(*map("".join, pair)) >= thresholds.UNTITLED_NAME_LIKENESS:
                    return other.name
        return None

    def mark(self, tokens: Sequence[Token]) -> list[Token]:
        """Turns each titled or exactly spelt name into one token that carries its mention."""
        marked: list[Token] = []
        position = 0
        while position < len(tokens):
            token = tokens[position]
            length, mention = 1, None
            if token.word in spellings("titles"):
                length, mention = self._titled(tokens, position)
            if not mention and token.word in self._beginnings:
                length, mention = self._exact(tokens, position)
            if mention:
                run = tokens[position : position + length]
                word = " ".join(part.word for part in run)
                token = Token(word, token.start, run[-1].end, token.capital, run[-1].pause, mention)
            marked.append(token)
            position += length
        return marked

    def mangled(self, words: Sequence[str]) -> Mention | None:
        """Whom some ordinary-looking words could mean, where a name must stand."""
        if all(word in phrases("function_words") or word in spellings("titles") for word in words):
            return None  # "a lady" is not Lydia
        spoken = "".join(words)
        if spoken.endswith("s") and spoken[:-1] in self._forms:
            spoken = spoken[:-1]  # a possessive without its apostrophe
        mention, score, _ = self._best("", spoken)
        floor = (
            thresholds.UNTITLED_NAME_LIKENESS
            if len(sound_key(spoken)) > SHORT_KEY
            else thresholds.SHORT_NAME_LIKENESS
        )
        return mention if score >= floor else None

    def _find_best(self, title: str, spoken: str) -> tuple[Mention | None, float, int]:
        scored = []
        for known in self._known:
            if known.answers_to(title):
                forms = {form for form in known.forms if not extends(spoken, form)}
                if not title and (own := known.title or known.person.honorific.lower()):
                    forms |= {own + form for form in known.forms}  # "misbennet"
                fits = ((likeness(spoken, form), len(form)) for form in forms)
                scored.append((*max(fits, default=(0.0, 0)), known))
        if not scored:
            return None, 0.0, 0
        score, size, _ = max(scored, key=lambda entry: entry[:2])
        tied = [
            k
            for s, _, k in scored
            if s == score or (score < 1 and s > score - thresholds.NAME_LEAD)
        ]
        if title:
            tied = [known for known in tied if known.title == title] or tied
        else:
            tied = [known for known in tied if known.person.plays] or tied
            # "Igor" is all of one name, and only part of "Young Igor".
            tied = [k for k in tied if not k.title and "".join(k.words) == spoken] or tied
        names = tuple(known.person.name for known in tied)
        role = "player" if any(known.person.plays for known in tied) else tied[0].person.role
        doubt = (1 - score) * thresholds.DOUBT_PER_UNLIKE_NAME
        return Mention(names, doubt, bool(title), role), score, min(size, len(spoken))

    def _by_title(self, title: str) -> Mention | None:
        holders = [known.person for known in self._known if title and known.title == title]
        if len(holders) != 1 or title in phrases("civil_titles"):
            return None
        return Mention((holders[0].name,), titled=True, role=holders[0].role)

    def _titled(self, tokens: Sequence[Token], at: int) -> tuple[int, Mention | None]:
        title = spellings("titles")[tokens[at].word]
        following = _unbroken(tokens, at)[1:]
        best: tuple[float, int, Mention | None] = (0.0, 0, None)
        for length in range(1, len(following) + 1):
            words = [token.word for token in following[:length]]
            spoken = "".join(words)
            if spoken not in self._forms and spoken.removesuffix("s") in self._forms:
                spoken = spoken[:-1]
            mention, score, size = self._best(title, spoken)
            common = all(word in phrases("function_words") for word in words)
            weight = (score - thresholds.TITLED_NAME_LIKENESS) * size
            if (
                weight > best[0]
                and words[-1] != "s"
                and (score > thresholds.COMMON_WORD_LIKENESS or not common)
            ):
                best = (weight, length, mention)
        _, length, mention = best
        if mention and not self._is_namesake(following, length, mention):
            return length + 1, mention
        capitals = next((n for n, t in enumerate(following) if not is_proper(t)), len(following))
        if following and title in phrases("civil_titles"):
            capitals = capitals or int(following[0].word not in phrases("function_words"))
        if capitals:
            return capitals + 1, Mention((), titled=True)
        return 1, self._by_title(title)

    def _exact(self, tokens: Sequence[Token], at: int) -> tuple[int, Mention | None]:
        run = _unbroken(tokens, at)
        for length in range(len(run), 0, -1):
            spoken = "".join(token.word for token in run[:length])
            if spoken in self._forms and (mention := self._best("", spoken)[0]):
                if length == 1 and spoken in phrases("function_words") and not run[0].capital:
                    break
                if len(run) > length and is_proper(run[length]):
                    fuller, score, _ = self._best("", spoken + run[length].word)
                    if score >= thresholds.UNTITLED_NAME_LIKENESS:
                        return length + 1, fuller
                before = tokens[at - 1] if at else None
                if before and not before.pause and self._is_namesake([before, run[0]], 2, mention):
                    return length, Mention(())
                return length, mention
        return 1, None

    def _is_namesake(self, run: Sequence[Token], length: int, mention: Mention) -> bool:
        """True for "Lydia Bennet" or "Elizabeth Grey", when the table has Elizabeth Bennet."""
        known = next(known for known in self._known if known.person.name == mention.names[0])
        if len(known.words) < 2 or len(run) < 2 or not all(map(is_proper, run[:2])):
            return False
        first, second = run[0].word, run[1].word
        if first in self._forms and second in self._forms and length == 1:
            return False  # two people, listed without a comma
        if any(likeness(first + second, form) > thresholds.SAME_FULL_NAME for form in known.forms):
            return False
        if first == known.words[0]:
            return all(
                likeness(second, word) < thresholds.OTHER_SURNAME for word in known.words[1:]
            )
        return second == known.words[-1] and all(
            likeness(first, w) < thresholds.OTHER_FIRST_NAME for w in known.words
        )


def is_proper(token: Token) -> bool:
    common = token.word in phrases("function_words") or token.word in phrases("wake_words")
    return token.capital and not common and token.word not in spellings("titles")


def _unbroken(tokens: Sequence[Token], start: int) -> Sequence[Token]:
    run = tokens[start : start + thresholds.LONGEST_NAME]
    return run[: next((n + 1 for n, token in enumerate(run) if token.pause), len(run))]


names_of = lru_cache(maxsize=4)(Names)
