"""The data folder: locking it for one server, keeping it private, and its smaller files."""

import logging
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from secrets import token_hex
from tempfile import TemporaryDirectory

from filelock import FileLock, Timeout

from .check import check_writable
from .connection import FILE_NAME, files_of
from .errors import Unusable, explain_errors

BACKUPS = "backups"
# This subfolder has an empty file for each room that was logged as damaged, for `status` to check.
DAMAGED_ROOMS = "damaged-rooms"
_UNFINISHED = "bunker-hill-unfinished-"
# The files whose permissions we may change. The folder may hold the host's own files too.
_OUR_FILES = ("lock", "address", "clock", "before-*.db")
_OUR_SUBFOLDERS = {BACKUPS: "*.db", "books": "*.json", "replaced-*": f"{FILE_NAME}*"}
_OURS = (*_OUR_FILES, *_OUR_SUBFOLDERS, *map("/".join, _OUR_SUBFOLDERS.items()))
_log = logging.getLogger(__name__)


@contextmanager
def claimed(folder: Path) -> Iterator[Path]:
    """Lock the folder and yield the database's path. The lock ends even if the process dies."""
    path, lock = folder / FILE_NAME, FileLock(folder / "lock", blocking=False)
    with explain_errors(folder):
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        check_writable(path)
        try:
            lock.acquire()
        except Timeout:
            raise Unusable(f"A server is already using {folder}: stop it first.") from None
        _make_private(path)
    try:
        yield path
    finally:
        lock.release()


def _make_private(path: Path) -> None:
    """Take other users' access from existing files. The umask does the same for new files."""
    for file in files_of(path) + [file for glob in _OURS for file in path.parent.glob(glob)]:
        try:
            if file.exists() and (mode := file.stat().st_mode) & 0o077:
                file.chmod(mode & 0o700)
        except OSError as error:
            _log.warning("Other users may be able to read %s: %s.", file, error.strerror)


@contextmanager
def scratch_in(folder: Path) -> Iterator[Path]:
    """A temporary folder for one job. Its lock tells other jobs that it is still in use."""
    remove_leftovers(folder)
    with TemporaryDirectory(dir=folder, prefix=_UNFINISHED) as name, FileLock(Path(name, "lock")):
        yield Path(name)


def remove_leftovers(folder: Path) -> None:
    """Remove the temporary folders of jobs that were killed, which are no longer locked."""
    for scratch in folder.glob(f"{_UNFINISHED}*"):
        with suppress(OSError):
            with FileLock(scratch / "lock", blocking=False):
                pass  # Windows can't remove a file that is open, so the lock is let go first.
            shutil.rmtree(scratch)


def replaced_folder(parent: Path) -> Path:
    """A new name for a folder in which to keep a database that is being replaced."""
    return parent / (time.strftime("replaced-%Y%m%d-") + token_hex(4))


def check_disk_space(folder: Path, needed: int, job: str) -> None:
    if needed > (free := shutil.disk_usage(folder).free):
        sizes = f"{needed / 2**20:,.2f} MB free in {folder}, which has {free / 2**20:,.2f} MB"
        raise Unusable(f"{job} needs {sizes}. Free some space.")


def database_in(folder: Path) -> Path:
    with explain_errors(path := folder / FILE_NAME):
        if not path.is_file() and not path.is_symlink():
            raise Unusable(f"There is no database in {folder}.")
    return path


def save_address(folder: Path, address: str, tunnel: str = "") -> None:
    """Save the server's URLs for the commands that print links. A full disk is ignored."""
    with suppress(OSError):
        (folder / "address").write_text(f"{address} {tunnel}", encoding="utf-8")


def last_address(folder: Path) -> str:
    """The URL that `save_address` saved: the tunnel's if the server is running, or else its own."""
    with suppress(OSError):
        address, _, tunnel = (folder / "address").read_text(encoding="utf-8").partition(" ")
        return tunnel if tunnel and is_claimed(folder) else address
    return ""


def is_claimed(folder: Path) -> bool:
    """Whether a server, or a restore, holds the folder's lock."""
    with suppress(Timeout), FileLock(folder / "lock", blocking=False):
        return False
    return True
