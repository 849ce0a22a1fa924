"""Reading a posted form. Every POST starts here, so none can skip its checks."""

import asyncio
from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeVar
from urllib.parse import parse_qs

from starlette.datastructures import UploadFile
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.types import Message

from app.rooms.room import Refused

from .visitor import visitor_of

MAX_BODY = 32 * 1024
_MAX_FIELDS = 100
_SECONDS_TO_SEND = 60
_Choice = TypeVar("_Choice", bound=str)


def whole_number(text: str) -> int | None:
    return int(text) if text.isascii() and text.isdigit() and len(text) < 10 else None


class Form(NamedTuple):
    fields: Mapping[str, list[str]]
    files: Mapping[str, bytes]

    def text(self, name: str) -> str:
        return next(iter(self.texts(name)), "")

    def texts(self, name: str) -> tuple[str, ...]:
        return tuple(self.fields.get(name, ()))

    def number(self, name: str) -> int:
        number = whole_number(self.text(name))
        if number is None:
            raise Refused(422, "bad-field", field=name)
        return number

    def choice(self, name: str, choices: Sequence[_Choice], default: str = "") -> _Choice:
        text = self.text(name) or default
        for choice in choices:
            if choice == text:
                return choice
        raise Refused(422, "bad-field", field=name)


async def read_form(request: Request, most: int = MAX_BODY, stated: int = MAX_BODY) -> Form:
    """A body over `most` bytes is refused, naming the `stated` limit."""
    if visitor_of(request).from_another_site:
        raise Refused(403, "another-site")
    body = b""
    try:
        async with asyncio.timeout(_SECONDS_TO_SEND):
            async for chunk in request.stream():
                body += chunk
                if len(body) > most:
                    break
        if request.headers.get("content-type", "").startswith("multipart/"):
            form = await _multipart(request, body[: most + 1])
        else:
            form = Form(
                parse_qs(body[:most].decode(errors="replace"), max_num_fields=_MAX_FIELDS), {}
            )
        # A refusal shows the form again with what was typed, as far as it was read.
        request.scope["form"] = form
    except (HTTPException, ClientDisconnect, TimeoutError, ValueError):
        if len(body) <= most:
            raise Refused(422, "bad-form") from None
    if len(body) > most:
        raise Refused(413, "too-large", kilobytes=stated // 1024)
    return form


async def _multipart(request: Request, body: bytes) -> Form:
    async def receive() -> Message:
        return {"type": "http.request", "body": body}

    fields: dict[str, list[str]] = {}
    files = {}
    async with Request(request.scope, receive).form(max_fields=_MAX_FIELDS) as parts:
        for name, part in parts.multi_items():
            if not isinstance(part, UploadFile):
                # A part may name a charset that decodes to what no page could hold.
                fields.setdefault(name, []).append(part.encode(errors="replace").decode())
            elif part.filename or part.size:
                files[name] = await part.read()
    return Form(fields, files)
