"""Every wait that a player or a host meets, on small and large inputs: python -m bench.waits

The server is reached only through its pages, its socket and its commands, so `--command` can name
another installation to compare with. Needs Linux.
"""

import json
import random
import subprocess
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import click
import uvloop

from bench import load
from bench.cold_link import cold_link
from tests.support.player import Player, play_out, seated
from tests.support.server import COMMAND, Server, environment

RULE_SETS = ("classic", "powder")
DECK_SIZES = (10, 200)
LONG_GAME, MANY_GAMES, MEMORY_GAMES, SIMULATED = 100, 500, 100, 100


def show(name, figure, unit="ms"):
    print(f"  {name:64}{figure:9.1f} {unit}", flush=True)


@contextmanager
def timed(name):
    start = perf_counter()
    yield
    show(name, (perf_counter() - start) * 1000)


def time_page(name, player, address):
    """A page's first load, and the median of five more."""
    times = []
    for _ in range(6):
        start = perf_counter()
        player.http.get(address).raise_for_status()
        times.append((perf_counter() - start) * 1000)
    show(name, times[0], f"ms, then {median(times[1:]):.1f}")


def time_socket(name, player):
    with timed(f"{name}: the socket's first push"), player.socket() as socket:
        socket.recv(30)


def new_decks(rng, size):
    """A deck file that no cache has seen."""
    rows = ["side,type,force,name"]
    for side, own_type in (("American", "Fort"), ("British", "Attack")):
        types = ("Leader", "Troop", "Shoot", own_type, "Blunder", "Strategy")
        rows += [f"{side},{rng.choice(types)},{rng.randint(1, 6)},Card {n}" for n in range(size)]
    return "\n".join(rows).encode()


def deploy_nothing(player):
    form = player.form("deploy")
    assert player.http.post(form.action, data=form.hidden | {"no_card": 1}).status_code == 303


def win_phase(winner, loser):
    winner.play_phase()
    loser.submit("exchange")
    deploy_nothing(loser)


def time_finished_game(name, player, number=1):
    game = f"{player.room}/games/{number}"
    time_page(f"{name}: the ending", player, player.room)
    time_page(f"{name}: the review", player, game)
    time_page(f"{name}: Try again", player, f"{game}/again?side=american&step=deploy&tried=1")
    time_page(f"{name}: the record", player, f"{game}.json")


def first_pages(server):
    visitor = Player(server.url)
    visitor.http.get("/healthz")  # Opens the connection.
    for page in ("/", "/rules", "/1775", "/games", "/decks.csv"):
        time_page(page, visitor, page)
    host = visitor.make_room()
    time_page("an invitation", Player(server.url), host.room)
    time_page("an invitation in Spanish", Player(server.url, "es"), host.room)


def built_in_decks(server):
    for rules in RULE_SETS:
        host, guest = seated(server.url, rules=rules, hints="on")
        time_page(f"{rules}: the table", host, host.room)
        time_socket(rules, host)
        win_phase(host, guest)
        time_page(f"{rules}: a hint for the exchange", host, f"{host.room}/hint")
        host.submit("exchange")
        if rules == "powder":
            time_page(f"{rules}: a hint for the spend", host, f"{host.room}/hint")
        for page in ("decks", "chart", "phases/1", "seat"):
            time_page(f"{rules}: {page}", host, f"{host.room}/{page}")
        with timed(f"{rules}: a line of chat"):
            assert host.post("chat", text="Good luck").status_code == 303
        play_out(host, guest)
        time_finished_game(rules, host)
        alone, times = Player(server.url).make_room(opponent="hard", rules=rules), []
        while form := alone.form():
            start = perf_counter()
            assert alone.send(form).status_code == 303
            times.append((perf_counter() - start) * 1000)
        show(f"{rules}: the longest move against hard", max(times))


def own_decks(server, rng):
    for size in DECK_SIZES:
        for rules in RULE_SETS:
            name, player = f"{rules}, {size} cards", Player(server.url)
            player.http.get("/")
            upload = {"data": {"rules": rules}, "files": {"decks": new_decks(rng, size)}}
            with timed(f"{name}: Is it fair?"):
                player.http.post("/decks", **upload, follow_redirects=True).raise_for_status()
            files = {"decks": new_decks(rng, size)}
            # The review waits for the room's chances, and the few moves before it hardly count.
            with timed(f"{name}: from a new room to its chances"):
                host, guest = seated(server.url, files=files, rules=rules, hints="on")
                win_phase(guest, host)
                if host.form():  # The American bonus may have held the hill by itself.
                    host.submit("resign")
                host.http.get(f"{host.room}/games/1").raise_for_status()
            host.submit("rematch")
            guest.submit("rematch")
            time_page(f"{name}: a hint", host, f"{host.room}/hint")
            time_page(f"{name}: the decks", host, f"{host.room}/decks")


