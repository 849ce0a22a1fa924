"""Backups, restores, damage and the clean-up."""

import json
import os
import resource
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import httpx
import pytest
from sqlalchemy.exc import DBAPIError

from app.db import backups, migrate
from app.db.connection import FILE_NAME, connect
from app.db.errors import Unusable
from app.db.folder import remove_leftovers, scratch_in
from app.db.versions import latest_version
from app.rooms.store.queries import deletion_if_unchanged, held_by
from app.web import background
from tests.decks.files import command
from tests.support.forked import ForkedServer, cli
from tests.support.player import banner, play_out, seated
from tests.support.server import COMMAND, ROOT, eventually, free_port, one_line
from tests.support.troubles import damage_a_page


def daily(server):
    return [one.path for one in backups.kept_in(server.data)]


def date_back(path, days):
    return path.rename(path.with_name(f"{datetime.now(UTC) - timedelta(days):%Y-%m-%d-%H%M%S}.db"))


def change(path, sql):
    with closing(sqlite3.connect(path)) as database, database:
        return database.execute(sql).fetchall()


def status(path):
    done = command("status", "--json", "--data", path.parent)
    facts, words = json.loads(done.stdout), command("status", "--data", path.parent).stdout
    assert (done.exit_code, "All is well" in words) == (0, not facts["warnings"])
    return " ".join(facts["warnings"])


def back_up(path, *days_ago):
    return [date_back(backups.back_up_if_due(path, 7), days) for days in days_ago]


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """A server of these tests alone, so that its one room is all that `status` finds."""
    with ForkedServer(tmp_path_factory.mktemp("played")) as running:
        seated(running.url)
        yield running


@pytest.fixture
def path(played, tmp_path):
    """A copy of that server's database, in a data folder of its own."""
    (tmp_path / "data").mkdir()
    backups.copy(played.data / FILE_NAME, path := tmp_path / "data" / FILE_NAME)
    return path


@pytest.fixture
def leave_free(monkeypatch, path):
    """Shrink the disk, so that it has room for so many more copies of the database."""
    monkeypatch.setattr(backups, "RESERVED_FOR_PLAY", 0)
    monkeypatch.setattr("app.db.check.LOW_DISK", 0)
    monkeypatch.setattr("app.db.errors.FULL_DISK", 0)
    usage = shutil.disk_usage(path)

    def used():
        return sum(file.stat().st_size for file in path.parent.rglob("*.db"))

    def shrink(copies):
        size = used() + copies * path.stat().st_size
        monkeypatch.setattr(shutil, "disk_usage", lambda _: usage._replace(free=size - used()))

    return shrink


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
    told = cli("status", "--data", own_server.data)
    assert told.returncode == 1 and "DAMAGED" in told.stdout and str(good) in told.stdout
    own_server.stop()
    good = date_back(good, days=2)
    own_server.start(healthy=False)
    eventually(lambda: "The backup failed" in own_server.log)
    assert daily(own_server) == [good]
    own_server.stop()
    assert cli("restore", good, "--data", own_server.data).returncode == 0
    own_server.start()
    assert host.page().select_one(".deployed")
    play_out(host, guest)
    assert json.loads(cli("status", "--json", "--data", own_server.data).stdout)["damage"] is None


def test_a_backup_is_daily_and_the_last_few_good_ones_are_kept_whatever_their_dates(path):
    *_, behind, damaged = back_up(path, 9, -400, 8, 4000, 7)
    change(damaged, "DELETE FROM deck_sets")
    newest = backups.back_up_if_due(path, kept=2)
    assert backups.back_up_if_due(path, kept=2) is None
    assert sorted(newest.parent.iterdir()) == [behind, damaged, newest]


def test_a_server_that_never_had_a_room_makes_no_backup(path):
    with closing(sqlite3.connect(path)) as database:
        database.executescript("PRAGMA foreign_keys=ON; DELETE FROM rooms")
    assert backups.back_up_if_due(path, kept=1) is None


