import pytest

import factorcade
from factorcade.core.setup import LESSON, PUZZLE, TUTORIAL
from factorcade.games.registry import GAMES
from factorcade.learn import course
from factorcade.store.limits import check_setup

from helpers import earlier_lessons


def solutions(kind):
    return [entry.solution for entry in course.entries(kind)]


def name(record):
    return record.setup.assignment.id


def events_of(record):
    match = GAMES[record.setup.game].start(record.setup)
    return [event for step in match.follow(record) for event in step.events], match.result


@pytest.mark.parametrize("record", [each.solution for each in earlier_lessons()], ids=name)
def test_every_earlier_lesson_has_an_end_and_three_stars_can_be_had(record):
    check_setup(record.setup)
    _, result = events_of(record)
    assert result.won
    assert record.setup.assignment.stars_for(result.tally) == 3
    assert record.setup.pieces > max(record.setup.assignment.star_limits)


def ends(game):
    """Whether each way of playing wins."""
    if game.over:
        yield game.won
    for move in game.moves():
        branch = game.copy()
        branch.play(move)
        yield from ends(branch)


@pytest.mark.parametrize("record", solutions(PUZZLE), ids=name)
def test_every_puzzle_can_be_solved_but_not_by_just_any_drop(record):
    wins = list(ends(factorcade.Game(record.setup)))
    assert events_of(record)[1].won
    assert 0 < sum(wins) <= len(wins) / 5


def test_there_are_enough_of_each_with_ids_of_their_own():
    assert len({name(record) for record in solutions(LESSON)}) == len(course.entries(LESSON)) >= 24
    assert len({name(record) for record in solutions(PUZZLE)}) == len(course.entries(PUZZLE)) >= 30


@pytest.mark.parametrize(
    ("game", "mechanics"),
    [
        ("pfactris", "Moved Divided Vanished Fell Matched PrimeRow Emptied"),
        ("divisor-war", "Released Moved Turned Shifted Divided Broke Fell RowsCleared Exploded"),
        ("tactics", "Played"),
    ],
)
def test_the_first_run_tutorial_to_its_end(launch, game, mechanics):
    player, met = launch().do(game, "tutorial"), set()
    for record in solutions(TUTORIAL):
        if record.setup.game == game:
            assert player.match.setup == record.setup
            assert "{" not in player.text
            assert not player.follow(record).screen.floats
            met |= {type(event).__name__ for event in events_of(record)[0]}
    assert "Now you know the whole game." in player.announced
    assert met >= set(mechanics.split())
    assert player.view.title == str(GAMES[game].title)
    assert (player.profile.index.games, launch().do(game).ids("tutorial")) == ({}, [])


def test_a_tutorial_speaks_of_the_device_in_use_and_forgives_a_miss(launch):
    player = launch().do("pfactris", "tutorial")
    assert "Drag down to drop" in player.text
    player.press("down")
    player.until(lambda: player.screen.floats)
    assert "Not this time" in player.text
    player.press("enter")
    assert "Hold Down to drop" in player.text
    assert player.do("skip").match.setup.assignment is None


def test_a_failed_puzzle_can_show_its_solution(launch):
    player = launch().do("learn", "puzzles", "puzzle-2", "skip")
    player.press("down")
    player.until(lambda: player.screen.floats)
    player.do("solution")
    player.wait(20_000)
    assert "The board is empty" in player.text
