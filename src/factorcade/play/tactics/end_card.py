"""The card at the end of a board: stars against par first, then the original game's verdict."""

from collections.abc import Sequence

from factorcade.core.drill import MOST_STARS
from factorcade.games.tactics.rules.play import State, verdict
from factorcade.games.tactics.solver.solution import Solution
from factorcade.games.tactics.stars import stars_of
from factorcade.games.tactics.text import VERDICTS
from factorcade.i18n import format_score, tr, tr_plural
from factorcade.play.end_card import (
    FIGURES_HEIGHT,
    STAR_MS,
    STARS_HEIGHT,
    EndCard,
    draw_figures,
    draw_stars,
)
from factorcade.play.services import PlayServices
from factorcade.ui.audio import sound
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.page import Page
from factorcade.ui.widgets import Button
from factorcade.ui.widgets.dialog import Figure

_STAR_PITCHES = (12, 16, 19)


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


class SolvedCard(EndCard):
    """The card after a solved board: its stars, and the points beside par."""

    def __init__(
        self,
        services: PlayServices,
        state: State,
        par: Solution | None,
        record: str,
        time: str,
        choices: Sequence[Button],
        extras: Sequence[Button],
    ) -> None:
        """`record` tells of the player's best, and `time` is empty if the clock was off."""
        self._stars = stars_of(state, par)
        self._figures = [
            (tr("Points"), str(state.points)),
            (tr("Par"), par_text(par)),
            (tr("Time"), time) if time else (tr("Moves"), str(len(state.done))),
        ]
        seen = tr("You had seen a solution.") if state.seen and not state.hints else ""
        against_par = _compare_with_par(state.points, par, state.hints)
        first = " ".join(filter(None, [against_par, record, seen]))
        text = f"{first}\n{_describe_verdict(state)}".strip()
        figure = Figure(self._draw_figure, STARS_HEIGHT + FIGURES_HEIGHT)
        super().__init__(services.navigator, tr("Solved!"), text, choices, figure, extras)
        self.animation_ms = self._stars * STAR_MS
        services.speaker.play(sound.tune(*_STAR_PITCHES[: self._stars], gap_ms=STAR_MS))
        services.notices.announce(f"{describe_stars(self._stars)} {text}")

    def _draw_figure(self, page: Page, rect: Rect) -> None:
        top, rest = rect.cut_top(STARS_HEIGHT)
        page.describe(describe_stars(self._stars), top)
        draw_stars(page, top, self._stars, self.shown_ms)
        draw_figures(page, rest, self._figures)
