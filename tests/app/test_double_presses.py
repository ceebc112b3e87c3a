"""A double press of any button, anywhere on the tour, does what a single press does."""

import re
from collections import defaultdict
from functools import partial
from itertools import product

import pytest

from factorcade.ui.input.guard import InputGuard

from forking import FORKS, in_a_copy, move_to_a_copy_of
from tour import tour, tour_of_contests

pytestmark = FORKS

GAP_MS = 180
LONG_RUN, TRIED_OF_A_RUN = 8, 2
"""Of a long run of like buttons, such as the 90 boards, only the first few are tried."""
STEPS = r".*[+-]|pad .*|hint|undo|redo|step .*|forward|next|speed|mix|worst"
TOGGLES = (
    r"pause|toggle|bar|sound|type|mode|aid .*|large_text|left_handed|buttons|clock|sides|sharing"
    r"|facing"
)
TICK_BOXES = r"row \d+|column \d+|item .*"
REPEATS = re.compile(f"{STEPS}|{TOGGLES}|{TICK_BOXES}")
"""The buttons of which every press is meant to count: they step, steer or toggle in place."""


def outcome(player, data):
    """What a second press must not change."""
    stack = player.navigator.stack
    matches = [screen.controller.match for screen in stack if hasattr(screen, "controller")]
    return {
        "screens": [(type(screen).__name__, screen.title) for screen in stack],
        "text": player.text,
        "records": [match.record for match in matches],
        "playing": player.profile.id,
        "players": player.services.players.roster.players,
        "settings": player.profile.preferences,
        "stored": sorted(str(path.relative_to(data)) for path in data.rglob("*.json")),
        "saved files": [file.name for file in player.saved],
        "clipboard": player.clipboard,
    }


def pressed(player, data, control_id, how, times):
    """Press a button once or twice, on a copy of the data. Either takes the same time."""
    copy = move_to_a_copy_of(data, player)
    player.delay_frames, player.patient = 1, False
    player.screen.cursor.move_to(control_id)
    player.frame(ms=0)
    place = player.control(control_id).rect.centre
    for time in range(2):
        if time < times:
            player.press("enter") if how == "Enter" else player.stroke(place)
        else:
            for _ in range(1 if how == "Enter" else 2):
                player.frame()
        player.wait(GAP_MS)
    player.finish_work()
    return {part: repr(value) for part, value in outcome(player, copy).items()}


def buttons_to_try(player, tried):
    """`tried` holds those of earlier stops, some of which show the same screen."""
    ids = [c.id for c in player.view.controls if c.role == "button" and c.enabled and c.direct]
    runs = defaultdict(list)
    for control_id in ids:
        runs[re.split(r"[ \d]", control_id)[0]].append(control_id)
    screens = tuple(screen.title for screen in player.navigator.stack)
    for run in runs.values():
        for control_id in run[:TRIED_OF_A_RUN] if len(run) >= LONG_RUN else run:
            if (screens, control_id) not in tried and not REPEATS.fullmatch(control_id):
                tried.add((screens, control_id))
                yield control_id


def differences_at_stop(player, data, control_ids):
    player.wait(1000, frame_ms=500)  # Until the press that led here is long past.
    found = []
    for control_id, how in product(control_ids, ("tap", "Enter")):
        if how == "Enter" and control_id.startswith("kind "):
            continue  # In TACTICS, Enter Enter chooses a kind of move and makes it.
        once, twice = (
            in_a_copy(partial(pressed, player, data, control_id, how, times)) for times in (1, 2)
        )
        if parts := [part for part in once if once[part] != twice[part]]:
            found.append(f"{how} twice on {control_id!r} changes the {', '.join(parts)}")
    return found


def differences(data, walk=tour):
    """Say for which stops, buttons and ways of pressing twice is not the same as once."""
    tried = set()
    data.mkdir()
    for stop, player in walk(data, (360, 640)):
        buttons = list(buttons_to_try(player, tried))
        for found in in_a_copy(partial(differences_at_stop, player, data, buttons)):
            yield f"{stop}: {found}"


@pytest.mark.parametrize("walk", [tour, tour_of_contests])
def test_twice_is_the_same_as_once(data, walk):
    assert list(differences(data, walk)) == []


def test_without_the_guard_it_is_not(data, monkeypatch):
    monkeypatch.setattr(InputGuard, "ignores_for", lambda self, press: 0)
    assert any("screens" in found for found in differences(data))
