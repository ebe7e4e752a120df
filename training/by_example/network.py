"""A small network over three readings of a turn. It has no output of its own for any move."""

from itertools import accumulate

import torch
from torch import nn
from torch.nn import functional

from narrator.language.by_example.inputs import TAGS
from narrator.language.by_example.repertoire import FLAGS
from narrator.language.learned import features
from narrator.messages import Act
from training.by_example.runs import tensors_of
from training.network import AdaptedEncoder

WIDTH = 64
_DROPOUT, _STATE_SIZE = 0.15, 9.8
_TUNED_MEASURES, _THEIR_SPREAD = 6, 0.13
"""Its likeness to each of a move's three centres, and its lead over the mean of the moves."""


class Evened(nn.Module):
    """Brings each measure to one scale."""

    def __init__(self, samples):
        super().__init__()
        tuned = (0, _TUNED_MEASURES)
        self.register_buffer("mean", functional.pad(samples.mean(0), tuned))
        self.register_buffer(
            "spread", functional.pad(samples.std(0) + 1e-2, tuned, value=_THEIR_SPREAD)
        )

    def forward(self, measures):
        return (measures - self.mean) / self.spread


def _layer(inputs, outputs=WIDTH):
    return nn.Sequential(nn.Linear(inputs, outputs), nn.ReLU())


def _with_likeness(measures, centres, meanings):
    likeness = (centres * meanings[:, None]).sum(-1)
    return torch.cat([measures, likeness, likeness - likeness.mean(0)], -1)


class Network(nn.Module):
    def __init__(self, sample):
        super().__init__()
        size = {name: value.shape[-1] for name, value in sample.items()}
        self.word = nn.Linear(size["words"] + features.WIDTH, 3 * WIDTH)
        self.word_likeness = nn.Sequential(
            Evened(sample["word_likeness"]),
            nn.Linear(size["word_likeness"] + _TUNED_MEASURES, WIDTH),
        )
        self.neighbours = nn.Linear(3 * WIDTH, WIDTH)
        self.attention = nn.Linear(WIDTH, 1)
        self.turn_likeness = nn.Sequential(
            Evened(sample["turn_likeness"]), _layer(size["turn_likeness"] + _TUNED_MEASURES)
        )
        self.turn = _layer(2 * WIDTH + size["turns"], 2 * WIDTH)
        self.move = _layer(5 * WIDTH, 2 * WIDTH)
        self.salience = nn.Linear(2 * WIDTH, 1)
        self.memory = nn.GRU(4 * WIDTH, WIDTH, batch_first=True)
        self.recalled = _layer(4 * WIDTH, 2 * WIDTH)
        self.about = nn.Linear(2 * WIDTH, 1)
        self.deed = _layer(5 * WIDTH, 2 * WIDTH)
        self.acts, self.settles = nn.Linear(2 * WIDTH, len(Act)), nn.Linear(2 * WIDTH, 2)
        self.tag_context, self.tags = nn.Linear(2 * WIDTH, WIDTH), nn.Linear(WIDTH, len(TAGS))
        self.tag_word = nn.Linear(3 * WIDTH, WIDTH)
        self.deed_for_a_player = nn.Linear(2 * WIDTH, 2 * WIDTH)
        self.player = _layer(3 * WIDTH + 2 * len(TAGS) + 1)
        self.player_memory = nn.GRU(WIDTH, WIDTH, batch_first=True)
        self.roles = nn.Sequential(_layer(3 * WIDTH), nn.Linear(WIDTH, len(TAGS) - 1))
        self.unsaid = nn.Linear(3 * WIDTH, len(TAGS) - 1)
        self.drop = nn.Dropout(_DROPOUT)

    def forward(
        self,
        words,
        turns,
        word_likeness,
        turn_likeness,
        centres,
        speaks,
        mentions,
        owners,
        states,
        gists,
        memory,
        cast,
    ):
        """For a run of turns. `owners` has a row for each, with ones at its words.

        Scores of what each is about (each move, then nothing), what it does, whether it settles a
        move, each word's tag, and each player's part in the move; then the two memories.
        """
        states, gists = (functional.normalize(each, dim=-1) for each in (states, gists))
        word_likeness = _with_likeness(word_likeness, centres[:, owners.argmax(0)], states)
        turn_likeness = _with_likeness(turn_likeness, centres, gists)
        read, names = words[:, : features.WIDTH], words[:, features.WIDTH :]
        words = torch.cat([read, states * _STATE_SIZE, names], -1)
        own, general = self.drop(self.word(words)).split([WIDTH, 2 * WIDTH], -1)
        general = functional.relu(general)
        means = owners / owners.sum(1, keepdim=True)
        turn = self.turn(torch.cat([means @ general, turns], -1))

        # Each word as it bears on each move, beside its neighbours in the same turn.
        marked = functional.relu(own + self.word_likeness(word_likeness))
        joined = (owners[:, 1:] * owners[:, :-1]).sum(0)[:, None]
        before = functional.pad(marked[:, :-1] * joined, (0, 0, 1, 0))
        after = functional.pad(marked[:, 1:] * joined, (0, 0, 0, 1))
        marked = marked + functional.relu(self.neighbours(torch.cat([before, marked, after], -1)))
        weights = (8 * torch.tanh(self.attention(marked) / 8)).exp()
        telling = (owners @ (weights * marked)) / (owners @ weights)
        likeness = self.turn_likeness(turn_likeness)
        shared = turn + torch.zeros_like(likeness[..., :1])
        move = self.drop(self.move(torch.cat([telling, means @ marked, likeness, shared], -1)))

        # Each move has its own memory, which also hears of the turn's likeliest move.
        likeliest = (self.salience(move).softmax(0) * move).sum(0) + torch.zeros_like(move)
        memories, memory = self.memory(torch.cat([move, likeliest], -1), memory)
        rivals = memories.amax(0) + torch.zeros_like(memories)
        move = self.drop(self.recalled(torch.cat([move, memories, rivals], -1)))
        about = functional.pad(self.about(move)[..., 0].T, (0, 1))
        shares = about.softmax(1)[:, :-1].T[..., None]
        concerned = (shares * move).sum(0)
        deed = self.drop(self.deed(torch.cat([concerned, turn, memories.amax(0)], -1)))

        among = owners.T @ about[:, :-1].softmax(1)
        tagged = self.tag_word(torch.cat([general, (among.T[..., None] * marked).sum(0)], -1))
        tagged = functional.relu(tagged + owners.T @ self.tag_context(deed))
        tags = self.tags(tagged)
        roles, cast = self._roles(deed, tagged, tags.softmax(1), speaks, mentions, owners, cast)
        return about, self.acts(deed), self.settles(deed), tags, roles, memory, cast

    def _roles(self, deed, tagged, tags, speaks, mentions, owners, cast):
        """Each player has a memory too, of what she has said and of how she has been named."""
        hers = owners * mentions[:, None, :]
        named = hers @ tagged / hers.sum(-1, keepdim=True).clamp(min=1)
        unnamed = (owners * (1 - mentions.amax(0))) @ tags * torch.tensor([0.0, 1, 1])
        heard, spoken = self.deed_for_a_player(deed).chunk(2, -1)
        everyone, speaks = torch.zeros_like(named[..., :1]), speaks[..., None]
        seen = [named, hers @ tags, unnamed + everyone, heard + everyone, spoken * speaks, speaks]
        player = self.drop(self.player(torch.cat(seen, -1)))
        memories, cast = self.player_memory(player, cast)
        rivals = memories.amax(0) + everyone
        roles = self.roles(torch.cat([player, memories, rivals], -1))
        unsaid = self.unsaid(torch.cat([deed, memories.amax(0)], -1))
        return torch.cat([roles, unsaid[None]]).permute(1, 2, 0), cast


