import pytest

from factorcade.core.requests import Asset
from factorcade.core.tasks import Answer
from factorcade.games.tactics.rules.boards import PATTERNS
from factorcade.games.tactics.rules.moves import MOVES
from factorcade.games.tactics.solver.guides import GUIDES_FILE
from factorcade.games.tactics.spec import SPEC
from factorcade.hosts.folder import Folder
from factorcade.play.tactics.renderer import box_of
from factorcade.ui.input.events import Activate, Key, Opened
from factorcade.ui.view import Announce

from helpers import STRIPES_TO_CHEVRONS


def make(player, *moves):
    """As a screen reader does."""
    for kind, row, column in map(MOVES.get, moves):
        player.frame(Activate(f"kind {kind}"))
        player.frame(Activate(f"place {row} {column}"))


def to_the_card(player):
    player.until(lambda: player.screen.floats)
    player.finish_work()


def hint(player):
    player.press("i")
    player.until(lambda: player.state.hinting)
    return player.state.plan[player.state.followed :]


def follow_hints(player):
    plan = hint(player)
    while len(plan) > 1:
        player.press("enter")
        plan = plan[1:]
        assert hint(player) == plan
    player.press("enter")
    to_the_card(player)


def with_assets(data, fetched, refuse=False):
    def serve(pending):
        if isinstance(pending.request, Asset):
            fetched.append(pending.request.name)
            if refuse:
                return Answer(pending.ticket, refusal="there is no network")
        return Folder(data).serve(pending)

    return serve


@pytest.fixture
def chevrons(launch):
    return launch("tactics").do("pattern Chevrons")


@pytest.mark.parametrize(
    ("detour", "stars", "line"),
    [
        ([], 3, "Par! No solution is shorter."),
        (["L1"] * 2, 2, "2 over par"),
        (["L1"] * 5, 1, "5 over"),
    ],
)
def test_stars_come_first_and_the_verdict_second(chevrons, detour, stars, line):
    make(chevrons, *detour, *STRIPES_TO_CHEVRONS)
    to_the_card(chevrons)
    places = [chevrons.text.index(part) for part in (f"{stars} of 3 stars", line, "Genius")]
    assert places == sorted(places)
    chevrons.do("boards")
    label = chevrons.control("pattern Chevrons").label
    assert f"Par 4. Best: {4 + len(detour)}. {stars} of 3 stars" in label
    assert f"1 of 90 boards solved, {stars} of 270 stars" in chevrons.text


def test_boards_from_easy_to_hard_and_the_order_is_remembered(launch):
    launch("tactics").do("order par")
    player = launch("tactics")
    labels = [player.control(board).label for board in player.ids("board ")]
    pars = [int(label.split("Par ")[1].split(".")[0]) for label in labels]
    assert len(set(labels)) == 90 and pars == sorted(pars) and pars[0] < pars[-1]
    player.do("board Pillars Zigzag")
    make(player, "R2", "R4")
    to_the_card(player)
    player.do("next")
    assert "Par: 4" in player.text


def test_hints_from_the_start_are_par_and_set_no_record(launch, data):
    fetched = []
    player = launch("tactics", serve=with_assets(data, fetched), delay=3).do("pattern Star")
    follow_hints(player)
    result = player.match.result
    assert (result.score, result.tally["hints"], result.ranked) == (13, 13, False)
    assert "With 13 hints" in player.text and not player.profile.best("tactics", "Stripes Star")
    assert GUIDES_FILE not in fetched


def test_hints_lead_home_from_anywhere_and_replay_without_a_solver(launch):
    player = launch("tactics").do("pattern Dice")
    make(player, "H11", "C23", "U4")
    hint(player)
    make(player, "V33", "L2", "A44")
    follow_hints(player)
    again = SPEC.start(player.match.setup)
    list(again.follow(player.match.record))
    assert again.state == player.state and again.result.won


def test_a_hint_keeps_to_its_plan_after_a_resume(launch):
    player = launch("tactics").do("pattern Dice")
    make(player, "C23")
    plan = hint(player)
    player.close()
    player = launch()
    player.do(player.labelled("Continue"))
    player.press("enter")
    assert hint(player) == plan[1:]


@pytest.mark.parametrize("touch", [False, True])
def test_a_tap_anywhere_on_the_hint_makes_its_move(launch, touch):
    player = launch("tactics", size=(360, 640)).do("pieces Dice", "pattern Star")
    player.touch = touch
    for _ in range(4):
        player.click("hint")
        player.until(lambda: player.state.hinting)
        move = player.state.planned_move
        mark = box_of(player.board, move)
        player.stroke((mark.x + 3, mark.y + 3))
        assert player.state.done.top == move


def test_by_game_pad(chevrons):
    for _ in STRIPES_TO_CHEVRONS:
        chevrons.frame(Key("PadY"), Key("PadY", down=False))
        chevrons.until(lambda: chevrons.state.hinting)
        chevrons.frame(Key("PadA"), Key("PadA", down=False))
    to_the_card(chevrons)
    assert chevrons.state.points == 4


