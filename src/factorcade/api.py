"""The public Python API: start a game, list its moves and play them. See docs/python-api.md."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import cast

from factorcade.core.arithmetic import to_digits
from factorcade.core.errors import BadInput, errors_prefixed, quoted
from factorcade.core.match import Record
from factorcade.core.messages import any_of
from factorcade.core.rules import Event
from factorcade.core.setup import LESSON, Setup
from factorcade.core.tasks import run_to_end
from factorcade.games.drills.advice import right_drop
from factorcade.games.drills.rules import NEXT, DrillRules
from factorcade.games.falling.bots import make_drop, run_until_a_choice
from factorcade.games.moves import Move
from factorcade.games.registry import GAMES, find_game, main_games
from factorcade.learn import course, journey
from factorcade.store.codec import codec_for
from factorcade.store.formats import REPLAY_FILE, Replay
from factorcade.store.limits import check_setup


class BadOption(BadInput):
    """A game or lesson cannot be started as asked. The message names the argument that is wrong."""


class IllegalMove(BadInput):
    """A move cannot be made in this position. The game is left as it was."""


@dataclass(frozen=True)
class Lesson:
    """One lesson of the course."""

    id: str
    """What `new_lesson` takes."""
    game: str
    """The id of the game that it is played in."""
    title: str


class Game:
    """A game that a program plays, one whole move at a time. Start one with `new_game`.

    Time passes only inside `play`, so a program may think for as long as it likes.
    """

    def __init__(self, setup: Setup) -> None:
        self._spec = GAMES[setup.game]
        # The default for options is a read-only view, which cannot be pickled.
        self._match = self._spec.start(setup._replace(options=dict(setup.options)))
        self._moves: Sequence[Move] | None = None
        for _ in run_until_a_choice(self._match, self._spec.planner):
            pass

    @property
    def id(self) -> str:
        """Which game this is: one of `game_ids()`."""
        return self._spec.id

    @property
    def seed(self) -> int:
        """The seed that deals its numbers."""
        return self._match.setup.seed

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return self._match.result.over

    @property
    def won(self) -> bool:
        """Whether the game has ended with its level, round or goal completed."""
        return self._match.result.won

    @property
    def score(self) -> int:
        """The score so far."""
        return self._match.result.score

    @property
    def tally(self) -> dict[str, int]:
        """Counts of what has happened, such as `pieces` and `cancels`."""
        return dict(self._match.result.tally)

    @property
    def stars(self) -> int:
        """The stars that a lesson has earned: 0 until it is won, and always 0 outside a lesson."""
        assignment, result = self._match.setup.assignment, self._match.result
        return assignment.stars_for(result.tally, result.won) if assignment else 0

    @property
    def board(self) -> list[str] | str:
        """The board as text, as `factorcade explain --json` writes it."""
        return cast("list[str] | str", self._spec.report(self._match.state)["board"])

    @property
    def target(self) -> str | None:
        """The board that has to be reached, or None in a game that has no such board."""
        return self._spec.target_board(self._match.state) if self._spec.target_board else None

    def moves(self) -> list[Move]:
        """Return every move that can be made now. There are none once the game is over."""
        if self._moves is None:
            self._moves = () if self.over else self._spec.legal_moves(self._match)
        return list(self._moves)

    def hint(self) -> Move | None:
        """Return the move that a hint would show in a falling game, and otherwise None."""
        planner, match = self._spec.planner, self._match
        if planner is None or self.over:
            return None
        release = () if planner.falling(match.state) else planner.release_actions[:1]
        released = match.copy()
        for action in release:
            released.act(action)
        if isinstance(match.rules, DrillRules):
            best = right_drop(match.rules, planner, released.state)
        else:
            best = run_to_end(planner.best_drop(released.state)).drop
        placed = set(zip(best.spots, best.numbers, strict=True))
        return next(
            move
            for move in self.moves()
            if set(zip(move.cells, move.numbers, strict=False)) == placed
        )

    def play(self, move: Move | str) -> list[Event]:
        """Make a move, run any chain reaction to its end, and return all that happened, in order.

        Args:
            move: One of `moves()`, or its text.

        Raises:
            IllegalMove: It is not one of `moves()`, or the game is over.
        """
        actions, match, planner = self._find(move).actions, self._match, self._spec.planner
        if planner:
            steps = list(make_drop(match, planner, actions[:-1]))
            if match.setup.drill:  # A wrong drop waits to be read about.
                steps += [*match.act(NEXT), *run_until_a_choice(match, planner)]
        else:
            steps = [step for action in actions for step in match.act(action)]
            steps += run_until_a_choice(match, planner)
        self._moves = None
        return [event for step in steps for event in step.events]

    def describe(self, event: Event) -> str:
        """Return an event in words, or an empty string for one that is not worth telling."""
        return self._spec.describe_event(event)

    def copy(self) -> "Game":
        """Return an independent game in the same position. This is cheap enough for searching."""
        duplicate = Game.__new__(Game)
        duplicate._spec = self._spec
        duplicate._match = self._match.copy()
        duplicate._moves = self._moves
        return duplicate

    def replay(self) -> str:
        """Return the text of a replay file of the game so far, for `factorcade replay`."""
        return REPLAY_FILE.dump(Replay(self._match.record, self._match.result)).decode()

    def _find(self, wanted: Move | str) -> Move:
        if self.over:
            raise IllegalMove("the game is over")
        moves = self.moves()
        if isinstance(wanted, str):
            text = " ".join(wanted.lower().split())
            for move in moves:
                if str(move).lower() == text:
                    return move
        elif wanted in moves:
            return wanted
        shown = quoted(str(wanted) if isinstance(wanted, Move) else wanted)
        raise IllegalMove("{move} is not one of the moves in this position", move=shown)

    def __copy__(self) -> "Game":
        return self.copy()

    def __getstate__(self) -> tuple[Record, object]:
        return self._match.record, self._match.state

    def __setstate__(self, saved: tuple[Record, object]) -> None:
        record, state = saved
        self._spec = GAMES[record.setup.game]
        self._match = self._spec.start(record.setup)
        self._match.restore(record, state)
        self._moves = None

    def __repr__(self) -> str:
        return f"<Game {self.id} seed={self.seed} score={to_digits(self.score)} over={self.over}>"


def game_ids() -> list[str]:
    """Return the ids of the games, in the order of the menu."""
    return list(main_games())


def new_game(
    game: str,
    seed: int | None = None,
    *,
    version: int | None = None,
    board: Sequence[str] | str = (),
    numbers: Iterable[int] = (),
    pieces: int = 0,
    **options: int | str,
) -> Game:
    """Start a game.

    Args:
        game: One of `game_ids()`.
        seed: The same seed deals the same game. Without one, a random seed is chosen.
        version: The version of the rules. Without one, the newest.
        board: The board to start from, as `factorcade explain` reads it.
        numbers: Numbers to deal, in place of the game's own range.
        pieces: End the game after this many tiles or pieces; 0 sets no limit.
        **options: The game's own options, such as `max=20`.

    Raises:
        BadOption: There is no such game, or it cannot be started with these arguments.
    """
    with _as_bad_option():
        spec = find_game(game)
        versions = sorted(spec.rules)
        if version is not None and version not in versions:
            raise BadInput(
                "version must be {versions}, not {value}",
                versions=any_of(versions),
                value=quoted(version),
            )
        fields = {
            "game": spec.id,
            "seed": _random_seed() if seed is None else seed,
            "options": options,
            "version": version or versions[-1],
            "board": _as_list(_rows_of(board) if isinstance(board, str) else board),
            "numbers": _as_list(numbers),
            "pieces": pieces,
        }
        # Reading them as a file is read checks their types, and ensures that the replay will open.
        setup = spec.complete_setup(codec_for(Setup).read(fields))
        check_setup(setup)
    return Game(setup)


def lessons() -> list[Lesson]:
    """Return the lessons of the journey, in their order."""
    return [
        Lesson(entry.id, entry.setup.game, course.title_of(entry.setup.assignment))
        for entry in journey.lessons()
    ]


def new_lesson(lesson_id: str, seed: int | None = None) -> Game:
    """Start the part of a lesson that earns the stars.

    Args:
        lesson_id: The id of one of `lessons()`.
        seed: The same seed gives the same boards. Without one, a random seed is chosen.

    Raises:
        BadOption: There is no such lesson, or the seed is not valid.
    """
    with _as_bad_option():
        entry = course.find(lesson_id) if isinstance(lesson_id, str) else None
        if entry is None or entry.setup.kind != LESSON:
            raise BadInput("there is no lesson with the id {id}", id=quoted(lesson_id))
        with errors_prefixed("seed"):
            seed = _random_seed() if seed is None else codec_for(int).read(seed)
        return Game(course.only_the_proof(entry.setup)._replace(seed=seed))


@contextmanager
def _as_bad_option() -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        raise BadOption(error.message) from None


def _rows_of(board: str) -> list[str]:
    return [line.strip() for line in board.splitlines() if line.strip()]


def _as_list(items: object) -> object:
    """Return any iterable as a list, and anything else unchanged, so that it is refused by name."""
    return list(items) if isinstance(items, Iterable) else items


def _random_seed() -> int:
    return int.from_bytes(os.urandom(4))
