"""A small network over two frozen encoders. It has no output of its own for any move."""

import torch
from torch import nn
from torch.nn import functional

from narrator.language.by_example.inputs import TAGS
from narrator.messages import Act

WIDTH = 64


class Evened(nn.Module):
    """Brings each measure to one scale."""

    def __init__(self, samples):
        super().__init__()
        flat = samples.flatten(0, -2)
        self.register_buffer("mean", flat.mean(0))
        self.register_buffer("spread", flat.std(0) + 1e-2)

    def forward(self, measures):
        return (measures - self.mean) / self.spread


def _layer(inputs, outputs=WIDTH):
    return nn.Sequential(nn.Linear(inputs, outputs), nn.ReLU())


class Network(nn.Module):
    def __init__(self, sample, dropout=0.15):
        super().__init__()
        size = {name: value.shape[-1] for name, value in sample.items()}
        self.word = nn.Linear(size["words"], 3 * WIDTH)
        self.word_likeness = nn.Sequential(
            Evened(sample["word_likeness"]), nn.Linear(size["word_likeness"], WIDTH)
        )
        self.neighbours = nn.Linear(3 * WIDTH, WIDTH)
        self.attention = nn.Linear(WIDTH, 1)
        self.turn_likeness = nn.Sequential(
            Evened(sample["turn_likeness"]), _layer(size["turn_likeness"])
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
        self.drop = nn.Dropout(dropout)

    def forward(
        self, words, turns, word_likeness, turn_likeness, speaks, mentions, owners, memory, cast
    ):
        """For a run of turns. `owners` has a row for each, with ones at its words.

        Scores of what each is about (each move, then nothing), what it does, whether it settles a
        move, each word's tag, and each player's part in the move; then the two memories.
        """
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


class Committee(nn.Module):
    """Several networks, trained apart, which average their scores."""

    def __init__(self, members):
        super().__init__()
        self.members = nn.ModuleList(members)

    def forward(self, *given):
        *seen, memory, cast = given
        own = zip(self.members, memory.split(WIDTH, -1), cast.split(WIDTH, -1), strict=True)
        *heads, memories, casts = zip(*(member(*seen, *kept) for member, *kept in own), strict=True)
        scores = (torch.stack(head).mean(0) for head in heads)
        return *scores, torch.cat(memories, -1), torch.cat(casts, -1)
