import pytest

from elo_xl.cli import main
from tests.support.app import Visitor


@pytest.fixture(scope="session")
def app(tmp_path_factory):
    """The path of the built app."""
    path = tmp_path_factory.mktemp("app") / "elo.html"
    assert main(["app", "-o", str(path)]) == 0
    return path


@pytest.fixture
def visitor(browser, app):
    from tests.support.browser import DESKTOP, opened

    with opened(browser, app, DESKTOP) as page:
        yield Visitor(page)
