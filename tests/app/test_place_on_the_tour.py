"""At every stop of the tour, Back, a reload and a restart leave a way to where the player was."""

from functools import partial

import pytest

from factorcade.play.screen import PlayScreen
from factorcade.ui.input.events import Back, Blur, Close, Forward

from forking import FORKS, in_a_copy, move_to_a_copy_of
from helpers import Player, settled
from tour import tour, tour_of_contests

pytestmark = FORKS

MESSAGES = {"skipped files", "pupils added", "error", "why it is not saved", "a friend's link"}
"""These tell of something that has passed, so the screen under them is the place."""
NOT_IN_THE_STORE = {"one table"}
"""The tour makes up the games that this lists."""
NOTHING_PLAYED = {"a message in a game"}
"""A fresh deal of Divisor War, which Back and a restart replace with another."""
ONLY_LOOKED_AT = {"another chapter"}
"""From the menu, the map opens on the player's own chapter again."""


def place_of(player):
    """The top screen, the game under it, and whatever is typed or chosen on it."""
    stack, controls = player.navigator.stack, player.view.controls
    # A lesson that has not begun is shown with the card that introduces it.
    top = stack[-2] if player.ids("start") else stack[-1]
    games = [s.controller.match for s in stack if isinstance(s, PlayScreen)]
    # A lesson's link switches the sound off for one run only.
    chosen = [control.id for control in controls if control.selected and control.id != "sound"]
    return (
        (type(top), top.title, top.origin.shared, top.origin.replay),
        [(match.setup, match.result) for match in games[-1:]],
        [control.value for control in controls if control.value],
        [] if games else chosen,
    )


def presses_to(player, wanted, presses_left):
    """Whether some presses lead to a place. Each is tried out in a copy."""

    def after(control_id):
        return presses_to(settled(player.do(control_id)), wanted, presses_left - 1)

    if place_of(player) == wanted:
        return True
    # The way back is a button of the menu, and elsewhere a tab or what has the focus.
    on_menu = len(player.navigator.stack) == 1
    buttons = [c.id for c in player.view.controls if c.role == "button" and c.direct]
    likely = sorted(buttons, key=lambda b: (b != "way back", not b.startswith("continue")))
    ids = likely if on_menu else [b for b in buttons if b == player.view.focus or b[:4] == "tab "]
    return presses_left > 0 and any(in_a_copy(partial(after, each)) for each in ids)


def lost_at(stop, player, data):
    data = move_to_a_copy_of(data, player)
    player.disk_is_full = False
    player.frame(Blur())
    if stop in MESSAGES | NOT_IN_THE_STORE:
        player.navigator.pop()
    if stop == "finished board":  # It comes back with its card open.
        player.do("result")
    wanted = place_of(settled(player))

    def reload():
        move_to_a_copy_of(data, player)
        return place_of(settled(player.reloaded())) == wanted

    def forward():
        move_to_a_copy_of(data, player)
        player.frame(*[Back()] * (1 + len(player.ids("start"))))
        settled(player).frame(Forward())
        return place_of(settled(player)) == wanted

    def back():
        move_to_a_copy_of(data, player)
        player.frame(Back())
        if presses_to(settled(player), wanted, 1):
            return True
        while len(player.navigator.stack) > 1:
            player.frame(Back())
        return presses_to(settled(player), wanted, 2)

    def restart():
        folder = move_to_a_copy_of(data, player)
        player.frame(Close())
        player.finish_work()
        return presses_to(Player(folder, size=player.size), wanted, 2)

    ways = (
        [reload, restart] if len(player.navigator.stack) == 1 else [reload, restart, back, forward]
    )
    ways = [reload, forward] if stop in NOTHING_PLAYED | ONLY_LOOKED_AT else ways
    return [way.__name__ for way in ways if not in_a_copy(way)]


@pytest.mark.parametrize("walk", [tour, tour_of_contests])
def test_the_place_survives_at_every_stop(data, walk):
    data.mkdir()
    lost = {
        stop: ways
        for stop, player in walk(data, (360, 640))
        if not stop[-1].isdigit()  # That is the same screen, further down.
        and (ways := in_a_copy(partial(lost_at, stop, player, data)))
    }
    assert not lost, str(lost)
