"""The parts of a room's page. One template each serves the page, the htmx answer and the push."""

from collections.abc import Hashable
from functools import cache
from typing import cast
from zlib import crc32

from jinja2.runtime import Macro
from markupsafe import Markup

from app.rooms.table import Table
from app.web.request.forms import Form
from app.web.request.visitor import Visitor
from app.wording.language import Language

from .templates import template

Editions = dict[str, Hashable]
_SAME_FOR_ALL_SEATS = ("reveal", "annals")
_MOST_RECENT = 1500
_recent: dict[Hashable, str] = {}


def editions(table: Table) -> Editions:
    """What each fragment depends on, for one seat of one room.

    While that stays the same, the fragment is neither rendered, sent nor swapped, and so a
    player's ticks and focus outlive the opponent's moves.
    """
    view, game, side = table.view, table.game, table.side
    phase = view and (game, view.turn, view.phase)
    return {
        "lobby": (game, table.seat),
        "reveal": table.reveal and phase,
        "front": (phase, side),
        "sides": view and (phase, side, view.american.step, view.british.step),
        "play": view and (phase, side, view.hand and view.hand.step, table.rematch_by),
        "route": (phase, side),
        "annals": phase,
        "series": table.series and (table.series, table.seat),
        "chat": table.chat is not None and (game, table.chat and table.chat[-1].number),
        "chat-box": table.chat is not None,
        "call": table.call and (table.call, phase),
        "welcome": table.newcomer,
        "free": side and table.unmoved and game,
        "options": (game, side, view and view.over),
        "presence": _presence(table),
    }


def _presence(table: Table) -> Hashable:
    return table.friend and (table.friend, table.game)


def changed(table: Table, visitor: Visitor, shown: Editions) -> str:
    """The fragments whose edition is not in `shown`, which is brought up to date."""
    current = editions(table)
    stale = [name for name in current if name not in shown or shown[name] != current[name]]
    shown.update(current)
    return "".join([_shared(name, current[name], table, visitor) for name in stale])


def answer(table: Table, visitor: Visitor, shown: Editions) -> str:
    """Presence has no revision, so an answer could put a stale one over the socket's."""
    return changed(table, visitor, shown | {"presence": _presence(table)})


def fragment(
    name: str,
    table: Table,
    visitor: Visitor,
    form: Form | None = None,
    ticks: tuple[str, ...] | None = None,
) -> Markup:
    """`form` and `ticks` are what a refused request typed and chose, to be shown again."""
    return Markup(_render(name, editions(table)[name], table, visitor, form, ticks))


def _shared(name: str, edition: Hashable, table: Table, visitor: Visitor) -> str:
    # The mover gets each fragment by answer and by socket, and both players get the reveal.
    # Rendering it each time costs about 20% more CPU a move.
    seat = None if name in _SAME_FOR_ALL_SEATS else table.seat
    key = (
        table.room,
        table.revision,
        name,
        edition,
        seat,
        visitor.language,
        visitor.origin,
        visitor.base,
    )
    html = _recent.get(key)
    if html is None:
        if len(_recent) >= _MOST_RECENT:
            _recent.clear()
        html = _recent[key] = _render(name, edition, table, visitor)
    return html


def _render(
    name: str,
    edition: Hashable,
    table: Table,
    visitor: Visitor,
    form: Form | None = None,
    ticks: tuple[str, ...] | None = None,
) -> str:
    path = f"{visitor.base}/r/{table.room}"
    html = _macro(visitor.language, name)(table, table.view, path, visitor, form, ticks)
    return (
        f'<div id="{name}" hx-swap-oob="true" data-revision="{table.revision}"'
        f' data-edition="{crc32(repr(edition).encode())}">{str.strip(html)}</div>'
    )


@cache
def _macro(language: Language, name: str) -> Macro:
    # A macro imports its parts once. A template would at each render, for about 12% more CPU.
    return cast(Macro, vars(template(language, f"fragments/{name}.html").module)["fragment"])
