"""Installing, working offline, and taking a new version."""

from browser import LAPTOP, Tab, profile_on_disk, require_chromium, serving, with_app_files


def version(site, name):
    """The site again, with an asset that names it."""
    files = with_app_files(site, {"assets/version": name.encode()})
    return {f"school/maths/{path}": data for path, data in files.items()}


def running_version(tab):
    tab.change("""
        from factorcade.core.requests import Asset
        async def task():
            services.version = (await Asset("version")).decode()
        services.version = None
        services.tasks.start(task())
    """)
    return tab.until(lambda: tab.ask("services.version"))


def look_for_update(tab):
    return tab.page.evaluate("""async () => {
        const registration = await navigator.serviceWorker.ready;
        await registration.update();
        const worker = registration.installing ?? registration.waiting ?? registration.active;
        while (!["activated", "redundant"].includes(worker.state)) {
            await new Promise((next) => (worker.onstatechange = next));
        }
        return worker.state;
    }""")


def test_offline_and_new_versions_under_a_sub_path(site, tmp_path):
    require_chromium()
    with serving(version(site, "one")) as server, profile_on_disk(tmp_path, **LAPTOP) as context:
        address, asked = server.address + "school/maths/", []
        context.on("request", lambda request: asked.append(request.url))
        tab = Tab(context).open(address)
        assert look_for_update(tab) == "activated"
        assert tab.devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        assert [url for url in asked if not url.startswith(address)] == []
        tab.change("profile.change_preferences(lambda old: old._replace(muted=True))")
        tab.saved()

        def restart():
            tab.devtools.send("Network.clearBrowserCache")
            tab.reload()
            assert tab.ask("profile.preferences.muted")
            return running_version(tab)

        server.site = {}
        context.set_offline(True)
        assert restart() == "one"
        context.set_offline(False)

        two = version(site, "two")
        server.site = {p: b"cut" if p.endswith("bundle.zip") else d for p, d in two.items()}
        assert look_for_update(tab) == "redundant"
        assert restart() == "one"

        tab.press("Tab")  # The player has begun, and is not interrupted.
        server.site = two
        tab.until(lambda: look_for_update(tab) == "activated")
        tab.devtools.send("Network.clearBrowserCache")
        assert running_version(tab) == "one"
        assert restart() == "two"

        with tab.page.expect_event("load"):
            server.site = version(site, "three")
            tab.page.evaluate("navigator.serviceWorker.ready.then((r) => void r.update())")
        assert running_version(tab.ready()) == "three"
        assert tab.page.evaluate("caches.keys().then((names) => names.length)") == 2
