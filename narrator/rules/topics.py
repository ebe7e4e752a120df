"""The topics that a table rules out. Undo never lifts a ban, and does restore one."""

from collections.abc import Iterator
from dataclasses import dataclass

from narrator import limits
from narrator.grammar.meanings import stems
from narrator.grammar.tokens import words_of
from narrator.messages import line
from narrator.rules.declaring import request
from narrator.rules.facts import Fact
from narrator.rules.notes import words_to_keep
from narrator.rules.questions import Refusal
from narrator.rules.turn import Turn
from narrator.rules.world import Event, World


@dataclass(frozen=True)
class Bans:
    made: tuple[str, ...] = ()
    """Lifted ones too. A topic that is ruled out again is here again."""


@dataclass(frozen=True)
class Lifted:
    bans: frozenset[int] = frozenset()
    """Places in `Bans.made`."""


class TopicsAvoided(Event, kind="topics_avoided"):
    lasting = True
    topics: tuple[str, ...]

    def evolve(self, world: World) -> World:
        return world.change(Bans, made=self.topics)


class TopicAllowed(Event, kind="topic_allowed"):
    topic: str
    bans: tuple[int, ...]

    def evolve(self, world: World) -> World:
        return world.change(Lifted, bans=world[Lifted].bans | {*self.bans})


def _standing(world: World) -> dict[int, str]:
    return {n: topic for n, topic in enumerate(world[Bans].made) if n not in world[Lifted].bans}


def avoided(world: World) -> list[str]:
    return list(dict.fromkeys(_standing(world).values()))


def topic_facts(world: World) -> Iterator[Fact]:
    if topics := avoided(world):
        yield Fact("avoided", line("fact.avoided", topics=topics))


def _wording(topic: str) -> list[str]:
    """Stems would be too loose: "animals" and "animation" have the same."""
    return [word.removesuffix("s") for word in words_of(topic) if word not in ("a", "an", "the")]


def _bans_on(world: World, topic: str) -> tuple[int, ...]:
    return tuple(n for n, old in _standing(world).items() if _wording(old) == _wording(topic))


def avoid_topic(turn: Turn) -> None:
    topic = words_to_keep(turn, "topic")
    if _bans_on(turn.world, topic):
        turn.say(TopicsAvoided.kind, topic=topic)
    elif len(avoided(turn.world)) >= limits.TOPICS:
        raise Refusal("topic.full", most=limits.TOPICS)
    else:
        turn.announce(TopicsAvoided((*turn.world[Bans].made, topic)), topic=topic)


def allow_topic(turn: Turn) -> None:
    """A near miss is refused and not asked about, since a stray "yes" must not lift a ban."""
    topic = words_to_keep(turn, "topic")
    if bans := _bans_on(turn.world, topic):
        turn.announce(TopicAllowed(turn.world[Bans].made[bans[0]], bans))
    elif near := [old for old in avoided(turn.world) if stems(old) & stems(topic)]:
        raise Refusal("topic.near", topics=near)
    else:
        raise Refusal("topic.unknown")


COMMANDS = {
    request("avoid_topic", "avoid spiders", text="text"): avoid_topic,
    request("allow_topic", "allow spiders again", text="text"): allow_topic,
}
