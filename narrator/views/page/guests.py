"""The keys to a game and who sits where, which last from one evening to the next."""

import secrets
from typing import Literal

from narrator.storage.saves import Journal
from narrator.storage.sharing import Invited, Keys, read_invited, write_invited
from narrator.views.page.seats import Seats

_KEY_BYTES = 12
"""Beyond guessing, and short enough to copy by hand."""
_TELEVISION_LETTERS = 11
_UNMISTAKABLE = "abcdefghjkmnpqrstuvwxyz"
"""A television's key is typed with a remote control."""

Right = Literal["play", "watch"]


def _new_keys() -> Keys:
    letters = (secrets.choice(_UNMISTAKABLE) for _ in range(_TELEVISION_LETTERS))
    return Keys(secrets.token_urlsafe(_KEY_BYTES), "".join(letters))


def _same(given: str, key: str) -> bool:
    return secrets.compare_digest(given.encode(), key.encode())


class Guests:
    """Any thread may read it. It is changed under the feed's lock."""

    def __init__(self, journal: Journal) -> None:
        self.keys = _new_keys()
        self._tonights: tuple[Keys, ...] = ()
        """A link that has been shown works all evening, though the table changes its game."""
        self._host = ""
        self.turn_to(journal)

    def invite_to(self, host: str) -> None:
        self._host = host
        self.turn_to(self._journal)

    def turn_to(self, journal: Journal) -> None:
        self._journal = journal
        kept = self._kept = read_invited(journal)
        self.keys = kept.keys if kept else self.keys
        # At another address no browser can show who it is, so its seat would be held for nobody.
        self.seats = Seats(kept.seats if kept and self._host in ("", kept.host) else {})
        self._tonights = (*{*self._tonights, self.keys},)

    def right_of(self, device: str, *given: str) -> Right | None:
        """A device that has a seat needs no key, for it may have been at other tables since."""
        pairs = [(one, keys) for one in given for keys in self._tonights]
        if self.seats.of(device) or any(_same(one, keys.players) for one, keys in pairs):
            return "play"
        return "watch" if any(_same(one, keys.television) for one, keys in pairs) else None

    def revoke(self, but: str = "") -> None:
        """Every link stops working, and every seat is freed but that of this device."""
        own = self.seats.of(but)
        self._tonights, self.seats = (), Seats({own: but} if own else {})
        self.keys = _new_keys()
        self._tonights = (self.keys,)

    def keep(self) -> None:
        """Not before the game itself is saved, which is at its first move."""
        host = self._host or (self._kept.host if self._kept else "")
        invited = Invited(self.keys, self.seats.devices, host)
        if invited != self._kept and self._journal.path.exists():
            write_invited(self._journal, invited)
            self._kept = invited
