"""Kill the server again and again in busy play, and look for lost moves: python -m bench.faults"""

import asyncio
import random
import signal
import sys
import time
from collections import Counter, defaultdict
from itertools import cycle, islice
from tempfile import TemporaryDirectory

import click
from sqlmodel import Session

from app.db.connection import FILE_NAME, connect
from app.engine.rule_sets import RULE_SETS
from app.rooms.room import tag_of
from app.rooms.store.load import finished_game, load_room
from bench.client import find_form, seated
from tests.support.server import Server
from tests.support.stuck import stuck_socket

ROOMS = 20
STORED = """SELECT secret, side, action, cards FROM moves
    JOIN games ON games.room = moves.room AND games.number = moves.game ORDER BY moves.number"""


class Ledger:
    """What the players were told, by game and side."""

    def __init__(self):
        self.answered = defaultdict(list)
        self.unanswered = {}
        self.counts = Counter(lost=0, doubled=0)

    @property
    def moves(self):
        return sum(map(len, self.answered.values()))

    async def play(self, room, player):
        """Play until the server dies. An unanswered form is sent again, as a person would."""
        try:
            while True:
                form = self.unanswered.get(player) or find_form((await player.request(room))[1])
                while form:
                    self.unanswered[player] = form
                    status, html = await player.request(*form, htmx=True)
                    assert status == 200, html
                    del self.unanswered[player]
                    if move := as_move(form):
                        self.answered[move[0]].append(move[1])
                    form = find_form(html)
                await asyncio.sleep(0.005)
        except (OSError, asyncio.IncompleteReadError):
            player.close()

    def compare(self, server):
        """Count the confirmed moves that the database lacks, and the moves that it has twice."""
        stored = defaultdict(list)
        for secret, side, action, cards in server.query(STORED):
            stored[tag_of(secret), side].append((action, sorted(cards.split())))
        in_flight = dict(filter(None, map(as_move, self.unanswered.values())))
        self.counts["unanswered at a kill"] += len(in_flight)
        for key in stored.keys() | self.answered.keys():
            told, kept = self.answered[key], stored[key]
            extra = kept[len(told) :]
            self.counts["lost"] += kept[: len(told)] != told
            self.counts["doubled"] += extra not in ([], [in_flight.get(key)])
            self.counts["of those, already on disk"] += bool(extra)


def as_move(form):
    action, fields = form[0].rsplit("/", 1)[1], dict(form[1])
    cards = sorted(value for name, value in form[1] if name == "card")
    return None if action == "rematch" else ((fields["game"], fields["side"]), (action, cards))


def replayed(server):
    """How many games there are. Raises unless each replays to the winner that was stored."""
    with Session(connect(server.data / FILE_NAME)) as session:
        games = server.query("SELECT room, number, winner FROM games")
        rooms = {room_id: load_room(session, room_id) for room_id in {row[0] for row in games}}
        for room_id, number, winner in games:
            room = rooms[room_id]
            game = finished_game(session, room, number).replay() if winner else room.battle.game
            assert game.winner == winner
    return len(games)


async def run(server, kills):
    ledger, rng = Ledger(), random.Random(1)
    rooms = [await seated(server.port, rules) for rules in islice(cycle(RULE_SETS), ROOMS)]
    for _ in range(kills):
        games = (ledger.play(room, player) for room, *players in rooms for player in players)
        playing = asyncio.gather(*games)
        # A server that has just started is slow, and would die before play got busy.
        busy = ledger.moves + ROOMS
        while ledger.moves < busy and not playing.done():
            await asyncio.wait([playing], timeout=0.01)
        await asyncio.sleep(rng.uniform(0, 0.5))
        server.stop(signal.SIGKILL)
        await playing
        ledger.compare(server.start())
    assert server.query("PRAGMA integrity_check") == [("ok",)]
    return {
        "kills": kills,
        "answered moves": ledger.moves,
        **ledger.counts,
        "games replayed": replayed(server),
    }


@click.command()
@click.option("--kills", default=200)
def main(kills):
    with TemporaryDirectory() as folder, Server(folder) as server:
        counts = asyncio.run(run(server, kills))
        with stuck_socket(server):
            start = time.monotonic()
            server.stop()
            counts["seconds to stop with a stuck socket"] = round(time.monotonic() - start, 1)
    for name, count in counts.items():
        print(f"{name}: {count}")
    sys.exit(bool(counts["lost"] or counts["doubled"]))


if __name__ == "__main__":
    main()
