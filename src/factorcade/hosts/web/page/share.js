// Hands a file to the system's share sheet, which can save it or send it.

import { Refusal } from "./refusals.js";

/** Resolves once the file has been handed over. */
export async function share(file) {
  try {
    await navigator.share({ files: [file] }).catch(async (error) => {
      // The sheet opens only just after a tap, and a large file may have taken longer to make.
      if (error.name !== "NotAllowedError" || !(await askForTap(file.name))) throw error;
      await navigator.share({ files: [file] });
    });
  } catch {
    throw new Refusal("notShared");
  }
}

/** Says that the file is ready, and gives whether the player pressed the button to go on. */
function askForTap(name) {
  const dialog = document.querySelector("#file-ready");
  if (dialog.open) return false;
  dialog.querySelector("#file-name").textContent = name;
  dialog.onkeydown = (event) => event.stopPropagation(); // Its keys are not for the app.
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.oncancel = () => resolve(false);
    for (const button of dialog.querySelectorAll("button")) {
      button.onclick = () => {
        dialog.close();
        resolve(button.value === "share");
      };
    }
  });
}
