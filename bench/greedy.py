"""Two friends' response times while another address floods the server: python -m bench.greedy"""

import asyncio
from base64 import b64encode
from collections import Counter
from itertools import count
from tempfile import TemporaryDirectory
from time import perf_counter

import uvloop

from bench import load
from bench.client import Client, find_form
from tests.support.games import deck_file
from tests.support.server import COMMAND, MOST_DATA, Server

GAMES = 5
THINKING_SECONDS = 0.1
CAPPED = ("prlimit", f"--data={MOST_DATA}", "--cpu=300", "--nofile=4096", COMMAND, "serve")


async def play_a_game(room, waits):
    while not room.form(room.submissions % 2)[0].endswith("rematch"):
        waits.append(await room.submit())
        await asyncio.sleep(THINKING_SECONDS)


async def be_greedy(port, rivalry, answers):
    """Reloads on 100 connections, and reviews, deck checks and rooms with new decks on 10 each."""
    seeds = count()

    def new_decks():
        return {"rules": "powder", "kept_decks": b64encode(deck_file(next(seeds))).decode()}

    async def own_decks_review(client):
        status, room = await client.request("/rooms", new_decks() | {"opponent": "hard"})
        if status == 303:
            html = (await client.request(room))[1]
            for _ in range(2):
                address, fields = find_form(html)
                html = (await client.request(address, fields, htmx=True))[1]
            await client.request(f"{room}/resign", [pair for pair in fields if pair[0] != "card"])
        return await client.request(f"{room}/games/1" if status == 303 else "/")

    async def repeat(request):
        client = Client(port)
        client.headers["x-forwarded-for"] = "203.0.113.9"
        while True:
            answers[(await request(client))[0]] += 1

    requests = [
        *[lambda client: client.request(rivalry)] * 50,
        *[lambda client: client.request(f"{rivalry}/games")] * 50,
        *[lambda client: client.request(f"{rivalry}/games/1")] * 10,
        *[lambda client: client.request("/decks", new_decks())] * 10,
        *[own_decks_review] * 10,
    ]
    await asyncio.gather(*map(repeat, requests))


async def beside_a_greedy_address(server):
    old = await load.PowderRoom().open(server.port)
    for _ in range(500):  # about twenty games, for a long rivalry
        await old.submit()
    answers, moves, reviews = Counter(), [], []
    greedy = asyncio.create_task(be_greedy(server.port, old.path, answers))
    await asyncio.sleep(5)
    for _ in range(GAMES):
        room = await load.PowderRoom().open(server.port)
        await play_a_game(room, moves)
        start = perf_counter()
        assert (await room.players[0].request(f"{room.path}/games/1"))[0] == 200
        reviews.append(perf_counter() - start)
        await load.close([room])
    assert not greedy.done(), greedy.result()
    greedy.cancel()
    await load.close([old])
    assert set(answers) <= {200, 303, 429}, answers
    return {
        "the longest move, ms": 1000 * max(moves),
        "the longest review, ms": 1000 * max(reviews),
        "answers to the greedy address": answers.total(),
        "memory of the server, MB": load.resident_kb(server) / 1024,
    }


def greedy():
    """Yields a column's name and its figures."""
    for name, cores in (("two cores", "0,1"), ("one core", "0")):
        with TemporaryDirectory() as folder:
            command = ("taskset", "-c", cores, *CAPPED)
            with Server(folder, command, address_limits="on") as server:
                yield (
                    f"beside a greedy address, {name}",
                    uvloop.run(beside_a_greedy_address(server)),
                )


if __name__ == "__main__":
    for column, figures in greedy():
        print(column, {name: round(figure) for name, figure in figures.items()})
