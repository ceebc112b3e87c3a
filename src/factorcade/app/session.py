"""One run of the app, as its screens see it: the stack of screens, the player and the effects."""

from collections.abc import Callable, Sequence
from itertools import count
from typing import Any, NamedTuple

from factorcade.app import words
from factorcade.app.launch import Launch
from factorcade.core.errors import BadInput
from factorcade.core.match import Match
from factorcade.core.rng import draw
from factorcade.core.rules import Result
from factorcade.core.setup import Setup
from factorcade.core.tasks import Refused, Task, Tasks
from factorcade.games.common.game import GameInProgress
from factorcade.games.registry import GAMES
from factorcade.i18n import error_sentence
from factorcade.store.document_store import DocumentStore
from factorcade.store.formats import FIRST_PLAYER, Player, Replay
from factorcade.store.preferences import Preferences
from factorcade.store.profile import Profile
from factorcade.store.roster import Roster
from factorcade.ui.audio import sound
from factorcade.ui.input.events import System
from factorcade.ui.screen import Screen
from factorcade.ui.view import Announce, Effect, Sound
from factorcade.ui.widgets import Button
from factorcade.ui.widgets.dialog import Dialog
from factorcade.ui.widgets.toasts import Toasts

SAVING = "saving"
_FRESH_SEEDS = 2**30


class Routes(NamedTuple):
    """The app's screens that a game can ask for."""

    share: Callable[["Session", Setup], Screen]
    conclusion: Callable[["Session", GameInProgress, Sequence[Button]], Screen]
    replay: Callable[["Session", Replay], Screen]


class Session:
    def __init__(self, launch: Launch, routes: Routes) -> None:
        self.launch, self._routes = launch, routes
        self.now_ms = 0
        self.system = System()
        self.stack: list[Screen] = []
        self.effects: list[Effect] = []
        self.tasks = Tasks()
        self.toasts = Toasts()
        self.hushed = False
        """Silent for this run only, as after a lesson's link."""
        self.store = DocumentStore(self.warn)
        self.roster = Roster(self.store)
        self.profile = Profile(FIRST_PLAYER, self.store, self.save)
        self._profiles: dict[str, Profile] = {}
        self._draws = count()

    # Screens

    def push(self, screen: Screen) -> None:
        if self.stack:
            self.stack[-1].suspend()
            self.stack[-1].keep()
        self.stack.append(screen)

    def pop(self) -> None:
        if len(self.stack) > 1:
            self.stack[-1].suspend()
            self.stack.pop().close()

    def replace(self, screen: Screen) -> None:
        self.pop()
        self.push(screen)

    def home(self) -> None:
        while len(self.stack) > 1:
            self.pop()

    def play(self, setup: Setup) -> None:
        game = GAMES[setup.game]
        self.push(game.play(self, game, game.start(setup)))

    def share(self, setup: Setup) -> None:
        self.push(self._routes.share(self, setup))

    def conclude(self, game_in_progress: GameInProgress, asides: Sequence[Button]) -> None:
        self.push(self._routes.conclusion(self, game_in_progress, asides))

    def watch(self, match: Match[Any]) -> None:
        self.show_replay(Replay(match.record, match.result))

    def show_replay(self, replay: Replay) -> None:
        self.push(self._routes.replay(self, replay))

    def tell(self, title: str, text: str) -> None:
        self.push(Dialog(self, title, text, [Button("ok", words.OK, lambda: None)]))

    # Effects

    def toast(self, text: str) -> None:
        self.toasts.add(text)
        self.announce(text)

    def warn(self, text: str) -> None:
        self.toasts.add(text)
        self.effects.append(Announce(text, warning=True))

    def announce(self, text: str) -> None:
        self.effects.append(Announce(text))

    @property
    def silent(self) -> bool:
        return self.hushed or self.preferences.muted

    def toggle_sound(self) -> None:
        muted, self.hushed = not self.silent, False
        self.change_preferences(lambda old: old._replace(muted=muted))

    def sound(self, notes: Sequence[sound.Note]) -> None:
        volume = self.preferences.volume / 100
        if not self.silent:
            self.effects += [
                Sound(sound.samples(n.pitch, n.ms), n.delay_ms, n.loudness * volume) for n in notes
            ]

    def start(self, task: Task[None]) -> None:
        self.tasks.start(task)

    def save(self, make_task: Callable[[], Task[None]]) -> None:
        """In turn with other saving, and the window waits for it to finish."""
        self.tasks.queue(SAVING, make_task)

    async def attempt(self, task: Task[None], failure: str) -> None:
        """If it fails, the player is told why under the title `failure`."""
        try:
            await task
        except (BadInput, Refused) as error:
            self.tell(failure, error_sentence(error))

    # The player

    @property
    def player(self) -> Player:
        return self.roster.players[self.profile.id]

    @property
    def local_ms(self) -> int:
        return self.now_ms + self.launch.utc_offset_minutes * 60_000

    def profile_of(self, player_id: str) -> Profile:
        """One for the whole run, so that what could not be saved outlives a change of player."""
        if player_id not in self._profiles:
            self._profiles[player_id] = Profile(player_id, self.store, self.save)
        return self._profiles[player_id]

    async def switch_player(self, player_id: str) -> None:
        profile = self.profile_of(player_id)
        await profile.load()
        self.profile = profile
        self.start(profile.history.load())

    async def erase(self, player_id: str) -> None:
        self._profiles.pop(player_id, None)
        await self.roster.erase(player_id)

    @property
    def preferences(self) -> Preferences:
        return self.profile.preferences

    def change_preferences(self, change: Callable[[Preferences], Preferences]) -> None:
        self.profile.change_preferences(change)

    def new_seed(self) -> int:
        return self._random() % _FRESH_SEEDS if self.launch.seed is None else self.launch.seed

    def new_id(self) -> str:
        """Ids sort by age, and differ between windows."""
        return f"{self.now_ms:011x}{self._random() % 2**40:010x}"

    def _random(self) -> int:
        return draw(self.launch.entropy, next(self._draws))

    def best(self, game: str, table: str) -> Result | None:
        return self.profile.best(game, table)

    def file(self, game_in_progress: GameInProgress) -> None:
        self.profile.file(game_in_progress, self.now_ms)

    def keep(self, game_in_progress: GameInProgress) -> None:
        self.profile.keep(game_in_progress, self.now_ms)

    def reset_scoreboard(self) -> None:
        self.profile.reset_top()
