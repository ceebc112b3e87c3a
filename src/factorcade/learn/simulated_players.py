"""Simulated players, which show what a lesson's stars are worth.

They play through a game's real rules. The tests and the benchmark use them; the app does not.
"""

from collections.abc import Callable, Sequence
from itertools import chain
from math import inf, prod
from random import Random
from typing import Any

from factorcade.core.arithmetic import prime_factors
from factorcade.core.clock import WallClock
from factorcade.core.drill import Stage
from factorcade.core.match import Match
from factorcade.core.setup import Setup
from factorcade.games.drills.advice import right_drop
from factorcade.games.drills.rules import NEXT, DrillRules, progress_of
from factorcade.games.falling.bots import make_drop, run_until_a_choice
from factorcade.games.falling.planner import Drop, DropPlanner
from factorcade.games.registry import GAMES
from factorcade.learn import course, practice
from factorcade.store.formats import Summary

_PRACTICE_MS = 300_000

Strategy = Callable[[Match[Any], Random], Drop[Any]]
"""Chooses a drop, in a match whose piece is falling."""


def play(setup: Setup, strategy: Strategy, chance: Random) -> Match[Any]:
    """Play a game to its end."""
    match = GAMES[setup.game].start(setup)
    planner = _planner(match)
    for _ in run_until_a_choice(match, planner):
        pass
    while not match.result.over:
        if setup.drill and progress_of(match.state).stage is not Stage.ASKING:
            match.act(NEXT)
        elif not planner.falling(match.state):
            match.act(planner.release_actions[0])
        else:
            list(make_drop(match, planner, strategy(match, chance).actions))
        list(run_until_a_choice(match, planner))
    return match


def _planner(match: Match[Any]) -> DropPlanner[Any]:
    planner = GAMES[match.setup.game].planner
    assert planner
    return planner


def _drops(match: Match[Any]) -> list[Drop[Any]]:
    return list(chain.from_iterable(_planner(match).drops(match.state)))


def _best(
    drops: Sequence[Drop[Any]], value: Callable[[Drop[Any]], Any], chance: Random
) -> Drop[Any]:
    """Return the drop with the highest value, and of equal ones any."""
    return max(chance.sample(drops, len(drops)), key=value)


def _height(drop: Drop[Any]) -> int:
    return sum(y for _, y in drop.spots)


def never_steers(match: Match[Any], _: Random) -> Drop[Any]:
    """Let every piece fall where it appears."""
    return _planner(match).current_drop(match.state)


def drops_at_random(match: Match[Any], chance: Random) -> Drop[Any]:
    """Take any drop."""
    return chance.choice(_drops(match))


def takes_lowest_place(match: Match[Any], chance: Random) -> Drop[Any]:
    """Keep the pile low."""
    return _best(_drops(match), lambda drop: -_height(drop), chance)


def takes_highest_place(match: Match[Any], chance: Random) -> Drop[Any]:
    """Build on the highest part of the pile."""
    return _best(_drops(match), _height, chance)


def keeps_to_column(column: int) -> Strategy:
    """Return a player who always drops as near as possible to one column."""

    def choose(match: Match[Any], _: Random) -> Drop[Any]:
        return min(_drops(match), key=lambda drop: abs(min(x for x, _ in drop.spots) - column))

    return choose


def matches_equal_numbers(match: Match[Any], chance: Random) -> Drop[Any]:
    """Put a number against its twin if there is one, and otherwise anywhere."""

    def twins(drop: Drop[Any]) -> int:
        return sum(touch.numbers[0] == touch.numbers[1] for touch in drop.touches)

    return _best(_drops(match), twins, chance)


WITHOUT_ARITHMETIC: dict[str, Strategy] = {
    "never steering": never_steers,
    "random": drops_at_random,
    "lowest place": takes_lowest_place,
    "highest place": takes_highest_place,
    "first column": keeps_to_column(0),
    "fourth column": keeps_to_column(3),
    "equal numbers": matches_equal_numbers,
}


def _rules(match: Match[Any]) -> DrillRules[Any]:
    assert isinstance(match.rules, DrillRules)
    return match.rules


