"""The player's character beside the board, and the caption that it says."""

from collections.abc import Callable
from functools import lru_cache

from factorcade.core.rules import S
from factorcade.play.animation import Scene
from factorcade.ui.draw import typeset
from factorcade.ui.draw.characters import Mood, character, character_picture
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.layout_cache import cached_layout
from factorcade.ui.draw.page import Page
from factorcade.ui.draw.shapes import Polygon, Stamp, preload
from factorcade.ui.draw.theme import INK, PAPER

_SIZE, _MARGIN = 20, 14


def mood_in(scene: Scene[S], is_crowded: Callable[[S], bool]) -> Mood:
    """Return how the character takes a moment of a game. It blinks when something lands."""
    if scene.cancellations or (scene.chain and scene.progress < 1):
        return Mood.CHEERING
    if scene.landing:
        return Mood.BLINKING
    return Mood.SULKING if is_crowded(scene.after) else Mood.AWAKE


@cached_layout
def draw_speech(page: Page, room: Rect, text: str) -> None:
    """Draw some words in a speech bubble at the foot of a rectangle, with its tail under it."""
    inner = room.inset(_MARGIN)
    size, lines = typeset.fit(text, _SIZE * page.surface.text_scale, inner.w, inner.h)
    words = inner.cut_bottom(min(inner.h, len(lines) * size * typeset.LINE_HEIGHT))[0]
    bubble, x = words.inset(-_MARGIN), room.centre[0]
    page.box(bubble, PAPER, 20)
    page.add(
        Polygon(
            ((x - 12, bubble.bottom - 1), (x + 12, bubble.bottom - 1), (x, bubble.bottom + 13)),
            PAPER,
        )
    )
    page.label(text, words, _SIZE, INK)


def draw_companion(page: Page, rect: Rect, prime: int, mood: Mood) -> None:
    """Draw the character. Its other moods are made ready too."""
    stamp = character(prime, rect, mood)
    page.add(_all_moods(prime, stamp.picture.w), stamp)


@lru_cache(maxsize=4)
def _all_moods(prime: int, size: float) -> Stamp:
    return preload(character_picture(prime, size, mood) for mood in Mood if mood is not Mood.ASLEEP)
