// Downloads the one language that is in use, and has the service worker keep it.

import { Refusal } from "./refusals.js";

const ENGLISH = "en";
const PATIENCE_MS = 30_000;

export class Languages {
  #early = new Map();

  /** `page` is what boot.js knows. Its language is fetched now, while Python loads. */
  constructor(page) {
    this.page = page;
    if (page.language !== ENGLISH) this.#early.set(page.language, download(page.language));
  }

  /** Gives the text of a compiled language. */
  async load(code) {
    const early = this.#early.get(code);
    this.#early.delete(code);
    const text = (await early) ?? (await download(code));
    if (text === null) throw new Refusal("notDownloaded", `${code}.json`);
    return text;
  }

  /** The app has switched to a language. */
  use(code) {
    this.page.show(code);
    this.page.remember(code);
    keepLanguage(code).catch((error) => console.info("The language is not kept:", error.message));
  }
}

/** Gives null if it does not arrive, or if a filter sends a page of its own instead. */
async function download(code) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), PATIENCE_MS);
  try {
    const address = new URL(`languages/${code}.json`, import.meta.url);
    const text = await (await fetch(address, { signal: stop.signal })).text();
    return JSON.parse(text).code === code ? text : null;
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

async function keepLanguage(code) {
  if (code === ENGLISH) return;
  const registration = await navigator.serviceWorker?.ready;
  // A version that is still being installed needs it too.
  for (const worker of [registration?.active, registration?.installing]) worker?.postMessage(code);
}
