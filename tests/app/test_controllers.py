"""Two players' controllers, side by side on one screen."""

import pytest

from factorcade.core.messages import Message
from factorcade.core.setup import Setup
from factorcade.games.registry import start_match
from factorcade.hosts.headless import key_event
from factorcade.play.controller import Controller
from factorcade.play.registry import PRESENTATIONS
from factorcade.play.view import ViewContext
from factorcade.store.saves import GameInProgress
from factorcade.ui.draw.page import Page
from factorcade.ui.input.bindings import Binding
from factorcade.ui.input.cursor import Cursor
from factorcade.ui.input.repeat import soonest
from factorcade.ui.screen import Screen

from helpers import open_profile


class SideBySide(Screen):
    """The least that a screen for two needs: each player has a half, and half of the keys."""

    def __init__(self, services, seats):
        super().__init__(services.navigator, "Side by side")
        self.views = []
        for profile, setup in seats:
            presentation = PRESENTATIONS[setup.game]
            game = GameInProgress(services.ids.new_id(), start_match(setup), {})
            controller = Controller(
                presentation.spec,
                game,
                presentation.renderer.durations_ms,
                profile,
                services.clock,
                services.tasks,
            )
            context = ViewContext(controller, presentation, services.for_games, Cursor(), None)
            controller.listener = view = presentation.make_view(context)
            self.views.append(view)
        keys = {"0 go": "q", "0 left": "a", "0 pause": "w", "1 go": "space", "1 pause": "p"}
        self.bindings = [Binding(command, (key,), Message("")) for command, key in keys.items()]

    def command(self, command):
        side, name = command.split()
        self.views[int(side)].command(name)

    def command_ended(self, command):
        side, name = command.split()
        self.views[int(side)].command_ended(name)

    def update(self, ms):
        for view in self.views:
            view.controller.update(ms)
            view.update(ms)

    def wake_in(self):
        return soonest(*(part.wake_in() for view in self.views for part in (view, view.controller)))

    def draw(self, page):
        for side, (view, half) in enumerate(
            zip(self.views, page.area.split(2, gap=20), strict=True)
        ):
            own = Page(page.surface, view.cursor)
            view.draw(own, half)
            page.add(*own.shapes)
            for control in own.controls:
                page.offer(control._replace(id=f"{side} {control.id}"), own.actions.get(control.id))

    def close(self):
        for view in self.views:
            view.controller.close()


def seat_two(player, first, second):
    players = player.services.players
    profiles = [players.profile, players.profile_of(players.add(["Ben"])[0])]
    screen = SideBySide(player.services, zip(profiles, (first, second), strict=True))
    player.navigator.push(screen)
    player.frame()
    return [view.controller for view in screen.views]


@pytest.fixture
def player(launch):
    return launch()


@pytest.fixture
def duel(player):
    return seat_two(player, Setup("divisor-war", 5), Setup("divisor-war", 5))


def height(controller):
    return controller.match.state.flight.piece.y


def test_both_run_in_one_frame_and_each_takes_its_own_keys(player, duel):
    left, right = duel
    player.frame(key_event("q"), key_event("space"))
    top = height(left)
    player.press("a")
    player.frame(ms=1000)
    player.wait(1100)
    assert left.match.clock == right.match.clock > 0
    assert height(left) == height(right) < top
    assert left.match.state.flight.piece.x == right.match.state.flight.piece.x - 1


def test_each_is_drawn_in_its_own_half(player, duel):
    middle = player.size[0] / 2
    for side, inside in ((0, lambda r: r.right <= middle), (1, lambda r: r.x >= middle)):
        controls = [c for c in player.view.controls if c.id.startswith(f"{side} ")]
        assert {f"{side} bomb", f"{side} pause"} <= {control.id for control in controls}
        assert all(inside(control.rect) for control in controls)
        assert inside(player.screen.views[side].hud.board.rect)


def test_one_pauses_and_pays_while_the_other_plays_on(player, duel):
    left, right = duel
    for controller in duel:
        controller.match.state = controller.match.state._replace(points=500)
    player.frame(key_event("q"), key_event("space"))
    player.click("0 pause")
    player.wait(3100)
    player.press("w")
    assert (left.match.state.score, right.match.state.score) == (470, 500)
    assert height(right) == height(left) - 3


def test_two_different_games_are_saved_each_for_its_own_player(player, data):
    first, second = seat_two(player, Setup("pfactris", 1), Setup("divisor-war", 2))
    player.press("w", "space")
    player.wait(25_000, frame_ms=100)
    player.close()
    for controller in (first, second):
        profile, _ = open_profile(data, controller.profile.id)
        (save,) = profile.saves.by_id.values()
        assert save.record == controller.match.record
        assert save.result.pieces >= 1
    assert first.profile.id != second.profile.id


def test_leaving_during_a_charged_pause_still_pays_for_it(launch):
    player = launch().play("divisor-war")
    player.match.state = player.state._replace(points=500)
    player.press("space", "p")
    player.wait(2100)
    player.press("r")
    (save,) = player.profile.saves.by_id.values()
    assert save.result.score == 480
