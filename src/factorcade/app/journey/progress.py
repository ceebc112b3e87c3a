"""Pictures of mastery by factor, and of progress over time."""

from datetime import date

from factorcade.core.messages import any_of
from factorcade.games.registry import GAMES
from factorcade.i18n import format_date, format_percent, tr
from factorcade.learn.mastery import ChanceCount, describe_days, describe_factor
from factorcade.ui import widgets
from factorcade.ui.draw.characters import Mood, character
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.page import Page
from factorcade.ui.draw.shapes import LEFT, RIGHT, Line, circle
from factorcade.ui.widgets.flow import Flow


def draw_progress(
    flow: Flow, factors: dict[int, ChanceCount], days: dict[date, ChanceCount]
) -> None:
    """Lay out a bar for each factor, and a chart of the latest days."""
    flow.heading(tr("Your factors"))
    if factors:
        flow.paragraph(tr("How often you took a chance to divide by each prime."))
    else:
        games = any_of([game.title for game in GAMES.values() if game.planner])
        flow.paragraph(tr("Play {games}, and your factors show here.", games=games))
    for prime, count in factors.items():
        _draw_factor(flow.page, flow.take(46, 4), prime, count)
    if days:
        flow.heading(tr("Day by day"))
        _draw_days(flow.page, flow.take(190), days)


def _draw_factor(page: Page, rect: Rect, prime: int, count: ChanceCount) -> None:
    page.describe(describe_factor(prime, count), rect)
    face, rest = rect.cut_left(46, 12)
    figures, bar = rest.cut_right(124, 8)
    page.add(character(prime, face, Mood.SULKING if count.is_weak else Mood.AWAKE))
    colour = page.theme.gold if count.is_weak else page.theme.accent
    widgets.meter(page, bar.centred(bar.w, 14), count.percent / 100, colour)
    text = tr("{taken} of {chances}", taken=count.taken, chances=count.chances)
    if count.is_weak:
        text = tr("{taken} of {chances}: practise", taken=count.taken, chances=count.chances)
    page.write(text, figures, 15, page.theme.gold if count.is_weak else page.theme.muted, LEFT)


def _draw_days(page: Page, rect: Rect, days: dict[date, ChanceCount]) -> None:
    theme = page.theme
    page.box(rect, theme.panel)
    page.describe(describe_days(days), rect)
    dates, rest = rect.inset(14, 16).cut_bottom(16, 12)
    scale, plot = rest.cut_left(40, 14)
    for percent in (0, 50, 100):
        y = plot.bottom - plot.h * percent / 100
        page.box(Rect(plot.x, y, plot.w, 1), theme.edge, 0)
        page.write(
            format_percent(percent), Rect(scale.x, y - 8, scale.w, 16), 13, theme.muted, RIGHT
        )
    step = plot.w / max(1, len(days) - 1)
    points = [
        (plot.x + place * step, plot.bottom - plot.h * s.percent / 100)
        for place, s in enumerate(days.values())
    ]
    if len(points) > 1:
        page.add(Line(tuple(points), theme.accent, 3))
    page.add(*(circle(x, y, 5, theme.accent) for x, y in points))
    first, last = dates.cut_right(plot.w)[0].split(2)
    page.write(format_date(min(days)), first, 13, theme.muted, LEFT)
    if len(days) > 1:
        page.write(format_date(max(days)), last, 13, theme.muted, RIGHT)
