"""Players, human-like and random, for the tests."""

import random
import shutil
import subprocess
import sys
from itertools import count
from pathlib import Path

import pytest

from factorcade.app.launch import Launch
from factorcade.core.requests import Copy, Paste, PickFiles, SaveFile, Write
from factorcade.core.setup import LESSON, Setup
from factorcade.core.tasks import Answer, run_now, run_to_end
from factorcade.games.falling.bots import follow_hints
from factorcade.games.registry import GAMES
from factorcade.games.tactics.rules.moves import MOVES
from factorcade.hosts.folder import Folder
from factorcade.hosts.headless import Headless, key_event
from factorcade.i18n.po_files import Translations
from factorcade.learn import course
from factorcade.learn.simulated_players import drops_right, drops_wrong
from factorcade.learn.tutorials import mark_as_offered
from factorcade.play.drill.view import LOOK_MS
from factorcade.play.player_choices import set_sharing
from factorcade.play.screen import PlayScreen
from factorcade.store.document_store import DocumentStore
from factorcade.store.profile import Profile
from factorcade.store.write_queue import WriteQueue
from factorcade.ui.input.events import Blur, Dropped, StoreChanged
from factorcade.ui.view import Announce, KeepPlace, KeepUnsaved

TESTS = Path(__file__).parent
ROOT = TESTS.parent
COMMAND = [sys.executable, "-m", "factorcade"]
STRIPES_TO_CHEVRONS = ["D2", "D3", "D3", "D4"]
LANGUAGES = Translations().names
_entropy = count(1)


def factorcade(*arguments, **options):
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=300, **options)


def require(*programs):
    for program in programs:
        if not shutil.which(program):
            pytest.skip(f"{program} is not installed")


def _awaits_player(controller):
    match, planner = controller.match, controller.spec.planner
    return (
        match.due is None
        or (planner.falling(match.state) and not getattr(match.state, "fast", False))
        or getattr(match.state, "flight", None)
    )


