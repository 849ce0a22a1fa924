"""Real servers and commands that start quickly, as forks of a process that has loaded the app."""

import multiprocessing
import os
import resource
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from app.cli import main
from app.notifications import notifier
from app.web import jobs
from tests.support.priority import at_full_priority
from tests.support.round_trip import check_every_commit
from tests.support.seeded import seed_games
from tests.support.server import MOST_DATA, Server, environment

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload([__name__, "tests.support.warm"])


def cap(files=4096):
    """Each process of the server is stopped past its share of memory, or a minute of CPU."""
    resource.setrlimit(resource.RLIMIT_DATA, (MOST_DATA, MOST_DATA))
    resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
    resource.setrlimit(resource.RLIMIT_NOFILE, (files, files))


def cap_to_one_core():
    cap()
    os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])


def hasten_notifications():
    notifier._GRACE_SECONDS, notifier._PAUSES_SECONDS = 0.5, (0, 0)


def set_variable(name, value):
    os.environ[name] = value


def _serve(folder, variables, prepare, seed):
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(variables)
    with (folder / "server.log").open("a") as log:
        os.dup2(log.fileno(), 1)
        os.dup2(log.fileno(), 2)
    jobs.at_low_priority = at_full_priority
    check_every_commit()
    seed_games(seed)
    if prepare:
        prepare()
    main(["serve"])


def _run_command(arguments, variables, outputs):
    os.environ.clear()
    os.environ.update(variables)
    for descriptor, path in enumerate(outputs, 1):
        with path.open("w") as file:
            os.dup2(file.fileno(), descriptor)
    main(arguments, prog_name="bunker-hill")


def cli(*arguments, **settings):
    """Like `server.cli`, without the second that a new interpreter spends on imports."""
    arguments = [str(argument) for argument in arguments]
    with TemporaryDirectory() as folder:
        outputs = Path(folder, "stdout"), Path(folder, "stderr")
        process = _Process(target=_run_command, args=(arguments, environment(**settings), outputs))
        process.start()
        try:
            process.wait(60)
        finally:
            process.kill()
        texts = [path.read_text() for path in outputs]
    return subprocess.CompletedProcess(arguments, process.exitcode, *texts)


class _Process(_FORKS.Process):
    """With the methods of `Popen` that a `Server` calls."""

    def poll(self):
        return self.exitcode

    def send_signal(self, how):
        if self.is_alive():
            os.kill(self.pid, how)

    def wait(self, seconds):
        self.join(seconds)
        assert not self.is_alive(), "the process did not stop"


class ForkedServer(Server):
    def __init__(self, folder, prepare=None, **settings):
        """`prepare` is called in the new process, before it serves."""
        super().__init__(folder, **settings)
        self._prepare = prepare
        self._starts = 0

    def _launch(self, _log):
        self._starts += 1  # As the seed, so that a restart does not repeat the same deals.
        arguments = (self.folder, environment(**self.settings), self._prepare, self._starts)
        process = _Process(target=_serve, args=arguments, daemon=True)
        process.start()
        return process
