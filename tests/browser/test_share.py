"""A friend in another town, through the stand-in for cloudflared and a real TLS proxy."""

import pytest

from tests.support.edge import Edge
from tests.support.evening import play_an_evening
from tests.support.tabs import PHONE


@pytest.mark.slow
def test_a_game_goes_on_when_the_tunnel_comes_back_under_another_name(tmp_path, tab):
    edge = Edge(tmp_path)
    with edge.with_tls(), edge.server(hold=1) as server:
        friend = tab("es", viewport=PHONE, ignore_https_errors=True)
        play_an_evening(tab(), friend, server.url, edge.kill)
