"""The window and the browser paint the same scenes alike."""

import json
from base64 import b64decode
from io import BytesIO

import pygame
import pytest

from benchmarks._scenes import CHAINS
from factorcade.hosts.desktop.painter import picture_of
from factorcade.hosts.web.views import ViewWriter
from factorcade.ui.draw import shapes
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.view import View

from browser import LAPTOP, Tab, serving
from helpers import STRIPES_TO_CHEVRONS
from tour import tour

SIZE = 800, 600
PATCH = 8
"""Pictures are compared in squares of this many pixels, as the hosts smooth edges differently."""
ONE_PIXEL = 256 // PATCH
"""How much a patch differs if an edge between black and white lies one pixel further on."""

_PAINT = """([text, width, height]) => {
    const painter = new factorcade.painter.constructor(document.createElement("canvas"));
    painter.resize(width, height, 1);
    painter.show(JSON.parse(text));
    return painter.canvas.toDataURL().split(",")[1];
}"""

FLAG = shapes.Picture(
    120, 80, [shapes.Box(0, 0, 120, 80, "#ffdd4a", 12), shapes.Box(8, 8, 40, 30, "#c2185b")]
)
SPARK = shapes.Picture(20, 20, [shapes.circle(10, 10, 10, "#ffffff")])
SCENES = {
    "gradient": [shapes.Gradient(40, 30, 500, 400, "#ff7d84", "#1c63a8", 60)],
    "glow": [shapes.Glow(300, 300, 220, "#fff0b8", 0.8)],
    "particles": [shapes.Particles(((50, 60), (300.4, 200), (700, 511.6)), SPARK, 0.7)],
    "turned": [shapes.Stamp(200, 200, FLAG, angle=30)],
    "turned and scaled": [shapes.Stamp(200, 200, FLAG, 1.6, 0.6, -125)],
    "squashed": [shapes.Stamp(200, 200, FLAG, squash=1.4)],
    "ring": [shapes.Box(100, 100, 300, 200, "#8ee08a", 50, 9, 0.7)],
    "large polygon": [shapes.Polygon(((0, 600), (350, 120), (800, 420), (800, 600)), "#8ee08a")],
    "clipped line": [
        shapes.Clip(Rect(100, 100, 200, 200)),
        shapes.Line(((50, 50), (200, 260), (400, 100)), "#ffffff", 16),
    ],
}


@pytest.fixture(scope="module")
def tab(browser, site):
    with serving(site) as server, browser.new_context(service_workers="block", **LAPTOP) as context:
        yield Tab(context).open(server.address)


def patches(surface):
    small = surface.get_width() // PATCH, surface.get_height() // PATCH
    return pygame.image.tobytes(pygame.transform.smoothscale(surface, small), "RGB")


def difference(tab, in_window, in_browser=None, size=SIZE):
    """The largest in any patch."""
    written = json.dumps(ViewWriter().write(in_browser or in_window))
    canvas = pygame.image.load(BytesIO(b64decode(tab.page.evaluate(_PAINT, [written, *size]))))
    pairs = zip(patches(picture_of(in_window, size)), patches(canvas), strict=True)
    return max(abs(one - other) for one, other in pairs)


def is_alike(tab, player):
    """pygame turns a picture up to two pixels off its middle, and letters drift along a line."""
    view, size = player.view, player.size
    wordless = view._replace(shapes=[s for s in view.shapes if not isinstance(s, shapes.Text)])
    return (
        difference(tab, wordless, size=size) <= 2.5 * ONE_PIXEL
        and difference(tab, view, size=size) <= 4 * ONE_PIXEL
    )


@pytest.mark.parametrize("name", SCENES)
def test_each_kind_of_shape(tab, name):
    view = View("", "#17133a", 1, SCENES[name], [], "")
    assert difference(tab, view) <= (2 if "turned" in name else 1) * ONE_PIXEL
    assert difference(tab, view, view._replace(shapes=[])) > 4 * ONE_PIXEL


@pytest.mark.parametrize(("size", "theme"), [((360, 640), "light"), ((1280, 800), "dark")])
def test_every_screen(tab, data, size, theme):
    stops = tour(data, size, theme=theme)
    assert [name for name, player in stops if not is_alike(tab, player)] == []


@pytest.mark.parametrize("game", [*CHAINS, "tactics"])
def test_chains_and_a_celebration_frame_by_frame(tab, launch, game):
    player = launch(size=SIZE)
    if game in CHAINS:
        player.services.starter.play(CHAINS[game]).controller.resume()
    else:
        player.to_the_boards().do("pattern Chevrons").moves(*STRIPES_TO_CHEVRONS)
    for _ in range(12):
        player.wait(130)
        assert is_alike(tab, player)
