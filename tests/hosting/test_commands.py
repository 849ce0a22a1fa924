"""What a host sees of a running server, and where it listens."""

import json
import os
import socket
import subprocess
from functools import partial

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from app.config import Settings
from tests.decks.files import command
from tests.support.forked import ForkedServer, set_variable
from tests.support.player import Player, notice, play_out, seated
from tests.support.server import COMMAND, cli, environment, free_port, one_line


@pytest.mark.slow
def test_status_and_rooms_beside_a_running_server(own_server):
    host, guest = seated(own_server.url)
    play_out(host, guest)
    waiting = Player(own_server.url).make_room(name="Eve", rules="powder")
    own_server.query("UPDATE seats SET name = ? WHERE name = 'Eve'", "Eve\x1b[2J\n")
    own_server.query("UPDATE rooms SET changed_at = changed_at + 9 WHERE id = ?", waiting.room_id)
    status = json.loads(cli("status", "--json", "--data", own_server.data).stdout)
    assert (status["rooms"], status["games"], status["last_backup"]) == (2, 1, None)
    assert status["bytes"] > 4096 and status["version"] in own_server.log
    listed = json.loads(cli("rooms", "--json", "--data", own_server.data).stdout)
    assert [(room["id"], room["state"], room["games"]) for room in listed] == [
        (waiting.room_id, "invitation", 0),
        (host.room_id, "finished", 1),
    ]
    lines = cli("rooms", "--data", own_server.data).stdout.splitlines()
    assert [line.split("KB  ")[1] for line in lines] == ["Eve [2J", "Abigail against Thomas"]
    assert f"{own_server.data}. No password is set" in own_server.log


@pytest.mark.slow
def test_delete_asks_first_and_open_pages_are_told(own_server):
    host, guest = seated(own_server.url)
    delete = [COMMAND, "delete", f"{host.room}.", "--data", own_server.data]
    with guest.socket() as page:
        page.recv(20)
        asked = subprocess.run(delete, input="n\n", text=True, capture_output=True)
        assert ("Abigail against Thomas" in asked.stdout, bool(host.form())) == (True, True)
        assert cli(*delete[1:], "--yes").returncode == 0
        with pytest.raises(ConnectionClosed, match="4404"):
            while True:
                page.recv(20)
    assert "deleted" in notice(host.http.get(host.room))
    assert own_server.query("SELECT count(*) FROM games") == [(0,)]
    assert "no room" in one_line(cli(*delete[1:], "--yes"))


def test_seat_links_name_the_port_that_is_served(server, players):
    assert (
        f"\t{server.url}/seat#"
        in command("seats", players[0].room_id, "--data", server.data).stdout
    )


@pytest.mark.slow
@pytest.mark.parametrize("host", ["a..b", "a" * 300, "[::x"], ids=range(3))
def test_a_malformed_host_gets_one_line(tmp_path, host):
    assert "Can't listen" in one_line(cli("serve", "--data", tmp_path, "--host", host))


def test_so_does_a_port_in_use_and_a_number_of_games_past_reason(server, tmp_path):
    assert "Can't listen" in one_line(cli("serve", "--data", tmp_path, "--port", server.port))
    assert "not in the range" in command("simulate", "--games", 10**30).stderr


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="needs IPv6")
def test_listening_on_every_ipv6_address_takes_ipv4_too(tmp_path):
    with ForkedServer(tmp_path, host="::") as server:
        assert httpx.get(f"{server.url}/healthz").is_success


@pytest.mark.parametrize("scheme", ["socks5", "socks4"])
def test_a_proxy_in_the_environment_does_not_stop_the_server(tmp_path, scheme):
    name_it = partial(set_variable, "ALL_PROXY", f"{scheme}://127.0.0.1:{free_port()}")
    with ForkedServer(tmp_path, name_it) as server:
        assert seated(server.url)[0].form()


@pytest.mark.parametrize(
    ("settings", "trusted"),
    [
        ({"listen": "127.0.0.1:8000"}, True),
        ({"listen": "[::1]:8000"}, True),
        ({"listen": "9000"}, False),
        ({"listen": "0.0.0.0:8000"}, False),
        ({"listen": ""}, False),
        ({"listen": "127.0.0.1:8000", "trusted_proxies": "10.1.0.0/16"}, False),
    ],
)
def test_dockers_networks_are_trusted_just_when_the_port_is_closed(monkeypatch, settings, trusted):
    monkeypatch.setattr(os, "environ", environment(**settings))
    networks = set(map(str, Settings().trusted_proxies))
    assert ({"192.168.0.0/16", "172.16.0.0/12"} <= networks) == trusted


def test_a_server_with_an_https_address_can_be_played_by_plain_http_at_home(tmp_path):
    with ForkedServer(tmp_path, public_url="https://example.org") as server:
        assert seated(server.url)[0].form()
        outside = httpx.get(server.url, headers={"host": "example.org"})
        assert "Secure" in outside.headers["set-cookie"]
