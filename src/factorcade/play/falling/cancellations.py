"""What shows over the board when numbers cancel: their factors, and the points won."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from factorcade.core.arithmetic import prime_factors
from factorcade.core.cells import Divided
from factorcade.core.match import Step
from factorcade.i18n import division_sign
from factorcade.play import effects
from factorcade.play.animation import Scene
from factorcade.play.falling import factor_bubble
from factorcade.play.geometry import BoardGeometry
from factorcade.play.lingering import FLIGHT_MS, LEAVE_MS
from factorcade.ui.draw.characters import Mood, character_picture
from factorcade.ui.draw.easing import during, ease_out
from factorcade.ui.draw.page import Page
from factorcade.ui.draw.shapes import Stamp, preload

_MOST_FLYING_PAIRS, _MOST_FLYERS = 2, 3


def draw_cancellations(
    page: Page,
    geometry: BoardGeometry,
    scene: Scene[Any],
    points_of: Callable[[Step[Any]], int],
    heights_of: Callable[[Any], tuple[int, ...]] = lambda _: (),
) -> None:
    """Draw a scene's cancellations.

    `points_of` tells what a step adds to the score. A game that goes on by itself has `heights_of`,
    which gives the columns of a state that a bubble should not cover.
    """
    for each in scene.cancellations:
        main, flight = each.divisions[0], during(each.ms, LEAVE_MS, LEAVE_MS + FLIGHT_MS)
        bubble = (
            factor_bubble.lay_out(main, geometry, page.area, heights_of(each.step.before))
            if each.opened
            else None
        )
        if bubble and each.bubble:
            factor_bubble.draw_bubble(page, bubble, each)
        if bubble:
            factor_bubble.draw_leaving(page, bubble, each.ms)
        if not page.surface.reduced_motion:
            for event in each.divisions[bool(bubble) : _MOST_FLYING_PAIRS]:
                _draw_flyers(page, geometry, event, flight)
        elif not bubble:
            badge = effects.badge_picture(
                f"{division_sign()}{main.divisor}", max(14, geometry.cell * 0.4)
            )
            x, y, w, _ = geometry.around(main.spots)
            effects.draw_pop_up(page, geometry, (x + w / 2, y - badge.h * 0.6), badge, flight)
        if each.opened and flight:
            pair = geometry.around(main.spots)
            side = 1 if pair.right + 2 * geometry.cell_width <= geometry.rect.right else -1
            beside = pair.centre[0] + side * (pair.w / 2 + geometry.cell_width * 0.8)
            effects.draw_points(
                page, geometry, (beside, pair.centre[1]), points_of(each.step), flight
            )


@lru_cache(maxsize=4)
def cancellation_preload(geometry: BoardGeometry) -> Stamp:
    """Return the shape that gets the pictures of a board's cancellations ready."""
    return preload(factor_bubble.common_pictures(factor_bubble.character_size(geometry)))


def _draw_flyers(page: Page, geometry: BoardGeometry, event: Divided, part: float) -> None:
    """Draw the primes of a divisor as they jump out from between two numbers."""
    if not 0 < part < 1:
        return
    primes = prime_factors(event.divisor)[-_MOST_FLYERS:]
    size, (x, y) = factor_bubble.character_size(geometry), geometry.around(event.spots).centre
    away, scale = ease_out(part), 0.4 + 0.6 * part / 0.2 if part < 0.2 else 1
    for place, prime in enumerate(primes):
        centre = x + (place - (len(primes) - 1) / 2) * size * away, y - 2.4 * size * away
        picture = character_picture(prime, size, Mood.CHEERING)
        page.stamp(picture, centre, scale, 1 - during(part, 0.7, 1))
