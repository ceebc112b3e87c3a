"""The one plain value from which every game starts."""

from collections.abc import Collection, Mapping, Sequence
from types import MappingProxyType
from typing import Annotated, NamedTuple

from factorcade.core.drill import MOST_STARS, STARS, Drill
from factorcade.core.errors import BadInput, quoted
from factorcade.core.messages import any_of
from factorcade.core.rng import SEEDS, pick
from factorcade.core.stored import StoredAs

MAX_NUMBER = 10**9
SCORE = "score"
"""The measure of a goal that counts points, not an entry of the tally."""
FACTORS, PREVIEW, HINTS = AIDS = ("factors", "preview", "hints")
NO_GRAVITY = "no gravity"
"""A player chooses this like the other aids, but a setup holds it as `gravity`."""
CHALLENGE, LESSON, PUZZLE, PRACTICE, TUTORIAL, BOARD, FINALE, CHAPTER_TEST = KINDS = (
    "challenge",
    "lesson",
    "puzzle",
    "practice",
    "tutorial",
    "board",
    "finale",
    "test",
)
"""A board is one of a graded series with a par. A finale is the game that ends a chapter."""


class Goal(NamedTuple):
    """The game is won when the entry `measure` of its tally reaches `amount`."""

    measure: str
    amount: int
    divisor: int = 0
    """If set, only cancellations by this number or by a multiple of it are counted."""

    def progress(self, tally: Mapping[str, int], score: int) -> int:
        """Return how much of the amount a game has reached."""
        return score if self.measure == SCORE else tally.get(self.measure, 0)


class Assignment(NamedTuple):
    """What a game is played for, if it is not free play. The rules do not read it.

    An entry of the built-in course has only its id: `learn.course` looks its words up. `title` and
    `text` hold words that a teacher wrote.
    """

    kind: str
    id: str = ""
    title: str = ""
    text: str = ""
    star_limits: Annotated[tuple[int, ...], StoredAs("stars")] = ()
    """For a lesson that is no drill, as those of the first release are: counts of pieces.

    Its goal earns one star, and each count that is not exceeded another.
    """

    def stars_for(self, tally: Mapping[str, int], won: bool = True) -> int:
        """Return the stars for a game with this tally. Only a lesson that is won earns any."""
        if not won or self.kind != LESSON:
            return 0
        if STARS in tally:
            return max(0, min(MOST_STARS, tally[STARS]))
        return 1 + sum(tally.get("pieces", 0) <= most for most in self.star_limits)


class Setup(NamedTuple):
    """All that a game starts from. Levels, lessons, puzzles and challenges are all setups."""

    game: str
    seed: int = 0
    options: Mapping[str, int | str] = MappingProxyType({})
    version: int = 1
    board: tuple[str, ...] = ()
    """The starting board as text, top row first."""
    numbers: tuple[int, ...] = ()
    """Numbers to draw from, in place of the game's range. A repeat adds weight."""
    sequence: tuple[int, ...] = ()
    """Numbers to deal in this order, starting again after the last."""
    pieces: int = 0
    """The game ends after this many tiles or pieces; 0 sets no limit."""
    gravity: bool = True
    goal: Goal | None = None
    aids: tuple[str, ...] = ()
    assignment: Annotated[Assignment | None, StoredAs("brief")] = None
    drill: Drill | None = None
    """Generates its boards from the seed, in place of the options, the board and the numbers."""

    @property
    def kind(self) -> str:
        """The kind of its assignment, or an empty string for free play."""
        return self.assignment.kind if self.assignment else ""

    @property
    def is_taught(self) -> bool:
        """Whether it belongs to the course, and so is neither free play nor a challenge."""
        return self.kind not in ("", CHALLENGE)

    @property
    def pieces_fall(self) -> bool:
        """Whether pieces fall by themselves. On the boards of a drill they never do."""
        return self.gravity and not self.drill

    @property
    def is_aided(self) -> bool:
        """Whether any aid is on, which keeps its score apart from the others."""
        return not self.gravity or any(aid in AIDS for aid in self.aids)

    @property
    def is_custom(self) -> bool:
        """Whether it differs so much from the classic game that its score sets no record."""
        return bool(self.board or self.numbers or self.sequence or self.goal or self.drill)

    def check(self, known_options: Collection[str]) -> None:
        """Raise BadInput for an unknown option, or for a seed or number out of range."""
        for name in self.options:
            if name not in known_options:
                raise BadInput("{game} has no option {name}", game=self.game, name=quoted(name))
        if not 0 <= self.seed < SEEDS:
            raise BadInput("a seed is a whole number from 0 to {most}", most=SEEDS - 1)
        if self.pieces < 0:
            raise BadInput("the number of pieces cannot be negative")
        for number in (*self.numbers, *self.sequence):
            check_number(number)

    def deal(self, nth: int, usual: Sequence[int]) -> int:
        """Return the n-th number of the game, from `usual` unless this setup names its own."""
        if self.sequence:
            return self.sequence[nth % len(self.sequence)]
        return pick(self.numbers or usual, self.seed, 0, nth)

    def reached(self, tally: Mapping[str, int], score: int) -> bool:
        """Return whether the setup has a goal, and a game with this tally and score has met it."""
        return self.goal is not None and self.goal.progress(tally, score) >= self.goal.amount

    def counts_divisor(self, divisor: int) -> bool:
        """Return whether a cancellation by this divisor goes into the tally."""
        return not (self.goal and self.goal.divisor and divisor % self.goal.divisor)

    def with_aids(self, chosen: Collection[str]) -> "Setup":
        """Return this setup with the aids that a player has chosen, `NO_GRAVITY` among them."""
        aids = tuple(aid for aid in AIDS if aid in chosen)
        return self._replace(aids=aids, gravity=NO_GRAVITY not in chosen)

    def int_option(self, option: str, allowed: Sequence[int], default: int) -> int:
        """Return an option that is a number. Raises BadInput if it is not one of `allowed`."""
        value = self.options.get(option, default)
        if type(value) is not int or value not in allowed:
            raise _not_allowed(option, value, allowed)
        return value

    def text_option(self, option: str, allowed: Sequence[str]) -> str:
        """Return an option that is one of some words, of which the first is the default."""
        value = self.options.get(option, allowed[0])
        if not isinstance(value, str) or value.strip().lower() not in allowed:
            raise _not_allowed(option, value, allowed)
        return value.strip().lower()


def check_number(number: int) -> int:
    """Return a number for a tile or a cell. Raises BadInput if it is out of range."""
    if number < 2:
        raise BadInput("numbers start at 2, but there is {number}", number=quoted(number))
    if number > MAX_NUMBER:
        raise BadInput(
            "numbers end at {most:,}, but there is {number}", most=MAX_NUMBER, number=quoted(number)
        )
    return number


def _not_allowed(option: str, value: object, allowed: Sequence[object]) -> BadInput:
    if isinstance(allowed, range):
        return BadInput(
            "{option} must be a whole number from {least} to {most}, not {value}",
            option=option,
            least=allowed[0],
            most=allowed[-1],
            value=quoted(value),
        )
    return BadInput(
        "{option} must be {choices}, not {value}",
        option=option,
        choices=any_of(allowed),
        value=quoted(value),
    )
