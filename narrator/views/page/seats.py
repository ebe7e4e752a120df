"""Which device has which seat, and what has been whispered to it. No whisper is saved."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

_MOST_WHISPERS = 12


@dataclass(frozen=True)
class Note:
    text: str
    step: int
    """The place in the history of the move whose undoing takes it back."""


@dataclass
class _Place:
    device: str
    whispers: list[Note] = field(default_factory=list)


class Seats:
    """Whispers go with the device, so whoever sits down next finds none."""

    def __init__(self, devices: Mapping[str, str]) -> None:
        self._places = {seat: _Place(device) for seat, device in devices.items()}

    @property
    def devices(self) -> dict[str, str]:
        """A copy, so that any thread may read it."""
        return {seat: place.device for seat, place in self._places.copy().items()}

    def of(self, device: str) -> str | None:
        return next((seat for seat, holder in self.devices.items() if holder == device), None)

    def is_taken(self, seat: str) -> bool:
        return seat in self._places

    def take(self, seat: str, device: str) -> bool:
        if seat not in self._places:
            self.free(self.of(device))
            self._places[seat] = _Place(device)
        return self._places[seat].device == device

    def free(self, seat: str | None) -> None:
        self._places.pop(seat or "", None)

    def whisper(self, seat: str, whisper: Note) -> None:
        place = self._places[seat]
        place.whispers = [*place.whispers, whisper][-_MOST_WHISPERS:]

    def whispers(self, seat: str | None) -> list[str]:
        return [whisper.text for whisper in self._places[seat].whispers] if seat else []

    def burn(self, seat: str | None) -> None:
        if seat:
            self._places[seat].whispers = []

    def keep_only(self, seats: Collection[str], steps: int) -> None:
        """Forgets the seats of those who have left, and the whispers of moves that were undone."""
        self._places = {seat: place for seat, place in self._places.items() if seat in seats}
        for place in self._places.values():
            place.whispers = [whisper for whisper in place.whispers if whisper.step < steps]
