// The clipboard. On a plain http address browsers offer only the old way of copying.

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
    if (!copied) throw new Error("the browser does not allow copying");
  }
}

export async function paste() {
  try {
    return await navigator.clipboard.readText();
  } catch {
    throw new Error("the browser allows pasting only in a text box, with its own Paste");
  }
}
