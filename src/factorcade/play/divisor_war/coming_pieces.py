"""Gets the pictures of a piece ready before it is turned or released."""

from collections.abc import Iterator

from factorcade.core.setup import FACTORS
from factorcade.games.divisor_war.rules.pieces import BOMB
from factorcade.games.divisor_war.rules.state import State
from factorcade.play.divisor_war import cell_pictures
from factorcade.play.geometry import BoardGeometry
from factorcade.ui.draw.page import Page
from factorcade.ui.draw.shapes import Picture, preload_one
from factorcade.ui.draw.theme import Theme


class ComingPieces:
    """Preloads one cell in each quiet frame. A whole piece and its ghost are too much for one."""

    def __init__(self) -> None:
        self._situation: object = None
        self._cells: Iterator[tuple[Picture, ...]] = iter(())

    def draw(self, page: Page, geometry: BoardGeometry, state: State) -> None:
        """Preload the next cell, if any is left."""
        piece = state.flight and state.flight.piece
        situation = geometry, state.released, piece and (piece.rotation, piece.numbers)
        if situation != self._situation:
            self._situation, self._cells = situation, _coming_cells(state, geometry, page.theme)
        page.shapes += map(preload_one, next(self._cells, ()))


def _coming_cells(
    state: State, geometry: BoardGeometry, theme: Theme
) -> Iterator[tuple[Picture, ...]]:
    """Yield each cell and its ghost, of the falling piece after a turn and of the next piece."""
    pieces = [state.next_piece]
    if state.flight and state.flight.piece.shape != BOMB:
        pieces.insert(0, next(state.flight.piece.turnings(clockwise=True)))
    style = cell_pictures.style_of(geometry, FACTORS in state.setup.aids)
    for piece in pieces:
        solid = cell_pictures.piece_pictures(piece, style)
        yield from zip(solid, cell_pictures.ghost_pictures(piece, style, theme), strict=True)
