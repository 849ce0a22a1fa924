"""The FastAPI application."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI, Request, Response
from sqlalchemy.exc import DBAPIError
from starlette.exceptions import HTTPException

from app.config import Settings
from app.decks.pack import Pack
from app.rooms.live.clean_up import clean_up_hourly
from app.rooms.live.registry import Rooms
from app.rooms.room import Refused
from app.web.request.guards import Guards
from app.web.request.limits import Limits
from app.web.routes import chat, decks, games, lookups, moves, notices, seat_links, seating, site

from . import sockets
from .answers import refusal

# Moves and sockets are Starlette's plain routes: FastAPI's cost about 15% more CPU a move.
PLAIN_ROUTES = [*moves.ROUTES, *sockets.ROUTES]
ROUTERS = [
    part.router for part in (seating, chat, lookups, games, decks, seat_links, notices, site)
]


def create_app(settings: Settings, rooms: Rooms, pack: Pack) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        cleaning = asyncio.create_task(clean_up_hourly(rooms, settings.keep_days))
        yield
        cleaning.cancel()
        rooms.database.close()

    app = FastAPI(
        lifespan=lifespan,
        telemetry={"tracing": False, "metrics": False, "logs": False},
        openapi_url=None,
        redirect_slashes=False,
    )
    app.state.settings = settings
    app.state.pack = pack
    app.state.limits = Limits(settings.address_limits)
    app.state.rooms = rooms
    app.router.routes += PLAIN_ROUTES
    for router in ROUTERS:
        app.include_router(router)
    app.add_middleware(Guards, settings=settings)

    @app.exception_handler(Refused)
    async def refused(request: Request, error: Refused) -> Response:
        return refusal(request, error)

    @app.exception_handler(DBAPIError)
    async def unavailable(request: Request, error: DBAPIError) -> Response:
        logging.getLogger(__name__).error("The database failed: %s", error.orig)
        return refusal(request, Refused(503, "unavailable", seconds=5))

    @app.exception_handler(HTTPException)
    async def no_route(request: Request, error: HTTPException) -> Response:
        response = refusal(request, Refused(error.status_code, "no-page"))
        response.headers.update(error.headers or {})
        return response

    return app
