"""Starting and stopping Cloudflare's `cloudflared`, and asking it for its tunnel's address."""

import asyncio
import os
import re
import socket
import subprocess
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from threading import Thread
from typing import IO, Literal

import httpx

from app.config import HOST

Failure = Literal["offline", "refused", "blocked", "stopped"]
PROGRAM = "cloudflared"
HOW_TO_INSTALL = {
    "darwin": "run `brew install cloudflared`",
    "win32": "run `winget install --id Cloudflare.cloudflared`, and open a new terminal",
}.get(sys.platform, "follow the steps for your Linux at https://pkg.cloudflare.com")
_FOLDER = Path(__file__).parent
# `http2` is TCP. With `auto`, a network that drops UDP costs over two minutes of tries with QUIC.
_OPTIONS = ("--no-autoupdate", "--protocol", "http2", "--grace-period", "1s")
# What cloudflared prints when it gets no address. The first entry that matches gives the cause.
_FAILURE_MESSAGES: dict[bytes, Failure] = {
    b"quick tunnel provisioning": "refused",  # from version 2026.10, with any status
    b"failed to unmarshal quick tunnel": "refused",
    b"failed to parse quick tunnel": "refused",
    b"failed to request quick tunnel": "offline",
    b"failed to read quick-tunnel response": "offline",
}
_OUTPUT_KEPT = 4096


class Cloudflared:
    """A running cloudflared, watched through its output and its metrics server."""

    def __init__(self, output: IO[bytes], metrics: httpx.AsyncClient) -> None:
        self._metrics = metrics
        self.failure: Failure | None = None  # Why the program has ended, once it has.
        Thread(target=self._read_to_the_end, args=[output], daemon=True).start()

    def _read_to_the_end(self, output: IO[bytes]) -> None:
        """Set `failure` when the output ends. Never log the output: it has the URLs of rooms."""
        last = b""
        with output:
            while more := output.read(_OUTPUT_KEPT):
                last = last[-_OUTPUT_KEPT:] + more.lower()
        causes = (failure for message, failure in _FAILURE_MESSAGES.items() if message in last)
        self.failure = next(causes, "stopped")

    async def address(self) -> str:
        """Its public address while it is connected to Cloudflare, and otherwise ""."""
        with suppress(httpx.HTTPError, ValueError):
            (await self._metrics.get("/ready")).raise_for_status()
            answer = await self._metrics.get("/quicktunnel")
            name = answer.json().get("hostname", "").removeprefix("https://")
            if re.fullmatch(HOST, name, re.ASCII):
                return f"https://{name}"
        return ""


@asynccontextmanager
async def running(port: int) -> AsyncIterator[Cloudflared]:
    """Run cloudflared during the block, with a tunnel to a port on loopback."""
    # Find a free port for the metrics server. It exposes settings, so it stays on loopback.
    with socket.create_server(("127.0.0.1", 0)) as probe:
        metrics = f"127.0.0.1:{probe.getsockname()[1]}"
    watchdog = _start(port, metrics)
    assert watchdog.stdout
    try:
        # This is plain HTTP on loopback, so it needs no proxy, and no certificates to be loaded.
        client = httpx.AsyncClient(base_url=f"http://{metrics}", trust_env=False, verify=False)
        async with client:
            yield Cloudflared(watchdog.stdout, client)
    finally:
        await asyncio.to_thread(_stop, watchdog)


def _start(port: int, metrics: str) -> subprocess.Popen[bytes]:
    """Start cloudflared under watchdog.py. asyncio's selector loop couldn't, on Windows."""
    # cloudflared would obey any TUNNEL_ variable, and has no use for our password.
    withheld = ("TUNNEL_", "BUNKER_HILL_")
    names = [name for name in os.environ if not name.upper().startswith(withheld)]
    command = [PROGRAM, "tunnel", "--config", str(_FOLDER / "cloudflared.yml"), *_OPTIONS]
    command += ["--metrics", metrics, "--url", f"http://127.0.0.1:{port}"]
    return subprocess.Popen(
        [sys.executable, "-I", str(_FOLDER / "watchdog.py"), *command],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        env={name: os.environ[name] for name in names},
        # A process group of its own, on Unix and on Windows. The watchdog can then end the whole
        # group, and Ctrl-C reaches only the server.
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )


def _stop(watchdog: subprocess.Popen[bytes]) -> None:
    assert watchdog.stdin
    watchdog.stdin.close()
    watchdog.wait()
    # In a container the server is process 1, which inherits the rest of the group and must reap it.
    with suppress(ChildProcessError):
        while os.getpid() == 1:
            os.waitpid(-watchdog.pid, 0)
