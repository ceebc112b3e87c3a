// Keeping the browser from deleting the store: lasting storage, and installing the site as an app.

import { isFirefox, isInstalled, isWebKit } from "./platform.js";

let hasAskedQuietly = false;

/** Asks once for lasting storage. Not in Firefox, where the question would cover the board. */
export function askQuietlyToPersist() {
  if (hasAskedQuietly || isFirefox()) return;
  hasAskedQuietly = true;
  navigator.storage?.persist?.().catch(() => {});
}

/**
 * Gives `[persisted, deletesUnusedData, canInstall]`. With `ask`, it first asks for
 * lasting storage, which in Firefox waits until the player has answered.
 */
export async function storageStatus(ask, installOffer) {
  if (ask) await navigator.storage?.persist?.().catch(() => {});
  const persisted = await navigator.storage?.persisted?.().catch(() => false);
  return [persisted === true, isWebKit() && !isInstalled(), installOffer.event !== null];
}

/** Shows the browser's offer to install the site, and gives whether the player accepted it. */
export async function install(installOffer) {
  const { event } = installOffer;
  if (event === null) return false;
  installOffer.event = null; // An offer can be shown only once. The browser may make another.
  await event.prompt();
  return (await event.userChoice).outcome === "accepted";
}
