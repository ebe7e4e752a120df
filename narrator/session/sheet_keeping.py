"""Keeps a gathering's seats and the game's sheets alike.

The game has the last word, since a sheet may be mended by a request, on the page or by an undo.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from narrator.games.catalogue import DEFAULT_GAME, additions_to
from narrator.grammar.tokens import tokenise, words_of
from narrator.grammar.word_lists import phrases
from narrator.language.gathering.mending import number_in
from narrator.language.gathering.remarks import GAME, NAME, TABLE, WANT, Form
from narrator.language.gathering.tracker import Gathering, Seat
from narrator.messages import GM, Command, Said
from narrator.rules.sheets import GM_PLAYER
from narrator.rules.table import GameChosen
from narrator.rules.world import Id
from narrator.session.results import Result
from narrator.session.session import Session
from narrator.session.voices import adopt

_COMMITTED = 3
"""With so many of a game's details on the sheets, talk of another game does not change it."""


def as_the_game_has_it(session: Session, form: Form) -> Gathering:
    gathering, table = session.dialogue.gathering, session.table
    players = {character.id: character for character in table.players}
    for n, seat in enumerate(gathering.seats):
        if seat.who and seat.who not in players:
            gathering = gathering.with_seat(n, who="", details={})
        elif not seat.who:  # a name that the rules refused is not kept
            draft = {field: value for field, value in seat.details.items() if field != NAME}
            gathering = gathering.with_seat(n, details=draft)
    for who, character in players.items():
        player = character.details.get("player", "")
        own = next((n for n, seat in enumerate(gathering.seats) if seat.who == who), None)
        if not own and (hers := gathering.seat_of(player)) and not gathering.seats[hers].who:
            own = hers
        if not own:
            gathering, own = gathering.seating(Seat(player, typed=True))
        if own:
            details = {**_known(character.details, form), NAME: str(character.name)}
            label = {"label": player, "typed": True} if player else {}
            gathering = gathering.with_seat(own, who=who, details=details, **label)
    games = {GAME: (table.game, *table.additions)} if _is_chosen(session) else {}
    return gathering.with_seat(TABLE, details={**_known(table.details, form), **games})


def _known(details: Mapping[str, Any], form: Form) -> dict[str, Any]:
    return {field: value for field, value in details.items() if field in form}


def _details_of_the_game(session: Session) -> int:
    own = {field.name for field in session.game.main.fields}
    sheets = [session.table.details, *(character.details for character in session.table.players)]
    return sum(len(own & sheet.keys()) for sheet in sheets)


def _is_chosen(session: Session) -> bool:
    events = (event for step in session.history.steps[1:] for event in step.events)
    return (
        session.table.game != DEFAULT_GAME
        or _details_of_the_game(session) > 0
        or any(isinstance(event, GameChosen) for event in events)
    )


