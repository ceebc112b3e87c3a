// Game pads. Browsers send no events for their buttons, so they are polled while one is there.

const BUTTONS = "A B X Y L R L R Select Start - - Up Down Left Right".split(" ");
const POLL_MS = 12;

export function watchPads(frames) {
  let timer = 0;
  let sent = "";

  function poll() {
    const pads = [...(navigator.getGamepads?.() ?? [])].filter(Boolean);
    const heard = document.hasFocus() ? pads : [];
    const buttons = BUTTONS.filter(
      (name, place) => name !== "-" && heard.some((pad) => pad.buttons[place]?.pressed),
    );
    const stick = [0, 1].map((axis) => heard.reduce((sum, pad) => sum + (pad.axes[axis] ?? 0), 0));
    const state = [buttons, ...stick.map((push) => (Math.abs(push) < 0.3 ? 0 : +push.toFixed(1)))];
    if (String(state) !== sent) frames.send("pad", ...state);
    sent = String(state);
    clearTimeout(timer);
    if (pads.length) timer = setTimeout(poll, POLL_MS);
  }

  addEventListener("gamepadconnected", poll);
  poll();
}
