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
  #early;
  #showProgress;
  #received = new Map();
  /** Counting copies all the bytes, which is not worth its time for files that are here already. */
  areCached = false;

  /**
   * `files` has, for each path, its size and its share of all that has to cross the network.
   * `early` has a promise of the response, or of null, for each path that was asked for already.
   */
  constructor(files, early, showProgress) {
    this.#files = files;
    this.#early = early;
    this.#showProgress = showProgress;
  }

  /** Gives the `response` once it begins, and a promise that it is `complete`. */
  async start(address) {
    const path = Object.keys(this.#files).find((each) => String(address).endsWith(each));
    if (path.endsWith(".zip")) return this.#archive(path);
    const response = await this.#request(path);
    if (!response.ok) throw new Error(`${path} is missing (${response.status}).`);
    return { response, complete: this.#count(path, response) };
  }

  async #request(path) {
    const early = this.#early[path];
    delete this.#early[path];
    return (await early) ?? this.#fetch(path);
  }

  /** A filter may break the connection, answer with an error, or send a page of its own. */
  async #archive(path) {
    const response = await this.#request(path).catch(() => null);
    if (response?.status === NOT_FOUND) throw new Error(`${path} is missing (${NOT_FOUND}).`);
    if (response?.ok) {
      const complete = this.#count(path, response);
      const [data] = await Promise.all([response.arrayBuffer(), complete]);
      const start = new TextDecoder().decode(data.slice(0, ZIP_SIGNATURE.length));
      if (start === ZIP_SIGNATURE) return { response: new Response(data), complete };
    }
    const other = await this.#fetch("manifest.json", { cache: "no-store" }).catch(() => null);
    const cause = `${path} did not arrive (${response?.status ?? "no answer"}).`;
    throw other?.ok ? new BlockedArchive(cause) : new Error(cause);
  }

  async #count(path, response) {
    const [size, share] = this.#files[path];
    const note = (part) => {
      this.#received.set(path, share * Math.min(1, part));
      this.#showProgress([...this.#received.values()].reduce((sum, each) => sum + each));
    };
    if (this.areCached) return note(1);
    const reader = response.clone().body.getReader();
    for (let bytes = 0, piece; !(piece = await reader.read()).done; ) {
      note((bytes += piece.value.length) / size);
    }
  }
}
