"""A teacher and a pupil in real browsers."""

import io

from openpyxl import Workbook, load_workbook

from factorcade.teach.class_lists.encodings import ENCODINGS

from browser import LAPTOP, drop_in_a_drill, go_on_in_a_drill, scanned
from helpers import TESTS

TABLET = {**LAPTOP, "has_touch": True}


def choose_file(tab, name, data):
    with tab.page.expect_file_chooser() as chooser:
        tab.tap("file")
    chooser.value.set_files({"name": name, "mimeType": "application/octet-stream", "buffer": data})
    tab.until(lambda: tab.has("done"))


def test_from_a_workbook_to_a_phone_and_back_by_camera(new_tab, server):
    teacher, fetched = new_tab(TABLET), []
    teacher.page.on("request", lambda request: fetched.append(request.url))
    teacher.open(server.address).tap("class")
    teacher.until(lambda: teacher.has("list"))
    teacher.tap("list")
    teacher.control("class name").fill("5B")
    assert not [url for url in fetched if "spreadsheets" in url]
    book = Workbook()
    for row in (["Surname", "First name"], ["Okoro", "Ada"], ["Lind", "Ben"]):
        book.active.append(row)
    book.save(packed := io.BytesIO())
    choose_file(teacher, "5B.xlsx", packed.getvalue())
    teacher.tap("done")
    teacher.until(lambda: "2 players added." in teacher.text)
    teacher.tap("ok", "new", "item lesson-41", "make")

    pupil = new_tab().open(scanned(teacher))
    pupil.tap("add")
    pupil.control("name").fill("Ada Okoro")
    pupil.tap("done")
    pupil.until(lambda: pupil.has("play lesson-41"))
    pupil.tap("play lesson-41")
    for part in ("watch", "try"):
        pupil.until(lambda part=part: pupil.has(f"skip {part}"))
        pupil.tap(f"skip {part}")
    go_on_in_a_drill(pupil)
    for _ in range(8):
        drop_in_a_drill(pupil)
    pupil.until(lambda: pupil.has("hand in"))
    pupil.tap("hand in")
    pupil.saved()
    pupil.reload().until(lambda: pupil.has("copy"))

    camera = new_tab(beside=teacher).open(scanned(pupil))
    camera.until(lambda: "Filed: 1" in camera.text)
    camera.page.close()
    teacher.tap("back")
    teacher.until(lambda: "Ada Okoro. Meet 7: 3 stars." in teacher.text)
    teacher.tap("export")
    with teacher.page.expect_download() as download:
        teacher.tap("xlsx")
    sheet = load_workbook(io.BytesIO(download.value.path().read_bytes()))["5B lessons"]
    assert list(sheet.values)[1:] == [("Ada Okoro", 3), ("Ben Lind", None)]


def test_an_ods_file_and_every_encoding_that_is_offered_can_be_read(new_tab, server):
    tab = new_tab(TABLET).open(server.address)
    tab.tap("class")
    tab.until(lambda: tab.has("list"))
    tab.tap("list")
    choose_file(tab, "list.ods", (TESTS / "inputs/class-list.ods").read_bytes())
    assert "Add 3 pupils" in tab.text
    assert len(tab.ask(f"[b'Ada'.decode(name) for name in {list(ENCODINGS)}]")) == len(ENCODINGS)
