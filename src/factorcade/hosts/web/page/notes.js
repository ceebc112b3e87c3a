// What the app needs kept at once, even while the page is closing: its place, and what is unsaved.
// IndexedDB will not do for that. It answers later, and WebKit drops a closing page's last write.

/** A browser may refuse either kind of storage, or find it full. The app does without, then. */
export function attempt(work, otherwise) {
  try {
    return work() ?? otherwise;
  } catch (error) {
    console.info("A note could not be kept or read:", error.name);
    return otherwise;
  }
}

export class Notes {
  #placeKey;
  #unsavedPrefix;

  constructor(storeName) {
    this.#placeKey = `${storeName} place`;
    this.#unsavedPrefix = `${storeName} unsaved `;
  }

  /** Where this tab was before a reload. */
  get place() {
    return attempt(() => sessionStorage.getItem(this.#placeKey), "");
  }

  keepPlace(text) {
    attempt(() => {
      sessionStorage.removeItem(this.#placeKey); // If the new one is too large, no old one stays.
      sessionStorage.setItem(this.#placeKey, text);
    });
  }

  /** The `[name, text]` of all that any tab has left unsaved, the oldest first. */
  get unsaved() {
    const prefix = this.#unsavedPrefix;
    const keys = () => Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    const entry = (key) => [key.slice(prefix.length), localStorage.getItem(key) ?? ""];
    return attempt(() => keys().sort().map(entry), []);
  }

  keepUnsaved(name, text) {
    const key = this.#unsavedPrefix + name;
    attempt(() => (text === null ? localStorage.removeItem(key) : localStorage.setItem(key, text)));
  }
}
