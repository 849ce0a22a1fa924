"""What each release stored still opens, whole. These files are never edited."""

import json
from itertools import groupby
from pathlib import Path

import pytest

from tests.releases.make import facts, replayed
from tests.support.player import Player, play_out
from tests.support.server import Server, cli

RELEASES = sorted(Path(__file__).parent.glob("*.json"))
RECORDS = sorted(Path(__file__).parent.glob("*.jsonl"))


def test_there_is_a_release():
    assert RELEASES
    assert RECORDS


@pytest.mark.parametrize("records", RECORDS, ids=lambda path: path.stem)
def test_every_record_replays_as_it_did(records):
    for kept in map(json.loads, records.read_text().splitlines()):
        assert replayed(kept["record"]).items() >= kept["replayed"].items()


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.stem)
@pytest.mark.slow
def test_every_room_shows_what_it_did_and_plays_on(tmp_path, release):
    server = Server(tmp_path, push_services="none")
    cli("restore", release.with_suffix(".db"), "--data", server.data).check_returncode()
    # Or the room that nobody joined would be cleaned up as the file grows old.
    server.query("UPDATE rooms SET changed_at = strftime('%s')")
    assert cli("status", "--data", server.data).returncode == 0
    with server:
        for room, seats in groupby(json.loads(release.read_text()), lambda seat: seat["room"]):
            players = []
            for seat in seats:
                cookie = f"bunker_hill={seat['cookie']}"
                players.append(Player(server.url, room=f"{server.url}/r/{room}", cookie=cookie))
                assert facts(players[-1]) == seat["facts"], seat["state"]
            if seat["state"].endswith("unjoined"):
                players.append(Player(server.url).join(players[0].room))
            play_out(*players)
            assert players[0].page().select_one(".ending")
