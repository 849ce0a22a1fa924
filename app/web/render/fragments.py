"""Rendering the table's fragments. A whole page, a form's response and a push use the same ones.

Each fragment is rendered for one visitor, and none is kept or shared between visitors.
"""

from typing import NamedTuple
from zlib import crc32

from markupsafe import Markup

from app.views.fragments import Fragment, Fragments, fragments_of
from app.views.room import RoomView
from app.web.request.idempotency import with_submission_id
from app.web.request.visitor import Visitor

from .templates import template


class Draft(NamedTuple):
    """What a player has typed or selected, for a page that must show it again."""

    name: str = ""
    seat: int | None = None  # The seat that the name is for.
    message: str = ""
    cards: tuple[str, ...] | None = None


NO_DRAFT = Draft()
# These fragments change when the friend comes or goes, which does not raise the room's revision.
OF_PRESENCE = ("presence", "nudge")


def changed(shown: Fragments, current: Fragments) -> Fragments:
    return {name: now for name, now in current.items() if name not in shown or shown[name] != now}


def render(fragments: Fragments, room: RoomView, visitor: Visitor) -> str:
    return "".join([_element(name, each, room, visitor) for name, each in fragments.items()])


def for_answer(room: RoomView, visitor: Visitor, shown: Fragments) -> str:
    """The response to a form. Presence is left out: a newer socket message may arrive first."""
    due = changed(shown, fragments_of(room))
    return render({name: due[name] for name in due if name not in OF_PRESENCE}, room, visitor)


def for_page(room: RoomView, visitor: Visitor, draft: Draft) -> dict[str, Markup]:
    drafts = {
        "lobby": Draft(name=draft.name),
        "options": Draft(name=draft.name, seat=draft.seat),
        "play": Draft(cards=draft.cards),
        "chat-box": Draft(message=draft.message),
    }
    return {
        name: Markup(_element(name, fragment, room, visitor, drafts.get(name, NO_DRAFT)))
        for name, fragment in fragments_of(room).items()
    }


def link_query(room: RoomView, visitor: Visitor) -> str:
    """The query of the table's links. The server knows what a player has seen, but a spectator's
    links must say it."""
    if room.seat is not None:
        return ""
    return f"?{'watch&' if visitor.watching else ''}seen={room.seen_parameter}"


def _element(
    name: str, fragment: Fragment | None, room: RoomView, visitor: Visitor, draft: Draft = NO_DRAFT
) -> str:
    """The fragment in its wrapper, which htmx swaps for the page's element with the same id."""
    html = _html(fragment, room, visitor, NO_DRAFT)
    # The page swaps a fragment only if its hash differs. The hash leaves the draft out, so that
    # the socket's first message does not wipe the draft.
    content_hash = crc32(html.encode())
    if draft != NO_DRAFT:
        html = _html(fragment, room, visitor, draft)
    # Every stored submission raises the revision, so the next form gets another id.
    html = with_submission_id(html, room.revision)
    return (
        f'<div id="{name}" hx-swap-oob="true" data-revision="{room.revision}"'
        f' data-hash="{content_hash}">{html}</div>'
    )


def _html(fragment: Fragment | None, room: RoomView, visitor: Visitor, draft: Draft) -> str:
    if fragment is None:
        return ""
    html = template(visitor.language, fragment.template).render(
        fragment.context,
        draft=draft,
        settings=visitor.settings,
        base=visitor.base,
        path=f"{visitor.base}/r/{room.id}",
        origin=visitor.addresses.link,
        seen=room.seen_parameter,
        watch=link_query(room, visitor),
    )
    return html.strip()
