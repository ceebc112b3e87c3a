"""`GameSpec`: everything that the other packages need to know about a game, apart from its look."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, Generic, NamedTuple

from factorcade.core.errors import BadInput
from factorcade.core.frozen import frozen
from factorcade.core.match import BoardStep, Match, Record, Step
from factorcade.core.messages import Message
from factorcade.core.rules import Event, Result, Rules, S
from factorcade.core.setup import SCORE, Setup
from factorcade.core.tables import read_table_key
from factorcade.games.falling.planner import DropPlanner
from factorcade.games.moves import Move
from factorcade.games.positions import Position
from factorcade.games.score_file import ScoreFile
from factorcade.i18n import format_score, tr, tr_plural, translate

if TYPE_CHECKING:
    from factorcade.games.course import GameCourse
    from factorcade.games.drills.boards import Boards
    from factorcade.games.drills.questions import DrillSupport

Options = Mapping[str, int | str]


class Option(NamedTuple):
    """A setting that a player can choose before a game."""

    name: str
    """Its key in `Setup.options`."""
    label: Message
    values: Sequence[int | str]
    describe: Callable[[Any], str] = str
    """Gives the text for one of its values."""


class GoalType(NamedTuple):
    """Something that a game of the course can ask for, such as a number of cancellations."""

    measure: str
    """The entry of the result's tally that counts it; see `core.setup.Goal`."""
    counter_label: Message
    """The label of its counter during play."""
    describe: Callable[[int], str]
    """Gives the sentence that asks for an amount of it."""


SCORE_GOAL = GoalType(
    SCORE,
    Message("Score"),
    lambda amount: tr_plural("Score {count:,} point.", "Score {count:,} points.", amount),
)


class ChallengeSettings(NamedTuple):
    """The settings that a game's challenge codes can hold.

    A code stores the `slot`, which says whose settings these are, and a position in each list of
    values. So once released, neither may change: other settings or newer rules take a new slot.
    """

    slot: int
    """From 0 to 31, and different for all settings of all games."""
    choices: Mapping[str, Sequence[int | str]]
    """The values of each option. There may be up to 2,048 combinations."""
    usual: Options
    """The options of the daily challenge."""
    pieces: int = 0
    rules_version: int = 1
    daily_option: str = ""
    """An option that takes its next value in each day's challenge."""
    fixed: Options = MappingProxyType({})
    """Options that all its challenges have."""


class PauseCost(NamedTuple, Generic[S]):
    """How a game's rules charge for a pause."""

    applies: Callable[[S], bool]
    """Tells whether a pause in this state is charged for."""
    action: Callable[[float], str]
    """Gives the action that pays for a pause of this many milliseconds."""
    ms_to_next_charge: Callable[[S, float], float]
    """Gives how much longer a pause of this many milliseconds can last at the same price."""


class LostGameCount(NamedTuple):
    """What is shown for a lost game, in a game where that keeps no score."""

    measure: str
    """The entry of the result's tally that tells how far the game got."""
    describe: Callable[[int], str]
    """Gives a count with its unit, short enough to stand in the place of a score."""

    def count_in(self, result: Result) -> int | None:
        """Return how far a lost game got, or None for any other game."""
        return result.tally.get(self.measure, 0) if result.over and not result.won else None


class PlayedOn(NamedTuple, Generic[S]):
    """How a game for two is played on two boards of another game. Its events are `BoardStep`s."""

    game: "GameSpec[Any]"
    own_board: Callable[[S], int]
    """Tells which board is that of the player whose result this is."""


class Command(NamedTuple):
    """A command that a game adds to the command line."""

    name: str
    summary: Message
    module: str
    """A module with `add_arguments(parser)` and `run(args, cache_folder)`."""


def _has_no_positions(position: Position) -> Record:
    raise BadInput("this game has no positions to explain")


