"""Making deck files, and reading them."""

import csv
import io

import pytest
from click.testing import CliRunner

from app.cli import main
from app.decks.errors import BadDecks
from app.decks.reader import read


def command(*arguments, charset="utf-8"):
    """Run a command in this process, which is much quicker than starting one."""
    return CliRunner(charset).invoke(main, list(map(str, arguments)), catch_exceptions=False)


def saved(rows, delimiter=",", **options):
    file = io.StringIO()
    csv.writer(file, delimiter=delimiter, **options).writerows(rows)
    return file.getvalue()


def reading(data):
    return read(data if isinstance(data, bytes) else data.encode())


def cards(data):
    return reading(data).deck_set.to_json()


def sizes(data):
    return [len(deck) for deck in cards(data).values()]


def told(found, language):
    assert all(fault.tell("en") != fault.tell("es") for fault in found)
    return [fault.tell(language) for fault in found]


def remarks(data, language="en"):
    return told(reading(data).remarks, language)


def faults(data, language="en"):
    with pytest.raises(BadDecks) as caught:
        reading(data)
    return told(caught.value.faults, language)
