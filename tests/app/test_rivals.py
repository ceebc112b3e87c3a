"""Rivals without a server: the others on this device, and a friend's ghost in a link."""

import json

import pytest
from contests import careful_game, cut_short, give, link_of, show_the_end

from factorcade.core.requests import File
from factorcade.core.setup import Setup
from factorcade.games.registry import start_match
from factorcade.games.tactics.solve_command import quick_solution
from factorcade.learn import ghosts
from factorcade.learn.challenge import daily_challenge, new_challenge
from factorcade.learn.ghosts import ghost_of, kept_ghosts
from factorcade.store.formats import GHOST
from factorcade.store.links import write_ghost_link
from factorcade.ui.input.events import Opened

from helpers import Player

SPRINT = new_challenge("pfactris", {"max": 20, "division": "common"}, 5)
LEVEL = new_challenge("divisor-war", {"max": 20, "target": 20, "contacts": "stacked"}, 5)


@pytest.fixture
def player(launch):
    return launch().past_tutorials()


def open_link(player, link):
    player.frame(Opened(link))
    player.finish_work()
    return player


def placings(player):
    return [
        line for line in player.text.splitlines() if line.startswith("Place ") and "with" in line
    ]


def test_records_and_the_daily_challenge_rank_everybody_on_the_device(player, launch):
    daily = daily_challenge("pfactris", player.services.clock.today)
    games = {
        "Ana": careful_game(daily, 4),
        "Ben": careful_game(daily, 8),
        "": careful_game(daily, 6),
    }
    for name, match in games.items():
        give(player, name, match)
    give(player, "Cleo", games["Ana"])
    give(player, "Ben", careful_game(daily, 1, slips=1))
    player.close()
    best, worst, own = (f"{match.result.score:,}" for match in games.values())
    expected = {
        f"Place 1: Ana, with {best}.",
        f"Place 1: Cleo, with {best}.",
        f"Place 3: Player 1, with {own}.",
        f"Place 4: Ben, with {worst}.",
    }
    player = launch().do("challenges")
    assert set(placings(player)) == expected
    player.do("back", "records", "tab pfactris", f"table challenge {daily.assignment.id}")
    assert set(placings(player)) == expected
    assert [line[6] for line in placings(player)] == ["1", "1", "3", "4"]


def test_a_table_that_only_another_has_played_is_shown_until_they_are_deleted(player):
    match = careful_game(Setup("pfactris", 1, {"mode": "sprint"}), 8)
    give(player, "Ben", match).do("records", "tab pfactris", f"table {match.result.table}")
    assert placings(player) == [f"Place 1: Ben, with {match.result.score:,}."]
    ben = player.services.players.roster.named("Ben")
    player.do("back", "back", "players", f"edit {ben}", "delete", "back", "records", "tab pfactris")
    assert player.ids("table") == []


@pytest.mark.parametrize("setup", [SPRINT, LEVEL])
def test_a_friend_gets_the_same_deal_and_the_true_score(player, tmp_path, setup):
    match = careful_game(setup, 5)
    link = show_the_end(player, match).do("send", "copy").clipboard
    friend = Player(tmp_path / "friend", link=link.partition("#")[2] or link)
    friend.finish_work()
    assert f"Player 1 scored {match.result.score:,}" in friend.text
    assert friend.do("race").match.setup == setup


def test_a_ghost_as_a_file_is_the_same(player, tmp_path):
    match = careful_game(SPRINT, 5)
    show_the_end(player, match).do("send", "file")
    friend = Player(tmp_path / "friend").drop(player.saved[-1])
    assert f"Player 1 scored {match.result.score:,}" in friend.text


def test_a_ghost_of_tactics_gives_the_points_to_beat(player):
    match = start_match(new_challenge("tactics", {"target": "Star", "depth": 3}, 1))
    for move in quick_solution(match.state.board, match.state.target, seconds=30).moves:
        match.act(str(move))
    open_link(player, link_of(match, "Ben")).do("race")
    assert f"Ben: {match.result.score}" in player.text
    assert f"A tie: Ben had {match.result.score} too." in player.follow(match.record).text


