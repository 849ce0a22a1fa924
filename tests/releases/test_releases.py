"""What each release stored still opens, whole. These files are never edited."""

import json
import shutil
from itertools import groupby
from pathlib import Path

import pytest

from app.db.connection import FILE_NAME
from tests.decks.files import command
from tests.releases.make import facts, replayed
from tests.support.forked import ForkedServer
from tests.support.player import Player, play_out

RELEASES = sorted(Path(__file__).parent.glob("*.json"))
RECORDS = sorted(Path(__file__).parent.glob("*.jsonl"))


def with_sorted_cards(seen):
    """The order in which a hand is laid out differs between releases."""
    due = seen["due"] and [seen["due"][0], sorted(seen["due"][1])]
    return seen | {"due": due, "cards": sorted(seen["cards"])}


def test_there_is_a_release():
    assert RELEASES
    assert RECORDS


@pytest.mark.parametrize("records", RECORDS, ids=lambda path: path.stem)
def test_every_record_replays_as_it_did(records):
    for kept in map(json.loads, records.read_text().splitlines()):
        assert replayed(kept["record"]).items() >= kept["replayed"].items()


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.stem)
def test_the_commands_that_look_work_on_it_and_change_nothing(tmp_path, release):
    (data := tmp_path / "data").mkdir()
    before = shutil.copy(release.with_suffix(".db"), data / FILE_NAME).read_bytes()
    rooms = {seat["room"] for seat in json.loads(release.read_text())}

    def look(*arguments):
        done = command(*arguments, "--data", data)
        assert done.exit_code == 0, done.output
        return done.stdout

    assert json.loads(look("status", "--json"))["rooms"] == len(rooms)
    assert {room["id"] for room in json.loads(look("rooms", "--json"))} == rooms
    assert "/seat#" in look("seats", min(rooms))
    look("backup", tmp_path / "copy.db")
    assert [(file.name, file.read_bytes()) for file in data.iterdir()] == [(FILE_NAME, before)]
    look("delete", min(rooms), "--yes")
    assert min(rooms) not in look("rooms")


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.stem)
@pytest.mark.parametrize("plays_on", [False, pytest.param(True, marks=pytest.mark.slow)])
def test_every_room_shows_what_it_did_and_plays_on(tmp_path, release, plays_on):
    server = ForkedServer(tmp_path, push_services="none")
    assert command("restore", release.with_suffix(".db"), "--data", server.data).exit_code == 0
    # Or the room that nobody joined would be cleaned up as the file grows old.
    server.query("UPDATE rooms SET changed_at = strftime('%s')")
    with server:
        for room, seats in groupby(json.loads(release.read_text()), lambda seat: seat["room"]):
            players = []
            for seat in seats:
                cookie = f"bunker_hill={seat['cookie']}"
                players.append(Player(server.url, room=f"{server.url}/r/{room}", cookie=cookie))
                shown, stored = facts(players[-1]), seat["facts"]
                assert with_sorted_cards(shown) == with_sorted_cards(stored), seat["state"]
            if not plays_on:
                continue
            if seat["state"].endswith("unjoined"):
                players.append(Player(server.url).join(players[0].room))
            play_out(*players)
            assert players[0].page().select_one(".ending")
