"""The FastAPI application."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from sqlalchemy.exc import DBAPIError
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware

from app.db.check import STOPPING
from app.engine.errors import Refused
from app.rooms.registry import unavailable
from app.tunnel.tunnel import Tunnel
from app.web.render.pages import Pages
from app.web.request.limits import FORM_LIMITS, MAX_BODY, body_too_large

from . import sockets
from .background import run_background_jobs
from .middleware import GuardMiddleware, LenientForms
from .room_request import RefusedAtTable
from .routes import (
    chat,
    game_list,
    games,
    general,
    lookups,
    moves,
    notifications,
    seating,
    sign_in,
    start,
)
from .state import AppState

_ROUTES = (
    moves,
    sockets,
    seating,
    sign_in,
    game_list,
    chat,
    lookups,
    games,
    notifications,
    general,
)
ROUTERS = [one.router for one in _ROUTES]


def create_app(state: AppState, tunnel: Tunnel | None) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        jobs = [run_background_jobs(state.rooms, state.settings), state.presence.resume()]
        tasks = [
            asyncio.create_task(job) for job in jobs + ([tunnel.keep_open()] if tunnel else [])
        ]
        yield
        STOPPING.set()
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
        state.rooms.database.close()

    app = FastAPI(
        lifespan=lifespan,
        telemetry={"tracing": False, "metrics": False, "logs": False},
        openapi_url=None,
        redirect_slashes=False,
    )
    app.state.shared, app.state.tunnel = state, tunnel
    for router in ROUTERS:
        app.include_router(router, max_body_size=MAX_BODY, form_limits=FORM_LIMITS)
    app.include_router(start.router)  # its form has a limit of its own
    app.add_middleware(LenientForms)
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(GuardMiddleware, settings=state.settings, limits=state.limits)
    for kind in (Refused, DBAPIError, HTTPException, RequestValidationError):
        app.add_exception_handler(kind, _show_refusal)
    return app


async def _show_refusal(request: Request, error: Exception) -> Response:
    """A refusal for which the route has chosen no page gets a plain one."""
    if isinstance(error, RefusedAtTable):
        await error.request.state.presence.opened(error.request.live, error.request.browser)
        return error.request.refusal(error, error.draft)
    response = Pages.answering(request).refusal(_refusal(error))
    response.headers.update(getattr(error, "headers", None) or {})
    return response


def _refusal(error: Exception) -> Refused:
    if isinstance(error, DBAPIError):
        return unavailable(error)
    if isinstance(error, HTTPException):
        reasons = {400: Refused("bad-form"), 405: Refused("wrong-method"), 413: body_too_large()}
        return reasons.get(error.status_code, Refused("no-page"))
    if isinstance(error, RequestValidationError) and (at := error.errors()[0]["loc"])[0] == "body":
        return Refused("bad-field", field=at[1]) if at[1:] else Refused("bad-form")
    return error if isinstance(error, Refused) else Refused("no-page")
