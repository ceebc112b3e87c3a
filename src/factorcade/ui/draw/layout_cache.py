"""Parts of a page that are the same in frame after frame are laid out once."""

from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from typing import Any, TypeVar, cast

from factorcade.i18n import current_catalogue
from factorcade.ui.draw.page import Page, Surface
from factorcade.ui.input.cursor import Cursor

F = TypeVar("F", bound=Callable[..., None])


def cached_layout(draw: F) -> F:
    """Decorate a drawing function, so that the same arguments are laid out only once.

    The function must draw and describe from its arguments alone, with no focus and no actions.
    """

    @lru_cache(maxsize=128)
    def drawn(surface: Surface, catalogue: object, *arguments: Hashable, **named: Hashable) -> Page:
        draw(sheet := Page(surface, Cursor()), *arguments, **named)
        return sheet

    @wraps(draw)
    def copy(page: Page, *arguments: Any, **named: Any) -> None:
        sheet = drawn(page.surface, current_catalogue(), *arguments, **named)
        page.shapes += sheet.shapes
        for control in sheet.controls:
            page.describe(control.label, control.rect, control.role)

    return cast("F", copy)
