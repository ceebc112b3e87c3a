"""The preview and the bomb button beside the grid."""

from factorcade.core.setup import FACTORS
from factorcade.games.divisor_war.rules.pieces import Piece
from factorcade.games.divisor_war.rules.state import POINTS_PER_BOMB, State
from factorcade.i18n import format_list, tr, tr_context, tr_plural
from factorcade.play.divisor_war.renderer import draw_piece
from factorcade.play.geometry import fit_board
from factorcade.ui import widgets
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.layout_cache import cached_layout
from factorcade.ui.draw.page import Action, Page
from factorcade.ui.widgets import Button


def draw_preview(page: Page, rect: Rect, state: State, hidden: bool) -> None:
    """Draw the next piece. It lies as it will appear, and has numbers only in the smart preview."""
    piece = None if hidden else state.next_piece
    _draw_next(page, rect, piece, state.smart_preview, FACTORS in state.setup.aids)


@cached_layout
def _draw_next(page: Page, rect: Rect, piece: Piece | None, numbered: bool, marked: bool) -> None:
    page.box(rect, page.theme.panel, 16)
    name, window = rect.inset(3, 6).cut_top(20)
    page.write(tr_context("the next piece", "Next"), name, 15, page.theme.muted)
    if piece is None:
        return
    if numbered:
        page.describe(
            tr(
                "Next piece: {shape}, with {numbers}.",
                shape=piece.shape,
                numbers=format_list(piece.numbers),
            ),
            rect,
        )
    else:
        page.describe(tr("Next piece: {shape}.", shape=piece.shape), rect)
        piece = piece._replace(numbers=(0,) * len(piece.numbers))
    xs, ys = zip(*piece.spots, strict=True)
    geometry = fit_board(page, window, (max(xs) - min(xs) + 1, max(ys) - min(ys) + 1), 44)
    draw_piece(page, geometry, piece.moved(-min(xs), -min(ys)), marked)


def draw_bomb_button(page: Page, rect: Rect, state: State, use: Action, enabled: bool) -> None:
    """Draw the button that releases a bomb, with the progress to the next one."""
    to_go = state.points_to_next_bomb
    label = tr_plural(
        "Use a bomb. {bombs} in hand, and {count:,} point to the next.",
        "Use a bomb. {bombs} in hand, and {count:,} points to the next.",
        to_go,
        bombs=state.bombs,
    )
    face, ink = widgets.pressable(
        page, rect, Button("bomb", label, use, primary=True, enabled=enabled)
    )
    bar, face = face.inset(8, 6).cut_bottom(5, 4)
    picture, text = face.cut_top(30) if rect.h > rect.w else face.cut_left(40)
    count, progress = text.cut_top(24)
    page.icon("bomb", picture, 28, ink)
    page.write(f"×{state.bombs}", count, 19, ink)
    page.write(tr("Next in {points:,}", points=to_go), progress, 13, ink)
    widgets.meter(
        page, bar, (POINTS_PER_BOMB - to_go) / POINTS_PER_BOMB, ink if enabled else page.theme.gold
    )
