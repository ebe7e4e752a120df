"""Tables that make their characters in talk, in synthetic voices of which none is known."""

from collections import Counter
from zlib import crc32

from benchmarks.gatherings import sets
from tests.support.gatherings import overhear
from tests.support.listening_in import Ear
from tests.support.voicing import voiced_talk


def run(options):
    log = print if options.verbose else lambda line: None

    def spoken(session, lines):
        pairs, records = [line.split(": ", 1) for line in lines], []
        recording = voiced_talk(pairs, options.data, options.part, crc32(lines[0].encode()))

        def note(line, item, reply, delay):
            who = reply["speaker"] or getattr(item, "label", "")
            log(f"  {who}: {reply['heard']}    {reply['said']}")
            records.append(reply)

        ear = Ear(session, recording)
        ear.listen(after=note)
        voices["people"] += len(recording.introductions)
        voices["people with a voice"] += sum(map(ear.prints.knows, ear.context.speakers))
        return records

    for name, paths in sets(options).items():
        voices = Counter()
        counts = sum((overhear(path, spoken, log) for path in paths), Counter())
        yield name, dict(sorted((counts + voices).items()))
