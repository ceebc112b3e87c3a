"""Finds text that is cut off, overlapping or faint, and controls that are out of reach."""

from functools import cache
from itertools import combinations

from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.page import TARGET
from factorcade.ui.draw.shapes import Box, Clip, Gradient, Polygon, Stamp, Text
from factorcade.ui.draw.theme import mix


@cache
def luminance(colour):
    linear = [
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4
        for c in (byte / 255 for byte in bytes.fromhex(colour[1:]))
    ]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(first, second):
    dark, light = sorted(map(luminance, (first, second)))
    return (light + 0.05) / (dark + 0.05)


def flattened(shapes, dx=0, dy=0, nested=False):
    """Fills as boxes, and texts with whether each is part of a picture."""
    for shape in shapes:
        if isinstance(shape, Stamp) and shape.opacity == shape.scale == 1:
            yield from flattened(shape.picture.shapes, dx + shape.x, dy + shape.y, nested=True)
        elif isinstance(shape, Gradient):
            for band, rect in enumerate(
                Rect(dx + shape.x, dy + shape.y, shape.w, shape.h).split(1, 4)
            ):
                yield Box(*rect, mix(shape.top, shape.bottom, band / 3)), nested
        elif isinstance(shape, Polygon):
            xs, ys = zip(*shape.points, strict=True)
            yield (
                Box(dx + min(xs), dy + min(ys), max(xs) - min(xs), max(ys) - min(ys), shape.colour),
                nested,
            )
        elif isinstance(shape, Text) or (isinstance(shape, Box) and not shape.stroke):
            yield shape._replace(x=shape.x + dx, y=shape.y + dy), nested
        elif isinstance(shape, Clip):
            yield shape, nested


def overlap(a, b):
    return min(a.bottom, b.bottom) - max(a.y, b.y) > 1 and min(a.right, b.right) - max(a.x, b.x) > 1


def within(rect, whole):
    return whole.inset(-1).contains(rect.x, rect.y) and whole.inset(-1).contains(
        rect.right, rect.bottom
    )


def faults(view, size):
    whole = Rect(0, 0, size[0] / view.zoom, size[1] / view.zoom)
    fills, texts, clip = [], [], None
    for shape, nested in flattened(view.shapes):
        if isinstance(shape, Clip):
            clip = shape.rect
        elif isinstance(shape, Box):
            fills.append((shape, cover := Rect(*shape[:4]), clip))
            # What a dialog, a message or a badge covers is not there to be read.
            top, bottom = cover.y, cover.bottom
            texts = [
                entry
                for entry in texts
                if not top - entry[1].h < entry[1].y < bottom  # Settles most of them quickly.
                or not overlap(entry[1], cover)
                or (clip and not overlap(entry[1], clip))
            ]
        else:
            left = shape.x - shape.width * shape.align
            rect = Rect(left, shape.y - shape.size * 0.45, shape.width, shape.size * 0.9)
            if clip and not (clip.y <= rect.y and rect.bottom <= clip.bottom):
                continue
            ground, centre = view.background, rect.centre
            for box, area, box_clip in fills:
                if area.contains(*centre) and (not box_clip or box_clip.contains(*centre)):
                    ground = mix(ground, box.colour, box.opacity)
            texts.append((shape, rect, ground, nested))
    for shape, rect, ground, _ in texts:
        if shape.text.endswith("…") and not shape.text.endswith(" …"):
            yield f"{shape.text!r} is cut off"
        if not within(rect, whole):
            yield f"{shape.text!r} is off the screen"
        if contrast(shape.colour, ground) < 4.5:
            yield f"{shape.text!r} is {shape.colour} on {ground}"
    for first, second in combinations([entry for entry in texts if not entry[3]], 2):
        if overlap(first[1], second[1]):
            yield f"{first[0].text!r} overlaps {second[0].text!r}"
    pressed = [c for c in view.controls if c.direct and c.role not in ("text", "heading")]
    for control in pressed:
        if not within(control.rect._replace(y=0, h=1) if control.scrolls else control.rect, whole):
            yield f"{control.id} is off the screen"
        if min(control.rect.w, control.rect.h) < TARGET - 0.5:
            yield f"{control.id} is too small for a finger"
    for first, second in combinations(pressed, 2):
        if first.scrolls == second.scrolls and overlap(first.rect, second.rect):
            yield f"{first.id} overlaps {second.id}"
