"""A browser follows its own language, downloads no other, and keeps it for offline use."""

from factorcade.i18n.po_files import Translations
from factorcade.site.build import build_site, site_languages

from browser import PHONE, Tab, profile_on_disk, require_chromium, serving

_KEPT = """async () => {
    const opened = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = await opened.at(-1)?.keys() ?? [];
    return requests.map(({ url }) => url.split("/languages/")[1]).filter(Boolean).sort();
}"""


class Recording(dict):
    """A site that notes which languages the server is asked for."""

    def __init__(self, site):
        super().__init__(site)
        self.languages = set()

    def get(self, path):
        if "/languages/" in path:
            self.languages.add(path.rpartition("/")[2])
        return super().get(path)


def lang(tab):
    return tab.page.get_attribute("html", "lang")


def test_only_the_languages_in_use_are_downloaded_and_they_work_offline(site, runtime, tmp_path):
    require_chromium()
    first = Recording(site)
    with (
        serving(first) as server,
        profile_on_disk(tmp_path / "browser", locale="de-AT", **PHONE) as context,
    ):
        tab = Tab(context).open(server.address)
        tab.may_lose_requests = True
        assert (lang(tab), tab.control("language").text_content()) == ("de", "Sprache")
        tab.until(lambda: tab.page.evaluate("navigator.serviceWorker.controller !== null"))
        tab.until(lambda: tab.page.evaluate(_KEPT) == ["de.json"])
        assert first.languages == {"de.json"}

        tab.tap("language", "language pl")
        tab.until(lambda: tab.page.evaluate(_KEPT) == ["de.json", "pl.json"])
        assert (lang(tab), tab.page.text_content("[value=cancel]")) == ("pl", "Anuluj")
        tab.saved()

        # A teacher corrects a word. The new version fetches both languages before it takes over.
        (own := tmp_path / "school/translations").mkdir(parents=True)
        (own / "pl.po").write_text('msgid "Language"\nmsgstr "Mowa"\n')
        languages = site_languages(Translations(own.parent))
        server.site = second = Recording(build_site(runtime, None, languages))
        tab.page.evaluate("""async () => {
            const changed = new Promise((done) => {
                navigator.serviceWorker.addEventListener("controllerchange", done);
            });
            (await navigator.serviceWorker.ready).update();
            await changed;
        }""")
        assert second.languages == {"de.json", "pl.json"}

        server.site = {}
        context.set_offline(True)
        tab.devtools.send("Network.clearBrowserCache")
        assert tab.reload().page.title() == "Mowa – Factorcade"
        tab.tap("language uk")
        tab.until(lambda: "uk.json" in tab.text)
        tab.tap("ok", "language ")
        tab.until(lambda: lang(tab) == "de")
        assert tab.errors == []


def test_the_loading_page_speaks_before_python_does(new_tab, runtime, site):
    def status(files, locale):
        with serving({"index.html": files["index.html"]}) as server:
            tab = new_tab(locale=locale)
            tab.page.goto(server.address)
            tab.page.wait_for_selector("#retry")
            tab.errors.clear()
            return lang(tab), tab.page.text_content("#retry"), tab.page.text_content("#status")

    code, retry, said = status(site, "uk-UA")
    assert code == "uk" and not any(
        letter.isascii() and letter.isalpha() for letter in retry + said
    )
    assert status(site, "ja")[:2] == ("en", "Try again")
    for_a_school = build_site(runtime, None, site_languages(Translations(), "uk"))
    assert status(for_a_school, "fr") == (code, retry, said)
