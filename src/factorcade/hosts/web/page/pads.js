// Game pads. Browsers send no events for their buttons, so they are polled while one is there.

const BUTTONS = "A B X Y L R L R Select Start - - Up Down Left Right".split(" ");
const POLL_MS = 12;

export function watchPads(frames) {
  let timer = 0;
  const sent = new Map(); // The last state of each pad, by its id.

  function poll() {
    const pads = [...(navigator.getGamepads?.() ?? [])];
    for (const id of new Set([...pads.keys(), ...sent.keys()])) {
      const state = stateOf(document.hasFocus() ? pads[id] : null);
      if (String(state) !== String(sent.get(id) ?? stateOf(null))) frames.send("pad", id, ...state);
      sent.set(id, state);
    }
    clearTimeout(timer);
    if (pads.some(Boolean)) timer = setTimeout(poll, POLL_MS);
  }

  addEventListener("gamepadconnected", poll);
  poll();
}

/** The buttons that are down, and the left stick. On a missing pad, nothing is pressed. */
function stateOf(pad) {
  const buttons = BUTTONS.filter((name, place) => name !== "-" && pad?.buttons[place]?.pressed);
  const stick = [0, 1].map((axis) => pad?.axes[axis] ?? 0);
  return [buttons, ...stick.map((push) => (Math.abs(push) < 0.3 ? 0 : +push.toFixed(1)))];
}
