"""The bad states that a host's server gets into. Each is mended as the server's advice says."""

import os
import shutil
import sqlite3
import subprocess
from contextlib import closing, contextmanager, suppress

import pytest

from app.db.connection import FILE_NAME

MB = 2**20
# Root may read and write anything, unless it gives that up.
AS_A_USER = ["setpriv", "--bounding-set=-dac_override,-dac_read_search"] * (os.geteuid() == 0)


@contextmanager
def small_disk(folder):
    folder.mkdir()
    mount = ["mount", "-t", "tmpfs", "-o", "size=64m", "tmpfs", folder]
    if not shutil.which("mount") or subprocess.run(mount, capture_output=True).returncode:
        pytest.skip("needs the right to mount a tmpfs")
    try:
        yield
    finally:
        subprocess.run(["umount", "--lazy", folder], check=True)


@contextmanager
def filled(server, leaving=0):
    filler = server.data / "filler"
    with suppress(OSError):
        filler.write_bytes(bytes(shutil.disk_usage(server.data).free - leaving))
    yield
    filler.unlink()


def nearly_filled(server):
    return filled(server, leaving=30 * MB)


@contextmanager
def locked(server):
    with closing(sqlite3.connect(server.data / FILE_NAME)) as other:
        other.execute("BEGIN EXCLUSIVE")
        yield


@contextmanager
def _with_mode(path, mode):
    path.chmod(mode)
    yield
    subprocess.run(["chmod", "-R", "u+rwX", path], check=True)


def unreadable(server):
    return _with_mode(server.data / FILE_NAME, 0)


def unwritable(server):
    return _with_mode(server.data / FILE_NAME, 0o400)


def shut_out(server):
    return _with_mode(server.data, 0)


@contextmanager
def _failing(server, calls):
    """The processes must have loaded failing_disk.c."""
    (server.folder / calls).touch()
    yield
    (server.folder / calls).unlink()


def failing_reads(server):
    return _failing(server, "reads")


def failing_writes(server):
    return _failing(server, "writes")


@contextmanager
def unplugged(server):
    """The database is a link to a disk that is not there."""
    path = server.data / FILE_NAME
    away = path.rename(server.folder / "away.db")
    path.symlink_to(real := server.folder / "on-the-disk.db")
    yield
    away.rename(real)


def damage_a_page(server):
    ((page,),) = server.query("SELECT rootpage FROM sqlite_master WHERE name = 'moves'")
    server.query("PRAGMA wal_checkpoint(TRUNCATE)")
    with (server.data / FILE_NAME).open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"spilt ink " * 400)
