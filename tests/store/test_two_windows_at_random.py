"""Two windows on one store, with random play, imports, failed writes, kills and clock changes.

Whatever a window has confirmed as saved must be found by every later start, and there must be no
player whom nobody added. Set $SEEDS for a longer run.
"""

import os
import random
from contextlib import suppress
from functools import partial
from pathlib import Path
from unittest import mock

import pytest

from factorcade.core.requests import File
from factorcade.core.setup import Setup
from factorcade.core.tasks import run_now
from factorcade.hosts.folder import Folder
from factorcade.play.screen import PlayScreen
from factorcade.store.document_store import DocumentStore
from factorcade.store.formats import EXPORT
from factorcade.store.profile import Profile
from factorcade.store.roster import Roster
from factorcade.ui.input.events import Blur, Dropped, StoreChanged

from helpers import Player, files_in

pytestmark = pytest.mark.slow

SETUPS = [
    Setup("tactics", 0, {"target": "Chevrons"}, board=("Stripes",)),
    Setup("tactics", 3, {"target": "Star", "depth": 1}),
    Setup("pfactris", 1, {"max": 9}),
    Setup("pfactris", 2, {"max": 200, "division": "exact", "height": 4}),
    Setup("divisor-war", 1),
]
ACTIONS = {
    "tactics": ["D2", "D3", "D4", "undo"],
    "pfactris": ["left", "right", "fast", "fast"],
    "divisor-war": ["release", "left", "turn", "drop"],
}
NAMES = ["Ana", "Ben", "Cy"]


class Killed(BaseException):
    pass


def moves_of(record):
    return list(record.timed_actions())


def holds(kept, played):
    """Whether a stored record has all of a played one. This does not use the merge's own test."""
    moves = moves_of(played)
    same_moves = kept.setup == played.setup and moves_of(kept)[: len(moves)] == moves
    next_move = moves_of(kept)[len(moves) :][:1]
    return same_moves and min([kept.ticks, *(tick for tick, _ in next_move)]) >= played.ticks


def play_on(window, picks):
    controller = window.controller
    controller.resume()
    for pick in picks:
        actions = ACTIONS[controller.spec.id]
        controller.act(actions[pick % len(actions)])
        for _ in range(8):
            controller.update(150)
    controller.autosave()


