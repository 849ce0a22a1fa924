"""Whether the clock can be believed. After a leap it isn't, until the server has run for a day."""

import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

from .connection import FILE_NAME, read_only

_HOUR, _DAY = 3600, 24 * 3600


class Clock:
    """Its file holds the time of the last look and the seconds left to wait, over a restart."""

    def __init__(self, folder: Path) -> None:
        self._file, now = folder / "clock", time.time()
        try:
            last_ran, self._wait = map(float, self._file.read_text(encoding="utf-8").split())
        except FileNotFoundError:
            # An earlier release kept no such file.
            last_ran, self._wait = _last_change(folder) or now, 0
        except (OSError, ValueError):
            last_ran, self._wait = now, _DAY
        # A long stop can't be told from a leap.
        if not -_HOUR < now - last_ran < _DAY:
            self._wait = _DAY
        self._looked = now, time.monotonic()

    def is_steady(self) -> bool:
        now, uptime = time.time(), time.monotonic()
        shown, passed = now - self._looked[0], uptime - self._looked[1]
        self._wait = _DAY if abs(shown - passed) > _HOUR else max(0, self._wait - passed)
        self._looked = now, uptime
        with suppress(OSError):
            self._file.write_text(f"{now:.0f} {self._wait:.0f}", encoding="utf-8")
        return not self._wait


def _last_change(folder: Path) -> int | None:
    with suppress(sqlite3.Error), closing(read_only(folder / FILE_NAME)) as connection:
        found: int | None = connection.execute("SELECT max(changed_at) FROM rooms").fetchone()[0]
        return found
    return None
