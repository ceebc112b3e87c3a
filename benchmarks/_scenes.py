"""The hardest work that a frame can get. This module also runs in Pyodide.

Both boards are full, and were found by hill climbing on the length of their chain reaction.
"""

import random
from itertools import count

from factorcade.core.setup import Setup

_DIVISOR_WAR = """\
91az 60az 58bz 17bz 24cz 56cz 19dz 42dz 84ez 96ez
95az 5az 96bz 88bz 14cz 20cz 2dz 8dz 4ez 48ez
33aH 25aH 36bH 69bH 84cH 12cH 16dH 90dH 60eH 65eH
88aH 87aH 54bH 45bH 93cH 54cH 42dH 28dH 77eH 32eH
24aG 16aG 80bG 55bG 22cG 45cG 18dG 55dG 60eG 16eG
5aG 81aG 32bG 28bG 15cG 38cG 72dG 2dG 8eG 4eG
57ar 39br 4cr 91dr 72er 70fr 78gr 22hr 64ir 22jr
28ar 51br 39cr 46dr 95er 23fr 2gr 32hr 39ir 98jr
58ar 34br 63cr 57dr 51er 98fr 15gr 47hr 70ir 75jr
87ar 5br 30cr 40dr 54er 93fr 78gr 94hr 75ir 92jr
19aD 4aD 98bD 26bD 3cD 52cD 28dD 55dD 48eD 16eD
43aD 5aD 31bD 96bD 77cD 80cD 44dD 96dD 58eD 16eD
15aC 42aC 62bC 70bC 78cC 31cC 95dC 95dC 4eC 93eC
20aC 30aC 31bC 20bC 78cC 26cC 62dC 70dC 20eC 55eC
33ap 85bp 78cp 70dp 70ep 84fp 49gp 36hp 80ip 15jp
30ap 64bp 18cp 91dp 96ep 77fp 32gp 48hp 90ip 78jp
27ap 36bp 60cp 17dp 56ep 75fp 77gp 66hp 8ip 88jp
50ap 72bp 10cp 39dp 54ep 65fp 54gp 9hp 12ip 29jp"""
_PFACTRIS = """\
8 2 10 *12 12 12 5
94 11 3 39 10 16 8
12 5 4 8 105 152 57
8 3 5 40 2 96 48
7 11 4 7 146 146 192
2 7 2 12 8 10 30
6 10 5 14 180 3 8
7 2 7 12 6 12 12
6 2 12 12 12 8 2
2 6 10 10 6 4 12
7 8 160 5 200 4 192"""

CHAINS = {
    "divisor-war": Setup(
        "divisor-war",
        1,
        {"max": 100, "target": 0, "contacts": "all"},
        board=tuple(_DIVISOR_WAR.splitlines()),
    ),
    "pfactris": Setup("pfactris", 1, {"max": 200}, board=tuple(_PFACTRIS.splitlines())),
}


def begin(services, setup, paused=False):
    services.navigator.home()
    screen = services.starter.play(setup)
    if screen.controller.paused:
        screen.command("pause")  # As a player presses Start, which also shows the board.
    if paused:
        screen.controller.pause()
    return screen


def chain_is_over(screen):
    return screen.controller.match.state.cancels > 0 and not screen.controller.animator.busy


class Dabbler:
    """Plays the falling games at random, one after the other, for as long as it is asked to."""

    def __init__(self, services):
        self._services, self._chance, self._games, self._screen = (
            services,
            random.Random(1),
            0,
            None,
        )

    def next_key_in_one_frame(self):
        """For a frame that stands for six: long work gets the slices of the other five."""
        for _ in range(5):
            self._services.tasks.run_slice()
        return self.next_key()

    def next_key(self):
        """The code of a key to press in this tenth of a second, or None."""
        if self._screen is not self._services.navigator.top:
            self._games += 1
            game = ("pfactris", "divisor-war")[self._games % 2]
            self._screen = begin(self._services, Setup(game, self._games, {"max": 100}))
        if self._screen.controller.spec.id == "pfactris":
            self._screen.command("fast")
        go = "Space" if self._screen.controller.spec.id == "divisor-war" else None
        return self._chance.choice(["ArrowLeft", "ArrowRight", "ArrowUp", go, None, None])


class Duellist:
    """Plays at random against the strongest computer opponent."""

    def __init__(self, services):
        self._services, self._chance, self._screen = services, random.Random(1), None
        self._seeds = count()

    def next_key(self):
        """The code of a key to press in this tenth of a second, or None."""
        if self._screen is not self._services.navigator.top:
            options = {"max": 30, "rival": 13, "rival_max": 30}
            self._screen = begin(self._services, Setup("duel", next(self._seeds), options))
        return self._chance.choice(["ArrowLeft", "ArrowRight", "ArrowUp"] * 3 + ["Space", None])
