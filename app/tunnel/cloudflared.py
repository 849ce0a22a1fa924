"""Cloudflare's program: starting it safely, and asking it how its tunnel stands."""

import asyncio
import os
import re
import socket
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Literal

import httpx

from app.config import HOST

Failure = Literal["offline", "refused", "blocked", "stopped"]
PROGRAM = "cloudflared"
HOW_TO_INSTALL = {
    "darwin": "run `brew install cloudflared`",
    "win32": "run `winget install --id Cloudflare.cloudflared`, and open a new terminal",
}.get(sys.platform, "follow the steps for your Linux at https://pkg.cloudflare.com")
_FOLDER = Path(__file__).parent
_OPTIONS = ("--no-autoupdate", "--protocol", "auto", "--grace-period", "1s")
_LAST_WORDS: dict[bytes, Failure] = {
    b"failed to request quick Tunnel": "offline",
    b"failed to unmarshal quick Tunnel": "refused",
    b"failed to parse quick Tunnel": "refused",
}
_OUTPUT_KEPT = 4096


class Cloudflared:
    def __init__(self, output: asyncio.StreamReader, metrics: httpx.AsyncClient) -> None:
        self._metrics = metrics
        self.ended = asyncio.create_task(_why_it_ends(output))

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
    """A tunnel to a port on loopback."""
    # The metrics also give away its settings, so they stay on loopback.
    with socket.create_server(("127.0.0.1", 0)) as probe:
        metrics = f"127.0.0.1:{probe.getsockname()[1]}"
    # It would obey any TUNNEL_ variable, and has no use for our password.
    variables = {
        name: value
        for name, value in os.environ.items()
        if not name.upper().startswith(("TUNNEL_", "BUNKER_HILL_"))
    }
    watchdog = await asyncio.create_subprocess_exec(
        *(sys.executable, "-I", str(_FOLDER / "watchdog.py")),
        *(PROGRAM, "tunnel", "--config", str(_FOLDER / "cloudflared.yml"), *_OPTIONS),
        *("--metrics", metrics, "--url", f"http://127.0.0.1:{port}"),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
        env=variables,
        start_new_session=True,  # Ctrl-C is for the server, which then ends the tunnel.
    )
    assert watchdog.stdin and watchdog.stdout
    try:
        async with httpx.AsyncClient(base_url=f"http://{metrics}", trust_env=False) as client:
            yield Cloudflared(watchdog.stdout, client)
    finally:
        watchdog.stdin.close()
        await watchdog.wait()


async def _why_it_ends(output: asyncio.StreamReader) -> Failure:
    """Its output is never logged, since it names the addresses of rooms."""
    last = b""
    while more := await output.read(_OUTPUT_KEPT):
        last = last[-_OUTPUT_KEPT:] + more
    return next((failure for words, failure in _LAST_WORDS.items() if words in last), "stopped")
