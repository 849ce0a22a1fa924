"""The game, installed outside the checkout in each of the ways that people install it."""

import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from app.web.render.assets import HTMX
from tests.support.player import play_out, seated
from tests.support.server import ROOT, Server, environment

pytestmark = pytest.mark.slow
DOCKERFILE = (ROOT / "Dockerfile").read_text()


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def copy(names, folder):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        if (ROOT / name).is_dir():
            ignored = shutil.ignore_patterns("vendor", "__pycache__")
            shutil.copytree(ROOT / name, folder / name, ignore=ignored)
        else:
            shutil.copy(ROOT / name, folder / name)
    return folder


def docker_files(folder):
    lines = re.findall(r"^COPY (?!--from)(.+) \S+$", DOCKERFILE, re.MULTILINE)
    return copy(" ".join(lines).split(), folder)


def wheel(folder):
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "-w", folder, docker_files(folder))
    return next(folder.glob("*.whl"))


def git_url(folder):
    copy([".gitignore"], docker_files(folder))
    git = ["git", "-C", folder, "-c", "user.name=test", "-c", "user.email=test@example.com"]
    for command in (["init"], ["add", "."], ["commit", "-m", "All"]):
        run(*git, *command)
    return f"git+{folder.as_uri()}"


def install(what, venv):
    """A new environment with the game. It borrows the locked libraries, but not the checkout."""
    run(sys.executable, "-m", "venv", "--without-pip", venv)
    run(sys.executable, "-m", "pip", "--python", venv / "bin/python", "install", "--no-deps", what)
    packages = next(venv.glob("lib/*/site-packages"))
    (packages / "libraries.pth").write_text(sysconfig.get_path("purelib"))
    where = run(venv / "bin/python", "-c", "import app.paths as p; print(p.TEMPLATES)", cwd=venv)
    assert Path(where.strip()).is_relative_to(venv.resolve())
    return venv / "bin"


needs_git = pytest.mark.skipif(not shutil.which("git"), reason="git is not installed")


@pytest.mark.parametrize("source", [wheel, pytest.param(git_url, marks=needs_git)])
def test_an_installed_game_plays(tmp_path, source):
    programs = install(source(tmp_path / "source"), tmp_path / "venv")
    shutil.rmtree(tmp_path / "source")
    with Server(tmp_path, (programs / "bunker-hill", "serve")) as server:
        host, guest = seated(server.url)
        play_out(host, guest)
        assert host.record()["moves"]
        assert all(host.http.get(f"/static/{name}").is_success for name, *_ in HTMX)


def test_the_dockerfiles_files_command_and_health_check_work(tmp_path):
    programs = install(docker_files(tmp_path / "source"), tmp_path / "venv")
    health, command = map(json.loads, re.findall(r"CMD (\[.*\])", DOCKERFILE))

    def healthy():
        path = {"PATH": f"{programs}{os.pathsep}{os.defpath}"}
        settings = environment(**server.settings) | path
        return subprocess.run(health, env=settings, capture_output=True).returncode == 0

    with Server(tmp_path, (programs / command[0], *command[1:])) as server:
        assert healthy()
    assert not healthy()


@pytest.mark.parametrize("machine", ["aarch64", "armv7l"])
def test_every_locked_library_has_a_wheel_for_a_raspberry_pi(tmp_path, machine):
    python = re.search(r"FROM python:([\d.]+)", DOCKERFILE)[1]
    pi = {
        "platform_machine": machine,
        "sys_platform": "linux",
        "python_full_version": f"{python}.0",
    }
    lines = (ROOT / "requirements/serve.txt").read_text().splitlines()
    locked = [Requirement(line) for line in lines if not line.startswith("#")]
    wanted = [
        f"{one.name}{one.specifier}" for one in locked if not one.marker or one.marker.evaluate(pi)
    ]
    platforms = [
        f"--platform=manylinux{glibc}_{machine}" for glibc in ("2014", "_2_28", "_2_31", "_2_34")
    ]
    only_wheels = ["--no-deps", "--only-binary=:all:", f"--python-version={python}", *platforms]
    run(sys.executable, "-m", "pip", "download", "-d", tmp_path, *only_wheels, *wanted)
    assert len(list(tmp_path.glob("*.whl"))) == len(wanted) > 20
