"""Shapes as SVG, for the pictures that the page shows before Python has started."""

from collections.abc import Iterable
from html import escape

from factorcade.ui.draw.geometry import Point
from factorcade.ui.draw.shapes import (
    CENTRE,
    LEFT,
    RIGHT,
    Box,
    Gradient,
    Line,
    Particles,
    Picture,
    Polygon,
    Shape,
    Stamp,
    Text,
)
from factorcade.ui.draw.typeset import HALF_CAPITAL

_ANCHORS = {LEFT: "start", CENTRE: "middle", RIGHT: "end"}


def svg_of(picture: Picture, fills_its_box: bool = False) -> str:
    """Return a picture as an element of the page. Glows and clips are left out."""
    fit = "xMidYMax slice" if fills_its_box else "xMidYMid"
    box = f"0 0 {picture.w:g} {picture.h:g}"
    return _tag(
        "svg", _all(picture.shapes), viewBox=box, preserveAspectRatio=fit, aria_hidden="true"
    )


def _tag(name: str, inside: str = "", **attributes: float | str | None) -> str:
    written = "".join(
        f' {key.replace("_", "-")}="{value if isinstance(value, str) else _number(value)}"'
        for key, value in attributes.items()
        if value is not None
    )
    return f"<{name}{written}>{inside}</{name}>" if inside else f"<{name}{written}/>"


def _number(value: float) -> str:
    return f"{round(value, 2):g}"


def _points(points: Iterable[Point]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in points)


def _all(shapes: Iterable[Shape]) -> str:
    return "".join(map(_element, shapes))


def _element(shape: Shape) -> str:
    match shape:
        case Box():
            return _box(shape)
        case Gradient(x, y, w, h, top, bottom, radius):
            name = f"from-{top[1:]}-to-{bottom[1:]}"
            stops = _tag("stop", stop_color=top) + _tag("stop", offset=1, stop_color=bottom)
            gradient = _tag("linearGradient", stops, id=name, x2=0, y2=1)
            return gradient + _box(Box(x, y, w, h, f"url(#{name})", radius))
        case Polygon(points, colour):
            return _tag("polygon", points=_points(points), fill=colour)
        case Line(points, colour, width):
            ends = {"stroke_linecap": "round", "stroke_linejoin": "round"}
            line = _points(points)
            return _tag(
                "polyline", points=line, fill="none", stroke=colour, stroke_width=width, **ends
            )
        case Text(x, y, text, size, colour, _, align):
            baseline, anchor = y + size * HALF_CAPITAL, _ANCHORS[align]
            return _tag(
                "text",
                escape(text),
                x=x,
                y=baseline,
                font_size=size,
                fill=colour,
                text_anchor=anchor,
            )
        case Stamp() if shape.opacity > 0:
            return _stamp(shape)
        case Particles(points, picture, opacity):
            corners = [(x - picture.w / 2, y - picture.h / 2) for x, y in points]
            return _all(Stamp(x, y, picture, opacity=opacity) for x, y in corners)
    return ""


def _box(box: Box) -> str:
    inset = box.stroke / 2
    return _tag(
        "rect",
        x=box.x + inset,
        y=box.y + inset,
        width=box.w - box.stroke,
        height=box.h - box.stroke,
        rx=max(0, min(box.radius, box.w / 2, box.h / 2) - inset) or None,
        fill="none" if box.stroke else box.colour,
        stroke=box.colour if box.stroke else None,
        stroke_width=box.stroke or None,
        opacity=box.opacity if box.opacity < 1 else None,
    )


def _stamp(stamp: Stamp) -> str:
    transform = f"translate({_number(stamp.x)} {_number(stamp.y)})"
    if (stamp.scale, stamp.angle, stamp.squash) != (1, 0, 1):
        x, y = stamp.picture.w / 2, stamp.picture.h / 2
        scale = f"scale({stamp.scale * stamp.squash:g} {stamp.scale / stamp.squash:g})"
        transform += f"translate({x:g} {y:g})rotate({stamp.angle:g}){scale}translate({-x:g} {-y:g})"
    opacity = stamp.opacity if stamp.opacity < 1 else None
    return _tag("g", _all(stamp.picture.shapes), transform=transform, opacity=opacity)
