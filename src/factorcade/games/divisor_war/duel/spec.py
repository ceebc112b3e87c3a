"""The spec of the duel."""

from factorcade.core.messages import Message
from factorcade.games.divisor_war.duel import text
from factorcade.games.divisor_war.rules.duel import play
from factorcade.games.divisor_war.rules.duel.state import (
    GAME_ID,
    HEIGHT,
    RANGES,
    SPEEDS,
    WIDTH,
    Duel,
)
from factorcade.games.divisor_war.spec import SPEC as DIVISOR_WAR
from factorcade.games.divisor_war.text import range_name
from factorcade.games.spec import GameSpec, Option, PlayedOn

ROWS_ABOVE_A_GRID = 3
"""Where both grids are shown as one board, this is the room for waiting debris and for names."""

SPEC = GameSpec[Duel](
    id=GAME_ID,
    title=Message("Duel"),
    blurb=Message("Two grids. Your reactions bury the other one in debris."),
    rules={1: play},
    actions=play.ACTIONS,
    board_size=lambda _: (2 * WIDTH + 1, HEIGHT + ROWS_ABOVE_A_GRID),
    describe_state=text.describe_state,
    describe_event=text.describe_event,
    describe_table=text.describe_table,
    describe_result=text.describe_result,
    options=(
        Option("max", Message("Numbers"), RANGES, range_name),
        Option("speed", Message("Speed"), SPEEDS),
    ),
    played_on=PlayedOn(DIVISOR_WAR, lambda duel: duel.seat),
    trend_group=DIVISOR_WAR.trend_group,
)
