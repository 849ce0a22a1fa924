"""Starting, keeping and ending the tunnel, with a stand-in for cloudflared."""

import asyncio
import os
import signal
import socket
import sys
from contextlib import asynccontextmanager
from types import SimpleNamespace

import pytest

from app.tunnel import cloudflared, tunnel
from app.tunnel.tunnel import Sharing, Tunnel
from tests.support.server import eventually, free_port, run_async

LAUNCHERS = {
    "waits": '"$PROGRAM" "$@"; exit $?',
    "leaves it in the background": '"$PROGRAM" "$@" &',
    "hides its output": 'exec >/dev/null 2>&1; "$PROGRAM" "$@"; exit $?',
}


@pytest.fixture
def clock(edge, monkeypatch):
    """For a tunnel in this process: its clocks stand still, until a test moves them."""
    clock = SimpleNamespace(wall=1e9, awake=1000, checks=0)
    clock.time, clock.monotonic = lambda: clock.wall, lambda: clock.awake
    ask = cloudflared.Cloudflared.address

    async def counted(program):
        clock.checks += 1
        return await ask(program)

    monkeypatch.setattr(cloudflared.Cloudflared, "address", counted)
    monkeypatch.setattr(tunnel, "time", clock)
    monkeypatch.setattr(tunnel, "_CHECK_SECONDS", 0.005)
    monkeypatch.setenv("PATH", str(edge.folder))
    monkeypatch.setenv("STAND_IN", str(edge.folder))
    # As on Windows, where the selector loop can't start a process.
    monkeypatch.delattr(asyncio.SelectorEventLoop, "_make_subprocess_transport")
    return clock


@asynccontextmanager
async def kept_open():
    """Yields a list that is given each state of a new tunnel."""
    kept, states = Tunnel(("127.0.0.1", free_port())), []
    kept.on_change = lambda: states.append(kept.sharing)
    task = asyncio.create_task(kept.keep_open())
    try:
        yield states
    finally:
        task.cancel()
        await asyncio.wait([task])


async def until(probe):
    await asyncio.to_thread(eventually, probe, 30)


async def pass_time(clock, seconds):
    """In steps that are too short to look like sleep, with a whole check after each."""
    for step in [10] * (seconds // 10) + [seconds % 10]:
        clock.wall, clock.awake = clock.wall + step, clock.awake + step
        await until(lambda enough=clock.checks + 2: clock.checks >= enough)


def is_running(run):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", run["port"])) == 0


def test_the_link_is_coming_for_20_seconds_even_on_a_network_that_drops_udp(edge, clock):
    async def check():
        edge.trouble("no-udp")
        async with kept_open() as states:
            await until(lambda: states)
            await pass_time(clock, 19)
            assert states == [Sharing("coming", "")] and not states[0].link
            await pass_time(clock, 1)
            assert states[-1].link == f"https://{edge.runs[0]['name']}"

    run_async(check())


def test_a_link_is_not_said_to_be_coming_without_a_connection(edge, clock):
    async def check():
        async with kept_open() as states:
            await until(lambda: states)
            edge.trouble("blocked")
            await pass_time(clock, 0)
            assert states == [Sharing("coming"), Sharing("opening")]

    run_async(check())


@pytest.mark.parametrize(
    ("trouble", "state"),
    [("429", "refused"), ("503", "refused"), ("oversized", "refused"), ("cut-off", "offline")],
)
def test_the_cause_of_getting_no_name_is_known(edge, clock, trouble, state):
    async def check():
        edge.trouble(trouble)
        async with kept_open() as states:
            await until(lambda: states)
            assert states == [Sharing(state)]

    run_async(check())


@pytest.mark.parametrize("counted", [3600, 0], ids=["monotonic counts sleep", "it doesn't"])
def test_the_minute_of_patience_starts_on_waking(edge, clock, counted):
    async def check():
        async with kept_open() as states:
            await until(lambda: states)
            await pass_time(clock, 20)
            edge.trouble("blocked")
            await pass_time(clock, 30)
            clock.wall, clock.awake = clock.wall + 3600, clock.awake + counted
            await pass_time(clock, 0)
            await pass_time(clock, 59)
            assert states[-1] == Sharing("interrupted", f"https://{edge.runs[0]['name']}")
            await pass_time(clock, 2)
            assert Sharing("blocked") in states and not is_running(edge.runs[0])

    run_async(check())


@pytest.mark.parametrize("launcher", LAUNCHERS)
def test_a_tunnel_behind_a_launcher_is_started_again_and_ended(edge, clock, launcher):
    async def check():
        async with kept_open() as states:
            await until(lambda: states)
            edge.kill()
            await until(lambda: Sharing("stopped") in states and states[-1] == Sharing("coming"))
            assert len(edge.runs) == 2 and is_running(edge.runs[1])

    edge.behind_launcher(LAUNCHERS[launcher])
    run_async(check())
    eventually(lambda: not is_running(edge.runs[1]), 20)


@pytest.mark.parametrize(
    ("to_server", "to_watchdog"),
    [(signal.SIGTERM, None), (signal.SIGKILL, None), (signal.SIGKILL, signal.SIGKILL)],
    ids=["stopped", "killed", "killed with its watchdog"],
)
def test_a_tunnel_behind_a_launcher_ends_with_the_server(edge, to_server, to_watchdog):
    if to_watchdog and sys.platform != "linux":
        pytest.skip("only Linux can")
    edge.behind_launcher(LAUNCHERS["waits"])
    with edge.server() as server:
        edge.address(lambda: server.log)
        [run] = edge.runs
        assert is_running(run)
        if to_watchdog:
            server.process.send_signal(signal.SIGSTOP)
            os.kill(os.getpgid(run["pid"]), to_watchdog)  # The watchdog leads the group.
        server.stop(to_server)
        eventually(lambda: not is_running(run), 20)
