// A copy of Python's memory with the app imported, from which later visits start.
// It is taken before any player's data is read. Whatever fails here only makes a start slower.

import { resultOf } from "./database.js";
import { attempt } from "./notes.js";

const ENTRIES = "entries";
const KEY = "snapshot";
const PATIENCE_MS = 5000;
/** The players' games come first: it is kept only where there is room for this many of it. */
const ROOM_NEEDED = 4;

export class Snapshot {
  #name;
  #version;
  #trialKey;

  constructor(name, site) {
    this.#name = `${name} snapshot`;
    this.#trialKey = `${name} snapshot on trial`;
    // Pyodide sets itself up by the browser that it finds, so an update of that needs a new one.
    this.#version = [site.runtime, site.library, site.app, navigator.userAgent].join(" ");
  }

  /** Gives its bytes, or null if there is none that can be trusted. */
  async load() {
    if (attempt(() => sessionStorage.getItem(this.#trialKey))) {
      this.passed();
      return null; // The last start from it hung, or took the page down.
    }
    const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
    const kept = await Promise.race([this.#use("readonly", (entries) => entries.get(KEY)), late]);
    if (kept?.version !== this.#version || checksum(kept.bytes) !== kept.checksum) return null;
    attempt(() => sessionStorage.setItem(this.#trialKey, "yes"));
    return kept.bytes;
  }

  /** The app shows, so the next start may use it too. */
  passed() {
    attempt(() => sessionStorage.removeItem(this.#trialKey));
  }

  /** Replaces the one of any other version. */
  async keep(bytes) {
    const room = await navigator.storage?.estimate?.().catch(() => null);
    if (room && room.quota - room.usage < ROOM_NEEDED * bytes.length) return this.discard();
    const kept = { version: this.#version, bytes, checksum: checksum(bytes) };
    await this.#use("readwrite", (entries) => entries.put(kept, KEY));
  }

  async discard() {
    await this.#use("readwrite", (entries) => entries.clear());
  }

  /** Makes one request, in a database that is not the players'. */
  async #use(mode, makeRequest) {
    let connection;
    try {
      const opening = indexedDB.open(this.#name, 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore(ENTRIES);
      connection = await resultOf(opening);
      return await resultOf(makeRequest(connection.transaction(ENTRIES, mode).objectStore(ENTRIES)));
    } catch (error) {
      console.info("The snapshot could not be kept or read:", error?.name);
      return null;
    } finally {
      connection?.close();
    }
  }
}

/** FNV-1a over whole words. `crypto.subtle` is missing at a classroom's plain address. */
function checksum(bytes) {
  if (!(bytes instanceof Uint8Array) || bytes.byteOffset % 4) return NaN;
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
  let hash = bytes.length;
  for (let place = 0; place < words.length; place++) hash = Math.imul(hash ^ words[place], 16777619);
  return hash;
}
