"""The commands that serve, back up, restore and check the data."""

import json
import shutil
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from app.config import Settings
from app.db import backups
from app.db.errors import explain_errors
from app.db.folder import check_disk_space, database_in
from app.tunnel.cloudflared import HOW_TO_INSTALL, PROGRAM

from .data import configured, data_option
from .shared import PATH, Failure, decks_option, json_option, read_deck_set
from .status import COULD_NOT_LOOK, as_lines, examine


@click.command()
@click.option("--host", help="The address to listen on.  [default: 127.0.0.1]")
@click.option("--port", type=int, help="[default: 8000]")
@click.option("--share", is_flag=True, default=None, help="Open a public address, for a friend.")
@data_option
@decks_option
def serve(**options: Any) -> None:
    """Migrate the database and serve the game."""
    from app.web import server  # Imported here so that the other commands start quickly.

    with configured(to_serve=True, **options) as settings, suppress(KeyboardInterrupt):
        if settings.share:
            _check_sharing(settings)
        server.serve(settings, read_deck_set(settings.decks))


def _check_sharing(settings: Settings) -> None:
    if settings.public_url:
        raise Failure(
            "--share gets an address of its own: leave it out, or BUNKER_HILL_PUBLIC_URL."
        )
    if not settings.is_closed:
        raise Failure(
            "With --share only this machine may reach the ordinary port: leave out --host and"
            " BUNKER_HILL_HOST or, with Docker, use docker-compose.share.yml."
        )
    if not shutil.which(PROGRAM):
        raise Failure(f"--share needs Cloudflare's program {PROGRAM}: {HOW_TO_INSTALL}.")


@click.command()
@click.argument("file", type=PATH)
@data_option
def backup(file: Path, data: Path | None) -> None:
    """Copy the database to FILE, or to standard output for -. The server may be running."""
    with configured(data=data) as settings:
        path = database_in(settings.data)
        if str(file.resolve()).startswith(str(path.resolve())):
            raise Failure(f"{file} is named like the database itself: choose another name.")
        if file.resolve() in [kept.path.resolve() for kept in backups.kept_in(settings.data)]:
            raise Failure(f"{file} is one of the server's own copies: choose another name.")
        if str(file) != "-":
            with explain_errors(file):
                check_disk_space(file.parent, backups.space_for_copy(path, file.parent), "A backup")
            backups.copy(path, file)
        else:
            with explain_errors(Path("standard output")):
                sys.stdout.buffer.write(backups.as_bytes(path))
                sys.stdout.buffer.flush()


@click.command()
@click.argument("file", type=PATH)
@data_option
def restore(file: Path, data: Path | None) -> None:
    """Check a backup (- is standard input) and put it in the database's place."""
    with configured(data=data) as settings, explain_errors(file), click.open_file(file, "rb") as fp:
        kept = backups.restore(fp, file, settings.data)
    click.echo(f"Restored. What it replaced is in {kept}." if kept else "Restored.")


@click.command()
@json_option
@data_option
def status(as_json: bool, data: Path | None) -> None:
    """Say whether all is well. Exits with 1 if the data is damaged, and 2 if it can't look."""
    try:
        with configured(data=data) as settings:
            report, backup_lines, exit_status = examine(settings)
    except Failure as failure:
        failure.show()
        sys.exit(COULD_NOT_LOOK)
    lines = [json.dumps(report)] if as_json else as_lines(report, backup_lines, settings)
    click.echo("\n".join(lines))
    sys.exit(exit_status)
