"""Players, human-like and random, for the tests."""

import random
import shutil
import subprocess
import sys
from itertools import count
from pathlib import Path

import pytest

from factorcade.app.launch import Launch
from factorcade.core.setup import Setup
from factorcade.games.registry import GAMES
from factorcade.games.tactics.rules.moves import MOVES
from factorcade.hosts.folder import Folder
from factorcade.hosts.headless import Headless, key_event

TESTS = Path(__file__).parent
ROOT = TESTS.parent
COMMAND = [sys.executable, "-m", "factorcade"]
STRIPES_TO_CHEVRONS = ["D2", "D3", "D3", "D4"]
_entropy = count(1)


def factorcade(*arguments, **options):
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=300, **options)


def require(*programs):
    for program in programs:
        if not shutil.which(program):
            pytest.skip(f"{program} is not installed")


class Player(Headless):
    def __init__(self, data, game="", seed=1, size=(1280, 800), delay=0, serve=None, **launch):
        serve = serve or Folder(data).serve
        super().__init__(serve, Launch(next(_entropy), game, seed, **launch), size, delay)

    @property
    def session(self):
        return self.app.session

    @property
    def screen(self):
        return self.session.stack[-1]

    @property
    def match(self):
        return next(s.match for s in reversed(self.session.stack) if hasattr(s, "match"))

    @property
    def state(self):
        return self.match.state

    def play(self, game, **setup):
        """Start a prepared game."""
        game = GAMES[game]
        self.session.push(game.play(self.session, game, game.start(Setup(game.id, **setup))))
        self.frame()
        return self

    def hold(self, name):
        self.frame(key_event(name))

    def let_go(self, name):
        self.frame(key_event(name, down=False))

    def square(self, column, row):
        return self.screen.board.square(column, row).centre

    def swipe(self, dx, dy):
        x, y = self.screen.board.rect.centre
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

    def solve_chevrons(self, detour=()):
        """From the chooser of TACTICS, by dragging."""
        self.click("pattern Chevrons")
        for column, squares in (*detour, (1, 1), (2, 2), (3, 1)):
            self.stroke(self.square(column, 3), self.square(column, 3 - squares))
        self.play_to_the_end(lambda: None)


ACTIONS = {
    "pfactris": ["left", "right"] * 6
    + ["fast"] * 5
    + ["slow", "speed+", "speed-", "max+", "max-", "type"],
    "divisor-war": ["left", "right", "release"] * 4
    + ["turn", "unturn", "shift", "drop", "drop", "fast", "slow", "bomb", "pause700"],
    "tactics": [*MOVES, *["undo", "redo"] * 10],
}


def usual_setup(game, seed):
    if game == "tactics":
        return Setup(game, seed, {"target": "Star"}, board=("Dice",))
    return Setup(game, seed)


def random_match(game, seed, actions=400, setup=None):
    chance = random.Random(seed)
    match = GAMES[game].start(setup or usual_setup(game, seed))
    for _ in range(actions):
        match.act(chance.choice(ACTIONS[game]))
        pause = chance.choice([0, 1, 7, 40]) if match.due is not None else 0
        list(match.run_to(match.clock + pause))
        if match.result.over:
            break
    return match
