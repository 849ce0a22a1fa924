"""Running background work at a low CPU priority, so that it does not slow the games."""

import os
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import TypeVar

_Result = TypeVar("_Result")


def lower_priority() -> None:
    """Make this process use only the CPU time that the server does not need."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
    if sys.platform != "win32":
        os.nice(19)


def at_low_priority(is_urgent: bool, work: Callable[..., _Result], *arguments: object) -> _Result:
    """Run a worker's job below the server. An urgent one still goes before the other jobs."""
    lower = partial(os.nice, 15) if is_urgent and sys.platform == "linux" else lower_priority
    # A priority can't be raised again, but on Linux each thread has its own.
    with ThreadPoolExecutor(initializer=lower) as thread:
        return thread.submit(work, *arguments).result()
