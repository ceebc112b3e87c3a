"""Choosing one of the 90 boards."""

from collections.abc import Mapping
from functools import partial
from itertools import permutations
from typing import NamedTuple

from factorcade.core.rules import Result
from factorcade.core.setup import Setup
from factorcade.games.common import words as common
from factorcade.games.common.game import Context, Game
from factorcade.games.common.play import HELP_KEY
from factorcade.games.tactics import words
from factorcade.games.tactics.rules.boards import PATTERNS, name_of
from factorcade.games.tactics.rules.play import State, table
from factorcade.games.tactics.solver.par import Pars
from factorcade.play.help import HelpScreen
from factorcade.play.tactics import cards
from factorcade.play.tactics.editor import Editor
from factorcade.play.tactics.seen_solutions import MOST_STARS, choices, remember, stars_for
from factorcade.play.tactics.shuffle_chooser import ShuffleChooser
from factorcade.play.tactics.solver_queue import fetch_pars
from factorcade.ui import widgets
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.page import TARGET, Page
from factorcade.ui.screen import Screen
from factorcade.ui.view import Control
from factorcade.ui.widgets import Button
from factorcade.ui.widgets.dialog import confirm
from factorcade.ui.widgets.flow import Flow, scrolling

BOARDS = tuple(permutations(PATTERNS, 2))
BY_PATTERN, BY_PAR = "pattern", "par"


def setup_for(start: str, target: str) -> Setup:
    return Setup("tactics", options={"target": name_of(target)}, board=(name_of(start),))


def easiest_first(pars: Pars) -> list[tuple[str, str]]:
    return sorted(BOARDS, key=lambda board: par.points if (par := pars.get(table(*board))) else 0)


class _Standing(NamedTuple):
    par: int
    """0 until it is loaded."""
    best: Result | None

    @property
    def stars(self) -> int:
        return stars_for(self.best.score, self.par) if self.best else 0

    @property
    def seen(self) -> bool:
        return bool(self.best and self.best.tally.get("seen"))


_Standings = Mapping[tuple[str, str], _Standing]


