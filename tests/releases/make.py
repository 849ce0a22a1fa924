"""Save a database with rooms in each state, what each showed, and their games' records.

python -m tests.releases.make NAME
"""

import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from click.testing import CliRunner

from app.cli import main
from tests.support.games import DECKS
from tests.support.player import Player, play_out, seated
from tests.support.push_service import PushService
from tests.support.server import Server, cli
from tests.support.staged import staged
from tests.support.stored import give_up_phase, press

POWDER = "path-1-2-3-4-8-10"
RECORDED = (
    "second game",
    "resigned",
    "computer, own decks",
    "powder, then classic",
    "finished by the server",
)


def facts(player):
    """What a player can see of a room, apart from its wording."""
    page, form = player.page(), player.form("exchange", "deploy", "rematch")
    answers = (player.http.get(f"{player.room}/games/{number}.json") for number in (1, 2))
    return {
        "due": form and [form.action.rsplit("/", 1)[1], form.cards],
        "cards": [name.text for name in page.select("#play .hand .name")],
        "chat": [line.text for line in page.select(".lines li > bdi")],
        "games": [
            {key: answer.json()[key] for key in ("secret", "players", "moves")}
            for answer in answers
            if answer.is_success
        ],
    }


def records(players):
    """Of their first games, whole and cut short, with what each replays to."""
    for player in players:
        if (answer := player.http.get(f"{player.room}/games/1.json")).is_success:
            whole = answer.json()
            for record in (whole, whole | {"moves": whole["moves"][:-2]}):
                yield {"record": record, "replayed": replayed(record)}


def replayed(record):
    with TemporaryDirectory() as folder:
        path = Path(folder, "record.json")
        path.write_text(json.dumps(record))
        return json.loads(CliRunner().invoke(main, ["replay", str(path), "--json"]).stdout)


def rooms(server, service):
    own_decks = {"decks": ("decks.csv", (DECKS / "spanish.csv").read_bytes())}
    made = {
        "unjoined": [Player(server.url).make_room(name="Abigail", hints="on")],
        "dealt": seated(server.url),
        "one deployed": staged(server, 7),
        "rematch offered": staged(server),
        "second game": staged(server),
        "resigned": seated(server.url),
        "one device": [Player(server.url).make_room(opponent="here")],
        "computer, own decks": [Player(server.url).make_room(own_decks, opponent="hard")],
        "powder, unjoined": [Player(server.url).make_room(rules="powder")],
        "powder, one deployed": staged(server, 7, POWDER),
        "powder, other rules offered": staged(server, game=POWDER),
        "powder, then classic": staged(server, game=POWDER),
        "powder, computer": [Player(server.url).make_room(opponent="hard", rules="powder")],
        "played out": staged(server, 16, "ending-total-none"),
        "called back": staged(server, 8, "phase-5-american-by-4"),
        "powder, played out": staged(server, 16, POWDER),
        "finished by the server": staged(server, 16, "ending-total-none"),
        "rematch declined": staged(server),
        "hidden": staged(server, 7),
        "match won": staged(server),
    }
    for _ in range(2):
        for player in made["match won"]:
            player.submit("rematch")
        made["match won"][1].submit("resign")
    for host, guest in (made["played out"], made["called back"]):
        press(server, host, "play-out")
        give_up_phase(server, guest)
    for player in (made["powder, played out"][0], *made["finished by the server"]):
        press(server, player, "play-out")
    made["rematch declined"][1].submit("rematch")
    made["rematch declined"][0].submit("no-rematch")
    made["hidden"][0].post("unlist")
    for player in (made["powder, other rules offered"][0], *made["powder, then classic"]):
        player.post("rematch", **player.form("rematch").hidden | {"rules": "classic"})
    made["powder, computer"][0].play_phase()
    reacting = made["rematch offered"][0]
    reacting.post("react", **reacting.form("react").hidden | {"phrase": "well-played"})
    made["rematch offered"][1].submit("rematch")
    for player in made["second game"]:
        player.submit("rematch")
        player.post("chat", text="¡Otra!")
    made["second game"][0].submit("exchange")
    made["resigned"][0].submit("resign")
    made["dealt"][0].post("notices", **service.subscription("host"))
    made["one device"][0].play_phase()
    play_out(*made["computer, own decks"])
    return made


if __name__ == "__main__":
    name = Path(__file__).with_name(sys.argv[1])
    with (
        TemporaryDirectory() as folder,
        PushService() as service,
        Server(folder, push_services=service.url) as server,
    ):
        made = rooms(server, service)
        kept = records(made[state][0] for state in RECORDED)
        Path(f"{name}.jsonl").write_text("".join(f"{json.dumps(one)}\n" for one in kept))
        seen = [
            {
                "state": state,
                "room": one.room_id,
                "cookie": one.http.cookies["bunker_hill"],
                "facts": facts(one),
            }
            for state, players in made.items()
            for one in players
        ]
        cli("backup", f"{name}.db", "--data", server.data).check_returncode()
    Path(f"{name}.json").write_text("[\n" + ",\n".join(map(json.dumps, seen)) + "\n]\n")
