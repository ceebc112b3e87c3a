"""Whole games and single gestures, with real touch events at the size of a phone."""

import json

from factorcade.core.setup import Setup

from browser import LAPTOP
from helpers import random_match, usual_setup


def at_the_end(tab):
    return tab.ask("play.controller.match.result.over and screen is not play")


def best_after_reload(tab):
    game, table, score = tab.ask(
        "play.controller.spec.id, play.controller.match.result.table, "
        "play.controller.match.result.score"
    )
    tab.saved()
    tab.reload()
    tab.until(lambda: tab.ask(f"profile.best({game!r}, {table!r})"))
    return tab.ask(f"profile.best({game!r}, {table!r}).score") == score


def check_to_the_end(phone, drop):
    phone.until(lambda: phone.ask("play.controller.match.result.over"), drop, seconds=300)
    phone.until(lambda: at_the_end(phone))
    assert phone.has("again")
    assert best_after_reload(phone)


def test_pfactris_to_its_end(phone):
    phone.choose_game("pfactris")
    phone.tap(*["max+"] * 9, "type", "pause")
    top = phone.square(3, 8)

    def drop():
        if phone.ask("screen is play and not play.controller.animator.busy"):
            phone.swipe(top, 0, 60)

    check_to_the_end(phone, drop)


def test_divisor_war_to_its_end(phone):
    phone.choose_game("divisor-war")
    phone.tap("level 100 0")
    top = phone.square(4, 17)

    def drop():
        phone.swipe(top, 0, 60 if phone.ask("bool(state.flight)") else 0)

    check_to_the_end(phone, drop)


def test_tactics_to_its_end(phone):
    phone.choose_game("tactics")
    phone.tap("pattern Chevrons")
    phone.stroke(phone.square(2, 2))  # One tap turns one block, and does not click as well.
    assert phone.ask("[move.kind for move in state.done]") == ["C"]
    phone.tap("undo")
    phone.stroke(phone.square(1, 4), phone.square(2, 4))
    assert phone.ask("[str(move) for move in state.done]") == ["R1"]
    phone.tap("undo")
    for column, squares in ((1, 1), (2, 2), (3, 1)):
        phone.stroke(phone.square(column, 3), phone.square(column, 3 - squares))
    phone.until(lambda: at_the_end(phone))
    assert phone.ask("state.points") == 4
    assert best_after_reload(phone)


def actions(tab):
    return [action for _, action in tab.ask("list(play.controller.match.record.timed_actions())")]


def test_the_five_gestures_of_divisor_war(phone):
    phone.play("divisor-war", "seed=3")
    (x, y), cell = phone.square(2, 10), phone.ask("play.view.hud.board.cell")
    phone.stroke((x, y), (x + 4, y + 6))  # A tap that slides a little.
    phone.stroke((x, y))
    phone.swipe((x, y), 0, -70)
    assert actions(phone) == ["release", "turn", "shift"]
    phone.touch("Start", (x, y))
    for columns, drift in ((1, 0), (2, 30), (3, 90), (2, 140)):
        phone.touch("Move", (x + columns * cell, y + drift))
        phone.settle()
        assert actions(phone).count("right") - actions(phone).count("left") == columns
    phone.touch("End")
    phone.touch("Start", (x, y))
    phone.touch("Cancel")
    phone.until(lambda: phone.ask("play.controller.match.clock") > 20)
    assert actions(phone)[3:] == ["right"] * 3 + ["left"]
    phone.swipe((x, y), 0, 200)
    assert actions(phone)[7:] == ["drop"]
    assert phone.page.evaluate("[scrollY, visualViewport.offsetTop]") == [0, 0]


def test_steering_pfactris_while_a_palm_rests_on_the_screen(phone):
    phone.play("pfactris", "seed=3")
    phone.tap("pause")
    phone.stroke(phone.square(0, 4))
    assert phone.ask("state.tile.x") == 0
    finger, palm, goal = phone.square(1, 4), phone.square(6, 1), phone.square(4, 4)
    phone.touch("Start", finger)
    phone.touch("Move", finger := phone.square(2, 4))
    phone.touch("Start", finger, palm)
    phone.touch("Move", goal, palm)
    phone.touch("End")
    phone.settle()
    assert phone.ask("state.tile.x") == 4
    assert "fast" not in actions(phone)


def test_several_fingers_on_a_board_of_tactics(phone):
    phone.play("tactics", "1, {'target': 'Star'}, board=('Dice',)")
    thumb, start, end = (3, 400), phone.square(1, 4), phone.square(2, 4)

    def moves_after(*touches):
        for touch in touches:
            phone.touch(*touch)
        phone.settle()
        return phone.ask("[str(move) for move in state.done]")

    resting = [("Start", thumb), ("Start", thumb, start), ("Move", thumb, end)]
    assert moves_after(*resting, ("End", None, end)) == ["R1"]
    assert moves_after(("End",)) == ["R1"]

    still, near, far = (phone.square(column, 2) for column in (1, 3, 4))
    pinch = [("Start", still), ("Start", still, near), ("Move", still, far), ("End",)]
    assert moves_after(*pinch) == ["R1"]

    undo = phone.middle("undo")
    dragging = [("Start", near), ("Move", far), ("Start", far, undo), ("End", None, undo)]
    assert moves_after(*dragging) == []
    assert moves_after(("End",)) == ["R3"]


