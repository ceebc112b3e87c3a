// The view's controls as real HTML over the canvas: for screen readers, and for typing.

const TAGS = { button: "button", heading: "h2", text: "p", field: "input", lines: "textarea" };
const KEPT_ANNOUNCEMENTS = 8;

export const isField = (element) => element?.matches?.("input, textarea") ?? false;

export class Mirror {
  #controls = [];
  #elements = new Map();
  #view = {};
  #focused = null;
  #updating = false;

  constructor(stage, frames) {
    this.stage = stage;
    this.layer = stage.querySelector("#controls");
    this.log = stage.querySelector("[role=log]");
    this.layer.addEventListener("click", ({ target }) => {
      if (target.matches("button")) frames.sendNow("activate", target.dataset.id);
    });
    this.layer.addEventListener("focusin", ({ target }) => {
      if (!this.#updating && target.dataset.id !== this.#view.focus) {
        frames.send("focus", target.dataset.id);
      }
    });
    // At once, or the next view would bring the older text back.
    this.layer.addEventListener("input", ({ target }) =>
      frames.sendNow("edited", target.dataset.id, target.value),
    );
  }

  show(view, painter) {
    const before = this.#view;
    this.#view = view;
    this.#updating = true;
    if (view.title !== before.title) this.#name(view.title, before.title !== undefined);
    if (view.background !== before.background || view.ink !== before.ink) this.#colour(view);
    if (view.zoom !== before.zoom) this.layer.style.setProperty("--unit", `${view.zoom}px`);
    if (view.controls) {
      this.#controls = view.controls.map((control, place) => control || this.#controls[place]);
      this.#arrange(painter);
    }
    const target = this.#elements.get(view.focus) ?? this.stage;
    const moved = view.focus !== before.focus || target !== this.#focused;
    if (moved || document.activeElement === document.body) target.focus({ preventScroll: true });
    this.#focused = target;
    this.#updating = false;
  }

  announce(text, warning) {
    if (warning) console.warn(text);
    this.log.append(Object.assign(document.createElement("p"), { textContent: text }));
    if (this.log.childElementCount > KEPT_ANNOUNCEMENTS) this.log.firstChild.remove();
  }

  #name(title, aloud) {
    const { name } = this.stage.dataset;
    document.title = title && title !== name ? `${title} – ${name}` : name;
    if (aloud && title) this.announce(title);
  }

  #colour({ background, ink }) {
    document.documentElement.style.setProperty("--background", background);
    document.documentElement.style.setProperty("--ink", ink);
    document.querySelector("meta[name=theme-color]").content = background;
  }

  /** Elements are kept from view to view, and with them the focus and a half-composed word. */
  #arrange(painter) {
    const elements = new Map();
    for (const control of this.#controls) {
      const [id, , , role] = control;
      let key = id;
      while (elements.has(key)) key += "'";
      let element = this.#elements.get(key);
      if (element?.localName !== TAGS[role]) element = create(id, role);
      if (element.control !== control) update(element, control, painter);
      elements.set(key, element);
    }
    for (const [key, old] of this.#elements) if (elements.get(key) !== old) old.remove();
    this.#elements = elements;
    let next = this.layer.firstChild;
    for (const element of elements.values()) {
      if (element === next) next = next.nextSibling;
      else this.layer.insertBefore(element, next);
    }
  }
}

function create(id, role) {
  const element = document.createElement(TAGS[role]);
  element.dataset.id = id;
  if (isField(element)) {
    Object.assign(element, { placeholder: " ", autocomplete: "off", spellcheck: false });
    element.setAttribute("autocorrect", "off");
  }
  return element;
}

function update(element, control, painter) {
  const [, label, rect, role, enabled, selected, scrolls, , value] = control;
  if (String(rect) !== String(element.control?.[2])) {
    ["left", "top", "width", "height"].forEach((side, place) => {
      element.style[side] = `calc(${rect[place]} * var(--unit))`;
    });
  }
  element.control = control;
  if (isField(element)) {
    element.setAttribute("aria-label", label);
    if (element.value !== value) element.value = value;
    element.style.clipPath = scrolls ? clipPath(rect, painter.scrollWindow ?? rect) : "";
  } else if (element.textContent !== label) element.textContent = label;
  if (role === "button") {
    element.setAttribute("aria-disabled", !enabled);
    if (selected === null) element.removeAttribute("aria-pressed");
    else element.setAttribute("aria-pressed", selected);
  }
}

function clipPath([, y, , h], [, top, , height]) {
  const [above, below] = [top - y, y + h - top - height].map((cut) => Math.max(0, cut));
  return `inset(calc(${above} * var(--unit)) 0 calc(${below} * var(--unit)))`;
}
