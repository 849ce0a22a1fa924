import pytest

from tests.support.player import seated
from tests.support.push_service import PushService
from tests.support.server import Server


def pytest_addoption(parser):
    parser.addoption(
        "--slow", action="store_true", help="Add the slow checks. Some need a network."
    )


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--slow"):
        items[:] = [item for item in items if not item.get_closest_marker("slow")]


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared by the tests that neither stop it nor need other settings."""
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def own_server(tmp_path):
    with Server(tmp_path) as running:
        yield running


@pytest.fixture
def players(server):
    return seated(server.url)


@pytest.fixture
def pushing(tmp_path):
    """A server, and the one push service that it may post to."""
    with PushService() as service, Server(tmp_path, push_services=service.url) as running:
        yield running, service
