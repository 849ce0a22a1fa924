"""Simulated rooms that play through the real forms and sockets, and measurements of the server."""

import asyncio
import os
import random
import secrets
import sys
from html.parser import HTMLParser
from pathlib import Path
from statistics import quantiles
from time import perf_counter

from websockets.asyncio.client import connect

from bench.client import Client, find_form, seated

BASELINE = (sys.executable, Path(__file__).with_name("baseline.py"))


class BareRoom:
    """Two players with open sockets on the baseline server, which has no game."""

    async def open(self, port):
        self.path, *self.players = await self.make(port)
        address = f"ws://127.0.0.1:{port}{self.path}/live"
        self.sockets = [
            await connect(
                address, additional_headers=player.headers, proxy=None, ping_interval=None
            )
            for player in self.players
        ]
        self.submissions = 0
        self.close_requests()
        return self

    async def make(self, port):
        return f"/r/{secrets.token_hex(8)}", Client(port), Client(port)

    def close_requests(self):
        for player in self.players:
            player.close()

    def form(self, seat):
        return f"{self.path}/move", [("card", "A01")]

    async def receive(self, seat):
        return await self.sockets[seat].recv()

    async def submit(self):
        """Submit a form. Return the seconds until the opponent's push, or None for a rematch."""
        seat, self.submissions = self.submissions % 2, self.submissions + 1
        form, start = self.form(seat), perf_counter()
        is_move = not form[0].endswith("rematch")
        answer = asyncio.create_task(self.players[seat].request(*form, True, by_socket=is_move))
        theirs = await self.receive(1 - seat)
        seconds = perf_counter() - start
        self.pushes = theirs, await self.receive(seat)
        assert (await answer)[0] in (200, 204)
        return seconds if is_move else None


class Room(BareRoom):
    """A room on the real server. Its players take their next form from each push."""

    make = staticmethod(seated)

    async def open(self, port):
        await super().open(port)
        self.forms, self.largest = [None, None], {"phase": 0, "step": 0}
        for seat in (0, 1):
            self.forms[seat] = find_form(await self.sockets[seat].recv())
        return self

    def form(self, seat):
        return self.forms[seat]

    async def receive(self, seat):
        frame = ""
        while 'id="steps"' not in frame and 'id="play"' not in frame:
            frame = await self.sockets[seat].recv()
        if 'id="play"' in frame:
            self.forms[seat] = find_form(frame)
        if "data-pending" in frame:
            await self.sockets[seat].send("seen")
        if kind := ("phase" if 'id="reveal"' in frame else 'id="play"' not in frame and "step"):
            self.largest[kind] = max(self.largest[kind], len(frame.encode()))
        return frame


class PowderRoom(Room):
    async def make(self, port):
        return await seated(port, "powder")


def cpu_seconds(server):
    times = Path(f"/proc/{server.process.pid}/stat").read_text().rsplit(")", 1)[1].split()[11:13]
    return sum(map(int, times)) / os.sysconf("SC_CLK_TCK")


async def cpu_until_idle(server):
    """The CPU seconds that a server uses until it has nothing to do."""
    start = now = cpu_seconds(server)
    while True:
        await asyncio.sleep(2)
        before, now = now, cpu_seconds(server)
        if now - before < 0.05:
            return now - start


def resident_kb(server):
    pages = int(Path(f"/proc/{server.process.pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1024


async def open_rooms(server, kind, count):
    rooms = []
    for _ in range(count // 20):
        rooms += await asyncio.gather(*(kind().open(server.port) for _ in range(20)))
    return rooms


async def stagger(rooms):
    """Put the rooms at different points of a game, as real ones are."""

    async def advance(room, submissions):
        for _ in range(submissions):
            await room.submit()
        room.close_requests()

    rng = random.Random(1)
    for first in range(0, len(rooms), 50):
        await asyncio.gather(
            *(advance(room, rng.randrange(20)) for room in rooms[first : first + 50])
        )


async def flat_out(server, rooms, seconds):
    async def play(room):
        moves = 0
        while perf_counter() < start + seconds:
            moves += await room.submit() is not None
        room.close_requests()
        return moves

    start, cpu = perf_counter(), cpu_seconds(server)
    moves = sum(await asyncio.gather(*map(play, rooms)))
    return {
        "CPU a move, ms": (cpu_seconds(server) - cpu) / moves * 1000,
        "moves a second": moves / (perf_counter() - start),
    }


async def taking_turns(server, rooms, submissions):
    """Players who parse each push before they answer, so that the server has little to batch."""

    async def play(room):
        moves = 0
        for _ in range(submissions):
            moves += await room.submit() is not None
            for push in room.pushes:
                HTMLParser().feed(push)
        return moves

    cpu = cpu_seconds(server)
    moves = sum(await asyncio.gather(*map(play, rooms)))
    return {"CPU a move just after a start, ms": (cpu_seconds(server) - cpu) / moves * 1000}


async def against_hard(port, until):
    """Powder against the computer, with a move every 3 s. That is fast: a reveal takes 4 s."""
    player = Client(port)
    await asyncio.sleep(random.uniform(0, 3))
    _, room = await player.request("/rooms", {"opponent": "hard", "rules": "powder"})
    _, html = await player.request(room)
    while not until.done():
        status, html = await player.request(*find_form(html), htmx=True)
        assert status == 200
        await asyncio.sleep(random.uniform(2, 4))
    player.close()


async def paced(rooms, rate, seconds):
    """The p50 and p99, in ms, of moves that arrive at random, however busy the server is."""

    async def submit(number):
        start = perf_counter()
        if number >= len(rooms):
            # Wait for this room's previous move, in case the server is that far behind.
            await submissions[number - len(rooms)]
        waited = perf_counter() - start
        seconds = await rooms[number % len(rooms)].submit()
        return seconds and waited + seconds

    rng, submissions, due = random.Random(1), [], perf_counter()
    for number in range(rate * seconds):
        due += rng.expovariate(rate)
        await asyncio.sleep(due - perf_counter())
        submissions.append(asyncio.create_task(submit(number)))
    percentiles = quantiles(filter(None, await asyncio.gather(*submissions)), n=100)
    for room in rooms:
        room.close_requests()
    return percentiles[49] * 1000, percentiles[98] * 1000


async def close(rooms):
    await asyncio.gather(*(socket.close() for room in rooms for socket in room.sockets))
