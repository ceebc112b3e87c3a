"""The card at the end of free play or of a challenge."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from factorcade.core.rules import S
from factorcade.i18n import format_score, tr
from factorcade.play.controller import Controller
from factorcade.play.falling.missed_chances import MissedChancesScreen
from factorcade.play.presentation import Presentation
from factorcade.play.services import PlayServices
from factorcade.store.place import Origin
from factorcade.ui import widgets
from factorcade.ui.audio.sound import FANFARE, SIGH
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.page import Page
from factorcade.ui.navigator import Navigator
from factorcade.ui.widgets import Button
from factorcade.ui.widgets.dialog import Dialog

RESULT_BUTTON = "result"


class ResultText(NamedTuple):
    """What an end card says."""

    title: str
    text: str
    figure_label: str
    figure: int
    """The large number in the middle, which is usually the score."""


def open_card(card: Dialog) -> None:
    """Open an end card over its game, whose `RESULT_BUTTON` opens it again."""
    card.origin = Origin(control=RESULT_BUTTON)
    card.navigator.push(card)


def record_sentence(controller: Controller[Any]) -> str:
    """Tell how the game that has just ended compares with the player's best before it."""
    result, best = controller.match.result, controller.best_before
    if not result.ranked:
        return ""
    if not best or controller.spec.beats(result.score, best.score):
        return tr("A new best!")
    return tr("Your best is {best}.", best=format_score(best.score))


def missed_chances_buttons(
    navigator: Navigator, presentation: Presentation[S], controller: Controller[S]
) -> list[Button]:
    """Return a button that shows the chances that the player missed, or none if there were none."""
    if not (controller.coach and controller.coach.misses):
        return []
    screen = MissedChancesScreen(navigator, presentation, controller.coach.misses)
    return [Button("missed", tr("Missed chances"), partial(navigator.push, screen))]


def show_result_card(
    services: PlayServices,
    presentation: Presentation[S],
    controller: Controller[S],
    text: ResultText,
    choices: Sequence[Button],
) -> None:
    """Show the card, with buttons for the menu and the replay after the given choices."""

    def draw_figure(page: Page, rect: Rect) -> None:
        widgets.reading(
            page, rect, text.figure_label, format_score(text.figure), 36, page.theme.gold
        )

    navigator, match = services.navigator, controller.match
    choices = [*choices, Button("menu", tr("Menu"), navigator.home)]
    extras = missed_chances_buttons(navigator, presentation, controller)
    extras.append(Button("replay", tr("Replay"), partial(services.routes.watch, match)))
    body = f"{text.text}\n{record_sentence(controller)}".strip()
    services.speaker.play(FANFARE if match.result.won else SIGH)
    open_card(Dialog(navigator, text.title, body, choices, draw_figure, extras))
