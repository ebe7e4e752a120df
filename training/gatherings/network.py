"""The reader's encoder, with flags on its words, sight of earlier turns, and its own heads."""

import numpy as np
import torch
from torch.nn import functional

from narrator.language.gathering.cues import (
    BLANK_CUES,
    FLAGS,
    HIDDEN,
    RELATIONS,
    SEAT_CUES,
    relations,
)
from narrator.language.gathering.heads import FIRST, INSIDE, OUTSIDE, Heads
from narrator.language.gathering.remarks import Deed, Stance
from narrator.language.learned.features import HEADS, WIDTH
from training.gatherings.scripts import FORM
from training.network import AdaptedEncoder

_FIELDS = {name: n for n, name in enumerate([*FORM, ""])}
_OUT_OF_SIGHT = -1e4
_EARLIER = -2.0
"""At first a word attends little to earlier turns, which the base model never had."""
_DROPOUT, _WORD_DROPOUT, _SMOOTHING = 0.15, 0.04, 0.03
_UNKNOWN = 100
"""The id of the piece that stands for any unknown word."""


class Network(AdaptedEncoder):
    def __init__(self, base):
        super().__init__(base, torch.float32)
        fields, cues = len(FORM), BLANK_CUES + SEAT_CUES
        plain = {"edges": 3, "fields": fields, "deeds": len(Deed), "asked": fields + 1}
        for name, size in {**plain, "stances": len(Stance)}.items():
            self._add(name, size, WIDTH)
        self._add("stances.cues", len(Stance), HIDDEN)
        for name, size in {"mark": cues, "about": SEAT_CUES, "runner": SEAT_CUES}.items():
            self._add(f"{name}.cues", HIDDEN, size, spread=0.4)
            self._add(f"{name}.words", HIDDEN, WIDTH, spread=0.02)
            self._add(f"{name}.trust", size, WIDTH)
            self._add(f"{name}.score", 1, HIDDEN, spread=0.1)
        self.learnt |= {
            "deeds.bias": torch.full((len(Deed),), -3.0),
            "mark.gist": torch.full((WIDTH,), 0.5),
            "mark.fields": torch.randn(fields, HIDDEN) * 0.1,
            "flags": torch.randn(FLAGS, WIDTH) * 0.003,
            "relations": torch.full((HEADS, RELATIONS), _EARLIER),
        }
        self.learnt["relations"][:, 0] = 0
        self.learnt["relations"][:, -1] = _OUT_OF_SIGHT
        for value in self.learnt.values():
            value.requires_grad_()
        self._heads = Heads(self.learnt)

    def _add(self, name, outputs, inputs, spread=0.0):
        self.learnt[f"{name}.weight"] = torch.randn(outputs, inputs) * spread
        self.learnt[f"{name}.bias"] = torch.zeros(outputs)

    def _states(self, windows):
        """Those of each turn of each window."""
        turns = [[row.heard for row in rows] for rows in windows]
        seen = [turn.seen for window in turns for turn in window]
        lengths = [sum(len(turn.seen.ids) for turn in window) for window in turns]
        ids = torch.zeros(len(turns), max(lengths), dtype=torch.long)
        kinds = torch.zeros(len(turns), max(lengths), max(lengths), dtype=torch.long)
        for n, (window, length) in enumerate(zip(turns, lengths, strict=True)):
            ids[n, :length] = torch.tensor([piece for turn in window for piece in turn.seen.ids])
            kinds[n, :length, :length] = torch.from_numpy(relations(window))
        ids[(ids > 2000) & (torch.rand(ids.shape) < _WORD_DROPOUT)] = _UNKNOWN
        flags = torch.from_numpy(np.concatenate([each.flags for each in seen]))
        bias = functional.one_hot(kinds, RELATIONS).float() @ self.learnt["relations"].T
        states = self._encode(ids != 0, ids, flags @ self.learnt["flags"], bias.permute(0, 3, 1, 2))
        return functional.dropout(states, _DROPOUT).split([len(each.ids) for each in seen])

    def loss(self, windows):
        """A window is some rows, and how many of the first are there only to be looked back on."""
        states = self._states([rows for rows, _ in windows])
        rows = [(row, n >= past) for rows, past in windows for n, row in enumerate(rows)]
        taught = [(row, own) for (row, counts), own in zip(rows, states, strict=True) if counts]
        return sum(self._loss_of(*each) for each in taught) / len(taught)

    def _loss_of(self, row, states):
        heads, remark, cues = self._heads, row.remark, row.cues
        gist, words = states[0] + states.mean(0), states[row.heard.seen.firsts]
        done = torch.tensor([float(deed in remark.deeds) for deed in Deed])
        loss = functional.binary_cross_entropy_with_logits(
            heads.linear(gist, "deeds"), done, reduction="sum"
        )
        if remark.deeds & {Deed.ASKS, Deed.WITHDRAWS}:
            seats = torch.from_numpy(cues.of_seats(len(words), len(words)))
            loss = loss + _surprise(heads.seats(gist, seats, "about"), remark.about[0])
            loss = loss + _surprise(heads.linear(gist, "asked"), _FIELDS[remark.about[1]])
        if Deed.RUNS in remark.deeds:
            seats = torch.from_numpy(cues.of_seats(0, 0))
            loss = loss + _surprise(heads.seats(gist, seats, "runner"), remark.runner)
        edges = torch.full((len(words),), OUTSIDE)
        for mark, (start, end) in zip(remark.marks, row.spans, strict=True):
            edges[start:end], edges[start] = INSIDE, FIRST
            loss = loss + self._loss_of_mark(mark, cues, words, gist, start, end)
        scores = heads.linear(words, "edges")
        return loss + 0.5 * functional.cross_entropy(scores, edges, reduction="sum")

    def _loss_of_mark(self, mark, cues, words, gist, start, end):
        field, possible = _FIELDS[mark.field], torch.tensor(cues.possible)
        possible[mark.seat, field] = True
        blanks = torch.from_numpy(cues.of_blanks(start, end))
        scores, stances = self._heads.blanks(words[start:end], gist, blanks)
        each_word = self._heads.linear(words[start:end], "fields")
        stance = torch.tensor(list(Stance).index(mark.stance))
        return (
            scores[possible].logsumexp(0)
            - scores[mark.seat, field]
            + functional.cross_entropy(
                stances[mark.seat, field], stance, label_smoothing=_SMOOTHING
            )
            + 0.3 * functional.cross_entropy(each_word, torch.full((end - start,), field))
        )


def _surprise(scores, right):
    return scores.logsumexp(0) - scores[right]
