"""Choosing a level of Divisor War."""

from functools import partial

from factorcade.core.setup import Setup
from factorcade.core.tables import table_key
from factorcade.games.divisor_war.rules.levels import (
    CONTACTS,
    RANGES,
    TARGET_FACTORS_IN_HALVES,
    Level,
)
from factorcade.games.divisor_war.rules.state import State
from factorcade.games.divisor_war.spec import SPEC
from factorcade.games.divisor_war.text import contacts_name, range_name, target_name
from factorcade.i18n import format_score, tr
from factorcade.play.help import help_button, open_help
from factorcade.play.keys import help_binding
from factorcade.play.last_choices import last_setup, remember_setup
from factorcade.play.presentation import Presentation
from factorcade.play.services import PlayServices
from factorcade.store.formats import Summary
from factorcade.store.place import Memory, recalled
from factorcade.store.profile import Profile
from factorcade.store.records import best_attempts
from factorcade.ui import widgets
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.page import GAP, Page
from factorcade.ui.screen import Screen
from factorcade.ui.widgets import Button
from factorcade.ui.widgets.flow import scrolling


def choose_level(profile: Profile, level: Level, seed: int) -> Setup:
    """Return the setup of a level with the player's aids, and remember it as their last choice."""
    setup = _setup_of(profile, level, seed)
    remember_setup(profile, setup)
    return setup


def _setup_of(profile: Profile, level: Level, seed: int = 0) -> Setup:
    return Setup(SPEC.id, seed, level.options).with_aids(profile.preferences.aids)


def _id_of(level: Level) -> str:
    return f"level {level.max_number} {level.target}"


class LevelChooser(Screen):
    """A grid of the twenty levels, each with the player's best score or else best attempt."""

    def __init__(self, services: PlayServices, presentation: Presentation[State]) -> None:
        self._profile = services.players.profile
        self._ids = services.ids
        self._start_game = services.routes.play
        self._presentation = presentation
        last = SPEC.start(last_setup(self._profile, SPEC, self._ids.new_seed())).state.level
        super().__init__(services.navigator, SPEC.title, _id_of(last))
        self.bindings = [help_binding(presentation, self._profile.preferences)]
        self._contacts = last.contacts
        self._attempts: dict[str, Summary] = {}
        self._read_at: object = None

    def memory(self) -> Memory:
        """Return which cells are to react."""
        return {"contacts": self._contacts}

    def recall(self, memory: Memory) -> None:
        """Choose that again."""
        self._contacts = recalled(memory, "contacts", CONTACTS, self._contacts)

    def command(self, command: str) -> None:
        """Open the help, which is the only command."""
        open_help(self.navigator, self._presentation, self._profile.preferences)

    def _refresh(self) -> None:
        """Find the best attempts again if the games have changed, or have all been loaded."""
        now = self._profile.history.complete and self._profile.index.changes
        if now != self._read_at:
            self._read_at, self._attempts = now, best_attempts(self._profile, SPEC.id)

    def draw(self, page: Page) -> None:
        """Draw the choice of which cells react, and the levels."""
        self._refresh()
        corner = help_button(partial(self.command, "help"))
        with scrolling(page, widgets.header(page, self.title, self.back, corner)) as flow:
            flow.heading(tr("Which cells react"))
            flow.buttons(
                [
                    Button(
                        key,
                        contacts_name(key),
                        partial(self._choose, key),
                        selected=key == self._contacts,
                    )
                    for key in CONTACTS
                ]
            )
            flow.heading(tr("Choose your numbers and your target"))
            for max_number in RANGES:
                row = flow.take(84 if page.spacious else 66)
                name, cells = row.cut_left(110 if page.spacious else 54, GAP)
                page.write(range_name(max_number), name, 26 if page.spacious else 18)
                targets = TARGET_FACTORS_IN_HALVES
                for cell, target in zip(cells.split(len(targets), gap=GAP), targets, strict=True):
                    self._draw_level(page, cell, Level(max_number, target, self._contacts))

    def _draw_level(self, page: Page, rect: Rect, level: Level) -> None:
        table = table_key(_setup_of(self._profile, level), level.table)
        best = self._profile.best(SPEC.id, table)
        score = format_score(best.score if best else None)
        label = tr("{level}. Best: {best}", level=SPEC.table_name(table), best=score)
        if not best and (attempt := self._attempts.get(table)):
            score = SPEC.format_result(attempt.result)
            label = tr(
                "{level}. Not completed yet: {broken}", level=SPEC.table_name(table), broken=score
            )
        ink = widgets.pressable(
            page, rect, Button(_id_of(level), label, partial(self._play, level))
        )
        top, bottom = rect.inset(3, 10).split(1, 2)
        size = 20 if page.spacious else 14
        page.write(target_name(level.target), top, size, ink)
        page.write(score, bottom, size, page.theme.gold if best else page.theme.muted)

    def _choose(self, contacts: str) -> None:
        self._contacts = contacts

    def _play(self, level: Level) -> None:
        self._start_game(choose_level(self._profile, level, self._ids.new_seed()))
