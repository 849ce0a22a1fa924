"""The docs name what the code has."""

import re

import click
import pytest

from app.cli import main
from app.config import Settings
from app.decks.reader import read
from app.web.request.limits import Limits
from tests.support.server import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
REFERENCE = (ROOT / "docs/reference.md").read_text()


def test_the_reference_has_each_setting_and_no_other():
    documented = re.findall(r"^\| `BUNKER_HILL_(\w+)`", REFERENCE, re.MULTILINE)
    assert sorted(documented) == sorted(name.upper() for name in Settings.model_fields)


def commands(group, prefix=""):
    for name, command in group.commands.items():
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
    stated = re.findall(r"^\| (?:New|Deck|Chat lines,|Sockets)[^|]*\| (\d+)", table, re.MULTILINE)
    assert list(map(int, stated)) == [limit.most for limit in vars(Limits(True)).values()]


def test_the_example_deck_file_reads():
    example = re.search(r"```csv\n(.*?)```", (ROOT / "docs/decks.md").read_text(), re.DOTALL)[1]
    assert [len(deck) for deck in read(example.encode()).decks.values()] == [10, 10]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_between_pages_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.is_file()
        assert not anchor or f"# {anchor.replace('-', ' ')}\n" in target.read_text().lower()
