"""The same play in Chromium, Firefox and WebKit, through the page's HTML and real input alone.

Starting a browser and loading Python cost more than the rest, so each test does several things.
"""

import json
import time

import pytest
from selenium.webdriver import Keys

from factorcade.games.registry import GAMES
from factorcade.i18n import format_score
from factorcade.i18n.po_files import Translations
from factorcade.site.build import site_languages
from factorcade.store.formats import REPLAY_FILE, Replay

from browser import serving, with_app_files
from engines.drivers import not_in_chromium
from engines.visitor import GLANCE_SECONDS
from helpers import factorcade, played, random_match

pytestmark = pytest.mark.slow

UNTRUE_REPLAY = "does not end as its file says"
FORGET_THE_PLACE = """
    const { setItem } = Storage.prototype;
    sessionStorage.clear();
    Storage.prototype.setItem = function (...given) {
        if (this !== sessionStorage) setItem.apply(this, given);
    };
"""


def cycle_columns(player, *columns):
    """Make moves of TACTICS. Columns 1, 2, 2 and 3 solve the board that `start_chevrons` opens."""
    player.click("kind D")
    for column in columns:
        before = player.text
        player.click(f"place 0 {column}")
        player.until(lambda before=before: player.text != before)


def start_chevrons(player):
    player.choose_game("tactics", "pattern Chevrons")
    player.click("pattern Chevrons")


def play_pfactris(player):
    player.choose_game("pfactris", "pause")
    time.sleep(GLANCE_SECONDS)
    player.press(*"wwwwwt")  # Large numbers seldom divide each other, so the game is short.
    player.wait_for_text("Exact")
    player.click("pause")
    player.wait_for_text("is falling")
    player.press(Keys.LEFT)
    player.until(lambda: player.has("again") or player.hold(Keys.DOWN))


def play_divisor_war(player):
    player.choose_game("divisor-war", "level 100 20")
    player.click("level 100 20")
    player.wait_for("bomb")
    time.sleep(GLANCE_SECONDS)

    def awaits_piece():
        return "for the next piece" in player.text

    while player.until(lambda: awaits_piece() or player.has("again")) and awaits_piece():
        player.press(Keys.SPACE)
        player.until(lambda: not awaits_piece())
        player.press(Keys.UP, "c")
        player.until(lambda: awaits_piece() or player.has("again") or player.hold(Keys.DOWN))


def save_the_replay(player):
    """Save the open replay from the browser, check it in CPython, and give what the file holds."""
    file = player.download("save")
    done = factorcade("replay", "--verify", file)
    assert (done.returncode, done.stdout[:8]) == (0, "Verified"), done.stdout + done.stderr
    return REPLAY_FILE.load(file.read_bytes())


def actions_of(replay):
    return [action for _, action in replay.record.timed_actions()]


def test_games_end_the_same_in_the_browser_and_in_cpython(player, tmp_path):
    """A game of TACTICS goes from the browser to CPython in the test of reloads."""
    for play, some_actions, way_to_the_menu in (
        (play_pfactris, {"left", "fast"}, ["menu"]),
        (play_divisor_war, {"release", "turn", "shift"}, ["levels", "back"]),
    ):
        play(player)
        player.wait_for_end_card()
        player.click("replay")
        replay = save_the_replay(player)
        assert replay.result.over and some_actions <= set(actions_of(replay))
        player.click("back", *way_to_the_menu)
    watch_games_played_in_cpython(player, tmp_path)


def watch_games_played_in_cpython(player, tmp_path):
    def watch_to_the_end(match, claimed):
        file = tmp_path / "replay.json"
        file.write_bytes(REPLAY_FILE.dump(Replay(match.record, claimed)))
        player.upload("file", file)
        player.wait_for("bar")
        player.click("pause")
        player.press(Keys.END)
        player.wait_for_text(GAMES[match.setup.game].describe_state(match.state))
        player.wait_for_text("Position, 100%")
        assert f": {format_score(match.result.score)}\n" in player.text

    player.click("challenges")
    for match in (
        played("pfactris", 60, options={"max": 50, "score": "7" * 40}),
        played("divisor-war", 25, options={"max": 50, "target": 100}),
        random_match("tactics", seed=1),
    ):
        watch_to_the_end(match, match.result)
        assert UNTRUE_REPLAY not in player.announced
        player.click("back")
    # The browser does compare the whole result, so its silence above means something.
    watch_to_the_end(match, match.result._replace(won=not match.result.won))
    player.until(lambda: UNTRUE_REPLAY in player.announced)


