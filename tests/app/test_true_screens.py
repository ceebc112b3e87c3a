"""What the games' screens say is so, and their results can always be reached."""

import json

import pytest
from contests import show

from factorcade.core.match import Record
from factorcade.core.setup import Setup
from factorcade.games.registry import start_match
from factorcade.games.tactics.rules.boards import PATTERNS
from factorcade.learn import course
from factorcade.learn.challenge import new_challenge
from factorcade.play.tactics.chooser import BoardChooser
from factorcade.store.links import write_link
from factorcade.store.saves import GameInProgress
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.shapes import Stamp, Text
from factorcade.ui.input.events import Activate, Back, Key, Opened

from helpers import STRIPES_TO_CHEVRONS, chevrons, factorcade, files_in, played

PHONE = (360, 640)


def written(player):
    return [shape.text for shape in player.view.shapes if isinstance(shape, Text)]


def stamped_texts(player):
    """The text of each picture that has one, with the picture's rectangle and the text's."""
    for stamp in player.view.shapes:
        for text in stamp.picture.shapes if isinstance(stamp, Stamp) else ():
            if isinstance(text, Text):
                x, y = stamp.x + text.x - text.width / 2, stamp.y + text.y - text.size * 0.36
                whole = Rect(stamp.x, stamp.y, stamp.picture.w, stamp.picture.h)
                yield text.text, whole, Rect(x, y, text.width, text.size * 0.72)


def to_the_card(player):
    player.until(lambda: player.screen.floats)
    player.finish_work()
    return player


def solve(player, moves=STRIPES_TO_CHEVRONS):
    for move in moves:
        player.controller.act(move)
    player.frame()
    return to_the_card(player)


def lose_pfactris(player):
    player.play("pfactris", options={"max": 200, "division": "exact", "height": 4})
    player.press("space")
    player.until(lambda: player.match.result.over, ms=50)
    return player


def lose_divisor_war(player):
    player.play("divisor-war", options={"max": 100, "target": 100}, seed=1, version=2)
    player.until(lambda: player.match.result.over, lambda: player.press("space"))
    return player


# Divisor War


def test_a_lost_level_shows_its_broken_pieces_until_it_is_completed(launch, data):
    broken = to_the_card(lose_divisor_war(launch())).state.broken
    player = launch("divisor-war")
    assert broken and f"{broken} broken" in written(player)
    assert f"Not completed yet: {broken} broken" in player.control("level 100 100").label
    for tab in ("tab latest", "tab divisor-war"):
        player = launch().do("records", tab)
        assert f"{broken} broken" in written(player) and "0" not in written(player)
        assert "Not completed." in player.text
    assert json.loads(factorcade("scores", "--json").stdout) == []

    won = played("divisor-war", 400, options={"max": 100, "target": 100}, version=2)
    player.profile.record_result(GameInProgress("completed", won, {}), 0)
    player.frame()
    assert won.result.won and "Best scores" in player.text and "broken" not in player.text


def test_a_hint_that_does_not_cancel_denies_no_cancellation_and_shows_none(launch):
    board = (". . . 6 . . .", *[". . . 35 . . .", ". . . 143 . . ."] * 3)
    options = {"width": 7, "height": 12}
    player = launch().play(
        "pfactris", options=options, board=board, sequence=(4,), aids=("preview", "hints")
    )
    player.press("space")
    player.finish_work()
    assert "÷2" in [text for text, _, _ in stamped_texts(player)]
    player.do("pad hint")
    assert "keeps the pile low" in player.text and "Nothing" not in player.text
    assert "÷2" not in [text for text, _, _ in stamped_texts(player)]


@pytest.mark.parametrize("size", [PHONE, (640, 360), (1280, 800)])
@pytest.mark.parametrize("game", ["pfactris", "divisor-war"])
def test_no_badge_covers_a_number(launch, game, size):
    options = {"max": 30} if game == "pfactris" else {"max": 30, "target": 100, "contacts": "all"}
    player, seen = launch(size=size), 0
    for pieces in (6, 10, 14):
        match = played(game, pieces, options=options, aids=("hints",), gravity=False)
        texts = list(stamped_texts(show(player, match).do("pause", "pad hint")))
        hinted = [player.board.square(*spot) for spot in player.controller.coach.hint.drop.spots]
        numbers = [rect for text, _, rect in texts if text.isdigit()]
        numbers += [square.inset(square.w / 5) for square in hinted]
        for badge in [whole for text, whole, _ in texts if text.startswith("÷")]:
            seen += 1
            for number in numbers:
                across = min(badge.right, number.right) - max(badge.x, number.x)
                assert min(across, min(badge.bottom, number.bottom) - max(badge.y, number.y)) <= 0
    assert seen


