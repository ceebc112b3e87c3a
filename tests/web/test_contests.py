"""The duel and a friend's ghost, with real keys and touches."""

from contests import careful_game, link_of

from factorcade.learn.challenge import new_challenge

from browser import LAPTOP, PHONE

TABLET = {**PHONE, "viewport": {"width": 768, "height": 1024}, "device_scale_factor": 1}


def actions(tab):
    return tab.ask("[action for _, action in play.controller.match.record.timed_actions()]")


def begin(tab):
    tab.tap("pause")
    tab.until(lambda: tab.ask("all(side.board.flight for side in state.sides)"))


def test_two_steer_at_once_from_the_two_ends_of_a_tablet(new_tab, server):
    tab = new_tab(TABLET).open(server.address)
    tab.choose_game("duel")
    tab.tap("tab two", "start")
    begin(tab)
    cell = tab.ask("play.view.layout.sides[0].grid.cell_width * bridge.app._view.zoom")

    def fingers(columns):
        """Each goes to their own right."""
        return (384 + columns * cell, 800), (384 - columns * cell, 220)

    tab.touch("Start", *fingers(0))
    for columns in (1, 2):
        tab.touch("Move", *fingers(columns))
        tab.settle()
    tab.touch("End")
    tab.until(lambda: sorted(actions(tab)) == ["right"] * 2 + ["rival-right"] * 2)


def test_a_duel_against_the_computer_goes_on_after_a_reload(new_tab, server):
    tab = new_tab({**LAPTOP, "has_touch": True}).open(server.address)
    tab.choose_game("duel")
    tab.tap("start")
    begin(tab)
    tab.press("ArrowLeft", "p")
    before = actions(tab)
    assert "left" in before
    tab.reload()
    tab.until(lambda: tab.has("pause"))
    assert actions(tab) == before
    tab.tap("pause")
    tab.until(lambda: actions(tab).count("rival-drop") > before.count("rival-drop"))


def test_a_ghosts_link_has_the_score_that_it_has_on_the_desktop(new_tab, server):
    match = careful_game(new_challenge("pfactris", {"max": 20, "division": "common"}, 5), 2)
    tab = new_tab().open(f"{server.address}#{link_of(match, '<b>Ben</b>')}")
    tab.until(lambda: f"<b>Ben</b> scored {match.result.score:,}" in tab.text)
    tab.tap("race", "pause")
    tab.until(lambda: tab.ask("play.controller.ghost.state_beside(play.controller.match).score"))
