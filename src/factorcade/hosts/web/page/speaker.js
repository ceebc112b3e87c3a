// Plays the app's samples.

const REST_AFTER_MS = 4000; // A running audio device costs CPU, even in silence.
const TOO_LATE_MS = 250;
const MOST_VOICES = 16; // As on the desktop. A fast chain would otherwise roar.

export class Speaker {
  #context = null;
  #missing = false;
  #buffers = [];
  #timer = 0;
  #restAt = 0;
  #voices = 0;

  /** `samplesOf` gives Python's bytes for the number of a sound. */
  constructor(frames, samplesOf) {
    Object.assign(this, { frames, samplesOf });
    // Browsers let sound start only in a key press or a tap.
    for (const type of ["keydown", "pointerup"]) addEventListener(type, () => this.#wake(), true);
  }

  async play(number, delayMs, gain, sampleRate) {
    // A game pad sends no such events, but some browsers count its buttons as a press.
    if (!this.#context && !navigator.userActivation?.hasBeenActive) return;
    const asked = performance.now();
    const context = await this.#wake();
    if (!context) return;
    if (performance.now() - asked > TOO_LATE_MS || this.#voices >= MOST_VOICES) return;
    const buffer = (this.#buffers[number] ??= bufferOf(this.samplesOf(number), sampleRate));
    const source = new AudioBufferSourceNode(context, { buffer });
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
    this.#restAt = performance.now() + REST_AFTER_MS;
    this.#timer ||= setTimeout(() => this.#restIfDue(), REST_AFTER_MS);
    if (this.#context.state !== "running") await this.#context.resume().catch(() => {});
    return this.#context;
  }

  /** One timer serves many notes, as setting one for each would slow their frame down. */
  #restIfDue() {
    const wait = this.#restAt - performance.now();
    this.#timer = wait > 0 ? setTimeout(() => this.#restIfDue(), wait) : 0;
    if (!this.#timer) this.#context.suspend();
  }
}

function bufferOf(bytes, sampleRate) {
  const samples = new Int16Array(bytes.toJs().buffer);
  bytes.destroy();
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  const channel = buffer.getChannelData(0);
  for (let place = 0; place < samples.length; place++) channel[place] = samples[place] / 32768;
  return buffer;
}