def test_on_an_upright_phone_the_preview_lies_as_the_piece_will(launch):
    player = launch(size=PHONE).play("divisor-war", options={"max": 100, "target": 100}, seed=1)
    player.until(
        lambda: "with" in player.text.partition("Next piece")[2], lambda: player.press("space")
    )
    player.wait(1300)  # Any factors that are flying past have gone.
    in_panel = [each for each in stamped_texts(player) if each[1].x > player.board.rect.right]
    as_shown = [int(text) for text, _, _ in sorted(in_panel, key=lambda t: (t[1].y, t[1].x))]
    piece = player.state.next_piece
    cells = sorted(zip(piece.spots, piece.numbers, strict=True), key=lambda c: (-c[0][1], c[0][0]))
    assert as_shown == [number for _, number in cells]
    assert len({whole.y for _, whole, _ in in_panel}) == len({y for _, y in piece.spots})


# Pfactris


def test_after_the_end_the_settings_are_grey_and_say_why(launch):
    player = to_the_card(lose_pfactris(launch()))
    player.frame(Back())
    assert not any(player.control(name).enabled for name in ("speed+", "max-", "type", "mode"))
    assert "This game is over. Press Reset" in player.do("type").announced
    assert player.do("reset", "type").state.division == "common"


@pytest.mark.parametrize(
    ("control", "reason"),
    [("max+", "Pause first."), ("reset", "Pause first."), ("speed-", "It goes no further.")],
)
def test_a_tap_on_a_grey_button_says_why(launch, control, reason):
    player = launch("pfactris", size=PHONE)
    player.touch = True
    player.do("pause")
    assert not player.control(control).enabled
    assert reason in written(player.do(control)) and player.state.max_number == 9


@pytest.mark.parametrize("size", [PHONE, (640, 360)])
def test_change_type_is_written_on_its_button(launch, size):
    player = launch("pfactris", size=size)
    rect = player.control("type").rect
    on_it = [s.text for s in player.view.shapes if isinstance(s, Text) and rect.contains(s.x, s.y)]
    assert on_it == ["Change type", "Common Divisors"]


def test_the_tutorial_says_to_hold_down_and_that_its_last_step_waits(launch):
    player = launch()
    player.services.starter.play(course.find("pfactris-1").setup)
    player.press("left")
    assert "Hold Down to drop." in player.text and "Press Start" not in player.text
    player.services.starter.play(course.find("pfactris-7").setup)
    player.frame()
    assert "the score! Press Start" in player.text
    assert "Press Start" not in player.do("pause").text


def test_a_tap_during_an_animation_steers_the_next_tile_and_a_swipe_does_not_drop_it(launch):
    player = launch().play("pfactris", board=("7 . . 9 . . .",), sequence=(6, 5))
    player.press("space")
    player.hold("down")
    player.until(lambda: player.controller.animator.busy, ms=50)
    player.let_go("down")
    player.swipe(0, 120)
    player.stroke(player.square(6, 5))
    assert player.controller.animator.busy
    player.until(lambda: not player.controller.animator.busy, ms=50)
    assert (player.state.tile.number, player.state.tile.x, player.state.fast) == (5, 6, False)
    player.until(lambda: player.state.landed == 2 and player.state.tile)
    assert player.state.tile.x == 3


# The end card


@pytest.mark.parametrize("lose", [lose_pfactris, lose_divisor_war])
def test_nothing_starts_a_new_game_before_the_card_has_appeared(launch, lose):
    player = lose(launch())
    match, presses = player.match, 0
    middle = player.board.rect.centre
    each_way = [
        lambda: player.press("space"),
        lambda: player.press("r"),
        lambda: player.frame(Activate("pause")),
        lambda: player.stroke(middle),
    ]
    while not player.screen.floats:
        each_way[presses % len(each_way)]()
        presses += 1
        assert player.match is match and presses < 1000
    assert presses > len(each_way)


def follow_entry(entry_id):
    def finish(player):
        entry = course.find(entry_id)
        player.services.starter.play(entry.setup)
        player.frame()
        return player.follow(entry.solution)

    return finish


def solve_a_board(player):
    return solve(chevrons(player))


