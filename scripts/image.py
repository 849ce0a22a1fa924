"""Build the image, play in it, damage its data, and recover with the commands in docs/hosting.md.
Then share it by the README's command.

    .venv/bin/python -m scripts.image

Needs root on Debian, with buildah, debootstrap, podman, runc and docker-compose: see .ci/run.
No image is pulled, so the base and cloudflared are stand-ins. All is kept in one temporary folder.
"""

import json
import os
import re
import shutil
import signal
import ssl
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
from playwright.sync_api import sync_playwright

from tests.support import chromium
from tests.support.edge import PROGRAM, RESOLVER_RULE, Edge
from tests.support.evening import play_an_evening
from tests.support.player import Player, play_out, seated
from tests.support.server import ROOT, eventually, free_port
from tests.support.tabs import PHONE, open_tab

PAGE = (ROOT / "docs/hosting.md").read_text()
PASSWORD_LINE, PASSWORD = re.search(r"(BUNKER_HILL_PASSWORD='(.*)')", PAGE).groups()
EXEC = "docker-compose exec bunker-hill"
DEBIAN = "trixie"  # its Python is the Dockerfile's
STARTED = time.monotonic()

# vfs, runc and cgroupfs ask the least of the machine: no overlays, cgroups v2 or systemd.
STORAGE_CONF = """
[storage]
driver = "vfs"
graphroot = "{scratch}/storage"
runroot = "{scratch}/run"
"""
CONTAINERS_CONF = """
[containers]
default_ulimits = []
[engine]
runtime = "runc"
cgroup_manager = "cgroupfs"
events_logger = "file"
exit_command_delay = 5
tmp_dir = "{scratch}/podman"
[network]
network_config_dir = "{scratch}/networks"
"""
# All that differs from the Compose files.
OVERRIDE = """
services:
  bunker-hill:
    build: !reset null
    image: localhost/{image}
    pull_policy: never
    # A published port would change this machine's firewall.
    ports: !reset []
    network_mode: host
    environment:
      BUNKER_HILL_HOST: 127.0.0.1
      BUNKER_HILL_PORT: {port}
      STAND_IN: /edge
    volumes: {mounts}
    # Podman makes these writable under a read-only root, and Docker doesn't.
    tmpfs: ["/tmp:ro", "/var/tmp:ro", "/run:ro"]
"""
DAMAGE = """
import sqlite3
database = sqlite3.connect("/data/bunker-hill.db")
database.execute("PRAGMA wal_checkpoint(TRUNCATE)")  # or the log's copy of the page would hide it
[(size,)] = database.execute("PRAGMA page_size")
[(page,)] = database.execute("SELECT rootpage FROM sqlite_master WHERE name = 'moves'")
with open("/data/bunker-hill.db", "r+b") as file:
    file.seek((page - 1) * size)
    file.write(b"x" * size)
"""


def say(what):
    print(f"image, {time.monotonic() - STARTED:3.0f} s: {what}", flush=True)


def sh(commands, status=0, typed=""):
    done = subprocess.run(
        ["sh", "-ec", commands], input=typed, capture_output=True, text=True, timeout=600
    )
    assert done.returncode == status, f"{commands}: {done.returncode}\n{done.stdout}{done.stderr}"
    return done.stdout


def on_the_page(heading):
    """The blocks of commands under a heading of the hosting page."""
    section = PAGE.split(f"# {heading}\n")[1].split("\n#")[0]
    return re.findall(r"(?s)```sh\n(.*?)```", section.replace("docker compose", "docker-compose"))


def build():
    name, python = re.search(
        r"FROM (python:([\d.]+)\S*)", (ROOT / "Dockerfile").read_text()
    ).groups()
    mirror = sh("apt-get indextargets --format '$(REPO_URI)' 'Label: Debian'").split()[0]
    packages = f"python{python},python3-venv,python-is-python3,ca-certificates"
    # With mounts of its own, so that none outlives an interruption.
    sh(f"unshare --mount debootstrap --variant=minbase --include={packages} {DEBIAN} base {mirror}")
    lend_pip_settings(Path("base"))
    base = sh("buildah from scratch").strip()
    sh(f"buildah add {base} base /")
    sh(f"buildah config --env PATH=/usr/local/bin:/usr/sbin:/usr/bin {base}")
    sh(f"buildah commit --rm {base} docker.io/library/{name}")
    say(f"made a stand-in for {name}")
    # Only Docker's format keeps a health check.
    bud = "buildah bud --pull-never --layers --isolation chroot --format docker"
    sh(f"{bud} -t bunker-hill checkout")
    say("built the Dockerfile, with no image of cloudflared at hand")
    name = re.search(r"--from=(cloudflare/\S+)", (ROOT / "Dockerfile").read_text())[1]
    stand_in = sh("buildah from scratch").strip()
    sh(f"buildah add {stand_in} {PROGRAM} /usr/local/bin/cloudflared")
    sh(f"buildah commit --rm {stand_in} docker.io/{name}")
    sh(f"{bud} --target share -t bunker-hill-share checkout")
    say("built the image for sharing")


