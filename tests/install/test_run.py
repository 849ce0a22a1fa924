"""run.py itself: its .venv, and Ctrl-C."""

import os
import runpy
import shutil
import signal
import subprocess
import sys
import venv

import pytest

from tests.support.server import ROOT


def script_in(folder):
    return runpy.run_path(str(shutil.copy(ROOT / "run.py", folder)))


def moved(folder):
    return folder.rename(folder.with_name("moved"))


def copied(folder):
    return shutil.copytree(folder, folder.with_name("copied"), symlinks=True)


def with_python_removed(folder):
    (folder / ".venv/bin/python").unlink()
    (folder / ".venv/bin/python").symlink_to(folder / "no-python")
    return folder


def with_python_upgraded(folder):
    next(folder.glob(".venv/lib/python3.*")).rename(folder / ".venv/lib/python3.10")
    return folder


@pytest.mark.parametrize("changed", [moved, copied, with_python_removed, with_python_upgraded])
def test_a_venv_that_no_longer_fits_is_noticed(tmp_path, changed):
    folder = tmp_path / "bunker hill"
    venv.create(folder / ".venv", symlinks=True)
    # The check only looks for pip, and installing the real one takes seconds.
    (next(folder.glob(".venv/lib/*/site-packages")) / "pip.py").touch()
    assert script_in(folder)["_venv_works"]()
    assert not script_in(changed(folder))["_venv_works"]()


@pytest.mark.slow
def test_the_game_runs_again_after_its_folder_is_moved(tmp_path):
    def version(folder):
        command = [sys.executable, folder / "run.py", "--version"]
        return subprocess.check_output(command, text=True)

    left_out = shutil.ignore_patterns(".*", "node_modules", "data", "tests")
    folder = shutil.copytree(ROOT, tmp_path / "first", ignore=left_out)
    assert "Setting up" in version(folder)
    assert "Setting up" in version(folder := moved(folder))
    assert version(folder).startswith("bunker-hill, version")


def test_where_the_command_is_waited_for_ctrl_c_lets_it_stop_in_its_own_time():
    """Windows does this, since it can't replace one process with another."""
    server = (
        "import time\ntry: print(flush=True); time.sleep(60)\n"
        "except KeyboardInterrupt: time.sleep(0.5); print('stopped')"
    )
    launcher = f"import run, sys; sys.exit(run._wait_for([sys.executable, '-c', {server!r}]))"
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(
        [sys.executable, "-c", launcher], cwd=ROOT, process_group=0, **pipes
    ) as it:
        it.stdout.readline()
        os.killpg(it.pid, signal.SIGINT)
        assert (*it.communicate(timeout=60), it.returncode) == ("stopped\n", "", 0)
