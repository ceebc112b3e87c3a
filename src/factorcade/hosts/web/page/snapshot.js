// A copy of Python's memory with the app imported, from which later visits start.
// It is taken before any player's data is read. Whatever fails here only makes a start slower.

import { resultOf } from "./database.js";
import { attempt } from "./notes.js";

const ENTRIES = "entries";
const FNV_PRIME = 16777619;
const KEY = "snapshot";
const PATIENCE_MS = 10_000;
const KEEP_AFTER_MS = 500;
/** The players' games come first: a snapshot is kept only with this many times its size free. */
const ROOM_NEEDED = 4;

export class Snapshot {
  #name;
  #version;
  #trialKey;
  /** The bytes that wait to be stored. */
  #taken = null;
  /** Settles once they are stored or given up. The tests wait for it. */
  whenKept = Promise.resolve();

  constructor(name, site) {
    this.#name = `${name} snapshot`;
    this.#trialKey = `${name} snapshot on trial`;
    // Pyodide sets itself up by the browser that it finds, so an update of that needs a new one.
    this.#version = [site.runtime, site.library, site.app, navigator.userAgent].join(" ");
  }

  /** Gives its bytes, or null if there is none that can be trusted. */
  async load() {
    const lastStartHung = attempt(() => sessionStorage.getItem(this.#trialKey));
    if (lastStartHung) return null;
    const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, null));
    const bytes = await Promise.race([this.#read().catch(() => null), late]);
    if (bytes) attempt(() => sessionStorage.setItem(this.#trialKey, "yes"));
    return bytes;
  }

  async #read() {
    const kept = await this.#use("readonly", (entries) => entries.get(KEY));
    if (kept?.version !== this.#version) return null;
    const bytes = kept.bytes ?? new Uint8Array(await kept.blob.arrayBuffer());
    return checksum(bytes) === kept.checksum ? bytes : null;
  }

  /** Snapshots are a private feature of Pyodide, which may refuse to make one. */
  take(python) {
    try {
      // Files are kept outside Python's memory. The first three are the standard streams.
      if (python.FS.streams.slice(3).some(Boolean)) throw new Error("a file is open");
      this.#taken = python.makeMemorySnapshot();
    } catch (error) {
      console.info("No snapshot could be made:", error.message);
    }
  }

  /** The app shows, so its snapshot is good for the next start. */
  passed() {
    attempt(() => sessionStorage.removeItem(this.#trialKey));
    const later = new Promise((resolve) => setTimeout(resolve, KEEP_AFTER_MS));
    this.whenKept = later.then(() => this.#keep());
  }

  /** Replaces the one of any other version. */
  async #keep() {
    if (!this.#taken) return;
    const room = await navigator.storage?.estimate?.().catch(() => null);
    const bytes = this.#taken;
    this.#taken = null;
    if (!bytes) return; // It has been discarded meanwhile.
    if (room && room.quota - room.usage < ROOM_NEEDED * bytes.length) return this.discard();
    const label = { version: this.#version, checksum: checksum(bytes) };
    const put = (contents) =>
      this.#use("readwrite", (entries) => entries.put({ ...label, ...contents }, KEY));
    // A blob is read without holding up the page, but WebKit stores none in a private window.
    if (!(await put({ blob: new Blob([bytes]) }))) await put({ bytes });
  }

  async discard() {
    this.#taken = null;
    await this.#use("readwrite", (entries) => entries.clear());
  }

  /** Makes one request, in a database that is not the players'. */
  async #use(mode, makeRequest) {
    let connection;
    try {
      const opening = indexedDB.open(this.#name, 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore(ENTRIES);
      connection = await resultOf(opening);
      const transaction = connection.transaction(ENTRIES, mode);
      const request = makeRequest(transaction.objectStore(ENTRIES));
      return await new Promise((resolve, reject) => {
        transaction.oncomplete = () => resolve(request.result);
        transaction.onabort = () => reject(transaction.error);
      });
    } catch (error) {
      console.info("The snapshot could not be kept or read:", error?.name);
      return null;
    } finally {
      connection?.close();
    }
  }
}

/** FNV-1a over whole words, for speed. `crypto.subtle` is missing on plain HTTP. */
function checksum(bytes) {
  const words = new Int32Array(bytes.buffer, 0, bytes.length >> 2);
  let hash = bytes.length;
  for (let place = 0; place < words.length; place++) {
    hash = Math.imul(hash ^ words[place], FNV_PRIME);
  }
  return hash;
}
