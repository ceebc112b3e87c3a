// Files from the player, for the player, and from the site.

import { toBytes, toText } from "./bytes.js";
import { isInstalled, isIOS } from "./platform.js";
import { Refusal } from "./refusals.js";
import { share } from "./share.js";

const DOWNLOAD_MS = 60_000;

export async function fetchAsset(name) {
  const response = await fetch(new URL(`assets/${name}`, import.meta.url)).catch(() => null);
  if (!response?.ok) throw new Refusal("notDownloaded", name);
  return toText(new Uint8Array(await response.arrayBuffer()));
}

export class Files {
  #picker = null;

  constructor(frames, largest) {
    this.largest = largest;
    const hasFiles = (event) => event.dataTransfer.types.includes("Files");
    addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
    addEventListener("drop", async (event) => {
      if (!hasFiles(event)) return;
      event.preventDefault();
      frames.send("dropped", await this.#read(event.dataTransfer.files));
    });
  }

  async pick(multiple) {
    if (navigator.userActivation?.isActive === false) {
      throw new Refusal("needsGesture");
    }
    this.#picker?.oncancel(); // Older browsers do not say when their dialog is closed.
    const picker = Object.assign(document.createElement("input"), { type: "file", multiple });
    picker.hidden = true;
    document.body.append(picker); // On an iPad, one that is not in the page may never answer.
    this.#picker = picker;
    await new Promise((resolve) => {
      picker.onchange = picker.oncancel = resolve;
      picker.click();
    });
    picker.remove();
    return this.#read(picker.files);
  }

  /** Gives the file's name if it was downloaded, and "" if it went to the share sheet. */
  async save(name, data) {
    const file = new File([toBytes(data)], name, { type: "application/octet-stream" });
    // From the Home Screen of an iPhone or iPad, a download may save nothing.
    if (isIOS() && isInstalled() && navigator.share) {
      await share(file);
      return "";
    }
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
    return name;
  }

  /** What cannot be read, such as a folder, arrives empty, and the app refuses it by name. */
  #read(files) {
    return Promise.all(
      [...files].map(async (file) => {
        const data = await file.slice(0, this.largest + 1).arrayBuffer().catch(() => 0);
        return [file.name, toText(new Uint8Array(data))];
      }),
    );
  }
}
