"""Under Compose, bring the games over from the old volume before a command uses the data."""

import logging
import os
import sys
from pathlib import Path

import click

from app.db.connection import FILE_NAME
from app.db.old_volume import Choice, DifferentGames, copy_once, has_data
from app.web.log import start_log

from .data import configured
from .shared import Failure

_NO_GAMES_YET = (
    "There are no games here yet. If you had some in version 1.3.0 or earlier, in another folder,"
    ' they are not lost: see "Upgrading from the old volume" in docs/hosting.md.'
)
_log = logging.getLogger(__name__)


def _old_volume(data: Path) -> Path | None:
    """The old volume, if it has anything to copy to the data folder."""
    volumes = Path(os.environ["VOLUMES_FOLDER"])
    old, new = volumes / "old", volumes / "new"
    # A host who mounts a folder of their own on /data keeps their games in neither volume.
    is_in_use = new.exists() and data.exists() and data.samefile(new)
    return old if is_in_use and not old.samefile(new) and has_data(old) else None


def prepare_for(command: str) -> None:
    """Copy the old volume if that is still to be done. Exit if the command must not go on."""
    start_log()
    try:
        with configured() as settings:
            if old := _old_volume(settings.data):
                _copy_before(command, old, settings.data)
            elif command == "serve" and not os.path.lexists(settings.data / FILE_NAME):
                _log.info(_NO_GAMES_YET)
    except Failure as failure:
        failure.show()
        sys.exit(2 if command == "status" else 1)  # From `status`, 1 would mean damage.


def _copy_before(command: str, old: Path, data: Path) -> None:
    name = os.environ["OLD_VOLUME_NAME"]
    try:
        copy_once(old, data)
    except DifferentGames:
        if command in ("serve", "status"):
            raise Failure(_how_to_choose(name)) from None
        # The other commands go on, so that the host can list and back up both volumes.
        _log.warning("%s", _how_to_choose(name))
    if command == "serve":
        removal = f"run `docker compose down`, and then `docker volume rm {name}`"
        _log.info("The old volume is no longer used, and you may remove it: %s.", removal)


def _how_to_choose(name: str) -> str:
    return (
        f"The old volume {name} and the new volume hold different games, so the server won't start"
        " until you choose. To play the old volume's games, run `docker compose run --rm"
        " bunker-hill bunker-hill use-volume old`. For the new volume's, end that with `new`."
        " Neither deletes a game. If this folder is a second installation, set GAMES_VOLUME in"
        ' its .env instead. See "Two volumes with different games" in docs/hosting.md.'
    )


@click.command("use-volume")
@click.argument("choice", type=click.Choice(["old", "new"]))
def use_volume(choice: Choice) -> None:
    """Choose whose games to play, when Compose's old and new volumes differ. Both are kept."""
    start_log()
    with configured() as settings:
        if not (old := _old_volume(settings.data)):
            raise Failure("There is no old volume with games, so there is nothing to choose.")
        copy_once(old, settings.data, choice)
    click.echo(f"The server will use the {choice} volume's games.")
