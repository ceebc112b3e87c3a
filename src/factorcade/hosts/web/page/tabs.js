// Tabs that share a store tell each other when they have written to it.

export class OtherTabs {
  #channel = null;
  #onWrite = () => {};
  #hasNews = false;

  constructor(name) {
    try {
      this.#channel = new BroadcastChannel(name);
      this.#channel.onmessage = () => this.#hear();
    } catch (error) {
      // A browser that refuses storage may refuse this too.
      console.info("Other tabs will not hear of this one:", error.message);
    }
    document.addEventListener("visibilitychange", () => this.#deliver());
    // A page that comes back through the browser's Back or Forward has heard nothing meanwhile.
    addEventListener("pageshow", ({ persisted }) => persisted && this.#hear());
  }

  /** Says that this tab has written. It does not hear that itself. */
  tell() {
    this.#channel?.postMessage("written");
  }

  /** Calls `onWrite` when another tab has written. A hidden tab gets one call, when it shows. */
  watch(onWrite) {
    this.#onWrite = onWrite;
  }

  #hear() {
    this.#hasNews = true;
    this.#deliver();
  }

  #deliver() {
    if (!this.#hasNews || document.hidden) return;
    this.#hasNews = false;
    this.#onWrite();
  }
}
