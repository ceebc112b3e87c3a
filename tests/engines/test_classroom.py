"""A pupil's and a teacher's page of the live classroom, in each engine."""

import pytest

from factorcade.site.build import build_site
from factorcade.site.runtime import load_runtime
from factorcade.teach.live import messages as m

from classroom import made_up_link
from engines.drivers import not_in_chromium
from helpers import require
from live import Books, classroom_in, eventually, lesson_played

pytestmark = pytest.mark.slow


@not_in_chromium
def test_joining_filing_a_link_and_erasing(visitor, data):
    require("npm", "node")
    assignment = Books(data).add_class("5b").gradebook.assignments_of("5b")[0]
    with classroom_in(data, build_site(load_runtime(), classroom="")) as server:
        server.hand_in(server.join("5bp0"), lesson_played())
        card = dict(server.teach("cards", m.Empty(), m.Cards).cards)["Ada Okoro"]
        visitor.open(f"{server.address}#j={card}").wait_for_text("Sevens in hiding")
        eventually(lambda: server.view().pupils[0].activity.item == "lesson-43")

        visitor.open(f"{server.address}teacher#{server.opened.ticket.issue()}")
        visitor.wait_for_text("Ada Okoro. Meet 7: 3 stars.")
        link = made_up_link("Ben Lind", assignment, [2]).partition("#")[2]
        visitor.driver.execute_script("location.assign(arguments[0])", f"{server.address}#{link}")
        visitor.wait_for_text("Filed: 1")
        eventually(lambda: [result.stars for result in server.view().pupils[1].results] == [2])

        (data / "players/5bp0/.DS_Store").write_bytes(b"")
        visitor.click("back", "pupil 5bp0", "erase", "yes")
        eventually(lambda: not (data / "players/5bp0").exists())
        eventually(lambda: not server.opened.classroom.tablets)
