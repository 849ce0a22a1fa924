"""Building the FastAPI application: its routes, middleware, error pages and background tasks."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.telemetry import TelemetryConfig
from sqlalchemy.exc import DBAPIError
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware

from app.engine.errors import Refused
from app.rooms.registry import unavailable
from app.tunnel.tunnel import Tunnel
from app.web.render.pages import Pages
from app.web.request.limits import FORM_LIMITS, MAX_BODY, body_too_large

from . import sockets
from .background import run_background_jobs
from .middleware import GuardMiddleware, LenientForms
from .room_request import RefusedAtTable
from .routes import game_list, games, general, lookups, moves, notifications, sign_in, start, table
from .state import AppState

# Routes are tried in order, so the busiest come first.
_MODULES = (moves, sockets, table, sign_in, game_list, lookups, games, notifications, general)
ROUTERS = [module.router for module in _MODULES]


def create_app(state: AppState, tunnel: Tunnel | None) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        jobs = [run_background_jobs(state.rooms, state.settings), state.presence.resume()]
        if tunnel:
            jobs.append(tunnel.keep_open())
        tasks = [asyncio.create_task(job) for job in jobs]
        yield
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
        state.database.close()

    telemetry: TelemetryConfig = {"tracing": False, "metrics": False, "logs": False}
    app = FastAPI(lifespan=lifespan, telemetry=telemetry, openapi_url=None, redirect_slashes=False)
    app.state.shared, app.state.tunnel = state, tunnel
    for router in ROUTERS:
        app.include_router(router, max_body_size=MAX_BODY, form_limits=FORM_LIMITS)
    app.include_router(start.router)  # Its form may carry a file, and has its own size limit.
    app.add_middleware(LenientForms)
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(GuardMiddleware, settings=state.settings, limits=state.limits)
    for kind in (Refused, DBAPIError, HTTPException, RequestValidationError):
        app.add_exception_handler(kind, _show_refusal)
    return app


async def _show_refusal(request: Request, error: Exception) -> Response:
    """Answer an error with the room's table if the route asked for that, or else a plain page."""
    if isinstance(error, RefusedAtTable):
        return await error.request.show_refusal(error, error.draft)
    response = Pages.answering(request).refusal(_as_refusal(error))
    response.headers.update(getattr(error, "headers", None) or {})
    return response


def _as_refusal(error: Exception) -> Refused:
    """Turn a library's error into a Refused, whose message exists in the player's language."""
    if isinstance(error, DBAPIError):
        return unavailable(error)
    if isinstance(error, HTTPException):
        reasons = {400: Refused("bad-form"), 405: Refused("wrong-method"), 413: body_too_large()}
        return reasons.get(error.status_code, Refused("no-page"))
    if isinstance(error, RequestValidationError):
        source, *fields = error.errors()[0]["loc"]
        if source == "body":
            return Refused("bad-field", field=fields[0]) if fields else Refused("bad-form")
    return error if isinstance(error, Refused) else Refused("no-page")
