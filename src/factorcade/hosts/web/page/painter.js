// Keeps the canvas up to date with the view.

import { Brush } from "./brush.js";

const MOST_PARTS = 8;

// A rectangle is its left, top, right and bottom, in pixels.
const { max, min } = Math;
const overlap = (a, b) => a[0] < b[2] && a[1] < b[3] && a[2] > b[0] && a[3] > b[1];
const union = (a, b) => [min(a[0], b[0]), min(a[1], b[1]), max(a[2], b[2]), max(a[3], b[3])];

function gathered(rects) {
  const parts = [];
  for (let rect of rects) {
    for (let place; (place = parts.findIndex((part) => overlap(part, rect))) >= 0; ) {
      rect = union(rect, parts.splice(place, 1)[0]);
    }
    parts.push(parts.length < MOST_PARTS ? rect : union(rect, parts.pop()));
  }
  return parts;
}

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

  /** A few rectangles round all that differs, or null if that could be anything. */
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
    return gathered(different.map((shape) => this.brush.bounds(shape)));
  }

  #paint(background, damage) {
    const { context, canvas, brush } = this;
    for (const part of damage ?? [[0, 0, canvas.width, canvas.height]]) {
      const rect = [part[0], part[1], part[2] - part[0], part[3] - part[1]];
      const touched = (shape) => shape[0] === "clip" || overlap(brush.bounds(shape), part);
      context.save();
      context.beginPath();
      context.rect(...rect);
      context.clip();
      context.fillStyle = background;
      context.fillRect(...rect);
      brush.draw(context, this.#shapes.filter(touched));
      context.restore();
    }
  }
}
