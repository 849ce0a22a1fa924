import gc
import os

import pytest

from tests.support.forked import ForkedServer
from tests.support.player import seated
from tests.support.push_service import PushService
from tests.support.round_trip import FAILURES_VARIABLE, check_every_commit
from tests.support.seeded import seed_games

check_every_commit()


def pytest_addoption(parser):
    parser.addoption(
        "--slow", action="store_true", help="Add the slow checks. Some need a network."
    )


def pytest_collection_modifyitems(config, items):
    gc.freeze()  # This spares the garbage collector the modules, which stay for good.
    if not config.getoption("--slow"):
        items[:] = [item for item in items if not item.get_closest_marker("slow")]


@pytest.fixture(scope="session", autouse=True)
def _round_trip_failures(tmp_path_factory):
    path = tmp_path_factory.mktemp("round-trip") / "failure"
    os.environ[FAILURES_VARIABLE] = str(path)
    return path


@pytest.fixture(autouse=True)
def _seeded_games(request):
    seed_games(request.node.nodeid)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    """If a room did not load back equal, report that, and not the error page that followed."""
    try:
        return (yield)
    finally:
        path = item.funcargs["_round_trip_failures"]
        if path.exists():
            message = path.read_text()
            path.unlink()
            raise pytest.fail.Exception(message, pytrace=False) from None


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared by the tests that neither stop it nor need other settings."""
    with ForkedServer(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def own_server(tmp_path):
    with ForkedServer(tmp_path) as running:
        yield running


@pytest.fixture
def players(server):
    return seated(server.url)


@pytest.fixture
def pushing(tmp_path):
    """A server, and the one push service that it may post to."""
    with PushService() as service, ForkedServer(tmp_path, push_services=service.url) as running:
        yield running, service
