"""The first screen: a picture of each game."""

from functools import partial
from typing import Any

from factorcade.app import words
from factorcade.app.session import Session
from factorcade.games.common.game import Game
from factorcade.games.common.lattice import fitted
from factorcade.games.common.playhead import still
from factorcade.games.registry import GAMES
from factorcade.ui import widgets
from factorcade.ui.geometry import Rect
from factorcade.ui.page import TARGET, Page
from factorcade.ui.screen import Screen
from factorcade.ui.shapes import CENTRE, LEFT
from factorcade.ui.widgets import Button


class Menu(Screen):
    title = words.TITLE

    def __init__(self, session: Session) -> None:
        super().__init__(session, next(iter(GAMES)))
        self._session = session
        self._covers = {
            game.id: game.start(game.read_position(game.cover).setup).state
            for game in GAMES.values()
        }

    def draw(self, page: Page) -> None:
        area = page.area.centred(
            min(page.area.w, 1080), min(page.area.h, 660 if page.wide else 980)
        )
        top, cards = area.cut_top(96 if page.roomy else 52, 8)
        corner, name = top.cut_right(TARGET, 8)
        if page.roomy:
            tagline, name = name.cut_bottom(36)
            page.label(words.TAGLINE, tagline._replace(h=24), 19, page.theme.muted, LEFT)
        page.label(words.TITLE, name, 48 if page.roomy else 32, page.theme.accent, LEFT, "heading")
        gap = 18 if page.roomy else 8
        cells = cards.split(len(GAMES), 1, gap) if page.wide else cards.split(1, len(GAMES), gap)
        for cell, game in zip(cells, GAMES.values(), strict=True):
            self._draw_card(page, cell, game)
        muted = self.shell.preferences.muted
        label, icon = (words.SOUND_IS_OFF, "muted") if muted else (words.SOUND_IS_ON, "sound")
        toggle = partial(self.shell.prefer, lambda old: old._replace(muted=not muted))
        widgets.button(
            page, corner.centred(TARGET, TARGET), Button("sound", label, toggle, icon, "")
        )

    def _draw_card(self, page: Page, rect: Rect, game: Game[Any]) -> None:
        label = words.GAME_BUTTON.format(title=game.title, blurb=game.blurb)
        spec = Button(game.id, label, partial(self._session.open, game))
        widgets.pressable(page, rect, spec, page.theme.panel)
        inner = rect.inset(22 if page.roomy else 12)
        if page.wide:
            picture, text = inner.cut_top(min(inner.w, inner.h * 0.62), 6)
        else:
            picture, text = inner.cut_left(min(inner.h, inner.w * 0.45), 16)
        state = self._covers[game.id]
        game.stage.draw(page, fitted(page, picture, game.stage.size(state)), still(state))
        text = text.centred(text.w, min(text.h, 128 if page.roomy else 110))
        title, blurb = text.cut_top(text.h * 0.36)
        align = CENTRE if page.wide else LEFT
        page.write(game.title, title, 32 if page.roomy else 24, align=align)
        page.write(game.blurb, blurb, 19 if page.roomy else 15, page.theme.muted, align)
