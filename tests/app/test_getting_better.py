"""What a player can aim for: the modes, medals, trends, and the worst drops of a replay."""

import re

import pytest
from contests import careful_game, give, show_the_end

from factorcade.core.rules import Result
from factorcade.core.setup import Setup
from factorcade.core.tasks import run_to_end
from factorcade.games.divisor_war.medals import GOLD, limits_of, medal_for
from factorcade.games.registry import GAMES, start_match
from factorcade.learn.trends import latest_alike, trends_of
from factorcade.store.formats import Summary

SPRINT = Setup("pfactris", 1, {"mode": "sprint", "max": 20})


@pytest.fixture
def player(launch):
    return launch().past_tutorials()


@pytest.mark.parametrize("mode", ["sprint", "marathon"])
def test_a_mode_is_one_press_from_the_menu_and_the_classic_game_stays_classic(player, mode):
    assert player.do(mode).state.mode == mode
    player.do("pause").play_to_the_end(lambda: player.hold("down"))
    player.let_go("down")
    assert player.profile.best("pfactris", player.match.result.table).score == player.state.score
    assert player.do("again").state.mode == mode
    assert player.do("back", "pfactris").state.added_mode == ""


@pytest.mark.parametrize(
    ("mode", "hides"), [("sprint", True), ("marathon", True), ("pfactris", False)]
)
def test_a_pause_in_a_mode_gives_no_time_to_think(player, mode, hides):
    player.do(mode, "pause").wait(2000)
    player.press("p")
    assert ("hidden" in player.text) == hides


def test_the_card_compares_a_game_with_the_earlier_ones(player):
    earlier, latest = careful_game(SPRINT, 8, slips=0.6), careful_game(SPRINT, 4)
    tally = earlier.result.tally
    before = 100 * tally["hits"] // (tally["hits"] + tally["misses"])
    text = show_the_end(give(player, "", earlier), latest).text
    assert f"Accuracy: 100%, up from an average of {before}%" in text
    assert f"Pieces a minute: {round(latest.result.pieces / 2)}, up from" in text
    assert re.search(r"Best chain: [1-9]", text)
    player.do("menu", "records", "tab pfactris", f"table {latest.result.table}")
    assert "Your last 2 games\nAccuracy: 100%, up" in player.text


def test_a_trend_has_the_last_ten_games_that_are_alike():
    def game(when, table="20 20 stacked v2", pieces=30):
        result = Result(1, table, True, True, True, {"pieces": pieces})
        return Summary(f"g{when}", "divisor-war", when, 3600, result, {2: (when, 1)})

    games = [game(when) for when in range(12)] + [game(12, "20 50 stacked v2")]
    unlike = [game(13, "50 20 stacked v2"), game(14, pieces=2)]
    alike = latest_alike([*unlike, *games], "divisor-war", "20 20 stacked v2")
    assert alike == games[3:]
    trends = trends_of(alike)
    assert (trends.accuracy[0], trends.pace[0], trends.best_chain[0]) == (75, 30, None)


def test_a_replay_marks_the_worst_drops_and_shows_the_better_one(player):
    match = careful_game(SPRINT, 3, slips=0.6)
    again, planner, losses = start_match(SPRINT), GAMES["pfactris"].planner, []
    appeared = again.state
    for step in again.follow(match.record):
        if step.after.tile and not step.before.tile:
            drops = run_to_end(planner.all_drops(appeared))
            most = max(run_to_end(planner.forecast(drop)).points for drop in drops)
            losses += [most - (step.after.score - appeared.score)] * (
                step.after.misses > appeared.misses
            )
            appeared = step.after

    marked = show_the_end(player, match).do("replay").screen.worst.found
    assert len(marked) == 5 < len(losses)
    assert min(drop.miss.loss for drop in marked) >= sorted(losses)[-5]
    for drop in [*marked, marked[0]]:
        player.do("worst")
        assert player.screen.timeline.state.landed == drop.miss.taken.drop.state.landed
        assert f"The marked drop scores {drop.miss.loss} points more." in player.text


def test_a_replay_without_a_missed_chance_says_so(player):
    show_the_end(player, careful_game(SPRINT, 6)).do("replay")
    assert (player.control("worst").label, player.control("worst").enabled) == (
        "No missed chance",
        False,
    )


def test_a_medal_is_shown_and_kept_and_the_next_one_is_named(player):
    setup = Setup("divisor-war", 1, {"max": 20, "target": 20}, 2)
    games = (careful_game(setup._replace(seed=seed), slips=0.2) for seed in range(40))
    silver = next(match for match in games if medal_for(match.result) == GOLD - 1)
    most = limits_of(silver.result.table)[GOLD]
    assert f"Medal: Silver. Gold takes {most} pieces or fewer." in show_the_end(player, silver).text
    assert player.do("again").match.result.table == silver.result.table
    player.navigator.home()
    assert "Medal: Silver." in player.do("divisor-war").control("level 20 20").label


def test_no_medal_is_promised_in_a_game_that_cannot_earn_one(player):
    options = {"max": 20, "target": 20}
    assert "Gold" in player.play("divisor-war", options=options, version=2).text
    assert "Gold" not in player.play("divisor-war", options={**options, "bombs": 9}, version=2).text


def test_the_tutorial_leads_into_the_mode_that_was_asked_for(launch):
    player = launch()
    assert player.do("sprint", "tutorial", "skip").state.mode == "sprint"
    assert player.do("back", "duel", "tutorial", "skip").view.title == "Duel"
