import os

import pytest
from hypothesis import settings

from factorcade.i18n import use_catalogue

from helpers import Player

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _own_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("FACTORCADE_HOME", str(tmp_path / "data"))


@pytest.fixture(autouse=True)
def _english(monkeypatch):
    """Tests start in English, whatever the machine's language and whatever ran before."""
    monkeypatch.setenv("LANGUAGE", "en")
    use_catalogue(None)


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def launch(data):
    """Starts the real app on this test's data folder."""
    return lambda game="", **options: Player(data, game, **options)


def pytest_collection_modifyitems(items):
    """Whatever needs a browser, a display or a build is slow."""
    for item in items:
        if item.path.parent.name in ("web", "desktop", "installed"):
            item.add_marker(pytest.mark.slow)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"CI may not skip: {report.longrepr[2]}"
    return report
