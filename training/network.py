"""MiniLM in torch, frozen but for a low-rank adapter, with the memory and the heads on top.

`narrator/language/learned/heads.py` repeats `_in_context` and the heads for play.
"""

import torch
from torch import nn
from torch.nn import functional

from narrator.language.learned.features import (
    EARLIER_TURNS,
    HEADS,
    LAYERS,
    MEMORY,
    NORM_EPSILON,
    WIDTH,
)

RANK = 32
_LINEAR = (
    "attention.self.query",
    "attention.self.key",
    "attention.self.value",
    "attention.output.dense",
    "intermediate.dense",
    "output.dense",
)


class AdaptedEncoder(nn.Module):
    def __init__(self, base, precision):
        super().__init__()
        self.base = {name: value.to(precision) for name, value in base.items()}
        self.learnt = {}
        for name in (f"encoder.layer.{n}.{part}" for n in range(LAYERS) for part in _LINEAR):
            outputs, inputs = base[f"{name}.weight"].shape
            self.learnt[f"{name}.down"] = torch.randn(RANK, inputs) / inputs**0.5
            self.learnt[f"{name}.up"] = torch.zeros(outputs, RANK)
        self.learnt |= {
            name: value.clone()
            for name, value in base.items()
            if "LayerNorm" in name and "encoder" in name
        }

    def _dense(self, states, name):
        frozen = functional.linear(states, self.base[f"{name}.weight"], self.base[f"{name}.bias"])
        down, up = (self.learnt[f"{name}.{part}"].to(states.dtype) for part in ("down", "up"))
        return frozen.addmm_(states @ down.T, up.T)

    def _norm(self, states, name):
        weights = self.learnt if f"{name}.LayerNorm.weight" in self.learnt else self.base
        return functional.layer_norm(
            states,
            (WIDTH,),
            weights[f"{name}.LayerNorm.weight"].float(),
            weights[f"{name}.LayerNorm.bias"].float(),
            NORM_EPSILON,
        )

    def _head(self, states, name):
        return functional.linear(states, self.learnt[f"{name}.weight"], self.learnt[f"{name}.bias"])

    def _encode(self, present, ids, added=0, bias=0):
        """The states of a padded batch's real pieces. Only attention sees the padding.

        `added` goes on each real piece's embedding, and `bias` on each layer's attention.
        """
        rows, length = ids.shape
        places = present.flatten().nonzero()[:, 0]
        padding = torch.where(present, 0, -1e4)[:, None, None, :] + bias
        table = {
            kind: self.base[f"embeddings.{kind}_embeddings.weight"]
            for kind in ("word", "position", "token_type")
        }
        states = table["word"][ids] + table["position"][:length] + table["token_type"][0]
        states = self._norm((states[present] + added).to(states.dtype), "embeddings")

        def by_head(part):
            spread = torch.zeros(rows * length, WIDTH).index_copy(0, places, part.float())
            return spread.view(rows, length, HEADS, -1).transpose(1, 2)

        for layer in (f"encoder.layer.{n}" for n in range(LAYERS)):
            query, key, value = (by_head(self._dense(states, f"{layer}.{n}")) for n in _LINEAR[:3])
            mixed = functional.scaled_dot_product_attention(query, key, value, padding)
            mixed = mixed.transpose(1, 2).reshape(-1, WIDTH).index_select(0, places)
            mixed = self._dense(mixed.to(states.dtype), f"{layer}.attention.output.dense")
            states = self._norm(states + mixed, f"{layer}.attention.output")
            wide = functional.gelu(self._dense(states, f"{layer}.intermediate.dense"))
            states = self._norm(
                states + self._dense(wide, f"{layer}.output.dense"), f"{layer}.output"
            )
        return states.float()


class Network(AdaptedEncoder):
    def __init__(self, base, sizes, precision):
        super().__init__(base, precision)
        for head, size in {**sizes, "settles": 2}.items():
            self.learnt |= {
                f"{head}.weight": torch.zeros(size, WIDTH),
                f"{head}.bias": torch.zeros(size),
                f"{head}.memory": torch.zeros(size, MEMORY),
            }
        self.learnt |= {
            "memory.turn.weight": torch.randn(3 * MEMORY, WIDTH) / WIDTH**0.5,
            "memory.turn.bias": torch.zeros(3 * MEMORY),
            "memory.voices": torch.randn(4, 3 * MEMORY) * 0.3,
            "memory.kept": torch.randn(3 * MEMORY, MEMORY) / MEMORY**0.5,
            "memory.recall.weight": torch.zeros(1, 2 * MEMORY),
            "memory.recall.bias": torch.full((1,), -2.5),
        }
        for value in self.learnt.values():
            value.requires_grad_()

    @torch.no_grad()
    def start_from(self, adapter, old_labels, labels):
        """Takes an earlier adapter's weights, and its heads' rows for the labels that remain."""
        for name, value in self.learnt.items():
            head = name.partition(".")[0]
            if name not in adapter:
                continue
            if head not in labels:
                value[tuple(map(slice, adapter[name].shape))] = adapter[name]
            for row, label in enumerate(labels.get(head, ())):
                if label in old_labels.get(head, ()):
                    value[row] = adapter[name][old_labels[head].index(label)]

    def _in_context(self, gists, voices):
        """Each row's memory of the rows before it, and its gist with what it recalls of theirs.

        `voices` has a column for each earlier turn, oldest first, with -1 where there is none.
        """
        rows = torch.arange(len(gists))
        turns = self._head(gists, "memory.turn")
        memory, steps = torch.zeros(len(gists), MEMORY), []
        for back in range(EARLIER_TURNS, -1, -1):
            voice = voices[:, -back] if back else torch.full_like(rows, 3)
            heard, source = (voice >= 0)[:, None], (rows - back).clamp(min=0)
            new = (turns[source] + self.learnt["memory.voices"][voice]).chunk(3, 1)
            old = (memory @ self.learnt["memory.kept"].T).chunk(3, 1)
            reset, keep = ((new[n] + old[n]).sigmoid() for n in range(2))
            after = keep * memory + (1 - keep) * (new[2] + reset * old[2]).tanh()
            memory = torch.where(heard, after, memory)
            steps.append((heard, source, memory))
        recalled = sum(
            heard * self._head(torch.cat([then, memory], 1), "memory.recall").sigmoid() * gists[row]
            for heard, row, then in steps[:-1]
        )
        return memory, gists + recalled

    def forward(self, ids, voices):
        """The scores of each row for each head, and those of each real piece for the tags."""
        present = ids != 0
        states, owners = self._encode(present, ids), present.nonzero()[:, 0]
        gists = torch.zeros(len(ids), WIDTH).index_add(0, owners, states) / present.sum(1)[:, None]
        gists = functional.dropout(gists, 0.15, self.training)
        memory, recalling = self._in_context(gists, voices)
        memory = functional.dropout(memory, 0.1, self.training)
        sources = {"commands": recalling, "acts": gists, "settles": gists, "choices": gists}
        scores = {
            head: self._head(source, head) + memory @ self.learnt[f"{head}.memory"].T
            for head, source in sources.items()
        }
        tags = self._head(states, "tags") + (memory @ self.learnt["tags.memory"].T)[owners]
        return scores | {"tags": tags}
