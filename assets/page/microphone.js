// Sends this device's microphone to the narrator, one request at a time and in order.
import { carry, soundPath } from "./carrier.js";

const RATE = 16000;
// The narrator compares the phones' levels, so nothing may even them out.
const WANTED = { channelCount: 1, echoCancellation: true, autoGainControl: false, noiseSuppression: false };
const MOST_WAITING = 18;
const PATIENCE_MS = 1500;
const REST = { blocks: [] };
const WHY_NOT = {
  NotAllowedError: "The browser may not use the microphone. Allow it in this site's settings, and try again.",
  NotFoundError: "This device has no microphone.",
  NotReadableError: "Another program is using the microphone.",
};

function listening(stream, options) {
  const context = new AudioContext(options);
  try {
    return context.createMediaStreamSource(stream);
  } catch (error) {
    context.close();
    if (!options) throw error;
    return listening(stream); // Firefox takes a microphone only at its own rate
  }
}

export class Microphone {
  /** `report` is given the outcome of each request, or of the microphone itself. */
  constructor(report) {
    Object.assign(this, { report, to: null, number: 0, waiting: [], sending: null, source: null, heardAt: 0 });
  }

  /** Resolves to why it cannot be used, or to "". */
  async open() {
    if (!navigator.mediaDevices || !window.AudioWorkletNode) return "This browser cannot lend the page its microphone.";
    try {
      this.stream = await navigator.mediaDevices.getUserMedia({ audio: WANTED });
      this.source = listening(this.stream, { sampleRate: RATE });
      const { context } = this.source;
      await context.audioWorklet.addModule("blocks.js");
      const blocks = new AudioWorkletNode(context, "blocks", { channelCount: 1, channelCountMode: "explicit" });
      blocks.port.onmessage = ({ data }) => this.take(data);
      this.source.connect(blocks).connect(context.destination); // it puts out silence, but Safari runs only what is connected
      this.stream.getTracks()[0].onended = () => this.report({ trouble: "The microphone was taken away.", over: true });
      this.rate = context.sampleRate;
      this.wake();
      return "";
    } catch (error) {
      this.close();
      return WHY_NOT[error.name] || `The microphone cannot be used (${error.message}).`;
    }
  }

  /** A phone stops it for a call, or while its screen is locked. */
  wake() {
    this.heardAt = Date.now();
    if (this.source) this.source.context.resume();
  }

  get stalled() {
    return Date.now() - this.heardAt > PATIENCE_MS || this.stream.getTracks()[0].muted;
  }

  /** Resolves when the last of its sound has gone. */
  close() {
    this.sendTo(null);
    if (this.stream) this.stream.getTracks().forEach((track) => track.stop());
    if (this.source) this.source.context.close();
    this.stream = this.source = null;
    return this.sending;
  }

  /** "table", "narrator" for a whisper, or null, when no sound leaves the device. */
  sendTo(whom) {
    if (this.to && this.to !== whom && whom !== "narrator") this.queue(REST);
    this.to = whom;
  }

  take(block) {
    this.heardAt = Date.now();
    if (!this.to) return;
    const last = this.waiting[this.waiting.length - 1];
    if (!last || last.to !== this.to) return this.queue({ to: this.to, blocks: [block] });
    last.blocks.push(block);
    // Stale sound is dropped. The narrator sees the hole in the numbers, and joins no words across it.
    if (last.blocks.length > MOST_WAITING) Object.assign(last, { blocks: [block], afterLoss: true });
  }

  queue(parcel) {
    this.waiting.push(parcel);
    if (!this.sending) this.sending = this.send();
  }

  async send() {
    while (this.waiting.length > 0) {
      const { to, blocks, afterLoss } = this.waiting.shift();
      if (blocks.length > 0) this.number += afterLoss ? 2 : 1;
      const samples = new Int16Array(blocks.reduce((sum, { length }) => sum + length, 0));
      blocks.forEach((block, index) => samples.set(block, index * block.length));
      const address = `${soundPath("/heard")}&number=${this.number}&rate=${this.rate}${to === "narrator" ? "&private" : ""}`;
      const outcome = await carry(address, samples, PATIENCE_MS);
      if (outcome.trouble) this.waiting = this.waiting.filter((parcel) => parcel === REST).slice(0, 1);
      this.report(outcome);
    }
    this.sending = null;
  }
}
