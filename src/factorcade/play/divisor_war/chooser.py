"""Choosing a level of Divisor War."""

from functools import partial
from itertools import pairwise, product

from factorcade.core.setup import Setup
from factorcade.core.tables import table_key
from factorcade.games.divisor_war.medals import medal_for
from factorcade.games.divisor_war.rules.levels import (
    ALL,
    CONTACTS,
    NEWEST_VERSION,
    RANGES,
    STACKED,
    TARGET_FACTORS_IN_HALVES,
    Level,
)
from factorcade.games.divisor_war.rules.state import State
from factorcade.games.divisor_war.spec import SPEC
from factorcade.games.divisor_war.text import contacts_name, range_name, target_name
from factorcade.i18n import format_score, tr
from factorcade.play.divisor_war.medals import draw_medal, medal_sentence
from factorcade.play.divisor_war.progress import completed_levels, count_levels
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
from factorcade.ui.draw.characters import Mood, character, colour_of
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.page import GAP, Page
from factorcade.ui.draw.shapes import LEFT, Gradient, circle
from factorcade.ui.draw.theme import INK, PAPER, STAR, mix
from factorcade.ui.screen import Screen
from factorcade.ui.widgets import Button, form
from factorcade.ui.widgets.flow import scrolling

_COMPLETED = "#fff0b8"
_GUIDES = {2: "#1c63a8", 3: "#b5481c", 5: "#8f6a00", 7: "#127663", 11: "#9c3585"}
"""The prime of each range, and the colour of its band."""


def choose_level(profile: Profile, level: Level, seed: int) -> Setup:
    """Return the setup of a level with the player's aids, and remember it as their last choice."""
    setup = _setup_of(profile, level, seed)
    remember_setup(profile, setup)
    return setup


def _setup_of(profile: Profile, level: Level, seed: int = 0) -> Setup:
    return Setup(SPEC.id, seed, level.options, level.version).with_aids(profile.preferences.aids)


def _id_of(level: Level) -> str:
    return f"level {level.max_number} {level.target}"


