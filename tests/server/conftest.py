import pytest

from tests.support.in_process import InProcessServer


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    """The app in this process. A test that restarts its server asks for `own_server` instead."""
    with InProcessServer(tmp_path_factory.mktemp("server")) as running:
        yield running
