// The connection to IndexedDB, which is opened again when it has been lost.

const ENTRIES = "entries";
const LOST_CONNECTION = ["UnknownError", "InvalidStateError", "AbortError"];

/** Waits for one request of IndexedDB. */
export const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export class Database {
  #connection = null;
  #opening = null;
  #frame = null;

  constructor(name) {
    this.name = name;
    this.#connect().catch(() => {}); // While Python loads. A request tries again, and says why not.
  }

  /**
   * Runs `work(entries, isRetry)` in a transaction, and gives its result once that is stored.
   * If the connection turns out to be lost, the work is tried once more on a new one.
   */
  async transact(mode, work) {
    // No waiting if it is open: a page that is closing must start its write at once.
    const connection = this.#connection ?? (await this.#connect());
    try {
      return await runTransaction(connection, mode, (entries) => work(entries, false));
    } catch (error) {
      if (!LOST_CONNECTION.includes(error?.name)) throw error;
      this.#forget(connection);
      const fresh = this.#connection ?? (await this.#connect());
      return runTransaction(fresh, mode, (entries) => work(entries, true));
    }
  }

  /** Requests that wait at the same time share one attempt, and so keep their order. */
  #connect() {
    this.#opening ??= this.#open(window)
      .catch(() => this.#open(this.#freshWindow()))
      .finally(() => (this.#opening = null));
    return this.#opening;
  }

  async #open({ indexedDB }) {
    const request = indexedDB.open(this.name, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(ENTRIES);
    const connection = await resultOf(request);
    connection.onclose = connection.onversionchange = () => this.#forget(connection);
    this.#connection = connection;
    return connection;
  }

  /**
   * In WebKit, a window that has lost its connection can never open another, but a new frame can.
   * An empty frame loads nothing, so the page's content security policy allows it.
   */
  #freshWindow() {
    this.#frame?.remove();
    this.#frame = Object.assign(document.createElement("iframe"), { hidden: true });
    document.body.append(this.#frame);
    return this.#frame.contentWindow;
  }

  #forget(connection) {
    connection.close();
    if (this.#connection === connection) this.#connection = null;
  }
}

async function runTransaction(connection, mode, work) {
  const transaction = connection.transaction(ENTRIES, mode, { durability: "strict" });
  const finished = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const working = work(transaction.objectStore(ENTRIES));
  working.catch(() => transaction.abort()).catch(() => {}); // It may have ended already.
  const [result] = await Promise.all([working, finished]);
  return result;
}
