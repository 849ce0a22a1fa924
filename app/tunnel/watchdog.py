"""Run a program, and end it once standard input closes.

The server holds the other end of that pipe, which the system closes even after `kill -9`.
"""

import ctypes
import os
import signal
import subprocess
import sys
from threading import Thread

_SET_PARENT_DEATH_SIGNAL = 1


def _end_with_parent() -> None:
    """Linux can also end the program if this process is killed together with the server."""
    ctypes.CDLL(None).prctl(_SET_PARENT_DEATH_SIGNAL, signal.SIGKILL)


def _kill_when_closed(program: "subprocess.Popen[bytes]") -> None:
    os.read(sys.stdin.fileno(), 1)
    program.kill()


if __name__ == "__main__":
    prepare = _end_with_parent if sys.platform == "linux" else None
    program = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL, preexec_fn=prepare)
    Thread(target=_kill_when_closed, args=[program], daemon=True).start()
    program.wait()
