"""A whole lesson in real browsers: a teacher, a projector and three pupils."""

import os
import re
import socket
import subprocess
from contextlib import closing, contextmanager, suppress

import pytest

from factorcade.server.classroom import teacher_routes
from factorcade.server.classroom.database import DATABASE_FILE, FOLDER
from factorcade.server.classroom.game_table import GameTable
from factorcade.server.classroom.schema import connect
from factorcade.site.build import build_site
from factorcade.teach.live.messages import Belongings, read_message

from browser import LAPTOP, PHONE, Tab, drop_in_a_drill, go_on_in_a_drill, scanned
from helpers import ROOT, require
from live import Books, classroom_in, eventually, free_port

TABLET = {**LAPTOP, "has_touch": True}


@pytest.fixture(scope="module")
def classroom_site(runtime):
    return build_site(runtime, classroom="")


def look(tab, name):
    """Keeps a screenshot, if $FACTORCADE_SCREENSHOTS names a folder."""
    if folder := os.environ.get("FACTORCADE_SCREENSHOTS"):
        tab.page.wait_for_timeout(500)
        tab.page.screenshot(path=f"{folder}/{name}.png")


def sees(tab, text):
    tab.until(lambda: text in tab.text)


def tap_when_there(tab, *control_ids):
    for control_id in control_ids:
        tab.until(lambda control_id=control_id: tab.has(control_id))
        tab.tap(control_id)


def tap_label(tab, start):
    button = tab.page.locator("#controls > button", has_text=start).first
    tab.tap(button.get_attribute("data-id"))


def open_projector(teacher):
    """Gives its tab, and the link in its QR code."""
    teacher.until(lambda: teacher.has("projector"))
    with teacher.context.expect_page() as opened:
        teacher.tap("projector")
    projector = Tab(teacher.context, opened.value).ready()
    sees(projector, "Code ")
    link = scanned(projector)
    look(projector, "projector-joining")
    teacher.page.bring_to_front()  # Behind another tab it gets a frame a second, too few for a tap.
    return projector, link


def pick(tab, name):
    """Two taps."""
    tap_label(tab, name)
    tab.tap("yes")


def to_the_proof(tab):
    tap_when_there(tab, "skip watch", "skip try")
    go_on_in_a_drill(tab)


def pass_the_proof(tab, drops=8):
    for _ in range(drops):
        drop_in_a_drill(tab)
    tab.until(lambda: tab.has("leave"))


def fail_the_proof(tab):
    for _ in range(3):
        drop_in_a_drill(tab, right=False)
        go_on_in_a_drill(tab)
    tab.until(lambda: tab.has("again"))


def take_the_lead(tab, idle):
    """Tiles that all fall into one column soon cancel. So do an idle pupil's, only later."""

    def is_well_ahead():
        figures = "play.controller.match.result.score, state.landed"
        (score, tiles), (other_score, other_tiles) = tab.ask(figures), idle.ask(figures)
        return score > other_score and tiles >= other_tiles + 4

    tab.until(is_well_ahead, lambda: tab.swipe(tab.square(2, 4), 0, 120))


def has_unfinished_game(data, name):
    with closing(connect(data / FOLDER / DATABASE_FILE)) as connection:
        kept = GameTable(connection, Books(data).roster.named(name)).belongings()
    save = kept and read_message(Belongings, kept).save
    return save and save.result.pieces >= 3


@pytest.fixture
def short_races(monkeypatch):
    """The server cuts a race to a minute, so that the test need not sit out a whole Sprint."""
    new_race = teacher_routes._new_race
    monkeypatch.setattr(
        teacher_routes, "_new_race", lambda wanted: new_race(wanted._replace(seconds=60))
    )