class BoardChooser(Screen):
    bindings = (HELP_KEY,)

    def __init__(self, context: Context, game: Game[State]) -> None:
        self._start = next(iter(PATTERNS))
        self._by_par = choices(context).get("order") == BY_PAR
        super().__init__(context, f"order {BY_PAR}" if self._by_par else f"pieces {self._start}")
        self.title, self._context, self._game = game.title, context, game
        self._pars = dict.fromkeys(BOARDS, 0)
        """The easiest board first."""
        context.start(self._load())

    async def _load(self) -> None:
        if pars := await fetch_pars(self.shell):
            self._pars = {board: pars[table(*board)].points for board in easiest_first(pars)}

    def command(self, command: str) -> None:
        self.shell.push(HelpScreen(self.shell, self._game))

    def draw(self, page: Page) -> None:
        help_button = Button("help", common.HELP, partial(self.command, "help"), "help", "")
        body = widgets.header(page, self.title, self.back, help_button, width=1140)
        best = partial(self._context.best, self._game.id)
        standings = {ends: _Standing(par, best(table(*ends))) for ends, par in self._pars.items()}
        with scrolling(page, body) as flow:
            self._draw_ways(flow)
            if self._by_par:
                self._draw_ladder(flow, standings)
            else:
                self._draw_patterns(flow, standings)
            flow.buttons([Button("reset", words.RESET_SCORES, self._ask_reset)])

    def _draw_ways(self, flow: Flow) -> None:
        def opener(screen: type[ShuffleChooser] | type[Editor]) -> None:
            self.shell.push(screen(self._context))

        specs = [
            Button(f"order {order}", label, partial(self._order, order), selected=chosen)
            for order, label, chosen in (
                (BY_PATTERN, words.BY_PATTERN, not self._by_par),
                (BY_PAR, words.BY_PAR, self._by_par),
            )
        ]
        specs.append(Button("shuffle", words.SHUFFLE, partial(opener, ShuffleChooser), "shuffle"))
        specs.append(Button("editor", words.OWN_BOARD, partial(opener, Editor), "pencil"))
        widgets.buttons(flow.page, flow.cells(4, 4 if flow.w > 560 else 2, TARGET), specs)

    def _draw_patterns(self, flow: Flow, standings: _Standings) -> None:
        page = flow.page
        flow.heading(words.PIECES_HEADING)
        for name, rect in cards.pattern_cells(flow, lines=2):
            own = [standing for (start, _), standing in standings.items() if start == name]
            solved = sum(standing.best is not None for standing in own)
            label = words.PIECES_BUTTON.format(name=name, solved=solved, count=len(own))
            choose, chosen = partial(self._choose, name), name == self._start
            spec = Button(f"pieces {name}", label, choose, selected=chosen)
            under = cards.draw_card(page, rect, spec, name, as_pieces=True)
            text, line = common.OF.format(done=solved, count=len(own)), cards.line_height(page)
            colour = page.theme.gold if solved else page.theme.muted
            page.write(text, under.cut_top(line)[0], cards.small_size(page), colour)
        flow.heading(words.PATTERN_HEADING)
        for name, rect in cards.pattern_cells(flow, lines=4):
            standing = standings.get((self._start, name))
            spec = self._button(f"pattern {name}", self._start, name, standing)
            under = cards.draw_card(page, rect, spec, name, as_pieces=False)
            if standing:
                _draw_standing(page, under, standing)
        flow.take(0)
        _draw_progress(flow, standings)

    def _draw_ladder(self, flow: Flow, standings: _Standings) -> None:
        page, line = flow.page, cards.line_height(flow.page)
        flow.take(0)
        _draw_progress(flow, standings)
        columns = flow.columns_of(170 if page.spacious else 140, 6)
        side = 60 if page.spacious else 50
        cells = flow.cells(len(BOARDS), columns, side + 14 + 3 * line)
        for ((start, target), standing), rect in zip(standings.items(), cells, strict=True):
            spec = self._button(f"board {start} {target}", start, target, standing)
            if not page.shows(rect):
                page.offer(Control(spec.id, spec.label, rect), spec.action)
                continue
            ink = widgets.pressable(page, rect, spec, page.theme.panel)
            halves = rect.inset(4, 0).split(2, gap=8)
            for half, name in zip(halves, (start, target), strict=True):
                cards.draw_thumbnail(page, half.centred(side + 10, half.h), name, name == start)
                caption = half.cut_top(side + 8)[1].cut_top(line)[0]
                page.write(name, caption, cards.small_size(page), ink)
            page.icon("right", rect.cut_top(side + 12)[0], 16, page.theme.muted)
            _draw_standing(page, rect.inset(4, 0).cut_top(side + 8 + line)[1], standing, 2)

    def _button(self, control: str, start: str, target: str, standing: _Standing | None) -> Button:
        label = words.PLAY_BOARD.format(start=start, target=target)
        if standing:
            points = standing.best.score if standing.best else None
            label += " " + words.standing(standing.par, points, standing.stars, standing.seen)
        return Button(control, label, partial(self._play, start, target), enabled=bool(standing))

    def _order(self, order: str) -> None:
        self._by_par = order == BY_PAR
        remember(self._context, order=order)

    def _choose(self, name: str) -> None:
        self._start = name
        self.cursor.move_to(f"pattern {next(other for other in PATTERNS if other != name)}")

    def _play(self, start: str, target: str) -> None:
        self._context.play(setup_for(start, target))

    def _ask_reset(self) -> None:
        title, text, reset = words.RESET_TITLE, words.RESET_TEXT, self._context.reset_scoreboard
        confirm(self.shell, title, text, words.KEEP_SCORES, words.RESET_SCORES, reset)


def _draw_progress(flow: Flow, standings: _Standings) -> None:
    text = words.PROGRESS.format(
        solved=sum(standing.best is not None for standing in standings.values()),
        boards=len(BOARDS),
        stars=sum(standing.stars for standing in standings.values()),
        most=MOST_STARS * len(BOARDS),
    )
    seen = any(standing.seen for standing in standings.values())
    flow.paragraph(f"{text} {words.SEEN_LEGEND}" if seen else text)


def _draw_standing(page: Page, rect: Rect, standing: _Standing, columns: int = 1) -> None:
    """Stars, with par and the best score under them in one or two columns."""
    line, size, theme = cards.line_height(page), cards.small_size(page), page.theme
    stars, rest = rect.cut_top(line)
    widgets.stars(page, stars, standing.stars, size + 2)
    side_by_side = columns == 2 and standing.best
    first, second = (
        rest._replace(h=line).split(2) if side_by_side else rest._replace(h=2 * line).split(1, 2)
    )
    if standing.par:
        page.write(words.par_text(standing.par), first, size, theme.muted)
    if standing.best:
        best = words.BEST.format(points=standing.best.score) + words.SEEN_MARK * standing.seen
        page.write(best, second, size, theme.gold)
