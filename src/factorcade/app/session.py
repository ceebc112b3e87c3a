"""One run of the app, as its screens see it: the stack of screens, the player and the effects."""

from collections.abc import Callable, Sequence
from itertools import count
from typing import Any

from factorcade.app.launch import Launch
from factorcade.app.toasts import Toasts
from factorcade.core.chance import draw
from factorcade.core.match import Match
from factorcade.core.rules import Result
from factorcade.core.setup import Setup
from factorcade.core.tasks import Task, Tasks
from factorcade.games.common.game import Game
from factorcade.store.formats import Summary
from factorcade.store.profile import FIRST, Profile
from factorcade.store.shelf import Shelf
from factorcade.ui import sound
from factorcade.ui.inputs import System
from factorcade.ui.preferences import Preferences
from factorcade.ui.screen import Screen
from factorcade.ui.view import Announce, Effect, Sound

SAVING = "saving"
_FRESH_SEEDS = 2**30


class Session:
    def __init__(self, launch: Launch) -> None:
        self.launch = launch
        self.now_ms = 0
        self.system = System()
        self.stack: list[Screen] = []
        self.effects: list[Effect] = []
        self.tasks = Tasks()
        self.toasts = Toasts()
        self.shelf = Shelf(self.warn)
        self.profile = Profile(FIRST, self.shelf, self.save)
        self._draws = count()

    # Screens

    def push(self, screen: Screen) -> None:
        if self.stack:
            self.stack[-1].suspend()
        self.stack.append(screen)

    def pop(self) -> None:
        if len(self.stack) > 1:
            self.stack.pop().close()

    def replace(self, screen: Screen) -> None:
        self.pop()
        self.push(screen)

    def home(self) -> None:
        while len(self.stack) > 1:
            self.pop()

    def open(self, game: Game[Any]) -> None:
        self.push(game.open(self, game))

    def share(self, setup: Setup) -> None:
        self.toast(setup.game)

    # Effects

    def toast(self, text: str) -> None:
        self.toasts.add(text)
        self.announce(text)

    def warn(self, text: str) -> None:
        self.toasts.add(text)
        self.effects.append(Announce(text, warning=True))

    def announce(self, text: str) -> None:
        self.effects.append(Announce(text))

    def sound(self, notes: Sequence[sound.Note]) -> None:
        volume = self.preferences.volume / 100
        if not self.preferences.muted:
            self.effects += [
                Sound(sound.samples(n.pitch, n.ms), n.delay_ms, n.loudness * volume) for n in notes
            ]

    def start(self, task: Task[None]) -> None:
        self.tasks.start(task)

    def save(self, task: Task[None]) -> None:
        """Like `start`, but in turn with other saving, and the window waits for it to finish."""
        self.tasks.start(task, SAVING)

    # The player

    @property
    def preferences(self) -> Preferences:
        return self.profile.preferences

    def prefer(self, change: Callable[[Preferences], Preferences]) -> None:
        self.profile.prefer(change)

    def new_seed(self) -> int:
        return self._random() % _FRESH_SEEDS if self.launch.seed is None else self.launch.seed

    def new_id(self) -> str:
        """Ids sort by age, and differ between windows."""
        return f"{self.now_ms:011x}{self._random() % 2**40:010x}"

    def _random(self) -> int:
        return draw(self.launch.entropy, next(self._draws))

    def best(self, game: str, table: str) -> Result | None:
        return self.profile.best(game, table)

    def file(self, match_id: str, match: Match[Any]) -> None:
        self.profile.file(
            Summary(match_id, match.setup.game, self.now_ms, match.clock, match.result)
        )

    def reset_scoreboard(self) -> None:
        self.profile.reset_top()
