"""A lesson in a real browser."""

import json

from factorcade.learn import course
from factorcade.learn.share_links import write_share_link
from factorcade.play.drill.view import LOOK_MS

from helpers import TESTS


def go_on(tab):
    tab.page.wait_for_timeout(LOOK_MS + 100)
    tab.until(lambda: tab.ask("play.view.wake_in()") is None)
    tab.tap("go on")


def drop(tab, right=True):
    tab.until(lambda: tab.ask("state.drill.stage") == "asking")
    tab.until(lambda: tab.ask("play.view.wake_in()") is None)
    answer = tab.ask("play.controller.match.rules.question(state).answer")
    tab.stroke(tab.square((answer + (not right)) % 5, 0))
    drops = tab.ask("state.drill.right + state.drill.wrong")
    tab.swipe(tab.square(2, 4), 0, 120)
    tab.until(lambda: tab.ask("state.drill.right + state.drill.wrong") > drops)


def test_a_lesson_from_a_link_is_proved_by_touch_across_a_reload(new_tab, server):
    tab = new_tab().open(write_share_link(course.find("lesson-41").setup, server.address))
    tab.tap(tab.focus)
    for part in ("watch", "try"):
        tab.until(lambda part=part: tab.has(f"skip {part}"))
        tab.tap(f"skip {part}")
    go_on(tab)
    drop(tab, right=False)
    tab.saved()
    tab.reload()
    assert "left over." in tab.text
    assert "2 stars left" in tab.text
    go_on(tab)
    for _ in range(8):
        drop(tab)
    tab.until(lambda: tab.has("hand in"))
    assert "8 right, 1 wrong." in tab.text


def test_the_browser_generates_the_same_boards(phone):
    lines = (TESTS / "samples/drill-boards-1.jsonl").read_text().splitlines()
    phone.run(f"""
        import zlib
        from factorcade.core.setup import Setup
        from factorcade.games.registry import GAMES
        from factorcade.store.codec import codec_for
        services.found = []
        for line in {lines!r}:
            setup = codec_for(Setup).read(json.loads(line)["setup"])
            boards = GAMES[setup.game].boards_of(setup)
            laid_out = [codec_for(Setup).write(boards.setup("prove", n)) for n in range(20)]
            services.found.append(zlib.crc32(json.dumps(laid_out).encode()))
    """)
    assert phone.ask("services.found") == [json.loads(line)["boards"] for line in lines]