def hurry_on_a_mount_without_modes():
    def refuse(*_, **__):
        raise PermissionError(1, "Operation not permitted")

    background._FIRST_BACKUP_SECONDS = 0.1
    os.chmod = os.fchmod = refuse


def test_a_first_evening_is_backed_up_as_it_begins_and_ends_even_if_chmod_fails(tmp_path):
    with ForkedServer(tmp_path, hurry_on_a_mount_without_modes) as server:
        host, _ = seated(server.url)
        eventually(lambda: daily(server), 30)
        host.play_phase()
        server.restart()
    _, at_the_end = daily(server)
    assert change(at_the_end, "SELECT * FROM moves") == server.query("SELECT * FROM moves") != []


def test_status_tells_of_rooms_that_have_gone_an_hour_with_no_backup(path):
    change(path, "UPDATE rooms SET changed_at = changed_at - 3700")
    assert "There is no backup" in status(path)


def test_status_tells_of_a_backups_folder_that_cannot_be_written_to(path):
    (path.parent / "backups").touch()
    assert "No backup can be written" in status(path)


def test_no_copy_is_overwritten_by_a_second_upgrade_a_backup_or_the_command(tmp_path):
    path, made = tmp_path / FILE_NAME, {}
    for release in ("3.db", "2.db"):
        assert (
            command("restore", ROOT / "tests/releases" / release, "--data", tmp_path).exit_code == 0
        )
        migrate.migrate(path)
        made = {one.path: one.path.read_bytes() for one in backups.kept_in(tmp_path)} | made
    before = f"before-{latest_version()}"
    assert {one.name for one in made} == {f"{before}.db", f"{before}-2.db"}
    assert len({backups.back_up_if_due(path, 7, every=timedelta(0)) for _ in range(3)}) == 3
    assert "own copies" in command("backup", tmp_path / f"{before}.db", "--data", tmp_path).stderr
    assert {one: one.read_bytes() for one in made} == made


def test_an_upgrade_that_fails_at_every_start_piles_up_no_copies(tmp_path):
    shutil.copy(ROOT / "tests/releases/1.db", path := tmp_path / FILE_NAME)
    change(path, "CREATE TABLE seen (in_the_way)")
    with pytest.raises(DBAPIError, match="already exists"):
        migrate.migrate(path)
    assert backups.kept_in(tmp_path) == []


def test_a_backup_from_a_newer_version_is_not_offered(path):
    ours, newer = back_up(path, 1.5, 1)
    change(newer, "UPDATE alembic_version SET version_num = '9999'")
    assert backups.last_good_backup(path.parent)[0].path == ours
    assert "newer version" in status(path)


def test_a_backup_that_a_person_waits_for_keeps_its_priority(path, tmp_path):
    job = "import os, app.cli as c; c.main(standalone_mode=False); print(os.nice(0))"
    arguments = ["backup", tmp_path / "b.db", "--data", path.parent]
    assert int(subprocess.check_output([sys.executable, "-c", job, *arguments])) == os.nice(0)


def test_a_copy_that_the_disk_spoils_never_becomes_a_backup(path, monkeypatch):
    (good,) = back_up(path, 2)
    monkeypatch.setattr(os, "fsync", lambda file: os.ftruncate(file, 5000))
    with pytest.raises(Unusable, match="its copy went wrong"):
        backups.back_up_if_due(path, kept=1)
    assert list(good.parent.iterdir()) == [good]


def test_on_a_full_disk_the_oldest_backup_makes_way(path, leave_free, caplog):
    oldest, *others = back_up(path, 5, 4, 1.5)
    leave_free(0.5)
    assert status(path) == ""
    new = backups.back_up_if_due(path, 7)
    assert sorted(new.parent.iterdir()) == [*others, new]
    assert f"{oldest} made way" in caplog.text


