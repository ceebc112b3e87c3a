// Keys, fingers, the mouse and its wheel.

import { isField } from "./mirror.js";

const BROWSERS_OWN = /^(Alt|Meta|OS|Caps|Audio|Media|Browser|F([5-7]|1[0-2])$)/;
const MODIFIER = /^(Shift|Control)/;
// Ctrl may be held for a command of a game, so it makes no shortcut of these keys.
const WORKS_WITH_CTRL = /^(Arrow|Space|Shift|Control)/;
const WHEEL_PIXELS = [1, 20, 400]; // By pixel, line and page.
const CLICK_FOLLOWS_MS = 100;

export function watchKeys(frames) {
  const down = new Set();
  addEventListener("keydown", (event) => {
    if (!isForTheApp(event)) return;
    if (!MODIFIER.test(event.key)) event.preventDefault();
    down.add(codeOf(event));
    const label = [...event.key].length === 1 ? event.key : "";
    const key = ["key", codeOf(event), label, true, event.repeat, event.shiftKey];
    if (event.repeat || event.key.startsWith("Arrow")) frames.send(...key);
    else frames.sendNow(...key);
  });
  addEventListener("keyup", (event) => {
    if (!down.delete(codeOf(event))) return;
    // Or Space would also click the button that has the focus.
    if (!MODIFIER.test(event.key)) event.preventDefault();
    frames.send("key", codeOf(event), "", false);
  });
}

function codeOf(event) {
  return event.code || event.key;
}

function isForTheApp(event) {
  const withCtrl = event.ctrlKey && !WORKS_WITH_CTRL.test(codeOf(event));
  const shortcut = withCtrl || event.metaKey || event.altKey;
  if (!event.key || event.isComposing || BROWSERS_OWN.test(event.key)) return false;
  if (shortcut && !event.getModifierState("AltGraph")) return false;
  if (document.querySelector("main").hidden) return false;
  if (!isField(event.target)) return true;
  const submits = event.key === "Enter" && event.target.localName === "input";
  return submits || event.key === "Escape" || event.key === "Tab";
}

export function watchPointers(frames, stage) {
  const pressed = new Set(); // The ids of the pointers that are down.
  let releasedAt = -Infinity;
  const input = (phase, event) => {
    const touch = event.pointerType !== "mouse";
    return ["pointer", phase, event.clientX, event.clientY, touch, event.pointerId];
  };
  const on = (type, listener, capture = false) =>
    stage.addEventListener(type, listener, { passive: false, capture });

  on("pointerdown", (event) => {
    if (event.button || isField(event.target) || isSimulated(event)) return;
    pressed.add(event.pointerId);
    if (isField(document.activeElement) && event.pointerType !== "mouse") {
      stage.focus({ preventScroll: true }); // Puts the on-screen keyboard away.
    }
    frames.send(...input("down", event));
    stage.setPointerCapture(event.pointerId);
  });
  on("pointermove", (event) => {
    const heard = event.pointerType === "mouse" || pressed.has(event.pointerId);
    if (heard) frames.send(...input("move", event));
  });
  for (const phase of ["up", "cancel"]) {
    on(`pointer${phase}`, (event) => {
      if (!pressed.delete(event.pointerId)) return;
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
