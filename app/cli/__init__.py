"""The `bunker-hill` command. Each command imports what it needs, so that all start quickly."""

import sys

import click

from . import decks, games, hosting, rooms

_HOSTING = (hosting.serve, hosting.backup, hosting.restore, hosting.status)
_ROOMS = (rooms.rooms, rooms.delete, rooms.seats)


@click.group(commands=[*_HOSTING, *_ROOMS, games.replay, games.simulate, decks.decks])
@click.version_option(package_name="bunker-hill")
def main() -> None:
    """Bunker Hill: a two-player card game of the battle of 17 June 1775."""
    # On Windows a pipe is not UTF-8, so print any letter it lacks as an escape, like \u0141.
    sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
