"""Composes whole gatherings from frames, so that every value is met in many sentences."""

import re
from collections import defaultdict

import yaml

from narrator.language.gathering.mending import telling
from narrator.language.gathering.remarks import NAME, Stance
from training.gatherings.exchanges import BANK
from training.gatherings.scripts import FOLDER, FORM, Script, spoken

_FRAMES = yaml.safe_load((FOLDER / "variations" / "frames.yaml").read_bytes())
_FITS = {
    "noble_aspiration": r"[Tt]o (.*)",
    "dark_desire": r"[Tt]o (.*)",
    "more_than_human": r"(?:[Ss]he |[Hh]e |(?=can|[a-z]+s ))(.* (?:unless|except|but) .*)",
    "less_than_human": r"(?:[Ss]he |[Hh]e |(?=can|[a-z]+s ))(.* (?:unless|except|but) .*)",
    "unmarried_because": r"((?:[Ss]he|[Hh]er|[Tt]here|[Tt]he)\b.*)",
    "virtue": r"((?:[Hh]er|[Tt]he way) .*|\w+$)",
    "connections": r"([A-Z]\w+$)",
}
"""The form that a field's sayings need its values in."""
_PRONOUNS = ({"she": "she", "her": "her", "him": "her"}, {"she": "he", "her": "his", "him": "him"})
_NUMBERS = ("zero", "one", "two", "three")
_SENTENCE_START = re.compile(r"(^[^:]*: \[?|(?<!Mr)(?<!Dr)[.?!] \[?)([a-z])")


class Composer:
    def __init__(self, scripts, random):
        self._random, values = random, defaultdict(set)
        for script in scripts:
            given = [p for line in script.lines for p in line.parts if p.stance != Stance.JOKES]
            for field in _FRAMES["asking"]:
                texts = [
                    *(p.text for p in given if p.field == field),
                    *BANK["values"].get(field, ()),
                ]
                fitting = filter(None, (re.match(_FITS.get(field, "(.*)"), t) for t in texts))
                values[script.game, field].update(found[1] for found in fitting)
        self._values = {key: sorted(texts) for key, texts in values.items()}

    def script(self):
        random, game = self._random, self._random.choice(sorted(_FRAMES["titles"]))
        gm, *players = random.sample(BANK["names"]["player"].split(), random.choice([3, 4, 4, 5]))
        fields = [f for f in _FRAMES["asking"] if FORM[f].game == game]
        title = random.choice(_FRAMES["titles"][game])
        texts = [self._filled(random.choice(_FRAMES["announcing"]), G=gm, v=title)]
        texts += [f"{gm}: {premise}" for premise in random.sample(_FRAMES["premises"][game], 1)]
        names = dict(
            zip(players, random.sample(self._values[game, NAME], len(players)), strict=True)
        )
        pronouns = {p: random.choice(_PRONOUNS[: 1 + (game != "society")]) for p in players}
        for player, field in self._order(players, fields):
            others = random.sample([p for p in players if p != player], len(players) - 1)
            texts += self._filled(
                self._frame(field),
                **self._two_values(game, field, names[player]),
                **pronouns[player],
                **dict(zip("PQRG", (player, others[0], [*others, gm][1], gm), strict=True)),
                f=field,
                first=random.choice([names[player], *filter(telling, names[player].split())]),
                label=random.choice(BANK["labels"][field]),
            ).split(" // ")
        texts.append(f"{gm}: Let's begin. | begins")
        capitalised = (_SENTENCE_START.sub(lambda m: m[1] + m[2].upper(), t) for t in texts)
        return Script(game, gm, tuple(spoken(text, game) for text in capitalised))

    def _order(self, players, fields):
        """By player, by field, or anyhow. Names come early, and a few details never come."""
        random = self._random
        by_player, by_field = random.choice([(10, 1), (1, 4), (2, 2)])
        ranks = {NAME: -1} | dict(zip(random.sample(fields, len(fields)), range(9), strict=False))
        if "lover" in ranks and ranks["lover"] > ranks["virtue"]:
            ranks["lover"], ranks["virtue"] = ranks["virtue"], ranks["lover"]
        places = {
            (player, field): by_player * n + by_field * rank + random.random() * by_field
            for n, player in enumerate(players)
            for field, rank in ranks.items()
            if field == NAME or random.random() < 0.9
        }
        return sorted(places, key=places.get)

    def _frame(self, field):
        choose = self._random.choice
        frame = choose(_FRAMES["own"].get(field) or _FRAMES["answering"])
        if "{she} {v}" in "".join(sayings := _FRAMES["sayings"].get(field, [""])):
            frame = re.sub(r"\{[vw]\}", r"{she} \g<0>", frame)
        frame = frame.replace("{ask}", choose(_FRAMES["asking"][field]))
        return frame.replace("{said}", choose(sayings))

    def _two_values(self, game, field, name):
        if FORM[field].kind == "number":
            points = self._random.choice([0, 1, 1, 2, 2, 3])
            return {"v": _NUMBERS[points], "w": _NUMBERS[3 - points]}
        values = self._random.sample(self._values[game, field], 2)
        if not FORM[field].names:
            values = [value[0].lower() + value[1:] for value in values]
        return {"v": name if field == NAME else values[0], "w": values[1]}

    def _filled(self, frame, **words):
        def padding(found):
            return self._random.choice(_FRAMES["padding"][found[1]])

        return re.sub(r"\{(colour|more|aside|quip)\}", padding, frame).format(**words)
