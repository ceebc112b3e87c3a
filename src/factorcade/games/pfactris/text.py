"""Pfactris in words: its events, boards, settings and score tables."""

from factorcade.core.cells import Divided, Landed
from factorcade.core.messages import Message
from factorcade.core.rules import Event, Result
from factorcade.games.falling.text import describe_columns, describe_division
from factorcade.games.pfactris.rules.board import COMMON, EXACT
from factorcade.games.pfactris.rules.events import (
    Dealt,
    Emptied,
    LevelRose,
    Matched,
    Missed,
    PrimeRow,
)
from factorcade.games.pfactris.rules.state import ROUND_TILES, State
from factorcade.games.pfactris.rules.tables import ENDLESS, MARATHON, ROUND, SPRINT, ScoreTable
from factorcade.i18n import format_list, format_score, format_series, tr, tr_plural, translate

_DIVISIONS = {COMMON: Message("Common Divisors"), EXACT: Message("Exact Division")}
MODE_NAMES = {
    ENDLESS: Message("Endless"),
    ROUND: Message("Round of {tiles}", tiles=ROUND_TILES),
    MARATHON: Message("Marathon"),
    SPRINT: Message("Sprint"),
}


def division_name(division: str) -> str:
    """Return the name of a type of division."""
    return translate(_DIVISIONS[division])


def mode_name(mode: str) -> str:
    """Return the name of a mode, such as the endless game."""
    return translate(MODE_NAMES[mode])


def describe_event(event: Event) -> str:
    """Tell what happened, or return an empty string for an event that is not worth telling."""
    match event:
        case Dealt(number):
            return tr("A {number} is falling.", number=number)
        case Landed(((column, _),), (number,)):
            return tr("The {number} lands in column {column}.", number=number, column=column + 1)
        case Divided():
            return tr(
                "{division} +{points}", division=describe_division(event), points=event.points
            )
        case Matched(spots, number, points):
            return tr_plural(
                "{count} tile of {number} blinks out. +{points}",
                "{count} tiles of {number} touch and blink out. +{points}",
                len(spots),
                number=number,
                points=points,
            )
        case PrimeRow(_, numbers, points):
            return tr(
                "A full row of primes vanishes: {numbers}. +{points}",
                numbers=format_list(numbers),
                points=points,
            )
        case Missed(chance):
            return tr(
                "Missed: {first} and {second} both divide by {divisor}.",
                first=chance.numbers[0],
                second=chance.numbers[1],
                divisor=chance.divisor,
            )
        case LevelRose(level, max_number):
            return tr("Level {level}: numbers up to {max}.", level=level, max=max_number)
        case Emptied(bonus=bonus) if bonus:
            return tr("The board is empty! +{points}", points=bonus)
        case Emptied(score):
            return tr(
                "The board is empty! Ten times the score makes {score}.", score=format_score(score)
            )
    return ""


def describe_state(state: State) -> str:
    """Read out the falling tile and the board."""
    board = describe_columns(state.columns)
    if state.tile is None:
        return board
    falling = tr(
        "A {number} is falling in column {column}.",
        number=state.tile.number,
        column=state.tile.x + 1,
    )
    return f"{falling} {board}"


def describe_table(key: str) -> str:
    """Return the name of a score table."""
    table = ScoreTable.from_key(key)
    if table.mode == MARATHON:
        return format_series([mode_name(table.mode), division_name(table.division)])
    return tr(
        "{mode}, {division}, max {max}",
        mode=mode_name(table.mode),
        division=division_name(table.division),
        max=table.max_number,
    )


def describe_result(result: Result) -> str:
    """Tell a Marathon's level, or the slowest speed of a game that may stand as a record."""
    if level := result.tally.get("level"):
        return tr("Level {level}.", level=level)
    speed = result.tally.get("speed")
    return tr("Speed {speed}.", speed=speed) if result.ranked and speed else ""
