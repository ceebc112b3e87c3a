"""All the puzzles, the graded paths and the tutorials, to be played in any order."""

from functools import partial
from itertools import groupby

from factorcade.app.starter import GameStarter
from factorcade.core.messages import Message
from factorcade.core.setup import BOARD, PUZZLE, TUTORIAL
from factorcade.games.registry import GAMES
from factorcade.i18n import tr, translate
from factorcade.learn import course
from factorcade.learn.course import Entry
from factorcade.learn.standing import Standing, StandingWatch
from factorcade.store.profile import Profile
from factorcade.ui import widgets
from factorcade.ui.draw.theme import GREEN
from factorcade.ui.navigator import Navigator
from factorcade.ui.widgets import Button, form
from factorcade.ui.widgets.flow import Flow


def _draw_entries(
    flow: Flow, entries: list[Entry], standing: Standing, starter: GameStarter
) -> None:
    """Lay out a numbered button for each. One that is solved has a tick, or at par a flag."""
    cells = flow.cells(len(entries), flow.columns_of(50, 8), 56)
    for entry, rect in zip(entries, cells, strict=True):
        label, icon = course.title_of(entry.setup.assignment), ""
        if entry.id in standing.at_par:
            label, icon = tr("{name} is solved at par.", name=label), "flag"
        elif standing.is_done(entry):
            label, icon = tr("{name} is solved.", name=label), "tick"
        play, number = partial(starter.open_stop, entry.setup), str(course.entry_number(entry.id))
        widgets.draw_button(
            flow.page, rect, Button(entry.id, label, play, icon, number, primary=bool(icon))
        )


class PathScreen(form.ScrollingScreen):
    """One game's graded boards, under the technique that each teaches."""

    tint = GREEN

    def __init__(
        self, navigator: Navigator, profile: Profile, starter: GameStarter, game: str
    ) -> None:
        self._boards = course.entries(BOARD, game)
        self._watch = StandingWatch(profile)
        self._starter = starter
        unsolved = [board for board in self._boards if not self._watch.standing.is_done(board)]
        title = Message("The path of {game}", game=GAMES[game].title)
        super().__init__(navigator, title, (unsolved or self._boards)[0].id)

    def fill(self, flow: Flow) -> None:
        """Lay out the boards, from the easiest."""
        flow.paragraph(
            tr("Each board teaches one trick. A flag marks those solved in the fewest points.")
        )
        for technique, boards in groupby(self._boards, course.technique_of):
            flow.heading(technique)
            _draw_entries(flow, list(boards), self._watch.standing, self._starter)


class PuzzlesScreen(form.ScrollingScreen):
    """The way to each path, every puzzle, and the tutorials."""

    tint = GREEN

    def __init__(self, navigator: Navigator, profile: Profile, starter: GameStarter) -> None:
        super().__init__(navigator, Message("Puzzles"), "back")
        self._profile = profile
        self._watch = StandingWatch(profile)
        self._starter = starter

    def _open_path(self, game: str) -> None:
        self.navigator.push(PathScreen(self.navigator, self._profile, self._starter, game))

    def fill(self, flow: Flow) -> None:
        """Lay out what each game has."""
        standing = self._watch.standing
        for game in GAMES.values():
            if boards := course.entries(BOARD, game.id):
                name = tr("The path of {game}", game=game.title)
                solved = tr(
                    "{done} of {total} solved",
                    done=sum(map(standing.is_done, boards)),
                    total=len(boards),
                )
                form.row(
                    flow, Button(f"path {game.id}", name, partial(self._open_path, game.id)), solved
                )
        for game in GAMES.values():
            if puzzles := course.entries(PUZZLE, game.id):
                flow.heading(translate(game.title))
                _draw_entries(flow, puzzles, standing, self._starter)
        flow.heading(tr("How to play"))
        tutorials = [
            Button(
                f"tutorial {game.id}",
                translate(game.title),
                partial(self._starter.start_tutorial, game.id),
            )
            for game in GAMES.values()
            if course.entries(TUTORIAL, game.id)
        ]
        flow.buttons(tutorials, 100)
