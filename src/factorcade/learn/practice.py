"""Practice: a short game that deals more of a player's weak factors."""

from collections.abc import Sequence

from factorcade.core.arithmetic import is_prime
from factorcade.core.setup import PRACTICE, Assignment, Setup
from factorcade.games.registry import GAMES
from factorcade.i18n import format_list, tr

_MOST_FACTORS = 3
_LARGEST_NUMBER = 100
_USUAL_NUMBERS = range(2, 21)


def practice_setup(game: str, weak: Sequence[int], seed: int) -> Setup:
    """Return a game in which about half the numbers dealt are multiples of the weak factors."""
    lessons = GAMES[game].lessons
    assert lessons
    primes = [prime for prime in weak if prime <= _LARGEST_NUMBER][:_MOST_FACTORS]
    multiples = [prime * n for prime in primes for n in range(1, 7) if prime * n <= _LARGEST_NUMBER]
    repeats = len(_USUAL_NUMBERS) // max(1, len(multiples))
    numbers = (*_USUAL_NUMBERS, *multiples * repeats)
    return lessons.make_practice(
        Setup(game, seed, numbers=numbers, assignment=Assignment(PRACTICE))
    )


def describe_practice(setup: Setup) -> str:
    """Tell which factors a practice deals more of. They are the primes among its extra numbers."""
    factors = dict.fromkeys(filter(is_prime, setup.numbers[len(_USUAL_NUMBERS) :]))
    if not factors:
        return tr(
            "No factor is weak so far, so you get all the numbers up to {max}.",
            max=_USUAL_NUMBERS[-1],
        )
    return tr("You get more numbers that divide by {factors}.", factors=format_list(factors))
