"""Lines from elsewhere than grammars/examples: labelled phrases, public talk and requests."""

import json
import re

from narrator.games.catalogue import GAMES
from narrator.grammar.graph import Blank
from narrator.language.writing import written
from tests.support.public import SHARED_REQUESTS, requests, talk
from training.examples import ANY_GAME, ROOT, Example, reader_at

# These are too near to something that Narrator does to serve as examples of what it does not.
_BORDERLINE = (
    "alarm",
    "cancel",
    "change_accent",
    "change_ai_name",
    "maybe",
    "reminder",
    "reminder_update",
    "whisper_mode",
)
_CHANGES = {
    "change_volume": {
        "louder": r"loud|turn (it |your \w+ |the \w+ )?up|increase|raise|higher|speak up",
        "softer": r"quiet|soft|turn (it |your \w+ |the \w+ )?down|decrease|lower|reduce",
    },
    "change_speed": {
        "faster": r"faster|quick|speed up|increase",
        "slower": r"slow|decrease|reduce",
    },
}
_SAMPLES_A_COMMAND = 14


def labelled_phrases(folder):
    tables = next(p / "tables" for p in (folder, *folder.parents) if (p / "tables").is_dir())
    for path in sorted(folder.glob("*.jsonl")):
        for row in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
            command = "talk" if row["command"] in (None, "honorific_slip") else row["command"]
            cast = tables / f"{row['table']}.yaml"
            yield Example(
                reader_at(cast)[0][0],
                command,
                row["text"],
                row["slots"],
                marked=False,
                cast=cast,
                people=row["slots"],
            )


def project_phrases():
    return labelled_phrases(ROOT / "tests" / "phrases")


def public_talk(data):
    for name, lines in talk(data, "tuning").items():
        for line in lines:
            sentences = re.split(r"(?<=\w{3}[.?!]) ", line)
            for start in range(0, len(sentences), 3):
                text = " ".join(sentences[start : start + 3])
                if 0 < len(text.split()) < 36 and "narrator" not in text.lower():
                    yield name, Example(ANY_GAME, "talk", text, acts=("talks", "agrees", "objects"))


def public_requests(data):
    for text, intent in requests(data, "tuning"):
        if intent in ("yes", "no"):
            yield Example(ANY_GAME, intent, text, question="yes_no")
        elif intent not in _BORDERLINE:
            command = {**SHARED_REQUESTS, "greeting": "greet"}.get(intent, "unclear")
            changes = [c for c, words in _CHANGES.get(intent, {}).items() if re.search(words, text)]
            plain = len(changes) == 1 and not re.search(r"too|not|n't|less|\d", text)
            yield Example(
                ANY_GAME,
                command,
                f"Narrator, {text}",
                {"change": changes[0]} if plain else {},
                marked=command == "unclear",
            )


def manual_wordings(random, texts=()):
    """Sentences drawn from the grammar, so that the network never overrules the manual."""
    for game, rules in GAMES.items():
        _, reader = reader_at(rules.example_table)
        for (role, command), first in reader.grammar.starts.items():
            if command and role in ("move", "addressed", "alias"):
                shared = command not in {declared.name for declared in rules.commands}
                count = _SAMPLES_A_COMMAND // (3 if shared or role == "alias" else 1)
                for text in filter(None, (_sentence(first, random, texts) for _ in range(count))):
                    yield Example(
                        game, command, "Narrator, " * (role != "move") + text, marked=False
                    )


def _sentence(state, random, texts):
    """None where it would need free text, and there is none to choose from."""
    words = []
    while not (state.steps.ends and random.random() < 0.5):
        steps = state.steps
        onward = [(word, *target) for word, targets in steps.words.items() for target in targets]
        if not onward and not steps.blanks:
            break
        step, tags, state = random.choice([*onward, *steps.blanks])
        if (
            any(isinstance(tag.value, Blank) and not tag.slot.startswith("_") for tag in tags)
            and not words
        ):
            words.append("{P}" if str(step).endswith("s") else "i")
        if isinstance(step, Blank):
            if step.kind in ("text", "new_name") and not texts:
                return None
            step = {
                "text": texts and random.choice(texts),
                "number": random.choice(["two", "three"]),
                "villain": "{M}",
                "extra": "{X}",
                "newcomer": "{X}",
            }.get(step.kind, "{P}")
        words.append(step)
    return written(words, begins_sentence=False)
