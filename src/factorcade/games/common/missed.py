"""After a game: its most costly missed chances, on the board as it stood."""

from collections.abc import Sequence
from typing import Any

from factorcade.games.common import pointers, words
from factorcade.games.common.coach import Miss
from factorcade.games.common.game import Stage
from factorcade.games.common.lattice import fitted
from factorcade.games.common.playhead import still
from factorcade.ui import widgets
from factorcade.ui.flow import ROW
from factorcade.ui.page import GAP, Page
from factorcade.ui.screen import Screen, Shell
from factorcade.ui.shapes import LEFT
from factorcade.ui.widgets import Button


class MissedScreen(Screen):
    def __init__(self, shell: Shell, stage: Stage[Any], misses: Sequence[Miss[Any]]) -> None:
        super().__init__(shell, "next" if len(misses) > 1 else "back")
        self._stage, self._misses, self._place = stage, misses, 0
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
        board = fitted(page, picture.inset(3), self._stage.size(state))
        self._stage.draw(page, board, still(state))
        page.describe(self._stage.describe(state), board.rect)
        for spot in set(taken.drop.spots) - set(better.drop.spots):
            page.icon("wrong", board.square(*spot), board.cell * 0.6, page.theme.muted)
        pointers.draw_place(page, board, better.drop)
        pointers.draw_divisors(page, board, better.drop)
        button, text = side.centred(side.w, min(side.h, 300)).cut_bottom(ROW, GAP)
        page.label(words.missed(taken, better), text, 21 if page.roomy else 16, align=LEFT)
        if len(self._misses) > 1:
            widgets.button(page, button, Button("next", words.NEXT_MISS, lambda: self._turn(1)))
