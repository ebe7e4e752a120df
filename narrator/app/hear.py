"""`narrator hear`: understanding alone, with no game in progress."""

from argparse import Namespace
from collections.abc import Iterator
from functools import partial

from narrator import limits
from narrator.app.options import wake_word
from narrator.errors import BadInputError
from narrator.games.catalogue import game_of
from narrator.language.names import Names
from narrator.language.reader import Reader, reader_for
from narrator.language.typed import split_speaker
from narrator.language.whole_sentences import SentenceReader
from narrator.messages import GM, UNCLEAR, Command
from narrator.rules.game import Game
from narrator.session.context import vocabulary_of
from narrator.session.own_terms import as_one_change, by_own_terms
from narrator.session.policy import is_sure
from narrator.storage.table_file import read_table
from narrator.views.terminal import print_json, typed_lines

Understood = tuple[str, str | None, list[Command]]
AnyReader = Reader | SentenceReader


def hear(options: Namespace) -> None:
    if options.text == bool(options.files):
        raise BadInputError("Give either --text or some recordings.")
    world = read_table(options.table).world if options.table else None
    reader = (
        reader_for(vocabulary_of(world, wake_word(options)))
        if world
        else SentenceReader(options.grammar)
    )
    table = reader if isinstance(reader, Reader) else None
    declarations, names = (table.declarations, table.names) if table else ({}, None)
    understood = _typed(reader, names) if options.text else _recorded(options, reader, names)
    for heard, speaker, commands in understood:
        if world and names:
            commands = _as_play_has_them(game_of(world), names, commands, heard)
        if table and len(commands) > 1 and commands[0].name == "identify":
            speaker = speaker or commands[0].spoken_by(None).slots.get("who")
        moves = [
            {
                "command": command.public_name,
                "slots": command.spoken_by(speaker).slots,
                "sure": is_sure(command, declarations.get(command.name)),
            }
            for command in commands
            if command.name != UNCLEAR
        ]
        last = moves[-1] if moves else {"command": None, "slots": {}, "sure": False}
        addressed = any(c.addressed for c in commands) or bool(table and table.is_addressed(heard))
        print_json(
            {"heard": heard, "speaker": speaker, **last, "addressed": addressed, "moves": moves}
        )


def _as_play_has_them(
    game: Game, names: Names, guesses: list[Command], heard: str
) -> list[Command]:
    if change := as_one_change(game, names, guesses, heard):
        return [change]
    return [by_own_terms(game, names, guess, heard) or guess for guess in guesses]


def _typed(reader: AnyReader, names: Names | None) -> Iterator[Understood]:
    for text in typed_lines():
        if len(text) > limits.LINE_CHARACTERS:
            raise BadInputError(
                f"A line is longer than the limit of {limits.LINE_CHARACTERS:,} characters."
            )
        speaker, words = split_speaker(text, names) if names else (None, text)
        yield words, speaker, reader.read(words)


def _recorded(options: Namespace, reader: AnyReader, names: Names | None) -> Iterator[Understood]:
    from narrator.app.hearing import voice_features, voice_samples
    from narrator.audio.recordings import check_recording, read_recording
    from narrator.audio.segmentation import Detector, spoken_part
    from narrator.listening.recordings import by_windows, read_whole
    from narrator.listening.whole_sentences import SentenceListener
    from narrator.recognition.recogniser import load_recogniser
    from narrator.speakers.prints import VoicePrints

    for path in options.files:
        check_recording(path)
    recogniser, detector, prints = load_recogniser(options.engine, options.model), Detector(), None
    if options.voices:
        prints = VoicePrints(voice_features(options), None)
        for name, samples in voice_samples(options.voices, names):
            prints.learn(name, *samples)
    players = [person.name for person in names.people if person.plays] if names else []
    hear_recording = (
        partial(read_whole, recogniser, reader)
        if isinstance(reader, Reader)
        else partial(by_windows, SentenceListener(recogniser, reader).hear)
    )
    table = [*players, GM] if players else []
    for path in options.files:
        speech = spoken_part(read_recording(path), detector)
        reading = hear_recording(speech)
        yield reading.text, prints.identify(speech, table) if prints else None, [*reading.commands]
