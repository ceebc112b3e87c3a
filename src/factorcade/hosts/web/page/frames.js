// Calls the app when there is input or it asked to be called, and otherwise sleeps.

const FRAME_MS = 1000 / 60;

export class Frames {
  #inputs = [];
  #last = performance.now();
  #animation = 0;
  #timer = 0;
  #busy = false;
  #shown = false;
  #utcOffset = null;

  constructor(frame, show, carryOut, fail) {
    Object.assign(this, { frame, show, carryOut, fail });
  }

  /** For the next frame. */
  send(...input) {
    this.#inputs.push(input);
    // A hidden tab gets no animation frames, and start-up should not wait for them.
    if (document.hidden || !this.#shown) queueMicrotask(() => this.#inputs.length && this.#step());
    else this.#requestFrame();
  }

  /** Runs a frame without any input, because the time or the date may have moved on. */
  wake() {
    if (this.#shown) this.#requestFrame();
  }

  /** Inside the browser's event: the last chance to save, or the only one to open a dialog. */
  sendNow(...input) {
    if (this.#busy) return this.send(...input);
    this.#inputs.push(input);
    this.#step();
  }

  #requestFrame() {
    this.#animation ||= requestAnimationFrame((time) => this.#step(time));
  }

  #step(time = performance.now()) {
    if (this.#busy) return;
    cancelAnimationFrame(this.#animation);
    clearTimeout(this.#timer);
    this.#animation = 0;
    this.#busy = true;
    const elapsed = Math.max(0, time - this.#last);
    this.#last += elapsed;
    try {
      const { view, wake } = this.#callApp(elapsed);
      if (view) {
        this.#shown = true;
        this.show(view);
      }
      if (wake !== null) this.#wakeIn(wake);
      this.#busy = false;
    } catch (error) {
      this.#stop(error);
    }
  }

  #callApp(elapsed) {
    const now = new Date();
    if (this.#utcOffset !== -now.getTimezoneOffset()) {
      this.#utcOffset = -now.getTimezoneOffset();
      this.#inputs.unshift(["timeZone", this.#utcOffset]);
    }
    const message = JSON.stringify([elapsed, now.getTime(), this.#inputs.splice(0)], wellFormed);
    const answer = JSON.parse(this.frame(message));
    answer.effects.forEach(this.carryOut);
    return answer;
  }

  /** The app handles its own errors, so this is the page's or Pyodide's. No frame runs after it. */
  #stop(error) {
    try {
      this.#inputs = [["blur"]]; // As when the tab closes, the app hands over what is unsaved.
      this.#callApp(0);
    } catch (second) {
      console.warn(second);
    }
    this.fail(error);
  }

  #wakeIn(ms) {
    if (document.hidden) this.#timer = setTimeout(() => this.#step(), Math.max(ms, FRAME_MS));
    else if (ms <= FRAME_MS) this.#requestFrame();
    else this.#timer = setTimeout(() => this.#requestFrame(), Math.ceil(ms));
  }
}

/** Half of an emoji, as a text box can hold, is no text that Python could store. */
function wellFormed(_, value) {
  return typeof value === "string" ? (value.toWellFormed?.() ?? value) : value;
}
