"""The latest time that can be believed, by which the clean-up judges how old a room is.

A leap of the clock can't be told from a long stop or a laptop's sleep. After any of these, the time
that the clock showed is believed only once the server has run for a day, over any number of starts.
"""

import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

from .connection import FILE_NAME, read_only

_HOUR, _DAY = 3600, 24 * 3600


class Clock:
    """Its file keeps its figures over a restart."""

    def __init__(self, folder: Path) -> None:
        self._file, now = folder / "clock", time.time()
        self._believed = 0.0
        # The seconds of running that are left, and the earliest time shown since the wait began.
        self._wait, self._doubted = 0.0, now
        self._leapt_in_wait = False
        try:
            last_ran = self._load()
        except FileNotFoundError:
            # An earlier release kept no such file.
            last_ran = _last_change(folder) or now
        except (OSError, ValueError):
            last_ran, self._wait = now, _DAY
        if not -_HOUR < now - last_ran < _DAY:
            self._doubt(now)
        self._looked = now, time.monotonic()

    @property
    def is_waiting(self) -> bool:
        return self._wait > 0

    def look(self) -> float:
        """Count the time that has passed, and return the latest time that can be believed."""
        now, uptime = time.time(), time.monotonic()
        shown, passed = now - self._looked[0], uptime - self._looked[1]
        self._looked = now, uptime
        self._doubted = min(self._doubted, now)
        if abs(shown - passed) > _HOUR:
            self._doubt(now)
        elif self.is_waiting:
            self._wait = max(0, self._wait - passed)
            if not self.is_waiting and self._leapt_in_wait:
                self._believed, self._leapt_in_wait = self._doubted, False
                self._doubt(now)
        self._believed = min(self._believed, now) if self.is_waiting else now
        figures = now, self._wait, self._doubted, self._believed, self._leapt_in_wait
        with suppress(OSError):
            self._file.write_text(" ".join(f"{one:.0f}" for one in figures), encoding="utf-8")
        return self._believed

    def _doubt(self, now: float) -> None:
        """A running wait is never restarted, or a server that often stops would never end one."""
        if self.is_waiting:
            self._leapt_in_wait = True
        else:
            self._wait, self._doubted = _DAY, now

    def _load(self) -> float:
        """Return the time of the last look. Version 1.3.0 kept only the first two figures."""
        last_ran, self._wait, *rest = map(float, self._file.read_text(encoding="utf-8").split())
        self._doubted, self._believed, leapt = rest or (last_ran, 0, 0)
        self._leapt_in_wait = bool(leapt)
        return last_ran


def _last_change(folder: Path) -> int | None:
    with suppress(sqlite3.Error), closing(read_only(folder / FILE_NAME)) as connection:
        found: int | None = connection.execute("SELECT max(changed_at) FROM rooms").fetchone()[0]
        return found
    return None
