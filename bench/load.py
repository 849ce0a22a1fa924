"""Rooms that play whole games through the real forms and sockets, and what that costs a server."""

import asyncio
import os
import random
import secrets
from html.parser import HTMLParser
from pathlib import Path
from statistics import quantiles
from time import perf_counter

from websockets.asyncio.client import connect

from bench.client import Client, find_form, seated


class BareRoom:
    async def open(self, port):
        self.path, *self.players = await self.make(port)
        address = f"ws://127.0.0.1:{port}{self.path}/live"
        self.sockets = [
            await connect(
                address, additional_headers=player.headers, proxy=None, ping_interval=None
            )
            for player in self.players
        ]
        self.presses = 0
        self.close_requests()
        return self

    async def make(self, port):
        return f"/r/{secrets.token_hex(8)}", Client(port), Client(port)

    def close_requests(self):
        for player in self.players:
            player.close()

    def form(self, seat):
        return f"{self.path}/move", [("card", "A01")]

    async def hear(self, seat):
        return await self.sockets[seat].recv()

    async def press(self):
        """The seconds until the opponent has it; None for a press that is not a move."""
        seat, self.presses = self.presses % 2, self.presses + 1
        form, start = self.form(seat), perf_counter()
        is_move = not form[0].endswith("rematch")
        answer = asyncio.create_task(self.players[seat].request(*form, True, by_socket=is_move))
        theirs = await self.hear(1 - seat)
        seconds = perf_counter() - start
        self.pushes = theirs, await self.hear(seat)
        assert (await answer)[0] in (200, 204)
        return seconds if is_move else None


class Room(BareRoom):
    make = staticmethod(seated)

    async def open(self, port):
        await super().open(port)
        self.forms, self.largest = [None, None], {"phase": 0, "step": 0}
        for seat in (0, 1):
            self.forms[seat] = find_form(await self.sockets[seat].recv())
        return self

    def form(self, seat):
        return self.forms[seat]

    async def hear(self, seat):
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

    async def advance(room, presses):
        for _ in range(presses):
            await room.press()
        room.close_requests()

    chance = random.Random(1)
    for first in range(0, len(rooms), 50):
        await asyncio.gather(
            *(advance(room, chance.randrange(20)) for room in rooms[first : first + 50])
        )


async def flat_out(server, rooms, seconds):
    async def play(room):
        moves = 0
        while perf_counter() < start + seconds:
            moves += await room.press() is not None
        room.close_requests()
        return moves

    start, cpu = perf_counter(), cpu_seconds(server)
    moves = sum(await asyncio.gather(*map(play, rooms)))
    return {
        "CPU a move, ms": (cpu_seconds(server) - cpu) / moves * 1000,
        "moves a second": moves / (perf_counter() - start),
    }


async def taking_turns(server, rooms, presses):
    """Players who parse each push before they answer, so that the server has little to batch."""

    async def play(room):
        moves = 0
        for _ in range(presses):
            moves += await room.press() is not None
            for push in room.pushes:
                HTMLParser().feed(push)
        return moves

    cpu = cpu_seconds(server)
    moves = sum(await asyncio.gather(*map(play, rooms)))
    return {"CPU a move just after a start, ms": (cpu_seconds(server) - cpu) / moves * 1000}


async def against_hard(port, until):
    """Powder against the computer, at a press in 3 s: a reveal alone takes 4."""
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
    """The p50 and p99, in ms, of presses that arrive at random, however busy the server is."""

    async def press(number):
        start = perf_counter()
        if number >= len(rooms):
            await presses[number - len(rooms)]  # a room's last, if the server is that far behind
        waited = perf_counter() - start
        seconds = await rooms[number % len(rooms)].press()
        return seconds and waited + seconds

    chance, presses, due = random.Random(1), [], perf_counter()
    for number in range(rate * seconds):
        due += chance.expovariate(rate)
        await asyncio.sleep(due - perf_counter())
        presses.append(asyncio.create_task(press(number)))
    cuts = quantiles(filter(None, await asyncio.gather(*presses)), n=100)
    for room in rooms:
        room.close_requests()
    return cuts[49] * 1000, cuts[98] * 1000


async def close(rooms):
    await asyncio.gather(*(socket.close() for room in rooms for socket in room.sockets))
