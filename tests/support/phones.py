"""Live play on a machine with no sound card, and phones that are pages in Chromium."""

import json
import re
import subprocess
import threading
import time
from base64 import b64encode
from contextlib import ExitStack

from playwright.sync_api import expect

from narrator.audio.seam import to_pcm
from tests.support.browsing import button, sit
from tests.support.tables import NARRATOR

_LEAD_SECONDS = 0.5
PHONE = {"width": 390, "height": 750}
FAKE_MICROPHONE = ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"]
# Chromium's own fake microphone plays one file, from when it is opened. This one plays what it is
# given at a set time, so that several phones can hear one room. Between times it hisses faintly.
_SCRIPTED = """{
  const start = AudioBufferSourceNode.prototype.start;
  let context, line, cued, ahead;
  const wall = (context, at) => Date.now() / 1000 + Math.max(0, at - context.currentTime);
  const sourceOf = (samples) => {
    const source = new AudioBufferSourceNode(context, { buffer: context.createBuffer(1, samples.length, 16000) });
    source.buffer.copyToChannel(samples, 0);
    source.connect(line);
    return source;
  };
  navigator.mediaDevices.getUserMedia = async () => {
    context = new AudioContext({ sampleRate: 16000 });
    line = new MediaStreamAudioDestinationNode(context, { channelCount: 1 });
    start.call(Object.assign(sourceOf(Float32Array.from({ length: 48000 }, () => (Math.random() - 0.5) / 1000)), { loop: true }));
    return line.stream;
  };
  window.cue = (pcm) => {
    const samples = new Int16Array(Uint8Array.from(atob(pcm), (letter) => letter.charCodeAt(0)).buffer);
    cued = sourceOf(Float32Array.from(samples, (sample) => sample / 32768));
  };
  window.hear = (at) => {
    const wait = at - Date.now() / 1000;
    ahead = Date.now() / 1000 - context.currentTime;
    if (wait > 0) start.call(cued, context.currentTime + wait);
    return wait > 0;
  };
  window.timeLost = () => Date.now() / 1000 - context.currentTime - ahead;
  window.played = [];
  AudioBufferSourceNode.prototype.start = function (at) {
    played.push({ at: wall(this.context, at || 0), chime: at === undefined, buffer: this.buffer });
    start.call(this, at);
  };
}"""
_SPEECH_SINCE = """(since) => played.filter(({ at, chime }) => at > since && !chime)
  .map(({ at, buffer }) => ({ at, rate: buffer.sampleRate, samples: [...buffer.getChannelData(0)] }))"""


class Phone:
    def __init__(self, browser, link, seat=None):
        self.tab, self.errors = browser.new_page(viewport=PHONE), []
        self.tab.on("pageerror", lambda error: self.errors.append(error))
        self.tab.add_init_script(_SCRIPTED)
        self.tab.goto(link)
        if seat:
            sit(self.tab, seat)

    def switch_on(self, *names):
        for name in names:
            switch = self.tab.locator("#sound").get_by_role("button", name=name, exact=True)
            switch.click()
            expect(switch).to_have_attribute("aria-pressed", "true")
        return self

    @property
    def time_lost(self):
        """In seconds, since its last sound. Unlike a real one, this microphone can be starved."""
        return self.tab.evaluate("timeLost()")

    def hold(self, name):
        button(self.tab, name).hover()
        self.tab.mouse.down()

    def let_go(self):
        self.tab.mouse.up()

    def spoke_at(self, since):
        """When each piece of speech began."""
        return self.tab.evaluate(
            f"played.filter((p) => p.at > {since} && !p.chime).map((p) => p.at)"
        )

    def speech(self, since):
        return self.tab.evaluate(_SPEECH_SINCE, since)


def sound_together(sounds):
    """Each of these phones hears its own sound, from the time that is returned."""
    for phone, audio in sounds.items():
        phone.tab.evaluate("(pcm) => cue(pcm)", b64encode(to_pcm(audio)).decode())
    at = time.time() + _LEAD_SECONDS * (1 + len(sounds))
    if not all(phone.tab.evaluate(f"hear({at})") for phone in sounds):
        raise TimeoutError("This machine is too busy to keep the phones in time.")
    time.sleep(max(0, at - time.time()))
    return at


class LiveTable(ExitStack):
    """`records` grows with each turn, and `notices` with standard error."""

    def __init__(self, *arguments):
        super().__init__()
        flags = "--json --page 0 --share 127.0.0.1 --input-device none --output-device none"
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        command = [*NARRATOR, "play", *flags.split(), *map(str, arguments)]
        self.process = self.enter_context(subprocess.Popen(command, text=True, **pipes))
        self.callback(self.process.kill)
        self.records, self.notices = [], []
        while not (link := re.search(r"https\S+", notice := self.process.stderr.readline())):
            assert notice, self.notices
            self.notices.append(notice)
        self.invitation = link[0]
        records = map(json.loads, self.process.stdout)
        for lines, kept in ((records, self.records), (self.process.stderr, self.notices)):
            threading.Thread(target=kept.extend, args=[lines], daemon=True).start()

    def type_in(self, *lines):
        print(*lines, sep="\n", file=self.process.stdin, flush=True)

    def wait_for(self, command, after=0, seconds=90):
        """The first record of that command, among those after so many."""
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            for record in self.records[after:]:
                if record["command"] == command:
                    return record
            time.sleep(0.02)
        raise TimeoutError(self.records[after:], self.notices)
