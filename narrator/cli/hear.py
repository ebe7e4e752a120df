"""`narrator hear`: understanding alone, with no game in progress."""

from argparse import Namespace
from collections.abc import Iterator
from typing import Any

from narrator import limits
from narrator.cli.terminal import print_json, typed_lines
from narrator.errors import BadInputError
from narrator.games.catalogue import game_of
from narrator.language.grammar import load_grammar
from narrator.language.understanding import UNCLEAR, Understanding, understanding_for
from narrator.messages import RATE, Clip, Command
from narrator.session.table_file import read_table
from narrator.session.typed import split_speaker

_WINDOW, _STEP = 20 * RATE, 12 * RATE
Result = tuple[str, str | None, list[Command]]


def hear(options: Namespace) -> None:
    if options.text == bool(options.files):
        raise BadInputError("Give either --text or some recordings.")
    table = sentences = None
    if options.table:
        world = read_table(options.table).world
        table = understanding_for(game_of(world).grammars, game_of(world).people(world))
    else:
        from narrator.language.sentences import Sentences

        sentences = Sentences(load_grammar([options.grammar]))
    results = _typed(table, sentences) if options.text else _recorded(options, table, sentences)
    for heard, speaker, commands in results:
        if len(commands) > 1 and commands[0].name == "identify":
            speaker = speaker or commands[0].spoken_by(None).slots.get("who")
        moves = [
            {
                "command": command.name,
                "slots": command.spoken_by(speaker).slots,
                "sure": command.sure,
            }
            for command in commands
            if command.name != UNCLEAR
        ]
        last = moves[-1] if moves else {"command": None, "slots": {}, "sure": False}
        print_json({"heard": heard, "speaker": speaker, **last, "moves": moves})


def _typed(table: Understanding | None, sentences: Any) -> Iterator[Result]:
    for text in typed_lines():
        if len(text) > limits.LINE_CHARACTERS:
            raise BadInputError(
                f"A line is longer than the limit of {limits.LINE_CHARACTERS:,} characters."
            )
        if table:
            speaker, words = split_speaker(text, table.names)
            yield words, speaker, table.read(words)
        else:
            yield text, None, sentences.read(text)


def _recorded(options: Namespace, table: Understanding | None, sentences: Any) -> Iterator[Result]:
    from narrator.audio.recordings import check_recording, read_recording
    from narrator.audio.utterances import Detector, spoken_part
    from narrator.cli.listening import voice_features, voice_samples
    from narrator.hearing.engine import load_engine
    from narrator.hearing.speakers import VoicePrints
    from narrator.language.hints import table_hints
    from narrator.language.spoken import read_spoken

    for path in options.files:
        check_recording(path)
    engine, detector, prints = load_engine(options.engine, options.model), Detector(), None
    if options.voices and (features := voice_features(options)):
        prints = VoicePrints(features, None)
        for name, samples in voice_samples(options.voices, table.names if table else None):
            prints.learn(name, *samples)
    for number, path in enumerate(options.files, 1):
        speech = spoken_part(read_recording(path), detector)
        texts: list[str] = []
        commands: list[Command] = []
        for start in range(0, max(min(1, len(speech)), len(speech) - _WINDOW + _STEP), _STEP):
            clip = Clip(speech[start : start + _WINDOW], number, number)
            heard = engine.transcribe(clip, table_hints(table) if table else sentences.hints)
            if table:
                reading = read_spoken(table, heard)
                text, found = reading.text, reading.commands
            else:
                text, found = heard.text, sentences.hear(heard)
            seen = [(command.name, command.slots) for command in commands[-2:]]
            commands += [command for command in found if (command.name, command.slots) not in seen]
            texts.append(text)
        yield " ".join(texts), prints.identify(speech) if prints else None, commands
