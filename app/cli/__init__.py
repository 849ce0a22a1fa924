"""The `bunker-hill` command."""

import os
import sys
from importlib import import_module

import click

# The commands that each module defines.
_MODULES = {
    "hosting": ("serve", "backup", "restore", "status"),
    "rooms": ("rooms", "delete", "seats"),
    "games": ("replay", "simulate", "decks"),
}
_USING_THE_DATA = (*_MODULES["hosting"], *_MODULES["rooms"])


def _is_under_compose() -> bool:
    """Our Compose files set this variable."""
    return "VOLUMES_FOLDER" in os.environ


def _module_by_command() -> dict[str, str]:
    modules = {name: module for module, names in _MODULES.items() for name in names}
    return modules | {"use-volume": "volumes"} if _is_under_compose() else modules


class _Commands(click.Group):
    """Only the module of the command that is run is imported, so that each starts quickly."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_module_by_command())

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        module, function = _module_by_command().get(cmd_name), cmd_name.replace("-", "_")
        return getattr(import_module(f"app.cli.{module}"), function) if module else None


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
