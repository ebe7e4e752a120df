"""Says each example a little differently in each epoch, and makes near misses of it."""

import re
from collections import defaultdict
from dataclasses import replace

import yaml

from narrator.paths import GRAMMARS
from training.examples import ANY_GAME

_CALL = re.compile(r"^narrator,? |,? narrator(?=[.?!]*$)", re.IGNORECASE)
FRAMES = yaml.safe_load((GRAMMARS / "examples" / "frames.yaml").read_bytes())
_SLOT = re.compile(r"\[([^\[\]]*):\w+\]|\{(?:[a-z_]+|\w:\w+)\}")
_FREE_TEXT = re.compile(r"\[([^\[\]]*):(text|rumour)\]")
_AN_ACT = re.compile(r"(I|\{who\}) \w+ [^.?!]*[.!]?$")
_ONLY_READ = re.compile(
    "ask_|explain|describe|help|status|recap|who|suggest|privacy|list_|repeat|hush|thanks|greet|lesson"
)
_NO_COMMAND = ("talk", "unclear", "cancel", "reply", "yes", "no", "identify", "correct", "x_card")
_OPEN_TO_TEXT = ("text", "new_name", "convention", "rumour")
_CHOICES = ("follow", "keep_tokens", "resist_master", "gossip")
"""Questions that stand for minutes, through whatever the table says."""
_A_REPLY = re.compile(
    r"\W*(\w+\W+)?(yes|yeah|yep|no|nope|okay|ok|sure|right|alright|mm|aye|what|pardon)\b",
    re.IGNORECASE,
)


class Variation:
    def __init__(self, examples, declarations, chatter, random):
        self._random = random
        self._declarations = declarations
        self._uncalled = defaultdict(list)
        for e in examples:
            if e.command in declarations and e.marked and "narrator" not in e.text.lower():
                self._uncalled[e.command].append(e)
        self._chatter = [e.text for e in chatter if 3 < len(e.text.split()) < 12]
        self._moves = [
            _SLOT.sub(lambda mark: mark[1] or "{P}", e.text).rstrip(".!")
            for e in examples
            if e.marked and e.text.startswith("{who} ") and _AN_ACT.match(e.text) and not e.question
        ]
        self._questions = sorted({(e.pack, e.question) for e in examples if e.question})

    def __call__(self, example):
        """The example, and at times a near miss of it."""
        yield self._under_a_question(self._reworded(example))
        yield from self._with_its_sequel(example)
        yield from self._with_other_text(example)
        if not example.question and example.command not in _NO_COMMAND:
            yield from self._near_misses(example)

    def overheard(self, example):
        """A turn of an evening, at times under a question of the narrator's that it passes over."""
        if example.question or example.acts == ("supplies",) or not self._chance(0.07):
            return example
        could_answer = example.command == "talk" and example.speaker != "host"
        topics = ["yes_no", "person", *["text"] * 2 * (not could_answer or "?" in example.text)]
        return replace(example, question=self._random.choice(topics))

    def _with_its_sequel(self, example):
        """A turn is read again for the answer to the question that its move raises."""
        declared = self._declarations.get(example.command)
        if not (declared and declared.leads_to and example.marked):
            return
        topic = declared.leads_to[0]
        yield replace(example, question=topic)
        if self._chance(0.6):
            sequel = self._random.choice(self._uncalled[self._random.choice(declared.leads_to)])
            joint = self._random.choice([". ", ", and ", " and ", ". And ", ", then ", ", "])
            text = example.text.rstrip(".!") + joint + sequel.text
            yield replace(example, text=text)
            yield replace(sequel, text=text, question=topic)

    def _with_other_text(self, example):
        """Free text may be anything: a move's very words, or one word alone."""
        if not (found := _FREE_TEXT.search(example.text)) or not self._chance(0.4):
            return
        if example.command in ("note", "gossip", "missed"):
            quoted = f"[{self._random.choice(self._moves)}:{found[2]}]"
            yield replace(example, text=example.text.replace(found[0], quoted))
        elif (example.command, example.question) == ("reply", "text"):
            words = found[1].split()[-self._random.randint(1, 2) :]
            if len(words[-1]) > 4:
                yield replace(example, text=f"[{' '.join(words)}:text]")

    def _chance(self, probability):
        return self._random.random() < probability

    def _reworded(self, example):
        text, choose = example.text, self._random.choice
        called = "narrator" in text.lower()
        if called and example.command != "talk" and _CALL.search(text) and self._chance(0.5):
            bare = _CALL.sub("", text)
            text = choose(
                [
                    f"Narrator, {bare}",
                    f"Narrator, {bare}",
                    f"Okay Narrator, {bare}",
                    re.sub(r"[.?!]*$", r", Narrator\g<0>", bare, count=1),
                ]
            )
        elif not called and example.command != "talk" and self._chance(0.1):
            text = f"Narrator, {text}"
        if not example.question and example.command not in _NO_COMMAND[1:] and self._chance(0.1):
            talk = choose(self._chatter).rstrip(".") + "."
            text = (
                f"{talk} {text}" if called or self._chance(0.7) else f"{text.rstrip('.')}. {talk}"
            )
        return replace(example, text=text)

    def _under_a_question(self, example):
        """An open question changes nothing for words that do not answer it."""
        if example.command == "stake" and self._chance(0.6):
            return replace(example, question="number")
        if example.question or not self._chance(0.3):
            return example
        fitting = [
            q for q in self._questions if ANY_GAME in (q[0], example.pack) or q[0] == example.pack
        ]
        pack, question = self._random.choice(fitting)
        if _A_REPLY.match(example.text) and question not in _CHOICES:
            return example
        words = len(example.text.split())
        could_answer = words < 3 or (
            question in _OPEN_TO_TEXT
            and (words > 9 or re.search(r"\b(she|he|her|his)\b|\{", example.text, re.IGNORECASE))
        )
        if could_answer and example.command in ("talk", "unclear") and question not in _CHOICES:
            return example
        return replace(example, question=question, pack=example.pack if pack == ANY_GAME else pack)

    def _near_misses(self, example):
        text, choose = example.text, self._random.choice
        called = "narrator" in text.lower()
        bare = _CALL.sub("", text)
        plain = replace(example, choices={}, marked=False, people={})
        declared = self._declarations.get(example.command)
        if (
            declared
            and declared.needs_wake_word
            and "narrator" not in bare.lower()
            and self._chance(0.06)
        ):
            yield replace(plain, command="talk", text=bare)
        if _ONLY_READ.match(example.command):
            return
        if self._chance(0.07):
            withdrawn = (
                f"{text.rstrip('.?!')}{choose(['.', ',', '...'])} {choose(FRAMES['withdrawals'])}."
            )
            meant = {"command": "cancel"} if called else {"acts": ("objects", "recalls")}
            yield replace(plain, text=withdrawn, **meant)
        if not called and _AN_ACT.match(text) and self._chance(0.25):
            framed = choose(FRAMES["of_a_move"]).replace("{}", text.rstrip(".!"))
            yield replace(plain, text=framed, acts=("recalls", *["proposes"] * ("?" in framed)))
        if called and bare.partition(" ")[0].lower() in FRAMES["orders"] and self._chance(0.4):
            command = choose(sorted(FRAMES["of_an_order"]))
            yield replace(
                plain,
                command=command,
                text="Narrator, "
                + choose(FRAMES["of_an_order"][command]).replace("{}", bare.rstrip(".?!")),
            )
