"""For testing the guards behind the reader, which must hold however a line is read."""

from unittest.mock import patch

from narrator.language.reader import Reader


def read_as(*commands):
    return patch.object(Reader, "_outright", return_value=[*commands])
