import random

import pytest

from factorcade.games.registry import GAMES
from factorcade.hosts.desktop.painter import picture_of
from factorcade.hosts.headless import key_event
from factorcade.ui.input.events import Blur, Pointer, Resize, Wheel

KEYS = [
    *["left", "right", "up", "down", "space", "enter"] * 5,
    "tab",
    "esc",
    "shift",
    "pagedown",
    *"xzcbpyrtgwsh+-?q",
]
SIZES = [(360, 640), (640, 360), (1280, 800), (700, 700), (90, 400), (1, 1), (3840, 2160)]


def random_inputs(chance, player):
    width, height = player.size
    roll = chance.random()
    if roll < 0.5:
        name = chance.choice(KEYS)
        return [key_event(name), key_event(name, down=False)][: chance.choice([1, 2, 2])]
    if roll < 0.6:
        x, y = (player.view.zoom * n for n in chance.choice(player.view.controls).rect.centre)
        return [Pointer("down", x, y), Pointer("up", x, y)]
    if roll < 0.9:
        phase = chance.choice(["down", "move", "move", "up", "up", "cancel"])
        x, y, touch = chance.uniform(-9, width), chance.uniform(-9, height), roll < 0.8
        return [Pointer(phase, x, y, touch, chance.randrange(3) if touch else 0)]
    if roll < 0.905:
        player.size = chance.choice(SIZES)
        return [Resize(*player.size)]
    return [chance.choice([Blur(), Wheel(300), Wheel(-300)])] if roll < 0.93 else []


@pytest.mark.parametrize("seed", [0, pytest.param(1, marks=pytest.mark.slow)])
@pytest.mark.parametrize("game", ["", *GAMES])
def test_random_input_crashes_no_screen(launch, game, seed):
    chance = random.Random(f"{game}{seed}")
    player, titles = launch(game, delay=seed * 2), set()
    for frame in range(4000):
        player.frame(*random_inputs(chance, player), ms=chance.choice([0, 16, 16, 300, 5000]))
        titles.add(player.view.title)
        ids = [control.id for control in player.view.controls]
        assert len(ids) == len(set(ids))
        if frame % 60 == 0:
            picture_of(player.view, player.size)
    player.close()
    assert len(titles) > 2
    assert player.warnings == []
