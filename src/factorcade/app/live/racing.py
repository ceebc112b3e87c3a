"""A class race on a pupil's tablet: the countdown, the game, and the end of the time."""

from collections.abc import Callable
from typing import Any

from factorcade.app.live import words
from factorcade.app.live.courier import Courier, PupilServices
from factorcade.app.live.covers import CountdownScreen
from factorcade.app.starter import GameStarter
from factorcade.core.setup import Setup
from factorcade.core.tasks import run_to_end
from factorcade.i18n import format_score, tr
from factorcade.learn.assignments import best_score
from factorcade.learn.challenge import read_challenge
from factorcade.play.screen import PlayScreen
from factorcade.store.formats import Save
from factorcade.store.saves import restore_game
from factorcade.teach.live.leaders import has_race_score
from factorcade.teach.live.messages import PlayedGame, Race
from factorcade.ui.banner import Banner
from factorcade.ui.navigator import Navigator
from factorcade.ui.widgets.dialog import show_message

_SCORE_EVERY_MS = 3000


class Racer:
    """Takes one pupil through one race. It opens over their lesson, which is there afterwards."""

    def __init__(
        self,
        services: PupilServices,
        navigator: Navigator,
        starter: GameStarter,
        courier: Courier,
        race: Race,
        ignore_presses: Callable[[], None],
    ) -> None:
        self._services = services
        self._navigator = navigator
        self._starter = starter
        self._courier, self._profile = courier, courier.profile
        self._ignore_presses = ignore_presses
        self.race = race
        self._setup = read_challenge(race.challenge)
        self._countdown = CountdownScreen(navigator, services.connection, race)
        self._has_begun = False
        self._is_over = False
        self._sent_score, self._sent_at = 0, 0

    def _is_the_race(self, setup: Setup) -> bool:
        return setup.assignment == self._setup.assignment

    @property
    def _screen(self) -> PlayScreen[Any] | None:
        games = (each for each in self._navigator.stack if isinstance(each, PlayScreen))
        return next(
            (game for game in games if self._is_the_race(game.controller.match.setup)), None
        )

    @property
    def _saves(self) -> list[Save]:
        """The pupil's unfinished tries at the race, the latest first."""
        return [s for s in self._profile.saves.latest_first if self._is_the_race(s.record.setup)]

    def follow(self, is_paused: bool) -> None:
        """Do what the time calls for."""
        now = self._services.connection.server_now
        if self._is_over:
            return
        if now >= self.race.ends:
            if self.end():
                self._show_score()
        elif is_paused:
            return
        elif now < self.race.starts and not self._has_begun:
            if self._countdown not in self._navigator.stack:
                self._navigator.push(self._countdown)
        elif not self._has_begun:
            self._has_begun = True
            self._navigator.dismiss(self._countdown)
            self._play()
        elif (screen := self._screen) and now >= self._sent_at + _SCORE_EVERY_MS:
            game_id, match = screen.controller.id, screen.controller.match
            is_news = match.result.score != self._sent_score and not match.result.over
            if is_news and has_race_score(self._setup.game, match.result):
                self._sent_score, self._sent_at = match.result.score, now
                self._courier.send_race_snapshot(PlayedGame(game_id, match.record))

    def _play(self) -> None:
        if self._screen:
            return
        if saves := self._saves:
            self._services.tasks.start(self._starter.resume(saves[0]))
        else:
            self._starter.play(self._setup).controller.resume()  # The countdown was its Start.

    def end(self) -> bool:
        """Close the race's screens, and keep each try's score. Return whether it had begun."""
        if self._is_over:
            return False
        self._is_over = True
        self._navigator.dismiss(self._countdown)
        if screen := self._screen:
            self._navigator.dismiss(screen)
            self._ignore_presses()
        # A tablet that has slept through the end may notice it much later.
        late_ms = max(0, self._services.connection.server_now - self.race.ends)
        ended = self._services.clock.now_ms - late_ms
        for save in self._saves:
            if has_race_score(self._setup.game, save.result):
                self._profile.record_result(run_to_end(restore_game(save)), ended)
            self._profile.discard(save.id)
        return self._has_begun

    def _show_score(self) -> None:
        scores = [
            game.result.score
            for game in self._profile.index.games.values()
            if game.assignment == self._setup.assignment and has_race_score(game.game, game.result)
        ]
        text = tr("The leaders are on the big screen.")
        if scores:
            best = format_score(best_score(self.race.challenge, scores))
            text = f"{tr('Score: {score}.', score=best)} {text}"
        show_message(self._navigator, tr("Time is up!"), text)
        self._ignore_presses()

    def wake_in(self) -> float | None:
        """Return the time until the clock shows another second."""
        now = self._services.connection.server_now
        return None if self._is_over else words.ms_to_next_second(self.race, now)

    @property
    def banner(self) -> Banner | None:
        """The race's clock, while it runs. For one who has left the game, it leads back."""
        if self._is_over or not self._has_begun:
            return None
        time = words.format_time_left(self.race.ends - self._services.connection.server_now)
        if self._screen:
            return Banner("race", tr("Race: {time} left", time=time))
        return Banner("race", tr("Race: {time} left. Press to play.", time=time), self._play)
