import pytest

from factorcade.site.build import build_site
from factorcade.site.runtime import load_runtime

from browser import serving
from engines.drivers import ENGINES, running
from engines.visitor import Visitor
from helpers import require


@pytest.fixture(scope="session")
def site():
    require("npm", "node")
    return build_site(load_runtime())


@pytest.fixture(params=ENGINES)
def visitor(request, tmp_path_factory):
    """In a new browser that has not opened the site yet."""
    home = tmp_path_factory.mktemp(request.param)
    with running(request.param, home) as driver:
        yield Visitor(driver, home)


@pytest.fixture
def server(site):
    with serving(dict(site)) as started:
        yield started


@pytest.fixture
def player(visitor, server):
    return visitor.open(server.address)
