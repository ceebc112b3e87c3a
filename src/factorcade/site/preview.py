"""The picture of the first screen that the page shows while it loads. Its cards can be pressed.

It shows no player's name or stars, as it cannot know them yet.
"""

from collections.abc import Callable
from html import escape

from factorcade.app.branding import APP_NAME
from factorcade.app.home.cards import CHALLENGES_CARD, JOURNEY_CARD
from factorcade.games.registry import main_games
from factorcade.i18n import tr, translate
from factorcade.learn.journey import CHAPTERS
from factorcade.play.registry import PRESENTATIONS
from factorcade.site.svg import svg_of
from factorcade.ui.draw.characters import character
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.page import Page, Surface
from factorcade.ui.draw.shapes import Picture
from factorcade.ui.draw.sky import sky_picture
from factorcade.ui.draw.theme import DARK, GREEN, LIGHT, STAR, VIOLET, shade
from factorcade.ui.input.cursor import Cursor

_COVER, _SQUARE = Rect(0, 0, 300, 220), Rect(0, 0, 160, 160)


def preview_texts() -> dict[str, str]:
    """Return the cards' texts in the language in use, by the names that the page knows them by."""
    texts = {JOURNEY_CARD: tr("Your journey"), CHALLENGES_CARD: tr("Today’s challenge")}
    for game in main_games().values():
        texts |= {game.id: translate(game.title), f"{game.id} blurb": translate(game.blurb)}
    return texts


def write_preview() -> str:
    """Return the preview's HTML. A card's value is the id of its control on the first screen."""
    skies = "".join(
        f'<div class="{theme.scenery}">{svg_of(sky_picture(1280, 800, theme, VIOLET), True)}</div>'
        for theme in (DARK, LIGHT)
    )
    guide = _drawn(_SQUARE, lambda page, rect: page.add(character(CHAPTERS[0].prime, rect)))
    star = _drawn(_SQUARE, lambda page, rect: page.icon("star", rect, rect.w * 0.6, STAR))
    steps = _card(JOURNEY_CARD, GREEN, guide) + _card(CHALLENGES_CARD, DARK.button, star)
    games = "".join(
        _card(game, PRESENTATIONS[game].tint, _drawn(_COVER, PRESENTATIONS[game].draw_cover))
        for game in main_games()
    )
    return (
        f'{skies}<div class="menu"><h1>{escape(translate(APP_NAME))}</h1>'
        f'<div class="steps">{steps}</div><div class="games">{games}</div></div>'
    )


def _drawn(rect: Rect, draw: Callable[[Page, Rect], None]) -> str:
    page = Page(Surface(rect, rect), Cursor())
    draw(page, rect)
    return svg_of(Picture(rect.w, rect.h, page.shapes))


def _card(control: str, tint: str, picture: str) -> str:
    texts = preview_texts()
    words = "".join(
        f'<{tag} data-text="{name}">{escape(texts[name])}</{tag}>'
        for tag, name in (("b", control), ("small", f"{control} blurb"))
        if name in texts
    )
    colours = f"--tint: {tint}; --edge: {shade(tint)}"
    return (
        f'<button value="{control}" aria-pressed="false" style="{colours}">'
        f"{picture}<span>{words}</span></button>"
    )
