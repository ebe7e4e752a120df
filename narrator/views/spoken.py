"""The replies, spoken."""

from collections.abc import Callable
from contextlib import suppress

from narrator.messages import Said
from narrator.narration.persona import Persona
from narrator.rules.questions import Missing, Question, Refusal
from narrator.session.results import Reply, Result
from narrator.session.session import Session
from narrator.speech.announcer import Announcer, Manner
from narrator.storage.settings import Settings


def manner_of(
    voice: str | None,
    persona: Persona,
    settings: Settings,
    names: tuple[tuple[str, str], ...] = (),
) -> Manner:
    pronunciations = tuple(dict((*persona.pronunciations, *names)).items())
    return Manner(
        voice or settings.voice or persona.voice,
        persona.pace * settings.pace,
        settings.volume,
        pronunciations,
    )


def _spoken_names(session: Session) -> tuple[tuple[str, str], ...]:
    pairs: list[tuple[str, str]] = []
    for person in session.people:
        if person.sounds_like:
            written, spoken = person.name.split(), person.sounds_like.split()
            pairs += (
                zip(written[::-1], spoken[::-1], strict=False)
                if len(spoken) <= len(written)
                else [(person.name, person.sounds_like)]
            )
    return tuple(pairs)


def likely_replies(session: Session) -> list[str]:
    """What would be said to the likeliest next moves, for the voice to render ahead."""
    replies = []
    for command in session.game.gather(lambda views: views.likely(session.world)):
        with suppress(Refusal, Missing):
            turn = session.decide(Said(command))
            replies.append(Result("applied", turn.lines, routine=turn.briefly))
    return [session.wording([reply], rehearsing=True) for reply in replies]


class SpokenView:
    """Live, it speaks in the background. Otherwise each reply is finished before the next line."""

    def __init__(
        self, voice: str | None, settings: Settings, announcer: Announcer, live: bool
    ) -> None:
        self.unheard: Callable[[], bool] = lambda: False
        """There is nothing to hear it through just now, so rendering would be wasted."""
        self.tell: Callable[[str, str], bool] = lambda seat, text: False
        """Speaks to that seat alone, if it has an earpiece."""
        self._voice = voice
        self._saved_voice = settings.voice
        self._announcer = announcer
        self._live = live
        self._owes_an_announcement = False
        self._put: list[Question] = []
        """What was last asked, which the table may settle before it can be spoken."""

    @property
    def speaking(self) -> bool:
        return self._announcer.busy

    def __call__(self, reply: Reply, session: Session) -> None:
        if session.settings.voice != self._saved_voice:
            self._voice = None  # a flag beats the saved choice, but not one made tonight
        announcer = self._announcer
        manner = manner_of(self._voice, session.persona, session.settings, _spoken_names(session))
        announcer.manner = manner
        if reply.asked_by and self.tell(reply.asked_by, reply.said):
            return
        applied = any(result.outcome == "applied" for result in reply.results)
        self._owes_an_announcement &= announcer.busy
        # An answer gives way to whatever the table does next. A change to the game does not.
        if reply.cue == "hush" or (reply.said and reply.heard and not self._owes_an_announcement):
            announcer.hush()
        asked = [opened.question for opened in session.dialogue.questions]
        if (reply.said and reply.heard) or any(question not in asked for question in self._put):
            announcer.withdraw()
            self._put = []
        if not reply.said or self.unheard():
            return
        self._owes_an_announcement |= applied
        self._put = asked[:1] if reply.last.outcome == "asked" else []
        urgent = any(result.command and result.command.name == "x_card" for result in reply.results)
        announcer.say(reply.said, manner, reply.cue, applied or not reply.heard, urgent)
        if self._live:
            announcer.prepare(likely_replies(session), manner)
        else:
            announcer.finish()
