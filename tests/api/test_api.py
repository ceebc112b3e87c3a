"""The public Python API."""

import copy
import doctest
import json
import pickle
import random
import re
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import factorcade
from factorcade import BadOption, IllegalMove, new_game, new_lesson
from factorcade.cli.main import main

from helpers import ROOT

FALLING = ["pfactris", "divisor-war"]
each_game = pytest.mark.parametrize("game_id", factorcade.game_ids())


def greedy(game):
    return max(game.moves(), key=lambda move: sum(move.divisors))


def after_some_moves(game_id, seed=1, moves=12, **options):
    game, chance = new_game(game_id, seed, **options), random.Random(seed)
    for _ in range(moves):
        if not game.over:
            game.play(chance.choice(game.moves()))
    return game


def test_the_examples_of_the_manual(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    blocks = re.findall(
        r"```pycon\n(.*?)```", (ROOT / "docs/python-api.md").read_text("utf-8"), re.S
    )
    examples = doctest.DocTestParser().get_doctest("\n".join(blocks), {}, "python-api.md", None, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert (failed, attempted > 20) == (0, True)


def test_the_manual_names_all_that_is_offered():
    page = (ROOT / "docs/python-api.md").read_text("utf-8")
    members = [name for name in vars(factorcade.Game) if not name.startswith("_")]
    assert [
        name for name in (*factorcade.__all__, *members) if not re.search(f"[`.]{name}\\b", page)
    ] == []


def test_it_loads_no_screen_code():
    script = """if True:
        import sys, factorcade
        game = factorcade.new_lesson(factorcade.lessons()[0].id)
        game.play(game.hint()), game.replay()
        print(*sys.modules)
    """
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    halves = {name.split(".")[1] for name in loaded if name.startswith("factorcade.")}
    assert halves <= {"api", "core", "i18n", "games", "store", "learn", "teach"}
    assert not {"pygame", "numba", "babel"} & set(loaded)


@pytest.mark.parametrize("game_id", FALLING)
@settings(max_examples=25)
@given(seed=st.integers(0, 2**64 - 1), speed=st.sampled_from([1, 10]), moves=st.integers(0, 40))
def test_a_move_lands_where_it_says_with_the_numbers_that_it_says(game_id, seed, speed, moves):
    game = after_some_moves(game_id, seed, moves, max=50, speed=speed)
    for move in game.moves()[::5]:
        events = game.copy().play(move)
        (landed,) = [event for event in events if isinstance(event, factorcade.Landed)]
        assert (landed.spots, landed.numbers) == (move.cells, move.numbers)
        divided = [event.divisor for event in events if isinstance(event, factorcade.Divided)]
        assert divided or not move.divisors
        if game_id == "pfactris":
            assert tuple(divided[:1]) == move.divisors


def test_a_tile_that_lands_by_itself_does_not_drop_the_next_one():
    tower = [f". . . {n} . . ." for n in (5, 7) * 5 + (5,)]
    game = new_game("pfactris", 1, board=tower, numbers=[5], speed=10, division="exact")
    game.play("fast")
    assert game.tally["pieces"] == 1
    assert "fast" not in json.loads(game.replay())["record"].get("actions", "")


def test_a_move_on_a_full_and_fast_board_lands_one_tile():
    board = [". 11 . . .", ". 13 17 . .", ". 19 23 . ."]
    game = new_game("pfactris", 1, speed=10, height=4, numbers=[2, 3, 5, 7], board=board)
    game.play("left fast")
    assert game.tally["pieces"] == 1


@pytest.mark.parametrize("game_id", FALLING)
@pytest.mark.parametrize("seed", range(20))
def test_each_move_lands_one_piece_up_to_the_end_of_a_fast_game(game_id, seed):
    game, chance = new_game(game_id, seed, speed=10, max=100, height=6), random.Random(seed)
    while not game.over:
        move = chance.choice(game.moves())
        landings = [e.spots for e in game.play(move) if isinstance(e, factorcade.Landed)]
        assert landings == [move.cells]


def test_a_board_can_be_one_indented_text():
    board = """
        . . 5 .
        4 . 9 .
    """
    assert new_game("pfactris", board=board).board == [". . 5 .", "4 . 9 ."]


@each_game
def test_the_moves_differ_and_each_can_be_played_by_its_text(game_id):
    game = after_some_moves(game_id)
    moves = game.moves()
    assert len({str(move) for move in moves}) == len(set(moves)) == len(moves) > 1
    by_text, by_move = game.copy(), game.copy()
    assert by_text.play(f" {moves[-1]} ".lower()) == by_move.play(moves[-1])


def test_bombs_are_moves_too():
    game = new_game("divisor-war", 1, bombs=1, board=["7 . . . . . . . . 11"])
    bombs = [move for move in game.moves() if move.is_bomb]
    assert sorted(move.cells[0][0] for move in bombs) == list(range(10))
    piece = game.moves()[0].numbers
    game.play(min(bombs, key=lambda move: move.cells))
    assert (game.board, game.tally["pieces"]) == ([], 0)
    assert game.moves()[0].numbers == piece
    assert not any(move.is_bomb for move in game.moves())


@each_game
@pytest.mark.parametrize(
    "duplicate",
    [factorcade.Game.copy, copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))],
)
def test_a_duplicate_is_independent_and_plays_on_alike(game_id, duplicate):
    game = after_some_moves(game_id)
    twin, before = duplicate(game), game.replay()
    twin.play(twin.moves()[0])
    assert game.replay() == before != twin.replay()
    game.play(game.moves()[0])
    assert game.replay() == twin.replay()


