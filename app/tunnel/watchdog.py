"""Run a program, and end it with all that it has started once standard input closes.

The server holds the other end of that pipe, which the system closes even after `kill -9`. The
program may be a launcher script with the real cloudflared as its child, so the server makes this
process the leader of a new process group, and the whole group is ended.
"""

import os
import shutil
import signal
import subprocess
import sys
from threading import Thread


def _input_that_kills_the_group() -> list[int]:
    """On Linux, duplicate standard input so that the kernel kills the group when the pipe closes.

    The program inherits the copy, so it also ends if this process is killed along with the server.
    """
    if sys.platform != "linux":
        return []
    import fcntl

    copy = os.dup(sys.stdin.fileno())
    fcntl.fcntl(copy, fcntl.F_SETOWN, -os.getpid())
    fcntl.fcntl(copy, fcntl.F_SETSIG, signal.SIGKILL)
    fcntl.fcntl(copy, fcntl.F_SETFL, os.O_ASYNC)
    return [copy]


def _close_output_after(program: "subprocess.Popen[bytes]") -> None:
    """The server takes the end of the output for the end of the tunnel."""
    program.wait()
    os.close(sys.stdout.fileno())
    os.close(sys.stderr.fileno())


def _kill_all(program: "subprocess.Popen[bytes]") -> None:
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(program.pid)], capture_output=True)
    else:
        os.killpg(os.getpid(), signal.SIGKILL)


if __name__ == "__main__":
    name, *arguments = sys.argv[1:]
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    program = subprocess.Popen(
        [shutil.which(name) or name, *arguments],  # By itself, Windows finds no `.cmd` launcher.
        stdin=subprocess.DEVNULL,
        pass_fds=_input_that_kills_the_group(),
    )
    try:
        Thread(target=_close_output_after, args=[program], daemon=True).start()
        os.read(sys.stdin.fileno(), 1)
    finally:
        _kill_all(program)
