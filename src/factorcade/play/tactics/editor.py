"""Making one's own board: painting its pieces and its pattern."""

from collections.abc import Callable
from functools import partial

from factorcade.core.rng import shuffled
from factorcade.core.setup import Setup
from factorcade.games.common.game import Context
from factorcade.games.tactics import words
from factorcade.games.tactics.rules.boards import COLOURS, NAMES, PATTERNS, SIDE
from factorcade.play.geometry import BoardGeometry
from factorcade.play.tactics import cards
from factorcade.play.tactics.renderer import (
    draw_outline,
    draw_pieces,
    piece_picture,
    square_picture,
)
from factorcade.play.tactics.seen_solutions import choices, remember
from factorcade.ui import widgets
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.page import GAP, TARGET, Page
from factorcade.ui.draw.shapes import Stamp
from factorcade.ui.screen import Binding, Screen, Shell
from factorcade.ui.view import Control
from factorcade.ui.widgets import Button, form
from factorcade.ui.widgets.flow import Flow

PIECES, PATTERN = LAYERS = ("pieces", "pattern")
_BRUSH_KEYS = dict(zip("12345abcde", COLOURS * 2, strict=True))


def _stored(value: object, otherwise: str) -> str:
    whole = isinstance(value, str) and len(value) == SIDE**2 and set(value) <= set(COLOURS)
    return str(value) if whole else otherwise


def _square_id(square: int) -> str:
    return f"square {square // SIDE} {square % SIDE}"


