"""The generated boards, the judging of their drops, and all that is said of them."""

import json
import zlib
from collections import Counter
from itertools import chain, product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sums import verdicts

from factorcade.core.drill import PROVE, TRY, WATCH, Drill, Exercise, Stage
from factorcade.core.errors import BadInput, NewerVersion
from factorcade.core.setup import Setup
from factorcade.games.drills.advice import explain_wrong_drop, right_drop
from factorcade.games.drills.own_numbers import own_exercise
from factorcade.games.drills.rules import HINT, NEXT, SKIP
from factorcade.games.falling.bots import make_drop, run_until_a_choice
from factorcade.games.registry import GAMES, games_with_lessons, start_match
from factorcade.learn import course, journey
from factorcade.learn.simulated_players import drops_right, drops_wrong, play
from factorcade.store.codec import codec_for
from factorcade.store.limits import check_setup

from helpers import TESTS

LESSONS = {lesson.id: lesson.setup for lesson in journey.lessons()}
each_lesson = pytest.mark.parametrize("lesson", LESSONS.values(), ids=list(LESSONS))


def questions(setup, seeds):
    for seed in range(seeds):
        boards = GAMES[setup.game].boards_of(setup._replace(seed=seed))
        for nth in range(setup.drill.drops):
            yield boards, boards.question(PROVE, nth)


def started(lesson_id, seed=1, parts=(PROVE,)):
    setup = LESSONS[lesson_id]
    return ready(start_match(setup._replace(seed=seed, drill=setup.drill._replace(parts=parts))))


def ready(match):
    """With a piece falling, if the drill has one to give."""
    planner = GAMES[match.setup.game].planner
    list(run_until_a_choice(match, planner))
    for release in planner.release_actions[:1]:
        match.act(release)
    return match


def drop(match, strategy):
    list(make_drop(match, GAMES[match.setup.game].planner, strategy(match, Random(1)).actions))
    return ready(match)


def explanations(boards, question):
    wording = boards.wording(question.exercise)
    wrong = [x for x, column in enumerate(question.columns) if column and x != question.answer]
    return [wording.why_right(question), *(wording.why_not(question, x) for x in wrong)]


@each_lesson
def test_every_sum_in_a_lesson_is_true(lesson):
    for text in map(str, course.teaching_of(lesson)):
        assert all(verdicts(text)), text
    for boards, question in questions(lesson, 12):
        wording = boards.wording(question.exercise)
        for text in map(str, explanations(boards, question)):
            assert verdicts(text) and all(verdicts(text)), text
        for text in map(str, (wording.prompt(question), wording.rule(question))):
            assert all(verdicts(text)), text


@pytest.mark.parametrize(
    "text",
    [
        "26 is 3 sevens and 4 left over.",
        "26 is 2 sevens and 12 left over.",
        "34 is 5 sevens, with nothing left over.",
        "2 × 3 × 7 = 43.",
        "4/6 = 3/4",
        "91 is a prime.",
        "12 = 4 × 3 and 18 = 6 × 3. They share 3.",
        "The 7 times table:\n7  14  22",
    ],
)
def test_the_check_finds_a_false_sum(text):
    assert not all(verdicts(text))


@each_lesson
def test_the_answer_is_told_by_no_place_no_size_and_no_twin(lesson):
    found = [question for _, question in questions(lesson, 40) if all(question.columns)]
    places = Counter(question.answer for question in found)
    sizes = Counter(
        sorted(column[-1] for column in question.columns).index(question.target)
        for question in found
    )
    assert max(places.values()) / len(found) < 0.45
    assert max(sizes.values()) / len(found) < 0.45
    assert all(question.falling not in question.columns[question.answer] for question in found)


@each_lesson
def test_by_the_real_rules_no_drop_on_a_decoy_is_right_and_each_wrong_one_is_explained(lesson):
    planner = GAMES[lesson.game].planner
    match = started(lesson.assignment.id)
    for _ in range(3):
        question, rules = match.rules.question(match.state), match.rules
        for each in chain.from_iterable(planner.drops(match.state)):
            columns = {x for x, _ in each.spots}
            if rules.is_right(planner.land(each.state)):
                assert question.answer in columns or not question.columns[min(columns)]
        for seed in range(4):
            wrong = match.copy()
            list(make_drop(wrong, planner, drops_wrong(wrong, Random(seed)).actions))
            text = str(explain_wrong_drop(rules.boards, question, wrong.state.drill))
            assert all(verdicts(text)) and any(map(str.isdigit, text)), text
        drop(match, drops_right)


