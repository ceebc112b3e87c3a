"""Pfactris from the first tile to the last. This module is its `Rules`."""

from factorcade.core.cells import Divided, Landed, Moved
from factorcade.core.errors import BadInput, quoted
from factorcade.core.rules import Ended, Outcome, Result
from factorcade.core.setup import Setup
from factorcade.games.pfactris.rules import modes
from factorcade.games.pfactris.rules.board import (
    COMMON,
    EXACT,
    first_cancellation,
    next_change,
    stacked,
)
from factorcade.games.pfactris.rules.events import Dealt, Emptied, LevelRose, Missed
from factorcade.games.pfactris.rules.state import (
    MAXES,
    ROUND_TILES,
    SPEEDS,
    Phase,
    State,
    Tile,
    read_setup,
)
from factorcade.games.pfactris.rules.tables import MARATHON, SPRINT, ScoreTable

TICKS_PER_ROW = dict(zip(SPEEDS, (72, 55, 41, 31, 24, 18, 14, 10, 8, 6), strict=True))
FAST_TICKS_PER_ROW = 3
EMPTY_BOARD_FACTOR = 10
EMPTIED_PER_SUGGESTION = 3
STEERING = ("left", "right", "fast", "slow")
SETTING_CHANGES = ("speed+", "speed-", "max+", "max-", "type")


def start(setup: Setup) -> State:
    """Return the first state, with a tile falling."""
    state = read_setup(setup)
    return state if state.tile else _deal(state).state


def due(state: State) -> int | None:
    """Return the tick of the next fall or of the next step of a chain, if there is one."""
    if state.phase is Phase.FALLING:
        if not (state.setup.gravity or state.fast):
            return None
        # Never in the tick of an action: raising the speed in a pause must not move the tile.
        fall = max(state.clock + 1, state.fell_at + _ticks_per_row(state))
        return min(fall, modes.sprint_deadline(state.misses)) if state.mode == SPRINT else fall
    return None if state.phase in (Phase.WON, Phase.LOST) else state.clock


def advance(state: State) -> Outcome[State]:
    """Let the tile fall a row, take one step of a chain, or deal the next tile."""
    if state.tile:
        tick = due(state) or 0
        if _time_is_up(state, tick):
            return _end(state._replace(clock=tick, tile=None, fast=False), won=True)
        return _fall(state._replace(clock=tick, fell_at=tick), state.tile)
    multiplier = (state.cancels_in_drop + 1) * state.streak
    if change := next_change(state.columns, state.active, state.division, multiplier):
        first = change.events[0]
        multiplies = bool(state.added_mode) and isinstance(first, Divided)
        counts = isinstance(first, Divided) and state.setup.counts_divisor(first.divisor)
        changed = state._replace(
            columns=change.columns,
            active=change.active,
            score=state.score + change.points,
            cancels=state.cancels + counts,
            cancels_in_drop=state.cancels_in_drop + multiplies,
        )
        return Outcome(changed, change.events)
    if state.phase is Phase.RESOLVING and not any(state.columns):
        return _pay_bonus(state)
    if state.cancels_in_drop:
        streak = min(modes.LONGEST_STREAK, state.streak + 1)
        state = state._replace(cancels_in_drop=0, streak=streak, hits=state.hits + 1)
    return _deal(state._replace(active=None))


def act(state: State, tick: int, action: str) -> Outcome[State] | None:
    """Steer the tile or change a setting. Return None if that does nothing now."""
    changed = _after(state, action)
    if changed == state or state.tile is None:
        return None
    return Outcome(changed._replace(clock=tick), (Moved(),) if changed.tile != state.tile else ())


def result(state: State) -> Result:
    """Return the result. It is filed under the easiest settings that the game has used."""
    setup = state.setup
    division = COMMON if state.used_common else EXACT if state.landed else state.division
    over = state.phase in (Phase.WON, Phase.LOST)
    # Unlike the endless game, a Marathon or a Sprint counts only when it is played to its end.
    counts = over and not setup.pieces if state.added_mode else setup.pieces in (0, ROUND_TILES)
    return Result(
        state.score,
        table=ScoreTable(state.mode, division, state.lowest_max).key,
        over=over,
        won=state.phase is Phase.WON,
        ranked=counts
        and not setup.is_custom
        and state.landed > 0
        and setup.options.keys() <= {"max", "division", "speed", "mode"},
        tally=_tally(state),
    )


def _tally(state: State) -> dict[str, int]:
    tally = {"pieces": state.landed, "cancels": state.cancels, "emptied": state.emptied}
    if not state.added_mode:
        return {**tally, "speed": state.slowest_speed}
    tally |= {"hits": state.hits, "misses": state.misses}
    return {**tally, "level": state.level} if state.mode == MARATHON else tally


def _ticks_per_row(state: State) -> int:
    if state.added_mode == MARATHON:
        usual = modes.marathon_ticks_per_row(state.level)
    else:
        usual = modes.SPRINT_TICKS_PER_ROW if state.added_mode else TICKS_PER_ROW[state.speed]
    return min(usual, FAST_TICKS_PER_ROW) if state.fast else usual