class Player(Headless):
    def __init__(self, data, game="", seed=1, size=(1280, 800), delay=0, serve=None, **launch):
        self.disk = serve or Folder(data).serve
        self.disk_is_full = False
        self.clipboard, self.saved, self.to_pick = "", [], []
        launch.setdefault("languages", LANGUAGES)
        super().__init__(self._serve, Launch(next(_entropy), game, seed, **launch), size, delay)

    def _serve(self, pending):
        match pending.request:
            case Copy(text):
                self.clipboard = text
                return Answer(pending.ticket)
            case Paste():
                return Answer(pending.ticket, self.clipboard)
            case PickFiles():
                return Answer(pending.ticket, self.to_pick)
            case SaveFile(file):
                self.saved.append(file)
                return Answer(pending.ticket, file.name)
            case Write() if self.disk_is_full:
                return Answer(pending.ticket, refusal="No space left")
        return self.disk(pending)

    def hear_of_other_windows(self):
        self.frame(StoreChanged())
        self.finish_work()
        return self

    def kept_by_the_browser(self):
        """What a browser would hand to this tab after a reload."""
        unsaved = {e.name: e.text for e in self.effects if isinstance(e, KeepUnsaved)}
        places = [e.text for e in self.effects if isinstance(e, KeepPlace)]
        return {
            "place": places[-1] if places else "",
            "unsaved": tuple((name, text) for name, text in unsaved.items() if text),
        }

    def reloaded(self):
        """The tab after a reload, which lets none of its last writes through."""
        self.frame(Blur())
        return Player(None, size=self.size, serve=self.disk, **self.kept_by_the_browser())

    def moves(self, *actions):
        """Make some moves in the game, and let them be saved."""
        for action in actions:
            self.controller.act(action)
            self.wait(300, frame_ms=100)
        self.finish_work()
        return self

    def add_player(self, name):
        self.do("players", "add")
        self.type("name", name)
        self.press("enter")
        self.finish_work()
        return self

    def exported(self):
        """The current player's file, from the menu."""
        self.do("players", f"edit {self.profile.id}", "export", "back", "back")
        return self.saved[-1]

    def drop(self, file):
        self.frame(Dropped((file,)))
        self.finish_work()
        return self

    def do(self, *control_ids):
        """Click, and let the work that follows finish."""
        for control_id in control_ids:
            self.click(control_id)
            self.finish_work()
        return self

    def ids(self, prefix):
        return [control.id for control in self.view.controls if control.id.startswith(prefix)]

    def labelled(self, start):
        return next(
            c.id for c in self.view.controls if c.label.startswith(start) and c.role == "button"
        )

    def follow(self, record):
        """Make a record's moves on the screen, as far as the game's end."""
        controller, screen = self.controller, self.screen
        controller.resume()
        for _, action in record.timed_actions():
            self.until(lambda: not controller.animator.busy and _awaits_player(controller), ms=50)
            if action == "drop":
                self.wait(220)
            controller.act(action)
            self.frame(ms=0)
        self.until(lambda: self.screen is not screen)
        self.finish_work()
        return self

    @property
    def announced(self):
        return " ".join(effect.text for effect in self.effects if isinstance(effect, Announce))

    @property
    def screen(self):
        return self.navigator.stack[-1]

    @property
    def services(self):
        return self.app.services

    @property
    def navigator(self):
        return self.services.navigator

    @property
    def profile(self):
        return self.services.players.profile

    @property
    def controller(self):
        """Of the game that is being played, even under a card."""
        return next(s.controller for s in self.navigator.stack[::-1] if isinstance(s, PlayScreen))

    @property
    def board(self):
        return self.screen.view.hud.board

    @property
    def match(self):
        return self.controller.match

    @property
    def state(self):
        return self.match.state

    def play(self, game, **setup):
        """Start a prepared game."""
        self.services.starter.play(Setup(game, **setup))
        self.frame()
        return self

    def hold(self, name):
        self.frame(key_event(name))

    def let_go(self, name):
        self.frame(key_event(name, down=False))

    def square(self, column, row):
        return self.board.square(column, row).centre

    def swipe(self, dx, dy):
        x, y = self.board.rect.centre
        self.stroke(*[(x + dx * step / 4, y + dy * step / 4) for step in range(5)])

    def until(self, done, step=lambda: None, ms=200):
        for _ in range(5000):
            if done():
                return
            step()
            self.wait(ms, frame_ms=50)
        raise AssertionError(f"it never happened:\n{self.text}")

    def play_to_the_end(self, step):
        self.until(lambda: self.match.result.over, step)
        self.until(lambda: self.screen.floats)
        self.finish_work()

    def to_the_boards(self):
        """From the menu to the chooser of TACTICS, past the board that a newcomer is given."""
        self.do("tactics")
        return self.do("skip", "boards", "order pattern") if self.ids("skip") else self

    def with_sharing(self):
        set_sharing(self.profile, True)
        self.finish_work()
        self.frame(ms=0)
        return self

    def past_tutorials(self):
        for game in GAMES:
            mark_as_offered(self.profile, game)
        self.finish_work()
        return self

    def open(self, entry_id):
        """Start anything of the course, as its link would."""
        self.services.starter.introduce_and_play(course.find(entry_id).setup)
        self.frame()
        return self

    def go_on(self, times=1):
        """Press a drill's main button, having looked at the screen."""
        for _ in range(times):
            self.wait(LOOK_MS + 50, frame_ms=100)
            self.do("go on")
        return self

    def to_the_proof(self):
        """From the start of a lesson to the first board that counts."""
        return self.do("skip watch").go_on().do("skip try").go_on()

    def answer(self, strategy=drops_right):
        """Make one drop of a drill with its buttons, and wait until more is wanted."""
        planner = self.controller.spec.planner
        if not planner.falling(self.state):
            self.go_on()
        for action in strategy(self.match, random.Random(1)).actions:
            for command in ["turn"] * 3 if action == "unturn" else [action]:
                self.do(f"pad {command}")
        before = self.state.drill
        self.go_on()
        self.until(
            lambda: (
                self.state.drill != before
                and self.match.due is None
                and not self.controller.animator.busy
            ),
            ms=300,
        )
        return self

    def prove(self, wrong=0):
        """Play a drill's present part to its end card, with some wrong drops first."""
        for _ in range(wrong):
            self.answer(drops_wrong).go_on()
        while not self.match.result.over:
            self.answer()
        self.play_to_the_end(lambda: None)
        return self

    def solve_chevrons(self, detour=()):
        """From the chooser of TACTICS, by dragging."""
        self.click("pattern Chevrons")
        for column, squares in (*detour, (1, 1), (2, 2), (3, 1)):
            self.stroke(self.square(column, 3), self.square(column, 3 - squares))
        self.play_to_the_end(lambda: None)


