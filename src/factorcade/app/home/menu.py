"""The first screen: a picture of each game, and buttons for the other screens."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from factorcade.app.branding import APP_NAME, TAGLINE
from factorcade.app.starter import GameStarter
from factorcade.games.registry import GAMES
from factorcade.games.spec import GameSpec
from factorcade.i18n import tr, translate
from factorcade.play.animation import still
from factorcade.play.geometry import fit_board
from factorcade.play.registry import PRESENTATIONS
from factorcade.store.players import Players
from factorcade.ui import widgets
from factorcade.ui.audio.speaker import Speaker
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.page import GAP, TARGET, Action, Page
from factorcade.ui.draw.shapes import CENTRE, LEFT
from factorcade.ui.navigator import Navigator
from factorcade.ui.screen import Screen
from factorcade.ui.widgets import Button


class MenuPlaces(NamedTuple):
    """Makes each of the screens that the menu leads to, besides the games."""

    lessons: Callable[[], Screen]
    challenges: Callable[[], Screen]
    records: Callable[[], Screen]
    teacher: Callable[[], Screen]
    players: Callable[[], Screen]
    settings: Callable[[], Screen]


class Menu(Screen):
    """A card for each game, with a button to continue it, and buttons for the other screens."""

    def __init__(
        self,
        navigator: Navigator,
        players: Players,
        speaker: Speaker,
        starter: GameStarter,
        places: MenuPlaces,
        way_back: Callable[[], Action | None],
    ) -> None:
        """`way_back` gives the action that returns to where the player was, if there is one."""
        saves = players.profile.saves.latest_first
        focus = f"continue {saves[0].record.setup.game}" if saves else next(iter(GAMES))
        super().__init__(navigator, APP_NAME, focus)
        self._players = players
        self._speaker = speaker
        self._starter = starter
        self._places = places
        self._way_back = way_back
        self._covers = {
            game.id: game.start(game.read_position(PRESENTATIONS[game.id].cover).setup).state
            for game in GAMES.values()
        }

    def _leads_to(
        self, control_id: str, label: str, icon: str, make_screen: Callable[[], Screen]
    ) -> Button:
        return Button(control_id, label, lambda: self.navigator.push(make_screen()), icon)

    def draw(self, page: Page) -> None:
        """Draw the title, the cards and the buttons."""
        area = page.area.centred(
            min(page.area.w, 1080), min(page.area.h, 720 if page.wide else 1040)
        )
        gap = 18 if page.spacious else GAP
        top, cards = area.cut_top(88 if page.spacious else TARGET, 8)
        bottom, cards = cards.cut_bottom(
            (TARGET + 8 if page.spacious else TARGET) if page.wide else 58, gap
        )
        name, tools = top.cut_left(
            top.w - (min(300, top.w / 2) if page.wide or page.spacious else 196), GAP
        )
        way_back, strip = self._way_back(), name
        if way_back and page.wide:  # In landscape there is width to spare, and in portrait height.
            strip, name = name.cut_right(min(200, name.w * 0.44), GAP)
        elif way_back:
            strip, cards = cards.cut_bottom(TARGET, gap)
        if page.spacious:
            tagline, name = name.cut_bottom(32)
            page.label(translate(TAGLINE), tagline._replace(h=24), 19, page.theme.muted, LEFT)
        page.label(
            self.title, name, 48 if page.spacious else 30, page.theme.accent, LEFT, "heading"
        )
        cells = cards.split(len(GAMES), 1, gap) if page.wide else cards.split(1, len(GAMES), gap)
        for cell, game in zip(cells, GAMES.values(), strict=True):
            self._draw_card(page, cell, game)
        places = [
            self._leads_to("learn", tr("Learn"), "bulb", self._places.lessons),
            self._leads_to("challenges", tr("Challenges"), "flag", self._places.challenges),
            self._leads_to("records", tr("Records"), "chart", self._places.records),
            self._leads_to("class", tr("Teacher"), "book", self._places.teacher),
        ]
        if way_back:
            button = Button("way back", tr("Where you were"), way_back)
            widgets.draw_button(page, strip.centred(strip.w, TARGET), button)
        widgets.draw_buttons(page, bottom.split(len(places), gap=gap), places)
        self._draw_tools(page, tools.centred(tools.w, TARGET))

    def _draw_tools(self, page: Page, rect: Rect) -> None:
        corner, rect = rect.cut_right(TARGET, GAP)
        beside, rect = rect.cut_right(TARGET, GAP)
        name = self._players.name
        player = self._leads_to(
            "players", tr("Players. Now playing: {name}", name=name), "", self._places.players
        )
        widgets.draw_button(page, rect, player._replace(caption=name))
        label, icon = (
            (tr("Sound is off"), "muted") if self._speaker.silent else (tr("Sound is on"), "sound")
        )
        widgets.draw_button(page, beside, Button("sound", label, self._speaker.toggle, icon, ""))
        settings = self._leads_to("settings", tr("Settings"), "settings", self._places.settings)
        widgets.draw_button(page, corner, settings._replace(caption=""))

    def _draw_card(self, page: Page, rect: Rect, game: GameSpec[Any]) -> None:
        save = next(
            (s for s in self._players.profile.saves.latest_first if s.record.setup.game == game.id),
            None,
        )
        strip = rect
        if save:
            strip, rect = (
                rect.cut_bottom(TARGET + 4 if page.spacious else TARGET, GAP)
                if page.wide
                else rect.cut_right(72, GAP)
            )
        elif self.cursor.focus == f"continue {game.id}":
            self.cursor.focus = game.id
        label = tr("{name}. {detail}", name=game.title, detail=game.blurb)
        button = Button(game.id, label, partial(self._starter.open_from_menu, game.id))
        widgets.pressable(page, rect, button, page.theme.panel)
        self._draw_face(page, rect.inset(20 if page.spacious else 10), game)
        if save:
            label, go_on = (
                tr("Continue {game}", game=game.title),
                partial(self._starter.resume, save),
            )
            button = Button(
                f"continue {game.id}", label, go_on, "play", tr("Continue"), primary=True
            )
            widgets.draw_button(page, strip, button)

    def _draw_face(self, page: Page, rect: Rect, game: GameSpec[Any]) -> None:
        if page.wide:
            words_height = 110 if page.spacious else 78 if rect.h > 190 else 28
            picture, text = rect.cut_top(min(rect.w, rect.h - words_height), 4)
        else:
            picture, text = rect.cut_left(min(rect.h, rect.w * 0.42), 12)
        state = self._covers[game.id]
        board = fit_board(page, picture, game.board_size(state))
        PRESENTATIONS[game.id].renderer.draw(page, board, still(state))
        text = text.centred(text.w, min(text.h, 120))
        align = CENTRE if page.wide else LEFT
        title, blurb = text.cut_top(min(text.h, 42 if page.spacious else 28))
        page.write(translate(game.title), title, 32 if page.spacious else 22, align=align)
        if blurb.h > 30:
            page.write(
                translate(game.blurb), blurb, 19 if page.spacious else 15, page.theme.muted, align
            )
