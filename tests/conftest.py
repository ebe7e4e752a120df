import os

import pytest

from tests.support.tables import Table

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")


def pytest_sessionstart(session):
    """Play would go on without the reader's model. Tests fetch it once, or stop here."""
    if not hasattr(session.config, "workerinput"):
        from narrator.language.learned.model import open_model  # NumPy reads the setting above

        open_model()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("NARRATOR_HOME", str(tmp_path / "home"))
    yield tmp_path / "home"
    while Table.opened:
        Table.opened.pop().session.journal.close()


@pytest.fixture
def told_in_full(monkeypatch):
    """For a test that reads the full reply to a move which it has made many times."""
    monkeypatch.setattr("narrator.session.session._TOLD_IN_FULL", 10**6)
