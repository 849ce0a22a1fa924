"""Build the image, upgrade to it, play in it, damage its data, and recover with the commands in
docs/hosting.md. Then share it by the README's command.

    .venv/bin/python -m scripts.image

Needs root on Debian, with buildah, debootstrap, podman, runc and docker-compose: see .ci/run.
No image is pulled, so the base and cloudflared are stand-ins. All is kept in one temporary folder.
"""

import json
import os
import re
import shutil
import signal
import sys
from pathlib import Path
from shlex import quote
from tempfile import TemporaryDirectory

import httpx
from playwright.sync_api import sync_playwright

from scripts.containers import build, engine, say, sh
from tests.support import chromium
from tests.support.edge import RESOLVER_RULE, Edge
from tests.support.evening import play_an_evening
from tests.support.player import Player, play_out, seated
from tests.support.server import ROOT, eventually, free_port
from tests.support.tabs import PHONE, open_tab

PAGE = (ROOT / "docs/hosting.md").read_text()
PASSWORD_LINE, PASSWORD = re.search(r"(BUNKER_HILL_PASSWORD='(.*)')", PAGE).groups()
EXEC = "docker-compose exec bunker-hill"
OLD_RELEASE = "030c173"  # the last whose volume was named after the folder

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


def documented_commands(heading):
    """The blocks of commands under a heading of the hosting page."""
    section = PAGE.split(f"# {heading}\n")[1].split("\n#")[0]
    return re.findall(r"(?s)```sh\n(.*?)```", section.replace("docker compose", "docker-compose"))


def install(folder, port, source=ROOT, image="bunker-hill", mounts=()):
    """Put a release's Compose file in a folder, and go there. Compose takes the folder's name."""
    folder.mkdir(exist_ok=True)
    os.chdir(folder)
    shutil.copy(source / "docker-compose.yml", ".")
    settings = [PASSWORD_LINE, f"LISTEN=127.0.0.1:{port}", "BUNKER_HILL_ADDRESS_LIMITS=off"]
    Path(".env").write_text("\n".join(settings))
    Path("docker-compose.override.yml").write_text(
        OVERRIDE.format(image=image, port=port, mounts=list(mounts))
    )


def check_compose_file(port):
    command = "GAMES_VOLUME=second docker-compose -f docker-compose.yml --profile https config"
    config = json.loads(sh(f"{command} --format json"))
    services = config["services"]
    assert all(service["logging"]["options"]["max-size"] for service in services.values())
    assert services["bunker-hill"]["ports"][0]["host_ip"] == "127.0.0.1"
    assert services["bunker-hill"]["environment"]["BUNKER_HILL_LISTEN"] == f"127.0.0.1:{port}"
    assert config["volumes"]["games"]["name"] == "second"


def await_health(url, code=200):
    """Wait until /healthz answers with `code`, and check that the image's health check agrees."""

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
    status = dict(re.findall(r"(\w+):\t(\w+)", sh(f"{EXEC} cat /proc/1/status")))
    privileges = status["Uid"], int(status["CapBnd"], 16), status["NoNewPrivs"]
    assert privileges == ("10001", 0, "1"), status
    mounts = dict(re.findall(r"(?m)^\S+ (\S+) \S+ (r[ow])", sh(f"{EXEC} cat /proc/mounts")))
    assert [mounts[path] for path in ("/", "/tmp", "/var/tmp")] == ["ro"] * 3, mounts
    say("serves as user 10001, with a read-only root, no capabilities and no new privileges")


def start(url):
    sh("docker-compose up -d")
    await_health(url)


def upgrade(scratch, port):
    """Start from the old release's volume, upgrade, go back, play, and upgrade again."""
    url, folder = f"http://127.0.0.1:{port}", scratch / "bunker-hill-main"
    install(folder, port, scratch / OLD_RELEASE, "bunker-hill-old")
    start(url)
    host, guest = seated(url, password=PASSWORD)
    host.play_phase()
    # Sorted, since the old release lays a hand out in another order.
    before_the_upgrade = sorted(guest.form().cards)
    # Killed, so that the moves are still in the write-ahead log.
    sh(f"{EXEC} test -s /data/bunker-hill.db-wal && docker-compose kill")

    (own := scratch / "own-folder").mkdir()
    os.chown(own, 10001, 10001)
    install(folder, port, mounts=[f"{own}:/data"])
    status = sh("docker-compose run --rm bunker-hill bunker-hill status 2>&1 || true")
    assert "There is no database" in status, status
    assert not any(own.iterdir())

    install(folder, port)
    start(url)
    assert sorted(guest.form().cards) == before_the_upgrade
    removal = re.search(r"`docker (volume rm \S+)`", log())[1]
    only_in_the_new = Player(url).make_room(password=PASSWORD)
    say("upgraded in place, and found the old volume's game")

    install(folder, port, scratch / OLD_RELEASE, "bunker-hill-old")
    start(url)
    guest.play_phase()
    after_going_back = sorted(host.form().cards)
    assert only_in_the_new.http.get(only_in_the_new.room).status_code == 404

    install(folder, port)
    sh("docker-compose up -d")
    eventually(lambda: "hold different games" in log())
    assert "Bunker Hill is at" not in log()
    look, choose = documented_commands("Two volumes with different games")
    assert sh(look).count(host.room_id) == 2
    sh(choose)
    say("went back, played, was refused at the next upgrade, and chose the old volume's games")

    sh(f"docker-compose down && podman {removal}")
    install(scratch / "bunker-hill-main (1)", port)
    start(url)
    assert sorted(host.form().cards) == after_going_back
    assert only_in_the_new.room_id in sh(
        f"{EXEC} sh -c 'bunker-hill rooms --data /data/replaced-*'"
    )
    sh("docker-compose down -v")
    say("removed the old volume, and found the games from a folder with another name")


