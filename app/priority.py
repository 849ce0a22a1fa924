"""Giving way to the games in play."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

_Result = TypeVar("_Result")


def lower_priority() -> None:
    """Make this process run only on what the server leaves over."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
    if sys.platform != "win32":
        os.nice(19)


def at_low_priority(work: Callable[..., _Result], *arguments: object) -> _Result:
    lower_priority()
    return work(*arguments)
