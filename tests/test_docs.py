"""The docs name what the code has."""

import re

import click
import pytest

from app.cli import main
from app.config import Settings
from app.decks.reader import read
from app.engine.rules import CLASSIC
from app.rooms.actions.seating import MAX_BROWSERS
from app.rooms.actions.text import MAX_MESSAGES, MAX_NAME
from app.strategy.simulation import balance
from app.web import connections
from app.web.request.limits import MAX_BODY, MAX_FRAME, Limits
from tests.support.server import ROOT

PAGES = sorted([*ROOT.glob("*.md"), *(ROOT / "docs").glob("*.md")])
REFERENCE = (ROOT / "docs/reference.md").read_text()


def test_the_reference_has_each_setting_and_no_other():
    documented = re.findall(r"^\| `BUNKER_HILL_(\w+)`", REFERENCE, re.MULTILINE)
    assert sorted(documented) == sorted(name.upper() for name in Settings.model_fields)


def test_the_example_settings_are_all_commented_out_and_reach_the_container():
    lines = (ROOT / ".env.example").read_text().splitlines()
    assert all(line.startswith("#") for line in lines if line)
    passed = re.findall(r"(?m)^ +(BUNKER_HILL_\w+):$", (ROOT / "docker-compose.yml").read_text())
    assert set(re.findall(r"BUNKER_HILL_\w+", " ".join(lines))) == set(passed)


def commands(group, prefix=""):
    for name in group.list_commands(None):
        command = group.get_command(None, name)
        if isinstance(command, click.Group):
            yield from commands(command, f"{name} ")
        else:
            yield prefix + name, command


def test_the_reference_has_each_command_with_its_options():
    for name, command in commands(main):
        usage = re.search(rf"`{name} ([A-Z\[][^`]*)`", REFERENCE)[1]
        options = {part.opts[0] for part in command.params if isinstance(part, click.Option)}
        assert set(re.findall(r"--\w+", usage)) == options


def test_the_stated_limits_are_the_codes():
    table = (ROOT / "docs/safety.md").read_text().split("## Limits")[1]
    stated = re.findall(r"^\| [^|]*\| ([\d,]+)", table, re.MULTILINE)
    assert [int(figure.replace(",", "")) for figure in stated] == [
        *(limit.most for limit in vars(Limits(True)).values()),
        connections.MAX_FROM_ADDRESS,
        connections.MAX_CONNECTIONS,
        connections.MAX_HEAD // 1024,
        MAX_BODY // 1024,
        connections.IDLE_SECONDS,
        MAX_FRAME // 1024,
        MAX_NAME,
        MAX_MESSAGES,
        MAX_BROWSERS,
    ]


def test_the_page_on_the_code_names_only_files_that_exist():
    named = re.findall(
        r"`([\w./]+(?:/|\.py|\.html|\.js|\.css))`", (ROOT / "docs/code.md").read_text()
    )
    assert len(named) > 20
    assert [
        name for name in named if not list(ROOT.glob(f"[atsmr]*/**/{name}")) + list(ROOT.glob(name))
    ] == []


def test_the_example_deck_file_is_fair():
    example = re.search(r"```csv\n(.*?)```", (ROOT / "docs/decks.md").read_text(), re.DOTALL)[1]
    assert balance(read(example.encode()).deck_set.decks, CLASSIC).fairness == "fair"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_between_pages_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.is_file()
        assert not anchor or f"# {anchor.replace('-', ' ')}\n" in target.read_text().lower()
