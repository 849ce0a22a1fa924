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
    assert clock.is_steady()
    now.wall += leap
    clock = Clock(tmp_path) if stopped else clock
    for _ in range(24):
        assert not clock.is_steady()
        now.wall += 10 * HOUR
        clock = Clock(tmp_path)
        now.run(HOUR)
    assert clock.is_steady()


def test_with_no_note_of_the_time_the_last_change_counts_and_a_torn_note_is_a_leap(tmp_path, now):
    shutil.copy(ROOT / "tests/releases/3.db", tmp_path / FILE_NAME)
    now.wall += 100 * YEAR
    assert not Clock(tmp_path).is_steady()
    (tmp_path / "clock").write_text("")
    assert not Clock(tmp_path).is_steady()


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
