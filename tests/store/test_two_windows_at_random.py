"""Two windows on one store, with random play, imports, failed writes, kills and clock changes.

Whatever a window has confirmed as saved must be found by every later start, and there must be no
player whom nobody added.
"""

import shutil
import tempfile
from contextlib import suppress
from pathlib import Path
from unittest import mock

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from factorcade.core.requests import File
from factorcade.core.setup import Setup
from factorcade.core.tasks import run_now
from factorcade.hosts import journal
from factorcade.hosts.folder import Folder
from factorcade.play.screen import PlayScreen
from factorcade.store.document_store import DocumentStore
from factorcade.store.formats import EXPORT
from factorcade.store.profile import Profile
from factorcade.store.roster import Roster
from factorcade.ui.input.events import Blur, Dropped, StoreChanged

from helpers import Player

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

windows = st.integers(0, 1)
choices = st.integers(0, 19)
frames = st.sampled_from([0, 1, 2, 3, 12])
"""A write takes a few frames, so few frames leave it half done while the other window goes on."""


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


class TwoWindows(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.root = Path(tempfile.mkdtemp())
        self.data = self.root / "data"
        self.windows = [Player(self.data), Player(self.data)]
        self.claimed = [[], []]
        """For each window: the player, game and record of what it has been told to save."""
        self.confirmed = []
        self.added = {"Player 1"}
        self.files = []

    def teardown(self):
        try:
            for number, window in enumerate(self.windows):
                window.disk_is_full = False
                window.services.players.writes.try_now()
                self.run(number, 80)
                assert self.claimed[number] == []
            self.nothing_is_lost_and_nobody_is_invented()
            for window in self.windows:
                window.hear_of_other_windows()
                stored = self.stored()[window.profile.id]
                assert window.profile.saves.by_id == stored.saves.by_id
                assert window.profile.index.games == stored.index.games
        finally:
            shutil.rmtree(self.root)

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
        return profiles

    # Playing

    @rule(
        number=windows,
        choice=choices,
        picks=st.lists(choices, min_size=1, max_size=4),
        count=frames,
    )
    def play(self, number, choice, picks, count):
        window = self.windows[number]
        screen = window.screen
        if not isinstance(screen, PlayScreen) or screen.controller.match.result.over:
            window.navigator.home()
            window.services.starter.play(SETUPS[choice % len(SETUPS)])
        self.play_and_claim(number, picks, count)

    @rule(
        number=windows,
        choice=choices,
        picks=st.lists(choices, min_size=1, max_size=4),
        count=frames,
    )
    def continue_a_save(self, number, choice, picks, count):
        window = self.windows[number]
        window.navigator.home()
        window.frame(StoreChanged(), ms=0)
        self.run(number, 20)
        if saves := window.profile.saves.latest_first:
            run_now(window.services.starter.resume(saves[choice % min(2, len(saves))]))
            self.play_and_claim(number, picks, count)

    def play_and_claim(self, number, picks, count):
        window = self.windows[number]
        play_on(window, picks)
        match, controller = window.match, window.controller
        if not match.untouched:
            claim = controller.profile.id, controller.id, match.record, match.result.over
            self.claimed[number].append(claim)
        self.run(number, count)

    @rule(number=windows, count=frames)
    def leave_the_game(self, number, count):
        self.windows[number].navigator.home()
        self.run(number, count)

    # Players and files

    @rule(number=windows, names=st.sets(st.sampled_from(NAMES), min_size=1), count=frames)
    def add_players(self, number, names, count):
        self.added |= names
        self.windows[number].services.players.add(sorted(names))
        self.run(number, count)

    @rule(number=windows, choice=choices)
    def change_player(self, number, choice):
        window = self.windows[number]
        players = window.services.players
        stored = [key for key in players.roster.present if key not in players.roster.new_players]
        if stored:
            window.navigator.home()
            window.services.tasks.queue_store_task(
                lambda: players.choose(stored[choice % len(stored)])
            )
            self.run(number, 40)

    @rule(number=windows, as_backup=st.booleans())
    def export(self, number, as_backup):
        window = self.windows[number]
        players = window.services.players

        async def export():
            if as_backup:
                data = await players.make_backup()
            else:
                data = EXPORT.dump(await players.export(players.profile.id))
            # A file whose player never got into the store would rightly add them under a new id.
            if players.writes.problem == "" and not window.disk_is_full:
                self.files.append(File("file", data))

        window.services.tasks.queue_store_task(export)
        self.run(number, 120)

    @rule(choice=choices, picks=st.lists(choices, min_size=1, max_size=3))
    def play_on_at_home(self, choice, picks):
        if self.files:
            home = Player(Path(tempfile.mkdtemp(dir=self.root)))
            home.drop(self.files[choice % len(self.files)])
            if home.ids("merge"):
                home.do("merge")
            home.navigator.home()
            if saves := home.profile.saves.latest_first:
                run_now(home.services.starter.resume(saves[0]))
                play_on(home, picks)
                home.navigator.home()
                home.frame()
                self.files.append(home.exported())

    @rule(number=windows, choice=choices, count=st.sampled_from([3, 8, 80]))
    def import_a_file(self, number, choice, count):
        if self.files:
            window = self.windows[number]
            window.navigator.home()
            window.frame(StoreChanged(), ms=0)
            self.run(number, 30)
            window.frame(Dropped((self.files[-1 - choice % len(self.files)],)), ms=0)
            self.run(number, count)

    # Trouble

    @rule(number=windows, is_full=st.booleans())
    def fill_or_free_the_disk(self, number, is_full):
        self.windows[number].disk_is_full = is_full

    @rule(number=windows, days=st.sampled_from([-3000, -1, 1, 3000]))
    def change_the_clock(self, number, days):
        window = self.windows[number]
        window.now_ms = max(0, window.now_ms + days * 86_400_000)

    @rule(number=windows, count=frames, is_told=st.booleans())
    def let_time_pass(self, number, count, is_told):
        self.windows[number].frame(*[StoreChanged()] if is_told else [], ms=0)
        self.windows[number].services.players.writes.update(8000)
        self.run(number, count)

    @rule(number=windows, after=st.integers(0, 12))
    def kill_in_the_middle_of_a_write(self, number, after):
        calls = iter(range(10**6))

        def dying(operation):
            if next(calls) == after:
                raise Killed
            return operation()

        with mock.patch.object(journal, "patiently", dying), suppress(Killed):
            self.run(number, 3)
        self.windows[number], self.claimed[number] = Player(self.data), []

    @rule(number=windows)
    def reload(self, number):
        """A reload loses nothing, not even what was still unsaved."""
        window = self.windows[number]
        window.frame(Blur(), ms=0)
        self.windows[number] = Player(self.data, **window.kept_by_the_browser())
        self.run(number, 0)

    @invariant()
    def nothing_is_lost_and_nobody_is_invented(self):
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


TestTwoWindows = TwoWindows.TestCase
TestTwoWindows.settings = settings(max_examples=40, stateful_step_count=25)
