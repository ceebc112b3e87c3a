"""The words of Divisor War."""

from factorcade.core.cells import Divided, Fell, Landed
from factorcade.core.rules import Event
from factorcade.games.common.words import cancelled, columns_in_words, counted
from factorcade.games.divisor_war.rules.events import (
    BombEarned,
    Broke,
    Exploded,
    Released,
    RowsCleared,
)
from factorcade.games.divisor_war.rules.levels import ALL, OPEN, STACKED
from factorcade.games.divisor_war.rules.pieces import BOMB
from factorcade.games.divisor_war.rules.state import State
from factorcade.i18n import format_list

TITLE = "Divisor War"
BLURB = "Break numbered pieces into debris, in chain reactions."
CONTACTS = {STACKED: "On top only", ALL: "Sides too"}

CONTACTS_HEADING = "Which cells react"
LEVELS_HEADING = "Choose your numbers and your target"
RANGE = "2–{max}"
LEVEL_BUTTON = "{level}. Best: {best}"
BROKEN = "Broken"
PIECES_BROKEN = "Pieces broken"
OF = "{done} / {target}"
NEXT = "Next"
NEXT_SHAPE = "Next piece: {shape}."
NEXT_NUMBERS = "Next piece: {shape}, with {numbers}."
BOMB_COUNT = "×{count}"
BOMB_BUTTON = "Use a bomb. {count} in hand, and {points} points to the next."
BOMB_PROGRESS = "Next in {points}"
RELEASE_BY_KEY = "Press {key} for the next piece."
RELEASE_BY_TAP = "Tap for the next piece."
RELEASE_BY_CLICK = "Click for the next piece."
PAUSE_COSTS = "Paused: 10 points a second."
PAUSE_FREE = "Paused. This pause is free."
HIDDEN = "The grid is hidden until you resume."
COMPLETED = "Level completed"
SATURATED = "The grid is full"
NOT_COMPLETED = "Only a completed level keeps its score."
NEXT_LEVEL = "Next level"
LEVELS = "Levels"

MOVE = "Move"
TURN = "Rotate"
TURN_BACK = "Rotate back"
SHIFT = "Shift numbers"
SOFT_DROP = "Soft drop"
RELEASE_OR_DROP = "Release, drop"
USE_BOMB = "Bomb"
GESTURES = (("Tap", "Release, rotate"), ("Drag", MOVE), ("Swipe down", "Drop"), ("Swipe up", SHIFT))


def tell(event: Event) -> str:
    match event:
        case Released(shape, numbers):
            return (
                "A bomb is falling." if shape == BOMB else f"{shape} with {format_list(numbers)}."
            )
        case Landed():
            return "The piece lands."
        case Divided():
            return f"{cancelled(event)} base points."
        case Broke(_, row, points):
            return f"A piece breaks in row {row}." + (f" +{points} base points." if points else "")
        case Fell(drops):
            return f"{counted(len(drops), 'cell falls', 'cells fall')}."
        case RowsCleared(rows):
            return f"{counted(len(rows), 'full row')} of debris cleared, for no points."
        case Exploded(_, _, destroyed, primes):
            also = f" Big prime debris goes too: {format_list(primes)}." if primes else ""
            return f"The bomb destroys {counted(destroyed, 'cell')}.{also}"
        case BombEarned():
            return "You earned a bomb!"
    return ""


def describe(state: State) -> str:
    columns: list[list[str]] = [[] for _ in range(state.width)]
    for (x, _), (number, piece) in sorted(state.grid.items()):
        columns[x].append(str(number) if piece else f"debris {number}")
    return columns_in_words(columns)


def target_name(target: int) -> str:
    return "Open" if target == OPEN else f"Break {target}"


def table_name(table: str) -> str:
    max_number, target, contacts = table.split()
    return f"{RANGE.format(max=max_number)}, {target_name(int(target))}, {CONTACTS[contacts]}"


def achieved(state: State) -> str:
    lines = [f"{counted(state.broken, 'piece')} broken. {state.earned:,} points earned."]
    if state.penalty:
        lines.append(f"Pauses cost {state.penalty:,}.")
    if bonus := state.score - state.earned + state.penalty:
        lines.append(f"{counted(state.bombs, 'unused bomb')}: +{bonus:,}.")
    return " ".join(lines)
