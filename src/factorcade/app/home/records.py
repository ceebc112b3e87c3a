"""Everybody's best scores, and the player's own latest games, from which replays open."""

from collections.abc import Callable
from functools import partial
from heapq import nlargest

from factorcade.app.game_names import name_game
from factorcade.app.home.score_table import TableScreen, fill_trends
from factorcade.app.starter import GameStarter
from factorcade.core.clock import WallClock
from factorcade.core.messages import Message
from factorcade.games.registry import GAMES
from factorcade.i18n import format_date, format_score, tr, tr_plural, translate
from factorcade.learn.trends import Trends, latest_alike, trends_of
from factorcade.store.formats import Replay, Summary, recency
from factorcade.store.history import RECENT_REPLAYS
from factorcade.store.place import Memory, recalled
from factorcade.store.profile import Profile
from factorcade.store.records import (
    SharedTable,
    best_attempts,
    shared_tables,
)
from factorcade.store.rivals import Rivals
from factorcade.ui.navigator import Navigator
from factorcade.ui.notices import Notices
from factorcade.ui.widgets import Button, form
from factorcade.ui.widgets.dialog import confirm, showing_errors
from factorcade.ui.widgets.flow import Flow

_LATEST = "latest"


def _joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


class RecordsScreen(form.ScrollingScreen):
    """A tab with the latest games, and one with the best scores of each game."""

    def __init__(
        self,
        navigator: Navigator,
        notices: Notices,
        profile: Profile,
        rivals: Rivals,
        clock: WallClock,
        starter: GameStarter,
        show_replay: Callable[[Replay], None],
    ) -> None:
        super().__init__(navigator, Message("Records"), f"tab {_LATEST}")
        self._notices = notices
        self._profile = profile
        self._rivals = rivals
        self._clock = clock
        self._starter = starter
        self._show_replay = show_replay
        self._tab = _LATEST
        self._read_at: object = None
        self._tables: list[SharedTable] = []
        self._trends: dict[str, Trends | None] = {}
        self._attempts: dict[str, dict[str, Summary]] = {}
        self._latest: list[Summary] = []
        self._latest_of_mode: dict[str, list[Summary]] = {}

    def memory(self) -> Memory:
        """Return the chosen tab."""
        return {"tab": self._tab}

    def recall(self, memory: Memory) -> None:
        """Choose that tab again."""
        self._tab = recalled(memory, "tab", GAMES, _LATEST)

    def _refresh(self) -> None:
        """Sort the games again if they have changed, but not for each one of a loading history."""
        profile = self._profile
        self._rivals.refresh()
        now = (
            self._rivals.revision,
            profile.games_revision,
            len(profile.index.tables),
            dict(profile.score_files.by_game),
        )
        if now != self._read_at:
            self._read_at, self._tables = now, shared_tables(profile, self._rivals)
            self._trends = {}
            self._attempts = {game: best_attempts(profile, game) for game in GAMES}
            known = [summary for summary in profile.index.games.values() if summary.game in GAMES]
            self._latest = nlargest(RECENT_REPLAYS, known, key=recency)
            self._latest_of_mode = {
                mode: nlargest(RECENT_REPLAYS, (s for s in known if s.game == mode), key=recency)
                for mode, spec in GAMES.items()
                if spec.played_on
            }

    def fill(self, flow: Flow) -> None:
        """Lay out the tabs, and the list of the chosen one."""
        self._refresh()
        tabs = {
            _LATEST: tr("Latest"),
            **{game.id: translate(game.title) for game in GAMES.values()},
        }
        form.choice(flow, "tab", tabs, self._tab, partial(setattr, self, "_tab"))
        rows = self._fill_latest(flow) if self._tab == _LATEST else self._fill_tables(flow)
        if not rows:
            flow.paragraph(tr("Nothing here yet. Finish a game, and it will be."))

    def _fill_latest(self, flow: Flow) -> int:
        """Lay out the unfinished games and the latest ones, and return how many of the latter."""
        if saves := self._profile.saves.latest_first:
            flow.heading(tr("Unfinished games"))
        for save in saves:
            setup = save.record.setup
            name = name_game(setup.game, setup.assignment, save.result.table)
            discard = partial(self._discard, save.id, name)
            form.figure_row(
                flow,
                Button(f"save {save.id}", name, partial(self._starter.resume, save)),
                tr("{day}. Choose to continue.", day=format_date(self._clock.day_of(save.when))),
                format_score(save.result.score),
                Button(f"discard {save.id}", tr("Throw away"), discard, "bin", ""),
            )
        flow.heading(tr("Latest games"))
        for summary in self._latest:
            self._fill_game(
                flow, summary, name_game(summary.game, summary.assignment, summary.result.table)
            )
        return len(self._latest)

    def _fill_tables(self, flow: Flow) -> int:
        """Lay out the tables of the chosen game, and return how many there are."""
        tables = [each for each in self._tables if each.table.game == self._tab]
        attempts = self._attempts[self._tab]
        if GAMES[self._tab].played_on:
            return self._fill_without_tables(flow)
        if tables or not attempts:
            flow.heading(tr("Best scores"))
        for each in tables:
            self._fill_table(flow, each)
        if attempts:
            flow.heading(tr("Best attempts"))
        for key, summary in attempts.items():
            self._fill_game(flow, summary, GAMES[summary.game].table_name(key))
        return len(tables) + len(attempts)

    def _fill_table(self, flow: Flow, shared: SharedTable) -> None:
        """Lay out a table's row: the player's own best, and who leads on this device."""
        table, is_own, placings = shared
        own = leader = ""
        if is_own:
            count = tr_plural("{count:,} game.", "{count:,} games.", len(table.games))
            own = _joined(count, GAMES[table.game].describe_result(table.best))
        if any(placing.profile is not self._profile for placing in placings):
            best = format_score(placings[0].best.score)
            leader = tr("{name} leads with {score}.", name=placings[0].name, score=best)
        button = Button(f"table {table.key}", table.name, partial(self._show_table, shared))
        score = format_score(table.best.score if is_own else None)
        form.figure_row(flow, button, _joined(own, leader), score)

    def _fill_without_tables(self, flow: Flow) -> int:
        """Lay out the latest games of a mode that sets no records, under their trends."""
        games = self._latest_of_mode[self._tab]
        if games:
            fill_trends(flow, self._trends_in(self._tab, games[0].result.table))
            flow.heading(tr("Latest games"))
        for summary in games:
            self._fill_game(flow, summary, GAMES[summary.game].table_name(summary.result.table))
        return len(games)

    def _trends_in(self, game: str, table: str) -> Trends | None:
        """Return the trends of the player's latest games like a table's, if they have any."""
        if (key := f"{game} {table}") not in self._trends:
            games = latest_alike(self._profile.index.games.values(), game, table)
            self._trends[key] = trends_of(games) if games else None
        return self._trends[key]

    def _fill_game(self, flow: Flow, summary: Summary, name: str) -> None:
        detail = _joined(
            tr("{date}.", date=format_date(self._clock.day_of(summary.when))),
            GAMES[summary.game].describe_result(summary.result),
            tr("Watch the replay.") if summary.id in self._profile.history.replays else "",
        )
        button = Button(f"game {summary.id}", name, partial(self._watch, summary.id))
        form.figure_row(flow, button, detail, GAMES[summary.game].format_result(summary.result))

    def _show_table(self, shared: SharedTable) -> None:
        trends = self._trends_in(shared.table.game, shared.table.key)
        self.navigator.push(
            TableScreen(self.navigator, self._profile, shared, trends, self._fill_game)
        )

    async def _watch(self, game_id: str) -> None:
        with showing_errors(self.navigator, tr("It cannot be opened")):
            if replay := await self._profile.history.replay(game_id):
                self._show_replay(replay)
            else:
                self._notices.toast(tr("There is no replay of this game."))

    async def _discard(self, game_id: str, name: str) -> None:
        if await confirm(
            self.navigator, tr("Throw this game away?"), name, tr("Keep"), tr("Throw away")
        ):
            self._profile.discard(game_id)
