"""The skills that a drill's drops are evidence of, and how a tally counts them.

These names are stored, so they never change.
"""

import re
from collections.abc import Mapping

DIGITS, PRIMES, FACTORS, SQUARES, COMMON_DIVISORS, FRACTIONS = TOPICS = (
    "digits",
    "primes",
    "factors",
    "squares",
    "common divisors",
    "fractions",
)
"""The skills that are not about one divisor."""


def table(divisor: int) -> str:
    """Return the skill of seeing that a number divides by this one."""
    return f"table {divisor}"


def table_number(skill: str) -> int:
    """Return the number whose table a skill is, or 0 for any other skill."""
    found = re.fullmatch("table ([0-9]{1,4})", skill)
    return int(found[1]) if found else 0


def tally_key(skill: str, right: bool) -> str:
    """Return the entry of a tally that counts a skill's right drops, or its wrong ones."""
    return f"{'right' if right else 'wrong'}: {skill}"


def skills_in(tally: Mapping[str, int]) -> dict[str, tuple[int, int]]:
    """Return the right and the wrong drops of each skill in a tally."""
    skills = [key.partition(": ")[2] for key in tally if key.startswith(("right: ", "wrong: "))]
    return {
        skill: (
            max(0, tally.get(tally_key(skill, True), 0)),
            max(0, tally.get(tally_key(skill, False), 0)),
        )
        for skill in skills
    }