def test_the_last_good_backup_never_makes_way_and_none_does_in_vain(path, leave_free):
    good, damaged = back_up(path, 5, 4)
    damaged.write_bytes(b"spilt ink")
    leave_free(0.5)
    with pytest.raises(Unusable, match="The next backup needs"):
        backups.back_up_if_due(path, 7)
    assert sorted(good.parent.iterdir()) == [good, damaged]
    assert "The next backup needs" in status(path)


def test_no_backup_makes_way_for_a_damaged_database(path, leave_free):
    made = back_up(path, 5, 4)
    change(path, "DELETE FROM deck_sets")
    leave_free(0.5)
    with pytest.raises(Unusable, match="The database is damaged"):
        backups.back_up_if_due(path, 7)
    assert all(one.exists() for one in made)


def test_a_damaged_backup_is_told_of_and_made_again(path, caplog):
    (damaged,) = back_up(path, 0.1)
    damaged.write_bytes(damaged.read_bytes()[:-512])
    assert status(path) == f"The backup {damaged} is damaged."
    assert backups.back_up_if_due(path, 7) and f"{damaged} is damaged" in caplog.text


@pytest.mark.parametrize(
    ("backed_up", "changed", "says"),
    [([55], 0, "No backup for 55 "), ([55], 56, ""), ([1.9], 0, ""), ([], 3, "No backup for 3 ")],
)
def test_status_tells_of_a_backup_that_is_overdue(path, backed_up, changed, says):
    change(path, f"UPDATE rooms SET changed_at = strftime('%s', 'now', '-{changed} days')")
    back_up(path, *backed_up)
    assert status(path).partition("days")[0] == says


def test_status_tells_of_a_database_at_its_limit(path, monkeypatch):
    monkeypatch.setenv("BUNKER_HILL_MAX_MB", "0.01")
    assert "new rooms and chat are refused" in status(path)


def test_a_linked_database_is_backed_up_whole_and_restored_where_it_lies(path, tmp_path):
    path.symlink_to(real := path.rename(tmp_path / "real.db"))
    with closing(sqlite3.connect(path)) as writer:
        writer.executescript("PRAGMA journal_mode=WAL; UPDATE seats SET name = 'In the log'")
        backup = backups.back_up_if_due(path, 7)
    change(path, "UPDATE seats SET name = 'Later'")
    assert command("restore", backup, "--data", path.parent).exit_code == 0
    assert path.is_symlink() and change(real, "SELECT DISTINCT name FROM seats") == [
        ("In the log",)
    ]


def test_a_restore_says_first_what_room_it_needs(path, leave_free):
    (backup,) = back_up(path, 1)
    leave_free(1.9)
    needs = f"needs {2 * path.stat().st_size / 2**20:.2f} MB free"
    assert needs in command("restore", backup, "--data", path.parent).stderr
    assert {one.name for one in path.parent.iterdir()} <= {FILE_NAME, "backups", "lock"}
    leave_free(2)
    assert command("restore", backup, "--data", path.parent).exit_code == 0


def test_what_a_killed_job_left_goes_and_a_running_job_keeps_its_folder(tmp_path):
    job = "import os, pathlib, app.db.folder as f\nwith f.scratch_in(pathlib.Path()): os._exit(9)"
    with scratch_in(tmp_path) as running:
        subprocess.run([sys.executable, "-c", job], cwd=tmp_path)
        assert len(list(tmp_path.iterdir())) == 2
        remove_leftovers(tmp_path)
        assert list(tmp_path.iterdir()) == [running]


def test_a_name_prints_through_a_pipe_with_an_old_encoding(path):
    change(path, "UPDATE seats SET name = 'Łukasz é 🎲'")
    assert (
        r"\u0141ukasz é \U0001f3b2"
        in command("rooms", "--data", path.parent, charset="cp1252").stdout
    )


