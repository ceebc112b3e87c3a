"""Work that is done early or late, to keep it out of the busiest frames, changes nothing seen."""

import pytest

from benchmarks._scenes import CHAINS, begin, chain_is_over
from factorcade.core.setup import Setup
from factorcade.games.registry import start_match
from factorcade.play.look_ahead import LookAhead
from factorcade.ui.draw.shapes import Picture, Stamp
from factorcade.ui.input.events import Blur

from helpers import Player


def is_preload(shape):
    return isinstance(shape, Stamp) and shape.opacity <= 0


def contents(shape):
    """A shape by value, as a cache may have made an equal picture again."""
    return tuple(
        (field.w, field.h, *map(contents, field.shapes)) if isinstance(field, Picture) else field
        for field in shape
    )


def pictures(view):
    return {shape.picture for shape in view.shapes if isinstance(shape, Stamp)}


def views_of_a_chain(player, game):
    screen, views = begin(player.services, CHAINS[game]), []
    while not chain_is_over(screen):
        player.frame(ms=1000 / 60)
        views.append(player.view)
    return views


@pytest.mark.parametrize("game", CHAINS)
def test_looking_ahead_changes_no_picture_and_no_result(tmp_path, monkeypatch, game):
    def play(folder):
        folder.mkdir()
        player = Player(folder)
        views = views_of_a_chain(player, game)
        seen = [{contents(s) for s in view.shapes if not is_preload(s)} for view in views[::12]]
        return len(views), seen, player.state, player.match.record, player.announced

    looking_ahead = play(tmp_path / "with")
    monkeypatch.setattr(LookAhead, "work", lambda _: None)
    assert play(tmp_path / "without") == looking_ahead


def test_most_pictures_of_a_long_chain_reach_the_host_before_they_show(launch):
    first, *later = views_of_a_chain(launch(), "divisor-war")
    known, early, late = pictures(first), 0, 0
    for view in later:
        preloaded = {shape.picture for shape in view.shapes if is_preload(shape)}
        early += len(preloaded - known)
        late += len(pictures(view) - preloaded - known)
        known |= pictures(view)
    assert early > 2 * late


def test_a_match_takes_foreseen_steps_only_while_they_fit():
    match = start_match(CHAINS["divisor-war"])
    ahead = match.copy()
    first, second = ahead.advance(), ahead.advance()
    match.foreseen += [first, second]
    assert match.advance() is first
    assert not match.copy().foreseen
    match.state = match.state._replace(points=7000)
    assert match.advance().after.points >= 7000
    assert not match.foreseen


def test_a_turn_needs_no_new_picture(launch):
    player = launch()
    begin(player.services, Setup("divisor-war", 1))
    player.press("space")
    known = set()
    for _ in range(10):
        player.frame()
        known |= pictures(player.view)
    before = player.view
    player.press("up")
    assert pictures(before) != pictures(player.view)
    assert {s.picture for s in player.view.shapes if isinstance(s, Stamp)} <= known


def test_the_score_keeps_up_in_a_chain(launch):
    player = launch()
    controller = begin(player.services, CHAINS["divisor-war"]).controller
    player.wait(300)
    assert controller.animator.busy
    assert f"Score: {controller.shown.score}" in player.text


@pytest.mark.parametrize("then", ["a frame", "a blur", "the help"])
def test_a_save_that_is_put_off_is_soon_made(launch, then):
    player = launch()
    screen = begin(player.services, Setup("divisor-war", 1))
    screen.command("go")
    assert screen.wake_in() == 0
    if then == "the help":
        screen.command("help")
    else:
        player.frame(*[Blur()] if then == "a blur" else [])
    (save,) = player.profile.saves.by_id.values()
    assert "release" in save.record.actions
