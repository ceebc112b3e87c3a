"""Making one's own board: painting its pieces and its pattern."""

from functools import partial

from factorcade.core.messages import ContextMessage, Message
from factorcade.core.rng import shuffled
from factorcade.core.setup import Setup
from factorcade.games.tactics.rules.boards import COLOURS, NAMES, PATTERNS, SIDE
from factorcade.games.tactics.setups import GAME_ID, own_board_setup
from factorcade.games.tactics.text import pattern_name, symbol_name
from factorcade.i18n import tr, tr_plural, translate
from factorcade.play.geometry import BoardGeometry
from factorcade.play.last_choices import remember_choices, remembered_choices
from factorcade.play.player_choices import is_sharing
from factorcade.play.services import PlayServices
from factorcade.play.tactics import cards
from factorcade.play.tactics.renderer import (
    draw_outline,
    draw_pieces,
    piece_picture,
    tile_picture,
)
from factorcade.ui import widgets
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.page import GAP, TARGET, Page
from factorcade.ui.draw.shapes import Stamp
from factorcade.ui.input.bindings import Binding
from factorcade.ui.navigator import Navigator
from factorcade.ui.screen import Question, Screen
from factorcade.ui.view import Control
from factorcade.ui.widgets import Button, form
from factorcade.ui.widgets.flow import Flow

PIECES, PATTERN = LAYERS = ("pieces", "pattern")
_LAYER_NAMES = {PIECES: Message("Pieces"), PATTERN: Message("Pattern")}
_SYMBOL_PLURALS = {
    "A": ContextMessage("too many or too few of a symbol", "discs"),
    "B": ContextMessage("too many or too few of a symbol", "triangles"),
    "C": ContextMessage("too many or too few of a symbol", "squares"),
    "D": ContextMessage("too many or too few of a symbol", "diamonds"),
    "E": ContextMessage("too many or too few of a symbol", "crosses"),
}
_BRUSH_KEYS = dict(zip("12345abcde", COLOURS * 2, strict=True))


def _stored(value: object, otherwise: str) -> str:
    whole = isinstance(value, str) and len(value) == SIDE**2 and set(value) <= set(COLOURS)
    return str(value) if whole else otherwise


