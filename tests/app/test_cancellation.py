"""The bubble in which two numbers open into their factors."""

import random
import re
from math import gcd, prod

import pytest

from factorcade.core.arithmetic import is_prime
from factorcade.core.cells import Divided
from factorcade.play.falling import factor_bubble
from factorcade.play.geometry import fit_board
from factorcade.play.lingering import LEAVE_MS, OVER_MS, Cancellation
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.page import Page, Surface
from factorcade.ui.draw.shapes import Stamp, Text
from factorcade.ui.input.cursor import Cursor

PHONE = Rect(0, 0, 360, 640)
FIRST_RELEASE_MS = {"pfactris": 750, "divisor-war": 700}
"""For how long a division held the game before there was a bubble."""
BOARDS = {"pfactris": ("*21 . .", "35 . 11"), "divisor-war": ("21a 11a . .", "35b 13b . .")}


def divisions(count):
    chance = random.Random(3)
    while count:
        numbers = chance.randint(2, 200), chance.randint(2, 200)
        if (divisor := gcd(*numbers)) > 1:
            x, y = chance.randrange(6), chance.randrange(11)
            spots = (x, y), chance.choice([(x + 1, y), (x, y + 1)])
            yield Divided(spots[:: chance.choice([1, -1])], numbers, divisor, points=divisor)
            count -= 1


def new_page(reduced_motion=False):
    return Page(Surface(PHONE, PHONE, reduced_motion=reduced_motion), Cursor())


def lay_out(event):
    return factor_bubble.lay_out(event, fit_board(new_page(), PHONE, (7, 12)), PHONE, ())


def read_rows(event, ms, reduced_motion):
    """Each row as it can be read from left to right."""
    page, bubble = new_page(reduced_motion), lay_out(event)
    factor_bubble.draw_bubble(page, bubble, Cancellation(None, (event,), True, 1, ms, 1))
    words = sorted(
        (stamp.x + stamp.picture.w / 2, stamp.y + stamp.picture.h / 2, text.text)
        for stamp in page.shapes
        if isinstance(stamp, Stamp) and stamp.opacity > 0.5
        for text in stamp.picture.shapes
        if isinstance(text, Text)
    )
    return [
        " ".join(text.strip() for _, y, text in words if abs(y - row.y) < bubble.unit / 2)
        for row in bubble.rows
    ]


def is_true(row):
    numbers = [int(number) for number in re.findall(r"\d+", row)]
    if re.fullmatch(r"\d+ = \d+( × \d+)*", row):
        return numbers[0] == prod(numbers[1:]) and all(map(is_prime, numbers[1:]))
    return bool(re.fullmatch(r"\d+ ÷ \d+ = \d+", row)) and numbers[0] == prod(numbers[1:])


def test_21_and_35_open_into_their_factors_and_close_into_their_quotients():
    event = Divided(((2, 1), (2, 0)), (21, 35), 7, points=7)
    assert read_rows(event, LEAVE_MS - 1, False) == ["21 = 3 × 7", "35 = 5 × 7"]
    assert read_rows(event, 1200, False) == ["21 ÷ 7 = 3", "35 ÷ 7 = 5"]


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_every_sum_in_every_frame_is_true(reduced_motion):
    for event in filter(lay_out, divisions(60)):
        rows = {r for ms in range(0, OVER_MS, 16) for r in read_rows(event, ms, reduced_motion)}
        sums = [row for row in rows if "=" in row]
        assert len(sums) >= 2 and all(map(is_true, sums)), sums


def test_a_bubble_stays_on_a_phone_and_off_its_pair():
    board, events = fit_board(new_page(), PHONE, (7, 12)), list(divisions(300))
    bubbles = [(bubble.rect, event) for event in events if (bubble := lay_out(event))]
    assert len(bubbles) > 0.95 * len(events)
    for rect, event in bubbles:
        pair = board.around(event.spots)
        assert 0 <= rect.x < rect.right <= PHONE.w and 0 <= rect.y < rect.bottom <= PHONE.h
        assert rect.bottom <= pair.y or rect.y >= pair.bottom


def at_a_division(launch, game):
    options = {"width": len(BOARDS[game][0].split()), "height": 8}
    player = launch().play(game, seed=1, options=options, board=BOARDS[game])
    player.controller.resume()
    while not player.controller.animator.scene.cancellations:
        player.frame(ms=5)
    return player


def ms_until_the_division_ends(player):
    ms = 0
    while player.controller.animator.scene.each(Divided):
        player.frame(ms=5)
        ms += 5
    return ms


@pytest.mark.parametrize("game", BOARDS)
def test_the_game_waits_no_longer_than_it_did_and_the_bubble_stays_to_be_read(launch, game):
    player = at_a_division(launch, game)
    assert FIRST_RELEASE_MS[game] - 20 < ms_until_the_division_ends(player)
    assert ms_until_the_division_ends(at_a_division(launch, game)) <= FIRST_RELEASE_MS[game]
    player.wait(500)
    assert not player.controller.animator.busy
    assert player.controller.animator.scene.cancellations[0].bubble == 1


@pytest.mark.parametrize("game", BOARDS)
def test_a_press_hurries_it_and_takes_the_bubble_away(launch, game):
    player = at_a_division(launch, game)
    player.press("down" if game == "pfactris" else "space")
    assert not any(each.bubble for each in player.controller.animator.scene.cancellations)
    assert ms_until_the_division_ends(player) <= FIRST_RELEASE_MS[game] / 3


@pytest.mark.parametrize("game", BOARDS)
def test_the_score_is_up_to_date_while_the_bubble_stays(launch, game):
    player = at_a_division(launch, game)
    animator = player.controller.animator
    while animator.busy:
        player.frame(ms=5)
    assert animator.scene.cancellations and player.state.score > 0
    assert f"Score: {player.state.score}" in player.text
