"""Whole games through real proxies on loopback, set up as docs/hosting.md says."""

import os
import re
import shutil
import socket
import ssl
import subprocess
from contextlib import contextmanager, suppress

import pytest
from playwright.sync_api import expect

from tests.support.forked import ForkedServer
from tests.support.server import ROOT, eventually, free_port
from tests.support.tabs import live, play_out

pytestmark = pytest.mark.slow
NGINX = """daemon off; master_process off; pid nginx.pid; events {}
http { access_log off; %s server { listen 127.0.0.1:%d; %s } }"""
# What compose's `caddy reverse-proxy` does, but on loopback and with its own certificate.
CADDY = """{
    admin off
    skip_install_trust
    auto_https disable_redirects
}
localhost:%d {
    bind 127.0.0.1
    tls internal
    reverse_proxy 127.0.0.1:%d
}"""


@contextmanager
def proxy(folder, port, name, *arguments):
    program = shutil.which(name, path=f"{os.environ['PATH']}:/usr/sbin")
    if not program:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
    home = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))

    def ready():
        assert process.poll() is None
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)) as connection:
            return (
                name == "nginx"
                or not tls.wrap_socket(connection, server_hostname="localhost").close()
            )

    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    tls.check_hostname, tls.verify_mode = False, ssl.CERT_NONE
    with subprocess.Popen([program, *arguments], cwd=folder, env=home) as process:
        try:
            eventually(ready)
            yield
        finally:
            process.terminate()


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
        scratch = "".join(
            f"{use}_temp_path {use};"
            for use in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        )
        (tmp_path / "nginx.conf").write_text(NGINX % (scratch, port, location))
        with proxy(tmp_path, port, "nginx", "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"):
            assert not play_through(tab, site)["secure"]


def test_a_game_through_caddy_with_tls_and_no_setting(server, tmp_path, tab):
    port = free_port()
    (tmp_path / "Caddyfile").write_text(CADDY % (port, server.port))
    with proxy(tmp_path, port, "caddy", "run"):
        assert play_through(tab, f"https://localhost:{port}")["secure"]
