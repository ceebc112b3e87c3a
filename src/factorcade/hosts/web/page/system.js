// The window's size and presence, and the settings of the player's system.

import { isField } from "./mirror.js";

export function watchSize(frames, painter) {
  const probe = document.querySelector("#safe-area");
  let last = [];

  function measure() {
    const { width, height } = probe.getBoundingClientRect();
    const padding = getComputedStyle(probe);
    const insets = ["Top", "Right", "Bottom", "Left"].map((side) =>
      parseFloat(padding[`padding${side}`]),
    );
    const size = [width, height, devicePixelRatio, insets];
    const typing = isField(document.activeElement) && matchMedia("(pointer: coarse)").matches;
    const keyboardOpened = typing && width === last[0] && height < last[1];
    if (keyboardOpened || !width || !height || String(size) === String(last)) return;
    last = size;
    painter.resize(...size);
    frames.send("resize", ...size);
  }

  function watchDensity() {
    measure();
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", watchDensity, { once: true });
  }

  new ResizeObserver(measure).observe(probe);
  // Turning a phone right round moves the notch and changes no size.
  screen.orientation?.addEventListener("change", measure);
  addEventListener("focusout", () => setTimeout(measure, 500));
  watchDensity();
}

export function watchSystem(frames) {
  const queries = [
    "(prefers-color-scheme: dark)",
    "(prefers-contrast: more), (forced-colors: active)",
    "(prefers-reduced-motion: reduce)",
  ].map((query) => matchMedia(query));
  const hasFullScreen = document.fullscreenEnabled === true; // An iPhone has none.
  const tell = () => frames.send("system", ...queries.map((query) => query.matches), hasFullScreen);
  for (const query of queries) query.addEventListener("change", tell);
  tell();
}

export function watchPresence(frames) {
  const leave = () => frames.sendNow("blur");
  addEventListener("blur", leave);
  addEventListener("pagehide", leave);
  // Answers that were waiting for an animation frame go with it.
  document.addEventListener("visibilitychange", () => document.hidden && leave());
}

export function toggleFullScreen() {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen?.();
  change?.catch(console.warn);
}
