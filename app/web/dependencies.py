"""What a route can ask for in its signature.

All are async, since FastAPI would hand a plain function to a thread. They call each other
directly, since FastAPI resolves each nested dependency anew for every request.
"""

from typing import Annotated

from fastapi import Depends, Form, Query, Request
from starlette.requests import HTTPConnection

from app.engine.refused import Refused

from .render.pages import Pages
from .site import Site
from .visit import RefusedAtTable, Visit


async def _site(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site


SiteDep = Annotated[Site, Depends(_site)]


async def _pages(request: Request) -> Pages:
    return Pages.answering(request)


PagesDep = Annotated[Pages, Depends(_pages)]


async def _visit(request: Request, room: str) -> Visit:
    site = await _site(request)
    live = await site.rooms.get(room)
    pages = Pages.answering(request)
    site.books.ask_for(live, pages.visitor.client)
    return Visit(site, live, pages)


VisitDep = Annotated[Visit, Depends(_visit)]


async def _seated(request: Request, room: str) -> Visit:
    """A press by a visitor who has a seat. Anyone else is shown the table as it stands."""
    visit = await _visit(request, room)
    if not visit.room.seats_of(visit.browser):
        raise RefusedAtTable(visit, Refused("not-your-seat"))
    return visit


SeatedDep = Annotated[Visit, Depends(_seated)]
Text = Annotated[str, Form()]
PageNumber = Annotated[int, Query(ge=1, lt=10**6)]
