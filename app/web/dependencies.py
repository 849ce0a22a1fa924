"""What a route can ask for in its signature.

All are async, since FastAPI would run a plain function in a thread. They call each other directly
instead of through `Depends`, since resolving each nested dependency costs every move some CPU.
"""

from typing import Annotated

from fastapi import Depends, Form, Query, Request
from starlette.requests import HTTPConnection

from app.engine.errors import Refused
from app.web.render.pages import Pages
from app.web.request.idempotency import idempotency_key

from .room_request import RefusedAtTable, RoomRequest
from .state import AppState


async def _state(connection: HTTPConnection) -> AppState:
    state: AppState = connection.app.state.shared
    return state


AppStateDep = Annotated[AppState, Depends(_state)]


async def _pages(request: Request) -> Pages:
    return Pages.answering(request)


PagesDep = Annotated[Pages, Depends(_pages)]


async def request_for_room(http: Request, room: str) -> RoomRequest:
    """Load the room that the URL names, for a player or a spectator."""
    state = await _state(http)
    live = await state.rooms.get(room)
    pages = Pages.answering(http)
    state.books.ask_for(live, pages.visitor.client)
    fields = (await http.form()).multi_items() if http.method == "POST" else ()
    key = idempotency_key(pages.visitor.browser, f"{http['path']}?{http.query_params}", fields)
    return RoomRequest(http, state, live, pages, key)


RoomRequestDep = Annotated[RoomRequest, Depends(request_for_room)]


async def _seated(http: Request, room: str) -> RoomRequest:
    """A request from a player of the room. Anyone else is refused, and shown the table."""
    request = await request_for_room(http, room)
    if not request.room.seats_of(request.browser):
        raise RefusedAtTable(request, Refused("not-your-seat"))
    return request


SeatedDep = Annotated[RoomRequest, Depends(_seated)]
Text = Annotated[str, Form()]  # A form's text field.
Number = Annotated[int, Form()]  # A form's field that holds an integer.
CardIds = Annotated[tuple[str, ...], Query()]  # A query parameter that is repeated for each card.
PageNumber = Annotated[int, Query(ge=1, lt=10**6)]
