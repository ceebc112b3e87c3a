"""What tells the cells of Divisor War apart, and how large their numbers are."""

import pytest

from factorcade.games.divisor_war.rules.grid import DEBRIS
from factorcade.games.divisor_war.rules.pieces import SHAPES
from factorcade.play.divisor_war.cell_pictures import colour_of
from factorcade.store.saves import GameInProgress
from factorcade.ui.draw.shapes import Box, Polygon, Stamp, Text

from helpers import played


def parts_of(picture):
    for shape in picture.shapes:
        yield from parts_of(shape.picture) if isinstance(shape, Stamp) else [shape]


def drawn_at(player, spot):
    corner = pytest.approx(player.board.corner(*spot), abs=0.6)
    stamps = [s for s in player.view.shapes if isinstance(s, Stamp) and (s.x, s.y) == corner]
    return list(parts_of(stamps[-1].picture))


def well_into_a_game(launch, size=(1280, 800)):
    player, match = (
        launch(size=size),
        played("divisor-war", 22, options={"max": 100, "target": 100}),
    )
    player.profile.autosave(GameInProgress("begun", match, {}), player.services.clock.now_ms)
    player.close()
    player = launch(size=size)
    player.touch = min(size) < 500
    return player.do("continue divisor-war", "pause")


def test_debris_keeps_the_colour_of_its_piece_even_in_a_saved_game(launch):
    player = well_into_a_game(launch)
    debris = {spot: cell for spot, cell in player.state.grid.items() if cell.piece == DEBRIS}
    assert len({cell.origin[0] for cell in debris.values()} & set(SHAPES)) > 3
    for spot, cell in debris.items():
        chips = [part.colour for part in drawn_at(player, spot) if isinstance(part, Polygon)]
        assert chips[0] == colour_of(cell.origin) != colour_of("")


def test_the_ghost_is_only_an_outline(launch):
    player = well_into_a_game(launch)
    player.until(lambda: player.state.flight, lambda: player.press("space"))
    for spot in player.state.dropped(player.state.flight.piece).spots:
        lines = [part for part in drawn_at(player, spot) if not isinstance(part, Text)]
        assert all(isinstance(line, Box) for line in lines)
        assert 0 < sum(line.w * line.h for line in lines) < 0.2 * player.board.cell**2


@pytest.mark.parametrize("size", [(360, 640), (640, 360), (390, 844), (844, 390)])
def test_the_numbers_can_be_read_on_a_phone_held_either_way(launch, size):
    player = well_into_a_game(launch, size)
    texts = [p for spot in player.state.grid for p in drawn_at(player, spot) if isinstance(p, Text)]
    assert len(texts) == len(player.state.grid) > 20
    assert min(text.size for text in texts if len(text.text) < 3) * player.view.zoom >= 14


def test_a_newcomer_is_offered_the_first_level_and_sides_too_is_an_option_at_the_end(launch):
    player = launch().do("divisor-war", "skip")
    assert player.view.focus == "level 10 20"
    assert [c.id for c in player.view.controls if c.id][-1] == "sides"
    assert player.do("level 10 20").state.level.contacts == "stacked"
    assert player.do("back", "sides", "level 10 20").state.level.contacts == "all"
