"""The celebration on the board, and the figures on the card after it."""

import pytest

from factorcade.core.cells import Divided
from factorcade.core.setup import Setup
from factorcade.core.tasks import run_to_end
from factorcade.games.falling.highlights import Highlights
from factorcade.games.registry import GAMES
from factorcade.store.saves import GameInProgress
from factorcade.ui.draw.shapes import Stamp

from helpers import STRIPES_TO_CHEVRONS, played


@pytest.mark.parametrize(
    ("board", "highlights"),
    [
        (("*5 .", "7 4"), (0, 0)),
        (("*12 .", "8 ."), (1, 4)),
        ((". *12", "9 8", "5 7"), (2, 4)),
    ],
)
def test_the_best_chain_and_the_largest_divisor(board, highlights):
    match = GAMES["pfactris"].start(Setup("pfactris", 1, {"width": 2, "height": 6}, board=board))
    found = Highlights()
    run_to_end(found.catch_up(match.run_to(match.due)))
    assert (found.best_chain, found.largest_divisor) == highlights


def test_the_card_of_a_continued_game_counts_the_part_before_too(launch):
    first, match = launch(), played("pfactris", 25, options={"max": 50})
    first.profile.autosave(GameInProgress("begun", match, {}), first.services.clock.now_ms)
    first.close()
    steps = GAMES["pfactris"].start(match.setup).follow(match.record)
    largest = max(e.divisor for step in steps for e in step.events if isinstance(e, Divided))
    player = launch().do("continue pfactris", "pause")
    player.play_to_the_end(lambda: player.hold("down"))
    assert player.controller.highlights.largest_divisor >= largest > 9
    assert f"Largest divisor: {player.controller.highlights.largest_divisor}" in player.text
    assert f"Best chain: {player.controller.highlights.best_chain}" in player.text
    assert f"Pieces used: {player.state.landed}" in player.text
    assert player.view.focus == "again"


def test_a_win_is_celebrated_on_the_board_before_the_card(launch):
    player = launch("tactics").do("pattern Chevrons").moves(*STRIPES_TO_CHEVRONS)
    with_confetti = 0
    while not player.screen.floats:
        player.frame(ms=50)
        tumbling = [s for s in player.view.shapes if isinstance(s, Stamp) and s.angle]
        with_confetti += 50 * (len(tumbling) > 20)
    assert 1000 <= with_confetti <= 1600
    assert "Points: 4" in player.text


def test_a_game_without_a_point_is_no_new_best(launch):
    player = launch().play("pfactris", seed=0, options={"max": 200, "division": "exact"})
    player.press("space")
    player.play_to_the_end(lambda: player.hold("down"))
    assert player.state.score == 0 and player.match.result.ranked
    assert "new best" not in player.text and not player.controller.is_happy_end
