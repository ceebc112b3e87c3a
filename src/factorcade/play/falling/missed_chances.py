"""After a game: its most costly missed chances, on the board as it stood."""

from collections.abc import Sequence
from typing import Any

from factorcade.i18n import tr
from factorcade.learn.judging import Miss
from factorcade.play.animation import still
from factorcade.play.falling import hint_overlay
from factorcade.play.falling.coach_text import describe_miss
from factorcade.play.geometry import BoardGeometry, fit_board
from factorcade.play.presentation import Presentation
from factorcade.ui import widgets
from factorcade.ui.draw.page import GAP, Page
from factorcade.ui.draw.shapes import LEFT
from factorcade.ui.navigator import Navigator
from factorcade.ui.screen import Screen
from factorcade.ui.widgets import Button
from factorcade.ui.widgets.flow import ROW


def draw_miss(
    page: Page, board: BoardGeometry, presentation: Presentation[Any], miss: Miss[Any]
) -> None:
    """Draw the board as it stood, with the better drop in place and crosses at the player's own."""
    taken, better = miss.taken.drop, miss.better.drop
    presentation.renderer.draw(page, board, still(better.state))
    for spot in set(taken.spots) - set(better.spots):
        page.icon("wrong", board.square(*spot), board.cell * 0.6, page.theme.muted)
    hint_overlay.draw_place(page, board, better)
    planner = presentation.spec.planner
    assert planner
    hint_overlay.draw_divisors(page, board, better, planner.taken(better.state))


class MissedChancesScreen(Screen):
    """Shows the missed chances one at a time, each with the better drop marked."""

    def __init__(
        self, navigator: Navigator, presentation: Presentation[Any], misses: Sequence[Miss[Any]]
    ) -> None:
        super().__init__(navigator, "", "next" if len(misses) > 1 else "back")
        self._presentation = presentation
        self.tint = presentation.tint
        self._misses = misses
        self._place = 0

    @property
    def title(self) -> str:
        """Which of the missed chances is on show."""
        return tr(
            "Missed chance {place} of {total}", place=self._place + 1, total=len(self._misses)
        )

    def _show_next(self) -> None:
        self._place = (self._place + 1) % len(self._misses)

    def draw(self, page: Page) -> None:
        """Draw the board, both drops and the explanation."""
        miss = self._misses[self._place]
        body = widgets.header(page, self.title, self.back)
        side, picture = (
            body.cut_right(body.w * 0.45, 16) if page.wide else body.cut_bottom(170, GAP)
        )
        state = miss.better.drop.state
        size, widens = self._presentation.spec.board_size(state), self._presentation.renderer.widens
        board = fit_board(page, picture.inset(3), size, widens=widens)
        draw_miss(page, board, self._presentation, miss)
        page.describe(self._presentation.spec.describe_state(state), board.rect)
        button, text = side.centred(side.w, min(side.h, 300)).cut_bottom(ROW, GAP)
        page.label(describe_miss(miss), text, 21 if page.spacious else 16, align=LEFT)
        if len(self._misses) > 1:
            widgets.draw_button(page, button, Button("next", tr("Next one"), self._show_next))
