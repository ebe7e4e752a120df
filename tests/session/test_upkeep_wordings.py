"""The grammar's wordings for the chronicle and the evenings, whatever the network makes of them."""

import pytest

from narrator.session.policy import is_sure
from tests.support.tables import Table

TEXTS = ("the trifle", "the scene with the dice", "I take a respite", "a louder voice", "Ada Vane")
WORDINGS = {
    "strike_words": ["cut the part about {}", "take {} out of the chronicle", "strike that"],
    "chronicle_words": ["put in the chronicle that {}", "for the chronicle: {}"],
    "correct_chronicle": ["correct the chronicle: {}", "the chronicle should say {}"],
    "bring_character": ["bring in {} from our last game"],
    "remove_want": ["remove the want about {}"],
    "step_away": ["Miss Thornton is away tonight", "I can't make it tonight"],
    "come_back": ["Miss Thornton is back"],
    "be_terse": ["stop talking so much", "you can talk normally again"],
    "repeat_otherwise": ["say that again, slower"],
}


@pytest.mark.parametrize("command", WORDINGS)
def test_the_grammar_wins(command):
    reader, wrong = Table().reader, []
    for text in {f"Narrator, {form.format(t)}" for form in WORDINGS[command] for t in TEXTS}:
        read = [(c.name, is_sure(c, reader.declarations[c.name])) for c in reader.read(text)]
        wrong += [(text, read)] * (read != [(command, True)])
    assert wrong == []
