"""A lesson in a real browser."""

import json

from factorcade.learn import course
from factorcade.learn.share_links import write_share_link

from browser import drop_in_a_drill, go_on_in_a_drill
from helpers import TESTS


def test_a_lesson_from_a_link_is_proved_by_touch_across_a_reload(new_tab, server):
    tab = new_tab().open(write_share_link(course.find("lesson-41").setup, server.address))
    tab.tap(tab.focus)
    for part in ("watch", "try"):
        tab.until(lambda part=part: tab.has(f"skip {part}"))
        tab.tap(f"skip {part}")
    go_on_in_a_drill(tab)
    drop_in_a_drill(tab, right=False)
    tab.saved()
    tab.reload()
    assert "left over." in tab.text
    assert "2 stars left" in tab.text
    go_on_in_a_drill(tab)
    for _ in range(8):
        drop_in_a_drill(tab)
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