def drill(url):
    """Play, damage the database, and recover with the documented commands. Return a room's URL."""
    start(url)
    check_confinement()
    assert "A password is set" in log()

    first, second = seated(url, password=PASSWORD)
    play_out(first, second)
    record = first.record()
    first.http.get(f"{first.room}/games/1").raise_for_status()
    # An upload and the computer are the likeliest to want a temporary file.
    decks = {"decks": ("decks.csv", sh(f"{EXEC} bunker-hill decks export"))}
    alone = Player(url).make_room(decks, opponent="hard", password=PASSWORD)
    alone.submit("exchange")
    eventually(alone.form)
    host, guest = seated(url, password=PASSWORD)
    host.play_phase()
    guest.play_phase()
    say("played a whole game, and began two more")

    sh("docker-compose down && docker-compose up -d")
    await_health(url)
    assert first.record() == record
    assert "Last backup: /data/backups/" in sh(f"{EXEC} bunker-hill status")
    sh(*documented_commands("Backups"))
    say("a new container kept the games and made the daily backup; copied another off")

    at_the_backup = host.form()
    host.play_phase()
    sh(f"{EXEC} python -", typed=DAMAGE)
    await_health(url, 503)
    assert "The database is damaged" in log()
    sh(f"{EXEC} bunker-hill status", status=1)
    ask, restore = documented_commands("The data is damaged")
    status = sh(f"{ask.strip()} || true")  # Podman loses the exit status of `run --rm`
    assert "DAMAGED" in status, status
    daily = re.compile(r"/data/backups/\S+\.db")
    sh(daily.sub(daily.search(status)[0], restore))
    start(url)
    assert host.form() == at_the_backup
    play_out(host, guest)
    assert host.record()["moves"]
    say("was told of a damaged page, restored the daily backup, and played on to the end")

    sh("docker-compose down -v && docker-compose up -d")
    await_health(url)
    assert first.http.get(first.room).status_code == 404
    sh(*documented_commands("Bringing a copy back"))
    assert not sh("podman ps --quiet")  # or the recipe could have opened a closed server
    start(url)
    assert first.record() == record
    say("brought the copy back to an empty volume")

    [looking] = documented_commands("Looking at the server")
    commands = looking.replace("ROOM", alone.room).splitlines()
    output = "".join(sh(command, typed="y\n") for command in commands)
    assert all(text in output for text in ("All is well", host.room_id, "Deleted")), output
    eventually(lambda: alone.http.get(alone.room).status_code == 404)
    assert "Traceback" not in log()
    say("looked at the server, and deleted a room")
    return host.room


def share(port, earlier):
    """Replace the running container by the README's command. `earlier` is an existing room."""
    command = re.search(r"1\. Run `(.*?)`", (ROOT / "README.md").read_text())[1]
    command = command.replace("docker compose", "docker-compose").removesuffix(" up")
    shutil.copy(ROOT / "docker-compose.share.yml", ".")
    Path(".env").write_text("")
    service = json.loads(sh(f"{command} config --format json"))["services"]["bunker-hill"]
    assert [mapping["host_ip"] for mapping in service["ports"]] == ["127.0.0.1"]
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
        Path(OLD_RELEASE).mkdir()
        sh(f"git -C {quote(str(ROOT))} archive {OLD_RELEASE} | tar -x -C {OLD_RELEASE}")
        with engine(Path(scratch)):
            port = free_port()
            build(OLD_RELEASE)
            upgrade(Path(scratch), port)
            check_compose_file(port)
            share(port, earlier=drill(f"http://127.0.0.1:{port}"))
    say("passed")


if __name__ == "__main__":
    main()
