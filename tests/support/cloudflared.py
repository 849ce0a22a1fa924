#!/usr/bin/env python3
"""A stand-in for cloudflared, written from its source. It never leaves loopback.

It carries connections from the edge (see edge.py) to `--url`, and its name holds the port that
they come to. So a name ends with its process, as a real one does. The file `trouble` in the folder
$STAND_IN can say `blocked` (no connection), `no-udp` (a network that drops UDP), or a key of
LAST_WORDS.
"""

import argparse
import asyncio
import json
import os
import secrets
import sys
import time
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

FOLDER = Path(os.environ["STAND_IN"])
LAST_WORDS = {
    "offline": "failed to request quick Tunnel: dial tcp: no such host",
    "refused": "failed to unmarshal quick Tunnel: invalid character 'e'",
    "cut-off": "failed to read quick-tunnel response: context deadline exceeded",
    # These are the refusals of version 2026.10 and later.
    "429": "quick tunnel provisioning failed with status 429",
    "503": "quick tunnel provisioning failed with status 503: [10000] Request failed",
    "oversized": "quick tunnel provisioning response exceeds maximum size",
}
STARTED_AT = time.monotonic()
# Without UDP, `auto` tries QUIC nine times before TCP. This is the least that 2026.8.2 took.
FALLBACK_SECONDS = 139


def trouble():
    return (FOLDER / "trouble").read_text()


def is_connected(protocol):
    if trouble() == "no-udp" and protocol != "http2":
        return protocol != "quic" and time.monotonic() > STARTED_AT + FALLBACK_SECONDS
    return trouble() != "blocked"


def options():
    parser = argparse.ArgumentParser()
    parser.add_argument("command", choices=["tunnel"])
    parser.add_argument("--no-autoupdate", action="store_true")
    parser.add_argument("--protocol", choices=["auto", "quic", "http2"], default="auto")
    for name in ("config", "grace-period", "metrics", "url"):
        parser.add_argument(f"--{name}")
    return parser.parse_args()


async def carry(reader, writer):
    with suppress(OSError):
        while data := await reader.read(65536):
            if data.startswith(b"GET /r/"):  # The real one logs the address of a failed request.
                print("ERR Request failed", data.split()[1], file=sys.stderr, flush=True)
            writer.write(data)
            await writer.drain()
    writer.close()


async def main():
    given = options()
    if trouble() in LAST_WORDS:
        sys.exit(LAST_WORDS[trouble()])
    origin, metrics = urlsplit(given.url), urlsplit(f"//{given.metrics}")

    async def relay(reader, writer):
        answers, requests = await asyncio.open_connection(origin.hostname, origin.port)
        await asyncio.gather(carry(reader, requests), carry(answers, writer))

    async def report(reader, writer):
        path = (await reader.readuntil(b"\r\n\r\n")).split()[1]
        status = 503 if path == b"/ready" and not is_connected(given.protocol) else 200
        body = json.dumps({"hostname": name} if path == b"/quicktunnel" else {"status": status})
        writer.write(f"HTTP/1.1 {status} \r\nconnection: close\r\n\r\n{body}".encode())
        writer.close()

    relaying = await asyncio.start_server(relay, "127.0.0.1", 0)
    port, edge = relaying.sockets[0].getsockname()[1], (FOLDER / "edge").read_text()
    name = f"{secrets.token_hex(4)}-{port}.tunnel.test:{edge}"
    await asyncio.start_server(report, metrics.hostname, metrics.port)
    facts = {"pid": os.getpid(), "name": name, "port": port, "variables": list(os.environ)}
    with (FOLDER / "runs").open("a") as runs:
        print(json.dumps(facts | vars(given)), file=runs)
    await relaying.serve_forever()


asyncio.run(main())
