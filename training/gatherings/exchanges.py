"""Puts into a gathering what writers seldom think of: mended slips, questions, other beginnings."""

from collections import defaultdict
from dataclasses import replace

import yaml

from narrator.language.gathering.mending import telling
from narrator.language.gathering.remarks import NAME, Deed, Stance
from training.gatherings.scripts import FOLDER, Part, Spoken, spoken

BANK, _LINES = (
    yaml.safe_load((FOLDER / "variations" / f"{name}.yaml").read_bytes())
    for name in ("values", "exchanges")
)
_KINDS = ("talk", "talk", "talk", "later", "mends", "mends")


def _settled(lines):
    parts = (part for line in lines for part in line.parts if part.stance == Stance.DECLARES)
    return {(p.player, p.field): p.text for p in parts if p.field in BANK["labels"]}


class Exchanges:
    def __init__(self, scripts, random):
        self._random, self._values = random, defaultdict(list)
        for script in scripts:
            for (_, field), text in _settled(script.lines).items():
                self._values[script.game, field].append(text)
        for (_, field), values in self._values.items():
            values += BANK["values"].get(field, ())

    def added_to(self, script):
        lines, random = list(script.lines), self._random
        for kind in _KINDS:
            # Not between a question or an idea and its answer.
            places = [n for n in range(1, len(lines)) if not self._awaits_an_answer(lines[n - 1])]
            at = random.choice(places if kind == "talk" else places[len(places) // 2 :])
            lines[at:at] = self._exchange(kind, script, lines[:at])
        if script.gm and not any(Deed.RUNS in line.deeds for line in lines[:8]):
            lines[1:1] = self._exchange("hosts", script, lines) * (random.random() < 0.5)
        if Deed.BEGINS in lines[-1].deeds and not lines[-1].parts[1:] and random.random() < 0.6:
            lines[-1:] = self._exchange("beginnings", script, lines) or lines[-1:]
        return replace(script, lines=tuple(lines))

    @staticmethod
    def _awaits_an_answer(line):
        open_idea = any(part.stance != Stance.DECLARES for part in line.parts)
        return open_idea or Deed.ASKS in line.deeds or line.text.endswith("?")

    def _exchange(self, kind, script, earlier):
        choose, settled = self._random.choice, _settled(earlier)
        names = {p: text for (p, field), text in settled.items() if field == NAME}
        speakers = sorted({line.speaker for line in script.lines})
        known = [key for key in settled if key[0] in names and key[0] in speakers]
        if not known and kind != "talk":
            return []
        player, field = choose(known) if known else (choose(speakers), NAME)
        other = choose([name for name in speakers if name != player] or speakers)
        name = names.get(player, "")
        text = choose(_LINES[kind]).format(
            P=player,
            Q=other,
            G=script.gm or other,
            name=name,
            first=choose([name, *filter(telling, name.split())]),
            other=names.get(other, "the others"),
            f=field,
            label=choose(BANK["labels"][field]),
            old=settled.get((player, field), ""),
            new=choose(self._values[script.game, field]),
        )
        if kind == "talk":
            return [Spoken(player, (Part(text),))]
        if kind == "beginnings":
            text = f"{choose([script.gm or other] * 3 + [player])}: {text} | begins"
        return [spoken(turn, script.game) for turn in text.split(" // ")]