def drops_right(match: Match[Any], _: Random) -> Drop[Any]:
    """Always make the right drop of a drill."""
    return right_drop(_rules(match), _planner(match), match.state)


def drops_wrong(match: Match[Any], chance: Random) -> Drop[Any]:
    """Make any wrong drop of a drill."""
    drops, land = _drops(match), _planner(match).land
    chance.shuffle(drops)
    return next(drop for drop in drops if not _rules(match).is_right(land(drop.state)))


def slips(share: float) -> Strategy:
    """Return a player who knows everything, and makes a share of all drops wrong anyway."""
    return lambda match, chance: (drops_wrong if chance.random() < share else drops_right)(
        match, chance
    )


def blind_to(prime: int) -> Strategy:
    """Return a player who sees every factor of a drill's numbers but one prime.

    Where the answer turns on that prime, they guess among the numbers that the rest allows.
    """

    def choose(match: Match[Any], chance: Random) -> Drop[Any]:
        question = _rules(match).question(match.state)
        if all(divisor % prime for divisor in question.divisors):
            return drops_right(match, chance)
        seen = prod(each for each in prime_factors(question.divisors[0]) if each != prime)
        likely = [
            x for x, column in enumerate(question.columns) if column and not column[-1] % seen
        ]
        is_lucky = chance.choice(likely or [question.answer]) == question.answer
        return (drops_right if is_lucky else drops_wrong)(match, chance)

    return choose


def takes_any_multiple(match: Match[Any], chance: Random) -> Drop[Any]:
    """See what cancels, and take any such drop, without asking what is left."""
    return _best(_drops(match), lambda drop: bool(drop.touches), chance)


def takes_smallest_multiple(match: Match[Any], chance: Random) -> Drop[Any]:
    """Like `takes_any_multiple`, but prefer the smallest number."""

    def smallness(drop: Drop[Any]) -> float:
        return -min((touch.numbers[1] for touch in drop.touches), default=inf)

    return _best(_drops(match), smallness, chance)


def aims_for_the_goal(match: Match[Any], chance: Random) -> Drop[Any]:
    """In a real game, cancel by the goal's divisor, and otherwise cover no number that has it."""
    setup = match.setup
    wanted = setup.goal.divisor if setup.goal else 0
    board = GAMES[setup.game].report(match.state)["board"]
    assert isinstance(board, list)
    numbers = {
        (x, y): int(digits)
        for y, row in enumerate(reversed(board))
        for x, word in enumerate(row.split())
        if (digits := "".join(filter(str.isdigit, word)))
    }

    def value(drop: Drop[Any]) -> tuple[int, int, int]:
        pile = numbers | dict(zip(drop.spots, drop.numbers, strict=True))
        tops = [pile[x, y] for x, y in pile if (x, y + 1) not in pile]
        in_reach = sum(number % wanted == 0 for number in tops) if wanted else len(set(tops))
        counted = sum(setup.counts_divisor(touch.divisor) for touch in drop.touches)
        return counted, in_reach, -_height(drop)

    return _best(_drops(match), value, chance)


def stars_earned(lesson: Setup, strategy: Strategy, attempts: int) -> list[int]:
    """Return the stars of each of some attempts at a lesson's proof, with the seeds from 0 on."""
    assert lesson.assignment
    proofs = [course.only_the_proof(lesson)._replace(seed=seed) for seed in range(attempts)]
    results = [play(proof, strategy, Random(proof.seed)).result for proof in proofs]
    return [lesson.assignment.stars_for(result.tally, result.won) for result in results]


def practise(strategy: Strategy, drops: int, seed: int) -> list[Summary]:
    """Return the games of a new player who does the coach's practice for a number of drops."""
    games: list[Summary] = []
    clock, chance = WallClock(utc_offset_minutes=0), Random(seed)
    while drops >= practice.DROPS:
        clock.now_ms += _PRACTICE_MS
        setup = practice.practice_setup(practice.plan_practice(games, clock))
        match = play(course.new_attempt(setup, chance.getrandbits(32)), strategy, chance)
        games.append(Summary("", setup.game, clock.now_ms, 0, match.result, {}, setup.assignment))
        drops -= match.result.pieces
    return games
