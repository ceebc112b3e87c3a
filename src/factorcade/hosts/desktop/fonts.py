"""Chooses a font for some letters: our own, or else an installed one that has them."""

from collections.abc import Iterator
from functools import lru_cache
from io import BytesIO

import pygame

from factorcade.hosts.desktop.text_runs import JOINERS, Run
from factorcade.ui.draw import typeset

OWN_FONT = ""
"""Stands for the font that comes with the game, where others have a path."""
_PREFERRED = (
    "notosans",
    "segoeui",
    "arial",
    "notosanscjksc",
    "microsoftyahei",
    "pingfangsc",
    "hiraginosansgb",
    "nirmalaui",
    "dejavusans",
)
"""These are tried first, because they suit our own."""
_UNUSABLE = ("lastresort", "coloremoji")
"""One has a box for every letter, and the other has a single size."""
_IN_NO_FONT = "\u0378"
_FIRST_SIZE = 20
_SCRIPT_CODES = {
    "ARABIC": "Arab",
    "BENGALI": "Beng",
    "DEVANAGARI": "Deva",
    "GUJARATI": "Gujr",
    "GURMUKHI": "Guru",
    "HANGUL": "Hang",
    "HEBREW": "Hebr",
    "KANNADA": "Knda",
    "KHMER": "Khmr",
    "LAO": "Laoo",
    "MALAYALAM": "Mlym",
    "MYANMAR": "Mymr",
    "ORIYA": "Orya",
    "SINHALA": "Sinh",
    "SYRIAC": "Syrc",
    "TAMIL": "Taml",
    "TELUGU": "Telu",
    "THAANA": "Thaa",
    "THAI": "Thai",
    "TIBETAN": "Tibt",
}
"""The scripts whose letters join or change places, with the ISO 15924 codes that SDL needs."""


class _InstalledFonts:
    """Finds installed fonts by the letters that they have. A search opens each, so it is rare."""

    def __init__(self) -> None:
        self._found = [OWN_FONT]
        self._hopeless_scripts: set[str] = set()

    def best_for(self, run: Run) -> str:
        """Return the path of the font that has most of a run's letters."""
        letters = set(run.text) - set(JOINERS)
        best, most = OWN_FONT, 0
        for path in self._candidates(run.script):
            count = _count_covered(path, letters)
            if count > most:
                best, most = path, count
            if count == len(letters):
                break
        else:
            self._hopeless_scripts.add(run.script)
        if best not in self._found:
            self._found.append(best)
        return best

    def _candidates(self, script: str) -> Iterator[str]:
        installed = set(pygame.font.get_fonts())
        made_for_it = f"notosans{script.lower()}"
        names = [name for name in (made_for_it, *_PREFERRED) if name in installed]
        yield from _paths_of(names)
        yield from self._found
        if script not in self._hopeless_scripts:
            others = sorted(installed - set(names), key=lambda name: ("sans" not in name, name))
            yield from _paths_of(others)


_installed = _InstalledFonts()


def _paths_of(names: list[str]) -> Iterator[str]:
    for name in names:
        usable = not any(word in name for word in _UNUSABLE)
        if usable and (path := pygame.font.match_font(name, bold=True)):
            yield path


def _count_covered(path: str, letters: set[str]) -> int:
    """Count the letters that a font has. For any other, it draws what it has for no letter."""

    def look(letter: str) -> tuple[object, bytes]:
        wide = font.size(letter)[0] > 0
        image = pygame.image.tobytes(font.render(letter, True, "white"), "RGBA") if wide else b""
        return font.metrics(letter), image

    try:
        font = _open(path)
        missing = look(_IN_NO_FONT)
        return sum(look(letter) != missing for letter in letters)
    except (OSError, pygame.error):  # The file is damaged, or of a kind that SDL cannot read.
        return 0


@lru_cache(maxsize=1)
def _own_font_bytes() -> bytes:
    return typeset.FONT.read_bytes()


def _open(path: str) -> pygame.font.Font:
    return pygame.font.Font(path or BytesIO(_own_font_bytes()), _FIRST_SIZE)


@lru_cache(maxsize=16)
def _prepared(path: str, script_code: str, right_to_left: bool) -> pygame.font.Font:
    """One font serves all sizes, since the first use of each new one takes a millisecond."""
    font = _open(path)
    if script_code:
        font.set_script(script_code)
    if right_to_left:
        font.set_direction(pygame.DIRECTION_RTL)
    return font


@lru_cache(maxsize=1024)
def path_for(run: Run) -> str:
    """Return the path of the font in which a run is drawn, or `OWN_FONT`."""
    pygame.font.init()
    return OWN_FONT if typeset.in_font(run.text) else _installed.best_for(run)


def font_for(run: Run, size: int) -> pygame.font.Font:
    """Return a font that is set up to draw a run, until the next call."""
    font = _prepared(path_for(run), _SCRIPT_CODES.get(run.script, ""), run.right_to_left)
    if font.point_size != size:
        font.point_size = size
    return font
