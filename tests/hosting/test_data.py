"""The data folder: starting on it, backups, upgrades and clean-up."""

import os
import shutil
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from app import paths
from app.db.backups import copy
from app.db.connection import FILE_NAME
from app.db.migrate import migrate
from tests.support.forked import ForkedServer, cli
from tests.support.games import DECKS
from tests.support.player import Player, play_out, seated
from tests.support.server import COMMAND, environment, eventually, free_port, one_line
from tests.support.troubles import AS_A_USER


@pytest.mark.slow
def test_a_second_server_on_the_same_data_is_refused(server):
    assert "already using" in one_line(cli("serve", "--data", server.data, "--port", free_port()))
    assert "stop it first" in one_line(cli("restore", __file__, "--data", server.data))


@pytest.mark.slow
def test_a_newer_or_damaged_database_is_refused_untouched(own_server):
    own_server.stop()
    own_server.query("UPDATE alembic_version SET version_num = '9999'")
    database = own_server.data / FILE_NAME
    for says in ("newer version", "not a database"):
        before = database.read_bytes()
        assert says in one_line(cli("serve", "--data", own_server.data, "--port", free_port()))
        assert says in one_line(cli("restore", database, "--data", own_server.folder / "other"))
        assert database.read_bytes() == before
        database.write_bytes(b"spilt ink " * 500)


def test_another_users_folder_gets_one_line_on_what_to_change(tmp_path):
    (tmp_path / "data").mkdir(0o555)
    command = [
        *AS_A_USER,
        COMMAND,
        "serve",
        "--data",
        tmp_path / "data",
        "--port",
        str(free_port()),
    ]
    done = subprocess.run(command, capture_output=True, text=True, env=environment(), timeout=60)
    assert f"chown -R {os.geteuid()}" in one_line(done)


@pytest.mark.slow
@pytest.mark.parametrize(
    "setting", [{"public_url": "example.org"}, {"trusted_proxies": "all"}, {"keep_days": 0}]
)
def test_a_wrong_setting_is_named(tmp_path, setting):
    assert next(iter(setting)).upper() in one_line(cli("serve", "--data", tmp_path, **setting))


@pytest.mark.slow
def test_a_backup_made_in_busy_play_restores_and_what_it_replaces_is_kept(own_server, tmp_path):
    host, guest = seated(own_server.url)
    host.submit("exchange")
    form, busy = host.form(), [seated(own_server.url) for _ in range(3)]
    with ThreadPoolExecutor() as pool:
        playing = [pool.submit(play_out, *players) for players in busy]
        assert cli("backup", tmp_path / "copy.db", "--data", own_server.data).returncode == 0
    assert [game.result() for game in playing] == [None] * 3
    guest.submit("resign")
    own_server.stop(9)
    assert "replaced-" in cli("restore", tmp_path / "copy.db", "--data", own_server.data).stdout
    own_server.start()
    assert host.form() == form
    for players in busy:
        play_out(*players)
    own_server.stop()
    cli("restore", next(own_server.data.glob(f"replaced-*/{FILE_NAME}")), "--data", own_server.data)
    own_server.start()
    assert host.record()["moves"][-1]["do"] == "resign"


@pytest.mark.slow
def test_a_backup_goes_through_pipes_into_a_new_folder(server, players, tmp_path):
    backup = subprocess.check_output([COMMAND, "backup", "-", "--data", server.data])
    subprocess.run([COMMAND, "restore", "-", "--data", tmp_path / "a/b"], input=backup, check=True)
    assert "Abigail" in cli("seats", players[0].room_id, "--data", tmp_path / "a/b").stdout


@pytest.mark.slow
def test_a_bad_backup_replaces_nothing(own_server, tmp_path):
    seated(own_server.url)
    own_server.stop()
    good = (own_server.data / FILE_NAME).read_bytes()
    for bad in (b"", b"hello", good[:-4096], good[:20_000] + bytes(8192) + good[28_192:]):
        (tmp_path / "bad.db").write_bytes(bad)
        one_line(cli("restore", tmp_path / "bad.db", "--data", own_server.data))
    one_line(cli("restore", tmp_path / "none.db", "--data", own_server.data))
    one_line(cli("backup", own_server.data / FILE_NAME, "--data", own_server.data))
    one_line(cli("backup", tmp_path / "no/such/folder.db", "--data", own_server.data))
    one_line(cli("backup", tmp_path / "copy.db", "--data", tmp_path / "nothing"))
    assert (own_server.data / FILE_NAME).read_bytes() == good


LATER = """from alembic import op
revision, down_revision = "later", "%s"
def upgrade():
    with op.batch_alter_table("rooms", recreate="always") as rooms:
        rooms.alter_column("hints", new_column_name="help")
"""


def test_a_copy_is_taken_before_a_migration(server, players, tmp_path, monkeypatch):
    copy(server.data / FILE_NAME, tmp_path / FILE_NAME)
    scripts = shutil.copytree(paths.MIGRATIONS, tmp_path / "migrations")
    version = server.query("SELECT * FROM alembic_version")[0]
    (scripts / "versions/later.py").write_text(LATER % version)
    monkeypatch.setattr(paths, "MIGRATIONS", scripts)
    migrate(tmp_path / FILE_NAME)
    for file, column in ((FILE_NAME, "help"), ("before-later.db", "hints")):
        with closing(sqlite3.connect(tmp_path / file)) as database:
            query = f"SELECT {column} FROM rooms JOIN seats ON room = id WHERE id = ?"
            assert database.execute(query, (players[0].room_id,)).fetchall() == [(0,), (0,)]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("settings", "kept"),
    [({}, [False, True, True, True]), ({"keep_days": 30}, [False, True, False, True])],
)
def test_unjoined_rooms_go_after_a_week_and_games_only_if_the_host_says(tmp_path, settings, kept):
    with ForkedServer(tmp_path, **settings) as server:
        own_decks = {"decks": ("decks.csv", (DECKS / "english.csv").read_bytes())}
        hosts = [Player(server.url).make_room(files) for files in (own_decks, None)]
        hosts += [seated(server.url)[0] for _ in range(2)]
        server.stop()
        for host, days in zip(hosts, (7.1, 6.9, 31, 29), strict=True):
            age = "UPDATE rooms SET changed_at = changed_at - ? WHERE id = ?"
            server.query(age, int(days * 86400), host.room_id)
        server.start()
        eventually(lambda: server.query("SELECT count(*) FROM deck_sets") == [(1,)])
        assert [host.http.get(host.room).is_success for host in hosts] == kept
        assert server.query("SELECT count(*) FROM games") == [(sum(kept[2:]),)]