@pytest.mark.parametrize(
    ("lesson_id", "decoys"),
    [("lesson-41", {27, 37}), ("lesson-31", {14, 18, 22}), ("lesson-33", {51, 52})],
)
def test_decoys_tempt_for_a_reason(lesson_id, decoys):
    boards = [set(chain(*question.columns)) for _, question in questions(LESSONS[lesson_id], 20)]
    assert sum(bool(board & decoys) for board in boards) > len(boards) / 3


def test_51_and_91_hide_among_the_primes():
    assert {51, 91} <= {question.target for _, question in questions(LESSONS["lesson-56"], 10)}


def test_where_the_greatest_divisor_is_asked_for_every_decoy_cancels_too():
    match = started("lesson-64")
    drops = list(chain.from_iterable(GAMES["pfactris"].planner.drops(match.state)))
    divisors = sorted(each.touches[0].divisor for each in drops)
    assert divisors[-2] < divisors[-1] == match.rules.question(match.state).divisors[0]


@pytest.mark.parametrize("seed", range(6))
def test_a_lesson_of_shifts_cannot_do_without_one(seed):
    match = started("lesson-42", seed)
    assert "shift" in right_drop(match.rules, GAMES["divisor-war"].planner, match.state).actions


@pytest.mark.parametrize(
    ("lesson_id", "event", "times"),
    [
        ("lesson-48", "Emptied", 2),
        ("lesson-55", "PrimeRow", 2),
        ("lesson-58", "PrimeRow", 2),
        ("lesson-60", "Divided", 24),
        ("lesson-42", "Broke", 8),
    ],
)
@pytest.mark.parametrize("seed", range(5))
def test_what_a_goal_names_really_happens(lesson_id, event, times, seed):
    setup = course.only_the_proof(LESSONS[lesson_id])._replace(seed=seed)
    steps = start_match(setup).follow(play(setup, drops_right, Random(1)).record)
    assert Counter(type(e).__name__ for step in steps for e in step.events)[event] == times


@pytest.mark.parametrize("lesson_id", ["lesson-48", "lesson-55"])
def test_on_a_board_of_several_drops_a_wrong_one_is_taken_back_and_the_retry_is_no_evidence(
    lesson_id,
):
    match = started(lesson_id)
    board, skill = match.state.columns, match.rules.question(match.state).skill
    drop(match, drops_wrong).act(NEXT)
    assert match.state.columns == board
    assert drop(match, drops_right).result.tally == {"pieces": 2, f"wrong: {skill}": 1, "stars": 2}
    while not match.result.over:
        drop(match, drops_right)
    assert (match.result.won, any(match.state.columns)) == (True, False)


@each_lesson
def test_each_attempt_and_each_part_has_other_boards(lesson):
    def boards(seed, part):
        generated = GAMES[lesson.game].boards_of(lesson._replace(seed=seed))
        return [generated.question(part, nth) for nth in range(4)]

    assert boards(1, PROVE) == boards(1, PROVE) != boards(2, PROVE)
    assert boards(1, TRY) != boards(1, PROVE) != boards(1, WATCH)


def test_the_boards_of_version_1_never_change():
    """Saves and replays hold only a seed, so other boards need a new version of the drill."""
    for line in (TESTS / "samples/drill-boards-1.jsonl").read_text().splitlines():
        stored = json.loads(line)
        setup = codec_for(Setup).read(stored["setup"])
        boards = GAMES[setup.game].boards_of(setup)
        laid_out = [codec_for(Setup).write(boards.setup(PROVE, nth)) for nth in range(20)]
        assert zlib.crc32(json.dumps(laid_out).encode()) == stored["boards"], line


