// Plays what the narrator says through this device, as soon as it comes.
import { carry, soundPath } from "./carrier.js";

// Most voices have this rate, and pieces that need no resampling join without a click.
const RATE = 22050;
const LEAD_SECONDS = 0.02;
// The narrator answers every three seconds, even with nothing to say.
const PATIENCE_MS = 5000;
const RETRY_MS = 400;

function bufferOf(context, { pcm, rate }) {
  const samples = new Int16Array(Uint8Array.from(atob(pcm), (letter) => letter.charCodeAt(0)).buffer);
  const buffer = context.createBuffer(1, Math.max(1, samples.length), rate);
  buffer.getChannelData(0).set(Float32Array.from(samples, (sample) => sample / 32768));
  return buffer;
}

export class Loudspeaker {
  constructor(report) {
    Object.assign(this, { report, context: null, speech: new Set(), until: 0 });
  }

  /** Call it in answer to a tap, or the browser keeps it silent. */
  open() {
    if (!window.AudioContext) return "This browser cannot play the narrator's voice.";
    this.context = new AudioContext({ sampleRate: RATE });
    this.until = 0;
    this.wake();
    return "";
  }

  wake() {
    if (this.context) this.context.resume();
  }

  close() {
    if (this.context) this.context.close();
    this.context = null;
    this.speech.clear();
  }

  async follow() {
    const { context } = this;
    while (context && this.context === context) {
      const outcome = await carry(soundPath("/next"), "", PATIENCE_MS);
      if (this.context !== context) return;
      this.report(outcome);
      if (outcome.trouble) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      else JSON.parse(outcome.text).forEach((sound) => (sound.stop ? this.hush() : this.play(sound)));
    }
  }

  hush() {
    this.speech.forEach((piece) => piece.stop());
    this.until = 0;
  }

  play(sound) {
    const { context } = this;
    if (context.state !== "running" && context.currentTime > 0) return; // it would all come out when the phone woke
    const piece = context.createBufferSource();
    piece.buffer = bufferOf(context, sound);
    piece.connect(context.destination);
    if (sound.chime) return piece.start();
    const soonest = Math.ceil((context.currentTime + LEAD_SECONDS) * context.sampleRate) / context.sampleRate;
    const at = this.until > context.currentTime ? this.until : soonest;
    piece.start(at);
    this.until = at + piece.buffer.duration;
    this.speech.add(piece);
    piece.onended = () => this.speech.delete(piece);
  }
}
