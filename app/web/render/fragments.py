"""Fragments as HTML. A page, an answer and a push are all made of the same ones.

Each is rendered from its own viewer's table, and none is kept or shared between viewers.
"""

from typing import NamedTuple
from zlib import crc32

from markupsafe import Markup

from app.views.fragments import Content, Contents, contents
from app.views.room import RoomView
from app.web.request.idempotency import with_submission_id
from app.web.request.visitor import Visitor

from .templates import template


class Draft(NamedTuple):
    """What a player has typed or ticked, for a page that must show it again."""

    name: str = ""
    seat: int | None = None  # The seat that the name is for.
    line: str = ""
    ticks: tuple[str, ...] | None = None


NO_DRAFT = Draft()
# These change with the friend's presence, and so without a new revision.
OF_PRESENCE = ("presence", "nudge")


def changed(shown: Contents, current: Contents) -> Contents:
    return {name: now for name, now in current.items() if name not in shown or shown[name] != now}


def render(due: Contents, room_view: RoomView, visitor: Visitor) -> str:
    return "".join(_fragment(name, content, room_view, visitor) for name, content in due.items())


def for_answer(room_view: RoomView, visitor: Visitor, shown: Contents) -> str:
    due = dict(changed(shown, contents(room_view)))
    # An answer could overwrite a newer one of these.
    for name in OF_PRESENCE:
        due.pop(name, None)
    return render(due, room_view, visitor)


def for_page(room_view: RoomView, visitor: Visitor, draft: Draft) -> dict[str, Markup]:
    drafts = {
        "lobby": Draft(name=draft.name),
        "options": Draft(name=draft.name, seat=draft.seat),
        "play": Draft(ticks=draft.ticks),
        "chat-box": Draft(line=draft.line),
    }
    return {
        name: Markup(_fragment(name, content, room_view, visitor, drafts.get(name, NO_DRAFT)))
        for name, content in contents(room_view).items()
    }


def link_query(room_view: RoomView, visitor: Visitor) -> str:
    """What the table's links end in. The server knows what a player has seen, but no one else."""
    if room_view.seat is not None:
        return ""
    return f"?{'watch&' if visitor.watching else ''}seen={room_view.seen_parameter}"


def _fragment(
    name: str,
    content: Content | None,
    room_view: RoomView,
    visitor: Visitor,
    draft: Draft = NO_DRAFT,
) -> str:
    def html_with(draft: Draft) -> str:
        if content is None:
            return ""
        path = f"{visitor.base}/r/{room_view.id}"
        page = template(visitor.language, content.template)
        origin = room_view.seating.sharing.link if room_view.seating.sharing else visitor.origin
        shared = {
            "path": path,
            "origin": origin,
            "base": visitor.base,
            "seen": room_view.seen_parameter,
        }
        shared["watch"] = link_query(room_view, visitor)
        return page.render(
            content.context, draft=draft, settings=visitor.settings, **shared
        ).strip()

    html = html_with(NO_DRAFT)
    # A page swaps a fragment only if its edition differs. The draft is left out, so it survives.
    content_hash = crc32(html.encode())
    if draft != NO_DRAFT:
        html = html_with(draft)
    # Every press that is stored raises the revision, so the next page has another id.
    html = with_submission_id(html, room_view.revision)
    return (
        f'<div id="{name}" hx-swap-oob="true" data-revision="{room_view.revision}"'
        f' data-hash="{content_hash}">{html}</div>'
    )
