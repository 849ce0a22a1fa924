"""What a route can ask for in its signature.

All are async, since FastAPI would hand a plain function to a thread. They call each other
directly, since FastAPI resolves each nested dependency anew for every request.
"""

import re
from typing import Annotated

from fastapi import Depends, Form, Query, Request
from starlette.requests import HTTPConnection

from app.engine.refused import Refused

from .render.pages import Pages
from .request.presses import press_key
from .site import Site
from .visit import RefusedAtTable, Visit


async def _site(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site


SiteDep = Annotated[Site, Depends(_site)]


async def _pages(request: Request) -> Pages:
    return Pages.answering(request)


PagesDep = Annotated[Pages, Depends(_pages)]


async def visit_to(request: Request, room: str) -> Visit:
    site = await _site(request)
    live = await site.rooms.get(room)
    pages = Pages.answering(request)
    site.books.ask_for(live, pages.visitor.client)
    fields = (await request.form()).multi_items() if request.method == "POST" else ()
    address = f"{request['path']}?{request.query_params}"
    return Visit(site, live, pages, press_key(pages.visitor.browser, address, fields))


VisitDep = Annotated[Visit, Depends(visit_to)]


async def _seated(request: Request, room: str) -> Visit:
    """A press by a visitor who has a seat. Anyone else is shown the table as it stands."""
    visit = await visit_to(request, room)
    if not visit.room.seats_of(visit.browser):
        raise RefusedAtTable(visit, Refused("not-your-seat"))
    return visit


SeatedDep = Annotated[Visit, Depends(_seated)]
Text = Annotated[str, Form()]
PageNumber = Annotated[int, Query(ge=1, lt=10**6)]


async def _reveals_seen(visit: VisitDep, seen: str | None = None) -> int:
    """How many of this game's reveals the visitor has seen. No page may tell of a later one.

    A link says so in `seen`, as `Table.seen` gives it. For a friend, the server also knows.
    """
    room = visit.room
    count = len(room.battle.game.reveals) if room.battle else 0
    if seen is not None:
        found = re.fullmatch(rf"{room.game_number}-([0-9]{{1,9}})", seen)
        return min(count, int(found[1])) if found else 0
    if audience := visit.site.attention.audience(visit.live, visit.browser):
        known = audience.seen[room.seat_of(visit.browser)]
        if known.reveal_waits(room):
            return known.progress.turn - 1
    return count


RevealsSeenDep = Annotated[int, Depends(_reveals_seen)]
