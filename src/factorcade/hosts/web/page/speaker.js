// Plays the app's samples.

import { toBytes } from "./bytes.js";

const REST_AFTER_MS = 4000; // A running audio device costs CPU, even in silence.
const TOO_LATE_MS = 250;
const MOST_VOICES = 16; // As on the desktop. A fast chain would otherwise roar.

export class Speaker {
  #context = null;
  #missing = false;
  #buffers = [];
  #timer = 0;
  #voices = 0;

  constructor(frames) {
    this.frames = frames;
    // Browsers let sound start only in a key press or a tap.
    for (const type of ["keydown", "pointerup"]) addEventListener(type, () => this.#wake(), true);
  }

  /** The samples of each number are sent once. */
  async play(number, delayMs, gain, samples) {
    if (samples && window.AudioBuffer) this.#buffers[number] = bufferOf(...samples);
    // A game pad sends no such events, but some browsers count its buttons as a press.
    if (!this.#context && !navigator.userActivation?.hasBeenActive) return;
    const asked = performance.now();
    const context = await this.#wake();
    if (!context) return;
    if (performance.now() - asked > TOO_LATE_MS || this.#voices >= MOST_VOICES) return;
    const source = new AudioBufferSourceNode(context, { buffer: this.#buffers[number] });
    source.connect(new GainNode(context, { gain })).connect(context.destination);
    source.onended = () => this.#voices--;
    this.#voices++;
    source.start(context.currentTime + delayMs / 1000);
  }

  async #wake() {
    if (this.#missing) return null;
    try {
      this.#context ??= new AudioContext();
    } catch {
      this.#missing = true;
      this.frames.send("noAudio");
      return null;
    }
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#context.suspend(), REST_AFTER_MS);
    if (this.#context.state !== "running") await this.#context.resume().catch(() => {});
    return this.#context;
  }
}

function bufferOf(text, sampleRate) {
  const samples = new Int16Array(toBytes(text).buffer);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  const channel = buffer.getChannelData(0);
  for (let place = 0; place < samples.length; place++) channel[place] = samples[place] / 32768;
  return buffer;
}
