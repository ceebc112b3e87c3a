import os

import pytest

from helpers import require
from xvfb import virtual_display


@pytest.fixture
def display():
    require("Xvfb", "xdotool", "setxkbmap")
    with virtual_display() as variables:
        yield {**os.environ, **variables}
