"""Accepting forms from tools such as curl. The framework reads only what a browser would send."""

from urllib.parse import quote_from_bytes

from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_ASCII = bytes(range(128))


class LenientForms:
    """A body needs no content type, and may hold plain UTF-8, as `curl -d name=José` sends it."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") != "POST":
            return await self._app(scope, receive, send)
        headers = MutableHeaders(scope=scope)
        if headers.get("content-type", "").startswith("multipart/"):
            return await self._app(scope, receive, send)
        headers["content-type"] = "application/x-www-form-urlencoded"

        async def receive_quoted() -> Message:
            message = await receive()
            return {**message, "body": quote_from_bytes(message.get("body", b""), _ASCII).encode()}

        return await self._app(scope, receive_quoted, send)
