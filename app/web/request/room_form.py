"""The form for a new room: the one form that may carry a file."""

from base64 import b64decode, b64encode
from collections.abc import Mapping
from contextlib import ExitStack
from dataclasses import dataclass, field
from typing import TypeVar

from starlette.datastructures import FormData, UploadFile
from starlette.formparsers import MultiPartException
from starlette.requests import ClientDisconnect, Request
from starlette.types import Message

from app.decks.cells import is_workbook
from app.decks.reader import MAX_BYTES
from app.engine.errors import Refused

from .limits import FORM_LIMITS, MAX_BODY, Limits, body_too_large

# A new file, an earlier one in base64, and the other fields.
MAX_UPLOAD = MAX_BYTES + MAX_BYTES * 4 // 3 + MAX_BODY
_LONGEST_FILE_NAME = 80
_SWITCH = dict.fromkeys(("on", "true", "yes", "1"), True)
_SWITCH |= dict.fromkeys(("off", "false", "no", "0"), False)
_Meaning = TypeVar("_Meaning")


@dataclass(frozen=True)
class RoomForm:
    """The form as it was sent, valid or not, so that a refusal can show it again."""

    fields: Mapping[str, str] = field(default_factory=dict)
    decks: bytes | None = None
    # Why its file can't be used.
    refused: Refused | None = None

    def text(self, name: str) -> str:
        return self.fields.get(name, "")

    def choice(self, name: str, meanings: Mapping[str, _Meaning], default: str) -> _Meaning:
        word = self.text(name) or default
        if word not in meanings:
            raise Refused("bad-field", field=name)
        return meanings[word]

    def check_switches(self) -> None:
        for name in ("hints", "builtin"):
            if (self.text(name) or "off").lower() not in _SWITCH:
                raise Refused("bad-field", field=name)

    def is_on(self, name: str) -> bool:
        return _SWITCH.get(self.text(name).lower(), False)

    @property
    def lacks_decks(self) -> bool:
        """Whether its player chose a file that was refused, and has not said to do without."""
        if self.is_on("builtin"):
            return False
        return bool(self.refused or (self.text("lacks_decks") and self.decks is None))

    @property
    def kept_decks(self) -> str:
        """The file in base64 for a hidden field, since a page can't prefill a file input."""
        return b64encode(self.decks).decode() if self.decks and not self.refused else ""


async def read_room_form(request: Request, limits: Limits, client: str) -> RoomForm:
    """The framework's own limit would drop the whole form for a file that is too large.

    The file comes last, so here the start of the body is read, and what was typed is kept.
    """
    body, refused = await _start_of_body(request, limits, client)

    async def receive() -> Message:
        return {"type": "http.request", "body": body}

    start = Request({"type": "http", "headers": request.headers.raw}, receive)
    try:
        async with start.form(**FORM_LIMITS) as parts:
            fields = {name: part for name, part in parts.items() if isinstance(part, str)}
            file = parts.get("decks")
            decks = None if RoomForm(fields).is_on("builtin") else await _decks(parts)
            if isinstance(file, UploadFile) and file.filename:
                fields["file_name"] = file.filename[:_LONGEST_FILE_NAME]
    except (MultiPartException, ValueError):
        return RoomForm(refused=refused or Refused("bad-form"))
    if decks and len(decks) > MAX_BYTES:
        refused = _oversized(decks)
    if len(fields.get("file_name", "")) > _LONGEST_FILE_NAME:
        fields["file_name"], refused = "", Refused("bad-field", field="file_name")
    return RoomForm(fields, decks, refused)


async def _start_of_body(
    request: Request, limits: Limits, client: str
) -> tuple[bytes, Refused | None]:
    body = bytearray()
    try:
        with ExitStack() as held:
            async for chunk in request.stream():
                body += chunk
                if len(body) - len(chunk) <= MAX_BODY < len(body):
                    held.enter_context(limits.job("upload", client))
                if len(body) > MAX_UPLOAD:
                    # The parser gives no file that is cut short, so find its start here.
                    start = body.find(b"\r\n\r\n", body.find(b'name="decks"')) + 4
                    raise _oversized(body[start : start + MAX_BODY])
    except ClientDisconnect:
        return b"", Refused("bad-form")
    except Refused as refused:
        return bytes(body[:MAX_BODY]), refused.with_traceback(None)
    return bytes(body), None


def _oversized(file: bytes | bytearray) -> Refused:
    """A workbook's cure is to save it as CSV, not to make it smaller."""
    return Refused("workbook") if is_workbook(file) else body_too_large(MAX_BYTES)


async def _decks(parts: FormData) -> bytes | None:
    file, kept = parts.get("decks"), parts.get("kept_decks")
    if isinstance(file, UploadFile) and (file.filename or file.size):
        return await file.read()
    return b64decode(kept) if kept and isinstance(kept, str) else None
