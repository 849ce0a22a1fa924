"""A cautious clock for the clean-up, so that a wrong system clock does not delete rooms early.

A jump of the system clock looks the same as a long stop or a laptop's sleep. After any of these,
the new time is trusted only once the server has run for a day in total, over any number of starts.
"""

import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

from .connection import FILE_NAME, read_only

_HOUR, _DAY = 3600, 24 * 3600


class Clock:
    """Its state is saved in the data folder's file `clock`, and so survives a restart."""

    def __init__(self, folder: Path) -> None:
        self._file, now = folder / "clock", time.time()
        self._trusted = 0.0  # The latest time that is known to have passed.
        self._wait = 0.0  # The seconds that the server must still run before it trusts the clock.
        self._candidate = now  # The earliest time that the clock has shown during this wait.
        self._jumped_again = False  # If so, another wait follows this one.
        try:
            last_ran = self._load()
        except FileNotFoundError:
            # An earlier release kept no such file.
            last_ran = _last_change(folder) or now
        except (OSError, ValueError):
            last_ran, self._wait = now, _DAY
        if not -_HOUR < now - last_ran < _DAY:
            self._distrust(now)
        self._last_reading = now, time.monotonic()

    @property
    def is_waiting(self) -> bool:
        return self._wait > 0

    def look(self) -> float:
        """Count the time since the last call, save the state, and return the trusted time."""
        now, uptime = time.time(), time.monotonic()
        clock_elapsed, elapsed = now - self._last_reading[0], uptime - self._last_reading[1]
        self._last_reading = now, uptime
        self._candidate = min(self._candidate, now)
        if abs(clock_elapsed - elapsed) > _HOUR:
            self._distrust(now)
        elif self.is_waiting:
            self._wait = max(0, self._wait - elapsed)
            if not self.is_waiting and self._jumped_again:
                self._trusted, self._jumped_again = self._candidate, False
                self._distrust(now)
        self._trusted = min(self._trusted, now) if self.is_waiting else now
        state = now, self._wait, self._candidate, self._trusted, self._jumped_again
        with suppress(OSError):
            self._file.write_text(" ".join(f"{value:.0f}" for value in state), encoding="utf-8")
        return self._trusted

    def _distrust(self, now: float) -> None:
        """Start a wait. Never restart one, or a server that often stops would never finish it."""
        if self.is_waiting:
            self._jumped_again = True
        else:
            self._wait, self._candidate = _DAY, now

    def _load(self) -> float:
        """Load the state, and return when it was saved. Version 1.3.0 saved only two values."""
        last_ran, self._wait, *rest = map(float, self._file.read_text(encoding="utf-8").split())
        self._candidate, self._trusted, jumped = rest or (last_ran, 0, 0)
        self._jumped_again = bool(jumped)
        return last_ran


def _last_change(folder: Path) -> int | None:
    """When a room last changed, which is roughly when the server last ran."""
    with suppress(sqlite3.Error), closing(read_only(folder / FILE_NAME)) as connection:
        found: int | None = connection.execute("SELECT max(changed_at) FROM rooms").fetchone()[0]
        return found
    return None
