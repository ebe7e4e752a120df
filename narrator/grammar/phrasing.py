"""Fits a player's words into the narrator's sentences, whatever shape they were given in."""

import re
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache

from narrator.grammar.meanings import listed, word_set
from narrator.grammar.word_lists import phrases, spellings

_SUBJECTS = ("i", "she", "he", "they", "it", "we", "nobody", "everyone", "there")
_MODALS = (
    "can",
    "cannot",
    "must",
    "will",
    "would",
    "could",
    "should",
    "may",
    "might",
    "did",
    "had",
)
_FINITE = (
    *_MODALS,
    "is",
    "are",
    "was",
    "were",
    "has",
    "does",
    "can't",
    "won't",
    "doesn't",
    "isn't",
)
_ADVERBS = ("always", "never", "often", "just", "really", "only", "still", "secretly", "simply")
_DETERMINERS = ("a", "an", "the", "her", "his", "their", "my")
_OBJECTS = (
    *_DETERMINERS,
    "him",
    "its",
    "me",
    "them",
    "those",
    "these",
    "every",
    "all",
    "no",
    "everyone",
    "nobody",
)
_THIRD = {
    "am": "is",
    "have": "has",
    "do": "does",
    "go": "goes",
    "don't": "doesn't",
    "haven't": "hasn't",
}
_CONTRACTED = {"i'm": "am", "i've": "have", "i'll": "will", "i'd": "would"}
_QUOTED = re.compile(
    r"""("[^"]*"?|“[^”]*”?|(?<!\S)['‘](?:[^'’]|['’](?=\w))*['’]"""
    r"|\b(?:says|said|reads|writes|wrote|cried|shouted)[,:] .*"
    r"|\b(?:says|reads) (?!(?:that|he|she|they|I|my)\b).*)"
)
"""Somebody else's words, in which "me" is not the speaker."""
_PRONOUNS = {
    True: {"my": "her", "me": "her", "myself": "herself", "mine": "hers"},
    False: {"my": "their", "me": "them", "myself": "themselves", "mine": "theirs"},
}
_PLACED = ("in", "at", "on", "by", "under", "outside", "inside", "near", "aboard", "behind", "up")


def mid_sentence(text: str, names: Iterable[str] = ()) -> str:
    """Without its closing stop, or a capital that it has only for coming first."""
    text = re.sub(r"(?<!\.)\.$|!+$", "", text.strip())
    first, *rest = re.findall(r"[\w'’]+", text) or [""]
    word = re.sub(r"['’].*", "", first)
    named = word == "I" or any(word in name.split() for name in names if word != "The")
    leads_a_name = bool(rest) and rest[0][0].isupper() and word.lower() not in _DETERMINERS
    always_capital = word.lower() in spellings("titles") or word[1:] != word[1:].lower()
    is_name = (leads_a_name or always_capital) and word.lower() not in phrases("function_words")
    # "Bath is flooded" and "Will lied" are not about a bath or a will.
    acts = bool(rest) and is_verb(rest[0]) and word.lower() not in _SUBJECTS
    is_name |= acts and (word in ("Will", "May") or word.lower() not in phrases("function_words"))
    return text if named or is_name else text[:1].lower() + text[1:]


def without_that(text: str) -> str:
    """ "That she lies" needs no "that", but "that man lies" does."""
    first, _, rest = text.partition(" ")
    following = rest.partition(" ")[0]
    opens = following.partition("'")[0] in (*_SUBJECTS, *_OBJECTS, "our", "your", "you", "not")
    return rest if first == "that" and (opens or following[:1].isupper()) else text


@cache
def _past_forms() -> frozenset[str]:
    return frozenset(form for forms in listed("irregular").values() for form in forms.split())


def _is_past(word: str) -> bool:
    regular = word.endswith("ed") and (not word.endswith("eed") or word in ("agreed", "freed"))
    return regular or word in phrases("past_tense") or word in _past_forms()


def is_verb(word: str) -> bool:
    """One that can follow its subject."""
    return _is_finite(word) or _is_past(word)


def _inflected(verb: str) -> str:
    if verb in _THIRD or verb in _FINITE or verb.endswith("n't") or _is_past(verb):
        return _THIRD.get(verb, verb)
    if re.search(r"[^aeiou]y$", verb):
        return verb[:-1] + "ies"
    return verb + ("es" if re.search(r"(s|sh|ch|x|z)$", verb) else "s")


def third_person(text: str, subject: str = "she") -> str:
    """ "I lose my temper" becomes "she loses her temper"."""
    return _retold(text, subject, _PRONOUNS[subject == "she"])


def in_the_name_of(text: str, name: str) -> str:
    """Says who "I", "me" and "my" are, for words that will be read without their speaker."""
    if re.match(r"[Ii]\b", text):
        return third_person(text, name)
    return _retold(text, name, {"my": f"{name}'s", "mine": f"{name}'s", "me": name})