@pytest.mark.parametrize(
    ("seconds", "verdict"), [(3, "You beat Ben"), (5, "A tie: Ben"), (9, "Ben stays ahead")]
)
def test_the_card_says_who_won(player, seconds, verdict):
    open_link(player, link_of(careful_game(SPRINT, 5), "Ben")).navigator.home()
    assert verdict in show_the_end(player, careful_game(SPRINT, seconds)).text


def test_the_ghost_runs_second_by_second_and_is_still_there_after_a_reload(player):
    match = careful_game(SPRINT, 2)
    open_link(player, link_of(match, "Ben")).do("race")
    assert "Ben: 0" in player.text
    player.do("pause").until(lambda: player.match.clock > 20 * 60, ms=50)
    so_far = start_match(SPRINT)
    for _ in so_far.follow(match.record):
        if so_far.clock > player.match.clock:
            break
        score = so_far.result.score
    assert 0 < score < match.result.score
    player.press("p")
    assert f"Ben: {score}" in player.text
    player = player.reloaded()
    player.finish_work()
    assert f"Ben: {score}" in player.text


def test_a_score_that_is_written_into_a_ghost_is_not_believed(player):
    match = careful_game(SPRINT, 5)
    claimed = json.loads(GHOST.dump(ghost_of(match.record, "Ben"))) | {"score": "999999"}
    player.drop(File("ghost.json", json.dumps(claimed).encode()))
    assert "'score' is not a known field" in player.text
    assert kept_ghosts(player.profile.preferences) == []


def test_the_moves_of_another_deal_do_not_bring_their_score(player):
    match = careful_game(SPRINT, 5)
    other = new_challenge("pfactris", {"max": 20, "division": "common"}, 6)
    ghost = ghost_of(match.record, "Ben")._replace(code=other.assignment.id)
    assert (
        open_link(player, write_ghost_link(ghost)).controller.ghost.result.score
        < match.result.score / 2
    )


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"ticks": 600, "actions": "0:left"}, "does not end with a score"),
        ({"actions": "0:cheat"}, "cheat"),
        ({"actions": "soon:left"}, "soon"),
        ({"code": "AAAAA-AAAAA"}, "slip"),
        ({"ticks": 10**9}, "at most 48 hours"),
        ({"actions": "0:left 0:right " * 99}, "too long"),
    ],
)
def test_a_ghost_that_is_no_finished_game_is_refused(player, monkeypatch, changes, cause):
    ghost = ghost_of(careful_game(SPRINT, 5).record, "Ben")._replace(**changes)
    monkeypatch.setattr(ghosts, "MOST_STEPS", 100)
    open_link(player, write_ghost_link(ghost))
    assert "This link does not work" in player.text
    assert cause in player.text
    assert kept_ghosts(player.profile.preferences) == []


def test_a_link_that_was_cut_short_says_so(player):
    assert "cut short" in open_link(player, link_of(careful_game(SPRINT, 5), "Ben")[:-9]).text


def test_only_a_finished_challenge_can_be_sent(player):
    free_play = careful_game(SPRINT._replace(assignment=None), 5)
    assert show_the_end(player, free_play).ids("send") == []
    unfinished = cut_short(careful_game(SPRINT, 5), 30)
    assert not ghosts.can_be_sent(unfinished.record, unfinished.result)


def test_the_five_latest_ghosts_wait_among_the_challenges(player):
    setups = [new_challenge("pfactris", {"max": 20, "division": "common"}, n) for n in range(6)]
    for setup in setups:
        open_link(player, link_of(careful_game(setup, 9), "Ben"))
    player.navigator.home()
    codes = [f"ghost {setup.assignment.id}" for setup in reversed(setups[1:])]
    assert player.do("challenges").ids("ghost") == codes
    assert player.do(codes[-1]).controller.ghost.name == "Ben"


def test_a_player_who_is_brought_back_is_a_rival_again(player, launch):
    match = careful_game(Setup("pfactris", 1, {"mode": "sprint"}), 8)
    ben = give(player, "Ben", match).services.players.roster.named("Ben")
    player.do("players", f"edit {ben}", "delete").close()
    player = launch().do("players", f"restore {ben}", "back", "records", "tab pfactris")
    assert "Ben leads" in player.text


def test_a_challenges_card_offers_both_the_link_and_the_missed_chances(player):
    player.services.starter.play(SPRINT)
    player.frame()
    player.do("pause").play_to_the_end(lambda: player.hold("down"))
    assert {"send", "missed"} <= set(player.ids(""))