def test_a_lesson_and_a_race(new_tab, classroom_site, data, short_races):
    with classroom_in(data, classroom_site) as server:
        # The teacher begins with nothing, in the page that the command opens.
        teacher = new_tab(TABLET).open(f"{server.address}teacher#{server.opened.ticket.issue()}")
        assert teacher.page.url == f"{server.address}teacher"
        tap_when_there(teacher, "list")
        teacher.control("class name").fill("5B")
        teacher.control("names").fill("Ada Okoro\nBen Lind\nCleo Marsh\nDev Patel")
        tap_when_there(teacher, "check", "done", "ok", "new", "item lesson-41", "make", "back")
        look(teacher, "gradebook")
        tap_when_there(teacher, "live", "goal", "amount-", "amount-", "amount-", "start")
        projector, link = open_projector(teacher)
        assert server.teacher_key not in projector.page.content() + projector.page.url + link

        # As in a classroom, the tablets' address is no secure origin.
        link = link.replace("127.0.0.1", "classroom.test")
        ada, ben, cleo = (new_tab(device).open(link) for device in (PHONE, TABLET, PHONE))
        look(ben, "names")
        for tab, name in ((ada, "Ada Okoro"), (ben, "Ben Lind"), (cleo, "Cleo Marsh")):
            pick(tab, name)
            to_the_proof(tab)
        sees(teacher, "Ada Okoro. Meet 7. 0 right, 0 wrong.")
        sees(projector, "3 playing")

        # Ada loses the network, and plays on.
        ada.may_lose_requests = True
        ada.context.set_offline(True)
        pass_the_proof(ada)
        ada.tap("leave")
        sees(ada, "Results not sent yet")
        look(ada, "offline")

        fail_the_proof(ben)
        ben.tap("again")
        go_on_in_a_drill(ben)
        fail_the_proof(ben)
        sees(teacher, "Failed twice: Ben Lind")
        sees(teacher, "No connection: Ada Okoro")
        look(teacher, "live")
        ada.context.set_offline(False)
        sees(teacher, "Finished: Ada Okoro")
        sees(ada, "Your teacher has all your results.")

        # Cleo leaves her lesson half way, and goes on with another tablet.
        for _ in range(3):
            drop_in_a_drill(cleo)
        cleo.tap("back")
        cleo.until(lambda: has_unfinished_game(data, "Cleo Marsh"))
        cleo.page.close()
        cleo = new_tab(TABLET).open(link)
        pick(cleo, "Cleo Marsh")
        sees(cleo, "in use on another tablet")
        sees(teacher, "asks to play as Cleo Marsh")
        look(cleo, "waiting"), look(teacher, "request")
        tap_label(teacher, "Yes")
        cleo.until(lambda: cleo.ask("play and state.drill.right") == 3)

        teacher.tap("pause")
        for tab in (ada, ben, cleo, projector):
            sees(tab, "Eyes on your teacher")
        look(ada, "paused")
        teacher.tap("pause")
        cleo.until(lambda: cleo.has("back"))
        pass_the_proof(cleo, 5)
        sees(teacher, "Finished: Ada Okoro, Cleo Marsh")

        teacher.tap("race", "time-")
        look(teacher, "race-question")
        teacher.tap("start")
        sees(ada, "Race: Pfactris")
        look(ada, "countdown"), look(projector, "projector-countdown")
        for tab in (ada, ben, cleo):
            sees(tab, " left")
        deals = [tab.ask("play.controller.match.setup") for tab in (ada, ben, cleo)]
        assert deals[0] == deals[1] == deals[2]
        take_the_lead(cleo, ada)
        sees(projector, "1. Cleo: ")
        look(cleo, "racing"), look(projector, "projector-race")
        teacher.tap("names")
        sees(projector, "1.: ")
        for tab in (ada, ben, cleo, projector):
            sees(tab, "Time is up!")
        look(cleo, "time-is-up")
        assert not any(name in projector.text for name in ("Ada", "Ben", "Cleo"))

        teacher.tap("back")
        sees(teacher, "Ada Okoro. Meet 7: 3 stars.")
        sees(teacher, "Ben Lind. Meet 7: Not passed in 2 tries.")
        look(teacher, "gradebook-after")
        assert projector.errors == []
        for tab in (teacher, ada, ben, cleo):
            tab.context.close()
    books = Books(data)
    results = {
        player.name: [(r.tries, r.stars) for r in books.pupil(key).results.values()]
        for key, player in books.roster.present.items()
        if player.class_id
    }
    assert results == {
        "Ada Okoro": [(1, 3)],
        "Ben Lind": [(2, 0)],
        "Cleo Marsh": [(1, 3)],
        "Dev Patel": [],
    }


