"""Names that look alike, and the names of saved files."""

import pytest

from factorcade.store.names import unused_name

from helpers import TESTS, factorcade


def test_an_invisible_mark_makes_no_second_player(launch, tmp_path):
    done = factorcade("profiles", "import", TESTS / "inputs/invisible-mark.txt")
    assert (done.returncode, "Ada Okoro is on lines 1 and 2" in done.stderr) == (2, True)
    for name in ("Ada\u200e Okoro", "\u2067Ada \u200d Okoro\u2069"):
        (tmp_path / "list.txt").write_text(name + "\nBen Day\n", "utf-8")
        factorcade("profiles", "import", tmp_path / "list.txt")
    assert factorcade("profiles", "list").stdout == "Ada Okoro\nBen Day\n"
    assert "already a player" in launch().add_player("ada\u00ad okoro").text
    assert "empty" in launch().add_player("\u200b\u3164").text


@pytest.mark.parametrize("name", ["सीता", "علی\u200cرضوی", "Zoë", "李明"])
def test_a_name_keeps_all_its_letters_on_the_screen_and_in_its_file(launch, name):
    player = launch().add_player(name)
    assert f"Now playing: {name}" in player.text
    assert player.exported().name == f"factorcade-{name}.json".replace("\u200c", "-")


def test_a_namesake_gets_a_name_that_reads_well():
    assert unused_name(["Ana", "Ana (2)"], "Ana") == "Ana (3)"
    assert unused_name(["Player 1", "player 2"], "Player 1") == "Player 3"
    assert len(unused_name(["x" * 60], "x" * 60)) <= 60


def test_each_replay_has_a_file_name_of_its_own(launch):
    player = launch()
    for detour in ([(0, 1), (0, -1)], [(4, 1), (4, -1)]):
        player.to_the_boards().solve_chevrons(detour)
        player.do("boards", "back", "records")
        player.do(player.ids("game ")[0], "save", "back", "back")
    first, second = (file.name for file in player.saved)
    assert first != second
    assert first.startswith("factorcade-tactics-replay-6-")
