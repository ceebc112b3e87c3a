"""What the stars and the coach's verdicts are worth. The benchmark `course` runs many more."""

from random import Random

import pytest

from factorcade.core.setup import FINALE
from factorcade.learn import course, journey
from factorcade.learn.mastery import SMALL_PRIMES, Verdict, mastery, with_verdict
from factorcade.learn.simulated_players import (
    WITHOUT_ARITHMETIC,
    aims_for_the_goal,
    blind_to,
    drops_right,
    never_steers,
    play,
    practise,
    slips,
    stars_earned,
    takes_any_multiple,
    takes_smallest_multiple,
)
from factorcade.teach.custom_lesson import Plan, make_lesson

LESSONS = {lesson.id: lesson.setup for lesson in journey.lessons()} | {
    f"multiples of 7 in {plan.game}{', exact' * plan.exact}": make_lesson(plan)
    for plan in (
        Plan("pfactris", "multiples of 7"),
        Plan("pfactris", "multiples of 7", exact=True, drops=6),
        Plan("divisor-war", "multiples of 7"),
    )
}
each_lesson = pytest.mark.parametrize("lesson", LESSONS.values(), ids=list(LESSONS))


@each_lesson
def test_without_arithmetic_hardly_anyone_passes_and_nobody_earns_three_stars(lesson):
    for name, strategy in WITHOUT_ARITHMETIC.items():
        stars = stars_earned(lesson, strategy, 20 if lesson.game == "pfactris" else 10)
        assert sum(map(bool, stars)) <= len(stars) / 10, name
        assert 3 not in stars, name


@pytest.mark.parametrize(
    "lesson_id", ["lesson-55", "lesson-58", "lesson-61", "lesson-64", "lesson-67"]
)
@pytest.mark.parametrize("strategy", [takes_any_multiple, takes_smallest_multiple])
def test_knowing_the_tables_is_not_enough_for_primes_squares_divisors_or_fractions(
    lesson_id, strategy
):
    assert sum(map(bool, stars_earned(LESSONS[lesson_id], strategy, 50))) <= 5


@each_lesson
def test_a_perfect_player_always_earns_three_stars(lesson):
    assert stars_earned(lesson, drops_right, 8) == [3] * 8


@each_lesson
def test_a_player_who_is_right_nine_times_in_ten_mostly_passes(lesson):
    stars = stars_earned(lesson, slips(0.1), 30 if lesson.game == "pfactris" else 15)
    assert sum(map(bool, stars)) >= 0.8 * len(stars)


@pytest.mark.parametrize("chapter", journey.CHAPTERS, ids=lambda chapter: chapter.test_id)
def test_only_arithmetic_tests_out_of_a_chapter(chapter):
    def wins(strategy):
        attempts = [chapter.test._replace(seed=seed) for seed in range(10)]
        return sum(play(test, strategy, Random(test.seed)).result.won for test in attempts)

    assert wins(drops_right) == 10
    assert not any(map(wins, WITHOUT_ARITHMETIC.values()))


@pytest.mark.parametrize("finale", course.entries(FINALE), ids=lambda finale: finale.id)
def test_a_finale_is_won_by_reading_the_numbers(finale):
    def wins(strategy, attempts):
        games = [course.new_attempt(finale.setup, seed) for seed in range(attempts)]
        return sum(play(game, strategy, Random(game.seed)).result.won for game in games)

    assert wins(aims_for_the_goal, 5) >= 4
    assert sum(wins(strategy, 3) for strategy in WITHOUT_ARITHMETIC.values()) <= 2


@pytest.mark.parametrize("prime", SMALL_PRIMES)
def test_a_player_blind_to_a_prime_is_weak_in_it_and_in_no_other_within_60_drops(prime):
    verdicts = [mastery(practise(blind_to(prime), 60, seed)).weak_primes for seed in range(20)]
    assert verdicts.count([prime]) >= 19


def is_weak_in_anything(games):
    found = mastery(games)
    return any(with_verdict(counts, Verdict.WEAK) for counts in found)


def test_a_player_who_slips_evenly_is_weak_in_nothing():
    assert sum(is_weak_in_anything(practise(slips(0.1), 60, seed)) for seed in range(40)) <= 4


def test_a_player_who_never_steers_is_never_called_secure():
    for seed in range(10):
        found = mastery(practise(never_steers, 60, seed))
        assert with_verdict(found.primes, Verdict.WEAK)
        assert not with_verdict(found.primes, Verdict.SECURE)
