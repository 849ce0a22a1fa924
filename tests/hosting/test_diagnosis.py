"""In each bad state the log, /healthz and `status` name the same cause, and it is the true one."""

import json
import os
import shutil
import signal
import subprocess
import sys
from contextlib import ExitStack, suppress

import httpx
import pytest

from app.cli import status as status_report
from app.db import backups
from app.db.connection import FILE_NAME
from tests.decks.files import command
from tests.support import troubles
from tests.support.forked import ForkedServer
from tests.support.games import deck_file
from tests.support.player import Player, seated
from tests.support.server import COMMAND, ROOT, Server, eventually

SAYS = {
    "damaged": "The database is damaged",
    "full": "The disk is full",
    "low": "The disk is nearly full",
    "locked": "Another program has locked",
    "denied": "Permission is denied",
    "failing": "The disk is failing",
}
KEEP_STATUS_OUT = (
    troubles.locked,
    troubles.unreadable,
    troubles.shut_out,
    troubles.failing_reads,
    troubles.unplugged,
)
RUNNING, STOPPED, KILLED = None, signal.SIGTERM, signal.SIGKILL


def state(trouble, word, server_is, healthz):
    """`healthz` is its status code, or None if the server refuses to start."""
    name = f"{trouble.__name__}-{server_is.name if server_is else 'running'}"
    marks = [pytest.mark.slow] * (word in ("denied", "failing"))
    return pytest.param(trouble, word, server_is, healthz, id=name, marks=marks)


STATES = [
    state(troubles.filled, "full", RUNNING, 200),
    state(troubles.filled, "full", STOPPED, None),
    state(troubles.filled, "full", KILLED, 200),
    state(troubles.nearly_filled, "low", RUNNING, 200),
    state(troubles.locked, "locked", RUNNING, 200),
    state(troubles.locked, "locked", STOPPED, 200),
    state(troubles.unreadable, "denied", RUNNING, 503),
    state(troubles.unreadable, "denied", STOPPED, None),
    state(troubles.unwritable, "denied", KILLED, None),
    state(troubles.shut_out, "denied", STOPPED, None),
    state(troubles.failing_writes, "failing", RUNNING, 200),
    state(troubles.failing_writes, "failing", STOPPED, None),
    state(troubles.failing_reads, "failing", RUNNING, 503),
    state(troubles.failing_reads, "failing", STOPPED, None),
    state(troubles.unplugged, "failing", STOPPED, None),
]


@pytest.fixture
def hosted(word, tmp_path, monkeypatch):
    """A server on the kind of machine that the trouble needs."""
    with ExitStack() as stack:
        server = ForkedServer(tmp_path)
        if word in ("full", "low"):
            stack.enter_context(troubles.small_disk(server.data))
        if word == "denied":
            server = Server(tmp_path, (*troubles.AS_A_USER, COMMAND, "serve"))
        if word == "failing":
            if not shutil.which("cc") or sys.platform != "linux":
                pytest.skip("needs Linux and a C compiler")
            source, library = ROOT / "tests/support/failing_disk.c", tmp_path / "failing.so"
            subprocess.run(["cc", "-shared", "-fPIC", "-o", library, source], check=True)
            monkeypatch.setenv("LD_PRELOAD", str(library))
            monkeypatch.setenv("FAILING", str(tmp_path))
            server = Server(tmp_path)
        yield stack.enter_context(server)


def run(server, *arguments):
    """A command's exit status and output, from a process that has the server's own troubles."""
    arguments = (*arguments, "--data", server.data)
    if isinstance(server, ForkedServer):
        done = command(*arguments)
        return done.exit_code, done.output
    done = subprocess.run([*server.command[:-1], *arguments], capture_output=True, text=True)
    return done.returncode, done.stdout + done.stderr


def health(server):
    answer = httpx.get(f"{server.url}/healthz", timeout=60)
    return answer.text, answer.status_code


def causes_in(text):
    assert ("restore" in text) == (SAYS["damaged"] in text), text
    return {word for word, sentence in SAYS.items() if sentence in text}


def stored_moves(server):
    return server.query("SELECT * FROM moves")


@pytest.mark.parametrize(("trouble", "word", "server_is", "healthz"), STATES)
def test_a_sound_database_in_trouble(hosted, trouble, word, server_is, healthz):
    host, _ = seated(hosted.url)
    backup = backups.back_up_if_due(hosted.data / FILE_NAME, 7)
    host.play_phase()  # A restore would lose these moves.
    moves = stored_moves(hosted)
    if server_is:
        hosted.stop(server_is)
    with trouble(hosted):
        if server_is:
            with suppress(AssertionError):
                hosted.start(healthy=False)
        if healthz:
            eventually(lambda: health(hosted) == (word, healthz), 60)
        else:
            assert hosted.process.poll() == 1
        assert causes_in(hosted.log) == {word}
        code, told = run(hosted, "status")
        could_look = word != "locked" and "Rooms: " in told
        assert (causes_in(told), "All is well" in told) == ({word}, False)
        assert (code, could_look) == ((2, False) if trouble in KEEP_STATUS_OUT else (0, True))
        assert "damaged" not in (told + hosted.log).lower()
        code, told = run(hosted, "backup", hosted.folder / "copy.db")
        assert causes_in(told) == ({word} if code else set())
        assert code == 0 or word in ("denied", "failing")
    if not healthz:
        hosted.start()
    eventually(lambda: health(hosted) == ("ok", 200))
    assert run(hosted, "status")[1].endswith("All is well.\n")
    assert moves and stored_moves(hosted) == moves and (backup is None or backup.exists())
    host.submit("resign")


