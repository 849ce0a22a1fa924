"""The game, installed outside the checkout in each of the ways that people install it."""

import json
import os
import re
import runpy
import shutil
import socket
import subprocess
import sys
import sysconfig
import tomllib
from pathlib import Path

import httpx
import pytest
from packaging.requirements import Requirement

from app.config import Settings
from app.db.connection import FILE_NAME
from app.web.render.assets import HTMX_LOCAL, script_folder
from tests.support.games import DECKS
from tests.support.player import Player, play_out, seated
from tests.support.server import ROOT, Server, environment, eventually

pytestmark = pytest.mark.slow
DOCKERFILE = (ROOT / "Dockerfile").read_text()
LOCK = (ROOT / "requirements/serve.txt").read_text()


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
        assert host.http.get(f"/static/{HTMX_LOCAL}").is_success
        assert host.http.get(f"/static/{script_folder()}/main.js").is_success


def test_the_dockerfiles_files_command_and_health_check_work(tmp_path):
    programs = install(docker_files(tmp_path / "source"), tmp_path / "venv")
    health, command = map(json.loads, re.findall(r"CMD (\[.*\])", DOCKERFILE))

    def healthy(**more):
        path = {"PATH": f"{programs}{os.pathsep}{os.defpath}"}
        settings = environment(**server.settings) | path | more
        return subprocess.run(health, env=settings, capture_output=True).returncode == 0

    with Server(tmp_path, (programs / command[0], *command[1:])) as server:
        assert healthy()
        with socket.socket() as refusing:
            refusing.bind(("127.0.0.1", 0))
            proxy = f"127.0.0.1:{refusing.getsockname()[1]}"
            proxies = {"http_proxy": f"http://{proxy}", "ALL_PROXY": f"socks5://{proxy}"}
            assert healthy(no_proxy="", NO_PROXY="", **proxies)
        with (server.data / FILE_NAME).open("ab") as database:
            database.write(b"part of a page")
        eventually(lambda: httpx.get(f"{server.url}/healthz").status_code == 503)
        assert not healthy()
    assert not healthy()


@pytest.mark.parametrize(
    ("file", "left_out"), [("docker-compose.yml", ["SHARE"]), ("docker-compose.share.yml", [])]
)
def test_compose_passes_on_every_setting_that_the_image_leaves_open(file, left_out):
    passed = re.findall(r"^ +BUNKER_HILL_(\w+):", (ROOT / file).read_text(), re.M)
    fixed = re.findall(r"BUNKER_HILL_(\w+)=", DOCKERFILE)
    assert sorted(passed + fixed + left_out) == sorted(map(str.upper, Settings.model_fields))


def locked(system, machine, python="3.11", lock=LOCK):
    """What pip would take from the lock on such a machine."""
    there = {
        "sys_platform": system,
        "platform_machine": machine,
        "python_full_version": f"{python}.0",
    }
    listed = [Requirement(line) for line in lock.splitlines() if not line.startswith("#")]
    return {
        one.name: f"{one.name}{one.specifier}"
        for one in listed
        if not one.marker or one.marker.evaluate(there)
    }


def manylinux(machine):
    return [f"manylinux{glibc}_{machine}" for glibc in ("2014", "_2_28", "_2_31", "_2_34")]


@pytest.mark.parametrize("python", ["3.11", re.search(r"FROM python:([\d.]+)", DOCKERFILE)[1]])
@pytest.mark.parametrize(
    ("system", "machine", "platforms", "left_out"),
    [
        ("linux", "aarch64", manylinux("aarch64"), set()),
        ("linux", "armv7l", manylinux("armv7l"), {"uvloop", "webpush"}),
        ("darwin", "x86_64", ["macosx_12_0_x86_64"], {"webpush"}),
        ("darwin", "arm64", ["macosx_12_0_arm64"], set()),
        ("win32", "AMD64", ["win_amd64"], {"uvloop"}),
    ],
    ids=["pi", "32-bit-pi", "intel-mac", "apple-silicon", "windows"],
)
def test_every_locked_library_has_a_wheel(tmp_path, python, system, machine, platforms, left_out):
    wanted = locked(system, machine, python)
    assert {"uvloop", "webpush"} - wanted.keys() == left_out
    only_wheels = ["--no-deps", "--only-binary=:all:", f"--python-version={python}"]
    only_wheels += [f"--platform={platform}" for platform in platforms]
    run(sys.executable, "-m", "pip", "download", "-d", tmp_path, *only_wheels, *wanted.values())
    assert len(list(tmp_path.glob("*.whl"))) == len(wanted) > 20


def test_a_32_bit_pi_gets_the_same_libraries_whatever_it_reports(monkeypatch):
    wanted = locked("linux", "armv7l")
    assert locked("linux", "armv8l") == wanted

    fit = runpy.run_path(str(ROOT / "run.py"))["_for_this_python"]
    assert fit(LOCK) == LOCK
    with monkeypatch.context() as patch:
        patch.setattr(sys, "maxsize", 2**31 - 1)
        by_run_py = fit(LOCK)
    by_docker = run("sed", re.search(r'sed -i "(.*?)"', DOCKERFILE)[1], input=LOCK)
    assert by_docker == by_run_py
    assert locked("linux", "aarch64", lock=by_run_py) == wanted


def test_the_game_plays_with_a_32_bit_pis_libraries_each_at_its_lowest_bound(tmp_path):
    programs = install(docker_files(tmp_path / "source"), tmp_path / "venv")
    next(tmp_path.glob("venv/lib/*/site-packages/libraries.pth")).unlink()
    needed = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    lowest = [one.replace(">=", "==") for one in needed if "armv7l" not in one]
    pip = (sys.executable, "-m", "pip", "--python", programs / "python")
    run(*pip, "install", "--no-compile", *lowest)
    mac_roman = (DECKS / "spanish.csv").read_text().encode("mac-roman")
    with Server(tmp_path, (programs / "bunker-hill", "serve")) as server:
        host, guest = seated(server.url)
        uploader = Player(server.url).make_room({"decks": ("d.csv", mac_roman)}, opponent="easy")
        server.stop()
        server.start()
        play_out(host, guest)
        assert host.record()["moves"] and uploader.form()
        assert "Web Push is not installed" in server.log
