"""The card at the end of a board: stars against par first, then the original game's verdict."""

from collections.abc import Sequence

from factorcade.core.messages import Message
from factorcade.core.setup import MOST_STARS
from factorcade.games.tactics.rules.play import State, verdict
from factorcade.games.tactics.solver.solution import Solution
from factorcade.games.tactics.stars import stars_of
from factorcade.i18n import format_score, tr, tr_plural
from factorcade.play.services import PlayServices
from factorcade.ui import widgets
from factorcade.ui.audio import sound
from factorcade.ui.draw.geometry import Rect, during, ease_out
from factorcade.ui.draw.icons import icon_picture
from factorcade.ui.draw.page import Page
from factorcade.ui.draw.shapes import Stamp
from factorcade.ui.draw.theme import STAR
from factorcade.ui.widgets import Button
from factorcade.ui.widgets.dialog import Dialog

_STAR_MS = 280
_STAR_SIZE = 46
_STAR_PITCHES = (12, 16, 19)


VERDICTS = (
    Message("Genius!"),
    Message("Exceptional!"),
    Message("Good work!"),
    Message("Well concentrated!"),
    Message("A fine start for a beginner."),
    Message("Solved, with plenty of room to improve."),
    Message("Solved the scenic way. Was it fun?"),
)
"""One for each of the original game's bands of points, the best first."""


def describe_stars(stars: int) -> str:
    """Tell how many of the stars were earned."""
    return tr_plural(
        "{stars} of {count} star.", "{stars} of {count} stars.", MOST_STARS, stars=stars
    )


def par_text(par: Solution | None) -> str:
    """Return par's points, or a dash if par is not known."""
    return format_score(par.points if par else None)


def _compare_with_par(points: int, par: Solution | None, hints: int) -> str:
    if hints:
        return tr_plural(
            "With {count:,} hint: no stars, and no record.",
            "With {count:,} hints: no stars, and no record.",
            hints,
        )
    if par is None:
        return ""
    if points < par.points:
        return tr("You beat par, the best that the solver found!")
    if points == par.points and par.proved:
        return tr("Par! No solution is shorter.")
    if points == par.points:
        return tr("Par! No shorter solution is known.")
    if par.proved:
        return tr("{points} over par.", points=points - par.points)
    return tr("{points} over par, the shortest known.", points=points - par.points)


def _describe_verdict(state: State) -> str:
    """Give the original's verdict. It suits only the 90 boards, and takes no account of par."""
    if state.hints or not state.is_classic:
        return ""
    return tr(
        "The 1992 scale, for an average board, says: {verdict}",
        verdict=VERDICTS[verdict(state.points)],
    )


class EndCard(Dialog):
    """The card after a solved board. Its stars appear one by one."""

    def __init__(
        self,
        services: PlayServices,
        state: State,
        par: Solution | None,
        record: str,
        choices: Sequence[Button],
        extras: Sequence[Button],
    ) -> None:
        self._points, self._par, self._stars = state.points, par, stars_of(state, par)
        self._ms = 0.0
        seen = tr("You had seen a solution.") if state.seen and not state.hints else ""
        against_par = _compare_with_par(state.points, par, state.hints)
        first = " ".join(filter(None, [against_par, record, seen]))
        text = f"{first}\n{_describe_verdict(state)}".strip()
        super().__init__(
            services.navigator, tr("Solved!"), text, choices, self._draw_figure, extras
        )
        services.speaker.play(sound.tune(*_STAR_PITCHES[: self._stars], gap_ms=_STAR_MS))
        services.notices.announce(f"{describe_stars(self._stars)} {text}")

    def update(self, ms: float) -> None:
        """Let the stars' animation go on."""
        self._ms += ms

    def wake_in(self) -> float | None:
        """Ask for frames until the last star is there."""
        return 0 if self._ms < self._stars * _STAR_MS else None

    def _draw_figure(self, page: Page, rect: Rect) -> None:
        theme = page.theme
        middle = rect.centred(MOST_STARS * (_STAR_SIZE + 4), rect.h)
        page.describe(describe_stars(self._stars), middle)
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
            page, sides.cut_left(width)[0], tr("Points"), str(self._points), 30, theme.gold
        )
        widgets.reading(page, sides.cut_right(width)[0], tr("Par"), par_text(self._par), 30)