class Editor(Screen):
    title = words.OWN_BOARD
    bindings = (Binding("undo", ("x", "backspace", "padl"), words.UNDO),)

    def __init__(self, context: Context) -> None:
        super().__init__(context, _square_id(0))
        self._context = context
        kept, first = choices(context), next(iter(PATTERNS.values()))
        self._drafts = [{layer: _stored(kept.get(layer), first) for layer in LAYERS}]
        self._layer, self._brush = PIECES, COLOURS[0]

    @property
    def _draft(self) -> dict[str, str]:
        return self._drafts[-1]

    @property
    def _problem(self) -> str:
        return words.draft_problem(self._draft[PIECES], self._draft[PATTERN])

    @property
    def _setup(self) -> Setup:
        return Setup("tactics", 0, {"target": self._draft[PATTERN]}, board=(self._draft[PIECES],))

    # Input

    def command(self, command: str) -> None:
        if len(self._drafts) > 1:
            self._drafts.pop()
            self._changed(words.UNDONE)

    def key(self, name: str, repeat: bool) -> bool:
        """A colour's letter or number takes that brush. On a square it paints, as in typing."""
        if name not in _BRUSH_KEYS:
            return False
        self._brush = _BRUSH_KEYS[name]
        for square in range(SIDE**2):
            if self.cursor.focus == _square_id(square):
                self._paint(square)
                self.cursor.move_to(_square_id((square + 1) % SIDE**2))
                break
        return True

    def _change(self, layer: str, board: str, news: str) -> None:
        if board != self._draft[layer]:
            self._drafts.append({**self._draft, layer: board})
        self._changed(news)

    def _changed(self, news: str) -> None:
        remember(self._context, **self._draft)
        self.shell.announce(f"{news} {self._problem or words.READY}")

    def _paint(self, square: int) -> None:
        board = self._draft[self._layer]
        painted = board[:square] + self._brush + board[square + 1 :]
        self._change(self._layer, painted, words.painted(square, self._brush))

    def _mix(self) -> None:
        mixed = shuffled(self._draft[PATTERN], self._context.new_seed(), len(self._drafts))
        self._change(PIECES, "".join(mixed), words.MIXED)

    def _pick_pattern(self) -> None:
        def take(name: str) -> None:
            self.shell.pop()
            self._change(self._layer, PATTERNS[name], f"{name}.")

        self.shell.push(_Patterns(self.shell, self._layer, self._draft[self._layer], take))

    def _play(self) -> None:
        self._context.play(self._setup)

    # Drawing

    def draw(self, page: Page) -> None:
        undo = partial(self.command, "undo")
        corner = Button("undo", words.UNDO, undo, "undo", "", enabled=len(self._drafts) > 1)
        body = widgets.header(page, self.title, self.back, corner, width=1100)
        row, brushes = (54, 84) if page.spacious else (TARGET, 56)
        least = 3 * row + brushes + 4 * GAP + 40
        geometry, panel = cards.board_and_panel(page, body, least)
        panel = panel.cut_top(least + 50)[0] if panel.h > least + 50 else panel
        layers, panel = panel.cut_top(row, GAP)
        palette, panel = panel.cut_top(brushes, GAP)
        actions, message = panel.cut_bottom(2 * row + GAP, GAP)
        self._draw_board(page, geometry)
        for layer, rect in zip(LAYERS, layers.split(2, gap=GAP), strict=True):
            take, chosen = partial(setattr, self, "_layer", layer), layer == self._layer
            widgets.button(
                page, rect, Button(f"layer {layer}", words.LAYERS[layer], take, selected=chosen)
            )
        for colour, rect in zip(COLOURS, palette.split(len(COLOURS), gap=GAP), strict=True):
            self._draw_brush(page, rect, colour)
        ready, share = not self._problem, partial(self._context.share, self._setup)
        colour = page.theme.muted if ready else page.theme.gold
        page.label(self._problem or words.READY, message, 18 if page.spacious else 15, colour)
        specs = [
            Button("copy", words.COPY_PATTERN, self._pick_pattern),
            Button("mix", words.MIX, self._mix, "shuffle"),
            Button("play", words.PLAY, self._play, "play", primary=True, enabled=ready),
            Button("share", words.SHARE, share, "export", enabled=ready),
        ]
        widgets.buttons(page, actions.split(2, 2, GAP), specs)

    def _draw_board(self, page: Page, geometry: BoardGeometry) -> None:
        pieces, pattern = self._draft[PIECES], self._draft[PATTERN]
        draw_pieces(page, geometry, pieces if self._layer == PIECES else "", pattern)
        for square, rect in enumerate(geometry.rect.split(SIDE, SIDE)):
            label = words.square_label(square, pieces[square], pattern[square])
            page.offer(Control(_square_id(square), label, rect), partial(self._paint, square))
            if page.cursor.hover == _square_id(square) or page.shows_focus(_square_id(square)):
                draw_outline(page, rect.inset(2), geometry.cell)

    def _draw_brush(self, page: Page, rect: Rect, colour: str) -> None:
        pieces, squares = (self._draft[layer].count(colour) for layer in LAYERS)
        label, take = words.brush(colour, pieces, squares), partial(setattr, self, "_brush", colour)
        spec = Button(f"brush {colour}", label, take, selected=colour == self._brush)
        widgets.pressable(page, rect, spec, page.theme.panel)
        count, top = rect.inset(3).cut_bottom(cards.line_height(page))
        size = page.snap(top.h - 4)
        picture = (
            piece_picture(colour, size)
            if self._layer == PIECES
            else square_picture(colour, size, True)
        )
        page.add(Stamp(top.centre[0] - size / 2, top.y + 3, picture))
        ink = page.theme.muted if pieces == squares else page.theme.gold
        sign = "=" if pieces == squares else "<" if pieces < squares else ">"
        page.write(f"{pieces} {sign} {squares}", count, cards.small_size(page), ink)


class _Patterns(form.ScrollingScreen):
    title = words.COPY_PATTERN

    def __init__(self, shell: Shell, layer: str, board: str, take: Callable[[str], None]) -> None:
        self._layer, self._name, self._take = layer, NAMES.get(board, ""), take
        super().__init__(shell, f"{layer} {self._name or next(iter(PATTERNS))}")

    def fill(self, flow: Flow) -> None:
        cards.pattern_choice(flow, self._layer, words.PATTERN_BUTTON, self._name, self._take)
