"""The card at the end of free play or of a challenge."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from factorcade.core.drill import MOST_STARS
from factorcade.core.match import Match
from factorcade.core.rules import S
from factorcade.i18n import format_score, tr
from factorcade.learn.ghosts import can_be_sent
from factorcade.learn.trends import Trends
from factorcade.play.controller import Controller
from factorcade.play.falling.missed_chances import MissedChancesScreen
from factorcade.play.ghost import ghost_sentence
from factorcade.play.player_choices import avatar_of
from factorcade.play.presentation import Presentation
from factorcade.play.services import PlayServices
from factorcade.play.trend_tiles import TILE_HEIGHT, draw_trends
from factorcade.store.place import Origin
from factorcade.ui import widgets
from factorcade.ui.audio.sound import FANFARE, SIGH
from factorcade.ui.draw.characters import Mood, character
from factorcade.ui.draw.easing import during, ease_out
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.icons import icon_picture
from factorcade.ui.draw.page import GAP, Page
from factorcade.ui.draw.theme import STAR
from factorcade.ui.navigator import Navigator
from factorcade.ui.widgets import Button
from factorcade.ui.widgets.dialog import Dialog, Figure

RESULT_BUTTON = "result"
STAR_MS = 280
STARS_HEIGHT, FIGURES_HEIGHT = 62, 60
_STAR_SIZE = 50
_SCORE_HEIGHT, _HIGHLIGHTS_HEIGHT = 76, TILE_HEIGHT + 24
_COUNTING_MS, _COUNTING_STEPS = 500, 20


class ResultText(NamedTuple):
    """What an end card says."""

    title: str
    text: str
    figure_label: str
    figure: int
    """The large number in the middle, which is usually the score."""
    draw_prize: Callable[[Page, Rect], None] | None = None
    """Draws what was won, such as a medal, beside that number."""


class EndCard(Dialog):
    """A card over a finished game, whose `RESULT_BUTTON` opens it again.

    Its figure can use `shown_ms` to count up or to bring in stars, for `animation_ms`.
    """

    origin = Origin(control=RESULT_BUTTON)
    animation_ms: float = 0
    shown_ms: float = 0

    def update(self, ms: float) -> None:
        """Let the figure's animation go on."""
        self.shown_ms += ms

    def wake_in(self) -> float | None:
        """Ask for frames until that is over."""
        return 0 if self.shown_ms < self.animation_ms else None


def draw_stars(page: Page, rect: Rect, earned: int, shown_ms: float) -> None:
    """Draw three large stars. The earned ones come in one after another."""
    for place, cell in enumerate(
        rect.centred(MOST_STARS * (_STAR_SIZE + 4), rect.h).split(MOST_STARS)
    ):
        part = ease_out(during(shown_ms, place * STAR_MS, (place + 1) * STAR_MS))
        part *= place < earned
        page.stamp(
            icon_picture("star", _STAR_SIZE, STAR),
            cell.centre,
            1.7 - 0.7 * part,
            part,
            50 * (part - 1),
        )
        page.icon(
            "hollow star", cell, _STAR_SIZE, page.theme.gold if part == 1 else page.theme.muted
        )


def _draw_highlights(page: Page, rect: Rect, controller: Controller[Any], trends: Trends) -> None:
    """Draw the figures of a falling game, and under them its largest divisor and its pieces."""
    tiles, under = rect.cut_top(TILE_HEIGHT)
    draw_trends(page, tiles, trends, page.theme.background)
    figures = {
        tr("Largest divisor"): controller.highlights.largest_divisor or None,
        tr("Pieces used"): controller.match.result.pieces,
    }
    for cell, (name, value) in zip(under.split(2), figures.items(), strict=True):
        text = tr("{name}: {value}", name=name, value=format_score(value))
        page.label(text, cell, 15 if page.spacious else 13, page.theme.muted)


def draw_figures(page: Page, rect: Rect, figures: Sequence[tuple[str, str]]) -> None:
    """Draw some names and values side by side."""
    for cell, (name, value) in zip(rect.split(len(figures), gap=GAP), figures, strict=True):
        page.box(cell, page.theme.background)
        widgets.reading(page, cell, name, value, 28 if page.spacious else 24)


def record_sentence(controller: Controller[Any]) -> str:
    """Tell how the game that has just ended compares with a ghost, or with the player's best."""
    if controller.ghost:
        return ghost_sentence(controller)
    best = controller.best_before
    if controller.is_new_best:
        return tr("A new best!")
    if best and controller.match.result.ranked:
        return tr("Your best is {best}.", best=format_score(best.score))
    return ""


def missed_chances_buttons(
    navigator: Navigator, presentation: Presentation[S], controller: Controller[S]
) -> list[Button]:
    """Return a button that shows the chances that the player missed, or none if there were none."""
    if not (controller.coach and controller.coach.misses):
        return []
    screen = MissedChancesScreen(navigator, presentation.board_game, controller.coach.misses)
    return [Button("missed", tr("Missed chances"), partial(navigator.push, screen))]


def send_buttons(services: PlayServices, match: Match[Any]) -> list[Button]:
    """Return a button that sends a finished challenge to a friend, or none for any other game."""
    if not can_be_sent(match.record, match.result):
        return []
    return [
        Button("send", tr("Send to a friend"), partial(services.routes.send_ghost, match.record))
    ]


def show_result_card(
    services: PlayServices,
    presentation: Presentation[S],
    controller: Controller[S],
    text: ResultText,
    choices: Sequence[Button],
) -> None:
    """Show the card. `choices` are the main button and the way out."""

    def draw_figure(page: Page, rect: Rect) -> None:
        top, rest = rect.cut_top(_SCORE_HEIGHT)
        counted = (
            1 if page.surface.reduced_motion else ease_out(during(card.shown_ms, 0, _COUNTING_MS))
        )
        so_far = format_score(text.figure * int(counted * _COUNTING_STEPS) // _COUNTING_STEPS)
        face, middle = top.inset(0, 4).cut_left(_SCORE_HEIGHT)
        prize, middle = middle.cut_right(_SCORE_HEIGHT)
        middle = middle.inset(0, -4)
        if text.draw_prize:
            text.draw_prize(page, prize)
        page.add(character(prime, face, Mood.CHEERING if controller.is_happy_end else Mood.AWAKE))
        widgets.write_reading(page, middle, text.figure_label, so_far, 42, page.theme.gold)
        page.describe(
            tr("{name}: {value}", name=text.figure_label, value=format_score(text.figure)), middle
        )
        if controller.coach:
            _draw_highlights(page, rest, controller, trends)

    navigator, match = services.navigator, controller.match
    prime = avatar_of(controller.profile.id, controller.profile.preferences)
    trends = controller.trends
    extras = [
        *send_buttons(services, match),
        *missed_chances_buttons(navigator, presentation, controller),
    ]
    extras.append(Button("replay", tr("Replay"), partial(services.routes.watch, match)))
    body = f"{text.text} {record_sentence(controller)}".strip()
    services.speaker.play(FANFARE if controller.is_happy_end else SIGH)
    figure = Figure(draw_figure, _SCORE_HEIGHT + (_HIGHLIGHTS_HEIGHT if controller.coach else 0))
    card = EndCard(navigator, text.title, body, choices, figure, extras)
    card.animation_ms = _COUNTING_MS
    navigator.push(card)
