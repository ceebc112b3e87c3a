// Keeps the canvas up to date with the view.

import { Brush } from "./brush.js";

export class Painter {
  #shapes = [];
  #look = "";

  constructor(canvas) {
    this.canvas = canvas;
    this.context = canvas.getContext("2d", { alpha: false });
    this.brush = new Brush();
    canvas.addEventListener("contextrestored", () => {
      this.brush.forgetImages();
      this.#paint(this.background, null);
    });
  }

  /** It takes effect with the next view, so that the canvas is never blank. */
  resize(width, height, density) {
    this.size = { width: Math.round(width * density), height: Math.round(height * density) };
    this.density = density;
    this.#look = "";
  }

  show({ background, zoom, afresh, pictures, shapes: [head, middle, tail] }) {
    const old = this.#shapes;
    const end = old.length - tail;
    const changed = middle.map((shape) => (typeof shape === "number" ? old[shape] : shape));
    this.#shapes = [...old.slice(0, head), ...changed, ...old.slice(end)];
    if (afresh) this.brush.forgetPictures();
    for (const picture of pictures) this.brush.learn(...picture);
    const look = `${background} ${zoom}`;
    const whole = afresh || look !== this.#look;
    if (whole) this.#fit(zoom);
    this.#look = look;
    this.background = background;
    this.#paint(background, whole ? null : this.#damage(old.slice(head, end), changed));
  }

  /** The rectangle to which scrolling content is clipped. */
  get scrollWindow() {
    const clips = this.#shapes.filter(([kind, rect]) => kind === "clip" && rect);
    return clips.map(([, rect]) => rect).sort((a, b) => b[2] * b[3] - a[2] * a[3])[0];
  }

  #fit(zoom) {
    const { canvas, size, density } = this;
    for (const side of ["width", "height"]) {
      if (canvas[side] !== size[side]) canvas[side] = size[side];
      canvas.style[side] = `${size[side] / density}px`;
    }
    this.brush.setScale(zoom * density);
  }

  /** The left, top, right and bottom of all that differs, or null if that could be anything. */
  #damage(before, after) {
    const [had, has] = [new Set(before), new Set(after)];
    const stayed = before.filter((shape) => has.has(shape));
    const stays = after.filter((shape) => had.has(shape));
    const reordered = (shape, place) => shape !== stayed[place];
    const different = [
      ...before.filter((shape) => !has.has(shape)),
      ...after.filter((shape) => !had.has(shape)),
      ...stays.filter(reordered),
      ...stayed.slice(stays.length),
    ];
    if (different.some(([kind]) => kind === "clip")) return null;
    const all = different.map((shape) => this.brush.bounds(shape));
    return [Math.min, Math.min, Math.max, Math.max].map((most, side) =>
      most(...all.map((bounds) => bounds[side])),
    );
  }

  #paint(background, damage) {
    const { context, canvas, brush } = this;
    const [left, top, right, bottom] = damage ?? [0, 0, canvas.width, canvas.height];
    if (!(left < right)) return;
    const touched = (shape) => {
      if (shape[0] === "clip") return true;
      const bounds = brush.bounds(shape);
      return bounds[0] < right && bounds[1] < bottom && bounds[2] > left && bounds[3] > top;
    };
    context.save();
    context.beginPath();
    context.rect(left, top, right - left, bottom - top);
    context.clip();
    context.fillStyle = background;
    context.fillRect(left, top, right - left, bottom - top);
    brush.draw(context, this.#shapes.filter(touched));
    context.restore();
  }
}
