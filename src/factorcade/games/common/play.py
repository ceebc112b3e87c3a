"""What the play screens of all games show: the frame around the board, and the end."""

from collections.abc import Sequence
from functools import partial

from factorcade.core.rules import S
from factorcade.core.setup import HINTS, PUZZLE, TUTORIAL
from factorcade.games.common import words
from factorcade.games.common.running import RunningScreen
from factorcade.i18n import format_score
from factorcade.play import lesson_status
from factorcade.play.falling import hint_overlay
from factorcade.play.falling.missed_chances import MissedScreen
from factorcade.play.geometry import BoardGeometry
from factorcade.play.help import HelpScreen
from factorcade.play.hud import draw_surround
from factorcade.play.keys import key_legend, on_device
from factorcade.play.layout import PanelSizes, PlayLayout, arrange
from factorcade.ui import widgets
from factorcade.ui.audio.sound import FANFARE, SIGH
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.page import Page
from factorcade.ui.screen import Binding
from factorcade.ui.widgets import Button
from factorcade.ui.widgets.dialog import Dialog

HELP_KEY = Binding("help", ("?", "h", "f1"), words.HELP)
HINT_KEY = Binding("hint", ("i", "padl"), words.HINT)


class PlayScreen(RunningScreen[S]):
    needs: PanelSizes
    board = BoardGeometry(0, 0, 1, 1, 1)
    help_in_corner = True
    pad_buttons: Sequence[tuple[str, str, str]] = ()
    """The command, label and icon of each button that stands in for a gesture."""

    @property
    def best_text(self) -> str:
        return format_score(best.score if (best := self.best) else None)

    def record_line(self) -> str:
        """How the game that just ended compares with the best before it."""
        result = self.match.result
        if not result.ranked:
            return ""
        if not self.best_before or self.game.beats(result.score, self.best_before.score):
            return words.NEW_BEST
        return words.BEST_SO_FAR.format(best=format_score(self.best_before.score))

    def _asides(self) -> list[Button]:
        if not self.coach or not self.coach.misses:
            return []
        missed = MissedScreen(self.shell, self.game.renderer, self.coach.misses)
        return [Button("missed", words.MISSES, partial(self.shell.push, missed))]

    def finish(self) -> None:
        if self.taught:
            self.context.conclude(self.game_in_progress, self._asides())
        else:
            self.show_end()

    def show_end(self) -> None:
        raise NotImplementedError

    def show_result(
        self,
        title: str,
        text: str,
        measure: str,
        value: int | None = None,
        onward: Sequence[Button] = (),
        ways_out: Sequence[Button] = (),
    ) -> None:
        """The card at a game's end. `value` stands in for the score; `onward` comes first."""
        shown = format_score(self.match.result.score if value is None else value)

        def figure(page: Page, rect: Rect) -> None:
            widgets.reading(page, rect, measure, shown, 36, page.theme.gold)

        choices = [
            *onward,
            Button("again", words.AGAIN, self.again),
            *ways_out,
            Button("menu", words.MENU, self.shell.home),
        ]
        text = f"{text}\n{self.record_line()}".strip()
        self.shell.sound(FANFARE if self.match.result.won else SIGH)
        replay = Button("replay", words.REPLAY, partial(self.context.watch, self.match))
        asides = [*self._asides(), replay] if self.coach else []
        self.shell.push(Dialog(self.shell, title, text, choices, figure, asides))

    def show_help(self) -> None:
        self.shell.push(HelpScreen(self.shell, self.game))

    def draw_frame(
        self, page: Page, readings: Sequence[tuple[str, str]], caption: str
    ) -> PlayLayout:
        """Everything but the board and the game's own buttons."""
        setup, pad = self.match.setup, self._pad()
        if self.taught:
            readings = lesson_status.readings(
                setup, self.match.rules.result(self.animator.scene.after)
            )
        needs = self.needs._replace(wordy=setup.kind in (PUZZLE, TUTORIAL), pad=len(pad))
        layout = arrange(page, self.game.renderer.size(self.match.state), needs, len(readings))
        self.board = layout.board
        corner = (
            Button("help", words.HELP, self.show_help, "help", "") if self.help_in_corner else None
        )
        if setup.kind == TUTORIAL:
            corner = Button("skip", words.SKIP, self._skip, "step on", "")
        draw_surround(page, layout, self, corner, readings, self._advice(page) or caption)
        widgets.buttons(page, layout.pad, pad)
        return layout

    def _skip(self) -> None:
        self.shell.replace(self.game.open(self.context, self.game))

    def _advice(self, page: Page) -> str:
        """What takes the place of the game's own caption."""
        coach, setup = self.coach, self.match.setup
        if self.animator.busy and coach:
            return self.caption
        if coach and coach.hint:
            return words.hinted(coach.hint)
        if (
            setup.assignment
            and setup.kind in (PUZZLE, TUTORIAL)
            and (self.match.untouched or not self.paused)
        ):
            return lesson_status.instruction(
                setup.assignment, on_device(self.bindings, page.surface), page.surface.device
            )
        return words.previewed(coach.preview) if coach and coach.preview and not self.paused else ""

    def _pad(self) -> list[Button]:
        def tap(command: str) -> None:
            self.command(command)
            if command != "fast":  # Like a swipe, a tap drops all the way.
                self.command_ended(command)

        specs = list(self.pad_buttons) if self.shell.preferences.buttons else []
        if self.coach and HINTS in self.match.setup.aids:
            specs.append(("hint", words.HINT, "bulb"))
        return [
            Button(
                f"pad {command}",
                label,
                partial(tap, command),
                icon,
                "" if len(specs) > 1 else label,
            )
            for command, label, icon in specs
        ]

    def draw_board(self, page: Page) -> None:
        scene = self.animator.scene
        self.game.renderer.draw(page, self.board, scene)
        if not self.animator.busy:
            page.describe(self.game.renderer.describe(scene.after), self.board.rect)
        if self.coach and self.coach.preview:
            hint_overlay.draw_divisors(page, self.board, self.coach.preview.drop)
        if self.coach and self.coach.hint:
            hint_overlay.draw_place(page, self.board, self.coach.hint.drop)
            hint_overlay.draw_divisors(page, self.board, self.coach.hint.drop)

    def offers(self, command: str) -> bool:
        """Whether a key belongs in the legend of this game."""
        return command != "hint" or not self.coach or HINTS in self.match.setup.aids

    def draw_legend(self, page: Page, rect: Rect) -> bool:
        """The controls of the device in use. False if there is no room for them."""
        keys = key_legend(
            self.game, [b for b in on_device(self.bindings, page.surface) if self.offers(b.command)]
        )
        rows = keys if page.surface.device == "keys" else list(self.game.gestures)
        if page.surface.device == "mouse" and rect.h >= 25 * (len(rows) + len(keys)):
            rows = keys + rows
        fits = rect.h >= 21 * len(rows) and rect.w >= 190
        if fits:
            widgets.legend(page, rect, rows)
        return fits
