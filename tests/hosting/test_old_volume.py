"""The copy from Compose's old volume. Folders stand for volumes; scripts/image.py has real ones."""

import os
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from itertools import count

import pytest
from click.testing import CliRunner

from app.cli import main
from app.db.connection import FILE_NAME, read_only
from app.db.folder import claimed
from app.db.migrate import migrate
from tests.support.server import ROOT, Server
from tests.support.troubles import small_disk

old_volume = pytest.importorskip("app.db.old_volume", reason="Compose's containers run Linux")
BACKUP = "backups/2026-06-17-031500.db"
PLAY = "UPDATE rooms SET revision = revision + 1 WHERE id = (SELECT {}(id) FROM rooms)"


class Volumes:
    def __init__(self, folder):
        self.old, self.new = folder / "old", folder / "data"
        (self.old / "backups").mkdir(parents=True)
        self.new.mkdir()
        (folder / "new").symlink_to(self.new)
        for name in (FILE_NAME, BACKUP):
            shutil.copyfile(ROOT / "tests/releases/4.db", self.old / name)
        (self.old / "decks.csv").write_text("the host's own")
        (self.old / "lock").touch()

    def run(self, *arguments, data=None):
        return CliRunner().invoke(main, arguments, env={"BUNKER_HILL_DATA": str(data or self.new)})

    def copy(self):
        old_volume.copy_once(self.old, self.new)


@pytest.fixture
def volumes(tmp_path, monkeypatch):
    monkeypatch.setenv("VOLUMES_FOLDER", str(tmp_path))
    monkeypatch.setenv("OLD_VOLUME_NAME", "folder_data")
    monkeypatch.setattr("app.cli.volumes.start_log", lambda: None)  # pytest has its own
    return Volumes(tmp_path)


def rooms(folder):
    with closing(read_only(folder / FILE_NAME)) as database:
        return database.execute("SELECT id, revision FROM rooms ORDER BY id").fetchall()


def change(folder, sql):
    with closing(sqlite3.connect(folder / FILE_NAME)) as database, database:
        assert database.execute(sql).rowcount


def play_and_be_killed(folder):
    """The move is only in the write-ahead log."""
    script = f"""import os, sqlite3, sys
database = sqlite3.connect(sys.argv[1], isolation_level=None)
database.executescript("PRAGMA journal_mode=WAL; {PLAY.format("min")}")
os._exit(0)"""
    subprocess.run([sys.executable, "-c", script, folder / FILE_NAME], check=True)
    assert (folder / f"{FILE_NAME}-wal").stat().st_size


def files(folder):
    found = (path for path in folder.rglob("*") if path.is_file() and "-shm" not in path.name)
    return {str(path.relative_to(folder)): path.read_bytes() for path in found}


def test_the_first_start_copies_everything_and_says_that_the_old_volume_may_go(volumes, tmp_path):
    play_and_be_killed(volumes.old)
    os.utime(volumes.old / BACKUP, (1000, 1000))
    before = files(volumes.old)
    with Server(tmp_path) as server:
        assert "docker volume rm folder_data" in server.log
    assert rooms(volumes.new) == rooms(volumes.old)
    assert (volumes.new / "decks.csv").read_text() == "the host's own"
    assert (volumes.new / BACKUP).stat().st_mtime == 1000
    assert files(volumes.old) == before


@pytest.mark.parametrize("step", ["fsync", "unlink"])
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_copy_that_is_killed_at_any_step_is_finished_by_the_next(volumes, step):
    play_and_be_killed(volumes.old)
    migrate(volumes.new / FILE_NAME)  # as after a first start in another folder
    empty = (volumes.new / FILE_NAME).read_bytes()
    for steps in count():
        shutil.rmtree(volumes.new)
        volumes.new.mkdir()
        (volumes.new / FILE_NAME).write_bytes(empty)
        if not (child := os.fork()):
            copy_until_killed(volumes, step, steps)
        ending = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        volumes.copy()
        assert files(volumes.old).items() <= files(volumes.new).items()
        if ending != -signal.SIGKILL:
            break
    assert (ending, steps > 4) == (0, True)


def copy_until_killed(volumes, step, steps):
    real, calls = getattr(os, step), count()

    def call(*arguments, **options):
        if next(calls) == steps:
            os.kill(os.getpid(), signal.SIGKILL)
        return real(*arguments, **options)

    setattr(os, step, call)
    try:
        volumes.copy()
        os._exit(0)
    finally:
        os._exit(1)


