"""Wrong numbers that tempt for a reason."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import cycle, islice
from math import gcd

from factorcade.core.arithmetic import is_prime
from factorcade.core.rng import Dice
from factorcade.games.drills.questions import COLUMNS

DECOYS = COLUMNS - 1
_MOST_PICKS = 12


def choose_decoys(kinds: Sequence[Sequence[int]], dice: Dice, count: int = DECOYS) -> list[int]:
    """Take a number of each kind in turn. The last kind must have enough by itself.

    A game may show which numbers are prime, and then a prime tempts nobody for long. So there is
    only one among the decoys, as long as there are other numbers to take.
    """
    chosen: list[int] = []
    for kind in islice(cycle(kinds), _MOST_PICKS):
        has_prime = any(map(is_prime, chosen))
        numbers = [
            number
            for number in dice.sample(kind, 8)
            if number not in chosen and not (has_prime and is_prime(number))
        ]
        chosen += numbers[:1]
        if len(chosen) == count:
            return chosen
    return chosen + dice.sample([n for n in kinds[-1] if n not in chosen], count - len(chosen))


@lru_cache(maxsize=32)
def lookalikes(divisor: int, numbers: range) -> list[list[int]]:
    """Return the numbers that do not divide by a divisor, by why they seem to.

    Some share a part of it, as 14 does with 4. Some have its digit, as 27 and 37 have the 7. Some
    are next to a multiple. The last kind has them all.
    """
    wrong = [number for number in numbers if number % divisor]
    digit = str(divisor)[-1]
    most_shared = max(gcd(number, divisor) for number in wrong)
    sharing = [number for number in wrong if gcd(number, divisor) == most_shared > 1]
    ending = [number for number in wrong if str(number).endswith(digit)]
    # For 2, 5 and 10 the last digit decides, so a decoy has such a digit in another place.
    right_endings = set("2468" if divisor == 2 else digit)
    with_digit = ending or [number for number in wrong if right_endings & set(str(number))]
    near = [number for number in wrong if number % divisor in (1, divisor - 1)]
    partly = [number for number in wrong if gcd(number, divisor) > 1]
    return [kind for kind in (sharing, with_digit, partly, near, wrong) if kind]


def decoys_around(
    target: int, candidates: Iterable[int], dice: Dice, allowed: Callable[[int], bool] = bool
) -> list[int]:
    """Choose decoys so that the target is as often the smallest or the largest as any other."""
    numbers = sorted({n for n in candidates if n > 1 and n != target and allowed(n)})
    lower = dice.shuffled([number for number in numbers if number < target])
    higher = dice.shuffled([number for number in numbers if number > target])
    below = max(dice.below(DECOYS + 1), DECOYS - len(higher))
    return [*lower[:below], *higher][:DECOYS]
