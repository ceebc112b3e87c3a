"""The six computer opponents. They play at a person's pace, and through the same actions."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from factorcade.core.match import Match
from factorcade.core.messages import Message
from factorcade.core.rng import draw
from factorcade.core.rules import TICKS_PER_SECOND
from factorcade.core.tasks import Work
from factorcade.games.divisor_war.planner import PLANNER
from factorcade.games.divisor_war.rules.duel.play import action_of
from factorcade.games.divisor_war.rules.duel.state import COMPUTERS, Duel
from factorcade.games.divisor_war.rules.state import Phase, State
from factorcade.games.falling.planner import Drop
from factorcade.games.falling.strategies import Strategy, careful, looks_ahead

COMPUTER_RANGE = 30
"""The smallest range that has multiples of 11 and of 13."""
_PACE_DRAWS = 3
"""Tells the draws for the pace from those of the rules."""
_HALF_SPREAD_PERCENT = 20


class Style(NamedTuple):
    """How a simulated player chooses a drop, and how quickly."""

    strategy: Strategy
    ticks_per_piece: int
    """From the release to the drop, on average."""
    ticks_per_action: int = 8
    ticks_to_release: int = TICKS_PER_SECOND // 2


class Opponent(NamedTuple):
    """One of the computer's opponents."""

    name: Message
    description: Message
    style: Style


def _sees_up_to(prime: int) -> Strategy:
    return partial(careful, sees=COMPUTERS[: COMPUTERS.index(prime) + 1])


OPPONENTS = {
    2: Opponent(
        Message("Two"), Message("Sees only factors of 2."), Style(_sees_up_to(2), 420, 16, 120)
    ),
    3: Opponent(Message("Three"), Message("Sees 2 and 3."), Style(_sees_up_to(3), 320, 14, 75)),
    5: Opponent(Message("Five"), Message("Sees 2, 3 and 5."), Style(_sees_up_to(5), 260, 12, 60)),
    7: Opponent(Message("Seven"), Message("Sees up to 7."), Style(_sees_up_to(7), 185, 10, 40)),
    11: Opponent(Message("Eleven"), Message("Sees up to 11."), Style(_sees_up_to(11), 130, 8, 25)),
    13: Opponent(
        Message("Thirteen"),
        Message("Sees everything, looks ahead and is quick."),
        Style(looks_ahead, 100, 6, 20),
    ),
}
"""By prime, in the order in which they are met."""


class ComputerPlayer:
    """Plays one side of a duel. Whoever runs the duel calls `think` and `take_action` often."""

    def __init__(self, match: Match[Duel], place: int, style: Style) -> None:
        self._match, self._place, self._style = match, place, style
        self._situation: tuple[int, Phase] | None = None
        self._thinking: Work[Drop[State]] | None = None
        self._noticed_at = self._next_at = self._drop_at = 0
        self._plan: list[str] = []

    @property
    def is_thinking(self) -> bool:
        """Whether it has a piece, and has not yet chosen where to drop it."""
        self._notice()
        return self._thinking is not None

    @property
    def due(self) -> int | None:
        """The tick of its next action, if it has decided on one."""
        self._notice()
        return self._next_at if self._plan and not self._match.state.over else None

    def think(self, steps: int) -> None:
        """Do a few steps of thinking, each of which takes a fraction of a millisecond."""
        self._notice()
        try:
            for _ in range(steps if self._thinking else 0):
                assert self._thinking
                next(self._thinking)
        except StopIteration as stop:
            self._thinking = None
            self._schedule([*stop.value.actions, PLANNER.drop_action])

    def take_action(self) -> str:
        """Return the duel's action that it makes now, or an empty string if it is not time yet."""
        due = self.due
        if due is None or due > self._match.clock:
            return ""
        action = self._plan.pop(0)
        self._next_at = self._match.clock + self._style.ticks_per_action
        if self._plan == [PLANNER.drop_action]:
            self._next_at = max(self._next_at, self._drop_at)
        return action_of(self._place, action)

    def _notice(self) -> None:
        """Start afresh if a piece has appeared or landed, or the grid has come to rest."""
        board = self._match.state.sides[self._place].board
        if self._situation == (board.released, board.phase):
            return
        self._situation, self._noticed_at = (board.released, board.phase), self._match.clock
        if board.flight:  # In a duel that is continued, the piece has had some of its time.
            self._noticed_at = min(self._noticed_at, board.flight.released_at)
        self._thinking = self._style.strategy(PLANNER, board) if board.flight else None
        self._plan = ["release"] if board.phase is Phase.WAITING else []
        self._next_at = self._noticed_at + self._style.ticks_to_release

    def _schedule(self, actions: Sequence[str]) -> None:
        """Time some actions: it looks, steers, and looks again until the piece has had its time."""
        board, style = self._match.state.sides[self._place].board, self._style
        luck = draw(board.setup.seed, _PACE_DRAWS, self._place, board.released)
        percent = 100 - _HALF_SPREAD_PERCENT + luck % (2 * _HALF_SPREAD_PERCENT + 1)
        ticks = style.ticks_per_piece * percent // 100
        self._plan, self._drop_at = list(actions), self._noticed_at + ticks
        self._next_at = self._noticed_at + ticks // 3 if len(actions) > 1 else self._drop_at


def simulate(match: Match[Duel], styles: tuple[Style, Style]) -> None:
    """Play a duel to its end, between two players whose thinking takes no time of its own."""
    players = [ComputerPlayer(match, place, style) for place, style in enumerate(styles)]
    while (due := match.due) is not None:
        for player in players:
            while player.is_thinking:
                player.think(100)
        next_action = min((tick for p in players if (tick := p.due) is not None), default=due)
        if due <= max(next_action, match.clock):
            match.advance()
            continue
        match.clock = max(match.clock, next_action)
        match.act(players[0].take_action() or players[1].take_action())
