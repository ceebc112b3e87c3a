// The store, in IndexedDB. Keys look like paths.

import { toBytes, toText } from "./bytes.js";
import { checksumOf } from "./checksum.js";
import { Database, resultOf } from "./database.js";
import { askQuietlyToPersist } from "./persistence.js";
import { Refusal } from "./refusals.js";
import { OtherTabs } from "./tabs.js";

const AFTER_SLASH = "0";
const FIRST_BATCH = 16;
const CHECKSUMS_BATCH = 1500;

async function valuesOf(entries, keys) {
  const values = await Promise.all(keys.map((key) => resultOf(entries.get(key))));
  return values.map((value) => (value === undefined ? null : toText(value)));
}

/** Whether the key of each `[key, value]` has that value. Null stands for a missing key. */
async function holds(entries, pairs) {
  const found = await valuesOf(entries, pairs.map(([key]) => key));
  return pairs.every(([, value], place) => value === found[place]);
}

export class Store {
  #database;
  #otherTabs;

  constructor(name) {
    this.#otherTabs = new OtherTabs(name);
    this.#database = new Database(name);
  }

  /** Calls `onWrite` when another tab has written. A hidden tab gets one call, when it shows. */
  watchOtherTabs(onWrite) {
    this.#otherTabs.watch(onWrite);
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

  listEach(folders) {
    return Promise.all(folders.map((folder) => this.listNames(folder)));
  }

  read(keys) {
    return this.#transact("readonly", (entries) => valuesOf(entries, keys));
  }

  /** Reads ranges of keys, which is many times quicker than a request for each. */
  checksums(folder) {
    const prefix = `${folder}/`;
    return this.#transact("readonly", async (entries) => {
      const checksums = {};
      for (let from = prefix; ; ) {
        const range = IDBKeyRange.bound(from, folder + AFTER_SLASH, false, true);
        const [keys, values] = await Promise.all([
          resultOf(entries.getAllKeys(range, CHECKSUMS_BATCH)),
          resultOf(entries.getAll(range, CHECKSUMS_BATCH)),
        ]);
        keys.forEach((key, place) => {
          const name = key.slice(prefix.length);
          if (!name.includes("/")) checksums[name] = checksumOf(values[place]);
        });
        if (keys.length < CHECKSUMS_BATCH) return checksums;
        from = `${keys.at(-1)}\0`;
      }
    });
  }

  /** Makes all the changes and gives true, or none and false if `expect` no longer holds. */
  async write(changes, expect) {
    askQuietlyToPersist();
    const written = await this.#transact("readwrite", async (entries, isRetry) => {
      if (expect.length && !(await holds(entries, expect))) {
        // The first try may have been stored just before its connection was lost.
        return isRetry && changes.length > 0 && holds(entries, changes);
      }
      for (const [key, value] of changes) {
        if (value === null) entries.delete(key);
        else entries.put(toBytes(value), key);
      }
      entries.transaction.commit?.(); // A page that is closing cannot wait for it to happen.
      return true;
    });
    if (written && changes.length) this.#otherTabs.tell();
    return written;
  }

  async #transact(mode, work) {
    try {
      return await this.#database.transact(mode, work);
    } catch (error) {
      throw error?.name === "QuotaExceededError"
        ? new Refusal("storageFull")
        : new Refusal("storageRefused", error?.name ?? "?");
    }
  }
}