@pytest.mark.parametrize("play", [PLAY.format("min"), "DELETE FROM rooms"])
def test_play_in_the_new_volume_is_kept_while_nobody_plays_in_the_old(volumes, play):
    volumes.copy()
    change(volumes.new, play)
    played = rooms(volumes.new)
    # The old version was started again, and cleaned up a room.
    change(volumes.old, "DELETE FROM rooms WHERE id = (SELECT max(id) FROM rooms)")
    volumes.copy()
    assert rooms(volumes.new) == played


@pytest.mark.parametrize("choice", ["old", "new"])
def test_different_games_stop_the_start_until_the_host_chooses_and_both_are_kept(volumes, choice):
    volumes.copy()
    play_and_be_killed(volumes.new)
    change(volumes.old, PLAY.format("max"))
    held = {"old": rooms(volumes.old), "new": rooms(volumes.new)}
    for command, code in (("serve", 1), ("status", 2)):
        refused = volumes.run(command)
        assert (refused.exit_code, "use-volume old" in refused.stderr) == (code, True)
    assert volumes.run("rooms").exit_code == 0

    assert volumes.run("use-volume", choice).exit_code == 0
    volumes.copy()
    assert (rooms(volumes.new), rooms(volumes.old)) == (held[choice], held["old"])
    set_aside = [rooms(folder) for folder in volumes.new.glob("replaced-*")]
    assert set_aside == ([held["new"]] if choice == "old" else [])


def test_a_second_installation_is_told_even_while_the_first_one_runs(volumes):
    shutil.copyfile(ROOT / "tests/releases/3.db", volumes.new / FILE_NAME)
    with claimed(volumes.new):
        assert "GAMES_VOLUME" in volumes.run("serve").stderr


def test_a_damaged_new_database_is_not_taken_for_an_empty_one(volumes):
    (volumes.new / FILE_NAME).write_text("spilt ink")
    with pytest.raises(old_volume.DifferentGames):
        volumes.copy()


@pytest.mark.parametrize("release", [1, 2, 3])
def test_a_restore_before_the_first_start_is_not_undone_by_it(volumes, release):
    shutil.copyfile(ROOT / f"tests/releases/{release}.db", volumes.old / FILE_NAME)
    assert volumes.run("restore", str(volumes.old / BACKUP)).exit_code == 0
    restored = rooms(volumes.new)
    volumes.copy()
    assert rooms(volumes.new) == restored != rooms(volumes.old)
    assert [rooms(folder) for folder in volumes.new.glob("replaced-*")] == [rooms(volumes.old)]


def test_a_damaged_old_database_comes_with_the_backup_that_mends_it(volumes):
    (volumes.old / FILE_NAME).write_text("spilt ink")
    status = volumes.run("status")
    assert (status.exit_code, str(volumes.new / BACKUP) in status.stdout) == (1, True)
    assert volumes.run("restore", str(volumes.new / BACKUP)).exit_code == 0
    assert volumes.run("status").exit_code == 0


def test_a_database_that_is_a_link_stays_one(volumes, tmp_path):
    real = (volumes.old / FILE_NAME).rename(tmp_path / "on-another-disk.db")
    (volumes.old / FILE_NAME).symlink_to(real)
    volumes.copy()
    change(volumes.new, PLAY.format("min"))
    with claimed(volumes.new):  # as when the command is run beside the server
        assert volumes.run("rooms").exit_code == 0
    volumes.copy()
    assert (volumes.new / FILE_NAME).readlink() == real


def test_nothing_is_copied_while_the_earlier_version_runs(volumes):
    with claimed(volumes.old):
        assert "still running" in volumes.run("status").stderr
    assert not files(volumes.new)


def test_a_folder_of_the_hosts_own_is_left_alone(volumes, tmp_path):
    (own := tmp_path / "own").mkdir()
    assert "There is no database" in volumes.run("rooms", data=own).stderr
    assert not files(own)


def test_the_old_volume_may_be_removed(volumes):
    volumes.copy()
    shutil.rmtree(volumes.old)
    volumes.old.mkdir()  # Compose makes it again, empty.
    assert volumes.run("rooms").exit_code == 0
    assert "nothing to choose" in volumes.run("use-volume", "old").stderr


def test_a_full_disk_stops_the_start_until_there_is_space(volumes):
    volumes.new.rmdir()
    with small_disk(volumes.new):
        filler = volumes.new / "filler"
        filler.write_bytes(bytes(shutil.disk_usage(volumes.new).free - 20_000))
        assert "Free some space" in volumes.run("serve").stderr
        filler.unlink()
        volumes.copy()
        assert rooms(volumes.new) == rooms(volumes.old)
