import hassil
import pytest
import soundfile
import yaml

from narrator.language.whole_sentences import SentenceReader
from narrator.messages import RATE
from tests.support.command import called_records
from tests.support.tables import table_file

HOUSE = """language: en
skip_words: [kindly]
intents:
  Open: {data: [{sentences: ["[please] open the door"], required_keywords: [please]}]}
  Volume: {data: [{sentences: ["set the volume to {volume}"]}]}
  Heat: {data: [{sentences: ["set the freezer to {degrees} degrees"]}]}
  Wait: {data: [{sentences: ["wait {hours} hours"]}]}
  Order: {data: [{sentences: ["I'd like a twelve ounce café crème"]}]}
lists:
  volume: {range: {from: 0, to: 100, step: 10}}
  degrees: {range: {from: -20, to: 9}}
  hours: {range: {from: 1, to: 9, fractions: halves, multiplier: 60}}
"""


@pytest.fixture
def reader():
    return SentenceReader(table_file(HOUSE))


@pytest.mark.parametrize(
    "line",
    [
        "open the door",
        "please open the door",
        *(f"set the volume to {n}" for n in (20, 25, "twenty", "twenty five", 200, -20)),
        *(f"set the freezer to {n} degrees" for n in (-5, "minus five", 5, -25)),
        "wait 2.5 hours",
        "kindly set the volume to 30.",
    ],
)
def test_it_gives_what_hassil_gives(reader, line):
    result = hassil.recognize(line, hassil.Intents.from_dict(yaml.safe_load(HOUSE)))
    slots = {name: entity.value for name, entity in result.entities.items()} if result else {}
    wanted = [(result.intent.name, slots, True)] if result else []
    assert [(c.name, c.slots, c.sure) for c in reader.read(line)] == wanted


@pytest.mark.parametrize(
    ("line", "name", "slots", "sure"),
    [
        ("I would like a 12 ounce cafe creme", "Order", {}, True),
        ("set the freezer to minus 5 degrees", "Heat", {"degrees": -5}, True),
        ("said the volume to 30", "Volume", {"volume": 30}, False),
        ("set the freeze her to -5 degrees", "Heat", {"degrees": -5}, False),
    ],
)
def test_the_nearest_sentence_is_sure_only_if_it_is_the_same_words(reader, line, name, slots, sure):
    assert [(c.name, c.slots, c.sure) for c in reader.read(line)] == [(name, slots, sure)]


@pytest.mark.slow
def test_a_spoken_number_outside_the_range_is_never_a_sure_one_inside_it(tmp_path):
    from tests.support.sound import joined

    lines = [f"Set the volume to {n}." for n in ("twenty", "twenty five", "two hundred")]
    lines += ["Set the freezer to minus five degrees.", "Open the door."]
    paths = [tmp_path / f"{n}.wav" for n in range(len(lines))]
    for path, line in zip(paths, lines, strict=True):
        soundfile.write(path, joined(0.5, line, 0.5), RATE)
    heard = called_records("hear", "--grammar", table_file(HOUSE), *paths)
    sure = [record["slots"] if record["sure"] else None for record in heard]
    assert sure == [{"volume": 20}, None, None, {"degrees": -5}, None], heard
