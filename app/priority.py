"""Giving way to the games in play."""

import os
import sys
from contextlib import suppress


def lower_priority() -> None:
    """Make this process run only on what the server leaves over."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
    if sys.platform != "win32":
        os.nice(19)