def long_game(server):
    """The Americans hold every attack, and the British always regroup."""
    for rules in RULE_SETS:
        name, (host, guest) = f"{rules}, {LONG_GAME} phases", seated(server.url, rules=rules)
        for turn in range(1, LONG_GAME):
            regrouping = turn > 4 and turn % 2
            win_phase(*((guest, host) if regrouping else (host, guest)))
        time_page(f"{name}: the table", host, host.room)
        time_socket(name, host)
        guest.play_phase()
        host.submit("exchange")
        form = host.form("deploy")
        with timed(f"{name}: the move that ends a phase"):
            assert host.send(form).status_code == 303
        play_out(host, guest)
        time_finished_game(name, host)
        (server.folder / f"{rules}.json").write_text(json.dumps(host.record()))


async def _play_many_games(port):
    """Returns the room's path, the host's cookie, and the last games' moves, in seconds."""
    room, rematches, times = await load.Room().open(port), 0, []
    while rematches < 2 * MANY_GAMES:
        if seconds := await room.submit():
            times.append(seconds)
        else:
            rematches += 1
    await load.close([room])
    return room.path, room.players[0].headers["cookie"], times


def many_games(server):
    path, cookie, times = uvloop.run(_play_many_games(server.port))
    name, host = f"{MANY_GAMES} games", Player(server.url, room=server.url + path)
    host.http.cookies.set(*cookie.split("="), domain="127.0.0.1")
    show("the first 10 games: from a move to the opponent's push", median(times[:200]) * 1000)
    show(f"{name}: from a move to the opponent's push", median(times[-200:]) * 1000)
    server.restart()
    time_page(f"{name}: the table, after a restart", host, host.room)
    time_socket(name, host)
    time_page(f"{name}: the rivalry", host, f"{host.room}/games")
    time_page(f"{name}: the start page", host, "/")
    time_page(f"{name}: a review", host, f"{host.room}/games/{MANY_GAMES}")
    return host.room_id


def commands(server, command, room, rng):
    def run(*arguments):
        variables = environment(data=server.data)
        with timed(" ".join(arguments).replace(room, "ROOM")):
            subprocess.run(
                [command, *arguments],
                env=variables,
                cwd=server.folder,
                stdout=subprocess.DEVNULL,
                check=True,
            )

    for line in ("--help", "status", "rooms", f"seats {room}", "backup copy.db", "decks export"):
        run(*line.split())
    for rules in RULE_SETS:
        run("replay", f"{rules}.json")
        run("replay", f"{rules}.json", "--analyse")
        for size in DECK_SIZES:
            (server.folder / f"{size}.csv").write_bytes(new_decks(rng, size))
            run("decks", "check", f"{size}.csv", "--rules", rules)
        both_hard = ("--american", "hard", "--british", "hard")
        run("simulate", "--games", str(SIMULATED), "--rules", rules, *both_hard)
    run("delete", room, "--yes")
    server.stop()
    run("restore", "copy.db")
    server.start()


def memory(server, rng):
    """Games against `hard` with decks of 200 cards, asking for a hint at each move."""
    files, sizes = {"decks": new_decks(rng, 200)}, []
    player = Player(server.url).make_room(files, opponent="hard", rules="powder")
    for _ in range(MEMORY_GAMES):
        while form := player.form():
            assert player.http.get(f"{player.room}/hint").status_code in (200, 409)
            assert player.send(form).status_code == 303
        player.submit("rematch")
        sizes.append(load.resident_kb(server) / 1024)
    half = MEMORY_GAMES // 2
    show(f"after {half} games", sizes[half - 1], "MB")
    show(f"growth over the next {half}", (sizes[-1] - sizes[half - 1]) / half * 1024, "KB a game")


async def cpu_a_move(server, baseline):
    """The servers take short turns, so that a drift in the machine's speed affects them alike."""
    kinds = {"classic": load.Room, "powder": load.PowderRoom, "a bare route": load.BareRoom}
    servers = dict(zip(kinds, (server, server, baseline), strict=True))
    rooms = {name: await load.open_rooms(servers[name], kinds[name], 40) for name in kinds}
    costs = {name: [] for name in kinds}
    for _ in range(5):
        for name in kinds:
            figures = await load.flat_out(servers[name], rooms[name], 1)
            costs[name].append(figures["CPU a move, ms"])
    for name in kinds:
        await load.close(rooms[name])
        multiple = median(costs[name]) / median(costs["a bare route"])
        show(name, median(costs[name]) * 1000, f"µs, or {multiple:.1f} bare routes")


@click.command()
@click.option("--command", default=COMMAND, type=Path, help="The bunker-hill to measure.")
@click.option("--seed", type=int, help="For the decks. By default they are new at each run.")
def main(command, seed):
    rng = random.Random(seed)
    with TemporaryDirectory() as folder, Server(folder, (command, "serve")) as server:
        print("Just started")
        first_pages(server)
        print("The built-in decks")
        built_in_decks(server)
        print("New decks")
        own_decks(server, rng)
        print("A long game")
        long_game(server)
        print("A long rivalry")
        room = many_games(server)
        print("The commands")
        commands(server, command, room, rng)
        print("The server's memory, with decks of 200 cards")
        memory(server, rng)
        print("The server's CPU for a move")
        with TemporaryDirectory() as other, Server(other, load.BASELINE) as baseline:
            uvloop.run(cpu_a_move(server, baseline))
        print("An invitation on slow 4G")
        for name, figure in cold_link(server).items():
            show(name, figure, "")


if __name__ == "__main__":
    main()
