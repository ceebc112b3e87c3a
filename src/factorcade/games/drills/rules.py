"""The rules of a drill: they deal one board after another to a game's own rules, and judge."""

from typing import Any, Generic, cast

from factorcade.core.cells import Divided, Landed
from factorcade.core.drill import (
    PRACTISE,
    STARS,
    TRY,
    WATCH,
    DrillProgress,
    Stage,
)
from factorcade.core.rules import Ended, Outcome, Result, Rules, S
from factorcade.core.setup import Setup
from factorcade.games.drills.boards import Boards
from factorcade.games.drills.events import Asked, Judged
from factorcade.games.drills.questions import Question
from factorcade.games.drills.skills import tally_key

NEXT, HINT, SKIP = "next", "hint", "skip"
"""The actions that a drill adds to its game's. `SKIP` goes on to the next part."""
TABLE = "drill"


def progress_of(state: Any) -> DrillProgress:
    """Return where the drill stands that a state belongs to."""
    return cast("DrillProgress", state.drill)


def _with(state: S, **fields: object) -> S:
    """Change a state of any game that has drills. All have the fields `drill` and `clock`."""
    return cast("S", cast("Any", state)._replace(**fields))


def _clock_of(state: Any) -> int:
    return int(state.clock)


class DrillRules(Generic[S]):
    """The `Rules` of one drill. Its states are the game's own, so the game can draw them."""

    def __init__(self, game: Rules[S], boards: Boards) -> None:
        self.boards = boards
        self._game = game

    def question(self, state: S) -> Question:
        """Return the question of the board in a state."""
        progress = progress_of(state)
        return self.boards.question(progress.part, progress.board)

    def is_right(self, landed: S) -> bool:
        """Return whether the drop that has just landed is right, by running its chain ahead."""
        state, divisions = landed, []
        while not self._game.result(state).over:
            state, events = self._game.advance(state)
            divisions += [event for event in events if isinstance(event, Divided)]
        return self.question(landed).is_answered_by(divisions)

    def as_laid_out(self, state: S) -> S:
        """Return a state's board as it was laid out, before any steering."""
        return self._ask(progress_of(state), _clock_of(state)).state

    def start(self, setup: Setup) -> S:
        """Return the first board of the first part."""
        setup.check(())
        return self._ask(DrillProgress(self.boards.drill.parts[0], {}), clock=0).state

    def due(self, state: S) -> int | None:
        """Return the tick of the next step. A wrong drop and a worked example wait for `NEXT`."""
        progress = progress_of(state)
        if progress.stage in (Stage.ASKING, Stage.RESOLVING):
            return self._game.due(state)
        goes_on = progress.stage is Stage.RIGHT and progress.part != WATCH
        return _clock_of(state) if goes_on else None

    def advance(self, state: S) -> Outcome[S]:
        """Take a step of the game, or go on from a right drop."""
        if progress_of(state).stage is Stage.RIGHT:
            return self._go_on(state)
        return self._judge(self._game.advance(state))

    def act(self, state: S, tick: int, action: str) -> Outcome[S] | None:
        """Make an action of the game or of the drill. Return None if it does nothing now."""
        progress, now = progress_of(state), _with(state, clock=tick)
        if action == NEXT:
            return self._go_on(now) if progress.stage in (Stage.RIGHT, Stage.WRONG) else None
        if action == SKIP:
            return self._end_part(now) if progress.part in (WATCH, TRY) else None
        if action == HINT:
            hinted = progress._replace(hinted=True, hints=progress.hints + 1)
            return Outcome(_with(now, drill=hinted)) if progress.allows_hint else None
        outcome = self._game.act(state, tick, action)
        return self._judge(outcome) if outcome and progress.stage is Stage.ASKING else None

    def result(self, state: S) -> Result:
        """Return the result. Its score is the number of right drops in the present part."""
        progress = progress_of(state)
        over = progress.stage is Stage.OVER
        tally = {"pieces": 0, **progress.counts}
        if progress.has_stakes:
            tally[STARS] = progress.stars
        won = over and not progress.is_lost
        return Result(progress.right, TABLE, over, won, ranked=False, tally=tally)

    def _ask(self, progress: DrillProgress, clock: int) -> Outcome[S]:
        state = self._game.start(self.boards.setup(progress.part, progress.board))
        asking = progress._replace(stage=Stage.ASKING, landed=())
        return Outcome(_with(state, drill=asking, clock=clock), (Asked(),))

    def _judge(self, outcome: Outcome[S]) -> Outcome[S]:
        """Pass a step of the game on, with the verdict if the drop has just earned one."""
        state, events = outcome
        progress = progress_of(state)
        landed = next((event for event in events if isinstance(event, Landed)), None)
        if landed and self.is_right(state):
            return Outcome(_with(state, drill=progress._replace(stage=Stage.RESOLVING)), events)
        if landed:
            cells = tuple(zip(landed.spots, landed.numbers, strict=True))
            wrong = progress._replace(stage=Stage.WRONG, wrong=progress.wrong + 1, landed=cells)
            return Outcome(self._counted(state, wrong), (*events, Judged(right=False)))
        if any(isinstance(event, Ended) for event in events):  # Each board's game has one piece.
            right = progress._replace(stage=Stage.RIGHT, right=progress.right + 1)
            return Outcome(self._counted(state, right), (Judged(right=True),))
        return outcome

    def _counted(self, state: S, progress: DrillProgress) -> S:
        """Add a judged drop to the tally. Only an unaided first try is evidence of its skill."""
        keys, skill = [], self.question(state).skill
        if progress.part not in (WATCH, TRY):
            keys.append("pieces")
            if skill and not (progress.hinted or progress.retrying):
                keys.append(tally_key(skill, progress.stage is Stage.RIGHT))
        counts = {**progress.counts, **{key: progress.counts.get(key, 0) + 1 for key in keys}}
        return _with(state, drill=progress._replace(counts=counts))

    def _go_on(self, state: S) -> Outcome[S]:
        progress = progress_of(state)
        is_wrong = progress.stage is Stage.WRONG and not progress.is_lost
        if is_wrong and self.boards.takes_back(progress):
            return self._ask(progress._replace(retrying=True), _clock_of(state))
        done = progress.board + 1 if progress.part == PRACTISE else progress.right
        if progress.is_lost or done >= self.boards.drops_in(progress.part):
            return self._end_part(state)
        following = progress._replace(board=progress.board + 1, hinted=False, retrying=False)
        return self._ask(following, _clock_of(state))

    def _end_part(self, state: S) -> Outcome[S]:
        progress, parts = progress_of(state), self.boards.drill.parts
        if progress.is_lost or progress.part == parts[-1]:
            over = _with(state, drill=progress._replace(stage=Stage.OVER))
            return Outcome(over, (Ended(won=not progress.is_lost),))
        following = DrillProgress(parts[parts.index(progress.part) + 1], progress.counts)
        return self._ask(following, _clock_of(state))
