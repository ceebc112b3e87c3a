"""Choosing a level of Divisor War."""

from functools import partial

from factorcade.core.setup import AIDED, Setup
from factorcade.games.common import words as common
from factorcade.games.common.game import Context, Game
from factorcade.games.common.play import HELP_KEY
from factorcade.games.divisor_war import words
from factorcade.games.divisor_war.rules.levels import RANGES, TARGET_FACTORS_IN_HALVES, Level
from factorcade.games.divisor_war.rules.state import State
from factorcade.i18n import format_score
from factorcade.play.help import HelpScreen
from factorcade.play.last_choices import recalled, remember, with_aids
from factorcade.ui import widgets
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.page import GAP, Page
from factorcade.ui.screen import Screen
from factorcade.ui.widgets import Button
from factorcade.ui.widgets.flow import scrolling


def setup_for(context: Context, level: Level) -> Setup:
    options: dict[str, int | str] = {
        "max": level.max_number,
        "target": level.target,
        "contacts": level.contacts,
    }
    setup = with_aids(Setup("divisor-war", context.new_seed(), options), context.preferences.aids)
    remember(context, setup)
    return setup


def _id_of(level: Level) -> str:
    return f"level {level.max_number} {level.target}"


class LevelChooser(Screen):
    bindings = (HELP_KEY,)

    def __init__(self, context: Context, game: Game[State]) -> None:
        last = recalled(context, game).state.level
        super().__init__(context, _id_of(last))
        self.title, self._context, self._game = game.title, context, game
        self._contacts = last.contacts

    def command(self, command: str) -> None:
        self.shell.push(HelpScreen(self.shell, self._game))

    def draw(self, page: Page) -> None:
        help_button = Button("help", common.HELP, partial(self.command, "help"), "help", "")
        with scrolling(page, widgets.header(page, self.title, self.back, help_button)) as flow:
            flow.heading(words.CONTACTS_HEADING)
            flow.buttons(
                [
                    Button(key, name, partial(self._choose, key), selected=key == self._contacts)
                    for key, name in words.CONTACTS.items()
                ]
            )
            flow.heading(words.LEVELS_HEADING)
            for max_number in RANGES:
                row = flow.take(84 if page.spacious else 66)
                name, cells = row.cut_left(110 if page.spacious else 54, GAP)
                page.write(words.RANGE.format(max=max_number), name, 26 if page.spacious else 18)
                targets = TARGET_FACTORS_IN_HALVES
                for cell, target in zip(cells.split(len(targets), gap=GAP), targets, strict=True):
                    self._draw_level(page, cell, Level(max_number, target, self._contacts))

    def _draw_level(self, page: Page, rect: Rect, level: Level) -> None:
        table = level.table + (AIDED if self.shell.preferences.aids else "")
        best = self._context.best(self._game.id, table)
        score = format_score(best.score if best else None)
        label = words.LEVEL_BUTTON.format(level=self._game.name_table(table), best=score)
        ink = widgets.pressable(
            page, rect, Button(_id_of(level), label, partial(self._play, level))
        )
        top, bottom = rect.inset(3, 10).split(1, 2)
        size = 20 if page.spacious else 14
        page.write(words.target_name(level.target), top, size, ink)
        page.write(score, bottom, size, page.theme.gold if best else page.theme.muted)

    def _choose(self, contacts: str) -> None:
        self._contacts = contacts

    def _play(self, level: Level) -> None:
        self._context.play(setup_for(self._context, level))
