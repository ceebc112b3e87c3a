// Keeps the canvas up to date with the view.

import { Brush, NOWHERE } from "./brush.js";

const MOST_PARTS = 16;
/** Painting one more part takes about as long as painting this many more pixels. */
const PIXELS_WORTH_A_PART = 8000;

// A rectangle is its left, top, right and bottom, in pixels.
const { max, min } = Math;
const overlap = (a, b) => a[0] < b[2] && a[1] < b[3] && a[2] > b[0] && a[3] > b[1];
const touch = (a, b) => a[0] <= b[2] && a[1] <= b[3] && a[2] >= b[0] && a[3] >= b[1];
const contains = (a, b) => a[0] <= b[0] && a[1] <= b[1] && a[2] >= b[2] && a[3] >= b[3];
const union = (a, b) => [min(a[0], b[0]), min(a[1], b[1]), max(a[2], b[2]), max(a[3], b[3])];

const area = (a) => (a[2] - a[0]) * (a[3] - a[1]);
const waste = (a, b) => area(union(a, b)) - area(a) - area(b);

/** A few rectangles that cover all the given ones, and little else. They may overlap. */
function gathered(rects) {
  const parts = [];
  for (let rect of rects) {
    for (let place = 0; place < parts.length; place++) {
      if (!touch(parts[place], rect) || waste(parts[place], rect) > PIXELS_WORTH_A_PART) continue;
      rect = union(rect, parts.splice(place, 1)[0]);
      place = -1; // Having grown, it may reach those that it had missed.
    }
    if (parts.length === MOST_PARTS) {
      const wastes = parts.map((part) => waste(part, rect));
      rect = union(rect, parts.splice(wastes.indexOf(min(...wastes)), 1)[0]);
    }
    parts.push(rect);
  }
  if (parts.length < 2) return parts;
  const whole = parts.reduce(union);
  return area(whole) <= parts.reduce((sum, part) => sum + area(part), 0) ? [whole] : parts;
}

export class Painter {
  #shapes = [];
  /** The rectangle that each shape may touch, or null if it is a clip. */
  #bounds = [];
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

  show({ background, zoom, afresh, pictures, edits }) {
    if (afresh) {
      this.brush.forgetPictures();
      [this.#shapes, this.#bounds] = [[], []];
    }
    for (const picture of pictures) this.brush.learn(...picture);
    const look = `${background} ${zoom}`;
    const whole = afresh || look !== this.#look;
    if (whole) this.#fit(zoom);
    this.#look = look;
    this.background = background;
    const damage = this.#edit(edits);
    if (whole) this.#bounds = this.#shapes.map((shape) => this.brush.takeIn(shape));
    this.#paint(background, whole || damage.includes(null) ? null : gathered(damage));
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

  /** Keeps, drops and adds shapes, and returns the bounds of those that have come or gone. */
  #edit(edits) {
    const damage = [];
    let place = 0;
    for (const [kept, dropped, added] of edits) {
      place += kept;
      const bounds = added.map((shape) => this.brush.takeIn(shape));
      this.#shapes.splice(place, dropped, ...added);
      damage.push(...this.#bounds.splice(place, dropped, ...bounds), ...bounds);
      place += added.length;
    }
    return damage.filter((rect) => rect !== NOWHERE);
  }

  #paint(background, damage) {
    const { context, canvas, brush } = this;
    for (const part of damage ?? [[0, 0, canvas.width, canvas.height]]) {
      const { shapes, isCovered } = this.#visibleIn(part);
      const [x, y, w, h] = [part[0], part[1], part[2] - part[0], part[3] - part[1]];
      context.save();
      context.beginPath();
      context.rect(x, y, w, h);
      context.clip();
      if (!isCovered) {
        context.fillStyle = background;
        context.fillRect(x, y, w, h);
      }
      brush.draw(context, shapes);
      context.restore();
    }
  }

  /** The shapes that make a difference in a part, and whether the first of them fills it. */
  #visibleIn(part) {
    const { brush } = this;
    let [shapes, isCovered, isClipped] = [[], false, false];
    for (let place = 0; place < this.#shapes.length; place++) {
      const shape = this.#shapes[place];
      const bounds = this.#bounds[place];
      if (bounds === null) {
        const cuts = shape[1] !== null && !contains(brush.edges(shape[1]), part);
        if (cuts || isClipped) shapes.push(shape);
        isClipped = cuts;
      } else if (overlap(bounds, part)) {
        if (!isClipped && contains(brush.hiddenBy(shape), part)) [shapes, isCovered] = [[], true];
        shapes.push(shape);
      }
    }
    return { shapes, isCovered };
  }
}
