"""Set up .venv with the locked versions, then serve or test. Needs nothing but Python.

python3 run.py serve [OPTIONS]   any other bunker-hill command works too
python3 run.py test [OPTIONS]    the options go to pytest
python3 run.py lint              ruff, mypy, djLint and package.json's checks; only this needs Node
"""

import hashlib
import os
import shutil
import signal
import subprocess
import sys
import venv
from pathlib import Path

_ROOT = Path(__file__).resolve().parent
_VENV = _ROOT / ".venv"
_BIN = _VENV / ("Scripts" if os.name == "nt" else "bin")


def _succeeds(*command: str | Path) -> bool:
    return subprocess.run(command, cwd=_ROOT, check=False).returncode == 0


def _for_this_python(lock: str) -> str:
    """On a 32-bit Python, drop the locked packages that have no 32-bit ARM wheel.

    pip's markers can't do this, since a 32-bit Raspberry Pi OS may report aarch64.
    """
    if sys.maxsize > 2**32:
        return lock
    return "".join(line for line in lock.splitlines(True) if "!= 'armv7l'" not in line)


def _venv_works() -> bool:
    """False if .venv is missing, has been moved, or was made for a Python that has gone."""
    finds_pip = "import importlib.util as u, sys; sys.exit(not u.find_spec('pip'))"
    try:
        # This file ends with the command that made the environment, and so with its path.
        made_here = f" {_VENV}\n" in (_VENV / "pyvenv.cfg").read_text(encoding="utf-8")
        probe = (_BIN / "python", "-Ic", finds_pip)
        return made_here and subprocess.run(probe, capture_output=True, check=False).returncode == 0
    except OSError:
        return False


def _make_venv() -> None:
    try:
        if _VENV.exists():
            shutil.rmtree(_VENV)
        venv.create(_VENV, with_pip=True, symlinks=os.name != "nt")
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"The set-up failed, since {_VENV} could not be made: {error}")


def _install(lock_name: str) -> None:
    """Install a lock file into .venv, unless a stamp file shows that this is already done."""
    lock = _ROOT / "requirements" / lock_name
    wanted = hashlib.sha256(lock.read_bytes() + (_ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = _VENV / f"installed-{lock_name}"
    is_installed = stamp.exists() and stamp.read_text() == wanted
    works = _venv_works()
    if works and is_installed and (_ROOT / "static" / "vendor").is_dir():
        return
    print("Setting up .venv ...", flush=True)
    if not works:
        _make_venv()
    pip = (_BIN / "python", "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    filtered_lock = _VENV / lock_name
    filtered_lock.write_text(_for_this_python(lock.read_text()))
    if not (_succeeds(*pip, "-r", filtered_lock) and _succeeds(*pip, "--no-deps", "-e", ".")):
        sys.exit("The set-up failed: pip's reason is above.")
    stamp.write_text(wanted)


def _get_chromium() -> bool:
    def starts() -> bool:
        return _succeeds(_BIN / "python", "-m", "tests.support.chromium")

    if starts():
        return True
    print("Getting Chromium for the browser tests ...", flush=True)
    if shutil.which("apt-get") and os.geteuid() == 0:
        _succeeds("apt-get", "update", "-qq")
        if _succeeds("apt-get", "install", "-y", "-qq", "chromium-headless-shell") and starts():
            return True
    return _succeeds(_BIN / "playwright", "install", "chromium") and starts()


def _test(options: list[str]) -> bool:
    _install("dev.txt")
    if not _get_chromium():
        print("Chromium is missing and could not be installed: the browser tests can't run.")
        if os.environ.get("CI"):
            return False
        options = [*options, "--ignore=tests/browser"]
    # Many tests wait for a lock or a timer, so a third process keeps two cores busy.
    return _succeeds(_BIN / "python", "-m", "pytest", "-n", "3", *options)


def _install_from_npm(npm: str) -> None:
    lock = (_ROOT / "package-lock.json").read_bytes()
    wanted = hashlib.sha256(lock + (_ROOT / "package.json").read_bytes()).hexdigest()
    stamp = _ROOT / "node_modules" / ".installed"
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print("Setting up node_modules ...", flush=True)
    if not _succeeds(npm, "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"):
        sys.exit("The set-up failed: npm's reason is above.")
    stamp.write_text(wanted)


def _lint_python() -> bool:
    _install("dev.txt")
    checks = [
        ("ruff", "check"),
        ("ruff", "format", "--check"),
        ("mypy",),
        ("djlint", "templates", "--lint", "--check"),
    ]
    failed = [tool for tool, *options in checks if not _succeeds(_BIN / tool, *options)]
    return not failed


def _lint_static() -> bool:
    npm = shutil.which("npm")
    if not (npm and shutil.which("node")):
        print("The scripts and styles were not checked: that needs Node 20 or later, with npm.")
        return False
    _install_from_npm(npm)
    checks = ["lint:style", "lint:types", "lint:browsers"]
    failed = [check for check in checks if not _succeeds(npm, "run", "--silent", check)]
    return not failed


def _wait_for(command: list[str]) -> int:
    """Run a command and ignore Ctrl-C, which it gets too, so that it can shut down cleanly."""
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


def _main(arguments: list[str]) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 (this script runs before pip can say so)
        sys.exit("Bunker Hill needs Python 3.11 or later.")
    if not arguments:
        sys.exit(__doc__)
    if arguments[0] == "test":
        sys.exit(not _test(arguments[1:]))
    if arguments[0] == "lint":
        sys.exit(not all([_lint_python(), _lint_static()]))
    _install("serve.txt")
    command = [str(_BIN / "bunker-hill"), *arguments]
    if os.name == "nt":
        sys.exit(_wait_for(command))
    os.execv(command[0], command)  # so that signals reach the server itself


if __name__ == "__main__":
    try:
        _main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
