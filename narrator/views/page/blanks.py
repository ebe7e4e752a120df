"""Turns a command's declared slots into the blanks of a form.

panel.slot.COMMAND.SLOT           its label, or `panel.slot.SLOT`; empty to leave it out
panel.slot.COMMAND.SLOT.none      makes it optional, and says what leaving it out means
panel.slot.COMMAND.SLOT.usual     its value to begin with
panel.slot.COMMAND.SLOT.unit      what one stands for, as 60 does where minutes are asked
panel.slot.COMMAND.SLOT.FLAG      an option that sets a declared flag in its place
panel.slot.COMMAND.SLOT.choices   for text: a key, whose more particular forms are its choices
panel.also.COMMAND                a slot for text that only the form gives
panel.option.SLOT.VALUE           the label of a choice, or `panel.option.COMMAND.SLOT.VALUE`
"""

from dataclasses import replace

from narrator.messages import GM, Declaration, SlotKind
from narrator.session.session import Session
from narrator.views.page.offers import FLAG, NOTHING, SOMEONE_NEW, Blank
from narrator.views.page.wording import Wording, capitalised, spelt_out

Kind = SlotKind | tuple[str, ...]


class Blanks:
    def __init__(self, session: Session, words: Wording) -> None:
        table, self._words = session.table, words
        extras = [*(one.name for one in session.people if not one.plays), *table.extras]
        self._players = {str(name): words.person(name) for name in table.names}
        self._extras = {name: words.person(name) for name in extras}
        self._at_hand = {str(who.name): self._players[who.name] for who in table.attending}
        self._at_hand |= self._extras
        self._gm = {GM: words.person(GM)}

    def of(self, declared: Declaration) -> list[Blank]:
        """Whoever acts comes first, since the other options depend on it, and writing last."""
        also = self._words.given(f"panel.also.{declared.name}")
        kinds: dict[str, Kind] = {also: "text", **declared.slots} if also else {**declared.slots}
        slots = sorted(kinds.items(), key=lambda slot: (slot[1] != "actor", slot[1] == "text"))
        made = (self.one(declared, name, kind) for name, kind in slots if kind != "flag")
        return [blank for blank in made if blank.label]

    def one(self, declared: Declaration, name: str, kind: Kind) -> Blank:
        given, key = self._words.given, f"panel.slot.{declared.name}.{name}"
        label = given(key, f"panel.slot.{name}")
        without = given(f"{key}.none")
        blank = Blank(name, spelt_out(name) if label is None else label, "one")
        blank = replace(blank, optional=without is not None, value=given(f"{key}.usual") or "")
        if kind == "text" and (choices := given(f"{key}.choices")):
            kind = self._words.beneath(choices)
        if kind in ("text", "number"):
            blank = replace(blank, hint=without or "", unit=int(given(f"{key}.unit") or 1))
            return replace(blank, kind="text" if kind == "text" else "number")
        if kind == "people":
            return replace(blank, kind="many", options=self._at_hand, value=[])
        options = {} if without is None else {NOTHING: without}
        for flag in (flag for flag, held in declared.slots.items() if held == "flag"):
            if instead := given(f"{key}.{flag}"):
                options[FLAG + flag] = instead
        options |= self._options(declared, name, kind)
        return replace(blank, kind="name" if kind == "newcomer" else "one", options=options)

    def _options(self, declared: Declaration, name: str, kind: Kind) -> dict[str, str]:
        if isinstance(kind, tuple):
            return {value: self._choice(declared.name, name, value) for value in kind}
        if kind == "newcomer":
            return self._at_hand | {SOMEONE_NEW: "Someone new"}
        if kind == "player":
            return self._players
        if kind == "actor":
            return self._players | self._gm
        return self._players | (self._gm if declared.only_in_play else {}) | self._extras

    def _choice(self, command: str, slot: str, value: str) -> str:
        own = (f"panel.option.{command}.{slot}.{value}", f"panel.option.{slot}.{value}")
        keys = (*own, f"{slot}.{value}", f"word.{value}")
        return capitalised(self._words.given(*keys) or spelt_out(value))
