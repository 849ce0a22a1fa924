from contextlib import ExitStack

import pytest

from tests.other_browsers.drivers import ENGINES, launch
from tests.other_browsers.person import Person
from tests.support.forked import ForkedServer


@pytest.fixture(scope="package")
def site(tmp_path_factory):
    """The start page of a server that names no CDN, since nothing here could intercept it."""
    with ForkedServer(tmp_path_factory.mktemp("server"), cdn="off") as server:
        yield f"{server.url}/"


@pytest.fixture(params=ENGINES)
def person(request, tmp_path_factory):
    """Gives someone a browser of their own. A script error in any of them fails the test."""
    people = []
    with ExitStack() as browsers:

        def opener():
            home = tmp_path_factory.mktemp(request.param)
            log = home / "browser.log"
            people.append(Person(browsers.enter_context(launch(request.param, home, log)), log))
            return people[-1]

        yield opener
        assert [error for one in people for error in one.script_errors()] == []