@pytest.mark.slow
def test_only_what_a_backup_holds_is_cleaned_up_and_it_is_logged(tmp_path):
    with ForkedServer(tmp_path, keep_days=30) as server:
        held, changed = seated(server.url)[0], seated(server.url)[0]
        server.restart()
        backup = daily(server)[-1]
        changed.submit("exchange")
        later = seated(server.url)[0]
        server.query("UPDATE rooms SET changed_at = changed_at - 400 * 86400")
        server.restart()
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
    good = daily(own_server)[-1]
    before = good.read_bytes()
    path.write_bytes(b"") if loss == "emptied" else path.unlink()
    assert "restore" in one_line(cli("serve", "--data", own_server.data, "--port", free_port()))
    one_line(cli("backup", good, "--data", own_server.data))
    assert (cli("status", "--data", own_server.data).returncode, good.read_bytes()) == (1, before)


@pytest.mark.parametrize("short", [1, 512, 4096])
def test_a_backup_that_is_cut_short_is_refused(path, tmp_path, short):
    path.write_bytes(path.read_bytes()[:-short])
    assert "can't be restored" in command("restore", path, "--data", tmp_path / "other").stderr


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
        replaced = backups.restore(source, backup, own_server.data)
    assert found == [2] * 3
    assert own_server.query("SELECT count(*) FROM rooms") == [(1,)]
    monkeypatch.undo()
    # What was replaced can be put back, with the room that only its log holds.
    with (replaced / FILE_NAME).open("rb") as source:
        backups.restore(source, replaced / FILE_NAME, own_server.data)
    assert own_server.query("SELECT count(*) FROM rooms") == [(2,)]


@pytest.mark.parametrize("running", [True, False])
def test_a_backup_and_status_need_no_room_on_any_disk(played, path, tmp_path, running):
    def full_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))

    piped = [COMMAND, "backup", "-", "--data", played.data if running else path.parent]
    quiet = os.environ | {"PYTHONDONTWRITEBYTECODE": "1"}
    (tmp_path / "b.db").write_bytes(subprocess.check_output(piped, preexec_fn=full_disk, env=quiet))
    if not running:
        subprocess.check_output([COMMAND, "status", *piped[3:]], preexec_fn=full_disk, env=quiet)
    assert command("restore", tmp_path / "b.db", "--data", tmp_path / "other").exit_code == 0
    assert "Abigail" in command("rooms", "--data", tmp_path / "other").stdout


@pytest.mark.slow
@pytest.mark.parametrize("damage", ["cards = 'B99'", "side = 'french'", "action = 'x'"])
def test_a_room_with_damaged_moves_fails_alone_and_can_be_cleaned_up(tmp_path, damage):
    with ForkedServer(tmp_path, keep_days=30) as server:
        (host, _), (other, _) = seated(server.url), seated(server.url)
        host.submit("exchange")
        server.query(f"UPDATE moves SET {damage}")
        server.restart()
        assert "damaged" in banner(host.http.get(host.room))
        assert f"ends in {host.room_id[-4:]} is damaged" in server.log
        assert host.room_id in cli("status", "--data", server.data).stdout
        eventually(lambda: "Backed up" in server.log)
        server.query("UPDATE rooms SET changed_at = 0 WHERE id = ?", host.room_id)
        server.restart()
        eventually(lambda: "Cleaned up old rooms: 1" in server.log)
        assert other.form()


def test_a_room_that_changed_after_the_backup_is_not_cleaned_up(path):
    (backup,) = back_up(path, 1)
    held = change(path, "SELECT id, revision FROM rooms")
    changed = change(path, "SELECT id, revision + 1 FROM rooms")
    assert (held_by(backup, held), held_by(backup, changed)) == (held, [])


@pytest.mark.parametrize(("moves_since", "left"), [(0, 0), (1, 1)])
def test_nor_is_one_that_changes_just_before_its_deletion(path, moves_since, left):
    (room,) = change(path, "SELECT id, revision FROM rooms")
    change(path, f"UPDATE rooms SET revision = revision + {moves_since}")
    engine = connect(path)
    with engine.begin() as connection:
        connection.execute(*deletion_if_unchanged(*room))
    engine.dispose()
    assert change(path, "SELECT count(*) FROM rooms") == [(left,)]
