"""How a player stands with TACTICS: stars, the solutions seen and the choices last made."""

from collections.abc import Mapping

from factorcade.core.setup import CHALLENGE
from factorcade.games.common.game import Context
from factorcade.games.tactics.rules.boards import name_of
from factorcade.games.tactics.rules.play import State
from factorcade.store.preferences import Preferences

MOST_STARS = 3
_PASSING = "tactics-latest"
"""Of boards that keep no records only the latest is remembered, or the list would never end."""


def stars_for(points: int, par: int) -> int:
    """Three for par, two for up to twice par, and one for any solution."""
    return 1 + (points <= 2 * par) + (points <= par)


def _seen_name(state: State) -> str:
    """The same for a board and its reverse, since each solution is the other's, backwards."""
    keeps_records = state.is_classic or state.setup.kind == CHALLENGE
    ends = sorted(map(name_of, (state.start, state.target)))
    return " ".join(["tactics" if keeps_records else _PASSING, *ends])


def has_seen(context: Context, state: State) -> bool:
    return _seen_name(state) in context.preferences.seen


def note_seen(context: Context, state: State) -> None:
    def change(old: Preferences) -> Preferences:
        lasting = tuple(name for name in old.seen if not name.startswith(_PASSING))
        return old._replace(seen=lasting).with_seen(_seen_name(state))

    context.change_preferences(change)


def choices(context: Context) -> Mapping[str, int | str]:
    return context.preferences.choices.get("tactics", {})


def remember(context: Context, **chosen: int | str) -> None:
    def change(old: Preferences) -> Preferences:
        merged = {**old.choices.get("tactics", {}), **chosen}
        return old._replace(choices={**old.choices, "tactics": merged})

    context.change_preferences(change)