def _place_of(square: int) -> dict[str, int]:
    return {"row": square // SIDE + 1, "column": square % SIDE + 1}


def _square_id(square: int) -> str:
    return f"square {square // SIDE} {square % SIDE}"


class Editor(Screen):
    """Lets the player paint the pieces and the pattern of a board, and play or share it."""

    bindings = (Binding("undo", ("x", "backspace", "padl"), Message("Undo")),)

    def __init__(self, services: PlayServices) -> None:
        super().__init__(services.navigator, Message("Own board"), _square_id(0))
        self._profile = services.players.profile
        self._notices = services.notices
        self._ids = services.ids
        self._routes = services.routes
        kept, first = remembered_choices(self._profile, GAME_ID), next(iter(PATTERNS.values()))
        self._drafts = [{layer: _stored(kept.get(layer), first) for layer in LAYERS}]
        """Each state of the board so far, for undoing."""
        self._layer, self._brush = PIECES, COLOURS[0]

    @property
    def _draft(self) -> dict[str, str]:
        return self._drafts[-1]

    @property
    def _problem(self) -> str:
        return _find_problem(self._draft[PIECES], self._draft[PATTERN])

    @property
    def _setup(self) -> Setup:
        return own_board_setup(self._draft[PIECES], self._draft[PATTERN])

    @property
    def _status(self) -> str:
        if self._problem:
            return self._problem
        if all(board in NAMES for board in self._draft.values()):
            return tr("Ready to play. An own board does not count among the 90.")
        return tr("Ready to play.")

    # Input

    def command(self, command: str) -> None:
        """Undo the last change, which is the only command."""
        if len(self._drafts) > 1:
            self._drafts.pop()
            self._changed(tr("Taken back."))

    def key(self, name: str, repeat: bool) -> bool:
        """Choose a colour by its letter or number.

        On a square, also paint it and go to the next.
        """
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
        remember_choices(self._profile, GAME_ID, **self._draft)
        self._notices.announce(f"{news} {self._status}")

    def _paint(self, square: int) -> None:
        board = self._draft[self._layer]
        painted = board[:square] + self._brush + board[square + 1 :]
        news = tr(
            "Row {row}, column {column}: {symbol}.",
            symbol=symbol_name(self._brush),
            **_place_of(square),
        )
        self._change(self._layer, painted, news)

    def _mix(self) -> None:
        mixed = shuffled(self._draft[PATTERN], self._ids.new_seed(), len(self._drafts))
        self._change(PIECES, "".join(mixed), tr("The pieces are mixed."))

    async def _pick_pattern(self) -> None:
        question = _PatternQuestion(self.navigator, self._layer, self._draft[self._layer])
        if name := await self.navigator.ask(question):
            self._change(self._layer, PATTERNS[name], f"{pattern_name(name)}.")

    def _play(self) -> None:
        self._routes.play(self._setup)

    # Drawing

    def draw(self, page: Page) -> None:
        """Draw the board, the colours and the buttons."""
        undo = partial(self.command, "undo")
        corner = Button("undo", tr("Undo"), undo, "undo", "", enabled=len(self._drafts) > 1)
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
            widgets.draw_button(
                page,
                rect,
                Button(f"layer {layer}", translate(_LAYER_NAMES[layer]), take, selected=chosen),
            )
        for colour, rect in zip(COLOURS, palette.split(len(COLOURS), gap=GAP), strict=True):
            self._draw_brush(page, rect, colour)
        ready, share = not self._problem, partial(self._routes.share, self._setup)
        colour = page.theme.muted if ready else page.theme.gold
        page.label(self._status, message, 18 if page.spacious else 15, colour)
        buttons = [
            Button("copy", tr("Use a pattern"), self._pick_pattern),
            Button("mix", tr("Mix pieces"), self._mix, "shuffle"),
            Button("play", tr("Play"), self._play, "play", primary=True, enabled=ready),
        ]
        if is_sharing(self._profile):
            buttons.append(Button("share", tr("Share"), share, "export", enabled=ready))
        for strip, in_row in zip(actions.split(1, 2, GAP), (buttons[:2], buttons[2:]), strict=True):
            widgets.draw_buttons(page, strip.split(len(in_row), gap=GAP), in_row)

    def _draw_board(self, page: Page, geometry: BoardGeometry) -> None:
        pieces, pattern = self._draft[PIECES], self._draft[PATTERN]
        draw_pieces(page, geometry, pieces if self._layer == PIECES else "", pattern)
        for square, rect in enumerate(geometry.rect.split(SIDE, SIDE)):
            label = tr(
                "Row {row}, column {column}: piece {piece}, pattern {pattern}",
                piece=symbol_name(pieces[square]),
                pattern=symbol_name(pattern[square]),
                **_place_of(square),
            )
            page.offer(Control(_square_id(square), label, rect), partial(self._paint, square))
            if page.cursor.hover == _square_id(square) or page.shows_focus(_square_id(square)):
                draw_outline(page, rect.inset(2), geometry.cell)

    def _draw_brush(self, page: Page, rect: Rect, colour: str) -> None:
        pieces, squares = (self._draft[layer].count(colour) for layer in LAYERS)
        label = tr_plural(
            "Paint with {symbol}: {count} piece, {squares} in the pattern",
            "Paint with {symbol}: {count} pieces, {squares} in the pattern",
            pieces,
            symbol=symbol_name(colour),
            squares=squares,
        )
        take = partial(setattr, self, "_brush", colour)
        button = Button(f"brush {colour}", label, take, selected=colour == self._brush)
        face, _ = widgets.pressable(page, rect, button, page.theme.panel)
        count, top = face.inset(3, 1).cut_bottom(cards.line_height(page))
        size = page.snap(top.h - 4)
        picture = (
            piece_picture(colour, size) if self._layer == PIECES else tile_picture(colour, size)
        )
        page.add(Stamp(top.centre[0] - size / 2, top.y + 3, picture))
        ink = page.theme.muted if pieces == squares else page.theme.gold
        sign = "=" if pieces == squares else "<" if pieces < squares else ">"
        page.write(f"{pieces} {sign} {squares}", count, cards.small_size(page), ink)


class _PatternQuestion(Question[str], form.ScrollingScreen):
    """Asks for one of the ten patterns, and answers with its name."""

    def __init__(self, navigator: Navigator, layer: str, board: str) -> None:
        self._layer, self._name = layer, NAMES.get(board, "")
        focus = f"{layer} {self._name or next(iter(PATTERNS))}"
        super().__init__(navigator, Message("Use a pattern"), focus)

    def fill(self, flow: Flow) -> None:
        cards.pattern_choice(flow, self._layer, self._name, self.answer)


def _find_problem(pieces: str, pattern: str) -> str:
    """Tell why a board cannot be played yet. Empty if it can."""
    if pieces == pattern:
        return tr("Paint or mix the pieces, so that there is something to solve.")
    if spare := [c for c in COLOURS if pieces.count(c) > pattern.count(c)]:
        lacking = next(c for c in COLOURS if pieces.count(c) < pattern.count(c))
        return tr(
            "The pieces have too many {spare} and too few {lacking}.",
            spare=_SYMBOL_PLURALS[spare[0]],
            lacking=_SYMBOL_PLURALS[lacking],
        )
    return ""
