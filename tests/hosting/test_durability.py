"""Nothing that was answered is lost, and nothing that failed is told."""

import resource
import signal
from contextlib import contextmanager

import pytest

from app.db.connection import FILE_NAME
from bench import faults
from tests.support.player import Player, banner, play_out, seated, soup
from tests.support.server import Server, eventually, run_async
from tests.support.stuck import stuck_socket
from tests.support.troubles import locked


@pytest.mark.slow
def test_killing_the_server_in_busy_play_loses_and_doubles_nothing(own_server):
    counts = run_async(faults.run(own_server, kills=4))
    assert (counts["lost"], counts["doubled"]) == (0, 0)
    assert counts["answered moves"] > 0


def test_the_fault_script_notices_a_lost_move_and_an_extra_one(own_server):
    host, guest = seated(own_server.url)
    ledger = faults.Ledger()
    ledger.answered[host.form().hidden["game"], "american"].append(("exchange", []))
    guest.submit("exchange")
    ledger.compare(own_server)
    assert (ledger.counts["lost"], ledger.counts["doubled"]) == (1, 1)


@contextmanager
def full(server):
    """No file of the server's may grow past its write-ahead log's present size."""
    if not hasattr(resource, "prlimit"):
        pytest.skip("needs Linux")
    size = (server.data / f"{FILE_NAME}-wal").stat().st_size
    before = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, before[1]))
    yield
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, before)


@pytest.mark.parametrize("fault", [locked, full])
def test_a_failed_commit_is_a_503_tells_nobody_and_can_be_pressed_again(own_server, fault):
    host, guest = seated(own_server.url)
    form = host.form()
    with guest.socket() as socket:
        socket.recv(20)
        with fault(own_server):
            answer = host.send(form, form.cards[:2])
            assert (answer.status_code, "nothing was changed" in banner(answer)) == (503, True)
            assert len(soup(answer.text).select("[name=card][checked]")) == 2
            assert Player(own_server.url).http.post("/rooms").status_code == 503
            assert host.form() == form
        guest.post("chat", text="Mended")
        while "Mended" not in (frame := socket.recv(20)):
            assert frame == " "
        assert "data-step" not in frame
    assert host.send(form, form.cards[:1]).status_code == 303
    guest.submit("resign")
    assert host.record()["moves"][0]["cards"] == form.cards[:1]
    assert "The database failed" in own_server.log


@pytest.mark.slow
def test_a_client_that_never_reads_delays_nobody_and_is_dropped(own_server):
    with stuck_socket(own_server) as (host, guest, _):
        assert guest.page().select_one(".presence.here")
        play_out(host, guest)
        # The server first waits out its own timeout for a send.
        eventually(lambda: guest.page().select_one(".presence.away"), seconds=60)


@pytest.mark.slow
@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGINT])
def test_the_server_stops_despite_a_stuck_socket(tmp_path, how):
    with Server(tmp_path) as server, stuck_socket(server):
        server.stop(how)
    assert not (server.data / f"{FILE_NAME}-wal").exists()
