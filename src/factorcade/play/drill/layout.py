"""Where the parts of a drill's screen go."""

from typing import NamedTuple

from factorcade.play.geometry import BoardGeometry, fit_board
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.page import GAP, TARGET, Page

_WIDEST_SIDE, _LARGEST_CELL = 320, 116


class DrillLayout(NamedTuple):
    """The rectangles of the screen."""

    board: BoardGeometry
    back: Rect
    corner: Rect
    """For Skip or Help."""
    title: Rect
    parts: Rect
    """For Watch, Try and Prove."""
    goal: Rect
    tokens: Rect
    """For the row of marks that fill up, one with each right drop."""
    stars: Rect
    speech: Rect
    guide: Rect | None
    """For the character who speaks, if there is room."""
    steering: list[Rect]
    hint: Rect
    main: Rect


def arrange(page: Page, area: Rect, size: tuple[int, int], steering: int) -> DrillLayout:
    """Lay out an area for a board of `size` columns and rows, and some buttons that steer."""
    return (_landscape if area.w >= area.h * 1.15 else _portrait)(page, area, size, steering)


def _landscape(page: Page, area: Rect, size: tuple[int, int], steering: int) -> DrillLayout:
    large = page.spacious
    gap, row = (28, 64) if large else (12, TARGET + 2)
    room = area.centred(area.w - 2 * (gap + (230 if large else 172)), area.h)
    board = fit_board(page, room.inset(0, 6 if large else 0), size, _LARGEST_CELL)
    side = min(_WIDEST_SIDE, (area.w - board.rect.w) / 2 - gap)
    talk = Rect(board.x - gap - side, area.y, side, area.h)
    panel = Rect(board.rect.right + gap, area.y, side, area.h)
    if page.surface.left_handed:
        talk, panel = panel, talk
    bar, talk = talk.cut_top(TARGET, 12 if large else GAP)
    back, title = bar.cut_left(TARGET, 10)
    guide = None
    if large:
        guide, talk = talk.cut_bottom(min(168, talk.h * 0.3), 20)
    bar, panel = panel.cut_top(TARGET, 16 if large else 2)
    corner, parts = bar.cut_right(TARGET, GAP)
    main, panel = panel.cut_bottom(row, GAP)
    hint, main = main.cut_left(side * 0.4, GAP)
    strip, panel = panel.cut_bottom(row, GAP)
    if steering * (TARGET + GAP) - GAP > side:
        upper, panel = panel.cut_bottom(row, GAP)
        buttons = [*strip.split(2, gap=GAP), *upper.split(steering - 2, gap=GAP)]
    else:
        buttons = strip.split(steering, gap=GAP)
    goal, panel = panel.cut_top(64 if large else 40, GAP if large else 0)
    tokens, panel = panel.cut_top(min(panel.h * 0.66, side * 0.6), GAP if large else 0)
    stars = panel.cut_top(min(panel.h, 70))[0]
    return DrillLayout(
        board=board,
        back=back,
        corner=corner,
        title=title,
        parts=parts,
        goal=goal,
        tokens=tokens,
        stars=stars,
        speech=talk,
        guide=guide,
        steering=buttons,
        hint=hint,
        main=main,
    )


def _portrait(page: Page, area: Rect, size: tuple[int, int], steering: int) -> DrillLayout:
    large = page.spacious and area.h > 800
    area = area.centred(min(area.w, 680), area.h)
    bar, rest = area.cut_top(TARGET, GAP if large else 2)
    back, bar = bar.cut_left(TARGET, 10)
    corner, bar = bar.cut_right(TARGET, GAP)
    parts, title = bar.cut_right(min(280, bar.w * 0.56), GAP)
    goal, rest = rest.cut_top(32 if large else 20)
    strip, rest = rest.cut_top(52 if large else 30, GAP)
    stars, tokens = strip.cut_right(strip.h * 3, GAP)
    speech, rest = rest.cut_top(
        (120 if large else 88) * page.surface.text_scale, 14 if large else 8
    )
    guide = None
    if page.spacious:
        guide, speech = speech.cut_left(speech.h, 20)
    strip, rest = rest.cut_bottom(64 if large else TARGET + 4, 14 if large else 8)
    small = max(TARGET, min(96, (strip.w - 100) / (steering + 1) - GAP))
    if page.surface.left_handed:
        main, others = strip.cut_left(strip.w - (steering + 1) * (small + GAP), GAP)
    else:
        others, main = strip.cut_left((steering + 1) * (small + GAP) - GAP, GAP)
    hint, *buttons = others.split(steering + 1, gap=GAP)
    board = fit_board(page, rest, size, _LARGEST_CELL)
    return DrillLayout(
        board=board,
        back=back,
        corner=corner,
        title=title,
        parts=parts,
        goal=goal,
        tokens=tokens,
        stars=stars,
        speech=speech,
        guide=guide,
        steering=buttons,
        hint=hint,
        main=main,
    )