def test_a_lesson_a_move_and_an_error_can_be_pickled_too():
    game = new_lesson("lesson-42")
    assert pickle.loads(pickle.dumps(game)).replay() == game.replay()
    assert pickle.loads(pickle.dumps(game.hint())) == game.hint()
    with pytest.raises(IllegalMove) as raised:
        game.play("{x}")
    assert str(pickle.loads(pickle.dumps(raised.value))) == str(raised.value)


@each_game
def test_its_replay_verifies(game_id, tmp_path):
    (tmp_path / "replay.json").write_text(after_some_moves(game_id, moves=60).replay())
    assert main(["replay", str(tmp_path / "replay.json"), "--verify"]) == 0


@pytest.mark.parametrize("game_id", ["divisor-war", "tactics"])
def test_explain_reads_its_board_and_writes_the_same(game_id, tmp_path, capsys):
    board = after_some_moves(game_id, moves=20, **{"max": 100} if game_id in FALLING else {}).board
    (tmp_path / "in").write_text(json.dumps({"game": game_id, "board": board}))
    assert main(["explain", str(tmp_path / "in"), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["board"] == board


def test_without_a_seed_it_chooses_one_that_deals_the_same_again():
    game = new_game("divisor-war")
    assert game.moves() == new_game("divisor-war", game.seed).moves()
    assert len({new_game("pfactris").seed for _ in range(5)}) > 1


def test_following_the_hints_earns_three_stars_in_every_lesson():
    lessons = factorcade.lessons()
    assert (len(lessons), lessons[0]) == (
        40,
        factorcade.Lesson("lesson-28", "pfactris", "Halves"),
    )
    for lesson in lessons:
        game = new_lesson(lesson.id)
        while not game.over:
            assert game.stars == 0
            game.play(game.hint())
        assert (game.id, game.won, game.stars, game.moves(), game.hint()) == (
            lesson.game,
            True,
            3,
            [],
            None,
        )


def test_a_seed_gives_a_lesson_other_numbers():
    assert new_lesson("lesson-42", seed=1).board != new_lesson("lesson-42", seed=2).board
    assert new_lesson("lesson-42", seed=1).board == new_lesson("lesson-42", seed=1).board


@pytest.mark.parametrize("lesson_id", ["lesson-41", "lesson-42"])
def test_a_lesson_goes_on_after_a_wrong_move_and_ends_with_the_third(lesson_id):
    game = new_lesson(lesson_id, seed=1)
    for _ in range(3):
        game.play(next(move for move in game.moves() if not move.divisors))
    assert (game.over, game.won, game.stars, game.tally["wrong: table 7"]) == (True, False, 0, 3)


def test_a_lesson_of_the_first_release_can_still_be_started():
    assert new_lesson("lesson-27", seed=1).moves() != new_lesson("lesson-27", seed=2).moves()


@pytest.mark.parametrize(
    ("start", "cause"),
    [
        (lambda: new_game("chess"), "one of pfactris"),
        (lambda: new_game(None), "one of pfactris"),
        (lambda: new_game("pfactris", colour=1), "no option 'colour'"),
        (lambda: new_game("pfactris", max=10), "max must be 9 or 20"),
        (lambda: new_game("pfactris", max=20.0), "'max': 20.0 is not a whole number"),
        (lambda: new_game("pfactris", speed=True), "True is not a whole number"),
        (lambda: new_game("pfactris", seed=-1), "a seed is"),
        (lambda: new_game("pfactris", seed="1"), "seed: '1'"),
        (lambda: new_game("pfactris", version=2), "version must be 1"),
        (lambda: new_game("pfactris", version=True), "version"),
        (lambda: new_game("pfactris", numbers=[1]), "start at 2"),
        (lambda: new_game("pfactris", numbers=7), "numbers: 7 is not a list"),
        (lambda: new_game("pfactris", pieces=-1), "negative"),
        (lambda: new_game("pfactris", width=400), "between 4 and 40"),
        (lambda: new_game("divisor-war", target=21), "target must be"),
        (lambda: new_game("tactics", board="Star"), "needs a target"),
        (lambda: new_game("tactics", board="Star", target="A" * 25), "colours do not match"),
        (lambda: new_game("tactics", pieces=5), "takes neither"),
        (lambda: new_game("tactics", numbers=[5]), "takes neither"),
        (lambda: new_lesson("lesson-0"), "no lesson"),
        (lambda: new_lesson("puzzle-1"), "no lesson"),
        (lambda: new_lesson(["lesson-1"]), "no lesson"),
        (lambda: new_lesson("lesson-1", seed=1.5), "seed: 1.5"),
        (lambda: new_lesson("lesson-1", seed=-1), "a seed is"),
    ],
)
def test_a_bad_option_is_named(start, cause):
    with pytest.raises(BadOption, match=cause) as raised:
        start()
    assert not isinstance(raised.value, IllegalMove)


@each_game
@pytest.mark.parametrize("move", ["L9", "", "undo", None, 3, factorcade.Move(("left",))])
def test_an_illegal_move_changes_nothing(game_id, move):
    game = after_some_moves(game_id)
    before = game.replay()
    with pytest.raises(IllegalMove, match="not one of the moves") as raised:
        game.play(move)
    assert game.replay() == before
    assert not isinstance(raised.value, BadOption)


def test_a_move_from_an_earlier_position_or_after_the_end_is_illegal():
    game = new_game("divisor-war", 1, pieces=2)
    game.play(stale := greedy(game))
    with pytest.raises(IllegalMove, match="not one of the moves"):
        game.play(stale)
    game.play(last := greedy(game))
    with pytest.raises(IllegalMove, match="over"):
        game.play(last)
