"""The FastAPI application."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from sqlalchemy.exc import DBAPIError
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware

from app.config import Settings
from app.db.check import STOPPING
from app.engine.refused import Refused
from app.tunnel.tunnel import Tunnel
from app.upkeep import keep_up

from . import sockets
from .guards import Guards
from .render.pages import Pages
from .request.lenient_forms import LenientForms
from .request.limits import FORM_LIMITS, MAX_BODY, body_too_large
from .routes import chat, decks, games, general, lookups, moves, notices, seating, start
from .site import Site
from .visit import RefusedAtTable

ROUTERS = [
    one.router for one in (moves, sockets, seating, chat, lookups, games, decks, notices, general)
]
_log = logging.getLogger(__name__)


def create_app(site: Site, tunnel: Tunnel | None) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        jobs = [keep_up(site.rooms, site.settings), site.attention.resume()]
        tasks = [
            asyncio.create_task(job) for job in jobs + ([tunnel.keep_open()] if tunnel else [])
        ]
        yield
        STOPPING.set()
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
        site.rooms.database.close()

    app = FastAPI(
        lifespan=lifespan,
        telemetry={"tracing": False, "metrics": False, "logs": False},
        openapi_url=None,
        redirect_slashes=False,
    )
    app.state.site, app.state.tunnel = site, tunnel
    for router in ROUTERS:
        app.include_router(router, max_body_size=MAX_BODY, form_limits=FORM_LIMITS)
    app.include_router(start.router)  # its form has a limit of its own
    app.add_middleware(LenientForms)
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(Guards, settings=site.settings, limits=site.limits)
    _show_refusals(app, site.settings)
    return app


def _show_refusals(app: FastAPI, settings: Settings) -> None:
    """A refusal for which the route has chosen no page gets a plain one."""

    @app.exception_handler(RefusedAtTable)
    async def at_table(_: Request, error: RefusedAtTable) -> Response:
        await error.visit.site.attention.opened(error.visit.live, error.visit.browser)
        return error.visit.refusal(error, error.draft)

    @app.exception_handler(Refused)
    async def refused(request: Request, error: Refused) -> Response:
        return Pages.answering(request, settings).refusal(error)

    @app.exception_handler(DBAPIError)
    async def unavailable(request: Request, error: DBAPIError) -> Response:
        _log.error("The database failed: %s", error.orig)
        return await refused(request, Refused("unavailable", seconds=5))

    @app.exception_handler(RequestValidationError)
    async def invalid(request: Request, error: RequestValidationError) -> Response:
        match error.errors()[0]["loc"]:
            case ("body", field, *_):
                return await refused(request, Refused("bad-field", field=field))
            case ("body",):
                return await refused(request, Refused("bad-form"))
        return await refused(request, Refused("no-page"))

    @app.exception_handler(HTTPException)
    async def unanswerable(request: Request, error: HTTPException) -> Response:
        reasons = {400: Refused("bad-form"), 405: Refused("wrong-method"), 413: body_too_large()}
        response = await refused(request, reasons.get(error.status_code, Refused("no-page")))
        response.headers.update(error.headers or {})
        return response
