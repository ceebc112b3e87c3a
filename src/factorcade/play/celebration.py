"""The end of a game as it plays on the board, before any card covers it."""

from factorcade.play import effects
from factorcade.ui.draw.characters import Mood, character_picture, colour_of
from factorcade.ui.draw.easing import between, bump, during, spring
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.page import Page
from factorcade.ui.draw.particles import draw_confetti
from factorcade.ui.draw.theme import PAPER, STAR
from factorcade.ui.draw.typeset import size_to_fit

CELEBRATION_MS = 1500
_CROWD, _MOURNERS = (2, 3, 5, 7, 11), (2, 7, 3)
_HOPS = 2


def draw_celebration(page: Page, board: Rect, part: float, words: str, happy: bool) -> None:
    """Draw some words, and primes that jump for joy in confetti, or else sulk."""
    primes, mood = (_CROWD, Mood.CHEERING) if happy else (_MOURNERS, Mood.SULKING)
    size, (x, y) = int(min(84, board.w / len(_CROWD))), board.centre
    if happy:
        draw_confetti(page, board, part, [colour_of(prime) for prime in _CROWD])
    for place, prime in enumerate(primes):
        own, aside = during(part, place * 0.04, 0.8 + place * 0.04), place - (len(primes) - 1) / 2
        hop = bump(own * _HOPS % 1) if happy and not page.surface.reduced_motion else 0
        centre = x + aside * size * 0.97, y + size * (0.75 - 0.4 * hop)
        grown, tilt = spring(during(own, 0, 0.2)), round(aside * hop * 2) * 4
        page.stamp(character_picture(prime, size, mood), centre, grown, during(own, 0, 0.1), tilt)
    text_size = int(size_to_fit(words, 44, board.w * 0.76))
    banner = effects.badge_picture(words, text_size, STAR if happy else PAPER)
    grown = between(0.5, 1, spring(during(part, 0, 0.2)))
    page.stamp(banner, (x, y - size * 0.3 - banner.h / 2), grown, during(part, 0, 0.08))
