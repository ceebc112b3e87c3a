"""Each game from the menu to its end, by keyboard alone and by mouse alone."""

import pytest


def test_pfactris_by_keyboard(launch):
    player = launch()
    player.press("enter", "right", "enter", *"wwwwwwwwwt", "space")
    player.play_to_the_end(lambda: player.hold("down"))
    assert "The board is full" in player.text
    assert launch().profile.best("pfactris", "endless exact 100") == player.match.result
    player.press("enter")
    assert (player.state.landed, player.state.max_number) == (0, 100)


def test_a_round_of_pfactris_by_mouse(launch):
    player = launch(delay=3)
    player.click("pfactris", "skip", "mode", "pause")

    def drop():
        player.stroke(player.square(player.state.landed * 3 % 7, 8))
        player.swipe(0, 80)

    player.play_to_the_end(drop)
    assert "Round complete" in player.text
    assert "A new best" in player.text
    assert player.state.landed == 60
    assert launch().profile.best("pfactris", "round common 9").score == player.state.score > 0


def test_divisor_war_completed_by_keyboard(launch):
    player = launch()
    player.press("right", "enter", "right", "enter", *["down"] * 5, "enter")  # Sides too.
    player.press(*["up"] * 5, *["left"] * 3)
    assert player.view.focus == "level 10 20"
    player.press("enter")

    def drop():
        player.press("space")
        player.press(*[["left"] * 3, [], ["right"] * 4][player.state.released % 3])
        player.wait(250)
        player.press("space")
        player.until(
            lambda: not player.controller.animator.busy if not player.screen.floats else True
        )

    player.play_to_the_end(drop)
    assert "Level completed" in player.text
    best = launch().profile.best("divisor-war", player.state.level.table)
    assert best.score == player.state.score


def test_divisor_war_lost_by_mouse_shows_only_the_pieces_broken(launch):
    player = launch(size=(360, 640))
    player.click("divisor-war", "skip", "level 100 100")
    player.play_to_the_end(lambda: (player.swipe(0, 0), player.wait(250), player.swipe(0, 60)))
    assert f"Pieces broken: {player.state.broken}" in player.text
    assert "Score" not in player.text
    assert launch().profile.best("divisor-war", "100 100 stacked") is None


def test_tactics_by_keyboard(launch, data):
    player = launch()
    player.press("right", "right", "enter", "right", "enter", "esc")  # Leave the easy board.
    player.press("left", "enter", "down", "left", "enter", "right", "right", "enter")
    assert player.match.result.table == "Stripes Chevrons"
    player.press("up", "right", "right", "enter", "space")  # The icon for up, reversed.
    player.press("right", "enter", "right", "enter", "enter", "x", "y", "tab")
    assert player.view.focus == "kind D"
    player.press("enter", "right", "enter")
    player.play_to_the_end(lambda: None)
    assert "Genius" in player.text
    assert "Stripes    Chevrons   4" in next(data.glob("players/*/TACTICS.TOP")).read_text()


@pytest.mark.parametrize("touch", [False, True])
def test_tactics_by_pointer(launch, touch):
    player = launch()
    player.touch = touch
    player.to_the_boards().click("pattern Chevrons", "kind A", "place 2 3", "kind H", "place 0 0")
    assert (list(map(str, player.state.done)), player.state.points) == (["A34", "H11"], 6)
    player.click("undo", "undo", "kind D", "place 0 1", "place 0 3")
    player.stroke(player.square(2, 0), player.square(2, 3))  # Three up is two down.
    player.play_to_the_end(lambda: None)
    assert "Points: 4" in player.text
    player.click("boards")
    assert "Best: 4" in player.control("pattern Chevrons").label
