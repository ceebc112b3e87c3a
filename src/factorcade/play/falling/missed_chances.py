"""After a game: its most costly missed chances, on the board as it stood."""

from collections.abc import Sequence
from typing import Any

from factorcade.games.common import words
from factorcade.games.common.game import BoardRenderer
from factorcade.learn.coach import Miss
from factorcade.play.animation import still
from factorcade.play.falling import hint_overlay
from factorcade.play.geometry import fit_board
from factorcade.ui import widgets
from factorcade.ui.draw.page import GAP, Page
from factorcade.ui.draw.shapes import LEFT
from factorcade.ui.screen import Screen, Shell
from factorcade.ui.widgets import Button
from factorcade.ui.widgets.flow import ROW


class MissedScreen(Screen):
    def __init__(
        self, shell: Shell, renderer: BoardRenderer[Any], misses: Sequence[Miss[Any]]
    ) -> None:
        super().__init__(shell, "next" if len(misses) > 1 else "back")
        self._renderer, self._misses, self._place = renderer, misses, 0
        self._turn(0)

    def _turn(self, by: int) -> None:
        self._place = (self._place + by) % len(self._misses)
        self.title = words.MISS_TITLE.format(place=self._place + 1, count=len(self._misses))

    def draw(self, page: Page) -> None:
        taken, better = self._misses[self._place]
        body = widgets.header(page, self.title, self.back)
        side, picture = (
            body.cut_right(body.w * 0.45, 16) if page.wide else body.cut_bottom(170, GAP)
        )
        state = better.drop.state
        board = fit_board(page, picture.inset(3), self._renderer.size(state))
        self._renderer.draw(page, board, still(state))
        page.describe(self._renderer.describe(state), board.rect)
        for spot in set(taken.drop.spots) - set(better.drop.spots):
            page.icon("wrong", board.square(*spot), board.cell * 0.6, page.theme.muted)
        hint_overlay.draw_place(page, board, better.drop)
        hint_overlay.draw_divisors(page, board, better.drop)
        button, text = side.centred(side.w, min(side.h, 300)).cut_bottom(ROW, GAP)
        page.label(words.missed(taken, better), text, 21 if page.spacious else 16, align=LEFT)
        if len(self._misses) > 1:
            widgets.button(page, button, Button("next", words.NEXT_MISS, lambda: self._turn(1)))
