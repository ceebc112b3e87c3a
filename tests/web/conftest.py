import pytest

from factorcade.site.build import build_site
from factorcade.site.runtime import load_runtime

from browser import NO_OPTIMISER, PHONE, Tab, chromium, require_chromium, serving
from helpers import require


@pytest.fixture(scope="session")
def runtime():
    require("npm", "node")
    return load_runtime()


@pytest.fixture(scope="session")
def site(runtime):
    return build_site(runtime)


@pytest.fixture(scope="module")
def browser():
    require_chromium()
    with chromium(NO_OPTIMISER) as running:
        yield running


@pytest.fixture
def server(site):
    with serving(dict(site)) as running:
        yield running


@pytest.fixture
def new_tab(browser):
    """A tab in a new browser profile, or `beside` another. Any error in a tab fails the test."""
    tabs = []

    def new_tab(device=PHONE, beside=None, **options):
        options = {"color_scheme": "dark", "service_workers": "block", **device, **options}
        tabs.append(Tab(beside.context if beside else browser.new_context(**options)))
        return tabs[-1]

    yield new_tab
    for tab in tabs:
        tab.context.close()
    assert [error for tab in tabs for error in tab.errors] == []


@pytest.fixture
def phone(new_tab, server):
    return new_tab().open(server.address)
