"""How the window's size, the system's settings and the player's settings make a surface."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from factorcade.store.preferences import SYSTEM, Preferences
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.page import TARGET, Device, Surface
from factorcade.ui.draw.shapes import Stamp
from factorcade.ui.draw.sky import sky_picture
from factorcade.ui.draw.theme import THEMES
from factorcade.ui.input.events import Resize, System

_SMALLEST, _LARGEST = (360, 640), (800, 1200)
"""Layouts work between these sizes, short side first. Other windows are zoomed to fit."""
_LARGE_TEXT = 1.25


class Viewport(NamedTuple):
    """The window as the screens get it, which is without any banner."""

    zoom: float
    surface: Surface
    banner_height: float
    """In the surface's units."""


def viewport_for(
    window: Resize, system: System, chosen: Preferences, device: Device, has_banner: bool
) -> Viewport:
    """Return what is left of a window for the screens."""
    banner_pixels = TARGET * zoom_for(window, chosen) if has_banner else 0
    above, right, below, left = window.insets
    room = replace(window, insets=(above + banner_pixels, right, below, left))
    zoom = zoom_for(room, chosen)
    return Viewport(zoom, surface_for(room, system, chosen, device), banner_pixels / zoom)


@lru_cache(maxsize=1)
def backdrop_for(surface: Surface, pad: bool, tint: str) -> tuple[Surface, Stamp]:
    """Return the surface for a screen of some tint, and the sky behind that screen."""
    sky = sky_picture(surface.whole.w, surface.whole.h, surface.theme, tint)
    return surface._replace(pad=pad, tint=tint), Stamp(0, 0, sky)


def _zooms(window: Resize) -> tuple[float, float]:
    """Return the usual zoom, and the greatest at which the layouts still fit."""
    above, right, below, left = window.insets
    width, height = window.width - left - right, window.height - above - below
    short, long = sorted((max(1, width), max(1, height)))
    greatest = min(short / _SMALLEST[0], long / _SMALLEST[1])
    return min(greatest, max(1, min(short / _LARGEST[0], long / _LARGEST[1]))), greatest


def zoom_for(window: Resize, preferences: Preferences) -> float:
    """Return how many of the host's pixels one unit of a layout takes."""
    usual, greatest = _zooms(window)
    return min(usual * _LARGE_TEXT, greatest) if preferences.large_text else usual


def surface_for(window: Resize, system: System, chosen: Preferences, device: Device) -> Surface:
    """Return the surface that pages are drawn for, in this window with these settings."""
    zoom = zoom_for(window, chosen)
    whole = Rect(0, 0, max(1, window.width) / zoom, max(1, window.height) / zoom)
    above, right, below, left = (inset / zoom for inset in window.insets)
    safe = Rect(left, above, whole.w - left - right, whole.h - above - below)
    theme = "contrast" if system.high_contrast else "dark" if system.dark else "light"
    return Surface(
        whole,
        safe,
        zoom * window.density,
        device,
        THEMES[theme if chosen.theme == SYSTEM else chosen.theme],
        reduced_motion=system.reduced_motion
        if chosen.motion == SYSTEM
        else chosen.motion == "reduced",
        left_handed=chosen.left_handed,
        # On a small screen zooming has no room, so the letters grow by themselves.
        text_scale=_LARGE_TEXT * _zooms(window)[0] / zoom if chosen.large_text else 1,
        has_full_screen=system.has_full_screen,
    )