class LevelChooser(Screen):
    """A trail of four levels for each range of numbers, whose prime wakes with the first win."""

    def __init__(self, services: PlayServices, presentation: Presentation[State]) -> None:
        self._profile = services.players.profile
        self._ids = services.ids
        self._start_game = services.routes.play
        self._presentation = presentation
        last = SPEC.start(last_setup(self._profile, SPEC, self._ids.new_seed())).state.level
        super().__init__(services.navigator, SPEC.title, _id_of(last))
        self.bindings = [help_binding(presentation, self._profile.preferences)]
        self.tint = presentation.tint
        self._contacts = last.contacts
        self._attempts: dict[str, Summary] = {}
        self._medals: dict[str, int] = {}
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
        """Find the best attempts and medals again if the games have changed or been loaded."""
        now = self._profile.games_revision
        if now != self._read_at:
            self._read_at, self._attempts = now, best_attempts(self._profile, SPEC.id)
            self._medals = {
                table: max(medal_for(game.result) for game in games)
                for (game_id, table), games in self._profile.index.tables.items()
                if game_id == SPEC.id
            }

    def draw(self, page: Page) -> None:
        """Draw the levels, and under them the option of which cells react."""
        self._refresh()
        completed = completed_levels(self._profile)
        corner = help_button(partial(self.command, "help"))
        body = widgets.header(page, self.title, self.back, corner, width=1000)
        in_order = product(TARGET_FACTORS_IN_HALVES, RANGES)
        upcoming = next(
            ((most, target) for target, most in in_order if (most, target) not in completed), None
        )
        with scrolling(page, body) as flow:
            text, part = count_levels(len(completed))
            words, bar = flow.take(30).cut_left(min(200, body.w / 2), GAP)
            page.label(text, words, 20 if page.spacious else 17, page.theme.gold, LEFT)
            widgets.meter(page, bar.centred(bar.w, 14), part or 0, STAR)
            height = max(78, min(160, (body.h - 124) / len(RANGES) - GAP))
            for max_number, prime in zip(RANGES, _GUIDES, strict=True):
                done = [(max_number, target) in completed for target in TARGET_FACTORS_IN_HALVES]
                cells = _draw_trail(page, flow.take(height), max_number, prime, done)
                for cell, target, won in zip(cells, TARGET_FACTORS_IN_HALVES, done, strict=True):
                    level = Level(max_number, target, self._contacts, NEWEST_VERSION)
                    self._draw_level(page, cell, level, won, level[:2] == upcoming)
            detail = tr("An option: cells side by side react as well. It has its own scores.")
            form.switch(
                flow, "sides", contacts_name(ALL), detail, self._contacts == ALL, self._switch_sides
            )

    def _draw_level(self, page: Page, rect: Rect, level: Level, won: bool, is_next: bool) -> None:
        table = table_key(_setup_of(self._profile, level), level.table)
        best, attempt = self._profile.best(SPEC.id, table), self._attempts.get(table)
        score = format_score(best.score if best else None)
        label = tr("{level}. Best: {best}", level=SPEC.table_name(table), best=score)
        if not best and attempt:
            score = SPEC.format_result(attempt.result)
            label = tr(
                "{level}. Not completed yet: {broken}", level=SPEC.table_name(table), broken=score
            )
        elif won and not best:
            label = tr(
                "{level}. Completed with other settings or rules.", level=SPEC.table_name(table)
            )
        medal = self._medals.get(level.table, 0)
        label = f"{label} {medal_sentence(medal)}".strip()
        button = Button(_id_of(level), label, partial(self._play, level), primary=is_next)
        fill, ink = (_COMPLETED, INK) if won else ("" if is_next else page.theme.panel, "")
        face, ink = widgets.pressable(page, rect, button, fill, ink)
        rows = face.inset(3, 4).split(1, 3 if best or attempt else 2)
        size = 19 if page.spacious else 13
        mark, mark_size = rows[0], min(36, rows[0].h + 3)
        if medal:
            draw_medal(page, mark.centred(mark_size + 4, mark_size + 4), medal)
        else:
            if won:
                page.icon("star", mark, mark_size, STAR)
            page.icon("play" if is_next else "hollow star", mark, mark_size, ink)
        page.write_or_else(target_name(level.target), str(level.target or "∞"), rows[1], size, ink)
        for row in rows[2:]:
            figure = "".join(filter(str.isdigit, score))
            page.write_or_else(score, figure, row, size, ink)

    def _switch_sides(self) -> None:
        self._contacts = STACKED if self._contacts == ALL else ALL

    def _play(self, level: Level) -> None:
        self._start_game(choose_level(self._profile, level, self._ids.new_seed()))


def _draw_trail(
    page: Page, rect: Rect, max_number: int, prime: int, done: list[bool]
) -> list[Rect]:
    """Draw a range's band, its prime and the path between its levels. Return their places."""
    theme = page.theme
    bands = {
        "night": _GUIDES[prime],
        "day": mix(PAPER, colour_of(prime), 0.42),
        "none": theme.panel,
    }
    band = bands[theme.scenery]
    page.add(Gradient(*rect, band, mix(band, theme.panel, 0.25), 20))
    guide, trail = rect.inset(6).cut_left(190 if page.spacious else 50, 4)
    name, face = guide.cut_right(84) if page.spacious else guide.cut_bottom(20)
    mood = Mood.CHEERING if all(done) else Mood.AWAKE if any(done) else Mood.ASLEEP
    page.add(character(prime, face, mood))
    page.write(range_name(max_number), name, 24 if page.spacious else 16)
    stops = trail.split(len(done))
    cells = [
        stop.centred(min(124, stop.w - (34 if page.spacious else GAP)), min(stop.h, 96))
        for stop in stops
    ]
    for (first, second), walked in zip(pairwise(cells), done, strict=False):
        dots = int((second.x - first.right) // 16)
        for dot in (
            Rect(first.right, first.y, second.x - first.right, first.h).split(dots) if dots else ()
        ):
            page.add(circle(*dot.centre, 4, theme.gold if walked else mix(band, theme.text, 0.3)))
    return cells
