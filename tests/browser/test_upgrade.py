"""Pages of an earlier release that are still open when the server is upgraded beneath them."""

import os
import subprocess
import sys
from itertools import count

import pytest
from playwright.sync_api import expect

from tests.support.player import seated
from tests.support.server import COMMAND, ROOT, Server
from tests.support.tabs import form, live, play_phase, put_away, sit

pytestmark = pytest.mark.slow
RELEASE = "225555c7eee5819ba9c3b29c166e336f97c7e71a"


@pytest.fixture
def earlier_command(tmp_path):
    """Serves the release with this environment's libraries. Its own build gets its own htmx."""
    archive, target = tmp_path / "release.tar", tmp_path / "release"
    if subprocess.run(["git", "archive", "-o", archive, RELEASE], cwd=ROOT).returncode:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("git's history lacks the release")
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps"]
    subprocess.run([*pip, "--target", target, archive], check=True)
    return ("env", f"PYTHONPATH={target}", target / "bin/bunker-hill", "serve")


def ticks(page):
    return page.locator("[name=card]:checked").evaluate_all("all => all.map(one => one.value)")


def tick_other_cards(page):
    """One card alone, since that is a line-up which any stock of powder can pay for."""
    suggested = ticks(page)
    boxes = page.locator("[name=card]:enabled").all()
    for box in boxes:
        box.uncheck()
    next(box for box in boxes if [box.get_attribute("value")] != suggested).check()
    return ticks(page)


def play_to_the_end(page, friend):
    """From the first deployment."""
    form(page, "deploy").locator(".go").click()
    for turn in count(2):
        friend.play_phase()
        expect(page.locator(f"#play [name=turn][value='{turn}'], .ending")).to_be_attached()
        if page.locator(".ending").count():
            break
        play_phase(page)
    put_away(page)


def test_open_pages_outlive_an_upgrade(tmp_path, earlier_command, tab):
    table = tab()
    line = table.get_by_label("Write to your friend")
    start = tab()
    with Server(tmp_path, earlier_command) as server:
        host, guest = seated(server.url, rules="powder")
        # Only the earlier release has this file, so it shows that the checkout is not serving.
        assert host.http.get("/static/vendor/ws.min.js").is_success
        form(live(sit(table, host)), "exchange").locator(".go").click()
        expect(form(table, "deploy")).to_be_visible()
        chosen = tick_other_cards(table)
        line.fill("half-ty")
        start.goto(server.url)

        server.stop()
        server.command = (COMMAND, "serve")
        with table.expect_event("load"):
            server.start()

        live(table)
        expect(line).to_have_value("half-ty")
        assert ticks(table) == chosen
        play_to_the_end(table, guest)
        expect(table.locator(".ending h1")).to_be_visible()

        start.get_by_role("button", name="Invite a friend").click()
        link = live(start).get_by_label("Invitation link").input_value()
        assert link.startswith(f"{server.url}/r/")
        assert link != host.room
