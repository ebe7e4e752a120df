"""The clips that wait to be decoded, and what else the listener must know of."""

import threading
from collections.abc import Callable
from dataclasses import dataclass

from narrator.audio import thresholds
from narrator.audio.recordings import Samples
from narrator.messages import Clip, Gap, Notice, Silence


@dataclass(frozen=True, eq=False)
class Aside:
    """All that was said privately to one microphone. It is empty if any of it was lost."""

    audio: Samples
    on_words: Callable[[str], None]


Item = Clip | Silence | Gap | Notice | Aside


class Backlog:
    """What the listener has yet to see."""

    def __init__(self) -> None:
        self.last_voice = 0
        self._items: list[Item] = []
        self._changed = threading.Condition()

    def __len__(self) -> int:
        return len(self._items)

    def has_speech_after(self, sample: int) -> bool:
        return self.last_voice > sample

    def put(self, item: Item) -> None:
        with self._changed:
            last = self._items[-1] if self._items else None
            if isinstance(item, Silence | Gap) and type(item) is type(last):
                self._items.pop()
            self._items.append(item)
            waiting = sum(len(each.audio) for each in self._items if isinstance(each, Clip))
            if waiting > thresholds.MOST_WAITING:
                asides = [each for each in self._items if isinstance(each, Aside)]
                self._items = [Gap(), Notice("device.overrun"), *asides, item]
            self._changed.notify()

    def get(self) -> Item:
        with self._changed:
            self._changed.wait_for(lambda: self._items)
            return self._items.pop(0)
