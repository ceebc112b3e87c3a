"""Which solutions a player has been shown, which marks their later records."""

from factorcade.core.rules import Result
from factorcade.core.setup import CHALLENGE
from factorcade.games.tactics.rules.boards import name_of
from factorcade.games.tactics.rules.play import State
from factorcade.games.tactics.setups import GAME_ID
from factorcade.i18n import format_score
from factorcade.store.preferences import Preferences
from factorcade.store.profile import Profile

_LATEST_ONLY = "tactics-latest"
"""Marks a board that keeps no records. Only the latest is remembered, to keep the list short."""


def _seen_name(state: State) -> str:
    """Return a board's entry in the list of what was seen. Its reverse has the same one."""
    keeps_records = state.looks_classic or state.setup.kind == CHALLENGE
    ends = sorted(map(name_of, (state.start, state.target)))
    return " ".join([GAME_ID if keeps_records else _LATEST_ONLY, *ends])


def has_seen(profile: Profile, state: State) -> bool:
    """Return whether the player has seen the solution of a board, or of its reverse."""
    return _seen_name(state) in profile.preferences.seen


def note_seen(profile: Profile, state: State) -> None:
    """Remember that the player has seen the solution of a board."""

    def change(old: Preferences) -> Preferences:
        lasting = tuple(name for name in old.seen if not name.startswith(_LATEST_ONLY))
        return old._replace(seen=lasting).with_seen(_seen_name(state))

    profile.change_preferences(change)


def best_text(best: Result) -> str:
    """Return a best score, with a * if it was made after seeing a solution."""
    return format_score(best.score) + ("*" if best.saw_solution else "")
