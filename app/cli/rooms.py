"""The commands that list rooms, print seat links and delete a room. The server may be running."""

import json
import re
from pathlib import Path

import click

from app.config import Settings
from app.db import check, writes
from app.db.connection import connect
from app.db.errors import explain_errors
from app.db.folder import database_in, last_address
from app.db.models import RoomRow
from app.i18n.text import isolated, one_line
from app.network import reach_of
from app.rooms.room import Room
from app.rooms.store.load import DamagedRoom, load_room
from app.rooms.store.queries import overviews

from .data import configured, data_option, read_session
from .shared import Failure, json_option


@click.command()
@json_option
@data_option
def rooms(as_json: bool, data: Path | None) -> None:
    """List the rooms, latest first."""
    with configured(data=data) as settings, read_session(settings) as session:
        found = list(overviews(session))
    if as_json:
        click.echo(json.dumps([room._asdict() for room in found]))
        return
    for room in found:
        details = f"{room.changed[:16].replace('T', ' ')}  {room.state:10}  {room.rules:7}"
        size = f"games: {room.games:<3} {room.bytes / 1024:6.1f} KB"
        click.echo(f"{room.id}  {details}  {size}  {_names(room.players)}")


@click.command()
@click.argument("room")
@click.option("--yes", is_flag=True, help="Don't ask first.")
@data_option
def delete(room: str, yes: bool, data: Path | None) -> None:
    """Delete a room with its games and chat, given its id or its link."""
    with configured(data=data) as settings:
        with read_session(settings) as session:
            found = next(overviews(session, _room_id(room)), None)
        if found is None:
            raise Failure(f"There is no room {room}.")
        check.raise_if_unreadable(path := database_in(settings.data))
        if not yes:
            question = f"Delete the room of {_names(found.players)} ({found.state})?"
            click.confirm(question, abort=True)
        engine = connect(path)
        with explain_errors(path), engine.begin() as connection:
            connection.execute(*writes.delete_row(RoomRow, id=found.id))
        engine.dispose()
    click.echo("Deleted. It stays in the backups until they expire.")


@click.command()
@click.argument("room")
@data_option
def seats(room: str, data: Path | None) -> None:
    """Print a private link for each seat of a room, given its id or its link."""
    with configured(data=data) as settings, read_session(settings) as session:
        try:
            found = load_room(session, _room_id(room))
        except DamagedRoom:
            raise Failure(f"The room {room} is damaged.") from None
    if found is None:
        raise Failure(f"There is no room {room}.")
    given = room.strip().rpartition("/r/")[0] if "://" in room else ""
    base_url = _base_url(settings, found, given)
    for number, seat in enumerate(found.seats):
        if seat.browsers:
            link = base_url + found.seat_path(number)
            click.echo(f"{found.side_of(number)}\t{link}\t{_printable(seat.name)}")


def _base_url(settings: Settings, room: Room, given: str) -> str:
    """Choose the URL that the seat links start with.

    `given` is from the room link that the host typed. It may be out of date, so it is used only
    if the server knows no address that other machines can reach.
    """
    own = settings.public_url or last_address(settings.data) or f"http://localhost:{settings.port}"
    if settings.public_url or reach_of(own) != "machine" or not given:
        return own
    tunnels = [seat.tunnel for seat in room.seats]
    if reach_of(given) == "machine" or given in tunnels or given.endswith(".trycloudflare.com"):
        return own
    hint = "If it has changed, give the room's link with the new one."
    click.echo(f"These links have the address that you gave. {hint}", err=True)
    return given


def _room_id(id_or_link: str) -> str:
    return re.split(r"[^a-z0-9]", re.split("/r/|/seat#", id_or_link.strip().lower())[-1])[0]


def _printable(name: str) -> str:
    """Remove the control characters, which a terminal would obey."""
    return isolated(one_line(name, len(name)))


def _names(players: list[str]) -> str:
    return " against ".join(_printable(name) or "(no name)" for name in players)