def _retold(text: str, subject: str, pronouns: Mapping[str, str]) -> str:
    parts = _QUOTED.split(text)
    parts[::2] = [_in_third_person(part, subject, pronouns) for part in parts[::2]]
    return "".join(parts)


def _in_third_person(text: str, subject: str, pronouns: Mapping[str, str]) -> str:
    given = text.split(" ")
    words: list[str] = []
    verb_due = spoken = False
    for before, word, after in zip(("", *given), given, (*given[1:], ""), strict=False):
        bare = word.rstrip(",;.!?")
        tail, plain = word[len(bare) :], bare.lower().replace("’", "'")
        if not plain.replace("'", "").isalpha() or _is_no_pronoun(before, bare, after):
            verb_due = verb_due and not word
        elif plain == "i":
            one_of_two = before in ("and", "or") and not spoken and not _any_verb(words)
            bare, verb_due, spoken = subject, not tail and not one_of_two, True
        elif plain in _CONTRACTED:
            had = plain == "i'd" and (_is_past(after) or after in ("been", "done", "gone"))
            bare, spoken = f"{subject} {'had' if had else _inflected(_CONTRACTED[plain])}", True
        elif verb_due and not _is_adverb(plain):
            bare, verb_due = _inflected(plain), False
        elif spoken and before in ("and", "or") and bare in word_set("verbs"):
            bare = bare if set(words) & {*_MODALS, "to", "can't"} else _inflected(bare)
        else:
            bare = pronouns.get(plain, bare)
        words.append(bare + tail)
    return " ".join(words)


def _is_adverb(word: str) -> bool:
    return word in (*_ADVERBS, "also", "once", "seldom") or bool(re.search(r"...(?<!p)ly$", word))


def _is_no_pronoun(before: str, word: str, after: str) -> bool:
    """As in "the tin mine", "Charles I" and "the Kiss Me Quick"."""
    if word.lower() == "mine":
        return before not in (*_FINITE, "be", "of", "not", "than", "and", "or", "all")
    follows_a_name = before.istitle() and before.isalpha() and before != "I"
    follows_a_name &= before.lower() not in (*_ADVERBS, *word_set("times"))
    if word == "I":
        numeral = not after or after in ("is", "has", "and", "of") or after.endswith("s")
        return follows_a_name and before.lower() not in phrases("function_words") and numeral
    return word in ("Me", "My") and bool(before) and before[-1] not in ".!?:"


def _is_finite(word: str) -> bool:
    verbs = word_set("verbs")
    return word in _FINITE or any(word == _inflected(verb) for verb in verbs if verb[0] == word[:1])


def shape(text: str) -> str:
    """`clause`, `predicate`, `infinitive`, `gerund`, `adjective` or `noun`."""
    words = re.findall(r"[\w'’-]+", text.lower().replace("’", "'")) or ["_"]
    first = words[0]
    head = next((word for word in words if word not in _ADVERBS), first)
    if first.partition("'")[0] in _SUBJECTS or (words[:2] == ["no", "one"] and _any_verb(words)):
        return "clause"
    if first == "to" or words[:2] in (["never", "to"], ["not", "to"]):
        return "infinitive"
    takes_more = len(words) > 1 and (words[1] not in phrases("function_words") or words[1] == "any")
    unlisted = (
        takes_more and re.search(r"[^su']s$", head) and not _has_a_verb(words) and text[0].islower()
    )
    if (_is_finite(head) or (unlisted and head not in phrases("function_words"))) and words[
        1:2
    ] != ["of"]:
        return "predicate"
    main = re.split(r",| (?:that|who|which|when|unless|except|if|what) ", text.lower())[0]
    if head.endswith("ing") and len(words) > 1 and (head != first or _takes_object(words)):
        return "gerund"
    if _has_a_verb(main.split()):
        return "clause"
    return "adjective" if _describes(words) else "noun"


def _any_verb(words: list[str]) -> bool:
    return any(map(is_verb, words))


def _has_a_verb(words: list[str]) -> bool:
    """After a subject. In "her guardian turns every suitor away", "every" shows it."""
    for before, word, after in zip(words, words[1:], [*words[2:], ""], strict=False):
        if word in _FINITE:
            return True
        inflected = (
            word.endswith(("s", "ed")) and not word.endswith(("ss", "'s", "ous"))
        ) or word in phrases("past_tense")
        has_subject = before not in phrases("function_words") and word not in phrases(
            "function_words"
        )
        if has_subject and (
            (inflected and after in _OBJECTS) or (_is_finite(word) and after not in ("", "of"))
        ):
            return True
    return False


def is_statement(text: str) -> bool:
    """Whether it can follow "it was said that"."""
    words = text.lower().split()
    has_verb = any(
        word.endswith(("ed", "s")) or word in phrases("past_tense") for word in words[1:-1]
    )
    return shape(text) == "clause" or has_verb or any(map(_is_finite, words[1:]))


