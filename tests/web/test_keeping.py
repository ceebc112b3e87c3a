"""Nothing that a player does in a browser is lost, and it can be handed on."""

from factorcade.learn import course
from factorcade.learn.share_links import write_share_link

PIECE = (
    "state.flight.piece.shape, state.flight.piece.numbers, state.flight.piece.x, len(state.grid)"
)


def test_a_reload_in_mid_game_continues_with_the_same_piece(phone):
    phone.choose_game("divisor-war")
    phone.tap("level 10 20")
    phone.until(lambda: phone.ask("bool(state.grid)"), lambda: phone.press("Space"))
    phone.until(lambda: phone.ask("play.view._awaits_release or bool(state.flight)"))
    if not phone.ask("bool(state.flight)"):
        phone.press("Space")
    phone.saved()
    phone.press("ArrowLeft", "ArrowLeft", "c")
    before = phone.ask(PIECE)
    phone.reload()  # Nothing has saved those moves but the reload.
    phone.until(lambda: phone.ask("play is not None"))
    assert phone.ask("play.controller.paused")
    assert phone.ask(PIECE) == before


def test_a_player_goes_to_another_browser_in_a_file(phone, new_tab, server, tmp_path):
    phone.tap("players", "add")
    assert phone.focus == "name"
    phone.page.keyboard.insert_text("<b>Łucja 李</b>")
    phone.press("Enter")
    phone.until(lambda: phone.ask("services.players.name") == "<b>Łucja 李</b>")
    phone.change("navigator.home()")
    phone.solve_chevrons()
    phone.tap("boards", "back", "players", f"edit {phone.ask('profile.id')}")
    with phone.page.expect_download() as download:
        phone.tap("export")
    download.value.save_as(file := tmp_path / download.value.suggested_filename)

    other = new_tab().open(server.address)
    other.tap("players")
    with other.page.expect_file_chooser() as chooser:
        other.tap("import")
    chooser.value.set_files(file)
    other.until(lambda: other.ask("len(services.players.roster.players)") == 2)
    other.saved()
    other.reload().tap("players")
    button = other.page.get_by_role("button", name="<b>Łucja 李</b>").first
    other.tap(button.get_attribute("data-id"))
    assert other.until(lambda: other.ask("profile.best('tactics', 'Stripes Chevrons')"))[0] == 4


def test_a_challenge_reaches_a_friend_by_link_and_by_code(phone, new_tab, server):
    phone.context.grant_permissions(["clipboard-read", "clipboard-write"])
    phone.tap("challenges", "make", "copy")
    assert "QR code" in phone.text
    link = phone.until(lambda: phone.page.evaluate("navigator.clipboard.readText()"))
    assert link.startswith(server.address + "#")
    phone.tap("play")
    setup, code = phone.ask(
        "play.controller.match.setup, play.controller.match.setup.assignment.id"
    )

    friend = new_tab().open(link)
    assert friend.ask("play.controller.match.setup") == setup
    friend.tap("back", "challenges", "code")
    friend.page.keyboard.type(code.lower())
    friend.tap("done")
    assert friend.ask("play.controller.match.setup") == setup


def test_a_lesson_link_asks_who_plays_and_a_broken_link_says_so(new_tab, server):
    lesson = course.find("lesson-1").setup
    tab = new_tab().open(write_share_link(lesson, server.address))
    assert tab.ask("type(screen).__name__, services.speaker.silent") == ["PlayersScreen", True]
    tab.tap(tab.focus)
    tab.until(lambda: tab.has("start"))
    assert "Twos and fives" in tab.text
    tab.page.evaluate("location.hash = 's=%E0%A4%A'")
    tab.until(lambda: tab.has("ok"))
