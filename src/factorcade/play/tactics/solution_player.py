"""Playing solutions out, a step at a time."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from factorcade.core.match import Step
from factorcade.core.messages import ContextMessage, Message
from factorcade.games.tactics.rules import play
from factorcade.games.tactics.rules.moves import Moves, points_of
from factorcade.games.tactics.rules.play import State
from factorcade.games.tactics.text import describe_event, describe_state, move_name
from factorcade.i18n import tr, tr_context, tr_plural
from factorcade.play.animation import Scene
from factorcade.play.services import PlayServices
from factorcade.play.tactics import cards
from factorcade.play.tactics.renderer import RENDERER, draw_mark
from factorcade.ui import widgets
from factorcade.ui.audio import sound
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.page import GAP, TARGET, Page
from factorcade.ui.input.bindings import Binding
from factorcade.ui.screen import Screen
from factorcade.ui.widgets import Button

_MOVE_MS, _REST_MS = 450, 850


class MoveSequence(NamedTuple):
    """Some moves to play out, and the name of their tab."""

    id: str
    name: str
    moves: Moves


class SolutionPlayer(Screen):
    """Plays out one or more sequences of moves from one board. The first starts by itself."""

    bindings = (
        Binding("toggle", ("space", "padx"), ContextMessage("a recording", "Play")),
        Binding("previous", (",", "x", "backspace", "padl"), Message("One move back")),
        Binding("forward", (".", "y", "padr"), Message("One move on")),
    )

    def __init__(
        self,
        services: PlayServices,
        title: str,
        state: State,
        lines: Sequence[MoveSequence],
        extra: Button | None = None,
    ) -> None:
        """`extra` is one more button, beside the tabs of the sequences."""
        super().__init__(services.navigator, title, "toggle")
        self._notices = services.notices
        self._speaker = services.speaker
        self._lines, self._extra = lines, extra
        self._first = State(state.setup, state.board, state.target, state.board)
        self._pace = 100 / services.players.preferences.animation_speed
        self._choose(lines[0])

    @property
    def state(self) -> State:
        """The board as far as it has been played."""
        return self._step.after

    @property
    def _ahead(self) -> Moves:
        return self._line.moves[len(self.state.done) :]

    def _choose(self, line: MoveSequence) -> None:
        self._line, self._step = line, Step(self._first, self._first)
        self._playing, self._since_ms = bool(line.moves), _MOVE_MS * self._pace

    def command(self, command: str) -> None:
        """Play or pause, or step one move either way."""
        if command == "toggle" and not self._ahead:
            self._choose(self._line)
        elif command == "toggle":
            self._playing = not self._playing
        else:
            self._playing = False
            if command == "previous":
                self._act("undo")
            elif self._ahead:
                self._act(str(self._ahead[0]))

    def _act(self, action: str) -> None:
        if outcome := play.act(self.state, 0, action):
            self._step, self._since_ms = Step(self.state, *outcome), 0
            self._playing = self._playing and bool(self._ahead)
            self._notices.announce(" ".join(map(describe_event, outcome.events)))
            self._speaker.play(sound.TICK if self._ahead else sound.SPARKLE)

    def _rewind(self) -> None:
        self._choose(self._line)
        self._playing = False

    def suspend(self) -> None:
        """Stop playing."""
        self._playing = False

    def update(self, ms: float) -> None:
        """Make the next move when it is due."""
        self._since_ms += ms
        if self._playing and self._since_ms >= (_MOVE_MS + _REST_MS) * self._pace:
            self._act(str(self._ahead[0]))

    def wake_in(self) -> float | None:
        """Return the time until the picture changes."""
        if self._since_ms < _MOVE_MS * self._pace:
            return 0
        return (
            max(0, (_MOVE_MS + _REST_MS) * self._pace - self._since_ms) if self._playing else None
        )

    def draw(self, page: Page) -> None:
        """Draw the board, the moves and the buttons."""
        body = widgets.header(page, self.title, self.back, width=1100)
        row = 56 if page.spacious else TARGET
        geometry, panel = cards.board_and_panel(page, body, 2 * row + 132)
        progress = min(1, self._since_ms / (_MOVE_MS * self._pace))
        RENDERER.draw(
            page, geometry, Scene(self._step.before, self.state, self._step.events, progress)
        )
        page.describe(describe_state(self.state), geometry.rect)
        if self._ahead and progress == 1:
            draw_mark(page, geometry, self._ahead[0])
        panel = panel._replace(h=min(panel.h, 2 * row + 290))
        tabs, panel = panel.cut_top(row, GAP)
        buttons, panel = panel.cut_bottom(row, GAP)
        caption, moves = panel.cut_bottom(76 if page.spacious else 42, 2)
        places = tabs.split(len(self._lines) + bool(self._extra), gap=GAP)
        if self._extra:
            widgets.draw_button(page, places.pop(), self._extra)
        for line, rect in zip(self._lines, places, strict=True):
            label = tr_plural(
                "{name}: {count:,} point",
                "{name}: {count:,} points",
                points_of(line.moves),
                name=line.name,
            )
            chosen = line == self._line
            choose = partial(self._choose, line)
            widgets.draw_button(
                page, rect, Button(f"line {line.id}", label, choose, selected=chosen)
            )
        # The words are about the move under way, and between moves about the next one.
        current = len((self._step.before if progress < 1 else self.state).done)
        current = min(current, len(self.state.done))
        self._draw_moves(page, moves, current)
        text = _caption(current, self._line.moves, self.state.solved)
        page.label(text, caption, 20 if page.spacious else 16, page.theme.gold)
        widgets.draw_buttons(page, buttons.split(4, gap=GAP), self._buttons())

    def _draw_moves(self, page: Page, rect: Rect, done: int) -> None:
        """Draw as many moves as fit, a page at a time, with the next one lit."""
        moves, theme = self._line.moves, page.theme
        width, height = (60, 38) if page.spacious else (42, 26)
        columns, rows = int(rect.w // width), max(1, int(rect.h // height))
        first = max(0, min(done, len(moves) - 1)) // (columns * rows) * (columns * rows)
        cells = rect._replace(h=rows * height).split(columns, rows)
        for place, cell in zip(range(first, len(moves)), cells, strict=False):
            page.box(cell.inset(1.5), theme.accent if place == done else theme.panel, 7)
            ink = theme.on_accent if place == done else theme.muted if place < done else theme.text
            page.write(str(moves[place]), cell.inset(2), 18 if page.spacious else 14, ink)
        page.describe(" ".join(map(str, moves[first : first + len(cells)])), rect)

    def _buttons(self) -> list[Button]:
        begun, ahead = bool(self.state.done), bool(self._ahead)
        back, toggle, forward = (
            partial(self.command, c) for c in ("previous", "toggle", "forward")
        )
        label, icon = (
            (tr("Pause"), "pause") if self._playing else (tr_context("a recording", "Play"), "play")
        )
        return [
            Button(
                "rewind", tr("Back to the start"), self._rewind, "anticlockwise", "", enabled=begun
            ),
            Button("previous", tr("One move back"), back, "step back", "", enabled=begun),
            Button("toggle", label, toggle, icon, "", primary=True),
            Button("forward", tr("One move on"), forward, "step on", "", enabled=ahead),
        ]


def _caption(done: int, moves: Moves, solved: bool) -> str:
    if done < len(moves):
        return tr(
            "{step} of {total}: {move}.",
            step=done + 1,
            total=len(moves),
            move=move_name(moves[done]),
        )
    if solved:
        return tr("Solved!")
    return tr("Both ways end here.") if moves else ""