def _takes_object(words: list[str]) -> bool:
    """Tells "giving way" from "unfailing good humour"."""
    root = words[0].removesuffix("ing")
    verbs = {root, root + "e", root[:-1]} & {*word_set("verbs"), "be", "have"}
    return bool(verbs) or words[1] in phrases("function_words")


def _describes(words: list[str]) -> bool:
    def is_adjective(word: str) -> bool:
        ending = re.search(r"..(ous|ful|ish|ive|less|[^e]ed)$", word)
        return word in word_set("adjectives") or bool(ending and word != "unless")

    # "Good sense" is a noun, but "good with horses" and "good" are not.
    ends = (n for n, word in enumerate(words) if n and word in phrases("function_words"))
    phrase = words[: next(ends, len(words))]
    if words[1:2] in (["much"], ["many"]):
        return False
    return words[0] in ("too", "very", "so") or (
        is_adjective(phrase[-1]) and words[0] not in _DETERMINERS
    )


def without_because(text: str) -> str:
    causes = r"(because,? )?(of|owing to|due to|on account of|thanks to)|because,?|since|['’]?cause"
    return re.sub(rf"(?i)^({causes}) ", "", text)


def as_clause(text: str, subject: str = "she") -> str:
    """For after "because" or "that"."""
    text = third_person(without_that(without_because(text)), subject)
    return {
        "clause": text,
        "predicate": f"{subject} {text}",
        "infinitive": f"{subject} means {text}",
        "gerund": f"{subject} is {text}",
        "adjective": f"{subject} is {text}",
        "noun": f"{subject} has {text}" if text.startswith("no ") else f"of {text}",
    }[shape(text)]


def as_complement(text: str, subject: str = "she") -> str:
    """For after "her Fault is"."""
    text = third_person(without_that(text), subject)
    if shape(text) in ("clause", "predicate", "adjective"):
        return f"that {as_clause(text, subject)}"
    return text


def as_possession(text: str, subject: str = "she", habit: str = "habit of") -> str:
    """A noun phrase: "her vanity", "her habit of giving way", "the fact that she gambles"."""
    text, her = third_person(without_that(text), subject), _PRONOUNS[subject == "she"]["my"]
    first, _, rest = text.partition(" ")
    match shape(text):
        case "clause" | "predicate":
            return f"the fact that {as_clause(text, subject)}"
        case "infinitive":
            return f"{her} wish {text}"
        case "gerund":
            return f"{her} {habit} {text}"
        case "adjective":
            return f"{her} being {text}"
    if first == "no" or text.startswith(("too much ", "too many ")):
        return f"{her} having {text}"
    owned = first in _DETERMINERS and re.search("['’]s ", rest)
    if owned or first in ("his", "her", "their", "that"):
        return text  # it says whose it is
    return f"{her} {rest if first in _DETERMINERS and rest else text}"


@lru_cache(maxsize=256)  # every want is fitted again for each idea
def as_object(text: str, subject: str = "she") -> str:
    """For after "wants" or "longs"; a bare verb gains its "to"."""
    text = re.sub(r"^(I|she|he|they) (wants?|wish(es)?|longs?|hopes?) (for )?", "", text)
    first, _, rest = text.partition(" ")
    plain = first.islower() and not first.endswith("ing") and first not in phrases("function_words")
    has_object = plain and rest.partition(" ")[0] in _OBJECTS
    if (
        (first in (*word_set("verbs"), "be") or has_object)
        and rest
        and rest.split()[0] not in ("with", "of", "for")
    ):
        text = f"to {text}"
    text = third_person(text, subject)
    return f"it known that {as_clause(text, subject)}" if shape(text) == "clause" else text


def as_whereabouts(place: str) -> str:
    """ "The ball" becomes "at the ball", and "the library" "in the library"."""
    first = place.partition(" ")[0].lower()
    if first in _PLACED:
        return place
    head = re.split(r" (?:of|at|in|on|by|under|behind) |,", place.lower())[0].split()[-1]
    if first in _DETERMINERS:
        place = first + place[len(first) :]
    elif place.islower() and "'s" not in place and head not in ("home", "dinner", "breakfast"):
        place = f"the {place}"
    if head in word_set("on_places"):
        return f"on {place}"
    proper = len(place.split()) == 1 and place[0].isupper()
    return f"{'at' if proper or head in word_set('at_places') else 'in'} {place}"


def as_longing(text: str, subject: str) -> str:
    """A noun phrase: "the wish to be rich", "the dream of going home", "the wish for revenge"."""
    text = as_object(text, subject).removeprefix("it known that ")
    match shape(text):
        case "infinitive":
            return f"the wish {text}"
        case "gerund":
            return f"the dream of {text}"
        case "adjective":
            return f"the wish to be {text}"
        case "clause" | "predicate":
            return f"the thought that {as_clause(text, subject)}"
    return f"the wish for {text}"


def as_task(text: str) -> str:
    """For after "to"."""
    return re.sub(
        r"^(to|that (he|she|they|you)( must| should)?|you (must|will|shall|are to)) ",
        "",
        text,
        flags=re.IGNORECASE,
    )