def test_a_move_drops_the_hint_in_the_making_and_leaving_stops_the_solver(launch):
    player = launch("tactics").do("pattern Dice")
    make(player, "H11", "H33", "V24")
    player.press("i")
    assert "Thinking" in player.text
    make(player, "L1")
    player.finish_work()
    player.wait(100)
    assert player.state.hints == 0
    player.press("i")
    player.wait(100)
    assert player.services.tasks.wants_frame
    player.press("b")
    player.wait(100)
    assert not player.services.tasks.wants_frame


def test_the_solution_is_played_out_and_marks_later_records_both_ways(launch):
    player = launch("tactics").do("pattern Chevrons", "solution", "no")
    assert not any("Chevrons" in name for name in player.profile.preferences.seen)
    player.do("solution", "yes")
    boards = [PATTERNS["Stripes"]]
    player.wait(50)
    player.until(lambda: "Solved!" in player.text, lambda: boards.append(player.screen.state.board))
    assert len({*boards, player.screen.state.board}) == 5
    player.do("previous", "previous", "forward")
    assert "3 of 4" in player.text
    player.wait(500)
    assert "4 of 4" in player.text and not player.state.done

    player = launch("tactics").do("pieces Chevrons", "pattern Stripes")
    make(player, "U2", "U3", "U3", "U4")
    to_the_card(player)
    assert player.match.result.ranked and "You had seen a solution" in player.text
    player = launch("tactics").do("pieces Chevrons")
    assert "Best: 4, after seeing a solution" in player.control("pattern Stripes").label


def test_a_record_made_before_seeing_stays_clean(chevrons):
    make(chevrons, *STRIPES_TO_CHEVRONS)
    to_the_card(chevrons)
    chevrons.do("solution", "back", "boards")
    assert "Best: 4. " in chevrons.control("pattern Chevrons").label


def test_shortcuts_name_the_detour_and_play_the_better_way(chevrons):
    make(chevrons, "D2", "U3", "U3", "U3", "D4")
    to_the_card(chevrons)
    chevrons.do("solution", "shortcuts")
    assert "You took 5 points. With these shortcuts, 4 would do." in chevrons.text
    assert "Moves 2 to 4" in chevrons.control("shortcut 0").label
    chevrons.do("shortcut 0", "forward", "forward")
    shorter = chevrons.screen.state
    chevrons.do("line own", "forward", "forward", "forward")
    assert (shorter.board, shorter.points) == (chevrons.screen.state.board, 2)


def test_without_its_data_it_says_so_and_still_hints(launch, data):
    player = launch("tactics", serve=with_assets(data, [], refuse=True)).do("pattern Chevrons")
    follow_hints(player)
    said = " ".join(e.text for e in player.effects if isinstance(e, Announce))
    assert "Par could not be loaded: there is no network" in said and player.state.points == 4


def test_shuffles_start_at_one_move_and_go_deeper(launch):
    player = launch("tactics").do("shuffle", "pattern Star", "play")
    assert "Par: 1" in player.text
    make(player, str(player.screen.view.solver.par.moves[0]))
    to_the_card(player)
    start = player.state.start
    player.do("again")
    assert player.state.board == start
    make(player, str(player.screen.view.solver.par.moves[0]))
    to_the_card(player)
    player.do("next")
    assert player.match.result.table == "Star 2"


def opened_elsewhere(player, launch):
    player.with_sharing().do("share", "copy")
    friend = launch(seed=99)
    friend.frame(Opened(player.clipboard.rpartition("#")[2]))
    friend.finish_work()
    return friend.state


def test_a_shuffle_is_shared(launch):
    player = launch("tactics").do("shuffle", "pattern Dice", "depth+", "depth+")
    shared = opened_elsewhere(player, launch)
    assert player.do("back", "play").state.start == shared.start and shared.depth == 3


def test_the_editor_says_what_is_wrong_and_keeps_plays_and_shares_a_board(launch):
    player = launch("tactics").with_sharing().do("editor")
    player.press("b")
    assert "too many triangles and too few discs" in player.text
    assert not (player.control("play").enabled or player.control("share").enabled)
    player.do("layer pattern", "brush B", "square 4 4", "undo", "square 0 1")
    player = launch("tactics").do("editor")
    shared = opened_elsewhere(player, launch)
    assert (shared.start[:5], shared.target[:5]) == ("BAAAA", "ABAAA")
    player.do("back", "play")
    follow_hints(player)
    assert (player.state.points, SPEC.table_name(player.match.result.table)) == (1, "Own board")


def test_the_editor_copies_and_mixes_a_pattern(launch):
    player = launch("tactics").do("editor", "layer pattern", "copy", "pattern Spiral", "mix")
    player.click("play")
    assert player.state.board != player.state.target == PATTERNS["Spiral"]


def test_the_rules_take_no_hint_that_does_not_solve_the_board(chevrons):
    match = chevrons.match
    assert not match.act("hint") and not match.act("hint:D2,D3")
    assert match.act("hint:" + ",".join(STRIPES_TO_CHEVRONS)) and not match.act("hint")
