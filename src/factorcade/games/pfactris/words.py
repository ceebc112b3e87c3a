"""The words of Pfactris."""

from factorcade.core.cells import Divided, Landed
from factorcade.core.rules import Event
from factorcade.games.common.words import cancelled, columns_in_words, counted
from factorcade.games.pfactris.rules.board import COMMON, EXACT
from factorcade.games.pfactris.rules.events import Dealt, Emptied, Matched, PrimeRow
from factorcade.games.pfactris.rules.state import ROUND_TILES, State
from factorcade.i18n import format_list, format_score

TITLE = "Pfactris"
BLURB = "Numbered tiles fall. Divide them away and empty the board."
DIVISIONS = {COMMON: "Common Divisors", EXACT: "Exact Division"}
MODES = {"endless": "Endless", "round": f"Round of {ROUND_TILES}"}

START = "Start"
RESET = "Reset"
SPEED = "Speed"
SLOWER = "Decrease speed"
FASTER = "Increase speed"
MAX = "Max"
MAX_DOWN, MAX_DOWN_SHORT = "Lower the max by 10", "−10"
MAX_UP, MAX_UP_SHORT = "Raise the max by 10", "+10"
CHANGE_TYPE = "Change type, now {division}"
CHANGE_MODE = "Change game, now {mode}"
TILES = "Tiles"
TILES_LEFT = "Tiles left"
BEST_AT_SPEED = "Best, speed {speed}"
READY = "Press Start when you are ready."
THINK = "Paused. Think as long as you like."
PAUSE_FIRST = "Pause first."
LOCKED = "The settings are locked in this game."
SUGGESTION = "Too easy? Pause and press +10 for numbers up to {max}."
BOARD_FULL = "The board is full"
ROUND_OVER = "Round complete"
TIMES_TEN = "×10"

MOVE = "Move"
DROP = "Drop fast"
START_OR_PAUSE = "Start, pause"
CHANGE_MAX = "Max −10, +10"
TYPE = "Change type"
MODE = "Endless or round"
GESTURES = (("Tap, drag", "Steer"), ("Swipe down", "Drop"))


def tell(event: Event) -> str:
    match event:
        case Dealt(number):
            return f"A {number} is falling."
        case Landed(((column, _),), (number,)):
            return f"The {number} lands in column {column + 1}."
        case Divided():
            return cancelled(event)
        case Matched(spots, number, points):
            return f"{len(spots)} tiles of {number} touch and blink out. +{points}"
        case PrimeRow(_, numbers, points):
            return f"A full row of primes vanishes: {format_list(numbers)}. +{points}"
        case Emptied(score):
            return f"The board is empty! Ten times the score makes {format_score(score)}."
    return ""


def describe(state: State) -> str:
    tile = state.tile
    falling = f"A {tile.number} is falling in column {tile.x + 1}. " if tile else ""
    return falling + columns_in_words(state.columns)


def table_name(table: str) -> str:
    mode, division, max_number = table.split()
    return f"{MODES[mode]}, {DIVISIONS[division]}, max {max_number}"


def achieved(state: State) -> str:
    return (
        f"{counted(state.landed, 'tile')}, {counted(state.cancels, 'cancellation')}, "
        f"{counted(state.emptied, 'emptied board')}."
    )
