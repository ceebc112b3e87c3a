"""What the coach makes of drills, and what it chooses to practise."""

from datetime import timedelta

from factorcade.core.clock import WallClock
from factorcade.core.rules import Result
from factorcade.core.setup import LESSON, Assignment
from factorcade.learn.mastery import SMALL_PRIMES, Verdict, mastery
from factorcade.learn.mastery_text import describe_mastery
from factorcade.learn.practice import due_dates, plan_practice
from factorcade.store.formats import Summary

DAY_MS = 86_400_000


def drilled(day, skill, right, wrong=0, lesson="own-100"):
    result = Result(
        0, "drill", True, True, False, {f"right: {skill}": right, f"wrong: {skill}": wrong}
    )
    return Summary("", "pfactris", day * DAY_MS, 0, result, {}, Assignment(LESSON, lesson))


def on_day(day):
    clock = WallClock(utc_offset_minutes=0)
    clock.now_ms = day * DAY_MS
    return clock


def planned(games, day):
    return [skill for skill, _ in plan_practice(games, on_day(day))]


def says(*games):
    return describe_mastery(mastery(games), mastery(games).weak_primes)


KNOWS_THE_PRIMES = [drilled(0, f"table {prime}", 10) for prime in SMALL_PRIMES]


def test_the_coach_says_no_more_than_it_has_seen():
    assert says() == says(drilled(0, "table 7", 0, 5)) == "Not seen enough yet."
    assert (
        says(drilled(0, "table 7", 6)) == "Not weak in 7. Not seen enough yet: 2, 3, 5, 11 and 13."
    )
    assert says(drilled(0, "table 7", 2, 4)) == "Weak in 7."
    assert says(drilled(0, "table 8", 2, 4)) == "Weak times tables: 8."
    assert says(*KNOWS_THE_PRIMES) == "No weak factor."


def test_a_weak_times_table_does_not_blame_its_primes():
    found = mastery([drilled(0, "table 6", 1, 9), drilled(0, "table 2", 9, 1)])
    assert [found.tables[n].verdict for n in (6, 2, 3)] == [
        Verdict.WEAK,
        Verdict.SECURE,
        Verdict.UNSEEN,
    ]
    assert list(found.primes) == [2]


def test_practice_takes_the_weakest_skill_first_and_twice():
    games = [*KNOWS_THE_PRIMES, drilled(0, "table 8", 1, 9), drilled(0, "table 9", 4, 6)]
    assert planned(games, 0)[:3] == ["table 8", "table 9", "table 8"]


def test_a_weakness_from_free_play_is_practised_too():
    result = Result(0, "", True, False, False, {})
    games = [*KNOWS_THE_PRIMES, Summary("", "pfactris", 9, 0, result, {11: (1, 30)})]
    assert planned(games, 0)[0] == "table 11"


def test_a_skill_that_goes_well_comes_back_at_growing_intervals_until_it_goes_badly():
    games, day, waits = [], 0, []
    for right in (8, 8, 8, 8, 8, 8, 8, 2, 8, 8):
        games.append(drilled(day, "table 7", right, 8 - right))
        waits.append((due_dates(games, on_day(day))["table 7"] - on_day(day).today).days)
        day += waits[-1]
    assert waits == [1, 2, 4, 8, 16, 32, 32, 1, 1, 2]


def test_playing_more_on_one_day_does_not_put_a_skill_off():
    games = [drilled(0, "table 7", 8)] * 5
    assert due_dates(games, on_day(0)) == {"table 7": on_day(0).today + timedelta(1)}


def test_an_old_skill_comes_back_when_it_is_due_even_beside_weak_ones():
    weak = [drilled(9, f"table {n}", 1, 9) for n in (3, 4, 6, 7)]
    old = [drilled(day, "squares", 8, lesson="lesson-61") for day in (0, 1, 3, 7)]
    assert "squares" not in planned(weak + old, 9)
    later = [game._replace(when=15 * DAY_MS) for game in weak]
    assert "squares" in planned(later + old, 15)


def test_counts_that_make_no_sense_are_left_out():
    odd = [
        drilled(0, skill, -5, 3) for skill in ("table 0", "table 99999", "", "table 7", "primes")
    ]
    assert mastery(odd).primes == {7: (0, 3)}
    assert planned(odd, 1)[0] == "table 7"
