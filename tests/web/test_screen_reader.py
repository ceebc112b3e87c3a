"""The controls as HTML, used as a screen reader uses them."""

import subprocess
import tarfile
from hashlib import sha256

import pytest

from factorcade.site import cache

from helpers import require

AXE = "axe-core-4.14.1.tgz"
AXE_CHECKSUM = "e6b0ce02b84d892e2e33e403485e7f3d6c29e2be6df65daf44d89ba564139745"


@pytest.fixture
def axe(tmp_path):
    require("npm")
    archive = tmp_path / AXE
    archive.write_bytes(cache.recall(AXE) or b"")
    if sha256(archive.read_bytes()).hexdigest() != AXE_CHECKSUM:
        subprocess.run(["npm", "pack", "--silent", "axe-core@4.14.1"], cwd=tmp_path, check=True)
        assert sha256(archive.read_bytes()).hexdigest() == AXE_CHECKSUM
        cache.keep(AXE, archive.read_bytes())
    with tarfile.open(archive) as package:
        return package.extractfile("package/axe.min.js").read().decode()


def activate(tab, *control_ids):
    for control_id in control_ids:
        tab.wait_until_it_counts(f"Activate({control_id!r})")
        tab.control(control_id).evaluate("control => { control.focus(); control.click() }")
        tab.settle()


def test_tactics_without_seeing_or_pointing(phone):
    activate(phone, "tactics", "skip", "boards", "order pattern")
    assert phone.page.get_by_role("heading", name="TACTICS").count() == 1
    activate(phone, "pattern Chevrons", "kind D")
    assert phone.control("kind D").get_attribute("aria-pressed") == "true"
    assert phone.control("undo").get_attribute("aria-disabled") == "true"
    assert phone.focus.startswith("place")
    board = phone.ask("play.controller.spec.describe_state(state)")
    assert board in phone.text
    phone.control("place 0 1").focus()
    phone.press("Enter")  # Once, although the browser would click as well.
    assert phone.ask("state.points") == 1
    assert "column 2" in phone.announced.lower()
    activate(phone, "place 0 2", "place 0 2", "place 0 3")
    phone.until(lambda: phone.has("again"))
    assert phone.ask("state.points") == 4
    assert phone.focus == phone.ask("screen.cursor.focus")


def test_axe_finds_nothing_serious_on_any_screen_near_the_menu(phone, axe):
    phone.page.evaluate(axe)

    def check():
        found = phone.page.evaluate("axe.run().then((results) => results.violations)")
        serious = [fault for fault in found if fault["impact"] in ("serious", "critical")]
        assert [(f["id"], f["nodes"][0]["html"]) for f in serious] == [], phone.page.title()

    check()
    for control in phone.page.locator("#controls > button").evaluate_all(
        "buttons => buttons.map((button) => button.dataset.id)"
    ):
        if phone.has(control):
            activate(phone, control)
            check()
            phone.change("navigator.home()")
    tactics = "1, {'target': 'Star'}, board=('Dice',)"
    for game, setup in (("pfactris", "1"), ("divisor-war", "1"), ("tactics", tactics)):
        phone.play(game, setup)
        check()
        phone.press("F1")
        check()