def lend_pip_settings(base):
    """The build reaches the same index as this machine, and trusts the same certificates."""

    def setting(name):
        listed = subprocess.check_output([sys.executable, "-m", "pip", "config", "list"], text=True)
        found = re.search(rf"\.{name}='(.*)'", listed)  # the environment's comes first
        return found and found[1]

    shutil.copy(setting("cert") or ssl.get_default_verify_paths().cafile, base / "etc/pip.pem")
    index = f"index-url = {url}\n" if (url := setting("index-url")) else ""
    (base / "etc/pip.conf").write_text(f"[global]\ncert = /etc/pip.pem\n{index}")


@contextmanager
def engine(scratch):
    """A Podman that answers as Docker does, and sees no container but ours."""
    for name, text in (("storage.conf", STORAGE_CONF), ("containers.conf", CONTAINERS_CONF)):
        (scratch / name).write_text(text.format(scratch=scratch))
    for name in list(os.environ):
        if name.startswith(("BUNKER_HILL_", "COMPOSE_", "DOCKER_", "CONTAINER_", "LISTEN")):
            del os.environ[name]
    (scratch / "config.json").write_text("{}")  # Docker's, with nobody logged in
    socket = scratch / "socket"
    os.environ.update(
        CONTAINERS_STORAGE_CONF=f"{scratch}/storage.conf",
        CONTAINERS_CONF=f"{scratch}/containers.conf",
        DOCKER_HOST=f"unix://{socket}",
        DOCKER_CONFIG=str(scratch),
        COMPOSE_PROJECT_NAME="drill",
        TMPDIR=str(scratch),
    )
    # It would complain at each start that no systemd is there to time the health checks.
    quiet = "--log-level=fatal"
    service = subprocess.Popen(["podman", quiet, "system", "service", "-t0", f"unix://{socket}"])
    try:
        eventually(socket.exists)
        yield
    except Exception:
        subprocess.run(["docker-compose", "logs", "--tail=20"], check=False)
        raise
    finally:
        subprocess.run(["podman", "rm", "--all", "--force"], capture_output=True, check=False)
        service.terminate()
        service.wait()
        # Each `exec` leaves a monitor for exit_command_delay, which would make the folder again.
        monitors = ["pgrep", "--full", f"{scratch}/storage"]
        eventually(lambda: subprocess.run(monitors, capture_output=True).returncode)


def configure(port):
    shutil.copy(ROOT / "docker-compose.yml", ".")
    settings = [PASSWORD_LINE, f"LISTEN=127.0.0.1:{port}", "BUNKER_HILL_ADDRESS_LIMITS=off"]
    Path(".env").write_text("\n".join(settings))
    services = json.loads(sh("docker-compose --profile https config --format json"))["services"]
    assert all(one["logging"]["options"]["max-size"] for one in services.values())
    assert services["bunker-hill"]["ports"][0]["host_ip"] == "127.0.0.1"
    assert services["bunker-hill"]["environment"]["BUNKER_HILL_LISTEN"] == f"127.0.0.1:{port}"
    Path("docker-compose.override.yml").write_text(
        OVERRIDE.format(image="bunker-hill", port=port, mounts=[])
    )


def await_health(url, code=200):
    """/healthz comes to give this answer, and the image's health check agrees."""

    def answer():
        try:
            return httpx.get(f"{url}/healthz").status_code
        except httpx.TransportError:
            return None

    eventually(lambda: answer() == code, 60)
    sh("podman healthcheck run $(docker-compose ps -q bunker-hill)", status=int(code != 200))


def log():
    return sh("docker-compose logs bunker-hill")


def check_confinement():
    facts = dict(re.findall(r"(\w+):\t(\w+)", sh(f"{EXEC} cat /proc/1/status")))
    assert (facts["Uid"], int(facts["CapBnd"], 16), facts["NoNewPrivs"]) == ("10001", 0, "1"), facts
    mounts = dict(re.findall(r"(?m)^\S+ (\S+) \S+ (r[ow])", sh(f"{EXEC} cat /proc/mounts")))
    assert [mounts[one] for one in ("/", "/tmp", "/var/tmp")] == ["ro"] * 3, mounts
    say("serves as user 10001, with a read-only root, no capabilities and no new privileges")


