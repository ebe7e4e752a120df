"""Runs the real command."""

import json
import subprocess
import sys

from narrator.paths import ASSETS

NARRATOR = [sys.executable, "-m", "narrator"]
TABLES = {game: ASSETS / "tables" / f"{game}.yaml" for game in ("society", "conscience", "master")}


def narrator_records(*arguments, text=""):
    command = [*NARRATOR, *map(str, arguments), "--json"]
    done = subprocess.run(command, input=text, capture_output=True, encoding="utf-8", check=True)
    return [json.loads(line) for line in done.stdout.splitlines()]
