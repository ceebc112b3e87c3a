"""The first screen: a picture of each game, and the ways to everything else."""

from collections.abc import Callable
from functools import partial
from typing import Any

from factorcade.app import opening, starting, words
from factorcade.app.home.challenges import ChallengesScreen
from factorcade.app.home.players import PlayersScreen
from factorcade.app.home.records import RecordsScreen
from factorcade.app.journey.lessons import LearnScreen
from factorcade.app.session import Session
from factorcade.app.settings.general import SettingsScreen
from factorcade.app.teacher.overview import ClassScreen
from factorcade.games.common.game import Game
from factorcade.games.registry import GAMES
from factorcade.play.animation import still
from factorcade.play.geometry import fit_board
from factorcade.ui import widgets
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.page import GAP, TARGET, Page
from factorcade.ui.draw.shapes import CENTRE, LEFT
from factorcade.ui.screen import Screen
from factorcade.ui.widgets import Button


class Menu(Screen):
    title = words.TITLE

    def __init__(self, session: Session) -> None:
        saves = session.profile.saves.latest_first
        super().__init__(
            session, f"continue {saves[0].record.setup.game}" if saves else next(iter(GAMES))
        )
        self._session = session
        self._covers = {
            game.id: game.start(game.read_position(game.cover).setup).state
            for game in GAMES.values()
        }

    def _leads_to(
        self, control_id: str, label: str, icon: str, screen: Callable[[Session], Screen]
    ) -> Button:
        return Button(control_id, label, lambda: self.shell.push(screen(self._session)), icon)

    def draw(self, page: Page) -> None:
        area = page.area.centred(
            min(page.area.w, 1080), min(page.area.h, 720 if page.wide else 1040)
        )
        gap = 18 if page.spacious else GAP
        top, cards = area.cut_top(88 if page.spacious else TARGET, 8)
        bottom, cards = cards.cut_bottom(TARGET + 8 * page.spacious if page.wide else 58, gap)
        name, tools = top.cut_left(
            top.w - (min(300, top.w / 2) if page.wide or page.spacious else 196), GAP
        )
        if page.spacious:
            tagline, name = name.cut_bottom(32)
            page.label(words.TAGLINE, tagline._replace(h=24), 19, page.theme.muted, LEFT)
        page.label(
            words.TITLE, name, 48 if page.spacious else 30, page.theme.accent, LEFT, "heading"
        )
        cells = cards.split(len(GAMES), 1, gap) if page.wide else cards.split(1, len(GAMES), gap)
        for cell, game in zip(cells, GAMES.values(), strict=True):
            self._draw_card(page, cell, game)
        places = [
            self._leads_to("learn", words.LEARN, "bulb", LearnScreen),
            self._leads_to("challenges", words.CHALLENGES, "flag", ChallengesScreen),
            self._leads_to("records", words.RECORDS, "chart", RecordsScreen),
            self._leads_to("class", words.CLASS, "book", ClassScreen),
        ]
        widgets.buttons(page, bottom.split(len(places), gap=gap), places)
        self._draw_tools(page, tools.centred(tools.w, TARGET))

    def _draw_tools(self, page: Page, rect: Rect) -> None:
        session = self._session
        corner, rect = rect.cut_right(TARGET, GAP)
        beside, rect = rect.cut_right(TARGET, GAP)
        name = session.player.name
        screen = partial(PlayersScreen, pick_files=partial(opening.pick_files, session))
        player = self._leads_to("players", words.PLAYING_AS.format(name=name), "", screen)
        widgets.button(page, rect, player._replace(caption=name))
        label, icon = (
            (words.SOUND_IS_OFF, "muted") if session.silent else (words.SOUND_IS_ON, "sound")
        )
        widgets.button(page, beside, Button("sound", label, session.toggle_sound, icon, ""))
        settings = self._leads_to("settings", words.SETTINGS, "settings", SettingsScreen)
        widgets.button(page, corner, settings._replace(caption=""))

    def _draw_card(self, page: Page, rect: Rect, game: Game[Any]) -> None:
        session = self._session
        save = next(
            (s for s in session.profile.saves.latest_first if s.record.setup.game == game.id), None
        )
        strip = rect
        if save:
            strip, rect = (
                rect.cut_bottom(TARGET + 4 * page.spacious, GAP)
                if page.wide
                else rect.cut_right(72, GAP)
            )
        elif self.cursor.focus == f"continue {game.id}":
            self.cursor.focus = game.id
        label = words.GAME_BUTTON.format(title=game.title, blurb=game.blurb)
        spec = Button(game.id, label, partial(starting.open_from_menu, session, game))
        widgets.pressable(page, rect, spec, page.theme.panel)
        self._draw_face(page, rect.inset(20 if page.spacious else 10), game)
        if save:
            label, go_on = (
                words.CONTINUE_GAME.format(game=game.title),
                partial(starting.resume, session, save),
            )
            spec = Button(f"continue {game.id}", label, go_on, "play", words.CONTINUE, primary=True)
            widgets.button(page, strip, spec)

    def _draw_face(self, page: Page, rect: Rect, game: Game[Any]) -> None:
        if page.wide:
            words_height = 110 if page.spacious else 78 if rect.h > 190 else 28
            picture, text = rect.cut_top(min(rect.w, rect.h - words_height), 4)
        else:
            picture, text = rect.cut_left(min(rect.h, rect.w * 0.42), 12)
        state = self._covers[game.id]
        game.renderer.draw(page, fit_board(page, picture, game.renderer.size(state)), still(state))
        text = text.centred(text.w, min(text.h, 120))
        align = CENTRE if page.wide else LEFT
        title, blurb = text.cut_top(min(text.h, 42 if page.spacious else 28))
        page.write(game.title, title, 32 if page.spacious else 22, align=align)
        if blurb.h > 30:
            page.write(game.blurb, blurb, 19 if page.spacious else 15, page.theme.muted, align)
