"""Every screen: no text cut off, overlapping or faint, and no control out of reach."""

import pytest

from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.page import TARGET
from factorcade.ui.draw.shapes import Box
from factorcade.ui.draw.typeset import line
from factorcade.ui.view import Control, View

from layout import faults
from tour import every_screen


@pytest.mark.parametrize(
    ("size", "settings"),
    [
        ((360, 640), {"theme": "dark"}),
        ((360, 640), {"theme": "light", "large_text": True, "left_handed": True, "buttons": True}),
        ((640, 360), {"theme": "contrast", "buttons": True}),
        ((700, 700), {"theme": "light"}),
        ((768, 1024), {"theme": "dark"}),
        ((1280, 800), {"theme": "dark", "large_text": True, "left_handed": True}),
        ((2560, 1600), {"theme": "light"}),
    ],
    ids=str,
)
def test_every_screen(data, size, settings):
    stops = every_screen(data, size, **settings)
    assert [
        f"{name}: {fault}" for name, player in stops for fault in faults(player.view, size)
    ] == []


@pytest.mark.parametrize(
    ("shapes", "controls", "fault"),
    [
        ([line("Too lo…", 50, 50, 16, "#ffffff")], [], "cut off"),
        ([line("Edge", 0, 50, 16, "#ffffff")], [], "off the screen"),
        ([Box(0, 0, 99, 99, "#777777"), line("Faint", 50, 50, 16, "#ffffff")], [], "on #777777"),
        ([line("One", 50, 50, 16, "#ffffff"), line("Two", 60, 55, 16, "#ffffff")], [], "overlaps"),
        ([], [Control("far", "", Rect(90, 0, 44, 44))], "off the screen"),
        ([], [Control("tiny", "", Rect(0, 0, 44, 30))], "too small"),
    ],
)
def test_the_check_finds_each_kind_of_fault(shapes, controls, fault):
    (found,) = faults(View("", "#000000", 1, shapes, controls, ""), (100, 100))
    assert fault in found


@pytest.mark.parametrize("size", [(700, 700), (600, 620), (820, 700)])
def test_the_board_stays_big_in_a_squarish_window(launch, size):
    player = launch("tactics", size=size).do("pattern Star")
    assert player.board.cell * player.view.zoom >= TARGET
