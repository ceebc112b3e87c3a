"""Hands the changed parts of the window's surface to the screen.

pygame's `Window.flip` always hands over all of it, which in a large window takes longer than the
drawing. SDL can do parts, so it is asked directly where that works.
"""

import ctypes
import sys
from collections.abc import Callable, Sequence

import pygame

Presenter = Callable[[Sequence[pygame.Rect]], None]


def presenter_for(window: pygame.Window) -> Presenter:
    """Return a function that shows some rectangles of a window's surface."""
    try:
        # Elsewhere, a module that is linked with SDL leads to the very copy that pygame uses.
        sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.display.__file__)
        sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
        handle, update = sdl.SDL_GetWindowFromID(window.id), sdl.SDL_UpdateWindowSurfaceRects
    except (OSError, AttributeError):
        handle = None

    def present(rects: Sequence[pygame.Rect]) -> None:
        whole = window.get_surface().get_rect()
        inside = [part for rect in rects if (part := rect.clip(whole))]
        fields = (ctypes.c_int * (4 * len(inside)))(*(field for rect in inside for field in rect))
        if not handle or update(ctypes.c_void_p(handle), fields, len(inside)) != 0:
            window.flip()

    return present
