// Keys, fingers, the mouse and its wheel.

import { isField } from "./mirror.js";

const BROWSERS_OWN = /^(Shift|Control|Alt|Meta|OS|Caps|Audio|Media|Browser|F([5-7]|1[0-2])$)/;
const WHEEL_PIXELS = [1, 20, 400]; // By pixel, line and page.
const CLICK_FOLLOWS_MS = 100;

export function watchKeys(frames) {
  const down = new Set();
  const codeOf = (event) => event.code || event.key;
  addEventListener("keydown", (event) => {
    if (!isForTheApp(event)) return;
    event.preventDefault();
    down.add(codeOf(event));
    const label = [...event.key].length === 1 ? event.key : "";
    const key = ["key", codeOf(event), label, true, event.repeat, event.shiftKey];
    if (event.repeat || event.key.startsWith("Arrow")) frames.send(...key);
    else frames.sendNow(...key);
  });
  addEventListener("keyup", (event) => {
    if (!down.delete(codeOf(event))) return;
    event.preventDefault(); // Or Space would also click the button that has the focus.
    frames.send("key", codeOf(event), "", false);
  });
}

function isForTheApp(event) {
  const shortcut = event.ctrlKey || event.metaKey || event.altKey;
  if (!event.key || event.isComposing || BROWSERS_OWN.test(event.key)) return false;
  if (shortcut && !event.getModifierState("AltGraph")) return false;
  if (document.querySelector("main").hidden) return false;
  if (!isField(event.target)) return true;
  const submits = event.key === "Enter" && event.target.localName === "input";
  return submits || event.key === "Escape" || event.key === "Tab";
}

export function watchPointers(frames, stage) {
  let pressed = null; // One pointer at a time: a second finger or a palm is ignored.
  let releasedAt = -Infinity;
  const input = (phase, event) => {
    const touch = event.pointerType !== "mouse";
    return ["pointer", phase, event.clientX, event.clientY, touch];
  };
  const on = (type, listener, capture = false) =>
    stage.addEventListener(type, listener, { passive: false, capture });

  on("pointerdown", (event) => {
    if (event.button || !event.isPrimary || isField(event.target) || isSimulated(event)) return;
    pressed = event.pointerId;
    if (isField(document.activeElement) && event.pointerType !== "mouse") {
      stage.focus({ preventScroll: true }); // Puts the on-screen keyboard away.
    }
    frames.send(...input("down", event));
    stage.setPointerCapture(pressed);
  });
  on("pointermove", (event) => {
    const hovers = pressed === null && event.pointerType === "mouse";
    if (hovers || event.pointerId === pressed) frames.send(...input("move", event));
  });
  for (const phase of ["up", "cancel"]) {
    on(`pointer${phase}`, (event) => {
      if (event.pointerId !== pressed) return;
      pressed = null;
      frames.sendNow(...input(phase, event));
      releasedAt = event.timeStamp;
    });
  }
  on("wheel", (event) => {
    if (event.ctrlKey || event.target.localName === "textarea") return;
    event.preventDefault();
    frames.send("wheel", event.deltaY * WHEEL_PIXELS[event.deltaMode]);
  });

  // The app has had the press already, so the browser must not make a click or a focus of it too.
  for (const type of ["touchend", "mousedown", "contextmenu"]) {
    on(type, (event) => isField(event.target) || (event.cancelable && event.preventDefault()));
  }
  const followsPress = (event) => event.timeStamp - releasedAt < CLICK_FOLLOWS_MS;
  on("click", (event) => event.isTrusted && followsPress(event) && event.stopPropagation(), true);
}

/** A screen reader's press of a control that is out of sight. It arrives as a click as well. */
function isSimulated({ pointerType, clientX, clientY, target }) {
  return pointerType !== "touch" && document.elementFromPoint(clientX, clientY) !== target;
}
