"""In every language, all the words fit a phone: upright and sideways."""

import pytest

from factorcade.ui.draw import typeset
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.input.events import Resize

from course_tour import course_tour
from helpers import LANGUAGES
from layout import faults
from tour import LONG_NAME, every_screen

UPRIGHT, SIDEWAYS = (360, 640), (640, 360)
TRANSLATED = [code for code in LANGUAGES if code != "en"]
_LONGEST_WORD = 30
"""Anything longer is a link or a score."""


@pytest.fixture
def spoiled(monkeypatch):
    """Collects each text that has had to be shortened, or broken in the middle of a word."""
    fit, found = typeset.fit, []

    def watched_fit(text, size, width, height):
        size, lines = fit(text, size, width, height)
        words = set(" ".join(lines).split(" "))
        lost = [word for word in text.replace("\n", " ").split(" ") if word not in words]
        if any(len(word) < _LONGEST_WORD and word.strip(".,:") not in LONG_NAME for word in lost):
            found.append(f"{text!r} shows as {lines}")
        return size, lines

    typeset.block.cache_clear()
    monkeypatch.setattr(typeset, "fit", watched_fit)
    return found


def check(stops, spoiled, look=faults):
    """Look at each stop, and again with the phone turned. That is quicker than a second walk."""
    found = {}
    for name, player in stops:
        scroll = player.screen.cursor.scroll
        for size in (SIDEWAYS, UPRIGHT):
            player.screen.cursor.scroll = scroll
            player.size = size
            player.frame(Resize(*size), ms=0)
            for fault in (*spoiled, *look(player.view, size)):
                found.setdefault(fault, f"{name} at {size}")
            spoiled.clear()
    assert not found, "\n".join(f"{where}: {fault}" for fault, where in found.items())


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_screen(data, spoiled, language):
    check(every_screen(data, UPRIGHT, language), spoiled)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_course_and_the_help(launch, spoiled, language):
    player = launch(size=UPRIGHT, device_languages=(language,))
    stops = ((name, player) for name in course_tour(player))
    # These few layouts give each text a box of its own, so only English needs the slower look.
    check(stops, spoiled, faults if language == "en" else lambda view, size: ())


def test_the_check_finds_a_broken_word_and_a_lost_one(spoiled):
    typeset.block("Primfaktorzerlegung", Rect(0, 0, 60, 60), 16, "#ffffff", 0)
    typeset.block("eins zwei drei vier", Rect(0, 0, 60, 14), 16, "#ffffff", 0)
    typeset.block("eins zwei drei vier", Rect(0, 0, 60, 60), 16, "#ffffff", 0)
    assert len(spoiled) == 2
