import pytest

from tests.support.edge import Edge


@pytest.fixture
def edge(tmp_path):
    return Edge(tmp_path)


@pytest.fixture
def shared(edge):
    """A server whose tunnel is open."""
    with edge.server() as server:
        edge.address(lambda: server.log)
        yield server
