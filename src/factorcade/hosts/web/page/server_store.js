// The teacher's store: the data folder of the classroom's server, so that there is one gradebook.

import { toBytes } from "./bytes.js";
import { checksumOf } from "./checksum.js";
import { Refusal } from "./refusals.js";
import { callServer } from "./server.js";

const PATIENCE_MS = 300_000; // Restoring a school's backup is one write.
const OK = 200;
const UNAUTHORIZED = 401;
const UNAVAILABLE = 503;

export class ServerStore {
  #key;

  constructor(key) {
    this.#key = key;
  }

  /** The app asks the server by itself whether others have written. */
  watchOtherTabs() {}

  async listNames(folder) {
    return (await this.listEach([folder]))[0];
  }

  listEach(folders) {
    return this.#call("list", { keys: folders });
  }

  read(keys) {
    return this.#call("read", { keys });
  }

  async checksums(folder) {
    const names = (await this.listNames(folder)).filter((name) => name.includes("."));
    const values = await this.read(names.map((name) => `${folder}/${name}`));
    const checksums = {};
    values.forEach((value, place) => {
      if (value !== null) checksums[names[place]] = checksumOf(toBytes(value));
    });
    return checksums;
  }

  write(changes, expect) {
    return this.#call("write", { changes, expect });
  }

  async #call(route, content) {
    const body = JSON.stringify(content);
    const [status, text] = await callServer(`store/${route}`, this.#key, body, PATIENCE_MS);
    if (status === OK) return JSON.parse(text);
    if (status === UNAUTHORIZED) throw new Refusal("keyUnknown");
    if (status === UNAVAILABLE && !text.startsWith("<")) throw new Error(text); // The disk's reason.
    throw status ? new Refusal("serverRefused", status) : new Refusal("serverSilent");
  }
}
