"""The lessons and the finales played in Divisor War. `learn.journey` puts them in order."""

from factorcade.core.drill import Exercise
from factorcade.core.messages import Message
from factorcade.core.setup import Goal, Setup
from factorcade.games.course import LessonPlan
from factorcade.games.divisor_war.drills import GAME_ID, IMPOSTOR, SHIFT
from factorcade.games.drills import glossary
from factorcade.games.drills.tables import DIGITS, MULTIPLE

LESSONS = {
    "lesson-34": LessonPlan(
        Message("Fives in pieces"),
        (Exercise(MULTIPLE, 5, 100),),
        (
            Message("Now the 5 is one cell of a piece. Move and turn it, so that the 5 lands."),
            Message("5 ÷ 5 = 1. A 1 vanishes, and its piece breaks."),
        ),
    ),
    "lesson-37": LessonPlan(
        Message("Threes in pieces"),
        (Exercise(SHIFT, 3, 45),),
        (
            Message("A shift moves the numbers along the piece. Shift until the 3 is at the end."),
            Message("Past 30, go on in threes: 30 + 12 = 42, so 42 divides by 3."),
        ),
    ),
    "lesson-42": LessonPlan(
        Message("Sevens in pieces"),
        (Exercise(SHIFT, 7, 84),),
        (
            Message("The table goes on: 42, 49, 56, 63, 70, 77, 84."),
            Message("Find the number first. Then turn, and shift the 7 down to it."),
        ),
    ),
    "lesson-51": LessonPlan(
        Message("Big nines"),
        (Exercise(DIGITS, 9, 600),),
        (
            Message("Adding the digits works for 9 too. For 477: 4 + 7 + 7 = 18."),
            Message("18 divides by 9, and so 477 does too: 53 × 9 = 477."),
        ),
    ),
    "lesson-56": LessonPlan(
        Message("Prime or not?"),
        (Exercise(IMPOSTOR, largest=100),),
        (
            glossary.DIVISOR,
            Message("Up to 100, four tests are enough. Try 2, 3, 5 and 7 on a number above 7."),
            Message("If none is a divisor, it is a prime. 51 only looks like one: 3 × 17 = 51."),
        ),
    ),
}


def _finale(goal: Goal, board: str, numbers: str) -> Setup:
    """Return a game that deals each of some numbers once. Every attempt shuffles them."""
    sequence = tuple(map(int, numbers.split()))
    return Setup(
        GAME_ID,
        options={"width": 8, "height": 16, "max": 100},
        board=(board,),
        sequence=sequence,
        pieces=len(sequence) // 4,
        goal=goal,
    )


FINALES = {
    "finale-4": _finale(
        Goal("cancels", 6, 7),
        "27a 14a 37a 35a 26b 21b 17b 49b",
        "7 7 14 21 28 35 42 49 56 63 70 77 "
        "2 3 4 5 6 9 10 11 12 13 15 17 19 22 23 25 27 29 31 37 41 43 47 48 50 57 64 67",
    ),
    "finale-7": _finale(
        Goal("cancels", 5),
        "53a 51a 59a 91a 61b 57b 67b 87b",
        "3 3 3 7 7 7 11 13 17 19 23 29 31 39 49 69 77 93 119 133 "
        "37 41 43 47 71 73 79 83 89 97 101 103 107 109 113 127 131 137 139 149",
    ),
}
