"""Best scores, unfinished games and the latest games, from which replays open."""

from functools import partial
from heapq import nlargest

from factorcade.app import starting, words
from factorcade.app.session import Session
from factorcade.games.registry import GAMES
from factorcade.i18n import format_date, format_score
from factorcade.learn.mastery import day_of
from factorcade.store import records
from factorcade.store.formats import Summary
from factorcade.store.history import RECENT_REPLAYS
from factorcade.ui.widgets import Button, form
from factorcade.ui.widgets.dialog import confirm
from factorcade.ui.widgets.flow import Flow

_LATEST = "latest"
_PLACES = 10


def _draw_game(flow: Flow, session: Session, summary: Summary, name: str) -> None:
    async def watch() -> None:
        if replay := await session.profile.history.replay(summary.id):
            session.show_replay(replay)
        else:
            session.toast(words.NO_REPLAY)

    kept = summary.id in session.profile.history.replays
    day = day_of(summary.when, session.launch.utc_offset_minutes)
    spec = Button(
        f"game {summary.id}",
        name,
        lambda: session.start(session.attempt(watch(), words.CANNOT_OPEN)),
    )
    form.figure_row(
        flow, spec, words.played(summary, day, kept), format_score(summary.result.score)
    )


class RecordsScreen(form.ScrollingScreen):
    title = words.RECORDS

    def __init__(self, session: Session) -> None:
        super().__init__(session, f"tab {_LATEST}")
        self._session, self._tab = session, _LATEST
        self._seen: object = None
        self._tables: list[records.Table] = []
        self._latest: list[Summary] = []

    def fill(self, flow: Flow) -> None:
        profile = self._session.profile
        now = (
            profile.history.complete and profile.book.changes,
            len(profile.book.tables),
            profile.top,
        )
        if now != self._seen:
            self._seen, self._tables = now, records.tables(profile)
            known = [summary for summary in profile.book.games.values() if summary.game in GAMES]
            self._latest = nlargest(RECENT_REPLAYS, known, key=lambda summary: summary.when)
        tabs = {_LATEST: words.LATEST, **{game.id: game.title for game in GAMES.values()}}
        form.choice(flow, "tab", tabs, self._tab, partial(setattr, self, "_tab"))
        if self._tab == _LATEST:
            self._fill_unfinished(flow)
            flow.heading(words.LATEST_GAMES)
            for summary in self._latest:
                _draw_game(
                    flow,
                    self._session,
                    summary,
                    words.game_name(summary.game, summary.assignment, summary.result),
                )
        else:
            flow.heading(words.BEST_SCORES)
            self._fill_tables(flow)
        if not (
            self._latest if self._tab == _LATEST else any(t.game == self._tab for t in self._tables)
        ):
            flow.paragraph(words.NO_GAMES)

    def _fill_unfinished(self, flow: Flow) -> None:
        session = self._session
        if saves := session.profile.saves.latest_first:
            flow.heading(words.UNFINISHED)
        for save in saves:
            setup = save.record.setup
            name = words.game_name(setup.game, setup.assignment, save.result)
            discard = partial(session.profile.discard, save.id)
            ask = partial(
                confirm, session, words.DISCARD_TITLE, name, words.KEEP, words.DISCARD, discard
            )
            form.figure_row(
                flow,
                Button(f"save {save.id}", name, partial(starting.resume, session, save)),
                words.CONTINUE_FROM.format(
                    day=format_date(day_of(save.when, session.launch.utc_offset_minutes))
                ),
                format_score(save.result.score),
                Button(f"discard {save.id}", words.DISCARD, ask, "bin", ""),
            )

    def _fill_tables(self, flow: Flow) -> None:
        for table in self._tables:
            if table.game == self._tab:
                show = partial(self.shell.push, _TableScreen(self._session, table))
                spec = Button(f"table {table.key}", table.name, show)
                form.figure_row(
                    flow,
                    spec,
                    words.table_note(table.best, len(table.games)),
                    format_score(table.best.score),
                )


class _TableScreen(form.ScrollingScreen):
    def __init__(self, session: Session, table: records.Table) -> None:
        super().__init__(session, f"game {table.games[0].id}" if table.games else "back")
        self.title, self._session, self._table = GAMES[table.game].title, session, table

    def fill(self, flow: Flow) -> None:
        flow.heading(self._table.name)
        for place, summary in enumerate(self._table.games[:_PLACES], 1):
            _draw_game(flow, self._session, summary, words.PLACE.format(place=place))
        if not self._table.games:
            flow.paragraph(words.NO_REPLAY)
