"""The commands that work on a data folder."""

import re
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

import click

from .shared import PATH, Failure, decks_option, read_pack

if TYPE_CHECKING:
    from app.config import Settings

_data = click.option("--data", type=PATH, help="The folder of the database.  [default: data]")


@contextmanager
def _hosting(**options: Any) -> Iterator["Settings"]:
    """The settings; and whatever is wrong with them or with the data, in one line."""
    from pydantic import ValidationError

    from app.config import Settings
    from app.db.folder import Unusable

    try:
        settings = Settings(**{name: value for name, value in options.items() if value is not None})
    except ValidationError as error:
        fault = error.errors()[0]
        raise Failure(f"BUNKER_HILL_{str(fault['loc'][0]).upper()}: {fault['msg']}") from None
    try:
        yield settings
    except Unusable as error:
        raise Failure(str(error)) from None


@click.command()
@click.option("--host", help="The address to listen on.  [default: 127.0.0.1]")
@click.option("--port", type=int, help="[default: 8000]")
@_data
@decks_option
def serve(host: str | None, port: int | None, data: Path | None, decks: Path | None) -> None:
    """Migrate the database and serve the game."""
    from app.web import server

    with (
        _hosting(host=host, port=port, data=data, decks=decks) as settings,
        suppress(KeyboardInterrupt),
    ):
        server.serve(settings, read_pack(settings.decks))


@click.command()
@click.argument("file", type=PATH)
@_data
def backup(file: Path, data: Path | None) -> None:
    """Copy the database to FILE, or to standard output for -. The server may be running."""
    from app.priority import lower_priority

    lower_priority()
    from app.db.connection import copy
    from app.db.folder import existing, explained

    with _hosting(data=data) as settings, explained(file):
        path = existing(settings.data)
        if str(file.resolve()).startswith(str(path.resolve())):
            raise Failure(f"{file} is named like the database itself: choose another name.")
        if str(file) != "-":
            return copy(path, file)
        with TemporaryDirectory() as scratch:
            copy(path, Path(scratch, "backup"))
            with Path(scratch, "backup").open("rb") as made:
                return shutil.copyfileobj(made, sys.stdout.buffer)


@click.command()
@click.argument("file", type=PATH)
@_data
def restore(file: Path, data: Path | None) -> None:
    """Check a backup (- is standard input) and put it in the database's place."""
    from app.db import restore

    with _hosting(data=data) as settings:
        kept = restore.restore(Path("/dev/stdin") if str(file) == "-" else file, settings.data)
    click.echo(f"Restored. What it replaced is in {kept}." if kept else "Restored.")


@click.command()
@click.argument("room")
@_data
def seats(room: str, data: Path | None) -> None:
    """Print a private link for each seat of a room, given its id or its link."""
    from sqlmodel import Session

    from app.db.connection import connect
    from app.db.folder import existing, explained
    from app.rooms.actions.seating import seat_path
    from app.rooms.store.load import load_room

    room_id = re.split(r"[^a-z0-9]", room.split("/r/")[-1])[0]
    with (
        _hosting(data=data) as settings,
        explained(settings.data),
        Session(connect(existing(settings.data))) as session,
    ):
        found = load_room(session, room_id)
    if found is None:
        raise Failure(f"There is no room {room}.")
    given = room.rpartition("/r/")[0]
    site = settings.public_url or (given if "://" in given else f"http://localhost:{settings.port}")
    for number, seat in enumerate(found.seats):
        if seat.browsers:
            click.echo(f"{found.side_of(number)}\t{site}{seat_path(found, number)}\t{seat.name}")


COMMANDS = (serve, backup, restore, seats)
