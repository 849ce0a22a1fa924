"""A wrong clock loses no room and no backup."""

import shutil
import time
from functools import partial

import pytest

from app.db import backups
from app.db.clock import Clock
from app.db.connection import FILE_NAME
from tests.decks.files import command
from tests.support.forked import ForkedServer
from tests.support.player import seated
from tests.support.server import ROOT, eventually

HOUR, DAY, YEAR = 3600, 24 * 3600, 365 * 24 * 3600


class Time:
    """In place of the module, for the clock alone."""

    wall, uptime = 1.8e9, 0.0

    def time(self):
        return self.wall

    def monotonic(self):
        return self.uptime

    def run(self, seconds):
        self.wall += seconds
        self.uptime += seconds


@pytest.fixture
def now(monkeypatch):
    monkeypatch.setattr("app.db.clock.time", now := Time())
    return now


@pytest.mark.parametrize("leap", [YEAR, -YEAR, 2 * DAY, -2 * HOUR])
@pytest.mark.parametrize("stopped", [False, True])
def test_after_a_leap_the_server_must_run_for_a_day_over_any_restarts(tmp_path, now, leap, stopped):
    clock = Clock(tmp_path)
    assert (before := clock.look()) == now.wall
    now.wall += leap
    clock = Clock(tmp_path) if stopped else clock
    for _ in range(24):
        assert clock.look() <= min(before, now.wall)
        now.wall += 10 * HOUR
        clock = Clock(tmp_path)
        now.run(HOUR)
    assert clock.look() == now.wall


def evenings(folder, now, count, hours, sleeps=False):
    """Serve every other evening, and give what was believed at the end of each."""
    clock = Clock(folder)
    for _ in range(count):
        now.wall += 2 * DAY - hours * HOUR
        clock = clock if sleeps else Clock(folder)
        clock.look()
        now.run(hours * HOUR)
        yield clock.look()


@pytest.mark.parametrize("sleeps", [False, True])
def test_a_server_that_runs_every_other_evening_believes_the_time_after_each_day_of_running(
    tmp_path, now, sleeps
):
    start = Clock(tmp_path).look()
    believed = [(one - start) // DAY for one in evenings(tmp_path, now, 18, 4, sleeps)]
    assert believed == [0] * 5 + [1] * 6 + [12] * 6 + [24]


@pytest.mark.parametrize("wrong", [[0], [3], [5], [0, 5], [5, 6]])
def test_a_clock_that_is_ahead_on_some_of_those_evenings_is_never_believed(tmp_path, now, wrong):
    Clock(tmp_path).look()
    for evening in range(14):
        now.wall += (error := YEAR * (evening in wrong))
        (believed,) = evenings(tmp_path, now, 1, 4)
        now.wall -= error
        assert believed <= now.wall


def test_with_no_note_of_the_time_the_last_change_counts_and_a_torn_note_is_a_leap(tmp_path, now):
    shutil.copy(ROOT / "tests/releases/3.db", tmp_path / FILE_NAME)
    now.wall += 100 * YEAR
    assert Clock(tmp_path).look() == 0
    (tmp_path / "clock").write_text("")
    assert Clock(tmp_path).look() == 0
    (tmp_path / "clock").write_text(f"{now.wall} 0")  # as version 1.3.0 wrote it
    assert Clock(tmp_path).look() == now.wall


def test_in_a_wait_only_a_room_that_was_already_old_is_deleted(tmp_path):
    with ForkedServer(tmp_path, keep_days=3) as server:
        old, young = seated(server.url)[0], seated(server.url)[0]
    server.query("UPDATE rooms SET changed_at = changed_at - ? WHERE id = ?", 4 * DAY, old.room_id)
    with ForkedServer(tmp_path, partial(set_ahead, 5 * DAY), keep_days=3) as server:
        eventually(lambda: "Cleaned up old rooms: 1" in server.log)
        assert server.query("SELECT id FROM rooms") == [(young.room_id,)]


def set_ahead(seconds):
    real = time.time
    time.time = lambda: real() + seconds


def test_a_start_a_year_ahead_deletes_no_room_and_its_backup_is_shown_and_expires(tmp_path):
    with ForkedServer(tmp_path, keep_days=30) as server:
        host, _ = seated(server.url)
    with ForkedServer(tmp_path, partial(set_ahead, YEAR), keep_days=30) as server:
        eventually(lambda: "Old rooms are kept for a day" in server.log)
        assert server.query("SELECT id FROM rooms") == [(host.room_id,)]
    ahead = backups.kept_in(server.data)[-1]
    assert ahead.made.timestamp() > time.time() + YEAR - DAY
    assert f"Last backup: {ahead.path}" in command("status", "--data", server.data).stdout
    today = backups.back_up_if_due(server.data / FILE_NAME, kept=2)
    told = command("status", "--data", server.data).stdout
    assert f"Last backup: {today}" in told and f"Also kept: {ahead.path}" in told
    today.rename(today.with_name("2001-01-01-000000.db"))
    backups.back_up_if_due(server.data / FILE_NAME, kept=2)
    assert not ahead.path.exists()
