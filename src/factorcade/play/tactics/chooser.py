"""Choosing one of the 90 boards."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from factorcade.core.drill import MOST_STARS
from factorcade.core.rules import Result
from factorcade.games.tactics.rules.boards import PATTERNS
from factorcade.games.tactics.rules.play import State
from factorcade.games.tactics.rules.tables import board_table
from factorcade.games.tactics.setups import GAME_ID, board_setup
from factorcade.games.tactics.stars import stars_for
from factorcade.games.tactics.text import pattern_name
from factorcade.i18n import tr
from factorcade.play.help import help_button, open_help
from factorcade.play.keys import help_binding
from factorcade.play.last_choices import remember_choices, remembered_choices
from factorcade.play.presentation import Presentation
from factorcade.play.services import PlayServices
from factorcade.play.tactics import cards
from factorcade.play.tactics.board_list import (
    BOARDS,
    BY_PAR,
    BY_PATTERN,
    easiest_first,
)
from factorcade.play.tactics.editor import Editor
from factorcade.play.tactics.end_card import describe_stars
from factorcade.play.tactics.seen_solutions import best_text
from factorcade.play.tactics.shuffle_chooser import ShuffleChooser
from factorcade.play.tactics.solver_queue import fetch_pars
from factorcade.store.place import Memory, recalled
from factorcade.ui import widgets
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.page import TARGET, Page
from factorcade.ui.screen import Screen
from factorcade.ui.view import Control
from factorcade.ui.widgets import Button
from factorcade.ui.widgets.flow import Flow, scrolling


class _BoardStatus(NamedTuple):
    """A board's par, and the player's best result on it."""

    par: int
    """0 until it is loaded."""
    best: Result | None

    @property
    def stars(self) -> int:
        return stars_for(self.best.score, self.par) if self.best else 0

    @property
    def seen(self) -> bool:
        return bool(self.best and self.best.saw_solution)


_Statuses = Mapping[tuple[str, str], _BoardStatus]


class BoardChooser(Screen):
    """The 90 boards, by pattern or by par, and buttons for shuffles and own boards."""

    def __init__(self, services: PlayServices, presentation: Presentation[State]) -> None:
        self._services = services
        self._profile = services.players.profile
        self._presentation = presentation
        self._start = next(iter(PATTERNS))
        self._by_par = remembered_choices(self._profile, GAME_ID).get("order") == BY_PAR
        focus = f"order {BY_PAR}" if self._by_par else f"pieces {self._start}"
        super().__init__(services.navigator, presentation.spec.title, focus)
        self.bindings = [help_binding(presentation, self._profile.preferences)]
        self._pars = dict.fromkeys(BOARDS, 0)
        """The par of each board, the easiest first. All are 0 until the file is loaded."""
        services.tasks.start(self._load())

    def memory(self) -> Memory:
        """Return the chosen pieces."""
        return {"pieces": self._start}

    def recall(self, memory: Memory) -> None:
        """Choose those pieces again."""
        self._start = recalled(memory, "pieces", PATTERNS, self._start)

    def command(self, command: str) -> None:
        """Open the help, which is the only command."""
        open_help(self.navigator, self._presentation, self._profile.preferences)

    async def _load(self) -> None:
        if pars := await fetch_pars(self._services.notices):
            self._pars = {board: pars[board_table(*board)].points for board in easiest_first(pars)}

    def draw(self, page: Page) -> None:
        """Draw the page, which scrolls."""
        corner = help_button(partial(self.command, "help"))
        body = widgets.header(page, self.title, self.back, corner, width=1140)
        best = partial(self._profile.best, GAME_ID)
        statuses = {
            ends: _BoardStatus(par, best(board_table(*ends))) for ends, par in self._pars.items()
        }
        with scrolling(page, body) as flow:
            self._draw_top_buttons(flow)
            if self._by_par:
                self._draw_by_par(flow, statuses)
            else:
                self._draw_by_pattern(flow, statuses)

    def _draw_top_buttons(self, flow: Flow) -> None:
        def opener(screen: type[ShuffleChooser] | type[Editor]) -> None:
            self.navigator.push(screen(self._services))

        buttons = [
            Button(f"order {order}", label, partial(self._order, order), selected=chosen)
            for order, label, chosen in (
                (BY_PATTERN, tr("By pattern"), not self._by_par),
                (BY_PAR, tr("Easy to hard"), self._by_par),
            )
        ]
        buttons.append(Button("shuffle", tr("Shuffle"), partial(opener, ShuffleChooser), "shuffle"))
        buttons.append(Button("editor", tr("Own board"), partial(opener, Editor), "pencil"))
        open_path = partial(self._services.routes.open_path, GAME_ID)
        buttons.append(Button("path", tr("Learn the tricks"), open_path, "flag"))
        if flow.w > 560:
            cells = flow.cells(len(buttons), len(buttons), TARGET)
        else:
            cells = [*flow.cells(2, 2, TARGET), *flow.cells(3, 3, TARGET + 4)]
        widgets.draw_buttons(flow.page, cells, buttons)

    def _draw_by_pattern(self, flow: Flow, statuses: _Statuses) -> None:
        page = flow.page
        flow.heading(tr("1. Choose the pieces"))
        for name, rect in cards.pattern_cells(flow, lines=2):
            own = [status for (start, _), status in statuses.items() if start == name]
            solved = sum(status.best is not None for status in own)
            label = tr(
                "Pieces: {name}. {solved} of {count} solved.",
                name=pattern_name(name),
                solved=solved,
                count=len(own),
            )
            choose, chosen = partial(self._choose, name), name == self._start
            button = Button(f"pieces {name}", label, choose, selected=chosen)
            under = cards.draw_card(page, rect, button, name, as_pieces=True)
            text, line = (
                tr("{done} / {total}", done=solved, total=len(own)),
                cards.line_height(page),
            )
            colour = page.theme.gold if solved else page.theme.muted
            page.write(text, under.cut_top(line)[0], cards.small_size(page), colour)
        flow.heading(tr("2. Choose the pattern to match"))
        for name, rect in cards.pattern_cells(flow, lines=4):
            status = statuses.get((self._start, name))
            button = self._button(f"pattern {name}", self._start, name, status)
            under = cards.draw_card(page, rect, button, name, as_pieces=False)
            if status:
                _draw_status(page, under, status)
        flow.take(0)
        _draw_progress(flow, statuses)

    def _draw_by_par(self, flow: Flow, statuses: _Statuses) -> None:
        page, line = flow.page, cards.line_height(flow.page)
        flow.take(0)
        _draw_progress(flow, statuses)
        columns = flow.columns_of(170 if page.spacious else 140, 6)
        side = 60 if page.spacious else 50
        cells = flow.cells(len(BOARDS), columns, side + 17 + 3 * line)
        for ((start, target), status), cell in zip(statuses.items(), cells, strict=True):
            button = self._button(f"board {start} {target}", start, target, status)
            if not page.shows(cell):
                page.offer(Control(button.id, button.label, cell), button.action)
                continue
            rect, ink = widgets.pressable(page, cell, button, page.theme.panel)
            halves = rect.inset(4, 0).split(2, gap=8)
            for half, name in zip(halves, (start, target), strict=True):
                cards.draw_thumbnail(page, half.centred(side + 10, half.h), name, name == start)
                caption = half.cut_top(side + 8)[1].cut_top(line)[0]
                page.write(pattern_name(name), caption, cards.small_size(page), ink)
            page.icon("right", rect.cut_top(side + 12)[0], 16, page.theme.muted)
            _draw_status(page, rect.inset(4, 0).cut_top(side + 8 + line)[1], status, 2)

    def _button(self, control: str, start: str, target: str, status: _BoardStatus | None) -> Button:
        label = tr(
            "Play {start} to {target}.", start=pattern_name(start), target=pattern_name(target)
        )
        if status:
            label = f"{label} {_describe_status(status)}"
        return Button(control, label, partial(self._play, start, target), enabled=bool(status))

    def _order(self, order: str) -> None:
        self._by_par = order == BY_PAR
        remember_choices(self._profile, GAME_ID, order=order)

    def _choose(self, name: str) -> None:
        self._start = name
        self.cursor.move_to(f"pattern {next(other for other in PATTERNS if other != name)}")

    def _play(self, start: str, target: str) -> None:
        self._services.routes.play(board_setup(start, target))


def _describe_status(status: _BoardStatus) -> str:
    sentences = [tr("Par {par}.", par=status.par)] if status.par else []
    if status.best is None:
        return " ".join([*sentences, tr("Not solved yet.")])
    if status.seen:
        sentences.append(tr("Best: {points}, after seeing a solution.", points=status.best.score))
    else:
        sentences.append(tr("Best: {points}.", points=status.best.score))
    return " ".join([*sentences, describe_stars(status.stars)])


def _draw_progress(flow: Flow, statuses: _Statuses) -> None:
    text = tr(
        "{solved} of {boards} boards solved, {stars} of {most} stars.",
        solved=sum(status.best is not None for status in statuses.values()),
        boards=len(BOARDS),
        stars=sum(status.stars for status in statuses.values()),
        most=MOST_STARS * len(BOARDS),
    )
    seen = any(status.seen for status in statuses.values())
    flow.paragraph(
        f"{text} {tr('A best with * was made after seeing a solution.')}" if seen else text
    )


def _draw_status(page: Page, rect: Rect, status: _BoardStatus, columns: int = 1) -> None:
    """Draw the stars, with par and the best score under them in one or two columns."""
    line, size, theme = cards.line_height(page), cards.small_size(page), page.theme
    stars, rest = rect.cut_top(line)
    widgets.stars(page, stars, status.stars, size + 2)
    side_by_side = columns == 2 and status.best
    first, second = (
        rest._replace(h=line).split(2) if side_by_side else rest._replace(h=2 * line).split(1, 2)
    )
    if status.par:
        page.write(tr("Par {par}", par=status.par), first, size, theme.muted)
    if status.best:
        best = tr("Best {points}", points=best_text(status.best))
        page.write_or_else(best, best_text(status.best), second, size, theme.gold)
