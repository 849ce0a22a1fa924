"""`serve --share`, with a stand-in for cloudflared."""

import os
import signal
import socket
from pathlib import Path

import pytest

from tests.support.forked import cli
from tests.support.player import Player, hear, soup, words
from tests.support.push_service import PushService
from tests.support.server import eventually, one_line
from tests.support.sharing import host_and_friend, new_address


def lobby(host):
    return host.page().select_one("#lobby")


def is_running(run):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", run["port"])) == 0


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"public_url": "https://example.org"}, "PUBLIC_URL"),
        ({"host": "0.0.0.0"}, "only this machine"),
        ({"host": "0.0.0.0", "listen": "8000"}, "docker-compose.share.yml"),
        ({}, "needs Cloudflare's program cloudflared: "),
    ],
)
def test_what_can_not_be_shared_gets_one_line(tmp_path, monkeypatch, settings, cause):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert cause in one_line(cli("serve", "--share", data=tmp_path, **settings))


def test_the_program_gets_our_settings_and_none_of_the_hosts(edge):
    with edge.server(variables={"TUNNEL_TOKEN": "theirs"}, password="secret") as server:
        edge.address(lambda: server.log)
        [run] = edge.runs
        assert [name for name in run["variables"] if name.startswith(("TUNNEL", "BUNKER"))] == []
        assert "ingress" not in Path(run["config"]).read_text()
        assert (run["protocol"], run["no_autoupdate"]) == ("http2", True)
        assert run["metrics"].startswith("127.0.0.1:") and run["url"] != server.url
        assert server.log.count("Its terms apply") == 1 and "bunker-hill seats" in server.log


def test_every_link_has_the_public_address_and_the_log_has_no_room(edge, shared):
    public = edge.address(lambda: shared.log)
    host = Player(shared.url).make_room(side="american")
    assert lobby(host).textarea.text == f"{public}/r/{host.room_id}"
    assert not lobby(host).select(".warning")
    friend = edge.visitor(host.room_id)
    friend.join(friend.room).page()
    host.play_phase()
    assert host.page().select_one(".awaited textarea").text.endswith(f"{public}/r/{host.room_id}")
    seats = cli("seats", host.room, data=shared.data).stdout.split()
    assert [host.seat_link(), friend.seat_link()] == [one for one in seats if "/seat#" in one]
    assert host.seat_link().startswith(f"{public}/seat#")
    assert host.room_id not in shared.log and "WARNING" not in shared.log


def test_the_link_is_held_back_after_the_tunnel_has_connected(edge):
    with edge.server(hold=3600) as server:
        eventually(lambda: edge.runs)
        host = Player(server.url).make_room()
        assert edge.visitor().http.get("/healthz").is_success
        eventually(lambda: "20 seconds" in words(lobby(host)))
        told = host.html() + host.http.get(f"{host.room}/seat").text + server.log
        assert "tunnel.test" not in told + cli("seats", host.room_id, data=server.data).stdout


@pytest.mark.parametrize(
    ("trouble", "said"),
    [("offline", "can't reach Cloudflare"), ("refused", "would not give"), ("blocked", "7844")],
)
def test_a_failure_is_named_and_the_invitation_gets_its_link_by_itself(edge, trouble, said):
    edge.trouble(trouble)
    with edge.server(patience=1) as server:
        eventually(lambda: said in server.log)
        host = Player(server.url).make_room()
        assert said in words(lobby(host)) and not lobby(host).textarea
        assert Player(server.url).make_room(opponent="easy").form()
        revision = lobby(host)["data-revision"]
        with host.socket() as page:
            hear(page, "#lobby .warning")
            edge.trouble("")
            assert ".tunnel.test" in hear(page, "#lobby textarea").text
        poll = host.http.get(f"{host.room}/live?revision={revision}", headers={"hx-request": "1"})
        assert ".tunnel.test" in poll.text


def test_a_short_loss_of_the_connection_keeps_the_address(edge, shared):
    host, _ = host_and_friend(edge, shared)
    with host.socket() as page:
        edge.trouble("blocked")
        assert "lost its connection" in words(hear(page, "#sharing p"))
        assert not host.form("recovery")
        edge.trouble("")
        hear(page, "#sharing:empty")
    assert len(edge.runs) == 1


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGKILL], ids=lambda how: how.name)
def test_the_tunnel_ends_with_the_server(edge, shared, how):
    host = Player(shared.url).make_room()
    assert is_running(edge.runs[0])
    shared.stop(how)
    eventually(lambda: not is_running(edge.runs[0]), 20)
    assert "tunnel.test" not in cli("seats", host.room_id, data=shared.data).stdout
    old_link = f"https://some-words.trycloudflare.com/r/{host.room_id}"
    assert "\thttp://localhost:" in cli("seats", old_link, data=shared.data).stdout


@pytest.mark.skipif(not Path("/proc/self/stat").exists(), reason="only Linux can")
def test_it_also_ends_if_its_watchdog_is_killed_with_the_server(edge, shared):
    watchdog = int(Path(f"/proc/{edge.runs[0]['pid']}/stat").read_text().split()[3])
    shared.process.send_signal(signal.SIGSTOP)
    os.kill(watchdog, signal.SIGKILL)
    shared.stop(signal.SIGKILL)
    eventually(lambda: not is_running(edge.runs[0]), 20)


def test_visitors_through_the_tunnel_are_told_apart_and_can_not_forge_headers(edge):
    def guess(client):
        return edge.visitor(client=client).http.post("/rooms", data={"password": "x"}).status_code

    with edge.server(password="right", address_limits="on", trusted_proxies="none") as server:
        public = edge.address(lambda: server.log)
        answers = [guess(f"198.51.100.{number}, 203.0.113.9") for number in range(21)]
        assert (answers[-2:], guess("203.0.113.10")) == ([403, 429], 403)
        forged = {"x-forwarded-host": "example.com", "x-forwarded-prefix": "/elsewhere"}
        visitor = edge.visitor(client="203.0.113.11", **forged).make_room(password="right")
        assert lobby(visitor).textarea.text == f"{public}/r/{visitor.room_id}"
        page = visitor.http.get(visitor.room)
        assert "Secure" in page.headers["set-cookie"]
        assert "may have ended" in soup(page.text).select_one("room-link")["data-ended"]
        plain = visitor.http.get("/rules?lang=es", headers={"x-forwarded-proto": "http"})
        assert plain.headers["location"] == f"{public}/rules?lang=es"


def test_no_notice_is_sent_for_an_address_that_has_ended(edge):
    with PushService() as service, edge.server(push_services=service.url) as server:
        edge.address(lambda: server.log)
        host, friend = host_and_friend(edge, server)
        friend.post("notices", **service.subscription("friend"))
        host.play_phase()
        assert "may have ended" in service.next()["ended"]
        friend.play_phase()
        new_address(edge, server)
        host.play_phase()
        eventually(lambda: not server.query("SELECT 1 FROM subscriptions"))
        assert service.notices.empty()
