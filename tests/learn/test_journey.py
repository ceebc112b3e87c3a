"""The chapters and their stops, and what a player's games open."""

import re

import pytest

from factorcade.core.rules import Result
from factorcade.core.setup import BOARD, FINALE, LESSON, PUZZLE, TUTORIAL
from factorcade.games.drills import glossary
from factorcade.games.registry import GAMES, main_games
from factorcade.learn import course, journey
from factorcade.learn.journey import CHAPTERS
from factorcade.learn.standing import Standing
from factorcade.store.formats import Summary

STOPS = [stop for chapter in CHAPTERS for stop in chapter.stops]


def test_the_journey_has_every_lesson_once_and_stops_of_every_kind():
    current = [entry for entry in course.entries(LESSON) if entry.setup.drill]
    assert journey.lessons() == current
    assert (len(CHAPTERS), len(current), len(STOPS)) == (9, 40, len({s.id for s in STOPS}))
    assert {stop.setup.kind for stop in STOPS} == {LESSON, PUZZLE, BOARD, TUTORIAL, FINALE}
    assert len({chapter.prime for chapter in CHAPTERS}) == len(CHAPTERS)
    for chapter in CHAPTERS:
        finale = chapter.finale.setup
        assert (finale.kind, finale.pieces_fall, bool(finale.goal)) == (FINALE, True, True)


def test_every_times_table_has_a_lesson_and_every_lesson_a_number_for_its_code():
    exercises = [each for lesson in journey.lessons() for each in lesson.setup.drill.exercises]
    assert {each.divisor for each in exercises if each.task == "multiple"} == set(range(2, 14))
    assert all(27 < course.entry_number(lesson.id) < 100 for lesson in journey.lessons())


@pytest.mark.parametrize("game", main_games())
def test_a_tutorial_comes_before_its_games_first_stop(game):
    assert next(stop for stop in STOPS if stop.setup.game == game).setup.kind == TUTORIAL


WORDS = {
    r"\beven\b": glossary.EVEN,
    r"\bdigits?\b": glossary.DIGIT,
    r"\bdivisors?\b": glossary.DIVISOR,
    r"\bfactors?\b": glossary.FACTOR,
    r"\bprimes?\b": glossary.PRIME,
    r"\bsquares?\b": glossary.SQUARE,
    r"\bcommon divisors?\b": glossary.COMMON_DIVISOR,
    r"\bcancels?\b": glossary.CANCEL,
    r"\bfractions?\b": glossary.FRACTION,
}


def all_that_is_said(lesson):
    boards = GAMES[lesson.game].boards_of(lesson)
    yield from course.teaching_of(lesson)
    yield GAMES[lesson.game].describe_goal(lesson)
    for question in [boards.question("try", nth) for nth in range(4)]:
        wording = boards.wording(question.exercise)
        yield from (wording.prompt(question), wording.rule(question), wording.why_right(question))


@pytest.mark.parametrize("chapter", CHAPTERS, ids=lambda chapter: str(chapter.title))
def test_each_chapter_explains_a_word_before_it_uses_it(chapter):
    said = [text for lesson in chapter.lessons for text in all_that_is_said(lesson.setup)]
    for pattern, explanation in WORDS.items():
        first = next((text for text in said if re.search(pattern, str(text), re.IGNORECASE)), None)
        assert first in (None, explanation), str(first)


def won(*setups, stars=3, score=0, **tally):
    result = Result(score, "", True, bool(stars), False, {"stars": stars, **tally})
    return [Summary("", setup.game, 0, 0, result, {}, setup.assignment) for setup in setups]


def open_stops(standing):
    return [s.id for chapter in CHAPTERS for s in chapter.stops if standing.is_open(chapter, s)]


def test_following_the_map_visits_every_stop_in_order():
    games, untaught, visited = [], set(GAMES), []
    while stop := (standing := Standing(games, untaught)).next_stop(standing.chapter):
        assert standing.is_open(standing.chapter, stop)
        visited.append(stop)
        games += won(stop.setup)
        untaught -= {stop.setup.game}
    assert visited == STOPS
    assert sum(standing.stars.values()) == 3 * len(journey.lessons())


def test_only_a_passed_lesson_opens_the_next_and_a_puzzle_bars_nothing():
    first, second = (course.find(f"lesson-{n}").setup for n in (28, 29))
    assert open_stops(Standing(won(first, stars=0), GAMES)) == ["pfactris-1", "lesson-28"]
    standing = Standing(won(first, second, stars=1), GAMES)
    assert open_stops(standing)[-2:] == ["puzzle-1", "lesson-30"]
    further = Standing(won(first, second, course.find("lesson-30").setup))
    assert further.next_stop(CHAPTERS[0]).id == "lesson-31"


def test_testing_out_wakes_the_prime_opens_the_way_and_earns_no_star():
    standing = Standing(won(CHAPTERS[3].test))
    assert [chapter.number for chapter in CHAPTERS if standing.is_finished(chapter)] == [4]
    assert [chapter.number for chapter in CHAPTERS if standing.is_reached(chapter)] == [
        1,
        2,
        3,
        4,
        5,
    ]
    assert (standing.chapter.number, standing.stars) == (5, {})
    assert all(standing.is_open(CHAPTERS[3], stop) for stop in CHAPTERS[3].stops)


def test_only_lessons_earn_stars():
    others = [stop.setup for stop in STOPS if stop.setup.kind != LESSON]
    assert Standing(won(*others)).stars == {}


@pytest.mark.parametrize(("score", "hints", "at_par"), [(3, 0, True), (4, 0, False), (3, 1, False)])
def test_par_needs_the_fewest_points_and_no_hint(score, hints, at_par):
    standing = Standing(won(course.find("board-15").setup, score=score, hints=hints))
    assert standing.at_par == ({"board-15"} if at_par else set())
