"""What a host sees of a running server, and where it listens."""

import json
import os
import socket
import subprocess
from functools import partial

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from app import network
from app.config import Settings
from app.web.connections import next_connection
from app.web.request.address import peer
from tests.decks.files import command
from tests.support.forked import ForkedServer, cli, set_variable
from tests.support.player import Player, banner, play_out, seated, words
from tests.support.server import COMMAND, environment, free_port, one_line, run_async


@pytest.mark.slow
def test_status_and_rooms_beside_a_running_server(own_server):
    host, guest = seated(own_server.url)
    play_out(host, guest)
    waiting = Player(own_server.url).make_room(name="Eve", rules="powder")
    own_server.query("UPDATE seats SET name = ? WHERE name = 'Eve'", "Eve\x1b[2J\n")
    own_server.query("UPDATE rooms SET changed_at = changed_at + 9 WHERE id = ?", waiting.room_id)
    status = json.loads(cli("status", "--json", "--data", own_server.data).stdout)
    assert (status["rooms"], status["games"], status["warnings"]) == (2, 1, [])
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
    assert "deleted" in banner(host.http.get(host.room))
    assert own_server.query("SELECT count(*) FROM games") == [(0,)]
    assert "no room" in one_line(cli(*delete[1:], "--yes"))


def test_seat_links_name_the_port_that_is_served(server, players):
    assert (
        f"\thttp://localhost:{server.port}/seat#"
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


# As Linux lists a container at 172.18.0.2/16, whose gateway is 172.18.0.1.
ROUTES = """Iface Destination Gateway Flags RefCnt Use Metric Mask
eth0 00000000 010012AC 0003 0 0 0 00000000
eth0 000012AC 00000000 0001 0 0 0 0000FFFF
"""
PEERS = {
    "gateway": "172.18.0.1",
    "itself": "172.18.0.2",
    "caddy": "172.18.0.3",
    "another network": "172.19.0.3",
    "the Wi-Fi": "192.168.1.20",
}


@pytest.mark.parametrize(
    ("settings", "trusted"),
    [
        ({"listen": "127.0.0.1:8000"}, ["gateway", "itself", "caddy"]),
        ({"listen": "[::1]:8000"}, ["gateway", "itself", "caddy"]),
        ({"listen": "9000"}, ["caddy"]),
        ({"listen": "0.0.0.0:8000"}, ["caddy"]),
        ({"listen": ""}, []),
        ({"listen": "127.0.0.1:8000", "trusted_proxies": "10.1.0.0/16"}, []),
    ],
)
def test_only_a_containers_own_network_is_trusted(monkeypatch, tmp_path, settings, trusted):
    (tmp_path / "route").write_text(ROUTES)
    (tmp_path / "fib_trie").write_text("  |-- 172.18.0.2\n     /32 host LOCAL\n")
    monkeypatch.setattr(network, "_PROC_NET", tmp_path)
    monkeypatch.setattr(os, "environ", environment(**settings))
    proxies = Settings().trusted_proxies
    assert [name for name, address in PEERS.items() if peer(address, proxies)[1]] == trusted


def test_seat_links_have_the_servers_address_when_the_given_one_is_old(tmp_path):
    def site(link):
        printed = command("seats", f"{link}/r/{room}", "--data", server.data).stdout
        return printed.split("\t")[1].partition("/seat#")[0]

    with ForkedServer(tmp_path) as server:
        room = Player(server.url).make_room().room_id
        assert site("http://127.0.0.1:1") == f"http://localhost:{server.port}"
        assert site("https://behind-a-proxy.example") == "https://behind-a-proxy.example"
        server.settings["public_url"] = "https://new.example/hill"
        server.restart()
        assert site("https://old.example") == "https://new.example/hill"


@pytest.mark.parametrize(
    ("settings", "advice"),
    [
        ({}, "python3 run.py serve --share For a friend on your Wi-Fi, start it with --host"),
        ({"listen": "8000"}, "share.yml up For a friend on your Wi-Fi, invite from"),
        ({"listen": "127.0.0.1:8000"}, "share.yml up For a friend on your Wi-Fi, take LISTEN"),
    ],
)
def test_an_invitation_at_this_machine_says_what_to_do(tmp_path, settings, advice):
    with ForkedServer(tmp_path, **settings) as server:
        assert advice in words(Player(server.url).make_room().page().select_one("#lobby .warning"))


def test_a_server_with_an_https_address_can_be_played_by_plain_http_at_home(tmp_path):
    with ForkedServer(tmp_path, public_url="https://example.org") as server:
        assert seated(server.url)[0].form()
        outside = httpx.get(server.url, headers={"host": "example.org"})
        assert "Secure" in outside.headers["set-cookie"]


def test_the_log_names_this_machine_as_the_readme_does(server):
    assert f"is at http://localhost:{server.port}" in server.log and "127.0.0.1" not in server.log


def test_an_accept_that_a_client_resets_is_tried_again_until_the_listener_closes():
    async def accept(_):
        if isinstance(outcome := outcomes.pop(0), OSError):
            raise outcome
        return outcome

    on_windows = OSError("The specified network name is no longer available")
    on_windows.winerror = 64
    outcomes = [on_windows, ConnectionResetError(), "a client", ConnectionAbortedError()]
    with socket.socket() as listener:
        assert run_async(next_connection(accept, listener)) == "a client"
    with pytest.raises(ConnectionAbortedError):
        run_async(next_connection(accept, listener))
