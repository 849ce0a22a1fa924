"""Cloudflare's side of a quick tunnel, on loopback: the stand-in program, and Caddy for its TLS."""

import json
import os
import re
import shlex
import signal
import sys
from functools import partial
from pathlib import Path

from app.tunnel import tunnel
from tests.support.forked import ForkedServer, hasten_notifications
from tests.support.player import Player
from tests.support.proxies import caddy
from tests.support.server import eventually, free_port

PROGRAM = Path(__file__).with_name("cloudflared.py")
# Chromium finds every tunnel's name on loopback by this rule.
RESOLVER_RULE = "MAP *.tunnel.test 127.0.0.1"
_ROUTE = r"""@named header_regexp name Host -(\d+)\.tunnel
    reverse_proxy @named 127.0.0.1:{re.name.1} {
        header_up Cf-Connecting-Ip {remote_host}
    }"""


def _prepare(folder, hold, patience, variables):
    # Only the stand-in is on the PATH, so that a real cloudflared can't be started by mistake.
    os.environ.update(variables, PATH=str(folder), STAND_IN=str(folder))
    hasten_notifications()
    tunnel._HOLD_SECONDS, tunnel._RECONNECT_SECONDS = hold, patience
    tunnel._CHECK_SECONDS, tunnel._LONGEST_PAUSE_SECONDS = 0.05, 0.2


class Edge:
    def __init__(self, folder):
        self.folder, self.port = folder / "edge", free_port()
        self.folder.mkdir()
        (self.folder / "edge").write_text(str(self.port))
        (self.folder / "runs").touch()
        (self.folder / "cloudflared").symlink_to(PROGRAM)
        (self.folder / "python3").symlink_to(os.path.realpath(sys.executable))
        self.trouble("")

    def with_tls(self):
        return caddy(self.folder, "*.tunnel.test", self.port, _ROUTE)

    def server(self, hold=0, patience=60, variables=(), **settings):
        prepare = partial(_prepare, self.folder, hold, patience, dict(variables))
        return ForkedServer(self.folder.parent, prepare, share="on", **settings)

    def behind_launcher(self, line):
        """Make `cloudflared` a shell script, whose `line` starts the stand-in as $PROGRAM."""
        launcher = self.folder / "cloudflared"
        launcher.unlink()
        launcher.write_text(f"#!/bin/sh\nPROGRAM={shlex.quote(str(PROGRAM))}\n{line}\n")
        launcher.chmod(0o755)

    def trouble(self, word):
        (self.folder / "trouble").write_text(word)

    @property
    def runs(self):
        return [json.loads(line) for line in (self.folder / "runs").read_text().splitlines()]

    def kill(self):
        os.kill(self.runs[-1]["pid"], signal.SIGKILL)

    def address(self, log, other_than=""):
        """The address that the server has announced for the latest run."""

        def announced():
            found = re.findall(r"reach the game at (\S+)", log())[-1:]
            return found not in ([], [other_than]) and found[0]

        return eventually(announced)

    def visitor(self, room=None, client="203.0.113.9", **headers):
        """A player whose requests come through the running stand-in, as the edge sends them."""
        run = self.runs[-1]
        url = f"http://127.0.0.1:{run['port']}"
        edge = {"host": run["name"], "x-forwarded-proto": "https", "x-forwarded-for": client}
        cookie = {"cookie": f"__Host-bunker_hill={os.urandom(22).hex()[:43]}"}
        return Player(url, room=room and f"{url}/r/{room}", **edge | cookie | headers)
