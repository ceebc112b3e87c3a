"""The lessons and the finales that are played in Pfactris. `learn.journey` puts them in order."""

from factorcade.core.drill import Exercise
from factorcade.core.messages import Message
from factorcade.core.setup import Goal, Setup
from factorcade.games.course import LessonPlan
from factorcade.games.drills import glossary
from factorcade.games.drills.common_divisors import COMMON, COPRIME, FRACTION, GREATEST
from factorcade.games.drills.squares import ROOT, SQUARE
from factorcade.games.drills.tables import DIGITS, DIVISOR, MULTIPLE, SHARED, UNMASK
from factorcade.games.pfactris import towers
from factorcade.games.pfactris.drills import GAME_ID
from factorcade.games.pfactris.rules.board import COMMON as COMMON_DIVISORS
from factorcade.games.pfactris.rules.board import EXACT

LESSONS = {
    "lesson-28": LessonPlan(
        Message("Halves"),
        (Exercise(MULTIPLE, 2, 40),),
        (
            glossary.DIVIDES,
            Message("To divide by 2 is to halve. Half of 14 is 7, because 7 + 7 = 14."),
            glossary.FACTOR,
        ),
    ),
    "lesson-29": LessonPlan(
        Message("Big halves"),
        (Exercise(MULTIPLE, 2, 100),),
        (
            glossary.EVEN,
            Message("Only the end of a number counts. 74 is even, and 47 is odd."),
        ),
    ),
    "lesson-30": LessonPlan(
        Message("Twos in hiding"),
        (Exercise(SHARED, 2, 60),),
        (
            Message("Every even number hides a 2. 10 = 5 × 2, and 14 = 7 × 2."),
            Message("When 10 and 14 meet, their twos leave together, and both are halved."),
        ),
    ),
    "lesson-31": LessonPlan(
        Message("Half of a half"),
        (Exercise(MULTIPLE, 4, 48),),
        (
            Message("4 = 2 × 2. So to divide by 4, halve twice: 20 ÷ 2 = 10, and 10 ÷ 2 = 5."),
            Message("Even is not enough! 14 ÷ 2 = 7, and half of 7 is not a whole number."),
        ),
    ),
    "lesson-32": LessonPlan(
        Message("Tens"),
        (Exercise(MULTIPLE, 10, 120),),
        (
            Message("Count in tens: 10, 20, 30, 40. Every one ends in 0."),
            glossary.FACTOR,
        ),
    ),
    "lesson-33": LessonPlan(
        Message("Meet 5"),
        (Exercise(MULTIPLE, 5, 60),),
        (
            Message("Count in fives: 5, 10, 15, 20. Every one ends in 5 or 0."),
            Message("A 5 at the front is no help: 52 is 10 fives and 2 left over."),
        ),
    ),
    "lesson-35": LessonPlan(
        Message("Fives in hiding"),
        (Exercise(SHARED, 5, 60),),
        (
            Message("15 = 3 × 5, and 20 = 4 × 5. Both hide a 5, so both divide by 5."),
            Message("Two numbers can share other factors too. Here only the 5 counts."),
        ),
    ),
    "lesson-36": LessonPlan(
        Message("Meet 3"),
        (Exercise(MULTIPLE, 3, 36),),
        (
            Message("Count in threes: 3, 6, 9, 12, 15."),
            Message("A 3 at the end is no help: 23 is 7 threes and 2 left over."),
            glossary.FACTOR,
        ),
    ),
    "lesson-38": LessonPlan(
        Message("Sixes"),
        (Exercise(MULTIPLE, 6, 72),),
        (
            Message("6 = 2 × 3. So a number divides by 6 only if it divides by 2 and by 3."),
            Message("21 has a 3 but no 2. 16 has a 2 but no 3. 18 has both: 3 × 6 = 18."),
        ),
    ),
    "lesson-39": LessonPlan(
        Message("Nines"),
        (Exercise(MULTIPLE, 9, 108),),
        (
            Message("9 = 3 × 3. One 3 is not enough: 24 is 2 nines and 6 left over."),
            Message("To add 9, add 10 and take 1 away: 9, 18, 27, 36."),
        ),
    ),
    "lesson-40": LessonPlan(
        Message("Factor pairs"),
        (Exercise(towers.FACTOR_PAIR),),
        (
            Message("A tile goes on dividing for as long as it can. That is a chain."),
            Message("4 × 6 = 24. So a 24 falls right through a 4 and a 6, and all three vanish."),
        ),
    ),
    "lesson-41": LessonPlan(
        Message("Meet 7"),
        (Exercise(MULTIPLE, 7, 70),),
        (
            Message("Count in sevens: 7, 14, 21, 28, 35."),
            Message("A 7 at the end is no help: 27 is 3 sevens and 6 left over."),
            glossary.FACTOR,
        ),
    ),
    "lesson-43": LessonPlan(
        Message("Sevens in hiding"),
        (Exercise(SHARED, 7, 84),),
        (
            Message("21 = 3 × 7, and 35 = 5 × 7. When they meet, their sevens leave together."),
            Message("Start from one that you know. 10 × 7 = 70, so 70 + 7 = 77 is the next."),
        ),
    ),
    "lesson-44": LessonPlan(
        Message("Eights"),
        (Exercise(MULTIPLE, 8, 96),),
        (
            Message("8 = 2 × 2 × 2. So to divide by 8, halve three times: 40, 20, 10, 5."),
            Message("28 can be halved only twice: 28, 14, 7. It does not divide by 8."),
        ),
    ),
    "lesson-45": LessonPlan(
        Message("Meet 11"),
        (Exercise(MULTIPLE, 11, 132),),
        (
            Message("Count in elevens: 11, 22, 33, 44. After 99 come 110, 121 and 132."),
            glossary.FACTOR,
        ),
    ),
    "lesson-46": LessonPlan(
        Message("Twelves"),
        (Exercise(MULTIPLE, 12, 144),),
        (
            Message("12 = 3 × 4. So a number divides by 12 only if it divides by 3 and by 4."),
            Message("30 divides by 6, but that is not enough: 30 is 2 twelves and 6 left over."),
        ),
    ),
    "lesson-47": LessonPlan(
        Message("Which table?"),
        (Exercise(DIVISOR, largest=100),),
        (
            glossary.DIVISOR,
            Message("Now the big number falls. Ask which times table it is in."),
        ),
    ),
    "lesson-48": LessonPlan(
        Message("Empty the board"),
        (Exercise(towers.EMPTYING),),
        (
            Message("7 × 8 = 56. So a 56 falls right through a 7 and an 8."),
            Message("Each tile takes one tower away. After five, the board is empty."),
        ),
        drops=10,
    ),
    "lesson-49": LessonPlan(
        Message("The last digit"),
        (Exercise(DIGITS, 2, 999), Exercise(DIGITS, 5, 999), Exercise(DIGITS, 10, 999)),
        (
            glossary.DIGIT,
            glossary.EVEN,
            Message("For 2, 5 and 10 only the last digit counts, however big the number is."),
            glossary.FACTOR,
        ),
    ),
    "lesson-50": LessonPlan(
        Message("Add the digits"),
        (Exercise(DIGITS, 3, 500),),
        (
            Message("Does 411 divide by 3? Add its digits: 4 + 1 + 1 = 6."),
            Message("6 divides by 3, and so 411 does too: 137 × 3 = 411."),
        ),
    ),
    "lesson-52": LessonPlan(
        Message("The last two"),
        (Exercise(DIGITS, 4, 600),),
        (
            Message("25 × 4 = 100. So whole hundreds always divide by 4."),
            Message("Only the last two digits are left to test. 316 ends in 16, and 4 × 4 = 16."),
        ),
    ),
    "lesson-53": LessonPlan(
        Message("Two tests in one"),
        (Exercise(DIGITS, 6, 400),),
        (
            Message("6 = 2 × 3. So test for 2, and then for 3."),
            Message("132 is even, and 1 + 3 + 2 = 6. It passes both tests: 22 × 6 = 132."),
        ),
    ),
    "lesson-54": LessonPlan(
        Message("Meet 13"),
        (Exercise(MULTIPLE, 13, 130),),
        (
            Message("13 has no easy test. Count in thirteens: 13, 26, 39, 52, 65."),
            Message("Or add two that you know: 65 + 26 = 91, so 91 divides by 13."),
        ),
    ),
    "lesson-55": LessonPlan(
        Message("A row of primes"),
        (Exercise(towers.PRIME_ROW),),
        (
            glossary.FACTOR,
            glossary.PRIME,
            Message("A tile may go into several numbers. Look at what would be left of each."),
            Message("Leave a prime in every place, and the whole row vanishes."),
        ),
        drops=10,
    ),
    "lesson-57": LessonPlan(
        Message("In disguise"),
        (Exercise(UNMASK, largest=143),),
        (
            Message("57 and 91 look like primes. But 3 × 19 = 57, and 7 × 13 = 91."),
            Message("Try the small numbers one by one, until one goes in."),
        ),
    ),
    "lesson-58": LessonPlan(
        Message("Bigger primes"),
        (Exercise(towers.HARD_PRIME_ROW),),
        (
            Message("The primes never end. After 11 and 13 come 17, 19, 23, 29 and 31."),
            Message("Look at what is left. 68 ÷ 2 = 34 is not a prime, but 68 ÷ 4 = 17 is one."),
        ),
        drops=10,
    ),
    "lesson-59": LessonPlan(
        Message("Prime factors"),
        (Exercise(towers.TOWER),),
        (
            glossary.FACTOR,
            glossary.PRIME,
            Message("A bigger number that is not a prime is built from primes: its prime factors."),
        ),
    ),
    "lesson-60": LessonPlan(
        Message("Tall towers"),
        (Exercise(towers.TALL_TOWER),),
        (
            Message("Take out one prime at a time. 42 = 2 × 21, and 21 = 3 × 7."),
            Message("So 42 = 2 × 3 × 7. No other primes will do, but their order does not matter."),
        ),
    ),
    "lesson-61": LessonPlan(
        Message("Squares"),
        (Exercise(SQUARE, largest=12),),
        (
            glossary.SQUARE,
            Message("A square is not a double. 7 + 7 = 14, but 7 × 7 = 49."),
        ),
    ),
    "lesson-62": LessonPlan(
        Message("Squares apart"),
        (Exercise(ROOT, largest=13),),
        (
            Message("Now the square falls. For a 36, look for the 6, because 6 × 6 = 36."),
            Message("It is not the half: 18 × 18 = 324."),
        ),
    ),
    "lesson-63": LessonPlan(
        Message("Something in common"),
        (Exercise(COMMON, largest=65),),
        (glossary.FACTOR, glossary.DIVISOR, glossary.COMMON_DIVISOR),
    ),
    "lesson-64": LessonPlan(
        Message("The greatest"),
        (Exercise(GREATEST, largest=72),),
        (
            Message(
                "12 and 18 share 2, 3 and 6. The biggest, 6, is their greatest common divisor."
            ),
            Message("Here every number shares something. Find the one that shares the most."),
        ),
    ),
    "lesson-65": LessonPlan(
        Message("Nothing in common"),
        (Exercise(COPRIME, largest=65),),
        (
            glossary.CANCEL,
            Message("14 = 2 × 7, and 15 = 3 × 5. They share nothing, so they do not cancel."),
        ),
    ),
    "lesson-66": LessonPlan(
        Message("Simple fractions"),
        (Exercise(FRACTION, largest=4),),
        (
            glossary.FRACTION,
            Message("Read a tile on another as a fraction. A 4 on a 6 is 4/6."),
            Message("Both divide by 2, so 4/6 = 2/3. It is the same part, in smaller numbers."),
        ),
    ),
    "lesson-67": LessonPlan(
        Message("Cancel fractions"),
        (Exercise(FRACTION, largest=8),),
        (
            Message("Top and bottom must be multiplied by the same number. 3/5 = 12/20."),
            Message(
                "Adding does not work. Add 9 to both, and you get 12/14. That is 6/7, not 3/5."
            ),
        ),
    ),
}