@frozen
class GameSpec(Generic[S]):
    """One game as storage, the course, the command line and the Python API see it.

    The fields with a default are optional: a game that leaves one out goes without that feature.
    """

    id: str
    title: Message
    blurb: Message
    rules: Mapping[int, Rules[S]]
    """Every version of the rules that was ever released."""
    actions: Sequence[str]
    """The actions that the rules accept. Those with a value after a colon are not listed."""
    board_size: Callable[[S], tuple[int, int]]
    """Gives the number of columns and of rows."""
    describe_state: Callable[[S], str]
    """Gives the board in words, for a screen reader."""
    describe_event: Callable[[Event], str]
    """Gives an event in words, or an empty string if it is not worth telling."""
    describe_table: Callable[[str], str]
    """Gives the name of one of the score tables that the rules choose."""
    read_position: Callable[[Position], Record] = _has_no_positions
    """Reads a position of `factorcade explain`."""
    report: Callable[[S], dict[str, object]] = lambda _: {"board": []}
    """Gives the `board` and the figures that `factorcade explain --json` prints."""
    credit: Message | None = None
    """Names the original game, if it has one."""
    options: Sequence[Option] = ()
    fewest_wins: bool = False
    """Whether a lower score is a better one."""
    challenges: Sequence[ChallengeSettings] = ()
    """All that were ever released, oldest first. New challenges use the last."""
    goals: Sequence[GoalType] = ()
    planner: DropPlanner[S] | None = None
    """With one, the game has hints and a coach, and programs play it drop by drop."""
    list_moves: Callable[[S], Sequence[Move]] | None = None
    """Gives the moves for programs. Without it, each action that does something is a move."""
    complete_setup: Callable[[Setup], Setup] = lambda setup: setup
    """Fills in what a program may leave out when it starts a game."""
    target_board: Callable[[S], str] | None = None
    """Gives the board that has to be reached, in a game that has one."""
    describe_result: Callable[[Result], str] = lambda _: ""
    """Gives a remark to show beside a score in the records."""
    lost_game_count: LostGameCount | None = None
    pause_cost: PauseCost[S] | None = None
    is_timed: Callable[[Setup], bool] = lambda _: False
    """Tells whether a game is played against the clock."""
    played_on: PlayedOn[S] | None = None
    """With this it is a mode of another game, and not a game of the collection."""
    trend_group: Callable[[str], str] = lambda table: table
    """Gives the same text for all of the rules' tables whose games one trend compares."""
    score_file: ScoreFile | None = None
    load_course: Callable[[], "GameCourse | None"] = lambda: None
    """Imports `course` when that is first needed, as the first screen does without it."""
    load_drills: Callable[[], "DrillSupport | None"] = lambda: None
    commands: Sequence[Command] = ()
    desktop_only: Sequence[str] = ()
    """The paths of modules and packages that are not sent to a browser."""

    def start(self, setup: Setup) -> Match[S]:
        """Start a match. Raises BadInput for a setup that the rules refuse."""
        if setup.version not in self.rules:
            raise BadInput(
                "version {version} of the rules of {game} needs a newer Factorcade",
                version=setup.version,
                game=self.title,
            )
        rules = self.rules[setup.version]
        if not setup.drill:
            return Match(rules, setup)
        from factorcade.games.drills.rules import DrillRules

        return Match(DrillRules(rules, self.boards_of(setup)), setup)

    @cached_property
    def course(self) -> "GameCourse | None":
        """Its share of the course."""
        return self.load_course()

    @cached_property
    def drills(self) -> "DrillSupport | None":
        """With this, a planner, and a field `drill` in its state, lessons can be played in it."""
        return self.load_drills()

    @property
    def newest_version(self) -> int:
        """The version of the rules that new games use."""
        return max(self.rules)

    @property
    def board_game(self) -> "GameSpec[Any]":
        """The game whose board the player has. Its planner judges what `own_step` gives."""
        return self.played_on.game if self.played_on else self

    def own_step(self, step: Step[S]) -> Step[Any] | None:
        """Return what happens on the player's own board in a step, or None if nothing does."""
        if self.played_on is None:
            return step
        own = self.played_on.own_board(step.after)
        steps = (e.step for e in step.events if isinstance(e, BoardStep) and e.board == own)
        return next(steps, None)

    def own_steps(self, record: Record) -> Iterator[Step[Any]]:
        """Play a record from its start, and yield the steps on the player's own board."""
        return filter(None, map(self.own_step, self.start(record.setup).follow(record)))

    def boards_of(self, setup: Setup) -> "Boards":
        """Return the boards of a drill. Raises BadInput if this game cannot generate them."""
        from factorcade.games.drills.boards import Boards

        if not (self.drills and setup.drill):
            raise BadInput("{game} has no lessons", game=self.title)
        return Boards(self.drills, setup.drill, setup.seed)

    def evaluate_position(self, position: Position) -> Step[S]:
        """Return a position before and after all that follows from it, with the events between."""
        record = self.read_position(position)
        match = self.start(record.setup)
        before = match.state
        events = tuple(event for step in match.follow(record) for event in step.events)
        return Step(before, match.state, events)

    def legal_moves(self, match: Match[S]) -> Sequence[Move]:
        """Return the moves that a program can make in a match that waits for one."""
        if self.list_moves:
            return self.list_moves(match.state)
        return [
            Move((action,))
            for action in self.actions
            if match.rules.act(match.state, match.clock, action)
        ]

    def option(self, name: str) -> Option:
        """Return one of `options` by its name."""
        return next(option for option in self.options if option.name == name)

    def goal_type(self, measure: str) -> GoalType:
        """Return one of `goals` by its measure. An unknown measure reads as points."""
        return next((goal for goal in self.goals if goal.measure == measure), SCORE_GOAL)

    def describe_goal(self, setup: Setup) -> str:
        """Return the sentence that asks for a setup's goal, or an empty string if it has none."""
        from factorcade.games.drills.advice import describe_drill_goal
        from factorcade.games.drills.tables import divide_by

        if setup.drill:
            return translate(describe_drill_goal(self.boards_of(setup)))
        if setup.goal and setup.goal.divisor:
            return translate(divide_by(setup.goal.divisor, setup.goal.amount))
        return self.goal_type(setup.goal.measure).describe(setup.goal.amount) if setup.goal else ""

    def table_name(self, key: str) -> str:
        """Return the name of any of this game's score tables, as people see it."""
        table = read_table_key(key)
        if table.challenge_code:
            return tr("Challenge {code}", code=table.challenge_code)
        try:
            name = self.describe_table(table.rules_table)
        except (ValueError, LookupError):  # The key is from another version, or an edited file.
            return key
        return tr("{table}, with aids", table=name) if table.aided else name

    def format_result(self, result: Result) -> str:
        """Return a result's score, or how far the game got if it was lost and so has none."""
        lost = self.lost_game_count
        if lost and (count := lost.count_in(result)) is not None:
            return lost.describe(count)
        return format_score(result.score)

    def beats(self, score: int, other: int) -> bool:
        """Return whether `score` is better than `other`."""
        return score < other if self.fewest_wins else score > other
