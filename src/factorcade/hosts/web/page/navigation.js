// The browser's Back and Forward, and links. The history has one entry for each screen over the menu.

export const ADDRESS = new URL(".", location.href);

export function currentLink() {
  const link = location.hash.slice(1);
  try {
    return decodeURIComponent(link);
  } catch {
    return link; // The app says what is wrong with it.
  }
}

let isLeaving = false;

/** Leaves the page. The `Trail` stands still meanwhile, as a step of it would cancel that. */
export function leave(navigate) {
  isLeaving = true;
  addEventListener("pageshow", () => (isLeaving = false), { once: true });
  navigate();
}

export function openPage(page, inNewTab) {
  if (inNewTab) window.open(page, "_blank", "noopener");
  else leave(() => location.assign(page));
}

export class Trail {
  /** The depth of the current entry. A reload keeps the entries, and the app opens their screens. */
  #entry = history.state?.depth ?? 0;
  #wanted = null;
  #travelling = false;

  constructor(frames) {
    this.#label();
    addEventListener("popstate", ({ state }) => {
      const [from, ours] = [this.#entry, this.#travelling];
      this.#entry = state?.depth ?? from + 1;
      this.#travelling = true;
      if (!state) {
        const link = currentLink();
        this.#label();
        frames.sendNow("opened", link);
      } else if (!ours) {
        for (let depth = from; depth > this.#entry; depth--) frames.sendNow("back");
        for (let depth = from; depth < this.#entry; depth++) frames.sendNow("forward");
      }
      this.#travelling = false;
      this.follow(this.#wanted);
    });
  }

  get atMenu() {
    return this.#wanted === 0;
  }

  follow(depth) {
    this.#wanted = depth;
    if (this.#travelling || isLeaving || depth === null) return;
    while (this.#entry < depth) history.pushState({ depth: ++this.#entry }, "");
    if (this.#entry > depth) {
      this.#travelling = true;
      history.go(depth - this.#entry);
    }
  }

  /** A link is followed once: it leaves the address, so that a reload does not start it anew. */
  #label() {
    history.replaceState({ depth: this.#entry }, "", location.pathname + location.search);
  }
}
