"""Accuracy, best chain and pace as three tiles, each with a line through the latest games."""

from collections.abc import Callable

from factorcade.i18n import format_percent, format_score, tr
from factorcade.learn.trends import Series, Trends, usual_before
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.page import GAP, Page
from factorcade.ui.draw.shapes import Line, circle

TILE_HEIGHT = 66


def draw_trends(page: Page, rect: Rect, trends: Trends, ground: str) -> None:
    """Draw the latest game's figures, on tiles of a colour."""
    accuracy, chain, pace = rect.split(3, gap=GAP)
    _draw_tile(page, accuracy, tr("Accuracy"), trends.accuracy, format_percent, ground)
    _draw_tile(page, chain, tr("Best chain"), trends.best_chain, format_score, ground)
    _draw_tile(page, pace, tr("Pieces a minute"), trends.pace, format_score, ground)


def _draw_tile(
    page: Page, rect: Rect, name: str, series: Series, show: Callable[[int], str], ground: str
) -> None:
    latest, usual, theme = series[-1], usual_before(series), page.theme
    value = format_score(None) if latest is None else show(latest)
    known = [each for each in series if each is not None]
    page.box(rect, ground)
    title, under = rect.inset(4, 3).cut_top(18)
    page.write(name, title, 15 if page.spacious else 12, theme.muted)
    if len(known) > 1:
        line, under = under.cut_bottom(under.h * 0.36)
        _draw_line(page, line.inset(min(24, line.w * 0.12), 3), known)
    told = tr("{name}: {value}", name=name, value=value)
    if latest is not None and usual is not None and latest != usual:
        arrow, under = under.centred(min(under.w, 100), under.h).cut_right(18)
        is_up = latest > usual
        page.icon("up" if is_up else "down", arrow, 16, theme.accent if is_up else theme.muted)
        if is_up:
            told = tr("{figure}, up from an average of {usual}", figure=told, usual=show(usual))
        else:
            told = tr("{figure}, down from an average of {usual}", figure=told, usual=show(usual))
    page.write(value, under, 22)
    page.describe(told, rect)


def _draw_line(page: Page, rect: Rect, values: list[int]) -> None:
    lowest, spread = min(values), max(values) - min(values)
    points = [
        (
            rect.x + rect.w * place / (len(values) - 1),
            rect.bottom - rect.h * ((value - lowest) / spread if spread else 0.5),
        )
        for place, value in enumerate(values)
    ]
    page.add(Line(tuple(points), page.theme.accent, 2), circle(*points[-1], 3, page.theme.text))
