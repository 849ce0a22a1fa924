"""The checks and repairs that every request passes through, so that no route can forget them."""

import re
from string import punctuation
from urllib.parse import quote, quote_from_bytes

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocket

from app.config import Settings
from app.engine.errors import Refused
from app.web.render.assets import HTMX_CDN
from app.web.render.pages import Pages, close_socket
from app.web.request.address import from_another_site, locate
from app.web.request.limits import Limits, body_too_large
from app.web.request.visitor import identify

_ASCII = bytes(range(128))
_NOINDEX_PATHS = ("/r/", "/seat")
# What may stick to the end of a link that was copied out of a sentence.
_TRAILING = punctuation + " \u00a0\u200b\u200e…»”’"
_ROOM = re.compile(r"/r/([a-z0-9]{16})(?![a-z0-9])(/.*)?", re.IGNORECASE)


def normalise_path(path: str, base: str) -> str:
    """Remove the sub-path, and repair a link that has gained capitals or trailing punctuation."""
    # Some proxies take a sub-path off, and some leave it on.
    if f"{path.rstrip(_TRAILING)}/".startswith(f"{base}/"):
        path = path.removeprefix(base)
    if room := _ROOM.match(path):
        path = f"/r/{room[1].lower()}{room[2] or ''}"
    return path.rstrip(_TRAILING) or "/"


class LenientForms:
    """Accept a form without a content type, or with raw UTF-8, as `curl -d name=José` sends it.

    Starlette would garble the raw UTF-8, so this percent-encodes it first.
    """

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = MutableHeaders(scope=scope) if scope.get("method") == "POST" else None
        if headers is None or headers.get("content-type", "").startswith("multipart/"):
            return await self._app(scope, receive, send)
        headers["content-type"] = "application/x-www-form-urlencoded"

        async def receive_quoted() -> Message:
            message = await receive()
            return {**message, "body": quote_from_bytes(message.get("body", b""), _ASCII).encode()}

        return await self._app(scope, receive_quoted, send)


class _BodyTooLarge(Exception):
    """Stops the framework's plain English 413 answer, so that we can send our own page."""


def _common_headers(settings: Settings) -> dict[str, str]:
    # Allow only htmx's own URL on the CDN, since the CDN would serve anybody's script.
    sources = f"'self' {HTMX_CDN}" if settings.cdn else "'self'"
    return {
        # Lets a page's script tell our answers from those of a proxy or a login page.
        "bunker-hill": "1",
        "content-security-policy": (
            f"default-src 'none'; script-src {sources}; connect-src {sources}; style-src 'self';"
            " img-src 'self'; manifest-src 'self'; form-action 'self'; base-uri 'none';"
            " frame-ancestors 'none'"
        ),
        "cross-origin-opener-policy": "same-origin",
        "referrer-policy": "strict-origin",
        "x-content-type-options": "nosniff",
        "x-frame-options": "DENY",
    }


class GuardMiddleware:
    """Find the request's address, throttle it, refuse cross-site posts, add security headers."""

    def __init__(self, app: ASGIApp, settings: Settings, limits: Limits) -> None:
        self._app = app
        self._limits = limits
        self._settings = settings
        self._headers = _common_headers(settings)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        connection = HTTPConnection(scope)
        address = scope["address"] = locate(connection, self._settings)
        # Cloudflare also serves the tunnel's name by plain HTTP, where a seat could be overheard.
        if address.by_tunnel and address.used_origin.startswith("http:") and "method" in scope:
            secure = f"{address.origin}{quote(scope['path'])}?{connection.query_params}"
            return await RedirectResponse(secure.rstrip("?"))(scope, receive, send)
        scope = {**scope, "path": normalise_path(scope["path"], address.base)}
        is_cross_site = from_another_site(connection, address)
        refused = await self._throttle(scope["path"], address.client)
        if is_cross_site and scope.get("method") not in ("GET", "HEAD"):
            refused = Refused("another-site")
        if scope["type"] == "http":
            return await self._http(scope, receive, send, refused)
        if not refused:
            return await self._app(scope, receive, send)
        # A page can read the reason for a refusal only if the socket was accepted first.
        socket = WebSocket(scope, receive, send)
        await socket.accept()
        return await close_socket(socket, identify(socket).language, refused)

    async def _throttle(self, path: str, client: str) -> Refused | None:
        """Wait for this address's turn. Return a refusal if too many of its requests wait."""
        if path.startswith("/static/"):  # Static files cost little, and a page needs many.
            return None
        try:
            with self._limits.waiting_requests.hold(client):
                await self._limits.requests.wait(client)
        except Refused as refused:
            return refused
        return None

    async def _http(
        self, scope: Scope, receive: Receive, send: Send, refused: Refused | None
    ) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                if message["status"] == 413 and "text/plain" in headers["content-type"]:
                    raise _BodyTooLarge
                headers.update(self._headers)
                headers.setdefault("cache-control", "no-store")
                if scope["path"].startswith(_NOINDEX_PATHS):
                    headers["x-robots-tag"] = "noindex"
            await send(message)

        async def refuse(refused: Refused) -> None:
            pages = Pages.answering(HTTPConnection(scope))
            # Set no cookie. A cross-site POST arrives without the player's cookie, and a new
            # cookie would replace that one and cost the player their seats.
            response = pages.refusal(refused)
            del response.headers["set-cookie"]
            await response(scope, receive, send_guarded)

        if scope["method"] == "HEAD":
            scope["method"] = "GET"  # uvicorn leaves the body out.
        if refused:
            return await refuse(refused)
        try:
            return await self._app(scope, receive, send_guarded)
        except _BodyTooLarge:
            return await refuse(body_too_large())
