"""Factorcade: three thinking games, and a library for playing them from Python.

What this module exports is the public API, described in docs/python-api.md. It loads no screen
code. All other modules are internal, and may change in any release.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from factorcade.api import (
        BadOption,
        Game,
        IllegalMove,
        Lesson,
        game_ids,
        lessons,
        new_game,
        new_lesson,
    )
    from factorcade.core.cells import Divided, Landed
    from factorcade.core.rules import Ended, Event
    from factorcade.games.moves import Move

__version__ = "0.1.0"
__all__ = [
    "BadOption",
    "Divided",
    "Ended",
    "Event",
    "Game",
    "IllegalMove",
    "Landed",
    "Lesson",
    "Move",
    "game_ids",
    "lessons",
    "new_game",
    "new_lesson",
]


def __getattr__(name: str) -> object:
    """Import the API when it is first used. The app starts sooner without it."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from factorcade import api
    from factorcade.core import cells, rules

    return next(vars(module)[name] for module in (api, cells, rules) if name in vars(module))


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
