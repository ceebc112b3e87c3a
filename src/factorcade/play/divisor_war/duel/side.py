"""Drawing one side of a duel: who plays it, their next piece, and their grid or their controls."""

from collections.abc import Sequence
from typing import NamedTuple

from factorcade.games.divisor_war.duel.text import describe_side
from factorcade.games.divisor_war.rules.duel.state import Duel
from factorcade.games.divisor_war.text import range_name
from factorcade.i18n import tr
from factorcade.play.animation import Scene
from factorcade.play.companion import draw_companion, mood_in
from factorcade.play.divisor_war import cell_pictures, panel, renderer
from factorcade.play.divisor_war.duel.grid import draw_grid, scene_on
from factorcade.play.divisor_war.duel.layout import SideLayout
from factorcade.play.falling.cancellations import cancellation_preload
from factorcade.play.falling.well import draw_well
from factorcade.play.geometry import BoardGeometry
from factorcade.ui import widgets
from factorcade.ui.draw.characters import Mood
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.layout_cache import cached_layout
from factorcade.ui.draw.page import GAP, Page

_SPARE_PRIMES = (17, 19)


class Contestant(NamedTuple):
    """A person or one of the computer's opponents."""

    name: str
    prime: int
    is_computer: bool = False

    def unlike(self, other: "Contestant") -> "Contestant":
        """Return them with a character that the other has not, to tell the two apart."""
        free = (prime for prime in (self.prime, *_SPARE_PRIMES) if prime != other.prime)
        return self._replace(prime=next(free))


def draw_contestant(
    page: Page, layout: SideLayout, who: Contestant, scene: Scene[Duel], place: int, paused: bool
) -> None:
    """Draw a side's character, its name and range, and its next piece."""
    duel, own = scene.after, scene_on(scene, place)
    mood = mood_in(own, renderer.RENDERER.is_crowded)
    if duel.over:
        mood = Mood.CHEERING if duel.winner == place else Mood.SULKING
    _draw_face(page, layout.face, who, mood, own.after.level.max_number)
    panel.draw_preview(page, layout.preview, own.after, hidden=paused or duel.over)
    style = cell_pictures.style_of(layout.grid)
    page.add(cancellation_preload(layout.grid), cell_pictures.debris_preload(style))


@cached_layout
def _draw_face(page: Page, rect: Rect, who: Contestant, mood: Mood, max_number: int) -> None:
    words, picture = rect.cut_bottom(44 if page.spacious else 32)
    name, numbers = words.cut_top(words.h * 0.56)
    draw_companion(page, picture.inset(2), who.prime, mood)
    shorter = str(who.prime) if who.is_computer else who.name
    page.write_or_else(who.name, shorter, name, 20 if page.spacious else 14, page.theme.text)
    page.write(range_name(max_number), numbers, 16 if page.spacious else 12, page.theme.text)
    page.describe(tr("{name}: {value}", name=who.name, value=range_name(max_number)), rect)


def draw_in_play(page: Page, grid: BoardGeometry, scene: Scene[Duel], place: int) -> None:
    """Draw a side's grid. A screen reader gets it whenever no chain is running on it."""
    draw_grid(page, grid, scene, place)
    side = scene.after.sides[place]
    if not side.steps or scene.after.over:
        page.describe(describe_side(side), grid.rect)


def draw_paused(
    page: Page, grid: BoardGeometry, text: str, legend: Sequence[tuple[str, str]]
) -> None:
    """Draw an empty grid with a few words on it, and under them a person's controls."""
    draw_well(page, grid)
    inner = grid.rect.inset(GAP if grid.rect.w < 260 else 3 * GAP)
    words, rest = inner.centred(inner.w, min(inner.h, 420)).cut_top(min(inner.h, 420) * 0.42, GAP)
    page.label(text, words, 22 if page.spacious else 16)
    widgets.legend(page, rest, legend)


def draw_countdown(page: Page, grid: BoardGeometry, number: int) -> None:
    """Draw an empty grid with a large number on it."""
    draw_well(page, grid)
    page.label(str(number), grid.rect, grid.rect.w * 0.5, page.theme.gold)
