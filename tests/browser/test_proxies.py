"""Whole games through real proxies on loopback, set up as docs/hosting.md says."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.forked import ForkedServer
from tests.support.proxies import caddy, proxy
from tests.support.server import ROOT, free_port
from tests.support.tabs import live, play_out

pytestmark = pytest.mark.slow
NGINX = """daemon off; master_process off; pid nginx.pid; events {}
http { access_log off; %s server { listen 127.0.0.1:%d; %s } }"""
# A common rule of a site's own, which must not take our files.
OWN_RULE = r"location ~* \.(css|js|svg|png)$ { return 404; }"


def play_through(tab, site):
    host, guest = (tab(language, ignore_https_errors=True) for language in ("en", "es"))
    failed = []
    for page in (host, guest):
        page.on("response", lambda answer: answer.status >= 400 and failed.append(answer.url))
    host.goto(f"{site}/")
    host.get_by_role("button", name="Invite a friend").click()
    link = live(host).get_by_label("Invitation link").input_value()
    assert link.startswith(f"{site}/r/")
    guest.goto(link)
    guest.get_by_role("button", name="Unirme").click()
    play_out(host, live(guest))
    addresses = "all => all.map(one => one.href ?? one.src ?? one.action)"
    for path in (link, f"{link}/games/1", f"{site}/rules", f"{site}/"):
        host.goto(path)
        found = host.locator("a, link, script[src], img, form[method=post]").evaluate_all(addresses)
        assert [one for one in found if not one.startswith((f"{site}/", "https://cdn"))] == []
    expect(guest.locator(".presence.away")).to_be_attached()
    assert failed == []
    return guest.context.cookies()[0]


@pytest.mark.parametrize("sub_path", ["kept", "taken off"])
def test_a_game_through_nginx_under_a_sub_path(tmp_path, tab, sub_path):
    port = free_port()
    site = f"http://127.0.0.1:{port}/bunker-hill"
    with ForkedServer(tmp_path, public_url=site) as server:
        location = re.search(r"```nginx\n(.*?)```", (ROOT / "docs/hosting.md").read_text(), re.S)[1]
        location = location.replace(":8000", f":{server.port}" + "/" * (sub_path == "taken off"))
        assert "$http_host" not in location  # It is empty over HTTP/3.
        scratch = "".join(
            f"{use}_temp_path {use};"
            for use in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        )
        (tmp_path / "nginx.conf").write_text(NGINX % (scratch, port, OWN_RULE + location))
        with proxy(tmp_path, port, "nginx", "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"):
            assert not play_through(tab, site)["secure"]
        assert "WARNING" not in server.log


def test_a_game_through_caddy_with_tls_and_no_setting(server, tmp_path, tab):
    port = free_port()
    # This is what Compose's `caddy reverse-proxy` does.
    with caddy(tmp_path, "localhost", port, f"reverse_proxy 127.0.0.1:{server.port}"):
        assert play_through(tab, f"https://localhost:{port}")["secure"]
