"""Games at the limits: very long ones, very high scores, and those with nothing to play."""

import copy
import json
import pickle
import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

import factorcade
from factorcade.core.arithmetic import MAX_DIGITS
from factorcade.core.errors import BadInput
from factorcade.core.match import Record
from factorcade.core.requests import File
from factorcade.core.setup import Goal, Setup
from factorcade.core.stack import Stack
from factorcade.core.tasks import run_to_end
from factorcade.games.registry import GAMES, start_match
from factorcade.games.tactics.rules.moves import MOVES
from factorcade.games.tactics.setups import board_setup
from factorcade.play.replay_timeline import ReplayTimeline
from factorcade.store.formats import REPLAY, SHARED_SETUP, Replay, Save, SharedSetup
from factorcade.store.links import write_link
from factorcade.store.saves import GameInProgress, restore_game, save_of
from factorcade.ui.input.events import Dropped, Opened

from helpers import STRIPES_TO_CHEVRONS, random_match

CHEVRONS = board_setup("Stripes", "Chevrons")
FULL = ("2 3 5 7",) * 4
SMALL = {"width": 4, "height": 4}


@given(st.lists(st.none() | st.integers(), max_size=200))
def test_a_stack_acts_as_a_list_and_never_changes(changes):
    history = [(Stack(), [])]
    for item in changes:
        stack, items = history[-1]
        if item is not None:
            history.append((stack.push(item), [*items, item]))
        elif items:
            assert stack.top == items[-1]
            history.append((stack.pop(), items[:-1]))
    for stack, items in history:
        assert (list(stack), len(stack), stack) == (items, len(items), Stack.of(items))


def moves(count):
    return ["L1"] * count


def undone_and_redone(count):
    return ["L1"] * count + ["undo"] * count + ["redo"] * count


def hinted(count):
    plan = ["L1"] * count + STRIPES_TO_CHEVRONS
    return ["hint:" + ",".join(plan), *["L1", "hint"] * count]


def memory_of_all_states(actions):
    tracemalloc.start()
    match = start_match(CHEVRONS)
    steps = [match.act(action) for action in actions]
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert all(steps)
    return peak


@pytest.mark.parametrize("actions", [moves, undone_and_redone, hinted])
def test_no_action_copies_the_moves_before_it(actions):
    # Four times the moves would take sixteen times the memory.
    assert memory_of_all_states(actions(2000)) < 8 * memory_of_all_states(actions(500))


@pytest.mark.slow
def test_a_game_of_100_000_moves_is_copied_and_pickled():
    game = factorcade.new_game("tactics", board="Stripes", target="Chevrons")
    move = game.moves()[0]
    for _ in range(100_000):
        game.play(move)
    for other in (copy.copy(game), copy.deepcopy(game), pickle.loads(pickle.dumps(game))):
        for text in STRIPES_TO_CHEVRONS:
            other.play(text)
        assert (other.won, other.tally["moves"], game.score) == (True, 100_004, 100_000)


@pytest.mark.parametrize("game", ["pfactris", "divisor-war", "tactics"])
def test_a_replay_keeps_few_states_and_still_jumps_to_each_checkpoint(game):
    record = random_match(game, 3).record
    straight = ReplayTimeline(GAMES[game], record)
    points = [(straight.checkpoint.place, straight.state)]
    while straight.due is not None:
        straight.advance()
        points.append((straight.checkpoint.place, straight.state))
    timeline = ReplayTimeline(GAMES[game], record)
    run_to_end(timeline.scan())
    assert 2 < len({id(point.snapshot) for point in timeline.checkpoints}) < len(points) / 30
    for point in reversed(timeline.checkpoints):
        timeline.go_to(point)
        assert (timeline.checkpoint.place, timeline.state) == points[point.steps]


def test_a_snapshot_that_holds_only_the_rest_of_its_plan_goes_on():
    match = start_match(CHEVRONS)
    for action in ("hint:D2,D3,D3,D4", "D2"):
        match.act(action)
    old = json.loads(save_of(GameInProgress("abcd", match, {})).snapshot)
    old["plan"] = old["plan"][old.pop("followed") :]
    save = Save("abcd", 0, match.record, match.result, snapshot=json.dumps(old))
    restored = run_to_end(restore_game(save)).match
    restored.act("hint")
    assert restored.state.plan == (MOVES["D3"], MOVES["D3"], MOVES["D4"])
    assert (restored.state.planned_move, list(restored.state.done)) == (MOVES["D3"], [MOVES["D2"]])


def test_a_score_that_outgrows_the_longest_starting_score_is_saved_and_continued(launch):
    options = {**SMALL, "score": "9" * MAX_DIGITS}
    player = launch().play("pfactris", options=options, board=(". . 5 .",), sequence=(5,))
    player.press("space")
    player.until(lambda: player.state.emptied)
    score = player.state.score
    player.close()
    player = launch()
    player.do(player.labelled("Continue"))
    assert player.state.score == score > 10**MAX_DIGITS and not player.warnings


def by_file(setup):
    return Dropped((File("game.json", SHARED_SETUP.dump(SharedSetup(setup))),))


def by_link(setup):
    return Opened(write_link(setup))


@pytest.mark.parametrize("handed", [by_file, by_link])
@pytest.mark.parametrize(
    ("setup", "card"),
    [
        (Setup("pfactris", options=SMALL, board=FULL), "over before its first move"),
        (Setup("pfactris", options={"score": 9}, goal=Goal("score", 5)), "over before"),
        (Setup("divisor-war", options=SMALL, board=("2a 3a 5a 7a",) * 4), "The grid is full"),
        (Setup("tactics", options={"target": "Star"}, board=("Star",)), "Play again"),
        (Setup("tactics", board=("Star",)), "needs a target"),
    ],
)
def test_a_game_with_nothing_to_play_is_refused_or_ends(launch, handed, setup, card):
    player = launch()
    player.frame(handed(setup))
    player.until(lambda: player.screen.floats)
    assert card in player.text


def test_a_program_gets_a_refusal_or_a_game_that_is_over():
    with pytest.raises(BadInput, match="over before its first move"):
        factorcade.new_game("pfactris", board=FULL, height=4)
    assert factorcade.new_game("divisor-war", board=["2a 3a 5a 7a"] * 4, height=4).over
    assert factorcade.new_game("tactics", board="Star", target="Star").over


def test_the_stored_replay_of_a_game_that_was_over_at_once_still_opens():
    setup = Setup("pfactris", options=SMALL, board=FULL)
    replay = Replay(Record(setup), start_match(setup).result)
    assert REPLAY.load(REPLAY.dump(replay)) == replay
