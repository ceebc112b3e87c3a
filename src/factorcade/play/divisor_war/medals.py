"""How medals look, and what is said about them."""

from functools import lru_cache

from factorcade.core.messages import Message
from factorcade.core.rules import Result
from factorcade.games.divisor_war.medals import BRONZE, GOLD, SILVER, limits_of, medal_for
from factorcade.i18n import tr, tr_plural, translate
from factorcade.ui.draw import typeset
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.page import Page
from factorcade.ui.draw.shapes import Picture, Polygon, circle
from factorcade.ui.draw.theme import INK, STAR, shade

_NAMES = {GOLD: Message("Gold"), SILVER: Message("Silver"), BRONZE: Message("Bronze")}
_COLOURS = {GOLD: STAR, SILVER: "#dfe4f0", BRONZE: "#e9a46b"}


def draw_medal(page: Page, rect: Rect, medal: int) -> None:
    """Draw a medal as large as fits. It has 1, 2 or 3 on it, so that colour is not the only cue."""
    page.stamp(_picture(medal, int(min(rect.w, rect.h))), rect.centre)


@lru_cache(maxsize=16)
def _picture(medal: int, size: int) -> Picture:
    def ribbon(top: float, colour: str) -> Polygon:
        corners = ((top - 0.14, 0), (top + 0.14, 0), (0.64, 0.4), (0.36, 0.4))
        return Polygon(tuple((x * size, y * size) for x, y in corners), colour)

    x, y, colour = size / 2, size * 0.61, _COLOURS[medal]
    shapes = (
        ribbon(0.27, "#5ec2ff"),
        ribbon(0.73, "#ff7d84"),
        circle(x, y, size * 0.39, shade(colour)),
        circle(x, y, size * 0.33, colour),
        typeset.line(str(GOLD + 1 - medal), x, y, size * 0.48, INK),
    )
    return Picture(size, size, shapes)


def medal_name(medal: int) -> str:
    """Return "Gold", "Silver" or "Bronze"."""
    return translate(_NAMES[medal])


def medal_sentence(medal: int) -> str:
    """Tell that a medal has been won, or return an empty string for none."""
    return tr("Medal: {medal}.", medal=medal_name(medal)) if medal else ""


def describe_medal(result: Result) -> str:
    """Tell which medal a completed level has earned, and what the next one takes."""
    medal, limits = medal_for(result), limits_of(result.table)
    if not result.ranked or medal + 1 not in limits:
        return medal_sentence(medal)
    next_one = tr_plural(
        "{medal} takes {count} piece or fewer.",
        "{medal} takes {count} pieces or fewer.",
        limits[medal + 1],
        medal=medal_name(medal + 1),
    )
    return f"{medal_sentence(medal)} {next_one}".strip()
