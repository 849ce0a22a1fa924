"""What the server writes is its owner's alone, and what was deleted leaves its copies in time."""

import os
import shutil
from functools import partial

from app.db import backups
from app.db.connection import FILE_NAME
from tests.decks.files import command
from tests.support.forked import ForkedServer
from tests.support.games import DECKS
from tests.support.player import Player, seated
from tests.support.server import ROOT, eventually


def open_to_others(folder):
    return [one.name for one in folder.rglob("*") if one.stat().st_mode & 0o077]


def test_new_files_and_old_ones_are_private_and_the_hosts_own_are_left_alone(tmp_path):
    server = ForkedServer(tmp_path, partial(os.umask, 0))
    server.data.mkdir(0o755)
    shutil.copyfile(ROOT / "tests/releases/3.db", server.data / FILE_NAME)
    assert command("restore", ROOT / "tests/releases/3.db", "--data", server.data).exit_code == 0
    with server:
        decks = {"decks": ("decks.csv", (DECKS / "english.csv").read_bytes().replace(b",3", b",4"))}
        Player(server.url).make_room(decks, opponent="easy", rules="powder").page()
        eventually(lambda: "Backed up" in server.log and list(server.data.glob("books/*")))
        assert open_to_others(server.data) == []
        server.stop(9)  # so that the log and its index stay
        (server.data / "notes.txt").touch()
        for one in server.data.rglob("*"):
            one.chmod(0o755 if one.is_dir() else 0o644)
        server.start()
        assert open_to_others(server.data) == ["notes.txt"]


def test_a_deleted_room_leaves_every_copy_even_if_it_was_the_only_one(own_server):
    host, _ = seated(own_server.url)
    host.post("chat", text="A line to be forgotten")
    own_server.stop()
    data, path = own_server.data, own_server.data / FILE_NAME

    def holders():
        return [one for one in data.rglob("*.db") if b"to be forgotten" in one.read_bytes()]

    shutil.rmtree(data / "backups", ignore_errors=True)
    backups.copy(path, data / "before-0007.db", backups.next_sequence_number(data))
    backups.back_up_if_due(path, 2).rename(data / "backups/2020-01-01-000000.db")
    assert command("delete", host.room_id, "--yes", "--data", data).exit_code == 0
    assert len(holders()) == 2
    for day, left in ((2, 1), (3, 0)):
        backups.back_up_if_due(path, 2).rename(data / f"backups/2020-01-0{day}-000000.db")
        assert len(holders()) == left