def drill(url):
    sh("docker-compose up -d")
    await_health(url)
    check_confinement()
    assert "A password is set" in log()

    first, second = seated(url, password=PASSWORD)
    play_out(first, second)
    record = first.record()
    first.http.get(f"{first.room}/games/1").raise_for_status()
    # An upload and the computer are the likeliest to want a temporary file.
    decks = {"decks": ("decks.csv", sh(f"{EXEC} bunker-hill decks export"))}
    alone = Player(url).make_room(decks, opponent="hard", password=PASSWORD)
    alone.press("exchange")
    eventually(alone.form)
    host, guest = seated(url, password=PASSWORD)
    host.play_phase()
    guest.play_phase()
    say("played a whole game, and began two more")

    sh("docker-compose down && docker-compose up -d")
    await_health(url)
    assert first.record() == record
    eventually(lambda: "Backed up to /data/backups/" in log())
    sh(*on_the_page("Backups"))
    say("a new container kept the games and made the daily backup; copied another off")

    at_the_backup = host.form()
    host.play_phase()
    sh(f"{EXEC} python -", typed=DAMAGE)
    await_health(url, 503)
    assert "The database is damaged" in log()
    sh(f"{EXEC} bunker-hill status", status=1)
    ask, restore = on_the_page("The data is damaged")
    status = sh(f"{ask.strip()} || true")  # Podman loses the exit status of `run --rm`
    assert "DAMAGED" in status, status
    daily = re.compile(r"/data/backups/\S+\.db")
    sh(daily.sub(daily.search(status)[0], restore))
    await_health(url)
    assert host.form() == at_the_backup
    play_out(host, guest)
    assert host.record()["moves"]
    say("was told of a damaged page, restored the daily backup, and played on to the end")

    sh("docker-compose down -v && docker-compose up -d")
    await_health(url)
    assert first.http.get(first.room).status_code == 404
    sh(*on_the_page("Bringing a copy back"))
    await_health(url)
    assert first.record() == record
    say("brought the copy back to an empty volume")

    [looking] = on_the_page("Looking at the server")
    seen = "".join(sh(one.replace("ROOM", alone.room), typed="y\n") for one in looking.splitlines())
    assert all(one in seen for one in ("All is well", host.room_id, "Deleted")), seen
    eventually(lambda: alone.http.get(alone.room).status_code == 404)
    assert "Traceback" not in log()
    say("looked at the server, and deleted a room")
    return host.room


def share(port, earlier):
    """The README's command, in place of the running container. `earlier` is a room of that one."""
    command = re.search(r"1\. Run `(.*?)`", (ROOT / "README.md").read_text())[1]
    command = command.replace("docker compose", "docker-compose").removesuffix(" up")
    shutil.copy(ROOT / "docker-compose.share.yml", ".")
    Path(".env").write_text("")
    service = json.loads(sh(f"{command} config --format json"))["services"]["bunker-hill"]
    assert [one["host_ip"] for one in service["ports"]] == ["127.0.0.1"]
    assert (service["restart"], service["build"]["target"]) == ("no", "share")

    edge = Edge(Path.cwd())
    (edge.folder / "runs").chmod(0o666)
    mounts = [f"{edge.folder}:/edge"]
    override = OVERRIDE.format(image="bunker-hill-share", port=port, mounts=mounts)
    Path("share.override.yml").write_text(override)

    def kill_tunnel():
        sh(f"{EXEC} sh -c 'kill -9 {edge.runs[-1]['pid']}'")

    options = (f"--host-resolver-rules={RESOLVER_RULE}", "--no-proxy-server")
    with edge.with_tls(), sync_playwright() as playwright:
        sh(f"{command} -f share.override.yml up -d")
        await_health(f"http://127.0.0.1:{port}")
        check_confinement()
        assert httpx.get(earlier).is_success
        browser = chromium.launch(playwright, *options)
        friend = open_tab(browser, "es", viewport=PHONE, ignore_https_errors=True)
        play_an_evening(open_tab(browser), friend, f"http://localhost:{port}", kill_tunnel)
    assert edge.runs[-1]["name"] in sh(f"{EXEC} bunker-hill seats {earlier}")
    assert "Traceback" not in log()
    sh("docker-compose down")
    assert not sh("podman ps --quiet")
    say("shared the same games; a friend played on when the tunnel came back under another name")


def main():
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))  # so that the clean-up runs
    with TemporaryDirectory(prefix="image-") as scratch:
        os.chdir(scratch)
        Path("checkout").symlink_to(ROOT)
        with engine(Path(scratch)):
            port = free_port()
            configure(port)
            build()
            share(port, earlier=drill(f"http://127.0.0.1:{port}"))
    say("passed")


if __name__ == "__main__":
    main()
