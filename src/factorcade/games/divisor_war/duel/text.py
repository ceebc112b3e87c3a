"""The duel in words: its events, its two grids, and whom it was played against."""

from factorcade.core.match import BoardStep
from factorcade.core.rules import Event, Result
from factorcade.games.divisor_war import text as grid_text
from factorcade.games.divisor_war.duel.computer import OPPONENTS
from factorcade.games.divisor_war.rules.duel.state import PERSON, Duel, Side
from factorcade.games.divisor_war.rules.duel.tables import DuelTable
from factorcade.games.divisor_war.rules.events import Attacked, DebrisArrived, Released
from factorcade.i18n import tr, tr_plural


def describe_event(event: Event) -> str:
    """Tell of a new piece or of debris on either side. Two whole chains would be too much."""
    if not isinstance(event, BoardStep):
        return ""
    told = " ".join(
        grid_text.describe_event(each)
        for each in event.step.events
        if isinstance(each, Released | Attacked | DebrisArrived)
    ).strip()
    return tr("Side {side}: {events}", side=event.board + 1, events=told) if told else ""


def describe_side(side: Side) -> str:
    """Read out one grid, and the debris that waits for it."""
    waiting = tr_plural(
        "{count} debris is waiting.", "{count} debris are waiting.", side.waiting_debris
    )
    return f"{waiting} {grid_text.describe_state(side.board)}"


def describe_state(duel: Duel) -> str:
    """Read out both grids."""
    return " ".join(
        tr("Side {side}: {events}", side=number, events=describe_side(side))
        for number, side in enumerate(duel.sides, 1)
    )


def describe_table(key: str) -> str:
    """Return whom the duels of a table were played against, and the player's own range."""
    table = DuelTable.from_key(key)
    own_range = grid_text.range_name(table.max_number)
    if table.rival == PERSON:
        return tr("Two players, {range}", range=own_range)
    return tr("Against {rival}, {range}", rival=OPPONENTS[table.rival].name, range=own_range)


def describe_result(result: Result) -> str:
    """Tell how a duel ended."""
    if not result.over:
        return ""
    return tr("Won.") if result.won else tr("A draw.") if "drawn" in result.tally else tr("Lost.")