def settled(player):
    """Let the work finish, and also that which the next frame starts."""
    player.finish_work()
    player.frame(ms=0)
    player.finish_work()
    return player


def actions(player):
    """Those of the game that is being played, in their order."""
    return [action for _, action in player.match.record.timed_actions()]


def chevrons(player):
    """Start the board of TACTICS that `STRIPES_TO_CHEVRONS` solves."""
    return player.play("tactics", options={"target": "Chevrons"}, board=("Stripes",))


ACTIONS = {
    "pfactris": ["left", "right"] * 6
    + ["fast"] * 5
    + ["slow", "speed+", "speed-", "max+", "max-", "type"],
    "divisor-war": ["left", "right", "release"] * 4
    + ["turn", "unturn", "shift", "drop", "drop", "fast", "slow", "bomb", "pause700"],
    "tactics": [*MOVES, *["undo", "redo"] * 10],
}
"""Weighted, so that random play gets somewhere. Any other game uses its spec's actions."""


def earlier_lessons():
    """The lessons of the first release. Only their links lead to them."""
    return [entry for entry in course.entries(LESSON) if not entry.setup.drill]


def usual_setup(game, seed):
    if game == "tactics":
        return Setup(game, seed, {"target": "Star"}, board=("Dice",))
    return Setup(game, seed)


def random_match(game, seed, actions=400, setup=None):
    chance = random.Random(seed)
    match = GAMES[game].start(setup or usual_setup(game, seed))
    for _ in range(actions):
        match.act(chance.choice(ACTIONS.get(game, GAMES[game].actions)))
        pause = chance.choice([0, 1, 7, 40]) if match.due is not None else 0
        list(match.run_to(match.clock + pause))
        if match.result.over:
            break
    return match


def played(game, pieces, seed=1, **setup):
    """A game in which every hint was followed for some pieces."""
    match = GAMES[game].start(Setup(game, seed, **setup))
    run_to_end(follow_hints(match, GAMES[game].planner, pieces))
    return match


def open_profile(data, player_id="first"):
    """A profile on real files that saves at once, and the warnings that it gives."""
    serve, warnings = Folder(data).serve, []
    writes = WriteQueue(lambda task: run_now(task(), serve))
    profile = Profile(player_id, DocumentStore(warnings.append), writes)
    run_now(profile.load_all(), serve)
    return profile, warnings


def files_in(folder):
    """All that is stored, apart from what changes with each write or each screen."""
    return {
        str(path.relative_to(folder)): path.read_bytes()
        for path in folder.rglob("*")
        if path.is_file() and path.name not in ("lock", "last-change", "place.json")
    }


def short_game(seed=1, **options):
    """A ranked game of Pfactris, lost by never steering."""
    match = GAMES["pfactris"].start(
        Setup("pfactris", seed, {"max": 200, "division": "exact", **options})
    )
    list(match.run_to(10**5))
    return match