def test_a_double_tap_on_a_board_makes_no_move(new_tab, server):
    tablet = new_tab(LAPTOP, has_touch=True).open(server.address + "#tactics")
    x, y = tablet.middle("pattern Star")
    # In one go, so that no load on the machine can draw the two taps apart.
    tablet.page.evaluate(
        """([x, y]) => {
            for (const phase of ["down", "up", "down", "up"]) {
                factorcade.frames.send("pointer", phase, x, y, true, 1);
            }
        }""",
        [x, y],
    )
    tablet.settle()
    assert tablet.ask("len(state.done)") == 0
    tablet.stroke((x, y))
    assert tablet.ask("len(state.done)") == 1


def test_shift_and_ctrl_are_keys_and_shortcuts_stay_the_browsers(new_tab, server):
    tab = new_tab(LAPTOP).open(server.address)
    for control, *keys in (
        ("settings",),
        ("keys divisor-war",),
        ("bind turn", "Control"),
        ("bind shift", "Shift"),
    ):
        tab.control(control).focus()
        tab.press("Enter", *keys)
    tab.play("divisor-war", "seed=3")
    tab.page.evaluate("""() => {
        window.taken = [];
        addEventListener("keydown", (event) => event.defaultPrevented && taken.push(event.key));
    }""")
    tab.press("Space", "Shift", "Control+ArrowLeft", "Control+c", "Control+Space")
    assert actions(tab)[:5] == ["release", "shift", "turn", "left", "turn"]
    tab.press("Shift+?")
    assert tab.ask("screen is not play")
    assert tab.page.evaluate("taken") == [" ", "ArrowLeft", " ", "?"]


def test_keys_on_any_keyboard_and_none_stuck(new_tab, server):
    tab = new_tab(LAPTOP).open(server.address)
    tab.play("divisor-war", "seed=3")
    # Within one frame: release, move, Z on an AZERTY keyboard, and X on a Cyrillic one.
    tab.page.evaluate("""() => {
        for (const [code, key] of [
            ["Space", " "], ["ArrowLeft", "ArrowLeft"], ["KeyW", "z"], ["KeyX", "ч"],
        ]) for (const type of ["keydown", "keyup"]) {
            dispatchEvent(new KeyboardEvent(type, { code, key }));
        }
    }""")
    tab.press("Control+x")
    assert actions(tab) == ["release", "left", "unturn", "turn"]

    keys = tab.page.keyboard
    keys.down("ArrowLeft")
    keys.down("ArrowRight")
    tab.until(lambda: actions(tab)[-3:] == ["right"] * 3)
    keys.up("ArrowRight")
    tab.until(lambda: actions(tab)[-1] == "left")
    tab.page.evaluate("dispatchEvent(new Event('blur'))")
    assert tab.ask("play.controller.paused")
    tab.press("p", "ArrowRight")
    before, clock = actions(tab), tab.ask("play.controller.match.clock")
    tab.until(lambda: tab.ask("play.controller.match.clock") > clock + 30)
    assert actions(tab) == before


def test_a_game_pad(new_tab, server):
    tab = new_tab(LAPTOP).open(server.address)
    first = tab.focus

    def pad(pressed=(), axes=(0, 0)):
        tab.page.evaluate(
            """([pressed, axes]) => {
                const buttons = [...Array(17)].map((_, n) => ({ pressed: pressed.includes(n) }));
                const drifting = { buttons: [], axes: [-0.5, 0] }; // It must not hinder the other.
                navigator.getGamepads = () => [drifting, null, { buttons, axes }];
                dispatchEvent(new Event("gamepadconnected"));
            }""",
            [pressed, axes],
        )
        tab.settle()

    pad(axes=(0.9, 0.5))
    tab.until(lambda: tab.focus == "tactics")  # Two steps, so it repeats.
    assert first == "pfactris"
    pad([0])
    assert tab.depth > 0
    for _ in range(tab.depth):
        pad()
        pad([1])
    assert tab.depth == 0


FINGERPRINT = """
def fingerprint(value):
    if isinstance(value, int):
        return hex(value)
    if hasattr(value, "items"):
        return sorted([fingerprint(k), fingerprint(v)] for k, v in value.items())
    if isinstance(value, (set, frozenset)):
        return sorted(map(fingerprint, value))
    if isinstance(value, (tuple, list)):
        return list(map(fingerprint, value))
    if hasattr(value, "__dataclass_fields__"):
        return [fingerprint(getattr(value, name)) for name in value.__dataclass_fields__]
    return repr(value)
"""


def test_recorded_games_end_alike_in_cpython_and_pyodide(phone):
    here = {}
    exec(FINGERPRINT, here)
    setups = [usual_setup(game, 2**64 - 1) for game in ("pfactris", "divisor-war", "tactics")]
    setups += [Setup("pfactris", seed, {"max": 100}) for seed in range(3)]
    setups += [Setup("divisor-war", seed, {"contacts": "all"}) for seed in range(3)]
    for setup in setups:
        match = random_match(setup.game, setup.seed, 1500, setup)
        _, played, ticks = match.record
        there = phone.run(f"""{FINGERPRINT}
from factorcade.core.match import Record
from factorcade.core.setup import Setup
from factorcade.games.registry import GAMES
setup = Setup({setup.game!r}, {setup.seed}, {dict(setup.options)}, board={setup.board})
match = GAMES[setup.game].start(setup)
list(match.follow(Record(setup, {played!r}, {ticks})))
json.dumps(fingerprint((match.state, match.result)))""")
        assert len(played.split()) > 20
        assert json.loads(there) == here["fingerprint"]((match.state, match.result))
