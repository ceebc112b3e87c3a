import pytest

from factorcade.core.errors import BadInput
from factorcade.games.registry import GAMES
from factorcade.teach.custom_lesson import Plan, make_lesson, warn_of_useless_numbers
from factorcade.teach.shortcuts import warn_of_shortcut
from factorcade.teach.typed_numbers import read_numbers


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("2-5", (2, 3, 4, 5)),
        (" 2 – 4;9 to 10 ", (2, 3, 4, 9, 10)),
        ("6, 7,8 and 42.", (6, 7, 8, 42)),
        ("7 7 14", (7, 7, 14)),
        ("Multiples of 7", tuple(range(7, 71, 7))),
        ("multiples of 300", (300, 600, 900)),
        ("3, multiples of 6 up to 20", (3, 6, 12, 18)),
        ("multiples of 3 and 4", (*range(3, 31, 3), *range(4, 41, 4))),
        ("multiples of 6, 7 and 8 up to 14", (6, 12, 7, 14, 8)),
        ("multiples of 400 and multiples of 450", (400, 800, 450, 900)),
    ],
)
def test_numbers_as_typed(text, numbers):
    assert read_numbers(text) == numbers


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "type some"),
        ("1-12", "start at 2"),
        ("12-2", "backwards"),
        ("2.5", "not a whole"),
        ("2, x", "'x'"),
        ("2-9999", "end at 999"),
        ("2-900", "at most 300"),
        ("2-4-6", "not a whole"),
        ("multiples of 3, 4", "unclear"),
    ],
)
def test_impossible_numbers_are_explained(text, cause):
    with pytest.raises(BadInput, match=cause):
        read_numbers(text)


def test_a_lesson_about_one_divisor_names_it_and_gets_decoys():
    lesson = make_lesson(Plan("divisor-war", "multiples of 7"))
    assert GAMES["divisor-war"].describe_goal(lesson) == "Divide by 7 eight times."
    boards = GAMES["divisor-war"].boards_of(lesson)
    for question in [boards.question("prove", nth) for nth in range(20)]:
        assert {question.falling, question.target} <= set(range(7, 71, 7))
        assert [number % 7 == 0 for (number,) in question.columns].count(True) == 1


def test_the_same_choices_give_the_same_lesson():
    assert make_lesson(Plan("pfactris", "4-30")) == make_lesson(Plan("pfactris", " 4 – 30"))
    assert make_lesson(Plan("pfactris", "4-30")) != make_lesson(Plan("pfactris", "4-31"))


@pytest.mark.parametrize(
    ("plan", "named"),
    [
        (Plan("divisor-war", "6, 7, 41, 42"), "answer: 41."),
        (Plan("pfactris", "4, 6, 8", exact=True), "answer: 6."),
        (Plan("pfactris", "12, 18, 24, 36"), "just 6 with them: 36."),
        (Plan("pfactris", "6, 10, 15"), ""),
    ],
)
def test_a_number_without_a_partner_is_named(plan, named):
    warning = warn_of_useless_numbers(make_lesson(plan))
    assert (bool(warning), warning.endswith(named)) == (bool(named), True)


@pytest.mark.parametrize(
    ("numbers", "reason"),
    [
        ("2, 3, 5, 7, 11", "match equal numbers"),
        ("9", "match equal numbers"),
        ("7, 14", "looking for 14"),
        ("6, 9, 37, 41, 43, 47", "looking for 6 and 9"),
        ("9, 10, 14, 15, 21, 25, 35", ""),
        ("4, 8, 16, 32, 64, 9, 25, 49, 11, 13", "even number"),
        ("6, 10, 15, 21, 77, 101, 103, 107, 109", "the smallest"),
        ("multiples of 7", ""),
        ("multiples of 2", ""),
        ("2-12", ""),
        ("2-100", ""),
    ],
)
@pytest.mark.parametrize("game", ["pfactris", "divisor-war"])
def test_the_maker_says_if_numbers_can_be_passed_without_thought(game, numbers, reason):
    warning = warn_of_shortcut(make_lesson(Plan(game, numbers)))
    assert ("without thought" in warning, reason in warning) == (bool(reason), True)


def test_such_a_lesson_is_handed_out_only_after_a_question(launch):
    teacher = launch().do("class", "new", "lesson")
    teacher.type("numbers", "2, 3, 5, 7")
    assert "match equal numbers" in teacher.text
    assert teacher.do("make", "no").view.title == "Make a lesson"
    assert teacher.do("make", "yes").view.title == "New assignment"
