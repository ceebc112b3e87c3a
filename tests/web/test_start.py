"""How the page starts: its preview, the progress bar, and the snapshot of later visits."""

import gzip

import pytest

from factorcade.games.registry import main_games

from browser import LAPTOP, PHONE

WITH_SNAPSHOTS = """(change) => new Promise((done) => {
    const opening = indexedDB.open("factorcade / snapshot", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("entries");
    opening.onsuccess = () => {
        const transaction = opening.result.transaction("entries", "readwrite");
        const entries = transaction.objectStore("entries"), reading = entries.get("snapshot");
        reading.onsuccess = () => {
            const kept = reading.result;
            if (change === "damage") {
                const [head, tail] = [kept.blob.slice(0, 20e6), kept.blob.slice(20e6 + 7)];
                kept.blob = new Blob([head, "damaged", tail]);
            }
            if (change === "other version") kept.version += "0";
            if (change) entries.put(kept, "snapshot");
            transaction.oncomplete = () => (opening.result.close(), done(Boolean(kept)));
        };
    };
})"""
BREAK_RESTORING = """
    const set = Int8Array.prototype.set;
    Int8Array.prototype.set = function (data, ...rest) {
        if (data.length > 20e6 && window.name === "break") throw new Error("planted");
        return set.call(this, data, ...rest);
    };"""
TAP_SKIP_AS_IT_APPEARS = """() => new MutationObserver((_, observer) => {
    const box = document.querySelector("[data-id=skip]")?.getBoundingClientRect();
    if (!box) return;
    observer.disconnect();
    const middle = [box.x + box.width / 2, box.y + box.height / 2];
    for (const phase of ["down", "up"]) {
        factorcade.frames.send("pointer", phase, ...middle, true, 1);
    }
    window.hasTapped = true;
}).observe(document.querySelector("#controls"), { childList: true, subtree: true })"""


def has_snapshot(tab):
    return tab.page.evaluate(WITH_SNAPSHOTS, "")


def started_from_snapshot(tab):
    return tab.page.evaluate("Boolean(factorcade.python._api.config._loadSnapshot)")


def open_without_bundle(tab, address):
    """Gives a function that lets the bundle through."""
    held = []
    tab.page.route("**/bundle.zip", lambda route: held.append(route), times=1)
    tab.page.goto(address)
    tab.until(lambda: held)
    return lambda: held[0].continue_()


def test_less_than_six_megabytes_are_needed_to_play_in_any_language(site):
    later = ("/assets/", "/languages/", "icon-512", "icon-full", "licences", "worker.js")
    sizes = {path: len(gzip.compress(data)) for path, data in site.items()}
    language = max(size for path, size in sizes.items() if "/languages/" in path)
    needed = sum(size for path, size in sizes.items() if not any(part in path for part in later))
    whole = sum(size for path, size in sizes.items() if "/languages/" not in path)
    assert needed + language < 6e6 and whole + language < 8.5e6


@pytest.mark.parametrize("device", [PHONE, LAPTOP], ids=["phone", "laptop"])
def test_the_last_card_pressed_while_it_loads_opens(new_tab, server, device):
    tab = new_tab(device, locale="de")
    go_on = open_without_bundle(tab, server.address)
    cards = tab.page.locator("#preview button")
    places = {card.get_attribute("value"): card.bounding_box() for card in cards.all()}
    assert list(places) == ["learn", "challenges", *main_games()]
    assert cards.first.locator("b").inner_text() == "Deine Reise"
    assert 0.4 < tab.page.locator("progress").evaluate("bar => bar.value") < 0.7
    for card in ("pfactris", "tactics", "tactics"):
        cards.and_(tab.page.locator(f"[value={card}]")).click()
    assert tab.page.locator("[aria-pressed=true]").get_attribute("value") == "tactics"
    go_on()
    tab.ready().until(lambda: tab.has("skip"))
    assert "TACTICS" in tab.text and tab.depth == 1

    # A finger that is on its way to a card lands on the same card of the real screen.
    tab.press("Escape")
    for card, was in places.items():
        now = tab.control(card).bounding_box()
        assert now["x"] < was["x"] + was["width"] / 2 < now["x"] + now["width"]
        assert now["y"] < was["y"] + was["height"] / 2 < now["y"] + now["height"]


def test_tapping_on_and_on_while_it_loads_does_not_answer_the_screen_that_opens(new_tab, server):
    tab = new_tab()
    go_on = open_without_bundle(tab, server.address)
    tab.page.tap("[value=divisor-war]")
    tab.page.evaluate(TAP_SKIP_AS_IT_APPEARS)
    go_on()
    tab.ready().until(lambda: tab.page.evaluate("window.hasTapped"))
    tab.settle()
    assert tab.has("skip")
    tab.tap("skip")  # After a pause, it counts.
    assert not tab.has("skip")


def test_a_link_shows_no_cards_that_it_would_not_open(new_tab, server):
    tab = new_tab()
    open_without_bundle(tab, server.address + "#tactics")
    assert not tab.page.is_visible("#preview") and tab.page.is_visible("#notice h1")
    tab.page.close()


def test_later_visits_start_from_a_snapshot_with_fresh_seeds_and_the_latest_data(phone):
    new_seed = "str(services.ids.new_seed())"
    seeds = {phone.ask(new_seed)}
    assert not started_from_snapshot(phone)
    phone.until(lambda: has_snapshot(phone))
    phone.solve_chevrons()
    phone.saved()
    for _ in range(2):
        assert started_from_snapshot(phone.reload())
        seeds.add(phone.ask(new_seed))
    assert len(seeds) == 3
    phone.until(lambda: phone.ask("len(profile.index.games)") == 1)
    phone.change("navigator.home()")
    phone.tap("class")  # It is imported only now.
    assert phone.ask("type(screen).__name__") == "TeacherScreen"


def test_a_snapshot_that_cannot_be_trusted_only_makes_one_start_slow(new_tab, server):
    tab = new_tab()
    tab.page.add_init_script(BREAK_RESTORING)
    tab.open(server.address).until(lambda: has_snapshot(tab))
    for spoil in [
        lambda: tab.page.evaluate(WITH_SNAPSHOTS, "damage"),
        lambda: tab.page.evaluate(WITH_SNAPSHOTS, "other version"),
        lambda: tab.page.evaluate("window.name = 'break'"),
        # As a start that hung leaves it.
        lambda: tab.page.evaluate("sessionStorage['factorcade / snapshot on trial'] = 'yes'"),
    ]:
        tab.page.evaluate("window.name = ''; factorcade.snapshot.whenKept")
        spoil()
        assert not started_from_snapshot(tab.reload()) and tab.has("tactics")
    tab.page.evaluate("factorcade.snapshot.whenKept")
    assert started_from_snapshot(tab.reload())


def test_a_snapshot_gives_way_to_the_players_games(phone):
    phone.until(lambda: has_snapshot(phone))
    phone.page.evaluate("""() => {
        const { write } = factorcade.store;
        factorcade.store.write = async () => {
            factorcade.store.write = write;
            throw Object.assign(new Error(), { reason: "storageFull" });
        };
    }""")
    phone.tap("sound")
    phone.until(lambda: not has_snapshot(phone))
    phone.until(lambda: not phone.ask("services.players.writes.problem"))
