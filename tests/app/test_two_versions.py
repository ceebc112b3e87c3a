"""Both versions of Divisor War's rules, side by side. The first release wrote the sample."""

import json
import shutil

import pytest

from factorcade.core.errors import BadInput
from factorcade.core.setup import Setup
from factorcade.games.registry import start_match
from factorcade.learn.challenge import read_challenge
from factorcade.store.formats import REPLAY_FILE, Replay, read_any

from helpers import TESTS, factorcade, played

SAMPLE = TESTS / "samples" / "first-rules-1"
FREE_GAME, CHALLENGE = (
    read_any(path.read_bytes()) for path in sorted(SAMPLE.glob("players/first/replays/*"))
)
CODE = "5MNGC-MQ88J"


@pytest.fixture
def veteran(launch, data):
    shutil.copytree(SAMPLE, data)
    return launch().past_tutorials()


def scores():
    rows = json.loads(factorcade("scores", "--json").stdout)
    return {row["table"]: (row["name"], row["score"]) for row in rows}


def test_an_old_save_goes_on_by_the_old_rules_and_the_next_game_has_the_new(veteran):
    assert veteran.do("continue divisor-war").match.result.score == 460
    rest = " ".join(FREE_GAME.record.actions.split()[veteran.match.action_count :])
    veteran.follow(FREE_GAME.record._replace(actions=rest))
    assert veteran.match.result == FREE_GAME.result
    assert "Medal" not in veteran.text
    assert veteran.do("next").match.result.table == "30 20 stacked v2"
    assert veteran.warnings == []


def test_each_version_keeps_its_own_record(veteran):
    before = scores()
    assert before == {
        "20 20 stacked": ("2–20, Break 20, On top only", "1122"),
        f"challenge {CODE}": (f"Challenge {CODE}", "1080"),
    }
    newer = played("divisor-war", 100, 3, options=FREE_GAME.record.setup.options, version=2)
    veteran.do("divisor-war", "level 20 20")
    assert veteran.match.setup.version == 2
    veteran.services.starter.play(newer.setup)
    veteran.follow(newer.record)
    assert newer.result.score > 1122
    assert scores() == {
        **before,
        "20 20 stacked v2": ("2–20, Break 20, On top only, rules 2", str(newer.result.score)),
    }


def test_an_old_code_gives_the_same_deal_and_score(launch):
    player = launch(link=f"c={CODE}").follow(CHALLENGE.record)
    assert player.match.result == CHALLENGE.result
    assert player.do("again").match.setup == read_challenge(CODE) == CHALLENGE.record.setup


def test_the_same_moves_differ_only_in_their_score():
    record = FREE_GAME.record
    old, new = (start_match(record.setup._replace(version=version)) for version in (1, 2))
    for before, after in zip(old.follow(record), new.follow(record), strict=True):
        assert before.after.grid == after.after.grid
    assert (old.result, new.result.tally) == (FREE_GAME.result, old.result.tally)
    assert new.result.score != old.result.score


@pytest.mark.parametrize(
    ("version", "points"), [({}, 25), ({"version": 1}, 25), ({"version": 2}, 21)]
)
def test_explain_uses_the_first_rules_unless_it_is_told(version, points):
    position = {"game": "divisor-war", "board": ["3a 7a .", "6b 5b ."], **version}
    explained = factorcade("explain", "-", "--json", input=json.dumps(position))
    assert json.loads(explained.stdout)["points"] == points


def test_rules_from_the_future_are_refused():
    with pytest.raises(BadInput, match="version"):
        start_match(Setup("divisor-war", version=3))


@pytest.mark.parametrize(("version", "for_a_break"), [(1, 20), (2, 5)])
def test_the_help_has_the_figures_of_the_game_in_play(launch, version, for_a_break):
    text = launch().play("divisor-war", version=version).do("help").text
    assert text.count("broken piece scores") == text.count(f"piece scores {for_a_break},") == 1
    assert ("Medals" in text) == (version == 2)


@pytest.mark.parametrize("version", [1, 2])
def test_a_replay_of_the_second_rules_says_that_it_is_newer(version):
    match = played("divisor-war", 1, version=version)
    assert json.loads(REPLAY_FILE.dump(Replay(match.record, match.result)))["version"] == version