class Follower(nn.Module):
    """The network over the encoder that is tuned with it. In play they are two graphs."""

    def __init__(self, base, sample):
        super().__init__()
        self.encoder, self.network = AdaptedEncoder(base, torch.float32), Network(sample)
        self.encoder.learnt["flags"] = torch.zeros(len(FLAGS), features.WIDTH)
        for value in self.encoder.learnt.values():
            value.requires_grad_()

    def given(self, steps):
        """All that the network takes, for a run of turns."""
        seen, sentences = tensors_of(steps), [step.sentence for step in steps]
        ids = nn.utils.rnn.pad_sequence([torch.tensor(s.ids) for s in sentences], batch_first=True)
        present = ids != 0
        offsets = accumulate((len(sentence.ids) for sentence in sentences), initial=0)
        starts = torch.tensor(
            [o + at for o, s in zip(offsets, sentences, strict=False) for at in s.starts]
        )
        flags = seen["word_likeness"][..., FLAGS].amax(0) @ self.encoder.learnt["flags"]
        added = torch.zeros(int(present.sum()), features.WIDTH).index_add(0, starts, flags)
        states = self.encoder._encode(present, ids, added)
        gists = torch.zeros(len(steps), features.WIDTH).index_add(
            0, present.nonzero()[:, 0], states
        )
        memory, cast = (torch.zeros(1, len(seen[name]), WIDTH) for name in ("centres", "speaks"))
        return seen | {"states": states[starts], "gists": gists, "memory": memory, "cast": cast}

    def forward(self, steps):
        return self.network(**self.given(steps))
