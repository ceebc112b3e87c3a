// Tabs that share a store tell each other when they have written to it.

export class OtherTabs {
  #channel = null;
  #onWrite = () => {};
  #hasNews = false;

  constructor(name) {
    this.name = name;
    this.listen();
    document.addEventListener("visibilitychange", () => this.#deliver());
    // A page that comes back through the browser's Back or Forward has heard nothing meanwhile.
    addEventListener("pageshow", ({ persisted }) => persisted && this.#hear());
  }

  /** Opens the channel anew. In WebKit it is lost together with the connection to the store. */
  listen() {
    this.#channel?.close();
    try {
      this.#channel = new BroadcastChannel(this.name);
      this.#channel.onmessage = () => this.#hear();
    } catch {
      this.#channel = null; // A browser that refuses storage may refuse this too.
    }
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
