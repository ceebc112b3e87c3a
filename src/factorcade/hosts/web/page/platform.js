// Which browser this is, for the few differences that no test of a feature can find.

export const isFirefox = () => navigator.userAgent.includes("Firefox/");

/** An iPad calls itself a Mac, but no Mac has a touch screen. */
export const isIOS = () =>
  /iPad|iPhone|iPod/.test(navigator.userAgent) ||
  (navigator.platform === "MacIntel" && navigator.maxTouchPoints > 1);

/** Safari, and every browser on an iPhone or iPad. */
export const isWebKit = () => isIOS() || navigator.vendor.startsWith("Apple");

/** Whether the page was opened as an app, such as from the Home Screen. */
export const isInstalled = () =>
  navigator.standalone === true || matchMedia("(display-mode: standalone)").matches;
