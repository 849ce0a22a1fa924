"""For scripts/image.py: a private Podman to run Compose on, and the images built in it."""

import os
import re
import shutil
import ssl
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from shlex import quote

from tests.support.edge import PROGRAM
from tests.support.server import ROOT, eventually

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
# The old release is installed over this one, since vfs makes each step of a whole build slow.
OLD_DOCKERFILE = """
FROM localhost/bunker-hill
USER root
COPY . /old
RUN pip install -r /old/requirements/serve.txt && pip install --no-deps --force-reinstall /old
USER 10001:10001
"""


def say(what):
    print(f"image, {time.monotonic() - STARTED:3.0f} s: {what}", flush=True)


def sh(commands, status=0, typed=""):
    done = subprocess.run(
        ["sh", "-ec", commands], input=typed, capture_output=True, text=True, timeout=600
    )
    assert done.returncode == status, f"{commands}: {done.returncode}\n{done.stdout}{done.stderr}"
    return done.stdout


def build(old_release):
    """Build both images of this checkout, and the plain one of the folder `old_release`."""
    name, python = re.search(
        r"FROM (python:([\d.]+)\S*)", (ROOT / "Dockerfile").read_text()
    ).groups()
    mirror = sh("apt-get indextargets --format '$(REPO_URI)' 'Label: Debian'").split()[0]
    packages = f"python{python},python3-venv,python-is-python3,ca-certificates"
    # In its own mount namespace, so that no mount is left behind if the script is interrupted.
    sh(f"unshare --mount debootstrap --variant=minbase --include={packages} {DEBIAN} base {mirror}")
    copy_pip_settings(Path("base"))
    base = sh("buildah from scratch").strip()
    sh(f"buildah add {base} base /")
    sh(f"buildah config --env PATH=/usr/local/bin:/usr/sbin:/usr/bin {base}")
    sh(f"buildah commit --rm {base} docker.io/library/{name}")
    say(f"made a stand-in for {name}")
    # Only Docker's format keeps a health check.
    bud = "buildah bud --pull-never --layers --isolation chroot --format docker"
    sh(f"{bud} -t bunker-hill {quote(str(ROOT))}")
    say("built the Dockerfile, with no image of cloudflared at hand")
    name = re.search(r"--from=(cloudflare/\S+)", (ROOT / "Dockerfile").read_text())[1]
    stand_in = sh("buildah from scratch").strip()
    sh(f"buildah add {stand_in} {PROGRAM} /usr/local/bin/cloudflared")
    sh(f"buildah commit --rm {stand_in} docker.io/{name}")
    sh(f"{bud} --target share -t bunker-hill-share {quote(str(ROOT))}")
    say("built the image for sharing")
    Path(old_release, "Dockerfile").write_text(OLD_DOCKERFILE)
    sh(f"{bud} --layers=false -t bunker-hill-old {old_release}")
    say("built the old release")


def copy_pip_settings(base):
    """Make the build use the same package index and certificates as this machine's pip."""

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
        if name.startswith(
            ("BUNKER_HILL_", "COMPOSE_", "DOCKER_", "CONTAINER_", "LISTEN", "GAMES_")
        ):
            del os.environ[name]
    (scratch / "config.json").write_text("{}")  # Docker's, with nobody logged in
    socket = scratch / "socket"
    os.environ.update(
        CONTAINERS_STORAGE_CONF=f"{scratch}/storage.conf",
        CONTAINERS_CONF=f"{scratch}/containers.conf",
        DOCKER_HOST=f"unix://{socket}",
        DOCKER_CONFIG=str(scratch),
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
