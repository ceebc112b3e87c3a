"""The card at the end of a board: stars against par first, and the original's verdict second."""

from collections.abc import Sequence

from factorcade.games.tactics import words
from factorcade.games.tactics.rules.play import State, verdict
from factorcade.games.tactics.solver.solution import Solution
from factorcade.play.tactics.seen_solutions import MOST_STARS, stars_for
from factorcade.ui import widgets
from factorcade.ui.audio import sound
from factorcade.ui.draw.geometry import Rect, during, ease_out
from factorcade.ui.draw.icons import icon_picture
from factorcade.ui.draw.page import Page
from factorcade.ui.draw.shapes import Stamp
from factorcade.ui.draw.theme import STAR
from factorcade.ui.screen import Shell
from factorcade.ui.widgets import Button
from factorcade.ui.widgets.dialog import Dialog

_STAR_MS = 280
_STAR_SIZE = 46
_STAR_PITCHES = (12, 16, 19)


def stars_of(state: State, par: Solution | None) -> int:
    return stars_for(state.points, par.points) if par and not state.hints else 1


class EndCard(Dialog):
    def __init__(
        self,
        shell: Shell,
        state: State,
        par: Solution | None,
        record: str,
        choices: Sequence[Button],
        asides: Sequence[Button],
    ) -> None:
        self._points, self._par, self._stars = state.points, par, stars_of(state, par)
        self._ms = 0.0
        judgement = "" if state.hints else words.VERDICTS[verdict(state.points)]
        seen = words.SEEN_NOTE if state.seen and not state.hints else ""
        second = " ".join(filter(None, [judgement, record, seen]))
        text = f"{words.against_par(state.points, par, state.hints)}\n{second}".strip()
        super().__init__(shell, words.SOLVED, text, choices, self._draw_figure, asides)
        shell.sound(sound.tune(*_STAR_PITCHES[: self._stars], gap_ms=_STAR_MS))
        shell.announce(f"{words.stars_text(self._stars)} {text}")

    def update(self, ms: float) -> None:
        self._ms += ms

    def wake_in(self) -> float | None:
        return 0 if self._ms < self._stars * _STAR_MS else None

    def _draw_figure(self, page: Page, rect: Rect) -> None:
        theme = page.theme
        middle = rect.centred(MOST_STARS * (_STAR_SIZE + 4), rect.h)
        page.describe(words.stars_text(self._stars), middle)
        for place, cell in enumerate(middle.split(MOST_STARS)):
            part = ease_out(during(self._ms, place * _STAR_MS, (place + 1) * _STAR_MS))
            if place < self._stars and part > 0:
                x, y, _, _ = cell.centred(_STAR_SIZE, _STAR_SIZE)
                scale = 1 if page.surface.reduced_motion else 1.7 - 0.7 * part
                page.add(Stamp(x, y, icon_picture("star", _STAR_SIZE, STAR), scale, part))
            lit = place < self._stars and part >= 1
            page.icon("hollow star", cell, _STAR_SIZE, theme.gold if lit else theme.muted)
        sides = rect.centred(min(rect.w, middle.w + 200), rect.h)
        width = (sides.w - middle.w) / 2
        widgets.reading(
            page, sides.cut_left(width)[0], words.POINTS, str(self._points), 30, theme.gold
        )
        widgets.reading(page, sides.cut_right(width)[0], words.PAR, words.par_value(self._par), 30)
