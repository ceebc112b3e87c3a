"""One score table: everybody's best, the player's trends, and their own best games."""

from collections.abc import Callable

from factorcade.app.home.placings import draw_placings
from factorcade.games.registry import GAMES
from factorcade.i18n import tr, tr_plural
from factorcade.learn.trends import Trends
from factorcade.play.trend_tiles import TILE_HEIGHT, draw_trends
from factorcade.store.formats import Summary
from factorcade.store.profile import Profile
from factorcade.store.records import SharedTable
from factorcade.ui.navigator import Navigator
from factorcade.ui.widgets import form
from factorcade.ui.widgets.flow import Flow

_PLACES_SHOWN = 10


def fill_trends(flow: Flow, trends: Trends | None) -> None:
    """Lay out the figures of a player's latest games, if there are any."""
    if trends:
        count = len(trends.pace)
        several = tr_plural("Your last {count} game", "Your last {count} games", count)
        flow.heading(several if count > 1 else tr("Your last game"))
        draw_trends(flow.page, flow.take(TILE_HEIGHT + 24), trends, flow.page.theme.panel)


class TableScreen(form.ScrollingScreen):
    """Shows one table."""

    def __init__(
        self,
        navigator: Navigator,
        profile: Profile,
        shared: SharedTable,
        trends: Trends | None,
        fill_game: Callable[[Flow, Summary, str], None],
    ) -> None:
        """`fill_game` lays out the row of one of the player's games, under a name."""
        self._games = shared.table.games[:_PLACES_SHOWN] if shared.is_own else []
        focus = f"game {self._games[0].id}" if self._games else "back"
        super().__init__(navigator, GAMES[shared.table.game].title, focus)
        self.cursor.reveal = False  # The list of players comes first, however long it is.
        self._profile = profile
        self._shared = shared
        self._trends = trends
        self._fill_game = fill_game

    def fill(self, flow: Flow) -> None:
        """Lay out the three parts."""
        table, is_own, placings = self._shared
        flow.heading(table.name)
        if any(placing.profile is not self._profile for placing in placings):
            draw_placings(flow, placings, self._profile)
        fill_trends(flow, self._trends)
        if is_own:
            flow.heading(tr("Your best games"))
        for place, summary in enumerate(self._games, 1):
            self._fill_game(flow, summary, tr("Place {place}", place=place))
        if is_own and not self._games:
            flow.paragraph(tr("There is no replay of this game."))
