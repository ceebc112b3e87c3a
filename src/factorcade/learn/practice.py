"""Practice that deals more of a player's weak factors."""

from collections.abc import Sequence

from factorcade.core.setup import PRACTICE, Assignment, Goal, Setup
from factorcade.games.divisor_war.rules.levels import RANGES, range_for
from factorcade.i18n import format_list
from factorcade.learn import words

_MOST_FACTORS = 3
_USUAL = range(2, 21)


def practice(game: str, weak: Sequence[int], seed: int) -> Setup:
    """About half of the numbers dealt are multiples of the weak factors."""
    largest = max(RANGES)
    primes = [prime for prime in weak if prime <= largest][:_MOST_FACTORS]
    multiples = [prime * n for prime in primes for n in range(1, 7) if prime * n <= largest]
    numbers = (*_USUAL, *multiples * (len(_USUAL) // max(1, len(multiples))))
    text = words.PRACTISING.format(factors=format_list(primes)) if primes else words.NOTHING_WEAK
    setup = Setup(
        game, seed, numbers=numbers, assignment=Assignment(PRACTICE, "", words.PRACTICE, text)
    )
    if game == "divisor-war":
        return setup._replace(options={"max": range_for(numbers)}, goal=Goal("broken", 12))
    return setup._replace(pieces=40)
