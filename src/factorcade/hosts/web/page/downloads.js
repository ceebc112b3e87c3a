// Downloads the large files, tells how far that has got, and why one did not arrive.

const NOT_FOUND = 404;
const ZIP_SIGNATURE = "PK";

/** A .zip did not arrive although other files do, as behind a school's web filter. */
class BlockedArchive extends Error {
  name = "BlockedArchive";
}

export class Downloads {
  #fetch = fetch.bind(window);
  #files;
  #showProgress;
  #received = new Map();

  /** `files` has, for each path, its size and its share of all that has to cross the network. */
  constructor(files, showProgress) {
    this.#files = Object.entries(files);
    this.#showProgress = showProgress;
  }

  /** Gives the `response` once it begins, and a promise that it is `complete`. */
  async start(address, options) {
    if (String(address).endsWith(".zip")) return this.#archive(address, options);
    const response = await this.#fetch(address, options);
    if (!response.ok) throw new Error(`${address} is missing (${response.status}).`);
    return { response, complete: this.#count(address, response.clone()) };
  }

  /** A filter may break the connection, answer with an error, or send a page of its own. */
  async #archive(address, options) {
    const response = await this.#fetch(address, options).catch(() => null);
    if (response?.status === NOT_FOUND) throw new Error(`${address} is missing (${NOT_FOUND}).`);
    if (response?.ok) {
      const complete = this.#count(address, response.clone());
      const [data] = await Promise.all([response.arrayBuffer(), complete]);
      const start = new TextDecoder().decode(data.slice(0, ZIP_SIGNATURE.length));
      if (start === ZIP_SIGNATURE) return { response: new Response(data), complete };
    }
    const other = await this.#fetch("manifest.json", { cache: "no-store" }).catch(() => null);
    const cause = `${address} did not arrive (${response?.status ?? "no answer"}).`;
    throw other?.ok ? new BlockedArchive(cause) : new Error(cause);
  }

  async #count(address, response) {
    const [path, [size, share]] = this.#files.find(([each]) => String(address).endsWith(each));
    const reader = response.body.getReader();
    for (let bytes = 0, part; !(part = await reader.read()).done; ) {
      bytes += part.value.length;
      this.#received.set(path, share * Math.min(1, bytes / size));
      this.#showProgress([...this.#received.values()].reduce((sum, each) => sum + each));
    }
  }
}