def overwritten(server):
    with (server.data / FILE_NAME).open("r+b") as file:
        file.write(b"spilt ink " * 400)


def emptied(server):
    os.truncate(server.data / FILE_NAME, 0)


def removed(server):
    (server.data / FILE_NAME).unlink()


@pytest.mark.parametrize(
    ("harm", "starts"),
    [(troubles.damage_a_page, True), (overwritten, False), (emptied, False), (removed, False)],
)
def test_damage_is_called_damage_and_the_backup_that_is_named_mends_it(own_server, harm, starts):
    host, _ = seated(own_server.url)
    host.play_phase()
    own_server.stop()
    shutil.rmtree(own_server.data / "backups", ignore_errors=True)
    backups.back_up_if_due(own_server.data / FILE_NAME, 7)
    moves = stored_moves(own_server)
    harm(own_server)
    with suppress(AssertionError):
        own_server.start(healthy=False)
    if starts:
        eventually(lambda: health(own_server) == ("damaged", 503))
    code, told = run(own_server, "status")
    assert (code, causes_in(told), causes_in(own_server.log)) == (1, {"damaged"}, {"damaged"})
    own_server.stop()
    assert run(own_server, "restore", told.split("Last backup: ")[1].split(", made")[0])[0] == 0
    own_server.start()
    assert stored_moves(own_server) == moves


@pytest.mark.parametrize("word", ["full"])
def test_a_move_that_does_not_fit_is_logged_as_a_full_disk_and_can_be_made_again(hosted):
    host, _ = seated(hosted.url)
    form = host.form()
    with troubles.filled(hosted):
        assert host.send(form).status_code == 503
        assert causes_in(hosted.log) == {"full"}
    assert host.send(form).status_code == 303


@pytest.mark.parametrize("word", ["full"])
def test_no_backup_or_book_takes_the_space_that_play_needs(hosted):
    host, guest = seated(hosted.url)
    hosted.stop()
    shutil.rmtree(hosted.data / "backups", ignore_errors=True)
    with troubles.filled(hosted, leaving=3 * troubles.MB):
        hosted.start()
        eventually(lambda: "The next backup needs" in hosted.log)
        assert "A backup needs" in run(hosted, "backup", hosted.data / "mine.db")[1]
        assert list(hosted.data.rglob("*.db")) == [hosted.data / FILE_NAME]
        alone = Player(hosted.url).make_room({"decks": ("d.csv", deck_file(1))}, opponent="easy")
        alone.submit("exchange")
        alone.submit("resign")
        assert alone.http.get(f"{alone.room}/games/1").is_success
        assert not list(hosted.data.glob("books/*"))
        host.play_phase()
        guest.play_phase()


@pytest.mark.parametrize("word", ["full"])
def test_an_upgrade_on_a_full_disk_says_so_and_is_done_once_there_is_room(hosted):
    hosted.stop()
    old = shutil.copy(ROOT / "tests/releases/3.db", hosted.data / FILE_NAME).read_bytes()
    with troubles.filled(hosted, leaving=len(old) // 2), pytest.raises(AssertionError):
        hosted.start()
    assert causes_in(hosted.log) == {"full"}
    assert (hosted.data / FILE_NAME).read_bytes() == old
    hosted.start()


@pytest.mark.slow
@pytest.mark.parametrize("word", ["denied"])
def test_a_backup_that_may_not_be_read_is_not_called_damaged_or_deleted(hosted):
    seated(hosted.url)
    hosted.stop()
    shut = backups.kept_in(hosted.data)[-1].path
    shut.chmod(0)
    for arguments in (["status"], ["restore", shut]):
        assert causes_in(run(hosted, *arguments)[1]) == {"denied"}
    hosted.start()
    eventually(lambda: backups.kept_in(hosted.data)[-1].path != shut)
    assert shut.exists() and "damaged" not in hosted.log


@pytest.mark.parametrize("damage", ["cards = 'B99'", "cards = CAST(x'ff' AS TEXT)"])
def test_status_replays_earlier_games_and_advises_no_restore(own_server, damage):
    host, _ = with_a_rematch(own_server)
    own_server.query(f"UPDATE moves SET {damage} WHERE game = 1 AND number = 1")
    code, told = run(own_server, "status")
    assert (code, host.room_id in told, causes_in(told)) == (1, True, set())


def test_status_names_the_room_that_the_log_spoke_of_however_old(own_server, monkeypatch):
    monkeypatch.setattr(status_report, "_ROOMS_REPLAYED", 0)
    host, _ = with_a_rematch(own_server)
    own_server.query("UPDATE moves SET cards = 'B99' WHERE game = 1 AND number = 1")
    host.http.get(f"{host.room}/games/1")
    assert f"ends in {host.room_id[-4:]} is damaged" in own_server.log
    eventually(lambda: host.room_id in run(own_server, "status")[1], 60)
    assert health(own_server) == ("ok", 200)


def with_a_rematch(server):
    host, guest = seated(server.url)
    host.submit("exchange")
    guest.submit("resign")
    host.submit("rematch")
    guest.submit("rematch")
    assert server.query("SELECT game FROM rooms") == [(2,)]
    return host, guest


def test_status_exits_with_1_for_nothing_but_damage(own_server, tmp_path):
    assert command("status", "--data", tmp_path / "nothing").exit_code == 2
    own_server.query("UPDATE alembic_version SET version_num = '9999'")
    code, told = run(own_server, "status", "--json")
    facts = json.loads(told)
    assert (code, facts["damage"], "newer version" in facts["warnings"][0]) == (2, None, True)
    assert set(facts) == {"version", "last_backup", "damage", "warnings", "rooms", "games", "bytes"}
