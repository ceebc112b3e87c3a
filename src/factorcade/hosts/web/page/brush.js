// Draws the shapes of ui/draw/shapes.py on a canvas, with their edges on whole pixels.

const { PI, ceil, floor, hypot, max, min, round } = Math;
const HALF_CAPITAL = 0.353;
const MOST_KEPT_PIXELS = 12e6;

/** The bounds of a shape that touches no pixel. */
export const NOWHERE = [Infinity, Infinity, -Infinity, -Infinity];

export class Brush {
  #pictures = new Map();
  #images = new Map();
  #keptPixels = 0;
  /** The pixels of the largest picture, such as a sky. A few of that size must fit as well. */
  #largest = 0;
  /** Canvases on which pictures are drawn. Making one takes longer than drawing on it. */
  #easels = [];
  /** Pixels to a unit. */
  #k = 1;

  setScale(k) {
    if (k !== this.#k) this.forgetImages();
    this.#k = k;
  }

  learn(serial, w, h, shapes, opaque) {
    this.#pictures.set(serial, { w, h, shapes, opaque });
  }

  forgetPictures() {
    this.#pictures.clear();
    this.forgetImages();
  }

  forgetImages() {
    for (const image of this.#images.values()) image.close();
    this.#images.clear();
    this.#keptPixels = 0;
  }

  draw(context, shapes) {
    let isClipped = false;
    for (const shape of shapes) {
      if (shape[0] === "stamp") this.#stamp(context, shape);
      else if (shape[0] !== "clip") this[shape[0]](context, ...shape.slice(1));
      else {
        if (isClipped) context.restore();
        isClipped = shape[1] !== null;
        if (isClipped) this.#clip(context, shape[1]);
      }
    }
    if (isClipped) context.restore();
  }

  /**
   * The left, top, right and bottom of the pixels that a new shape may touch, or null for a clip.
   * A `preload` touches none, and its pictures are drawn now.
   */
  takeIn(shape) {
    if (shape[0] === "clip") return null;
    const k = this.#k;
    if (shape[0] === "stamp") {
      const { 1: x, 2: y, 3: serial, 4: scale, 5: opacity, 6: angle, 7: squash } = shape;
      if (opacity <= 0) {
        this.#imageOf(serial);
        return NOWHERE;
      }
      if (scale === 1 && squash === 1 && !angle) {
        // With no margin, a cell's neighbours need not be drawn again.
        const { w, h } = this.#pictures.get(serial);
        const left = round(x * k);
        const top = round(y * k);
        return [left, top, left + this.#side(w), top + this.#side(h)];
      }
    }
    const [x, y, w, h] = shape[0] === "stamp" ? this.#stampExtent(shape) : this.#extent(...shape);
    return [floor(x * k) - 2, floor(y * k) - 2, ceil((x + w) * k) + 2, ceil((y + h) * k) + 2];
  }

  /** The left, top, right and bottom of the pixels in which nothing shows through a shape. */
  hiddenBy(shape) {
    if (shape[0] !== "stamp" || !this.#pictures.get(shape[3]).opaque) return NOWHERE;
    const [, x, y, serial, scale, opacity, angle, squash] = shape;
    if (scale !== 1 || opacity !== 1 || angle || squash !== 1) return NOWHERE;
    const { w, h } = this.#pictures.get(serial);
    const k = this.#k;
    return [round(x * k), round(y * k), round(x * k) + floor(w * k), round(y * k) + floor(h * k)];
  }

  /** The left, top, right and bottom of a rectangle, in pixels. */
  edges(rect) {
    const [x, y, w, h] = this.#pixels(...rect);
    return [x, y, x + w, y + h];
  }

  #stampExtent({ 1: x, 2: y, 3: serial, 4: scale, 6: angle, 7: squash }) {
    const { w, h } = this.#pictures.get(serial);
    let across = w * scale * squash;
    let down = (h * scale) / squash;
    if (angle) across = down = hypot(across, down);
    return [x + (w - across) / 2, y + (h - down) / 2, across, down];
  }

  #extent(kind, ...fields) {
    if (kind === "box" || kind === "gradient") return fields;
    if (kind === "glow") {
      const [x, y, radius] = fields;
      return [x - radius, y - radius, 2 * radius, 2 * radius];
    }
    if (kind === "text") {
      const [x, y, , size, , width, align] = fields;
      return [x - width * align - size / 2, y - size, width + size, 2 * size];
    }
    const [points] = fields;
    const particle = kind === "particles" && this.#pictures.get(fields[1]);
    const width = particle ? max(particle.w, particle.h) : (fields[2] ?? 0);
    const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
    const [x, y] = [min(...xs), min(...ys)];
    return [x - width / 2, y - width / 2, max(...xs) - x + width, max(...ys) - y + width];
  }

  #pixels(x, y, w, h) {
    const k = this.#k;
    const [left, top] = [round(x * k), round(y * k)];
    return [left, top, round((x + w) * k) - left, round((y + h) * k) - top];
  }

  #clip(context, rect) {
    context.save();
    context.beginPath();
    context.rect(...this.#pixels(...rect));
    context.clip();
  }

  box(context, left, top, width, height, colour, radius, stroke, opacity) {
    const [x, y, w, h] = this.#pixels(left, top, width, height);
    if (w <= 0 || h <= 0) return;
    const band = stroke && max(1, round(stroke * this.#k));
    const r = min(max(radius * this.#k, band), w / 2, h / 2);
    context.globalAlpha = max(0, min(1, opacity));
    context.fillStyle = context.strokeStyle = colour;
    context.beginPath();
    if (band && 2 * band < min(w, h)) {
      context.roundRect(x + band / 2, y + band / 2, w - band, h - band, r - band / 2);
      context.lineWidth = band;
      context.stroke();
    } else if (r > 0) {
      context.roundRect(x, y, w, h, r);
      context.fill();
    } else context.fillRect(x, y, w, h);
    context.globalAlpha = 1;
  }

  gradient(context, left, top, width, height, first, last, radius) {
    const [, y, , h] = this.#pixels(left, top, width, height);
    const colours = context.createLinearGradient(0, y, 0, y + h);
    colours.addColorStop(0, first);
    colours.addColorStop(1, last);
    this.box(context, left, top, width, height, colours, radius, 0, 1);
  }

  glow(context, middleX, middleY, reach, colour, opacity) {
    const [x, y, r] = [middleX, middleY, reach].map((length) => length * this.#k);
    const light = context.createRadialGradient(x, y, 0, x, y, r);
    light.addColorStop(0, colour);
    light.addColorStop(1, `${colour}00`);
    context.globalAlpha = max(0, min(1, opacity));
    context.fillStyle = light;
    context.fillRect(x - r, y - r, 2 * r, 2 * r);
    context.globalAlpha = 1;
  }

  #trace(context, points) {
    context.beginPath();
    for (const [x, y] of points) context.lineTo(x * this.#k, y * this.#k);
  }

  polygon(context, points, colour) {
    this.#trace(context, points);
    context.fillStyle = colour;
    context.fill();
  }

  line(context, points, colour, width) {
    this.#trace(context, [points[0], ...points]);
    context.strokeStyle = colour;
    context.lineWidth = width * this.#k;
    context.lineCap = context.lineJoin = "round";
    context.stroke();
  }

  text(context, x, y, text, size, colour, width, align) {
    const k = this.#k;
    context.font = `${size * k}px Nunito, sans-serif`;
    context.textAlign = ["left", "center", "right"][align * 2];
    context.fillStyle = colour;
    context.fillText(text, x * k, round((y + size * HALF_CAPITAL) * k), width * k + 2);
  }

  /** Most shapes are stamps. Picking fields by number spares each of them an iterator. */
  #stamp(context, { 1: x, 2: y, 3: serial, 4: scale, 5: opacity, 6: angle, 7: squash }) {
    const image = this.#imageOf(serial);
    if (scale <= 0 || opacity <= 0) return;
    const left = x * this.#k;
    const top = y * this.#k;
    if (opacity < 1) context.globalAlpha = opacity;
    if (scale === 1 && squash === 1 && !angle) context.drawImage(image, round(left), round(top));
    else {
      const { width, height } = image;
      const w = width * scale * squash;
      const h = (height * scale) / squash;
      if (angle) {
        context.translate(left + width / 2, top + height / 2);
        context.rotate((angle * PI) / 180);
        context.drawImage(image, -w / 2, -h / 2, w, h);
        context.resetTransform();
      } else context.drawImage(image, left + (width - w) / 2, top + (height - h) / 2, w, h);
    }
    if (opacity < 1) context.globalAlpha = 1;
  }

  particles(context, points, serial, opacity) {
    const image = this.#imageOf(serial);
    const [dx, dy] = [image.width / 2, image.height / 2];
    context.globalAlpha = max(0, min(1, opacity));
    for (const [x, y] of points) {
      context.drawImage(image, round(x * this.#k - dx), round(y * this.#k - dy));
    }
    context.globalAlpha = 1;
  }

  /** The pixels along one side of a picture's image. */
  #side(length) {
    return max(1, ceil(length * this.#k - 0.01));
  }

  #imageOf(serial) {
    return this.#images.get(serial) ?? this.#render(serial);
  }

  #render(serial) {
    const { w, h, shapes } = this.#pictures.get(serial);
    const [width, height] = [this.#side(w), this.#side(h)];
    const easel = this.#easels.pop() ?? new OffscreenCanvas(width, height).getContext("2d");
    if (easel.canvas.width !== width) easel.canvas.width = width;
    if (easel.canvas.height !== height) easel.canvas.height = height;
    this.draw(easel, shapes);
    const image = easel.canvas.transferToImageBitmap();
    this.#easels.push(easel);
    this.#largest = max(this.#largest, width * height);
    if (this.#keptPixels > MOST_KEPT_PIXELS + 2 * this.#largest) this.forgetImages();
    this.#keptPixels += width * height;
    this.#images.set(serial, image);
    return image;
  }
}
