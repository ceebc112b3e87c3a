"""Pages of headings, choices and lists."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from factorcade.i18n import tr
from factorcade.ui import widgets
from factorcade.ui.draw import typeset
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.page import GAP, TARGET, Action, Page
from factorcade.ui.draw.shapes import LEFT, RIGHT, Shape
from factorcade.ui.screen import Screen
from factorcade.ui.widgets import Button
from factorcade.ui.widgets.field import Field
from factorcade.ui.widgets.flow import ROW, Flow, height_of, scrolling

T = TypeVar("T")


class ScrollingScreen(Screen):
    """A screen with a title, a way back, and contents that `fill` lays out."""

    width: float = 720

    def draw(self, page: Page) -> None:
        """Draw the top bar, the contents under it, and any main button under those."""
        body = widgets.header(page, self.title, self.back, *self.corner_buttons(), width=self.width)
        if button := self.main_button():
            foot, body = body.cut_bottom(ROW, GAP)
        with scrolling(page, body) as flow:
            self.fill(flow)
        if button:
            widgets.draw_button(page, foot.centred(min(foot.w, 480), ROW), button)

    def corner_buttons(self) -> Sequence[Button]:
        """Return the small buttons at the end of the top bar."""
        return ()

    def main_button(self) -> Button | None:
        """Return a button that stays in view, however far the contents are scrolled."""
        return None

    def fill(self, flow: Flow) -> None:
        """Lay out the contents."""
        raise NotImplementedError


def choice(
    flow: Flow, name: str, options: Mapping[T, str], chosen: T, choose: Callable[[T], object]
) -> None:
    """Lay out a button for each option, with the chosen one lit."""
    buttons = [
        Button(f"{name} {value}", label, partial(choose, value), selected=value == chosen)
        for value, label in options.items()
    ]
    widest = max(typeset.width_of(label, 15) for label in options.values())
    flow.buttons(buttons, min(150, widest + 2 * GAP))


def stepper(
    flow: Flow,
    control_id: str,
    name: str,
    values: Sequence[T],
    value: T,
    choose: Callable[[T], object],
    show: Callable[[T], str] = str,
) -> None:
    """Lay out a value with buttons that step through `values`. `show` gives a value's text."""

    def step(sign: str, label: str, icon: str, place: int) -> Button:
        return Button(
            control_id + sign,
            label,
            lambda: choose(values[place]),
            icon,
            "",
            enabled=0 <= place < len(values),
        )

    here = values.index(value)
    less = step("-", tr("{name}: less", name=name), "minus", here - 1)
    more = step("+", tr("{name}: more", name=name), "plus", here + 1)
    widgets.stepper(flow.page, flow.take(ROW + 4), name, show(value), less, more)


def switch(flow: Flow, control_id: str, name: str, detail: str, on: bool, flip: Action) -> None:
    """Lay out a row that switches something on or off."""
    page = flow.page
    rect = row(flow, Button(control_id, name, flip, selected=on), detail, 56)
    track = rect.centred(48, 28)
    page.box(track, page.theme.accent if on else page.theme.edge, 14)
    knob = track.inset(3).cut_right(22)[0] if on else track.inset(3).cut_left(22)[0]
    page.box(knob, page.theme.panel, 11)
    if on:
        page.icon("tick", knob, 15, page.theme.text)


def row(
    flow: Flow,
    button: Button,
    detail: str = "",
    end_width: float = 0,
    extra: Button | None = None,
    picture: Callable[[Rect], Shape] | None = None,
) -> Rect:
    """Lay out a row of a list, and return the room at its end.

    A small `extra` button comes after it, and `picture` gives a shape for a square at its start.
    """
    page = flow.page
    scale, (size, small) = page.surface.text_scale, (18, 15) if page.spacious else (16, 13)
    title = button.caption or button.label
    width = flow.w - 24 - (end_width and end_width + GAP) - (TARGET + 4 + GAP if extra else 0)
    width -= ROW + GAP if picture else 0
    heights = (
        height_of(title, size * scale, width),
        height_of(detail, small * scale, width) if detail else 0,
    )
    rect = flow.take(max(ROW + 10 if picture else ROW, sum(heights) + 20))
    beside, rect = rect.cut_right(TARGET + 4, GAP) if extra else (rect, rect)
    label = tr("{name}. {detail}", name=button.label, detail=detail) if detail else button.label
    face, ink = widgets.pressable(page, rect, button._replace(label=label), page.theme.panel)
    end, text = face.inset(12, 2).cut_right(end_width, GAP if end_width else 0)
    if page.shows(rect):
        if picture:
            square, text = text.cut_left(ROW, GAP)
            page.add(picture(square))
        name, under = text.centred(text.w + 0.01, sum(heights)).cut_top(heights[0])
        page.write(title, name, size, ink, LEFT)
        page.write(detail, under, small, page.theme.muted, LEFT)
    if extra:
        widgets.draw_button(page, beside, extra)
    return end


def tick_boxes(flow: Flow, boxes: Sequence[tuple[Button, str]], least_width: float = 290) -> None:
    """Lay out things to tick, in as many columns as fit. Each button comes with a detail."""
    page, theme = flow.page, flow.page.theme
    height = ROW + (26 * page.surface.text_scale if any(detail for _, detail in boxes) else 0)
    cells = flow.cells(len(boxes), flow.columns_of(least_width, 6), height)
    for cell, (button, detail) in zip(cells, boxes, strict=True):
        label = tr("{name}. {detail}", name=button.label, detail=detail) if detail else button.label
        face, ink = widgets.pressable(page, cell, button._replace(label=label), theme.panel)
        if not page.shows(cell):
            continue
        corner, words = face.inset(10, 2).cut_left(24, 10)
        square = corner.centred(24, 24)
        if button.selected:
            page.box(square, theme.accent, 6)
            page.icon("tick", square, 18, theme.on_accent)
        elif button.enabled:
            page.box(square, theme.muted, 6, stroke=2)
        name, under = words.cut_top(words.h * 0.46 if detail else words.h)
        page.write(button.label, name, 16, ink, LEFT)
        page.write(detail, under, 13, theme.muted, LEFT)


def figure_row(
    flow: Flow, button: Button, detail: str, figure: str, extra: Button | None = None
) -> None:
    """Lay out a row of a list, with a score or the like at its end."""
    width = min(flow.w * 0.36, typeset.width_of(figure, 20 * flow.page.surface.text_scale) + 4)
    spoken = tr("{name}: {value}", name=button.label, value=figure)
    end = row(flow, button._replace(label=spoken, caption=button.label), detail, width, extra)
    flow.page.write(figure, end, 20, flow.page.theme.gold, RIGHT)


def entry(flow: Flow, field: Field, example: str = "", height: float = ROW) -> None:
    """Lay out a text field under its label."""
    flow.heading(field.label)
    field.draw(flow.page, flow.take(height, 10), example)


def problem(flow: Flow, text: str) -> None:
    """Lay out a warning, unless it is empty."""
    if text:
        flow.paragraph(text, flow.page.theme.gold)