def test_a_wrong_drop_costs_nothing_and_is_taken_back_while_trying():
    match = started("lesson-41", parts=(TRY, PROVE))
    before = match.state
    for _ in range(5):
        assert drop(match, drops_wrong).state.drill.stage is Stage.WRONG
        match.act(NEXT)
        assert (match.state.columns, match.state.tile) == (before.columns, before.tile)
    for _ in range(4):
        drop(match, drops_right)
    assert (match.state.drill.part, match.result.tally) == (PROVE, {"pieces": 0, "stars": 3})


@pytest.mark.parametrize(("wrong", "hints"), list(product(range(4), range(3))))
def test_each_wrong_drop_and_each_hint_costs_a_star(wrong, hints):
    match = started("lesson-41")
    for _ in range(hints):
        match.act(HINT)
        match.act(HINT)
        drop(match, drops_right)
    for _ in range(wrong):
        if not match.result.over:
            drop(match, drops_wrong).act(NEXT)
    while not match.result.over:
        drop(match, drops_right)
    result = match.result
    assert match.setup.assignment.stars_for(result.tally, result.won) == max(0, 3 - wrong - hints)
    if result.won:
        assert result.tally["right: table 7"] == 8 - hints


def test_hints_cannot_carry_a_player_through_and_the_proof_cannot_be_skipped():
    match = started("lesson-41")
    for _ in range(2):
        assert match.act(HINT)
        drop(match, drops_right)
    assert not (match.act(HINT) or match.act(SKIP) or match.act(NEXT))


def every_exercise():
    for game in games_with_lessons():
        for name, task in game.drills.tasks.items():
            ends = {min(task.largest), max(task.largest)}
            for largest, divisor in product(ends, task.divisors if name != "own" else ()):
                yield Setup(game.id, drill=Drill((Exercise(name, divisor, largest),), 15, (PROVE,)))


def is_sound(setup):
    check_setup(setup)
    for boards, question in questions(setup, 2):
        assert len(question.columns) == 5
        assert all(all(verdicts(str(text))) for text in explanations(boards, question))
        assert all(verdicts(str(boards.wording(question.exercise).rule(question))))
    short = setup._replace(drill=setup.drill._replace(drops=2))
    return play(short, drops_right, Random(1)).result.tally["stars"] == 3


def test_every_exercise_that_a_link_may_hold_can_be_played():
    assert all(map(is_sound, every_exercise()))


@given(
    st.sampled_from(["pfactris", "divisor-war"]),
    st.lists(st.integers(2, 30) | st.integers(2, 999), min_size=1, max_size=12),
    st.sampled_from([1, 1, 2, 7, 30]),
    st.booleans(),
)
def test_any_numbers_of_a_teacher_can_be_played(game, numbers, factor, exact):
    numbers = tuple(min(999 // factor, number) * factor for number in numbers)
    exercise = own_exercise(numbers, exact and game == "pfactris")
    assert is_sound(Setup(game, drill=Drill((exercise,), 6, (PROVE,))))


SEVENS = Exercise("multiple", 7, 70)


@pytest.mark.parametrize(
    ("game", "drill", "cause"),
    [
        ("tactics", Drill((SEVENS,), 8), "has no lessons"),
        ("divisor-war", Drill((Exercise("tower"),), 8), "no task 'tower'"),
        ("pfactris", Drill((), 8), "from 1 to 40"),
        ("pfactris", Drill((SEVENS,), 10**9), "from 1 to 40"),
        ("pfactris", Drill((SEVENS,), 8, (PROVE, TRY)), "parts"),
        ("pfactris", Drill((SEVENS,), 8, (WATCH,)), "parts"),
        ("pfactris", Drill((SEVENS._replace(largest=10**9),), 8), "do not suit"),
        ("pfactris", Drill((Exercise("own", 5, numbers=(7, 14)),), 8), "do not suit"),
        ("pfactris", Drill((Exercise("own", numbers=(0, 14)),), 8), "do not suit"),
    ],
)
def test_a_drill_that_makes_no_sense_is_refused(game, drill, cause):
    with pytest.raises(BadInput, match=cause):
        check_setup(Setup(game, drill=drill))


def test_a_drill_from_a_newer_release_says_so():
    with pytest.raises(NewerVersion):
        check_setup(Setup("pfactris", drill=Drill((SEVENS,), 8, version=2)))
