"""Learning whose voice is whose."""

from typing import Any

from narrator.messages import GM, SPEAKER, Line, Named, Risk, Said, line
from narrator.rules.declaring import query, reply, request
from narrator.rules.questions import Missing, Question
from narrator.session.dialogue import Open
from narrator.session.results import Result
from narrator.session.session import Session
from narrator.storage.home import voice_prints


def called(name: str) -> Any:
    return line("word.gm") if name == GM else Named(name)


def learn(session: Session, name: str, voice: Any) -> None:
    if session.ears.voices and voice is not None:
        session.ears.voices.learn(session.voice_key(name), voice)


def learn_if_asked_for(session: Session, said: Said) -> None:
    """The few words that were wanted for her voice will do, whatever else is made of them."""
    for question in (opened.question for opened in session.dialogue.fresh):
        answered = said.command.answers in question.expected
        if question.teaches_voice and answered and said.speaker in (None, question.teaches_voice):
            learn(session, question.teaches_voice, said.voice)


def adopt(session: Session, label: str, name: str) -> None:
    """The talk has shown whose an unnamed voice is."""
    if session.ears.voices:
        session.ears.voices.adopt(session.voice_key(name), label)


def unlearn_last_move(session: Session) -> None:
    """A move that is taken back may have been put down to the wrong speaker."""
    last = session.dialogue.last_move
    if session.ears.voices and last and last.said.voice is not None:
        session.ears.voices.unlearn(last.said.voice)


def invitation(session: Session, key: str = "voices.next") -> list[Line]:
    """Calls on the next person whose voice is unknown.

    She answers with her name first, so that nobody else's chatter is enrolled as hers.
    """
    voices = session.ears.voices
    if not voices:
        return []
    unknown = [
        name for name in (*session.table.names, GM) if not voices.knows(session.voice_key(name))
    ]
    if not unknown:
        return [line("voices.all_known")] if key == "voices.next" else []
    return [line(f"{key}.gm" if unknown[0] == GM else key, who=called(unknown[0]))]


def introduce(session: Session, name: str, voice: Any) -> Result:
    voices = session.ears.voices
    known = not voices or voice is None or voices.knows(session.voice_key(name))
    learn(session, name, voice)
    if known or not voices:
        return Result("answered", [line("identified", who=called(name))])
    if voices.knows(session.voice_key(name)):
        return Result("answered", [line("voices.learnt", who=called(name)), *invitation(session)])
    return _ask_for_more(session, name, "ask.voice")


def _ask_for_more(session: Session, name: str, key: str) -> Result:
    asking = line(key, who=called(name))
    question = Question(asking, "voice_sample", "text", {"who": name}, "words", teaches_voice=name)
    return Result("asked", [session.ask(Open(question))])


def voice_sample(session: Session, said: Said) -> Result:
    name = said.command.slots["who"]
    if session.ears.voices and not session.ears.voices.knows(session.voice_key(name)):
        return _ask_for_more(session, name, "ask.voice.more")
    return Result("answered", [line("voices.learnt", who=called(name)), *invitation(session)])


def learn_voices(session: Session, said: Said) -> Result:
    return Result("answered", invitation(session) or [line("voices.not_listening")])


def forget_voices(session: Session, said: Said) -> Result:
    command = said.command
    name = command.spoken_by(said.speaker).slots.get("who")
    if not name and (command.options or command.strangers or "who" in command.slots):
        # One voice was meant, so it must never come to all of them.
        key, slot = ("ask.who_speaks", SPEAKER) if "who" in command.slots else ("ask.who", "who")
        raise Missing(Question(line(key), command.name, "person", command.slots, slot))
    if session.ears.voices:
        session.ears.voices.forget(session.voice_key(name) if name else None)
    elif name:
        return Result("answered", [line("voices.not_listening")])
    else:  # a game that is typed today may have been spoken before
        voice_prints(session.journal.name).unlink(missing_ok=True)
    return Result(
        "answered",
        [line("voices.forgotten.one", who=called(name)) if name else line("voices.forgotten")],
    )


CONTROLS = {
    reply("voice_sample", "", who="player", words="text"): voice_sample,
    query("learn_voices", "learn our voices"): learn_voices,
    request(
        "forget_voices", "forget our voices", who="player", everyone="flag", risk=Risk.FINAL
    ): forget_voices,
}
