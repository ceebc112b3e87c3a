"""Buttons, and the small controls that are made of them."""

from collections.abc import Sequence
from typing import NamedTuple

from factorcade.i18n import tr
from factorcade.ui.draw import typeset
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.layout_cache import cached_layout
from factorcade.ui.draw.page import GAP, RADIUS, TARGET, Action, Page
from factorcade.ui.draw.shapes import LEFT
from factorcade.ui.draw.theme import INK, STAR, mix, shade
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


class Face(NamedTuple):
    """The top of a button: where to draw on it, and in which colour."""

    rect: Rect
    ink: str


class _Look(NamedTuple):
    """All that decides how a button without its caption is drawn."""

    colour: str
    ink: str
    enabled: bool
    pressed: bool
    ringed: bool
    focused: bool


def _offer(page: Page, rect: Rect, button: Button, fill: str = "", ink: str = "") -> _Look:
    """Add a button's control to the page, and return how the button looks now."""
    theme, cursor = page.theme, page.cursor
    control = Control(button.id, button.label, rect, "button", button.enabled, button.selected)
    page.offer(control, button.action)
    if not button.enabled:
        if button.explain:
            page.actions[button.id] = button.explain
        colour, ink = mix(theme.panel, theme.background, 0.5), theme.muted
    elif fill:
        colour, ink = fill, ink or theme.text
    elif button.primary:
        colour, ink = STAR, INK
    elif button.selected:
        colour, ink = theme.accent, theme.on_accent
    else:
        colour, ink = theme.button, theme.text
    if button.enabled and button.id == cursor.hover:
        colour = mix(colour, theme.text, 0.05)
    pressed, ringed = button.id == cursor.pressed, bool(fill and button.selected)
    return _Look(colour, ink, button.enabled, pressed, ringed, page.shows_focus(button.id))


def _radius(rect: Rect) -> float:
    return min(26, max(RADIUS, min(rect.w, rect.h) / 7))


def _draw_body(page: Page, rect: Rect, look: _Look) -> Rect:
    """Draw a button's lower edge and its face, which sinks while it is pressed. Return the face."""
    theme, radius = page.theme, _radius(rect)
    depth = 7 if min(rect.w, rect.h) > 140 else 4
    face = rect._replace(h=rect.h - depth)
    if look.enabled:
        face = face.moved(0, depth - 1) if look.pressed else face
        edge = shade(look.colour) if theme.scenery != "day" else mix(look.colour, theme.muted, 0.3)
        page.box(rect.cut_bottom(min(face.h, 2 * radius + depth))[0], edge, radius)
        page.box(face, look.colour, radius)
        if theme.outline:
            page.box(face, theme.text, radius, theme.outline)
    else:
        face = face.moved(0, depth / 2)
        page.box(face, look.colour, radius)
        page.box(face, theme.edge if theme.outline else theme.button, radius, 1.5)
    if look.ringed:
        page.box(face, theme.accent, radius, 3)
    if look.focused:
        _draw_ring(page, rect)
    return face


def pressable(page: Page, rect: Rect, button: Button, fill: str = "", ink: str = "") -> Face:
    """Draw a button without its caption, and return its face. A `fill` may come with its `ink`."""
    look = _offer(page, rect, button, fill, ink)
    return Face(_draw_body(page, rect, look), look.ink)


def focus_ring(page: Page, rect: Rect, control_id: str) -> None:
    """Draw a ring round a control, if it has the focus and keys are in use."""
    if page.shows_focus(control_id):
        _draw_ring(page, rect)


def _draw_ring(page: Page, rect: Rect) -> None:
    page.box(rect.inset(-4), page.theme.text, _radius(rect) + 4, stroke=2.5)


def draw_button(page: Page, rect: Rect, button: Button) -> None:
    """Draw a button, with its icon and as much of its caption as there is room for."""
    caption = button.label if button.caption is None else button.caption
    _draw_captioned(page, rect, _offer(page, rect, button), button.icon, caption)


@cached_layout
def _draw_captioned(page: Page, rect: Rect, look: _Look, icon: str, caption: str) -> None:
    face, ink = _draw_body(page, rect, look), look.ink
    inner = face.inset(GAP, 1)
    size = 16 if not page.spacious else 22 if rect.h >= 60 and rect.w > 200 else 18
    beside = typeset.width_of(caption, size) + 30
    if not icon:
        has_margin = typeset.fits_whole(caption, inner.w, inner.h)
        page.write(caption, inner if has_margin else face.inset(1), size, ink)
    elif caption and beside <= inner.w and (rect.h < 56 or rect.w > 2 * rect.h):
        picture, text = inner.centred(beside + 1, inner.h).cut_left(24, 6)
        page.icon(icon, picture, 22, ink)
        page.write(caption, text, size, ink, LEFT)
    elif caption and rect.h > TARGET and typeset.fits_whole(caption, rect.w - 2, 0):
        tall = rect.h >= 56
        text, picture = face.centred(rect.w - 2, 48 if tall else 39).cut_bottom(18 if tall else 15)
        page.icon(icon, picture, 26 if tall else 21, ink)
        page.write(caption, text, 14 if tall else 12, ink)
    elif caption and rect.w > 2 * rect.h and typeset.fits_whole(caption, inner.w, inner.h):
        page.write(caption, inner, size, ink)  # The words say more than the icon would.
    else:
        page.icon(icon, face, 24, ink)


def draw_buttons(page: Page, rects: Sequence[Rect], buttons: Sequence[Button]) -> None:
    """Draw a button in each rectangle."""
    for rect, button in zip(rects, buttons, strict=False):
        draw_button(page, rect, button)


def stepper(page: Page, rect: Rect, name: str, value: str, less: Button, more: Button) -> None:
    """Draw a value between two buttons that change it."""
    page.box(rect.inset(2), page.theme.panel)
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
