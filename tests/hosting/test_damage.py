"""No write is promised that damage would lose, and a check that fails says so."""

import errno
import shutil
import subprocess
from functools import partial

import httpx
import pytest

from app.db import health
from app.db.connection import FILE_NAME
from tests.decks.files import command
from tests.support.forked import ForkedServer
from tests.support.player import Player, seated
from tests.support.server import eventually
from tests.support.troubles import damage_a_page


def healthz(server):
    answer = httpx.get(f"{server.url}/healthz")
    return answer.text, answer.status_code


def replace_with_a_copy(file):
    shutil.copy(file, file.with_name("copy")).replace(file)


@pytest.mark.parametrize("ending", ["-wal", "-shm"])
@pytest.mark.parametrize("is_checkpointed", [False, True])
def test_once_an_open_file_is_removed_writes_are_refused_and_earlier_moves_are_saved(
    own_server, ending, is_checkpointed
):
    host, guest = seated(own_server.url)
    if is_checkpointed:  # The main file alone then looks whole.
        own_server.query("PRAGMA wal_checkpoint(TRUNCATE)")
    host.submit("exchange")
    next_step, move = host.form(), guest.form()
    (own_server.data / f"{FILE_NAME}{ending}").unlink()
    assert guest.send(move).status_code == 503
    assert Player(own_server.url).http.post("/rooms").status_code == 503
    eventually(lambda: healthz(own_server) == ("damaged", 503), 30)
    assert "was removed or replaced" in own_server.log
    assert command("status", "--data", own_server.data).exit_code == 1
    own_server.stop(9)
    assert command("status", "--data", own_server.data).exit_code == 0
    own_server.start()
    assert command("status", "--data", own_server.data).exit_code == 0
    assert (host.form(), guest.form()) == (next_step, move)
    assert guest.send(move).status_code == 303


def test_so_they_are_once_the_database_itself_is_replaced(own_server):
    host, _ = seated(own_server.url)
    move = host.form()
    replace_with_a_copy(own_server.data / FILE_NAME)
    assert host.send(move).status_code == 503


def refuse_processes():
    def refuse(*_):
        raise BlockingIOError(errno.EAGAIN, "Resource temporarily unavailable")

    subprocess.call = refuse


@pytest.mark.parametrize(("prepare", "word"), [(None, "damaged"), (refuse_processes, "unchecked")])
def test_a_server_that_starts_on_a_damaged_file_takes_no_write(tmp_path, prepare, word):
    with ForkedServer(tmp_path, prepare) as server:
        host, _ = seated(server.url)
        server.stop()
        damage_a_page(server)
        before = (server.data / FILE_NAME).read_bytes()
        server.start(healthy=False)
        assert Player(server.url).http.post("/rooms").status_code == 503
        assert healthz(server) == (word, 503)
        assert "damaged" in command("delete", host.room_id, "--yes", "--data", server.data).stderr
    assert (server.data / FILE_NAME).read_bytes() == before


def fail_checks_while_there_is(flag):
    def read_fault(path, stop, real=health.read_fault):
        if flag.exists():
            raise MemoryError
        return real(path, stop)

    health.read_fault = read_fault


def test_a_check_that_fails_is_not_called_ok_and_stops_no_play(tmp_path):
    with ForkedServer(tmp_path, partial(fail_checks_while_there_is, tmp_path / "flag")) as server:
        (tmp_path / "flag").touch()
        eventually(lambda: healthz(server) == ("unchecked", 503), 30)
        assert "could not be checked" in server.log and seated(server.url)[0].form()
        (tmp_path / "flag").unlink()
        eventually(lambda: healthz(server) == ("ok", 200), 30)
