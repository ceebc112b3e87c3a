"""Pictures of how a player stands with a skill, and of progress over time."""

from collections.abc import Sequence
from datetime import date

from factorcade.i18n import format_date, format_percent
from factorcade.learn.mastery import ChanceCount, Verdict
from factorcade.learn.mastery_text import describe_count, describe_days, describe_skill
from factorcade.ui import widgets
from factorcade.ui.draw.characters import Mood, character
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.page import Page
from factorcade.ui.draw.shapes import LEFT, RIGHT, Line, circle
from factorcade.ui.widgets.flow import Flow


def draw_skills(flow: Flow, skills: Sequence[tuple[str, ChanceCount, int]]) -> None:
    """Lay out each skill's name, verdict and bar. One with a prime has that character too."""
    columns = flow.columns_of(400, 2)
    cells = flow.cells(len(skills), columns, 48, 2)
    for cell, skill in zip(cells, skills, strict=True):
        _draw_skill(flow.page, cell.cut_right(28 if columns > 1 else 0)[1], *skill)


def _draw_skill(page: Page, rect: Rect, name: str, count: ChanceCount, prime: int) -> None:
    theme = page.theme
    page.describe(describe_skill(name, count), rect)
    if not page.shows(rect):
        return
    is_unseen = count.verdict is Verdict.UNSEEN
    if prime:
        face, rect = rect.cut_left(46, 12)
        mood = Mood.ASLEEP if is_unseen else Mood.SULKING if count.is_weak else Mood.AWAKE
        page.add(character(prime, face, mood))
    words, bar = rect.cut_top(28)
    verdict, title = words.cut_right(min(240, words.w * 0.56), 4)
    page.write(name, title, 17, align=LEFT)
    page.write(
        describe_count(count), verdict, 15, theme.gold if count.is_weak else theme.muted, RIGHT
    )
    part = 0 if is_unseen else count.percent / 100
    widgets.meter(page, bar.cut_top(10)[0], part, theme.gold if count.is_weak else theme.accent)


def draw_days(page: Page, rect: Rect, days: dict[date, ChanceCount]) -> None:
    """Draw the share of chances taken on each day, as a line."""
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
