"""Running slow work at a low CPU priority, so that it does not hold up the games."""

import os
import sys
from collections.abc import Callable
from typing import TypeVar

_Result = TypeVar("_Result")
# This gets about a tenth of a busy core. Any lower, a job that someone waits for would starve.
_NICENESS = 10


def at_low_priority(work: Callable[..., _Result], *arguments: object) -> _Result:
    """Lower this process's priority for good, and run `work`. Call it only in a worker process."""
    if sys.platform != "win32":
        os.nice(max(0, _NICENESS - os.nice(0)))
    return work(*arguments)
