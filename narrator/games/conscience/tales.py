"""How a game of the Conscience Bag is retold, from what was done in the open."""

from collections.abc import Iterator, Mapping

from narrator.games.conscience.chance import BLACK, STRONGEST, WHITE, opposite
from narrator.games.conscience.state import (
    MOTIVES,
    AtrocityWitnessed,
    Conscience,
    ContestWon,
    EffortMade,
    GutAnswered,
    GutDrawn,
    TokensAdded,
    TokensDiscarded,
)
from narrator.grammar.fitting import is_a_wish
from narrator.grammar.phrasing import as_longing
from narrator.messages import Line, line
from narrator.rules.beats import Beat, Tales, Weight, beat, fitted, quoted_details
from narrator.rules.table import Character, Table
from narrator.rules.world import Id, World


def _longing(world: World, who: Character, colour: str) -> str:
    text = fitted(world, who, MOTIVES[colour], is_a_wish)
    return text and as_longing(text, who.name)


def _motive(world: World, who: Id, colour: str) -> str | Line:
    return _longing(world, world[Table].cast[who], colour) or line(f"word.motive.{colour}")


def _draw(event: GutDrawn, then: World, now: World) -> Beat:
    variant = event.colour + ".strong" * (event.run >= STRONGEST - 1)
    return beat(event, now, variant, motive=_motive(now, event.who, event.colour))


def _answer(event: GutAnswered, then: World, now: World) -> Beat:
    drawn = then[Conscience].guts[event.who].colour
    chosen = drawn if event.followed else opposite(drawn)
    return beat(event, now, chosen, Weight.NOTABLE, motive=_motive(now, event.who, chosen))


def _tokens(event: TokensAdded | TokensDiscarded, then: World, now: World) -> Beat:
    weight = Weight.ORDINARY if isinstance(event, TokensAdded) else Weight.ASIDE
    return beat(event, now, event.colour, weight)


def _effort(event: EffortMade, then: World, now: World) -> Beat | None:
    cast = now[Table].cast
    by = cast[Id(event.by)].name if event.by in cast else line("word.someone")
    variant = "" if event.to or event.effort == "meditation" else "unheard"
    return beat(event, now, variant, by=by)


def _atrocity(event: AtrocityWitnessed, then: World, now: World) -> Beat:
    return beat(event, now, weight=Weight.TURNING_POINT)


def _contest(event: ContestWon, then: World, now: World) -> Beat:
    degree = line(f"degree.{min(event.run, STRONGEST)}")
    cast, world = now[Table].cast, line("word.the_world")
    who, loser = (cast[side].name if side in cast else world for side in (event.who, event.loser))
    return beat(event, now, weight=Weight.TURNING_POINT, degree=degree, who=who, loser=loser)


TALES: Tales = {
    GutDrawn: _draw,
    GutAnswered: _answer,
    TokensAdded: _tokens,
    TokensDiscarded: _tokens,
    EffortMade: _effort,
    AtrocityWitnessed: _atrocity,
    ContestWon: _contest,
}


def portrait(world: World, who: Character) -> Iterator[Line]:
    white, black = (_longing(world, who, colour) for colour in (WHITE, BLACK))
    if white or black:
        key = "portrait.motives" + ("" if white and black else ".one")
        yield line(key, who=who.name, white=white, black=black, motive=white or black)
    yield from quoted_details(world, who, *MOTIVES.values(), test=is_a_wish)


def ending(world: World, who: Character) -> Iterator[Line]:
    white, black = (world[Conscience].deeds.get((who.id, colour), 0) for colour in (WHITE, BLACK))
    side = WHITE if white > black else BLACK if black > white else "torn" if white else "untried"
    motives = {colour: _motive(world, who.id, colour) for colour in (WHITE, BLACK)}
    yield line(f"ending.{side}", who=who.name, **motives)
    if white and black and white != black:
        yield line(f"ending.{side}.but", who=who.name, **motives)


def material(world: World, who: Character) -> Iterator[Mapping[str, str]]:
    for blank, colour in (("aspiration", WHITE), ("desire", BLACK)):
        if longing := _longing(world, who, colour):
            yield {blank: longing}
        for other in world[Table].players:
            if other != who and (longing := _longing(world, other, colour)):
                yield {f"{colour}_rival": other.name, f"their_{blank}": longing}