class Scribe:
    """Puts to the rules whatever one turn has settled."""

    def __init__(self, session: Session, before: Gathering, after: Gathering) -> None:
        self._session, self._before, self.gathering = session, before, after

    def write(self, addressed: bool) -> list[Result]:
        results = [*self._game(addressed)]
        # A new name comes last, since another sheet may first have to give it up.
        for number in sorted(range(1, len(self.gathering.seats)), key=self._is_renamed):
            results += self._sheet(number)
        return [*results, *self._sheet(TABLE), *self._wants(), *self._gm()]

    def _is_renamed(self, number: int) -> bool:
        seat = self.gathering.seats[number]
        return bool(seat.who) and seat.details.get(NAME) != self._name_of(number)

    def _play(self, command: str, /, **slots: Any) -> Result:
        overheard = Command(command, {**slots, "overheard": True})
        result = self._session.play(Said(overheard))
        return replace(result, command=result.command or overheard)

    def _game(self, addressed: bool) -> Iterator[Result]:
        games, table = self.gathering.games, self._session.table
        if not games or games == self._before.games:
            return
        pairs = (p for p in (games, games[::-1]) if p[1:] and p[1:] == additions_to(p[0]))
        main, *added = next(pairs, games[-1:])
        if main != table.game or not self._before.games:
            committed = table.definition or _details_of_the_game(self._session) >= _COMMITTED
            if committed and not addressed:
                return
            chosen = self._play("choose_game", game=main)
            yield chosen if addressed or main != table.game else replace(chosen, lines=[])
        for game in added:
            yield self._play("join_game", game=game)

    def _sheet(self, number: int) -> Iterator[Result]:
        seat, earlier = self.gathering.seats[number], self._before.seats[number : number + 1]
        was = earlier[0] if earlier else Seat()
        old = was.details if seat.who or number == TABLE else {}
        if number != TABLE:
            yield from self._name(number, was)
            if not self.gathering.seats[number].who:
                return
        whose = {"who": self._name_of(number)} if number != TABLE else {}
        for field in self._session.game.fields.values():
            value = seat.details.get(field.name)
            if field.kind != "records" and value != old.get(field.name):
                if value is None:
                    value = ""
                elif field.kind == "number":
                    value = number_in(f"{value}")
                yield self._play("set_detail", **whose, field=field.name, value=value)

    def _name_of(self, number: int) -> str:
        who = self.gathering.seats[number].who
        return self._session.table.name(Id(who)) if who else ""

    def _name(self, number: int, was: Seat) -> Iterator[Result]:
        seat = self.gathering.seats[number]
        name, player = seat.details.get(NAME), seat.label * seat.typed
        if seat.who and name and name != was.details.get(NAME):
            yield self._play("rename", who=self._name_of(number), name=name)
        if name and not seat.who:
            joined = self._play("add_character", name=name, own=True, player=player)
            yield joined
            if joined.outcome == "applied":
                self.gathering = seated(self._session, self.gathering, number)
        elif seat.who and seat.label and not was.label:
            if player:
                yield self._play(
                    "set_detail", who=self._name_of(number), field="player", value=player
                )
            else:
                adopt(self._session, seat.label, self._name_of(number))

    def _wants(self) -> Iterator[Result]:
        for source, target, want, by in self.gathering.seats[TABLE].details.get(WANT, ()):
            wanter = self._person(source, by, "")
            if wanter and (asked := self._person(target, by, wanter)):
                yield self._play("set_want", **{"from": wanter, "of": asked, "want": want})

    def _person(self, words: str, speaker: int | None, but_not: str) -> str:
        """Whom a name or a pronoun means. A player's own name means her character."""
        gathering, said = self.gathering, words_of(words)
        for token in self._session.names.mark(tokenise(words)):
            if token.mention and len(token.mention.names) == 1:
                return token.mention.names[0]
        if seat := gathering.seat_of(words):
            return self._name_of(seat)
        if phrases("first_person").within(said) or not (said or but_not):
            return self._name_of(speaker) if speaker else ""
        recent = [*gathering.turns[-1].named, *(seat for seat, _ in gathering.subjects)]
        if phrases("second_person_words").within(said):
            recent = [seat for seat in recent if seat != speaker]
        elif said and not phrases("third_person").within(said):
            return ""
        return next((name for name in map(self._name_of, recent) if name not in ("", but_not)), "")

    def _gm(self) -> Iterator[Result]:
        gm = self.gathering.gm
        seat = self.gathering.seats[gm] if gm else Seat()
        name = seat.label * seat.typed
        if gm != self._before.gm and name != self._session.table.details.get(GM_PLAYER.name, ""):
            yield self._play("set_detail", field=GM_PLAYER.name, value=name)


def name_the_gm(session: Session) -> None:
    """As play begins, when the talk can no longer show that it is somebody else."""
    gathering = session.dialogue.gathering
    seat = next((gathering.seats[host] for host in gathering.hosts), Seat())
    if seat.label and not seat.typed:
        adopt(session, seat.label, GM)
    elif seat.label and GM_PLAYER.name not in session.table.details:
        session.play(Said(Command("set_detail", {"field": GM_PLAYER.name, "value": seat.label})))


def seated(session: Session, gathering: Gathering, number: int) -> Gathering:
    """Gives a seat the character who has just joined, and her print the seat's voice."""
    seat, who = gathering.seats[number], session.table.order[-1]
    if seat.label and not seat.typed:
        adopt(session, seat.label, session.table.name(who))
    return gathering.with_seat(number, who=who)