def next_version(site):
    """The same site with one more file, which gives the app's folder a new name."""
    return with_app_files(site, {"new": b""}, languages=site_languages(Translations()))


def speak_polish_and_go_back(player):
    player.click("language", "language pl")
    player.wait_for_text("Wstecz")
    player.click("language en", "back")


@not_in_chromium
def test_reloads_lose_nothing_with_a_new_version_or_offline(visitor, site):
    with serving(dict(site)) as server:
        player = visitor.open(server.address)
        player.wait_for_offline_copy()
        speak_polish_and_go_back(player)
        player.choose_game("pfactris", "pause")
        player.click("pause")
        player.wait_for_text("falling in column 4")
        player.press(*[Keys.LEFT] * 3)  # Steering is saved only as the page unloads.
        player.wait_for_text("falling in column 1")
        player.driver.execute_script(FORGET_THE_PLACE)  # Only the save can bring the game back.

        server.site = next_version(site)
        script = next(path for path in server.site if path.endswith("/main.js"))
        player.reload()
        find_script = "return document.querySelector(arguments[0]) !== null"
        player.until(lambda: player.driver.execute_script(find_script, f'link[href="{script}"]'))
        player.click("continue pfactris")
        player.until(lambda: "column 1" in player.text.lower())
        server.site = {}  # For the connections that the browser still holds open.

    player.click("back")
    start_chevrons(player)
    cycle_columns(player, 1, 2)
    player.click("help")
    player.wait_for_text("How to play")
    player.driver.execute_async_script("factorcade.snapshot.whenKept.then(arguments[0])")
    player.reload().wait_for_text("How to play")
    assert player.driver.execute_script("return !!factorcade.python._api.config._loadSnapshot")
    player.driver.execute_script("history.back()")
    player.wait_for_text("Points: 2")
    cycle_columns(player, 2, 3)
    player.wait_for_end_card()
    player.click("boards", "back", "records")
    player.click(player.id_of("game "))
    assert actions_of(save_the_replay(player)) == ["D2", "D3", "D3", "D4"]
    player.click("back", "back")
    speak_polish_and_go_back(player)  # It was kept, also through the new version.


def unfinished_games(player):
    return sum(control_id.startswith("save ") for control_id in player.controls)


def test_a_game_in_two_windows_goes_to_another_address_and_to_cpython(
    player, server, site, tmp_path
):
    player.click("players", "add")
    player.wait_for("name")
    time.sleep(GLANCE_SECONDS)
    player.press(*"lucja")
    player.click("done")
    player.id_of("players", "lucja")
    start_chevrons(player)
    cycle_columns(player, 1)
    first_window = player.driver.current_window_handle
    player.driver.switch_to.new_window("window")
    player.open(server.address).click("continue tactics")
    cycle_columns(player, 4, 4)
    player.click("back", "records")
    second_window = player.driver.current_window_handle
    player.driver.switch_to.window(first_window)
    cycle_columns(player, 2)
    player.driver.switch_to.window(second_window)
    player.until(lambda: unfinished_games(player) == 2)

    player.click("back", "players", "backup")
    backup = player.download("save").rename(tmp_path / "backup.zip")
    player.click("back")
    player.click(player.id_of("edit ", "lucja"))
    export = player.download("export").rename(tmp_path / "lucja.json")
    assert len(json.loads(export.read_bytes())["saves"]) == 2
    assert factorcade("restore", backup).returncode == 0
    assert factorcade("profiles", "import", export).returncode == 0
    assert factorcade("profiles", "list").stdout.count("lucja") == 1

    with serving(dict(site)) as other:
        player.open(other.address).click("players")
        player.upload("import", export)
        player.wait_for_text("2 games of lucja")
        player.click("ok", "backup")
        player.upload("restore", backup)
        player.wait_for_text("The backup has 2 players. 0 games were new here.")
        player.click("ok", "back")
        player.click(player.id_of("player ", "lucja"), "records")
        player.until(lambda: unfinished_games(player) == 2)
