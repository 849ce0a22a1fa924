"""A real `bunker-hill serve` process on loopback."""

import asyncio
import os
import signal
import socket
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import httpx

from app.db.connection import FILE_NAME

ROOT = Path(__file__).resolve().parents[2]
COMMAND = str(Path(sys.executable).with_name("bunker-hill"))
MOST_DATA = 600 * 1024 * 1024
# So that no command of a test, in this process or another, reads the developer's own .env.
os.environ["BUNKER_HILL_ENV_FILE"] = os.devnull


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def environment(**settings):
    settings = {"env_file": os.devnull} | settings
    ours = {f"BUNKER_HILL_{name.upper()}": str(value) for name, value in settings.items()}
    return {k: v for k, v in os.environ.items() if not k.startswith("BUNKER_HILL_")} | ours


def cli(*arguments, **settings):
    return subprocess.run(
        [COMMAND, *map(str, arguments)],
        capture_output=True,
        text=True,
        env=environment(**settings),
        timeout=60,
    )


def one_line(done):
    assert (done.returncode, len(done.stderr.splitlines())) == (1, 1), done.stderr
    return done.stderr


def eventually(probe, seconds=10):
    """The first truthy answer of `probe`. The limit only ends a test that hangs."""
    deadline, pause = time.monotonic() + seconds, 0.02
    while not (answer := probe()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(pause := min(1.2 * pause, 0.3))
    return answer


def run_async(coroutine):
    """In a thread of its own, since Playwright may hold this one's event loop."""
    with ThreadPoolExecutor() as pool:
        return pool.submit(asyncio.run, coroutine).result()


class Server:
    def __init__(self, folder, command=(COMMAND, "serve"), **settings):
        self.folder = Path(folder)
        self.data = self.folder / "data"
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.command = command
        self.settings = {"port": self.port, "data": self.data, "address_limits": "off"} | settings

    @property
    def log(self):
        return (self.folder / "server.log").read_text()

    def query(self, sql, *values):
        with closing(sqlite3.connect(self.data / FILE_NAME, timeout=20)) as database, database:
            return database.execute(sql, values).fetchall()

    def start(self, healthy=True):
        with (self.folder / "server.log").open("a") as log:
            self.process = self._launch(log)
        eventually(lambda: self._listening(healthy), seconds=30)
        return self

    def _launch(self, log):
        variables = environment(**self.settings)
        return subprocess.Popen(
            self.command, env=variables, cwd=self.folder, stdout=log, stderr=log
        )

    def _listening(self, healthy):
        assert self.process.poll() is None, self.log
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", self.port)):
                return False
        return httpx.get(f"{self.url}/healthz", verify=False, timeout=60).is_success or not healthy

    def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        self.process.wait(30)

    def restart(self, how=signal.SIGTERM):
        self.stop(how)
        self.start()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
        assert "Traceback" not in self.log, self.log
