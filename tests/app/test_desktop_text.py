"""Names in other scripts on the desktop. The Noto fonts have to be installed."""

import pygame
import pytest

from factorcade.hosts.desktop import fonts, sprites
from factorcade.hosts.desktop.text_runs import runs_of

SARAH, COHEN, MOHAMMED = "שרה", "כהן", "محمد"


@pytest.mark.parametrize(
    ("line", "left_to_right"),
    [
        (f"Now playing: {SARAH} {COHEN}.", ["Now playing: ", COHEN, " ", SARAH, "."]),
        (f"{MOHAMMED} 12", ["12", " ", MOHAMMED]),
        (f"{SARAH} 1,200.5", ["1,200.5", " ", SARAH]),
        (f"{SARAH} has 3 games", [SARAH, " has 3 games"]),
        (f"2 {SARAH}", ["2 ", SARAH]),
        (f"{SARAH} ({COHEN})!", [")", COHEN, " (", SARAH, "!"]),
        (f"Ann ({COHEN})", ["Ann (", COHEN, ")"]),
        ("Now playing: 李 2", ["Now playing: ", "李", " 2"]),
        ("सीता", ["सीता"]),
    ],
)
def test_the_runs_of_a_line_stand_in_the_order_of_reading(line, left_to_right):
    assert [run.text for run in runs_of(line)] == left_to_right


@pytest.fixture
def noto():
    pygame.font.init()
    needed = {"notosansarabic", "notosanshebrew", "notosansdevanagari", "notosanscjksc"}
    if not needed <= set(pygame.font.get_fonts()):
        pytest.skip("fonts-noto-core and fonts-noto-cjk are not installed")


def ink(text):
    """The separate marks of a text, from left to right, each as its pixels."""
    mask = pygame.mask.from_surface(sprites.text(text, 60, "#ffffff", 2000)[0])
    boxes = sorted(mask.get_bounding_rects(), key=lambda box: box.x)
    image = mask.to_surface()
    return [pygame.image.tobytes(image.subsurface(box), "RGB") for box in boxes]


def test_hebrew_starts_at_the_right(noto):
    assert ink("Hi שר 2") == ink("Hi") + ink("2") + ink("ר") + ink("ש")


def test_arabic_letters_join(noto):
    assert len(ink(MOHAMMED)) == 1 < len(ink("\u200c".join(MOHAMMED)))


def test_devanagari_letters_form_a_conjunct(noto):
    def width(text):
        return sprites.text(text, 60, "#ffffff", 2000)[0].get_width()

    assert width("क्ष") < 0.75 * width("कष")


@pytest.mark.parametrize("letters", ["李王", "さく", "김민", "सत", "שר", "مد"])
def test_letters_are_not_boxes(noto, letters):
    assert ink(letters[0]) != ink(letters[1])


def test_a_font_is_found_by_what_it_covers_whatever_its_name(noto, monkeypatch):
    monkeypatch.setattr(fonts, "_PREFERRED", ("notosans",))
    path = fonts._InstalledFonts().best_for(runs_of("李王")[0])
    font = pygame.font.Font(path or None, 30)
    assert len({pygame.image.tobytes(font.render(c, True, "white"), "RGBA") for c in "李王"}) == 2


def test_with_no_font_installed_a_name_is_still_drawn(monkeypatch):
    monkeypatch.setattr(pygame.font, "get_fonts", list)
    monkeypatch.setattr(fonts, "_installed", fonts._InstalledFonts())
    assert ink("Hi ᚠ")[:1] == ink("H")
