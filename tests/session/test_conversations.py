"""Exchanges in players' own words. Each stands for its kind."""

import pytest

from narrator.paths import ASSETS
from tests.support import conversations
from tests.support.shared import SHARED
from tests.support.tables import TESTS


def each_of(path, tables):
    return [
        pytest.param(conversation, tables, id=conversations.title(conversation))
        for conversation in conversations.load(path)
    ]


@pytest.mark.parametrize(
    ("conversation", "tables"),
    [
        *each_of(TESTS / "session" / "conversations.yaml", ASSETS / "tables"),
        *each_of(TESTS / "session" / "every_word.yaml", ASSETS / "tables"),
        *each_of(TESTS / "session" / "following.yaml", ASSETS / "tables"),
        *each_of(SHARED / "conversations" / "understanding.yaml", SHARED / "tables"),
    ],
)
def test_the_conversation_goes_as_meant(conversation, tables):
    assert conversations.faults(conversation, tables) == []
