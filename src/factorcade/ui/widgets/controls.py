"""Buttons, and the small controls that are made of them."""

from collections.abc import Sequence
from typing import NamedTuple

from factorcade.i18n import tr
from factorcade.ui.draw import typeset
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.page import GAP, RADIUS, TARGET, Action, Page
from factorcade.ui.draw.shapes import LEFT
from factorcade.ui.draw.theme import mix
from factorcade.ui.view import Control
from factorcade.ui.widgets.readouts import reading


class Button(NamedTuple):
    """What a button says and does. Its `id` is unique on its screen."""

    id: str
    label: str
    action: Action = lambda: None
    icon: str = ""
    caption: str | None = None
    """What is written on it, if not its label."""
    primary: bool = False
    enabled: bool = True
    selected: bool | None = None
    explain: Action | None = None
    """What a press does while it is not enabled: it tells the player why."""


def pressable(page: Page, rect: Rect, button: Button, fill: str = "") -> str:
    """Draw a button without its caption, and return the colour in which to draw on it."""
    theme = page.theme
    page.offer(
        Control(button.id, button.label, rect, "button", button.enabled, button.selected),
        button.action,
    )
    if button.explain and not button.enabled:
        page.actions[button.id] = button.explain
    lit = button.enabled and (button.primary or button.selected) and not fill
    ink = theme.on_accent if lit else theme.text if button.enabled else theme.muted
    colour = theme.accent if lit else fill or theme.button
    if not button.enabled:
        page.box(rect, theme.button, stroke=1.5)
    else:
        touched = (button.id == page.cursor.hover) + (button.id == page.cursor.pressed)
        page.box(rect, mix(colour, theme.text, 0.07 * touched))
        if theme.outline and not lit:
            page.box(rect, theme.text, stroke=theme.outline)
    if fill and button.selected:
        page.box(rect, theme.accent, stroke=3)
    focus_ring(page, rect, button.id)
    return ink


def focus_ring(page: Page, rect: Rect, control_id: str) -> None:
    """Draw a ring round a control, if it has the focus and keys are in use."""
    if page.shows_focus(control_id):
        page.box(rect.inset(-4), page.theme.text, RADIUS + 4, stroke=2.5)


def draw_button(page: Page, rect: Rect, button: Button) -> None:
    """Draw a button, with its icon and as much of its caption as there is room for."""
    ink = pressable(page, rect, button)
    caption = button.label if button.caption is None else button.caption
    inner = rect.inset(GAP, 3)
    size = 18 if page.spacious else 16
    beside = typeset.width_of(caption, size) + 30
    if not button.icon:
        page.write(caption, inner, size, ink)
    elif caption and beside <= inner.w and rect.h < 56:
        picture, text = inner.centred(beside + 1, inner.h).cut_left(24, 6)
        page.icon(button.icon, picture, 22, ink)
        page.write(caption, text, size, ink, LEFT)
    elif caption and rect.h >= 56:
        text, picture = rect.centred(rect.w - 4, 48).cut_bottom(18)
        page.icon(button.icon, picture, 26, ink)
        page.write(caption, text, 13, ink)
    else:
        page.icon(button.icon, rect, 24, ink)


def draw_buttons(page: Page, rects: Sequence[Rect], buttons: Sequence[Button]) -> None:
    """Draw a button in each rectangle."""
    for rect, button in zip(rects, buttons, strict=False):
        draw_button(page, rect, button)


def stepper(page: Page, rect: Rect, name: str, value: str, less: Button, more: Button) -> None:
    """Draw a value between two buttons that change it."""
    page.box(rect, page.theme.panel)
    width = max(TARGET, min(rect.h + 8, rect.w / 4))
    left, rest = rect.cut_left(width)
    right, middle = rest.cut_right(width)
    draw_button(page, left, less)
    reading(page, middle, name, value, 19)
    draw_button(page, right, more)


def back_button(action: Action) -> Button:
    """Return the small button that goes back."""
    return Button("back", tr("Back"), action, "back", "")


def header(page: Page, title: str, back: Action, *extras: Button, width: float = 860) -> Rect:
    """Draw the top bar of a page that is not a game, and return the space under it."""
    bar, body = page.area.centred(min(page.area.w, width), page.area.h).cut_top(TARGET, 8)
    corner, bar = bar.cut_left(TARGET, 12)
    draw_button(page, corner, back_button(back))
    places = []
    for _ in extras:
        place, bar = bar.cut_right(TARGET, GAP)
        places.append(place)
    page.label(title, bar, 28 if page.spacious else 22, align=LEFT, role="heading")
    draw_buttons(page, places[::-1], extras)
    return body
