"""The labelled figures beside a board, such as the score."""

from typing import Any, NamedTuple

from factorcade.i18n import format_score, tr
from factorcade.play.animation import Scene
from factorcade.ui import widgets
from factorcade.ui.draw import typeset
from factorcade.ui.draw.easing import during
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.layout_cache import cached_layout
from factorcade.ui.draw.page import Page

_COUNTING_STEPS = 4


class Reading(NamedTuple):
    """One figure."""

    name: str
    value: str
    counting: str = ""
    """What shows while it is still counting up to its value. A screen reader gets the value."""
    part: float | None = None
    """How much of a goal it is, for a bar under it."""
    short_name: str = ""
    """What shows where there is no room for the name."""


def score_reading(scene: Scene[Any], before: int, after: int) -> Reading:
    """Return the score, which counts up during the last part of the step that earned it."""
    steps = (
        _COUNTING_STEPS
        if scene.skip_highlights
        else int(during(scene.progress, 0.55, 0.95) * _COUNTING_STEPS)
    )
    so_far = before + (after - before) * steps // _COUNTING_STEPS
    return Reading(tr("Score"), format_score(after), format_score(so_far) if so_far < after else "")


@cached_layout
def draw_reading(page: Page, rect: Rect, reading: Reading, large: bool, is_first: bool) -> None:
    """Draw a figure: on the sky if it is `large`, and otherwise on a panel."""
    name, value, counting, part, short_name = reading
    theme, inner = page.theme, rect
    if not large:
        page.box(rect, theme.panel)
    if part is not None:
        bar, inner = rect.inset(0, 2).cut_bottom(8 if large else 4)
        widgets.meter(page, bar.centred(min(150, bar.w - 20), bar.h), part)
    size = (46 if is_first or rect.w < 150 else 32) if large else 26 if rect.h >= 60 else 20
    page.add(typeset.digits_preload(int(size * page.surface.text_scale)))
    widgets.write_reading(
        page,
        inner,
        name if typeset.fits_whole(name, inner.w - 4, 0) else short_name or name,
        counting or value,
        size,
        theme.gold if is_first and theme.scenery != "day" else "",
    )
    page.describe(tr("{name}: {value}", name=name, value=value), rect)
