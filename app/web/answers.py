"""What a request about a room gets back: the page, fragments, a redirect or a refusal."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import cast

from sqlalchemy.exc import DBAPIError
from starlette.requests import HTTPConnection, Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from app.rooms.live.live_room import LiveRoom
from app.rooms.live.registry import Rooms
from app.rooms.room import Refused, Room
from app.rooms.store.listing import rooms_of_browser
from app.rooms.table import Table, table_for
from app.web.render import fragments
from app.web.render.templates import page, template
from app.web.request.visitor import visitor_of
from app.wording.language import say


def rooms_of(connection: HTTPConnection) -> Rooms:
    return cast(Rooms, connection.app.state.rooms)


def live_room(connection: HTTPConnection) -> LiveRoom:
    """The room named in the address."""
    live = connection.scope["live"] = rooms_of(connection).get(connection.path_params["room"])
    return live


def table_of(connection: HTTPConnection, live: LiveRoom) -> Table:
    return table_for(live.room, visitor_of(connection).browser, live.present)


def redirect(request: Request, path: str) -> Response:
    return RedirectResponse(visitor_of(request).base + path, 303)


def room_page(request: Request, live: LiveRoom, status: int = 200, notice: str = "") -> Response:
    visitor, table = visitor_of(request), table_of(request, live)
    form = request.scope.get("form")
    keys, ticks = rooms_of(request).notices.pusher.keys, None
    if status in (422, 503) and form and form.text("turn"):
        ticks = form.texts("card")
    elif table.view and table.view.hand and table.view.hand.step == "exchange":
        # The spares or a hint, chosen without JavaScript.
        ticks = tuple(request.query_params.getlist("card"))
    return page(
        request,
        "room.html",
        status,
        table=table,
        notice=notice,
        here=f"{visitor.base}/r/{table.room}",
        push_key=keys.for_browsers if keys else "",
        fragment=partial(fragments.fragment, table=table, visitor=visitor, form=form, ticks=ticks),
    )


def start_page(request: Request, status: int = 200, notice: str = "") -> Response:
    listed = []
    # A refusal must reach the player even if the database is the cause.
    with suppress(*[DBAPIError] if notice else []), rooms_of(request).database.read() as session:
        listed = rooms_of_browser(session, visitor_of(request).browser)
    return page(request, "start.html", status, notice=notice, listed=listed)


async def act(request: Request, live: LiveRoom, action: Callable[[Room], Room]) -> Response:
    """Change the room, and answer when that is on disk."""
    before = table_of(request, live)
    await rooms_of(request).change(live, visitor_of(request).browser, action)
    if not visitor_of(request).htmx:
        return redirect(request, f"/r/{before.room}")
    table = table_of(request, live)
    # A repeated request comes from a page that missed the first answer: send it everything.
    shown = fragments.editions(before) if table.revision > before.revision else {}
    return HTMLResponse(fragments.answer(table, visitor_of(request), shown))


def refusal(request: Request, refused: Refused) -> Response:
    response = _refusal(request, refused)
    if "seconds" in refused.facts:
        response.headers["retry-after"] = str(refused.facts["seconds"])
    return response


def _refusal(request: Request, refused: Refused) -> Response:
    visitor, live = visitor_of(request), request.scope.get("live")
    notice = say(visitor.language, f"refused-{refused.code}", **refused.facts)
    if visitor.htmx:
        html = template(visitor.language, "parts/notice.html").render(notice=notice)
        if live:
            html += fragments.answer(table_of(request, live), visitor, {})
        return HTMLResponse(html, refused.status)
    if live and not live.deleted and request.method == "POST":
        return room_page(request, live, refused.status, notice)
    if request.scope["path"] in ("/rooms", "/decks") and request.method == "POST":
        return start_page(request, refused.status, notice)
    name = "seat.html" if request.scope["path"] == "/seat" else "refused.html"
    return page(request, name, refused.status, notice=notice)
