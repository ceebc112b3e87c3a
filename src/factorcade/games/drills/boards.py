"""The boards of one drill, generated from its exercises and its seed."""

from factorcade.core.drill import PARTS, TRY, WATCH, Drill, DrillProgress, Exercise
from factorcade.core.errors import BadInput, newer_version, quoted
from factorcade.core.rng import Dice, draw
from factorcade.core.setup import Setup
from factorcade.games.drills.own_numbers import (
    LARGEST_NUMBER,
    MOST_NUMBERS,
    OWN,
    own_exercise,
)
from factorcade.games.drills.questions import COLUMNS, BoardRequest, DrillSupport, Question, Wording

VERSION = 1
MOST_DROPS = MOST_EXERCISES = 40
_DROPS_TO_LEARN_FROM = {WATCH: 2, TRY: 4}
_TRIES_FOR_A_PLAIN_BOARD, _MOST_TRIES = 12, 60


class Boards:
    """Generates each board when it is first asked for. Every part has a series of its own."""

    def __init__(self, support: DrillSupport, drill: Drill, seed: int) -> None:
        """Raises BadInput for a drill that cannot be generated."""
        _check(support, drill)
        self.drill = drill
        self._support = support
        self._seed = seed
        self._questions: dict[str, list[Question]] = {part: [] for part in drill.parts}
        self._generated = dict.fromkeys(drill.parts, 0)

    def drops_in(self, part: str) -> int:
        """Return how many drops end a part. A learner plays a board of several drops to its end."""
        if part not in _DROPS_TO_LEARN_FROM:
            return self.drill.drops
        whole_board = self._support.tasks[self.drill.exercises[0].task].drops if part == TRY else 0
        return max(_DROPS_TO_LEARN_FROM[part], whole_board)

    def takes_back(self, progress: DrillProgress) -> bool:
        """Return whether a wrong drop is taken back. If not, the answer is shown and play moves on.

        On a board of several drops it always is, as the next drop builds on this one.
        """
        task = self._support.tasks[self.question(progress.part, progress.board).exercise.task]
        return progress.part in _DROPS_TO_LEARN_FROM or task.drops > 1

    def question(self, part: str, nth: int) -> Question:
        """Return the n-th question of a part."""
        questions = self._questions[part]
        while len(questions) <= nth:
            questions += self._generate(part, self._generated[part])
            self._generated[part] += 1
        return questions[nth]

    def setup(self, part: str, nth: int) -> Setup:
        """Return the game in which that question is played."""
        dice = Dice(self._seed, PARTS.index(part), nth, 0)
        return self._support.lay_out(self.question(part, nth), dice)

    def wording(self, exercise: Exercise) -> Wording:
        """Return what is said of an exercise's boards."""
        return self._support.tasks[exercise.task].wording

    def _generate(self, part: str, nth: int) -> list[Question]:
        exercises, support = self.drill.exercises, self._support
        exercise = exercises[nth % len(exercises)]
        turn = sum(exercises[place % len(exercises)] == exercise for place in range(nth))
        dice = Dice(self._seed, PARTS.index(part), nth, 1)
        seed = draw(self._seed, PARTS.index(part), exercises.index(exercise))
        # The answer's column is settled before any board is turned down. Otherwise the edges,
        # which have fewer neighbours to go wrong with, would have more than their share.
        request = BoardRequest(exercise, dice, turn, seed, dice.shuffled(range(COLUMNS)))
        for tries in range(_MOST_TRIES):
            questions = list(support.tasks[exercise.task].generate(request))
            is_plain = tries >= _TRIES_FOR_A_PLAIN_BOARD or all(map(support.is_plain, questions))
            if is_plain and all(map(support.is_fair, questions)):
                break
        return questions


def _check(support: DrillSupport, drill: Drill) -> None:
    if drill.version > VERSION:
        raise newer_version("drill", drill.version, VERSION)
    in_order = [part for part in PARTS if part in drill.parts]
    if not drill.parts or list(drill.parts) != in_order or drill.parts[-1] in (WATCH, TRY):
        raise BadInput("the parts of this lesson make no sense")
    if not (1 <= drill.drops <= MOST_DROPS and 1 <= len(drill.exercises) <= MOST_EXERCISES):
        raise BadInput("a lesson has from 1 to {most} drops and exercises", most=MOST_DROPS)
    for exercise in drill.exercises:
        if exercise.task not in support.tasks:
            raise BadInput("this game has no task {task}", task=quoted(exercise.task))
        if not _suits_its_task(support, exercise):
            raise BadInput("the numbers do not suit the task {task}", task=quoted(exercise.task))


def _suits_its_task(support: DrillSupport, exercise: Exercise) -> bool:
    task, numbers = support.tasks[exercise.task], exercise.numbers
    if exercise.largest not in task.largest or exercise.divisor not in task.divisors:
        return False
    if exercise.task != OWN:
        return not (numbers or exercise.exact)
    return (
        1 <= len(numbers) <= MOST_NUMBERS
        and 2 <= min(numbers) <= max(numbers) <= LARGEST_NUMBER
        and (support.has_exact_division or not exercise.exact)
        and exercise == own_exercise(numbers, exercise.exact)
    )
