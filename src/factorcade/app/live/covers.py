"""The two screens with which the teacher covers a tablet: the pause, and a race's countdown."""

from math import ceil

from factorcade.app.live import words
from factorcade.app.live.connection import Connection
from factorcade.core.messages import Message
from factorcade.games.registry import GAMES
from factorcade.i18n import tr
from factorcade.teach.live.messages import Race
from factorcade.ui.draw.characters import Mood, character
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.page import Page
from factorcade.ui.navigator import Navigator
from factorcade.ui.screen import Screen


class Cover(Screen):
    """A screen that the pupil cannot leave."""

    def back(self) -> None:
        """Stay."""

    def _draw_words(self, page: Page, text: str) -> Rect:
        """Draw the title and a text, and return the room for a picture between them."""
        area = page.area.centred(min(page.area.w, 640), min(page.area.h, 460))
        title, rest = area.cut_top(60)
        under, middle = rest.cut_bottom(90, 8)
        page.label(self.title, title, 44 if page.spacious else 32, role="heading")
        page.label(text, under, 22 if page.spacious else 18, page.theme.muted)
        return middle


class PausedScreen(Cover):
    """Hides the game while the teacher has paused the class."""

    def __init__(self, navigator: Navigator, avatar: int) -> None:
        super().__init__(navigator, Message("Eyes on your teacher"))
        self._avatar = avatar

    def draw(self, page: Page) -> None:
        """Draw the pupil's character, asleep."""
        middle = self._draw_words(page, tr("Your game waits for you."))
        side = min(200, middle.h)
        page.add(character(self._avatar, middle.centred(side, side), Mood.ASLEEP))


class CountdownScreen(Cover):
    """Counts down to the start of a race."""

    def __init__(self, navigator: Navigator, connection: Connection, race: Race) -> None:
        self._game = words.game_of(race)
        super().__init__(navigator, tr("Race: {game}", game=GAMES[self._game].title))
        self._connection = connection
        self._race = race

    def draw(self, page: Page) -> None:
        """Draw the seconds that are left."""
        middle = self._draw_words(page, words.explain_race(self._game))
        seconds = max(1, ceil((self._race.starts - self._connection.server_now) / 1000))
        page.label(str(seconds), middle, min(160, middle.h * 0.55), page.theme.gold)
