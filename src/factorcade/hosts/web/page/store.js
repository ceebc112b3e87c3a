// The store, in IndexedDB. Keys look like paths.

import { toBytes, toText } from "./bytes.js";
import { Refusal } from "./refusals.js";

const ENTRIES = "entries";
const AFTER_SLASH = "0";
const FIRST_BATCH = 16;

const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function valuesOf(entries, keys) {
  const values = await Promise.all(keys.map((key) => resultOf(entries.get(key))));
  return values.map((value) => (value === undefined ? null : toText(value)));
}

export class Store {
  #database = null;
  #askedToPersist = false;

  constructor(name) {
    this.name = name;
    this.#open().catch(() => {}); // While Python loads. A request tries again, and says why not.
  }

  listNames(folder) {
    const prefix = folder ? `${folder}/` : "";
    const end = folder ? folder + AFTER_SLASH : []; // An array sorts after every text.
    return this.#transact("readonly", async (entries) => {
      const names = new Set();
      for (let from = prefix, batch = FIRST_BATCH; ; ) {
        const range = IDBKeyRange.bound(from, end, false, true);
        const keys = await resultOf(entries.getAllKeys(range, batch));
        const paths = keys.map((key) => key.slice(prefix.length).split("/"));
        for (const [name] of paths) names.add(name);
        if (keys.length < batch) return [...names];
        // Batches grow along a folder's own entries, and jump over what is in a subfolder.
        const [name, inside] = paths.at(-1);
        from = prefix + name + (inside === undefined ? "\0" : AFTER_SLASH);
        batch = inside === undefined ? batch * 4 : FIRST_BATCH;
      }
    });
  }

  read(keys) {
    return this.#transact("readonly", (entries) => valuesOf(entries, keys));
  }

  write(changes, expect) {
    if (!this.#askedToPersist) navigator.storage?.persist?.().catch(() => {});
    this.#askedToPersist = true;
    return this.#transact("readwrite", async (entries) => {
      if (expect.length) {
        const found = await valuesOf(entries, expect.map(([key]) => key));
        if (expect.some(([, value], place) => value !== found[place])) return false;
      }
      for (const [key, value] of changes) {
        if (value === null) entries.delete(key);
        else entries.put(toBytes(value), key);
      }
      entries.transaction.commit?.(); // A page that is closing cannot wait for it to happen.
      return true;
    });
  }

  async #open() {
    if (this.#database) return this.#database;
    const request = indexedDB.open(this.name, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(ENTRIES);
    const database = await resultOf(request);
    database.onclose = database.onversionchange = () => {
      database.close();
      this.#database = null;
    };
    return (this.#database = database);
  }

  async #transact(mode, work) {
    try {
      const database = this.#database ?? (await this.#open());
      const transaction = database.transaction(ENTRIES, mode, { durability: "strict" });
      const finished = new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      const working = work(transaction.objectStore(ENTRIES));
      working.catch(() => transaction.abort()).catch(() => {}); // It may have ended already.
      return (await Promise.all([working, finished]))[0];
    } catch (error) {
      throw error?.name === "QuotaExceededError"
        ? new Refusal("storageFull")
        : new Refusal("storageRefused", error?.name ?? "?");
    }
  }
}
