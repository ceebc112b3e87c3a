"""Make the pictures of the docs: stills of some screens, and an animation of the replays."""

import sys
import tempfile
from itertools import chain
from pathlib import Path

from PIL import Image

from factorcade.core.requests import File
from factorcade.games.registry import GAMES, main_games
from factorcade.ui.draw.page import GAP, TARGET

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from _images import image_of

from helpers import Player
from tour import tour, tour_of_contests

IMAGES = Path(__file__).parents[1] / "docs/images"
STILLS = {
    "menu": "menu",
    "pfactris": "pfactris with aids",
    "divisor-war": "divisor war",
    "tactics": "tactics",
    "map": "map",
    "lesson": "wrong drop",
    "progress": "progress",
    "duel": "duel",
}
WIDE = (1280, 800)
SIZE, WITHOUT_BUTTONS = (360, 640), 536
FRAME_MS, FRAMES = 60, 260
STARTS = {"pfactris": 0.7, "divisor-war": 0.6, "tactics": 0}


def stills(data):
    for name, player in chain(tour(data / "a", WIDE), tour_of_contests(data / "b", WIDE)):
        for file in (file for file, stop in STILLS.items() if stop == name):
            image_of(player).save(IMAGES / f"{file}.png", optimize=True)


def watching(data, game):
    replay = IMAGES / f"{game}-replay.json"
    # The replay of a falling game has one more row of buttons.
    size = SIZE[0], SIZE[1] + (TARGET + GAP if GAMES[game].planner else 0)
    player = Player(data, size=size, file=File(replay.name, replay.read_bytes()))
    bar = player.control("bar").rect
    player.stroke((bar.x + 14 + (bar.w - 28) * STARTS[game], bar.centre[1]))
    return player


def animation(data):
    players, frames = {game: watching(data, game) for game in main_games()}, []
    for _ in range(FRAMES):
        frame = Image.new("RGB", (SIZE[0] * len(players), WITHOUT_BUTTONS))
        for place, (game, player) in enumerate(players.items()):
            player.frame(ms=FRAME_MS / (1.9 if game == "tactics" else 1))
            frame.paste(image_of(player), (place * SIZE[0], 0))
        frames.append(frame)
    sampler = Image.new("RGB", (frames[0].width, WITHOUT_BUTTONS * 10))
    for place, frame in enumerate(frames[:: FRAMES // 10]):
        sampler.paste(frame, (0, place * WITHOUT_BUTTONS))
    palette = sampler.quantize(255, Image.Quantize.MEDIANCUT, kmeans=3)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(IMAGES / "games.gif", save_all=True, append_images=rest, duration=FRAME_MS, loop=0)


with tempfile.TemporaryDirectory() as folder:
    stills(Path(folder, "stills"))
    animation(Path(folder, "animation"))
