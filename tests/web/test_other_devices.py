"""What the page does for other browsers and networks, which Chromium imitates here."""

import pytest

FIREFOX = "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0"
IPAD = "Mozilla/5.0 (iPad; CPU OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1"
COUNT_PERSIST = """
    window.asked = 0;
    navigator.storage.persist = async () => Boolean(++asked);
    navigator.storage.persisted = async () => asked > 0;
"""
HOME_SCREEN = """
    navigator.standalone = true;
    window.refusals = [];
    navigator.share = async ({ files: [file] }) => {
        if (refusals.length) throw new DOMException("", refusals.shift());
        window.shared = [file.name, await file.text()];
    };
"""
SAVE = """() => {
    window.shared = window.outcome = null;
    factorcade.requests.saveFile("six.json", btoa("6")).then(
        (name) => (outcome = [name]),
        (error) => (outcome = [error.reason]),
    );
}"""


def status(tab, ask=False):
    return tab.page.evaluate("(ask) => factorcade.requests.storageStatus(ask)", ask)


def test_firefox_is_asked_for_lasting_storage_only_when_the_player_wants_it(new_tab, server):
    chrome, firefox = new_tab(), new_tab(user_agent=FIREFOX)
    for tab in (chrome, firefox):
        tab.page.add_init_script(COUNT_PERSIST)
        tab.open(server.address).page.evaluate("factorcade.store.write([['x', '']], [])")
    assert status(chrome) == [True, False, False]
    assert status(firefox) == [False, False, False]
    assert status(firefox, ask=True) == [True, False, False]


def test_an_offer_to_install_that_comes_before_python_is_kept(new_tab, server):
    tab = new_tab()
    tab.page.add_init_script("""addEventListener("DOMContentLoaded", () => {
        const offer = new Event("beforeinstallprompt");
        offer.prompt = async () => (offer.userChoice = { outcome: "accepted" });
        dispatchEvent(offer);
    })""")
    assert status(tab.open(server.address))[2] is True
    assert tab.page.evaluate("factorcade.requests.install()") is True
    assert status(tab)[2] is False


def test_an_ipad_deletes_unused_data_and_an_iphone_has_no_full_screen(new_tab, server):
    tab = new_tab(user_agent=IPAD)
    tab.page.add_init_script("delete Document.prototype.fullscreenEnabled")
    assert status(tab.open(server.address))[1] is True
    assert tab.ask("bridge.app._system.has_full_screen") is False


def test_on_the_home_screen_files_are_shared(new_tab, server):
    tab = new_tab(user_agent=IPAD)
    tab.page.add_init_script(HOME_SCREEN)
    assert status(tab.open(server.address))[1] is False

    def save(refusals, button=None):
        tab.page.evaluate("(names) => refusals.push(...names)", refusals)
        tab.page.evaluate(SAVE)
        if button:
            tab.page.locator("dialog").get_by_role("button", name=button).tap()
        return *tab.until(lambda: tab.page.evaluate("outcome")), tab.page.evaluate("shared")

    assert save([]) == ("", ["six.json", "6"])
    assert save(["AbortError"]) == ("notShared", None)
    # The tap that asked for the file is too long ago, so the page asks for another.
    assert save(["NotAllowedError"], "Save or send it") == ("", ["six.json", "6"])
    assert save(["NotAllowedError"], "Cancel") == ("notShared", None)
    assert save(["NotAllowedError"] * 2, "Save or send it") == ("notShared", None)


@pytest.mark.parametrize("feature", ["CanvasRenderingContext2D.prototype.roundRect", "WebAssembly"])
def test_an_old_browser_is_told_the_versions_and_downloads_nothing(new_tab, server, feature):
    tab, asked = new_tab(), []
    tab.page.on("request", lambda request: asked.append(request.url))
    tab.page.add_init_script(f"delete window.{feature}")
    tab.page.goto(server.address, wait_until="networkidle")
    assert "Safari or iOS 16.4, Chrome or Edge 99, or Firefox 112" in tab.page.inner_text("#status")
    assert [url for url in asked if url.endswith((".js", ".zip", ".wasm"))] == []


@pytest.mark.parametrize(
    ("pattern", "answer", "words"),
    [
        ("**/*.zip", {"status": 403}, "seems to be blocked"),
        ("**/*.zip", {"status": 200, "body": "<h1>Not at school</h1>"}, "seems to be blocked"),
        ("**/*.zip", None, "seems to be blocked"),
        ("**/*.{zip,json}", None, "Check the connection"),
    ],
)
def test_a_blocked_zip_is_told_from_a_lost_connection(new_tab, server, pattern, answer, words):
    tab = new_tab()
    tab.page.route(pattern, lambda route: route.fulfill(**answer) if answer else route.abort())
    tab.page.goto(server.address)
    tab.page.locator("#retry").wait_for()
    assert words in tab.page.inner_text("#status")
    tab.page.close()
    tab.errors.clear()


def test_a_fatal_error_can_be_saved_as_a_report(phone):
    phone.run("bridge.app.frame = lambda *given: 1 / 0")
    phone.page.keyboard.press("Tab")
    with phone.page.expect_download() as download:
        phone.page.get_by_role("button", name="Save a report").click()
    report = download.value.path().read_text("utf-8")
    assert "ZeroDivisionError" in report and "bridge.py" in report and "Chrome/" in report
    phone.errors.clear()
