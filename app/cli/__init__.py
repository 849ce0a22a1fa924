"""The `bunker-hill` command."""

import os
import sys
from importlib import import_module

import click

# By module, each command and its line in `--help`.
_COMMANDS = {
    "hosting": {
        "serve": "Serve the game.",
        "backup": "Copy the database to a file.",
        "restore": "Put a backup in the database's place.",
        "status": "Say whether the games are undamaged and backed up.",
    },
    "rooms": {
        "rooms": "List the rooms.",
        "delete": "Delete a room.",
        "seats": "Print a private link for each seat of a room.",
    },
    "games": {
        "replay": "Verify a game record and tell the battle.",
        "simulate": "Play computer policies against each other.",
        "decks": "Check a deck file, or print the built-in one.",
    },
}
_UNDER_COMPOSE = {"volumes": {"use-volume": "Choose between two volumes with different games."}}
_USING_THE_DATA = (*_COMMANDS["hosting"], *_COMMANDS["rooms"])


def _is_under_compose() -> bool:
    """Our Compose files set this variable."""
    return "VOLUMES_FOLDER" in os.environ


def _commands_by_module() -> dict[str, dict[str, str]]:
    return _COMMANDS | _UNDER_COMPOSE if _is_under_compose() else _COMMANDS


class _Commands(click.Group):
    """Only the module of the command that is run is imported, so that each starts quickly."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [name for commands in _commands_by_module().values() for name in commands]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        for module, commands in _commands_by_module().items():
            if cmd_name in commands:
                function = cmd_name.replace("-", "_")
                command: click.Command = getattr(import_module(f"app.cli.{module}"), function)
                return command
        return None

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        lines = [line for commands in _commands_by_module().values() for line in commands.items()]
        with formatter.section("Commands"):
            formatter.write_dl(lines)


@click.group(cls=_Commands)
@click.version_option(package_name="bunker-hill")
@click.pass_context
def main(context: click.Context) -> None:
    """Bunker Hill: a two-player card game of the battle of 17 June 1775."""
    # Make every file that a command writes private, since it may hold the seats' keys.
    umask = os.umask(0o077)
    context.call_on_close(lambda: os.umask(umask))
    # On Windows a pipe is not UTF-8, so print any letter it lacks as an escape, like \u0141.
    sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    if _is_under_compose() and context.invoked_subcommand in _USING_THE_DATA:
        from .volumes import prepare_for

        prepare_for(context.invoked_subcommand)
