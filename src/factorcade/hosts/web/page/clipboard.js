// The clipboard. On a plain http address browsers offer only the old way of copying.

import { Refusal } from "./refusals.js";

export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    const fill = (event) => {
      event.clipboardData.setData("text/plain", text);
      event.preventDefault();
    };
    addEventListener("copy", fill);
    const copied = document.execCommand("copy");
    removeEventListener("copy", fill);
    if (!copied) throw new Refusal("cannotCopy");
  }
}

export async function paste() {
  try {
    return await navigator.clipboard.readText();
  } catch {
    throw new Refusal("cannotPaste");
  }
}