@contextmanager
def nginx_before(port, folder):
    """Gives an HTTPS address with a sub-path. The `location` is the one in the manual."""
    require("nginx", "openssl")
    manual = (ROOT / "docs/school-server.md").read_text("utf-8")
    location = re.search(r"```nginx\n(.*?)```", manual, re.DOTALL)[1].replace("8360", str(port))
    own_port = free_port()
    certificate = "req -x509 -newkey rsa:2048 -nodes -subj /CN=classroom.test -keyout key -out cert"
    subprocess.run(["openssl", *certificate.split()], cwd=folder, check=True, capture_output=True)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    (folder / "nginx.conf").write_text(f"""
        daemon off; master_process off; pid pid; error_log errors; events {{}}
        http {{
            access_log access; {" ".join(f"{kind}_temp_path {kind};" for kind in kinds)}
            server {{
                listen 127.0.0.1:{own_port} ssl; ssl_certificate cert; ssl_certificate_key key;
                {location}
            }}
        }}
    """)

    def is_listening():
        assert nginx.poll() is None, (folder / "errors").read_text()
        with suppress(OSError), socket.create_connection(("127.0.0.1", own_port)):
            return True

    with subprocess.Popen(["nginx", "-p", folder, "-c", "nginx.conf", "-e", "errors"]) as nginx:
        try:
            eventually(is_listening)
            yield f"https://classroom.test:{own_port}/factorcade/"
        finally:
            nginx.terminate()


def test_behind_a_schools_proxy(new_tab, classroom_site, data, tmp_path):
    Books(data).add_class("5b")
    asked_for = []
    with classroom_in(data, classroom_site) as server, nginx_before(server.port, tmp_path) as site:
        teacher = new_tab(TABLET, ignore_https_errors=True)
        pupil = new_tab(ignore_https_errors=True)
        for tab in (teacher, pupil):
            tab.context.on("request", lambda request: asked_for.append(request.url))
        teacher.may_lose_requests = True  # A wrong key is refused.
        teacher.page.goto(f"{site}teacher")
        for key in ("wrong", f" {server.teacher_key} "):
            teacher.page.get_by_label("Teacher’s key").fill(key)
            teacher.page.keyboard.press("Enter")
            if key == "wrong":
                teacher.page.get_by_text("That is not the teacher’s key.").wait_for()
                look(teacher, "sign-in")
        teacher.page.get_by_label("Teacher’s key").wait_for(state="detached")
        tap_when_there(teacher.ready(), "live")
        assert open_projector(teacher)[1].startswith(f"{site}#j=")

        pupil.open(f"{site}join").control("code").fill(server.view().code.lower())
        pupil.tap("join")
        sees(pupil, "Ben Lind")
        pick(pupil, "Ben Lind")
        to_the_proof(pupil)
        fail_the_proof(pupil)
        sees(teacher, "Meet 7: Not passed in 1 try.")

        sees(teacher.reload(), "Live: 5B")
        tap_when_there(teacher, "sign out")
        teacher.page.touchscreen.tap(*teacher.middle("yes"))
        teacher.page.get_by_label("Teacher’s key").wait_for()
        assert server.teacher_key not in str(teacher.context.storage_state())
        for tab in (teacher, pupil):
            tab.context.close()
    assert [url for url in asked_for if not url.startswith(site)] == []
    assert server.teacher_key not in (tmp_path / "access").read_text()
