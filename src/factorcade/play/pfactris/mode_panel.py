"""Around the board of a Marathon or a Sprint: the next tile, the streak, and the rules to begin."""

from factorcade.core.setup import FACTORS
from factorcade.games.pfactris.rules import modes
from factorcade.games.pfactris.rules.state import State
from factorcade.games.pfactris.rules.tables import SPRINT
from factorcade.games.pfactris.text import division_name, mode_name
from factorcade.i18n import tr, tr_context
from factorcade.play.controller import Controller
from factorcade.play.layout import PanelSizes, PlayLayout
from factorcade.play.pfactris.panel import PanelActions, command_button, draw_max, start_button
from factorcade.play.pfactris.renderer import tile_picture
from factorcade.ui import widgets
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.layout_cache import cached_layout
from factorcade.ui.draw.page import GAP, TARGET, Page

PANEL_SIZES = PanelSizes(landscape_width=150, portrait_width=80)


def draw_panel(
    page: Page, layout: PlayLayout, controller: Controller[State], actions: PanelActions
) -> Rect:
    """Draw the next tile, the streak and two buttons, and return the room under them."""
    state, height = controller.shown, 120 if page.spacious else 84
    if layout.wide:
        top, rest = layout.panel.cut_top(height, GAP)
        row, rest = rest.cut_top(56 if page.spacious else TARGET + 4, 14)
        cells = [*top.split(2, gap=GAP), *row.split(2, gap=GAP)]
    else:
        top, rest = layout.panel.cut_top(2 * height + GAP, GAP)
        rows, rest = rest.cut_top(2 * (TARGET + 4) + GAP, 10)
        cells = [*top.split(1, 2, GAP), *rows.split(1, 2, GAP)]
    is_hidden = controller.paused or controller.match.result.over
    number = 0 if is_hidden else state.number_of(state.dealt)
    _draw_next(page, cells[0], number, FACTORS in state.setup.aids)
    _draw_streak(page, cells[1], state.streak)
    reset = command_button(actions, "reset", tr("Reset"), caption=None)
    widgets.draw_buttons(page, cells[2:], [start_button(controller, actions), reset])
    return rest


@cached_layout
def _draw_next(page: Page, rect: Rect, number: int, marked: bool) -> None:
    page.box(rect, page.theme.panel, 16)
    name, window = rect.inset(3, 6).cut_top(20)
    page.write(tr_context("the next piece", "Next"), name, 15, page.theme.muted)
    if number:
        size = page.snap(min(window.w, window.h) * 0.9)
        page.stamp(tile_picture(number, size, marked), window.centre)
        page.describe(tr("Next tile: {number}.", number=number), rect)


@cached_layout
def _draw_streak(page: Page, rect: Rect, streak: int) -> None:
    page.box(rect, page.theme.panel, 16)
    bar, inner = rect.inset(8, 8).cut_bottom(6)
    colour = page.theme.gold if streak > 1 else ""
    widgets.reading(page, inner, tr("Streak"), f"×{streak}", 40 if page.spacious else 28, colour)
    widgets.meter(page, bar, (streak - 1) / (modes.LONGEST_STREAK - 1), page.theme.gold)


def draw_introduction(page: Page, board: Rect, state: State, actions: PanelActions) -> None:
    """Draw on the empty board what the mode is, and the settings that can still be changed."""
    rest = board.centred(board.w - 2 * GAP, min(board.h - 2 * GAP, 480))
    title, rest = rest.cut_top(56 if page.spacious else 32)
    page.label(mode_name(state.mode), title, 44 if page.spacious else 28, page.theme.gold)
    if state.setup.assignment is None:
        height = 56 if page.spacious else TARGET
        cell, rest = rest.cut_bottom(height, GAP)
        division = division_name(state.division)
        label = tr("Change type, now {division}", division=division)
        widgets.draw_button(page, cell, command_button(actions, "type", label, caption=division))
        if state.mode == SPRINT:
            cell, rest = rest.cut_bottom(height, GAP)
            draw_max(page, cell, state, actions)
    page.label(_explain(state.mode), rest.inset(4), 22 if page.spacious else 17)


def _explain(mode: str) -> str:
    streak = tr(
        "Each tile that cancels raises your streak, up to ×{most} points.",
        most=modes.LONGEST_STREAK,
    )
    if mode == SPRINT:
        goal = tr("Score all you can in two minutes.")
        miss = tr(
            "If a tile could cancel and does not, you lose the streak and {seconds} seconds.",
            seconds=modes.SECONDS_PER_MISS,
        )
    else:
        goal = tr(
            "Every {tiles} tiles it gets faster, and the numbers grow.", tiles=modes.TILES_PER_LEVEL
        )
        miss = tr("If a tile could cancel and does not, you lose the streak.")
    return f"{goal}\n\n{streak} {miss}"