def _finale(goal: Goal, board: str, tiles: str, division: str = EXACT) -> Setup:
    """Return a game that deals each of some tiles once. Every attempt shuffles them."""
    sequence = tuple(map(int, tiles.split()))
    return Setup(
        GAME_ID,
        options={"height": 9, "division": division},
        board=(board,),
        sequence=sequence,
        pieces=len(sequence),
        goal=goal,
    )


FINALES = {
    "finale-1": _finale(Goal("cancels", 10, 2), "9 16 15 32 21 24 25", "2 " * 12 + "3 5 7 " * 2),
    "finale-2": _finale(
        Goal("cancels", 10, 5), "125 52 25 50 54 100 75", "5 " * 12 + "7 11 13 17 19 23 29 31"
    ),
    "finale-3": _finale(Goal("cancels", 10, 3), "27 23 36 32 81 13 45", "3 " * 12 + "2 2 4 5 5 8"),
    "finale-5": _finale(
        Goal("cancels", 17),
        "33 24 121 55 36 77 132",
        "11 11 11 11 11 2 2 3 3 4 5 6 7 12 12 22 44 66 88 99",
    ),
    "finale-6": _finale(
        Goal("cancels", 16),
        "104 135 39 225 65 144 91",
        "13 13 13 13 2 2 2 3 3 3 4 4 5 5 5 6 7 9 9 26",
    ),
    "finale-8": _finale(
        Goal("cancels", 16),
        "4 9 25 49 121 36 64",
        "2 2 3 3 5 5 7 7 11 11 6 6 8 8 9 9 10 10 81 100",
    ),
    "finale-9": _finale(
        Goal("cancels", 17),
        "33 20 21 55 32 77 25",
        "4 6 9 10 14 15 22 26 35 39 49 65 8 27 25 121 2 3 5 7",
        COMMON_DIVISORS,
    ),
}
