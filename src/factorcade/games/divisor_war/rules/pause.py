"""What a pause costs. A pause that is paid for is an action, such as `pause1500` for 1,500 ms."""

import re

from factorcade.games.divisor_war.rules.state import State

POINTS_PER_SECOND = 10
_LONGEST_MS = 999_999_999
_ACTION = re.compile(r"pause([0-9]{1,9})")


def is_charged(state: State) -> bool:
    """Return whether a pause costs points now. It does while something is falling."""
    return state.flight is not None


def write_action(ms: float) -> str:
    """Return the action that pays for a pause."""
    return f"pause{min(round(ms), _LONGEST_MS)}"


def read_action(action: str) -> int | None:
    """Return the milliseconds that an action pays for, or None if it is another kind of action."""
    parts = _ACTION.fullmatch(action)
    return int(parts[1]) if parts else None


def charge(state: State, ms: int) -> State:
    """Take the points for each whole second. Any fraction carries over to the next pause."""
    seconds, unpaid = divmod(state.unpaid_pause_ms + ms, 1000)
    cost = min(seconds * POINTS_PER_SECOND, state.score)
    return state._replace(penalty=state.penalty + cost, unpaid_pause_ms=unpaid)


def ms_to_next_charge(state: State, ms: float) -> float:
    """Return how much longer a pause that has lasted `ms` can go on before it costs more."""
    return 1000 - (state.unpaid_pause_ms + ms) % 1000