class TwoWindows:
    """Each of its steps makes its own random choices."""

    def __init__(self, root, chance):
        self.root, self.data, self.chance = root, root / "data", chance
        self.windows = [Player(self.data), Player(self.data)]
        self.claimed = [[], []]
        """For each window: the player, game and record of what it has been told to save."""
        self.confirmed = []
        self.added = {"Player 1"}
        self.files = []

    def picks(self):
        return [self.chance.randrange(4) for _ in range(self.chance.randint(1, 3))]

    def few_frames(self):
        """A write takes some frames, so this may leave it half done while the other window acts."""
        return self.chance.choice([0, 1, 2, 3, 12, 12])

    def settle(self):
        """With room on the disk and nothing more to do, both windows show what is stored."""
        for number, window in enumerate(self.windows):
            window.disk_is_full = False
            window.frame(Blur())
            window.wait(20_000)
            self.run(number, 200)
            assert self.claimed[number] == []
        self.check()
        for window in self.windows:
            stored = self.stored()[window.hear_of_other_windows().profile.id]
            assert window.profile.saves.by_id == stored.saves.by_id
            assert window.profile.index.games == stored.index.games

    def run(self, number, count):
        window = self.windows[number]
        for _ in range(count):
            window.frame(ms=0)
        if window.services.players.writes.is_empty:
            self.confirmed += self.claimed[number]
            self.claimed[number] = []

    def stored(self):
        serve, warnings = Folder(self.data).serve, []
        store = DocumentStore(warnings.append)
        self.roster = Roster(store)
        run_now(self.roster.load(), serve)
        profiles = {key: Profile(key, store) for key in {"first", *self.roster.players}}
        for profile in profiles.values():
            run_now(profile.load_all(), serve)
            replays = (run_now(profile.history.replay(key), serve) for key in profile.index.games)
            profile.finished = {
                key: replay.record
                for key, replay in zip(profile.index.games, replays, strict=True)
                if replay.result.over
            }
        assert warnings == []
        # Each entry and its copy are one change, so they differ only if a write was left half done.
        files = {name: data for name, data in files_in(self.data).items() if name[-4:] != ".new"}
        copies = {name[7:]: data for name, data in files.items() if name.startswith("copies")}
        assert copies == {name: data for name, data in files.items() if name[:6] != "copies"}
        return profiles

    # Playing

    def play(self, number):
        window = self.windows[number]
        screen = window.screen
        if not isinstance(screen, PlayScreen) or screen.controller.match.result.over:
            window.navigator.home()
            window.services.starter.play(self.chance.choice(SETUPS))
        self.play_and_claim(number)

    def continue_a_save(self, number):
        window = self.windows[number]
        window.navigator.home()
        window.frame(StoreChanged(), ms=0)
        self.run(number, 20)
        if saves := window.profile.saves.latest_first:
            run_now(window.services.starter.resume(self.chance.choice(saves[:2])))
            self.play_and_claim(number)

    def play_and_claim(self, number):
        window = self.windows[number]
        play_on(window, self.picks())
        match, controller = window.match, window.controller
        if not match.untouched:
            claim = controller.profile.id, controller.id, match.record, match.result.over
            self.claimed[number].append(claim)
        self.run(number, self.few_frames())

    def leave_the_game(self, number):
        self.windows[number].navigator.home()
        self.run(number, self.few_frames())

    # Players and files

    def add_players(self, number):
        names = self.chance.sample(NAMES, 2)
        self.added.update(names)
        self.windows[number].services.players.add(names)
        self.run(number, self.few_frames())

    def change_player(self, number):
        window = self.windows[number]
        players = window.services.players
        stored = [key for key in players.roster.present if key not in players.roster.new_players]
        if stored:
            window.navigator.home()
            choose = partial(players.choose, self.chance.choice(stored[:2]))
            window.services.tasks.queue_store_task(choose)
            self.run(number, 40)

    def export(self, number):
        window = self.windows[number]
        players = window.services.players

        async def export():
            if self.chance.random() < 0.3:
                data = await players.make_backup()
            else:
                data = EXPORT.dump(await players.export(players.profile.id))
            self.files.append(File("file", data))

        # A file of a player who is not in the store yet would rightly add them a second time.
        if not (window.disk_is_full or players.writes.problem):
            window.services.tasks.queue_store_task(export)
            self.run(number, 200)

    def play_on_at_home(self, number):
        if self.files:
            home = Player(self.root / f"home {self.chance.random()}").drop(self.files[-1])
            if home.ids("merge"):
                home.do("merge")
            home.navigator.home()
            if saves := home.profile.saves.latest_first:
                run_now(home.services.starter.resume(saves[0]))
                play_on(home, self.picks())
                home.navigator.home()
                home.frame()
                self.files.append(home.exported())

    def import_a_file(self, number):
        if self.files:
            window = self.windows[number]
            window.navigator.home()
            window.frame(StoreChanged(), ms=0)
            self.run(number, 30)
            window.frame(Dropped((self.chance.choice(self.files[-3:]),)), ms=0)
            self.run(number, self.chance.choice([3, 8, 80]))

    # Trouble

    def fill_or_free_the_disk(self, number):
        self.windows[number].disk_is_full = self.chance.random() < 0.5

    def change_the_clock(self, number):
        self.windows[number].now_ms += self.chance.choice([-1000, -1, 1, 1000]) * 86_400_000

    def let_time_pass(self, number):
        self.windows[number].frame(*[StoreChanged()] * self.chance.randint(0, 1), ms=0)
        self.windows[number].services.players.writes.update(8000)
        self.run(number, self.few_frames())

    def kill(self, number):
        """In the middle of a write, if there is one."""
        steps_left = iter(range(self.chance.randrange(8), -1, -1))

        def dying(path, target):
            if not next(steps_left):
                raise Killed
            return replace(path, target)

        replace = Path.replace
        with mock.patch.object(Path, "replace", dying), suppress(Killed):
            self.play(number)
            self.run(number, 12)
        self.check()
        self.windows[number], self.claimed[number] = Player(self.data), []

    def reload(self, number):
        """A reload loses nothing, not even what was still unsaved."""
        window = self.windows[number]
        window.frame(Blur(), ms=0)
        self.windows[number] = Player(self.data, **window.kept_by_the_browser())
        self.run(number, 0)

    def check(self):
        """Nothing confirmed is lost, nobody is invented, and no line of play is there twice."""
        profiles = self.stored()
        names = [player.name for player in self.roster.players.values()]
        assert set(names) <= self.added and len(names) == len(set(names))
        for player_id, game_id, record, is_over in self.confirmed:
            profile = profiles[player_id]
            saves = {} if is_over else {k: s.record for k, s in profile.saves.by_id.items()}
            kept = [*saves.items(), *profile.finished.items()]
            assert any(key[:21] == game_id[:21] and holds(each, record) for key, each in kept)
        for profile in profiles.values():
            lines = [(k, s.record) for k, s in profile.saves.by_id.items()]
            lines += profile.finished.items()
            for place, (key, record) in enumerate(lines):
                others = lines[:place] + lines[place + 1 :]
                assert not any(k[:21] == key[:21] and holds(other, record) for k, other in others)


STEPS = {
    TwoWindows.play: 10,
    TwoWindows.continue_a_save: 5,
    TwoWindows.leave_the_game: 1,
    TwoWindows.add_players: 1,
    TwoWindows.change_player: 0.5,
    TwoWindows.export: 1.5,
    TwoWindows.play_on_at_home: 1,
    TwoWindows.import_a_file: 2,
    TwoWindows.fill_or_free_the_disk: 2,
    TwoWindows.change_the_clock: 1,
    TwoWindows.let_time_pass: 3,
    TwoWindows.kill: 1.5,
    TwoWindows.reload: 1,
}
"""With how often each is taken."""


@pytest.mark.parametrize("seed", range(int(os.environ.get("SEEDS", 12))))
def test_nothing_confirmed_is_lost_and_nobody_is_invented(tmp_path, seed):
    chance = random.Random(seed)
    windows = TwoWindows(tmp_path, chance)
    for step in chance.choices(list(STEPS), list(STEPS.values()), k=50):
        step(windows, chance.randrange(2))
        windows.check()
    windows.settle()
    assert len(windows.confirmed) > 5
