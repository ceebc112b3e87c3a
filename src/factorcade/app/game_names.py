"""Naming one game among many, in a list or on a page that shares it."""

from factorcade.core.setup import Assignment
from factorcade.games.registry import GAMES
from factorcade.i18n import tr
from factorcade.learn import course


def name_game(game: str, assignment: Assignment | None, table: str) -> str:
    """Return a game's title, followed by that of its lesson or else by the name of its table."""
    spec = GAMES[game]
    return tr(
        "{name}: {value}",
        name=spec.title,
        value=course.title_of(assignment) or spec.table_name(table),
    )