def _after(state: State, action: str) -> State:
    match action:
        case "left" | "right":
            return _slide(state, -1 if action == "left" else 1)
        case "fast" | "slow":
            return state._replace(fast=action == "fast")
        case "speed+" | "speed-":
            speed = state.speed + (1 if action == "speed+" else -1)
            if state.locked or speed not in SPEEDS:
                return state
            return state._replace(speed=speed, slowest_speed=min(speed, state.slowest_speed))
        case "max+" | "max-":
            stepped = _step_max(state.max_number, 1 if action == "max+" else -1)
            return state if state.locked or not stepped else state._replace(max_number=stepped)
        case "type":
            other = EXACT if state.division == COMMON else COMMON
            return state if state.locked else state._replace(division=other)
    raise BadInput("Pfactris has no action {action}", action=quoted(action))


def _step_max(max_number: int, direction: int) -> int | None:
    place = MAXES.index(max_number) + direction
    return MAXES[place] if 0 <= place < len(MAXES) else None


def _slide(state: State, direction: int) -> State:
    if state.tile is None:
        return state
    x = state.tile.x + direction
    if 0 <= x < len(state.columns) and len(state.columns[x]) <= state.tile.y:
        return state._replace(tile=state.tile._replace(x=x))
    return state


def _fall(state: State, tile: Tile) -> Outcome[State]:
    x, y, number = tile
    if y > len(state.columns[x]):
        return Outcome(state._replace(tile=Tile(x, y - 1, number)), (Moved(),))
    return land(state, tile)


def land(state: State, tile: Tile) -> Outcome[State]:
    """Put the falling tile on top of its column."""
    x, y, number = tile.x, len(state.columns[tile.x]), tile.number
    landed = state._replace(
        columns=stacked(state.columns, x, number),
        phase=Phase.RESOLVING,
        tile=None,
        active=(x, y),
        fast=False,
        landed=state.landed + 1,
        used_common=state.used_common or state.division == COMMON,
    )
    events = (Landed(((x, y),), (number,)),)
    if state.added_mode and (chance := _chance_missed(state, tile)):
        missed = Missed(chance, modes.SECONDS_PER_MISS if state.mode == SPRINT else 0)
        return Outcome(landed._replace(streak=1, misses=state.misses + 1), (*events, missed))
    return Outcome(landed, events)


def _chance_missed(state: State, tile: Tile) -> Divided | None:
    """If a tile cancels nothing where it lands, return the best that it could have done."""
    if first_cancellation(state.columns, tile.x, tile.number, state.division):
        return None
    chances = (
        first_cancellation(state.columns, x, tile.number, state.division)
        for x in _open_columns(state)
    )
    return max(filter(None, chances), key=lambda chance: chance.divisor, default=None)


def _open_columns(state: State) -> range:
    """Return the columns that a new tile can reach. A full one blocks the way."""
    middle = len(state.columns) // 2
    full = [x for x, column in enumerate(state.columns) if len(column) >= state.height]
    left = max((x for x in full if x < middle), default=-1)
    return range(left + 1, min((x for x in full if x > middle), default=len(state.columns)))


def _time_is_up(state: State, tick: int) -> bool:
    return state.mode == SPRINT and tick >= modes.sprint_deadline(state.misses)


def _pay_bonus(state: State) -> Outcome[State]:
    factor, bonus = (1, modes.EMPTY_BOARD_BONUS) if state.added_mode else (EMPTY_BOARD_FACTOR, 0)
    score, emptied = state.score * factor + bonus, state.emptied + 1
    suggest = emptied % EMPTIED_PER_SUGGESTION == 0 and not state.locked
    return Outcome(
        state._replace(score=score, emptied=emptied, phase=Phase.BONUS_PAID, active=None),
        (Emptied(score, factor, _step_max(state.max_number, 1) if suggest else None, bonus),),
    )


def _deal(state: State) -> Outcome[State]:
    setup, x = state.setup, len(state.columns) // 2
    if setup.reached(_tally(state), state.score) or _time_is_up(state, state.clock):
        return _end(state, won=True)
    if setup.pieces and state.landed >= setup.pieces:
        return _end(state, won=setup.goal is None)
    if len(state.columns[x]) >= state.height:
        return _end(state, won=False)
    number = state.number_of(state.landed)
    dealt = state._replace(
        phase=Phase.FALLING,
        tile=Tile(x, state.height - 1, number),
        lowest_max=min(state.lowest_max, state.max_number),
    )
    if state.added_mode == MARATHON and state.landed and dealt.level > state.level:
        risen = dealt._replace(max_number=modes.marathon_max(dealt.level))
        return Outcome(risen, (LevelRose(risen.level, risen.max_number), Dealt(number)))
    return Outcome(dealt, (Dealt(number),))


def _end(state: State, won: bool) -> Outcome[State]:
    return Outcome(state._replace(phase=Phase.WON if won else Phase.LOST), (Ended(won),))
