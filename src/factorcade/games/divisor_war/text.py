"""Divisor War in words: its events, boards, settings and score tables."""

from collections import deque
from functools import lru_cache

from factorcade.core.cells import Divided, Fell, Landed
from factorcade.core.messages import Message
from factorcade.core.rules import Event, Result
from factorcade.games.divisor_war.rules.events import (
    Attacked,
    BombEarned,
    Broke,
    DebrisArrived,
    Exploded,
    Released,
    RowsCleared,
)
from factorcade.games.divisor_war.rules.levels import ALL, OPEN, STACKED, Level
from factorcade.games.divisor_war.rules.pieces import BOMB
from factorcade.games.divisor_war.rules.state import State
from factorcade.games.falling.text import describe_columns, describe_division
from factorcade.i18n import current_catalogue, format_list, tr, tr_context, tr_plural, translate

_CONTACTS = {STACKED: Message("On top only"), ALL: Message("Sides too")}
_latest_grids: deque[tuple[object, str]] = deque(maxlen=3)


def contacts_name(contacts: str) -> str:
    """Return the name of a choice of which cells react."""
    return translate(_CONTACTS[contacts])


def range_name(max_number: int) -> str:
    """Return the name of a level's range of numbers, such as 2–10."""
    return tr("2–{max}", max=max_number)


def target_name(target: int) -> str:
    """Return the name of a level's target."""
    if target == OPEN:
        return tr_context("a level with no target", "Open")
    return tr("Break {pieces}", pieces=target)


def describe_event(event: Event) -> str:
    """Tell what happened, or return an empty string for an event that is not worth telling."""
    match event:
        case Released(shape) if shape == BOMB:
            return tr("A bomb is falling.")
        case Released(shape, numbers):
            return tr("{shape} with {numbers}.", shape=shape, numbers=format_list(numbers))
        case Landed():
            return tr("The piece lands.")
        case Divided():
            return _with_points(describe_division(event), event.points)
        case Broke(_, row, points):
            return _with_points(tr("A piece breaks in row {row}.", row=row), points)
        case Fell(drops):
            return tr_plural("{count:,} cell falls.", "{count:,} cells fall.", len(drops))
        case RowsCleared(rows):
            return tr_plural(
                "{count:,} full row of debris cleared, for no points.",
                "{count:,} full rows of debris cleared, for no points.",
                len(rows),
            )
        case Exploded():
            return _describe_blast(event)
        case Attacked(sent=sent) if sent:
            return tr_plural("{count} debris sent.", "{count} debris sent.", sent)
        case DebrisArrived(count):
            return tr_plural("{count} debris falls.", "{count} debris fall.", count)
        case BombEarned():
            return tr("You earned a bomb!")
    return ""


def _with_points(sentence: str, points: int) -> str:
    if not points:
        return sentence
    return f"{sentence} {tr_plural('+{count} base point.', '+{count} base points.', points)}"


def _describe_blast(blast: Exploded) -> str:
    told = tr_plural(
        "The bomb destroys {count:,} cell.", "The bomb destroys {count:,} cells.", blast.destroyed
    )
    if not blast.big_primes:
        return told
    also = tr("Big prime debris goes too: {primes}.", primes=format_list(blast.big_primes))
    return f"{told} {also}"


def describe_state(state: State) -> str:
    """Read out the grid. Every frame asks for that, so the latest answers are kept."""
    question = state.grid, state.width, current_catalogue()
    for earlier, answer in _latest_grids:
        if earlier == question:
            return answer
    _latest_grids.appendleft((question, answer := _describe_grid(state)))
    return answer


def _describe_grid(state: State) -> str:
    columns: list[list[str]] = [[] for _ in range(state.width)]
    for (x, _), (number, piece, _) in sorted(state.grid.items()):
        columns[x].append(str(number) if piece else _debris_name(number, current_catalogue()))
    return describe_columns(columns)


@lru_cache(maxsize=256)
def _debris_name(number: int, catalogue: object) -> str:
    return tr("debris {number}", number=number)


def describe_result(result: Result) -> str:
    """Tell whether a level was lost."""
    return tr("Not completed.") if result.over and not result.won else ""


def describe_broken(pieces: int) -> str:
    """Tell how many pieces were broken, where a completed level would show its score."""
    return tr_plural("{count:,} broken", "{count:,} broken", pieces)


def describe_table(key: str) -> str:
    """Return the name of a score table."""
    level = Level.from_table(key)
    name = tr(
        "{range}, {target}, {contacts}",
        range=range_name(level.max_number),
        target=target_name(level.target),
        contacts=contacts_name(level.contacts),
    )
    if level.version == 1:
        return name
    return tr("{table}, rules {version}", table=name, version=level.version)
