"""The preview and the bomb button beside the grid."""

from functools import lru_cache

from factorcade.core.setup import FACTORS
from factorcade.games.divisor_war.medals import limits_of, medal_within
from factorcade.games.divisor_war.rules.pieces import Piece
from factorcade.games.divisor_war.rules.state import POINTS_PER_BOMB, Phase, State
from factorcade.i18n import current_catalogue, format_list, tr, tr_context, tr_plural
from factorcade.play.divisor_war.medals import draw_medal, medal_name
from factorcade.play.divisor_war.renderer import draw_piece
from factorcade.play.geometry import fit_board
from factorcade.ui import widgets
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.layout_cache import cached_layout
from factorcade.ui.draw.page import Action, Page
from factorcade.ui.widgets import Button
from factorcade.ui.widgets.controls import Face

MEDAL_HEIGHT = 56


def draw_preview(page: Page, rect: Rect, state: State, hidden: bool) -> None:
    """Draw the next piece. It lies as it will appear, and has numbers only in the smart preview."""
    piece = None if hidden else state.next_piece
    _draw_next(page, rect, piece, state.smart_preview, FACTORS in state.setup.aids)


@cached_layout
def _draw_next(page: Page, rect: Rect, piece: Piece | None, numbered: bool, marked: bool) -> None:
    page.box(rect, page.theme.panel, 16)
    name, window = rect.inset(3, 6).cut_top(20)
    page.write(tr_context("the next piece", "Next"), name.inset(-2, 0), 15, page.theme.muted)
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
    bombs, to_go = state.bombs, state.points_to_next_bomb
    label = _bomb_label(bombs, to_go, current_catalogue())
    face = widgets.pressable(page, rect, Button("bomb", label, use, primary=True, enabled=enabled))
    _draw_bomb_count(page, face, rect.h > rect.w, bombs, to_go, enabled)


@lru_cache(maxsize=1)
def _bomb_label(bombs: int, to_go: int, catalogue: object) -> str:
    return tr_plural(
        "Use a bomb. {bombs} in hand, and {count:,} point to the next.",
        "Use a bomb. {bombs} in hand, and {count:,} points to the next.",
        to_go,
        bombs=bombs,
    )


@cached_layout
def _draw_bomb_count(
    page: Page, face: Face, is_tall: bool, bombs: int, to_go: int, enabled: bool
) -> None:
    bar, rest = face.rect.inset(8, 6).cut_bottom(5, 4)
    picture, text = rest.cut_top(30) if is_tall else rest.cut_left(40)
    (count, progress), ink = text.cut_top(24), face.ink
    page.icon("bomb", picture, 28, ink)
    page.write(f"×{bombs}", count, 19, ink)
    page.write(tr("Next in {points:,}", points=to_go), progress, 13, ink)
    widgets.meter(
        page, bar, (POINTS_PER_BOMB - to_go) / POINTS_PER_BOMB, ink if enabled else page.theme.gold
    )


def draw_medal_in_reach(page: Page, rect: Rect, table: str, state: State) -> None:
    """Draw the best medal that the pieces used so far still allow, and how many are left for it."""
    needs_another = state.phase is Phase.WAITING
    if medal := medal_within(table, state.released + needs_another):
        _draw_medal_in_reach(page, rect, medal, limits_of(table)[medal] - state.released)


@cached_layout
def _draw_medal_in_reach(page: Page, rect: Rect, medal: int, left: int) -> None:
    page.box(rect, page.theme.panel, 16)
    picture, words = rect.centred(min(rect.w - 6, 170), rect.h - 10).cut_left(
        min(44, rect.w * 0.38), 2
    )
    draw_medal(page, picture, medal)
    page.write(tr_plural("{count} left", "{count} left", left), words, 20 if page.spacious else 15)
    told = tr_plural(
        "{medal}: {count} piece left.",
        "{medal}: {count} pieces left.",
        left,
        medal=medal_name(medal),
    )
    page.describe(told, rect)
