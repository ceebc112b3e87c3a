"""What the stars and the coach's verdicts are worth, by simulated players. Every run is seeded."""

from concurrent.futures import ProcessPoolExecutor
from random import Random

from benchmarks._report import report
from factorcade.core.setup import FINALE
from factorcade.learn import course, journey
from factorcade.learn.mastery import SMALL_PRIMES, Verdict, mastery, with_verdict
from factorcade.learn.simulated_players import (
    WITHOUT_ARITHMETIC,
    aims_for_the_goal,
    blind_to,
    drops_right,
    play,
    practise,
    slips,
    stars_earned,
)
from factorcade.teach.custom_lesson import Plan, make_lesson

_ATTEMPTS, _PLAYERS, _FINALES, _PRACTICE_DROPS = 500, 500, 200, 60
_STRATEGIES = {**WITHOUT_ARITHMETIC, "perfect": drops_right, "nine in ten": slips(0.1)}
_TEACHERS = {
    f"multiples of 7 in {game}": make_lesson(Plan(game, "multiples of 7"))
    for game in ("pfactris", "divisor-war")
}
_LESSONS = {lesson.id: lesson.setup for lesson in journey.lessons()}


def _percent(outcomes):
    outcomes = list(outcomes)
    return 100 * sum(outcomes) / len(outcomes)


def _lesson_rates(name):
    """For each player, how often in a hundred they pass, and how often with three stars."""
    lesson = (_LESSONS | _TEACHERS)[name]
    stars = {who: stars_earned(lesson, each, _ATTEMPTS) for who, each in _STRATEGIES.items()}
    return {
        who: (_percent(n > 0 for n in earned), _percent(n == 3 for n in earned))
        for who, earned in stars.items()
    }


def _report_lessons(title, rates):
    print(f"{title}, {_ATTEMPTS} attempts at each; the worst one counts")
    for who in WITHOUT_ARITHMETIC:
        report(f"  {who}, passes", max(each[who][0] for each in rates), "%", 10)
        report(f"  {who}, three stars", max(each[who][1] for each in rates), "%", 1)
    report("  perfect, three stars", min(each["perfect"][1] for each in rates), "%", 100, True)
    report("  nine in ten, passes", min(each["nine in ten"][0] for each in rates), "%", 80, True)


def _blind_rate(prime):
    games = (practise(blind_to(prime), _PRACTICE_DROPS, seed) for seed in range(_PLAYERS))
    return _percent(mastery(each).weak_primes == [prime] for each in games)


def _slipping_rate():
    found = (mastery(practise(slips(0.1), _PRACTICE_DROPS, seed)) for seed in range(_PLAYERS))
    return _percent(
        not any(with_verdict(counts, Verdict.WEAK) for counts in each) for each in found
    )


def _finale_rates(finale_id):
    """How often a reader wins, and how often the luckiest of the players without arithmetic."""
    games = [course.new_attempt(course.find(finale_id).setup, seed) for seed in range(_FINALES)]

    def wins(strategy):
        return _percent(play(game, strategy, Random(game.seed)).result.won for game in games)

    return wins(aims_for_the_goal), max(map(wins, WITHOUT_ARITHMETIC.values()))


def run():
    with ProcessPoolExecutor() as pool:
        _report_lessons(f"{len(_LESSONS)} lessons", list(pool.map(_lesson_rates, _LESSONS)))
        _report_lessons("A teacher's multiples of 7", list(pool.map(_lesson_rates, _TEACHERS)))
        print(f"The coach, after {_PRACTICE_DROPS} drops of practice, {_PLAYERS} players each")
        for prime, rate in zip(SMALL_PRIMES, pool.map(_blind_rate, SMALL_PRIMES), strict=True):
            report(f"  blind to {prime}, weak in that prime and no other", rate, "%", 95, True)
        report("  slips one time in ten, weak in nothing", _slipping_rate(), "%", 90, True)
        print(f"Finales, {_FINALES} games each")
        finales = [finale.id for finale in course.entries(FINALE)]
        for name, rates in zip(finales, pool.map(_finale_rates, finales), strict=True):
            report(f"  {name}, won by a reader", rates[0], "%")
            report(f"  {name}, won without arithmetic", rates[1], "%", 10)