@pytest.mark.parametrize(
    "finish",
    [
        lose_pfactris,
        lose_divisor_war,
        solve_a_board,
        *map(follow_entry, ("lesson-1", "puzzle-19")),
    ],
)
def test_a_closed_end_card_opens_again_in_every_way_and_records_nothing(launch, data, finish):
    player = to_the_card(finish(launch(size=PHONE)))
    card, files = player.text, files_in(data)

    def tap():
        player.touch = True
        player.click("result")

    for press in (
        lambda: player.press("enter"),
        lambda: player.click("result"),
        tap,
        lambda: player.frame(Activate("result")),
        lambda: player.frame(Key("PadA"), Key("PadA", down=False)),
    ):
        player.wait(1000)
        player.frame(Back())
        player.wait(1000)
        assert "Show the result" in written(player) and not player.screen.floats
        press()
        assert to_the_card(player).text == card
    assert files_in(data) == files


# TACTICS


def test_a_hinted_solve_gets_no_star_on_its_card_or_in_the_chooser(launch):
    player = launch("tactics").do("pattern Chevrons", "hint")
    player.until(lambda: player.state.hinting)
    assert "0 of 3 stars" in solve(player).text and "no stars" in player.text
    assert "0 of 270 stars" in player.do("boards").text


def test_a_challenge_has_no_hints(launch):
    player = launch()
    player.services.starter.play(new_challenge("tactics", {"target": "Star", "depth": 3}, 1))
    player.frame()
    player.press("i")
    player.do("hint").wait(500)
    assert not (player.state.hints or player.control("hint").enabled)
    assert "A challenge has no hints." in player.announced and "I: Hint" not in player.text


def paint_chevrons(player):
    return player.do("editor", "layer pattern", "copy", "pattern Chevrons")


def test_an_own_board_of_two_patterns_is_not_one_of_the_90_here_or_when_shared(launch):
    player = paint_chevrons(launch("tactics").with_sharing())
    assert "does not count among the 90" in player.text
    link = player.do("share", "copy").clipboard.rpartition("#")[2]
    for start in (lambda: player.do("back", "play"), lambda: player.frame(Opened(link))):
        start()
        assert "Par! No solution is shorter." in solve(player).text
        assert "best" not in player.text and "Genius" not in player.text
        assert player.match.result.table == "own"
    assert "0 of 90 boards solved" in player.do("boards").text


def test_an_older_record_of_such_a_board_keeps_its_result():
    setup = Setup("tactics", options={"target": PATTERNS["Chevrons"]}, board=(PATTERNS["Stripes"],))
    match = start_match(setup)
    list(match.follow(Record(setup, " ".join(f"0:{move}" for move in STRIPES_TO_CHEVRONS))))
    assert (match.result.table, match.result.ranked) == ("Stripes Chevrons", True)


def test_a_solution_seen_on_an_own_board_marks_the_same_board_among_the_90(launch):
    paint_chevrons(launch("tactics")).do("play", "solution", "yes").wait(100)
    player = launch("tactics")
    player.solve_chevrons()
    assert "You had seen a solution" in player.text


def test_the_verdict_has_a_line_of_its_own_on_the_90_boards_only_and_a_table_in_help(launch):
    player = solve(launch("tactics").do("pattern Chevrons"), ["L1"] * 5 + STRIPES_TO_CHEVRONS)
    assert "\nThe 1992 scale, for an average board, says: Genius!" in player.text
    player.do("boards", "shuffle", "play")
    solve(player, map(str, player.screen.view.solver.par.moves))
    assert "3 of 3 stars" in player.text and "Genius" not in player.text
    player.do("boards", "help")
    assert "Up to 20: Genius!" in player.text and "Over 99: Solved the scenic" in player.text


def by_continue(launch):
    player = launch("tactics").do("pattern Chevrons")
    player.controller.act("L1")
    player.close()
    player = launch()
    return player.do(player.labelled("Continue"))


def by_link(launch):
    player = launch()
    player.frame(Opened(write_link(Setup("tactics", 1, {"target": "Star", "depth": 2}))))
    return player


@pytest.mark.parametrize(
    "start",
    [
        by_continue,
        by_link,
        lambda launch: launch("tactics").with_sharing().do("shuffle", "share", "play"),
        lambda launch: paint_chevrons(launch("tactics")).do("play"),
    ],
)
def test_boards_leads_to_the_chooser_from_anywhere(launch, start):
    player = start(launch).do("boards")
    assert isinstance(player.screen, BoardChooser) and len(player.navigator.stack) == 2


def test_play_after_share_gives_the_shared_shuffle_and_then_a_new_one(launch):
    player = launch("tactics", seed=None).with_sharing()
    player.do("shuffle", "depth+", "depth+", "share", "copy")
    friend = launch(seed=None)
    friend.frame(Opened(player.clipboard.rpartition("#")[2]))
    assert player.do("back", "play").match.setup == friend.match.setup
    assert player.do("back", "play").match.setup.seed != friend.match.setup.seed
