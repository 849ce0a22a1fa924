"""Backups, restores, damage and the clean-up."""

import json
import os
import resource
import sqlite3
import subprocess
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import httpx
import pytest

from app.db import backups, restore
from app.db.connection import FILE_NAME
from tests.support.player import Player, notice, play_out, seated
from tests.support.server import COMMAND, Server, cli, eventually, free_port, one_line


def restart(server):
    server.stop()
    server.start()


def daily(server):
    return [one.path for one in backups.daily_backups(server.data)]


def date_back(path, days):
    return path.rename(path.with_name(f"{datetime.now(UTC) - timedelta(days):%Y-%m-%d-%H%M%S}.db"))


def damage_a_page(server):
    ((page,),) = server.query("SELECT rootpage FROM sqlite_master WHERE name = 'moves'")
    server.query("PRAGMA wal_checkpoint(TRUNCATE)")
    with (server.data / FILE_NAME).open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"spilt ink " * 400)


@pytest.mark.slow
def test_the_drill_play_be_told_of_damage_restore_last_nights_backup_and_play_on(own_server):
    host, guest = seated(own_server.url)
    host.play_phase()
    own_server.stop()
    for early in daily(own_server):  # made while the first phase was being played
        early.unlink()
    own_server.start()
    (good,) = eventually(lambda: daily(own_server))
    damage_a_page(own_server)
    eventually(lambda: httpx.get(f"{own_server.url}/healthz").status_code == 503)
    assert "The database is damaged" in own_server.log
    status = cli("status", "--data", own_server.data)
    assert (status.returncode, "DAMAGED" in status.stdout, str(good) in status.stdout) == (
        1,
        True,
        True,
    )
    own_server.stop()
    good = date_back(good, days=2)
    own_server.start(healthy=False)
    eventually(lambda: "The backup or the clean-up failed" in own_server.log)
    assert daily(own_server) == [good]
    own_server.stop()
    assert cli("restore", good, "--data", own_server.data).returncode == 0
    own_server.start()
    assert host.page().select_one(".deployed")
    play_out(host, guest)
    assert json.loads(cli("status", "--json", "--data", own_server.data).stdout)["damage"] is None


def test_a_backup_is_daily_the_last_few_are_kept_and_an_empty_database_makes_none(own_server):
    path, room = own_server.data / FILE_NAME, Player(own_server.url).make_room()
    for days in (9, 8, 7, -400):
        date_back(backups.back_up_if_due(path, kept=2), days)
    newest = backups.back_up_if_due(path, kept=2)
    assert backups.back_up_if_due(path, kept=2) is None
    assert (len(daily(own_server)), daily(own_server)[1]) == (3, newest)
    date_back(newest, 2)
    room.post("delete")
    assert backups.back_up_if_due(path, kept=1) is None
    assert len(daily(own_server)) == 3


@pytest.mark.slow
def test_only_what_a_backup_holds_is_cleaned_up_and_it_is_logged(tmp_path):
    with Server(tmp_path, keep_days=30) as server:
        held, changed = seated(server.url)[0], seated(server.url)[0]
        backup = backups.back_up_if_due(server.data / FILE_NAME, 7)
        changed.press("exchange")
        later = seated(server.url)[0]
        server.query("UPDATE rooms SET changed_at = changed_at - 400 * 86400")
        restart(server)
        eventually(lambda: f"old rooms: 1. They are still in {backup}" in server.log)
        assert [one.http.get(one.room).is_success for one in (held, changed, later)] == [
            False,
            True,
            True,
        ]


@pytest.mark.slow
@pytest.mark.parametrize("loss", ["emptied", "missing"])
def test_a_lost_database_is_refused_and_overwrites_no_backup(own_server, loss):
    seated(own_server.url)
    own_server.stop()
    path = own_server.data / FILE_NAME
    good = backups.back_up_if_due(path, 7)
    before = good.read_bytes()
    path.write_bytes(b"") if loss == "emptied" else path.unlink()
    assert "restore" in one_line(cli("serve", "--data", own_server.data, "--port", free_port()))
    one_line(cli("backup", good, "--data", own_server.data))
    assert (cli("status", "--data", own_server.data).returncode, good.read_bytes()) == (1, before)


@pytest.mark.parametrize("short", [1, 512, 4096])
def test_a_backup_that_is_cut_short_is_refused(server, players, tmp_path, short):
    backups.copy(server.data / FILE_NAME, file := tmp_path / "backup.db")
    file.write_bytes(file.read_bytes()[:-short])
    assert "can't be restored" in one_line(cli("restore", file, "--data", tmp_path / "data"))


def test_a_restore_that_is_cut_off_at_any_step_leaves_the_old_data_or_the_new(
    own_server, monkeypatch
):
    path = own_server.data / FILE_NAME
    seated(own_server.url)
    backups.copy(path, backup := own_server.folder / "backup.db")
    seated(own_server.url)
    own_server.stop(9)  # so that the newest room is in the write-ahead log alone
    found = []

    def looking_first(step):
        def looked(*arguments, **options):
            with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as database:
                found.append(database.execute("SELECT count(*) FROM rooms").fetchone()[0])
            return step(*arguments, **options)

        return looked

    for step in ("replace", "unlink"):
        monkeypatch.setattr(Path, step, looking_first(getattr(Path, step)))
    with backup.open("rb") as source:
        restore.restore(source, backup, own_server.data)
    assert len(found) >= 4 and set(found) <= {1, 2} and found[:4] == [2] * 4
    assert own_server.query("SELECT count(*) FROM rooms") == [(1,)]


@pytest.mark.parametrize("running", [True, False])
def test_a_backup_needs_no_room_on_any_disk(own_server, tmp_path, running):
    seated(own_server.url)
    if not running:
        own_server.stop()

    def full_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))

    command = [COMMAND, "backup", "-", "--data", own_server.data]
    quiet = os.environ | {"PYTHONDONTWRITEBYTECODE": "1"}
    (tmp_path / "b.db").write_bytes(
        subprocess.check_output(command, preexec_fn=full_disk, env=quiet)
    )
    assert cli("restore", tmp_path / "b.db", "--data", tmp_path / "other").returncode == 0
    assert "Abigail" in cli("rooms", "--data", tmp_path / "other").stdout


@pytest.mark.slow
@pytest.mark.parametrize("change", ["cards = 'B99'", "side = 'french'", "action = 'x'"])
def test_a_room_with_damaged_moves_fails_alone_and_can_be_cleaned_up(tmp_path, change):
    with Server(tmp_path, keep_days=30) as server:
        (host, _), (other, _) = seated(server.url), seated(server.url)
        host.press("exchange")
        server.query(f"UPDATE moves SET {change}")
        restart(server)
        assert "damaged" in notice(host.http.get(host.room))
        assert f"ends in {host.room_id[-4:]} is damaged" in server.log
        assert host.room_id in cli("status", "--data", server.data).stdout
        eventually(lambda: "Backed up" in server.log)
        server.query("UPDATE rooms SET changed_at = 0 WHERE id = ?", host.room_id)
        restart(server)
        eventually(lambda: "Cleaned up old rooms: 1" in server.log)
        assert other.form()
