"""The server's benchmark, beside a bare one, on loopback: python -m bench. Needs Linux."""

import asyncio
import gc
import random
import resource
from collections import defaultdict
from contextlib import contextmanager
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import click
import uvloop

from bench import archive, load
from bench.client import Client
from bench.greedy import greedy
from bench.slow_phone import slow_phone
from tests.support.games import long_game
from tests.support.server import COMMAND, Server
from tests.support.staged import staged

RATE, PACED_SECONDS, FLAT_SECONDS = 200, 10, 4


@contextmanager
def serving(*command, **settings):
    with TemporaryDirectory() as folder, Server(folder, *command, **settings) as server:
        yield server


async def just_started(server, kind):
    rooms = await load.open_rooms(server, kind, 40)
    figures = await load.taking_turns(server, rooms, 50)
    await load.close(rooms)
    return figures


async def flat_out(server, kind):
    """Play 100 rooms as fast as possible. Return the rooms, still open, and the measurements."""
    rooms = await load.open_rooms(server, kind, 100)
    await load.flat_out(server, rooms, 1)
    return rooms, await load.flat_out(server, rooms, FLAT_SECONDS)


async def under_load(server, kind):
    figures = await just_started(server, kind)
    busy, flat = await flat_out(server, kind)
    before = load.resident_kb(server)
    rooms = busy + await load.open_rooms(server, kind, 900)
    await load.stagger(rooms)
    figures |= flat | {"memory a room, KB": (load.resident_kb(server) - before) / 900}
    figures["memory in all, MB"] = load.resident_kb(server) / 1024
    figures["p50, ms"], figures["p99, ms"] = await load.paced(rooms, RATE, PACED_SECONDS)
    if kind is not load.BareRoom:
        figures["p99 beside the computer, ms"] = await beside_the_computer(server, rooms)
        for push in ("phase", "step"):
            figures[f"largest push of a {push}, bytes"] = max(room.largest[push] for room in rooms)
    await load.close(rooms)
    return figures


async def beside_the_computer(server, rooms):
    measured = asyncio.Future()
    games = asyncio.gather(*(load.against_hard(server.port, measured) for _ in range(50)))
    await asyncio.sleep(4)  # for their rooms to be made
    measured.set_result(await load.paced(rooms, RATE, PACED_SECONDS))
    await games
    return measured.result()[1]


async def with_history(server):
    start = perf_counter()
    with server:
        start_up = (perf_counter() - start) * 1000
        jobs_cpu = await load.cpu_until_idle(server)
        rooms, figures = await flat_out(server, load.Room)
        start = perf_counter()
        for room in rooms * 3:
            assert "Your games" in (await room.players[0].request("/"))[1]
        figures["start page, ms"] = (perf_counter() - start) / 300 * 1000
        await load.close(rooms)
    return figures | {"start-up, ms": start_up, "CPU of the first check and backup, s": jobs_cpu}


async def beside_other_work(server, review):
    async def ask(*request):
        status, answer = await client.request(*request)
        assert (status if status != 303 else (await client.request(answer))[0]) == 200

    async def back_up():
        command = ("backup", server.folder / "backup.db", "--data", server.data)
        assert await (await asyncio.create_subprocess_exec(COMMAND, *command)).wait() == 0

    jobs = {
        "nothing": lambda: asyncio.sleep(0),
        "simulations": lambda: ask("/decks", {}),
        "long reviews": lambda: ask(review),
        "backups": back_up,
    }
    await load.cpu_until_idle(server)
    rooms, figures = await load.open_rooms(server, load.Room, 1000), {}
    await load.stagger(rooms)
    await load.paced(rooms, RATE, 5)
    # In random order, so that a drift in the machine favours none of them.
    for name, job in random.sample(list(jobs.items()), len(jobs)):
        client, playing = Client(server.port), asyncio.create_task(load.paced(rooms, RATE, 5))
        while not playing.done():
            await job()
            await asyncio.sleep(0.2)
        figures[f"p50 beside {name}, ms"] = playing.result()[0]
    await load.close(rooms)
    return dict(sorted(figures.items()))


def one_round(archived, review):
    """Yields a column's name and its figures."""
    with serving(load.BASELINE) as server:
        yield "baseline", uvloop.run(under_load(server, load.BareRoom))
    for rules, kind in (("classic", load.Room), ("powder", load.PowderRoom)):
        with serving(cdn="off") as server:
            yield rules, uvloop.run(under_load(server, kind))
            yield rules, slow_phone(server, rules)
    yield from greedy()
    with TemporaryDirectory() as folder:
        # Started once already, so that neither start-up includes a migration.
        Server(folder).start().stop()
        yield "empty database", uvloop.run(with_history(Server(folder)))
    yield "100,000 games", uvloop.run(with_history(archived))
    with archived:
        yield "100,000 games", uvloop.run(beside_other_work(archived, review))


@click.command()
@click.option("--rounds", default=5)
def main(rounds):
    hard_limit = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard_limit, 16384), hard_limit))
    gc.disable()  # this process's pauses would count as the server's
    results = defaultdict(lambda: defaultdict(list))
    with TemporaryDirectory() as folder:
        with Server(folder) as archived:
            archive.fill(archived, 100_000)
            deck_set, game = long_game()
            review = f"/r/{staged(archived, game=game, deck_set=deck_set)[0].room_id}/games/1"
        for number in range(rounds):
            click.echo(f"Round {number + 1} of {rounds}", err=True)
            for column, figures in one_round(archived, review):
                gc.collect()
                for name, figure in figures.items():
                    results[column][name].append(figure)
    for column, figures in results.items():
        print(f"\n{column}: median (least to most)")
        for name, values in figures.items():
            print(f"  {name:42}{median(values):10.3f}  ({min(values):.3f} to {max(values):.3f})")


if __name__ == "__main__":
    main()
