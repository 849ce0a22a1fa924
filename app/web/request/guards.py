"""What every request passes through. Plain ASGI: BaseHTTPMiddleware costs half as much again."""

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.config import Settings
from app.web.render.assets import HTMX

from .visitor import identify

_PRIVATE_PATHS = ("/r/", "/seat")


def _headers(settings: Settings) -> list[tuple[bytes, bytes]]:
    # The two files, not the CDN: it would serve anybody's script.
    sources = " ".join(["'self'", *(cdn for _, cdn, _ in HTMX if settings.cdn)])
    policy = (
        f"default-src 'none'; script-src {sources}; connect-src {sources}; style-src 'self';"
        " img-src 'self'; manifest-src 'self'; form-action 'self'; base-uri 'none';"
        " frame-ancestors 'none'"
    )
    return [
        (b"content-security-policy", policy.encode()),
        (b"cross-origin-opener-policy", b"same-origin"),
        (b"referrer-policy", b"strict-origin"),
        (b"x-content-type-options", b"nosniff"),
        (b"x-frame-options", b"DENY"),
    ]


class Guards:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._settings = settings
        self._headers = _headers(settings)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        if scope.get("method") == "HEAD":
            # On a copy: uvicorn reads the original to know that it must leave the body out.
            scope = {**scope, "method": "GET"}
        visitor = scope["visitor"] = identify(scope, self._settings)
        # Some proxies take a sub-path off, and some leave it on.
        if visitor.base and f"{scope['path']}/".startswith(f"{visitor.base}/"):
            scope["path"] = scope["path"].removeprefix(visitor.base) or "/"
        if scope["type"] == "websocket":
            return await self._app(scope, receive, send)

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                # Only what all visitors share says how to cache it, and it must carry no cookie.
                shared = b"cache-control" in dict(message["headers"])
                headers = message["headers"] = [*message["headers"], *self._headers]
                if not shared:
                    headers.append((b"cache-control", b"no-store"))
                    headers += [(b"set-cookie", cookie.encode()) for cookie in visitor.cookies]
                if scope["path"].startswith(_PRIVATE_PATHS):
                    headers.append((b"x-robots-tag", b"noindex"))
            await send(message)

        return await self._app(scope, receive, send_guarded)
